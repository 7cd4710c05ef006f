"""Opens a file of cells. What it is shows in its bytes: school systems call any table .xls."""

import codecs
import io
import re
import subprocess
import zipfile
from contextlib import suppress
from pathlib import Path

import msgspec
import webencodings

from treepress.content.files import decode, read_bytes
from treepress.drawing.fonts import describe
from treepress.faults import Fault, Refusal
from treepress.spreadsheets.sheet import Sheet
from treepress.workers import run_worker

LARGEST_FILE = 5_000_000
DOCUMENTS = {".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"}
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
DOCUMENT_SIGNATURES = (b"%PDF-", b"{\\rtf")
MARKUP = re.compile(r"(?i)\s*<(?:\?xml|!doctype|html|head|meta|table)\b")  # often called .xls
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd\ud800-\udfff]")
WEB_NAMES = {  # of the encodings that Python calls otherwise
    "utf-8-sig": "utf-8",
    "utf-16-le": "utf-16le",
    "utf-16-be": "utf-16be",
    "mac-roman": "macintosh",
}
ENCODING_REMEDY = "Save it as UTF-8, or name its encoding with --encoding (such as windows-1252)."
XML_PER_TEXT = 10  # a workbook's XML is about this many times as long as the text in its cells
PATIENCE = 30  # seconds
WORKER = Path(__file__).with_name("unpack_workbook.py")
AS_CSV = "In your spreadsheet, save the list as CSV (UTF-8)."


def sheets_or_text(path: Path, encoding: str = "utf-8") -> list[Sheet] | str:
    """A workbook's sheets, or a text for `delimited` to split."""
    file, suffix, encoding = str(path), path.suffix.lower(), _web_name(encoding)
    data = read_bytes(path, file, LARGEST_FILE)
    if suffix in DOCUMENTS or data.startswith(DOCUMENT_SIGNATURES):
        raise Refusal(Fault(file, "", "it is a formatted document", "Save it as plain text."))
    if data.startswith(WORKBOOK_SIGNATURES):
        return _workbook(data, file)
    text = decode(data, file, ENCODING_REMEDY, encoding)
    if control := CONTROL.search(text):
        line = len(re.findall(r"\r\n?|\n", text[: control.start()])) + 1
        problem = f"it has the control character {describe(control[0])}, a sign of another encoding"
        raise Refusal(Fault(file, f"line {line}", problem, ENCODING_REMEDY))
    if MARKUP.match(text):
        remedy = "Open it in a spreadsheet, and save it as .xlsx or CSV."
        raise Refusal(Fault(file, "", "it is a web page or XML", remedy))
    return text


def _workbook(data: bytes, file: str) -> list[Sheet]:
    """Hidden sheets come last."""
    problem = f"it unpacks to more than {LARGEST_FILE // 10**6} MB of cells, empty ones included"
    too_large = Refusal(Fault(file, "", problem, "Copy the names into a new workbook."))
    unreadable = Refusal(Fault(file, "", "it is damaged, or no workbook that we can read", AS_CSV))
    if data.startswith(b"PK"):
        try:
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise unreadable from error
        if sum(part.file_size for part in parts) > XML_PER_TEXT * LARGEST_FILE:
            raise too_large
    try:
        run = run_worker(WORKER, str(LARGEST_FILE), data, PATIENCE)
    except subprocess.TimeoutExpired as error:
        raise too_large from error
    if run.returncode:
        if b"PasswordError" in run.stderr:
            raise Refusal(Fault(file, "", "it is locked with a password", AS_CSV))
        raise too_large if re.search(rb"(?i)memory|limit exceeded", run.stderr) else unreadable
    return sorted(msgspec.json.decode(run.stdout, type=list[Sheet]), key=lambda s: s.is_hidden)


def _web_name(encoding: str) -> str:
    """Python's spellings are taken too, such as "latin-1" and "utf_16_le"."""
    name = encoding
    with suppress(LookupError, ValueError):
        name = encoding if webencodings.lookup(encoding) else codecs.lookup(encoding).name
    if webencodings.lookup(name := WEB_NAMES.get(name, name)) is None:
        remedy = "Use a name such as utf-8, utf-16le, latin-1, windows-1252 or macintosh."
        raise Refusal(Fault("--encoding", "", f'"{encoding}" is not a known encoding', remedy))
    return name
