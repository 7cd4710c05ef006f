"""A file of names into a clean list, with an account of every other row."""

import codecs
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import webencodings

from treepress.content.files import decode, read_bytes
from treepress.content.words import Phrase
from treepress.drawing.fonts import describe
from treepress.faults import Fault, Refusal
from treepress.names import report
from treepress.names.cells import clean
from treepress.names.columns import Unclear
from treepress.names.headers import fold
from treepress.names.namesakes import told_apart
from treepress.names.rows import MOST_NAMES, Table, split, too_many
from treepress.names.tables import Reading, read_table

LARGEST_FILE = 5_000_000
TABLES = {".csv", ".tsv"}
DOCUMENTS = {".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"}
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
DOCUMENT_SIGNATURES = (b"%PDF-", b"{\\rtf")
MARKUP = re.compile(r"(?i)\s*<(?:\?xml|!doctype|html|head|meta|table)\b")  # often called .xls
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd\ud800-\udfff]")
ENCODINGS = {
    "utf-8-sig": "utf-8",
    "utf-16-le": "utf-16le",
    "utf-16-be": "utf-16be",
    "mac-roman": "macintosh",
}
ENCODING_REMEDY = "Save it as UTF-8, or name its encoding with --encoding (such as windows-1252)."


@dataclass(frozen=True)
class Roll:
    names: Sequence[Phrase]  # each remembers its line
    classes: Sequence[str]  # of each name; empty where the list does not say
    notes: Sequence[str] = ()
    warnings: Sequence[Fault] = ()


def read_names(
    path: Path, columns: Sequence[str] = (), sheets: Sequence[str] = (), encoding: str = "utf-8"
) -> Roll:
    file, tables = str(path), _tables(path, encoding, bool(columns))
    readings = [read_table(_sheet(tables, sheet, file), columns) for sheet in sheets]
    readings = readings or [_likeliest([t for t in tables if not t.is_hidden], columns, file)]
    players = [(reading.table, player) for reading in readings for player in reading.players]
    notes = [note for reading in readings for note in report.notes(reading)]
    warnings = [warning for reading in readings for warning in report.warnings(reading)]
    for table in tables if not sheets else ():
        if table.is_hidden:
            notes.append(f'sheet "{table.sheet}" is hidden, so it is not read')
    if not players:
        where = ", ".join(f'sheet "{sheet}"' for sheet in sheets)
        remedy = "Show what is hidden." if "hidden" in str(notes) else "Write one name a line."
        raise Refusal(Fault(file, where, "there are no names in it", remedy), *warnings[:5])
    if len(players) > MOST_NAMES:
        raise too_many(file)
    printed = told_apart([(player.text, player.surname) for _, player in players])
    names = [
        Phrase(name, file, table.place(player.row.line))
        for name, (table, player) in zip(printed, players, strict=True)
    ]
    read = readings[0].table
    if not readings[0].headed and not all(row.is_lone for row in read.rows):
        problem = f'there is no header such as "Name", so "{names[0][:40]}" is taken for a name'
        warnings.append(names[0].fault(problem, "If it is none, add a header under it."))
    others = [f'"{t.sheet}"' for t in tables if t.rows and t is not read and not t.is_hidden]
    if others and not sheets:
        problem = f'only sheet "{read.sheet}" was read, not {", ".join(others)}'
        warnings.append(Fault(file, "", problem, _choose(tables)))
    classes = [player.group or (table.sheet if sheets[1:] else "") for table, player in players]
    return Roll(names, classes, notes, warnings)


def typed_names(typed: Iterable[str]) -> Roll:
    names = [Phrase(name, "--name", f"number {n}") for n, name in enumerate(typed, start=1)]
    for name in names:
        if control := CONTROL.search(name):
            problem = f"it has the unprintable character {describe(control[0])}"
            raise Refusal(name.fault(problem, "Type it again, or use a UTF-8 file and --names."))
        if not clean(name):
            raise Refusal(name.fault("it is empty", "For sheets with no name, use --copies."))
    return Roll([name.reworded(clean(name)) for name in names], [""] * len(names))


def _tables(path: Path, encoding: str, has_columns: bool) -> list[Table]:
    """What a file is shows in its bytes: school systems call any table .xls or .txt."""
    file, suffix = str(path), path.suffix.lower()
    with suppress(LookupError):  # Python's spellings too, such as "latin-1" and "utf_16_le"
        encoding = encoding if webencodings.lookup(encoding) else codecs.lookup(encoding).name
    encoding = ENCODINGS.get(encoding, encoding)
    if webencodings.lookup(encoding) is None:
        remedy = "Use a name such as utf-8, utf-16le, latin1, windows-1252 or macintosh."
        raise Refusal(Fault("--encoding", "", f'"{encoding}" is not a known encoding', remedy))
    data = read_bytes(path, file, LARGEST_FILE)
    if suffix in DOCUMENTS or data.startswith(DOCUMENT_SIGNATURES):
        raise Refusal(Fault(file, "", "it is a formatted document", "Save it as plain text."))
    if data.startswith(WORKBOOK_SIGNATURES):
        from treepress.names.workbooks import read_workbook

        return read_workbook(data, file, LARGEST_FILE)
    text = decode(data, file, ENCODING_REMEDY, encoding)
    if control := CONTROL.search(text):
        line = len(re.findall(r"\r\n?|\n", text[: control.start()])) + 1
        problem = f"it has the control character {describe(control[0])}, a sign of another encoding"
        raise Refusal(Fault(file, f"line {line}", problem, ENCODING_REMEDY))
    if MARKUP.match(text):
        remedy = "Open it in a spreadsheet, and save it as .xlsx or CSV."
        raise Refusal(Fault(file, "", "it is a web page or XML", remedy))
    return [split(text, file, has_columns or (suffix in TABLES and bool(re.search(r",\S", text))))]


def _sheet(tables: Sequence[Table], wanted: str, file: str) -> Table:
    if not any(table.sheet for table in tables):
        raise Refusal(Fault(file, "", "it is no workbook, so it has no sheets", "Omit --sheet."))
    found = [table for table in tables if table.sheet == wanted]
    found += [table for table in tables if fold(table.sheet) == fold(wanted)]
    found += [table for n, table in enumerate(tables, start=1) if str(n) == wanted]
    if not found:
        raise Refusal(Fault(file, "", f'there is no sheet "{wanted}"', _choose(tables)))
    return found[0]


def _likeliest(tables: Sequence[Table], columns: Sequence[str], file: str) -> Reading:
    """The first sheet with names under a header, or else the first with names."""
    readings, refusals = [], []
    for table in tables:
        try:
            readings.append(reading := read_table(table, columns))
            if reading.headed and reading.players:
                return reading
        except Unclear as refusal:
            if refusal.is_headed and not columns:
                raise
            refusals.append(refusal)
    if refusals:
        raise refusals[0]
    return max(readings, key=lambda r: bool(r.players), default=Reading(Table(file, []), False))


def _choose(tables: Sequence[Table]) -> str:
    listed = ", ".join(f'{n} "{table.sheet}"' for n, table in enumerate(tables, start=1))
    return f"Choose with --sheet, by name or number, and repeat it for more: {listed}."
