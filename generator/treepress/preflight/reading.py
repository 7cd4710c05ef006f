"""Opening a PDF that may be broken, and reading its objects."""

import io
import logging
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import Any

from pypdf import PdfReader
from pypdf.generic import NullObject, StreamObject

from treepress.faults import Fault, Refusal
from treepress.preflight.limits import LARGEST_STREAM, MOST_PAGES, LimitError
from treepress.preflight.report import REBUILD

END_MARK_WITHIN = 1024  # bytes of the end, as PDF readers allow
ENCRYPTED = "it is encrypted, which PDF/X forbids", "Save it without a password or restrictions."


def open_pdf(data: bytes, shown: str) -> PdfReader:
    """Refuses a file whose pages cannot be reached."""

    def refusal(problem: str, remedy: str = REBUILD) -> Refusal:
        return Refusal(Fault(shown, "", problem, remedy))

    if not data:
        raise refusal("it is empty")
    if not data.startswith(b"%PDF-"):
        raise refusal("it is not a PDF", "Name a PDF that 'treepress shop' wrote.")
    if b"%%EOF" not in data[-END_MARK_WITHIN:]:
        raise refusal("it is cut off before its end", "Copy it again, or build it again.")
    try:
        reader = PdfReader(io.BytesIO(data))
        pages = 0 if reader.is_encrypted else len(reader.pages)
    except Exception as error:  # on a broken file, pypdf raises errors of every kind
        if b"/Encrypt" in data:  # some ciphers need a package that we do not install
            raise refusal(*ENCRYPTED) from error
        raise refusal(f"it is too damaged to read ({error!s:.100})") from error
    if reader.is_encrypted:
        raise refusal(*ENCRYPTED)
    if not 0 < pages <= MOST_PAGES:
        raise refusal(f"it has {pages} pages, and preflight reads 1 to {MOST_PAGES}")
    return reader


@contextmanager
def noting_repairs() -> Iterator[list[logging.LogRecord]]:
    """pypdf logs the damage it works round. A shop's reader may not be so kind, so we keep it."""
    logger, listener = logging.getLogger("pypdf"), BufferingHandler(sys.maxsize)
    listener.setLevel(logging.WARNING)
    propagated, logger.propagate = logger.propagate, False
    logger.addHandler(listener)
    try:
        yield listener.buffer
    finally:
        logger.removeHandler(listener)
        logger.propagate = propagated


def entry(holder: Any, *keys: str, default: Any = None) -> Any:
    """The value at the end of a chain of dictionary keys, with references followed."""
    for key in keys:
        if not isinstance(holder, dict) or key not in holder:
            return default
        holder = holder[key]
    return default if holder is None or type(holder) is NullObject else holder


def items(value: Any) -> list[Any]:
    """An array's items, with references followed. PDF often lets one item stand for an array."""
    if isinstance(value, list):
        return [item.get_object() for item in value]
    return [] if value is None else [value]


def is_true(value: Any) -> bool:
    return getattr(value, "value", None) is True  # pypdf's false is truthy


def unpacked(stream: Any) -> bytes:
    """A stream's data. pypdf alone would return part of a broken one, and say nothing."""
    filters = items(entry(stream, "/Filter"))
    packed = StreamObject.get_data(stream)
    if packed and filters[:1] == ["/FlateDecode"]:
        inflater = zlib.decompressobj()
        data = inflater.decompress(packed, LARGEST_STREAM + 1)
        if len(data) > LARGEST_STREAM:
            raise LimitError(f"{LARGEST_STREAM:,} bytes in one stream")
        if not inflater.eof:
            raise ValueError("a compressed stream is cut off")
        if len(filters) == 1 and "/DecodeParms" not in stream:
            return data
    return bytes(stream.get_data())
