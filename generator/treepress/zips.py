"""Zip archives whose bytes are the same on every system, and at every hour."""

import io
import zipfile
from collections.abc import Iterable
from datetime import UTC, datetime

EARLIEST = datetime(1980, 1, 1, tzinfo=UTC)
MADE_ON_UNIX = 3  # zipfile would note the system that it runs on


def packed(files: Iterable[tuple[str, bytes]], date: datetime = EARLIEST) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for path, data in files:
            entry = zipfile.ZipInfo(path, max(date, EARLIEST).timetuple()[:6])
            entry.create_system, entry.external_attr = MADE_ON_UNIX, 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
