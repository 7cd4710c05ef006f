"""A file of names into a clean list."""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import webencodings

from treepress.content.files import decode, read_bytes
from treepress.content.words import Phrase
from treepress.drawing.fonts import describe
from treepress.faults import Fault, Faults, Refusal
from treepress.names import headers, tables

MOST_NAMES = 10_000
TITLE_LINES = 2  # above a plain list's header
LARGEST_FILE = 5_000_000
WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"}
DOCUMENTS = {".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"}
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
DOCUMENT_SIGNATURES = (b"%PDF-", b"{\\rtf")
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd\ud800-\udfff]")
INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
ENCODING_REMEDY = "Save it as UTF-8, or name its encoding with --encoding (such as windows-1252)."


def read_names(path: Path, column: str | None, encoding: str, warnings: Faults) -> list[Phrase]:
    """Each name remembers its line."""
    file, suffix = str(path), path.suffix.lower()
    text = _text(path, encoding)
    if suffix in (".csv", ".tsv"):
        cells = tables.name_cells(text, file, ",;\t", column, warnings)
    elif column or re.search(r"\S *\t[ \t]*\S", text):  # as a spreadsheet saves "Text"
        cells = tables.name_cells(text, file, "\t", column, warnings)
    else:
        cells = _lines(text)
    names = _listed(Phrase(cell, file, f"line {line}") for line, cell in cells)
    if not names:
        raise Refusal(Fault(file, "", "there are no names in it", "Write one name a line."))
    return names


def typed_names(typed: Iterable[str]) -> list[Phrase]:
    names = [Phrase(name, "--name", f"number {n}") for n, name in enumerate(typed, start=1)]
    for name in names:
        if control := CONTROL.search(name):
            problem = f"it has the unprintable character {describe(control[0])}"
            raise Refusal(name.fault(problem, "Type it again, or use a UTF-8 file and --names."))
        if not _clean(name):
            raise Refusal(name.fault("it is empty", "For sheets with no name, use --copies."))
    return _listed(names)


def _text(path: Path, encoding: str) -> str:
    file, suffix = str(path), path.suffix.lower()
    if webencodings.lookup(encoding) is None:
        remedy = "Use a name such as utf-8, utf-16le, latin1, windows-1252 or macintosh."
        raise Refusal(Fault("--encoding", "", f'"{encoding}" is not a known encoding', remedy))
    data = read_bytes(path, file, LARGEST_FILE)
    if suffix in DOCUMENTS or data.startswith(DOCUMENT_SIGNATURES):
        raise Refusal(Fault(file, "", "it is a formatted document", "Save it as plain text."))
    if suffix in WORKBOOKS or data.startswith(WORKBOOK_SIGNATURES):
        remedy = "In your spreadsheet, save it as CSV (UTF-8)."
        raise Refusal(Fault(file, "", "it is a workbook", remedy))
    text = decode(data, file, ENCODING_REMEDY, encoding)
    if control := CONTROL.search(text):
        line = len(re.findall(r"\r\n?|\n", text[: control.start()])) + 1
        problem = f"it has the control character {describe(control[0])}, a sign of another encoding"
        raise Refusal(Fault(file, f"line {line}", problem, ENCODING_REMEDY))
    return text


def _lines(text: str) -> Iterator[tuple[int, str]]:
    lines = ((n, line) for n, line in enumerate(io.StringIO(text, None), start=1) if line.strip())
    top = list(islice(lines, TITLE_LINES + 1))
    header = -1
    for index, (_, line) in enumerate(top):
        if headers.heads_names(line) and not (index and headers.is_stand_in(line)):
            header = index
    yield from top[header + 1 :]
    yield from lines


def _listed(names: Iterable[Phrase]) -> list[Phrase]:
    cleaned = (name.reworded(_clean(name)) for name in names)
    listed = list(islice(filter(None, cleaned), MOST_NAMES + 1))
    if len(listed) > MOST_NAMES:
        problem = f"there are more than {MOST_NAMES:,} names"
        raise Refusal(Fault(listed[0].file, "", problem, "Split the list."))
    return listed


def _clean(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", name).split()))
