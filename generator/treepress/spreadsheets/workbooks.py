"""The sheets of an Excel or OpenDocument workbook."""

import io
import re
import subprocess
import zipfile
from pathlib import Path

import msgspec

from treepress.faults import Fault, Refusal
from treepress.spreadsheets.sheet import Sheet
from treepress.workers import run_worker

MARKUP = 10  # a workbook's XML is about this many times as long as the text in its cells
PATIENCE = 30  # seconds
WORKER = Path(__file__).with_name("unpack_workbook.py")
AS_CSV = "In your spreadsheet, save the list as CSV (UTF-8)."


def read_workbook(data: bytes, file: str, largest: int) -> list[Sheet]:
    """Hidden sheets come last."""
    problem = f"it unpacks to more than {largest // 1_000_000} MB of cells, empty ones included"
    too_large = Refusal(Fault(file, "", problem, "Copy the names into a new workbook."))
    unreadable = Refusal(Fault(file, "", "it is damaged, or no workbook that we can read", AS_CSV))
    if data.startswith(b"PK"):
        try:
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise unreadable from error
        if sum(part.file_size for part in parts) > MARKUP * largest:
            raise too_large
    try:
        run = run_worker(WORKER, str(largest), data, PATIENCE)
    except subprocess.TimeoutExpired as error:
        raise too_large from error
    if run.returncode:
        if b"PasswordError" in run.stderr:
            raise Refusal(Fault(file, "", "it is locked with a password", AS_CSV))
        raise too_large if re.search(rb"(?i)memory|limit exceeded", run.stderr) else unreadable
    return sorted(msgspec.json.decode(run.stdout, type=list[Sheet]), key=lambda s: s.is_hidden)
