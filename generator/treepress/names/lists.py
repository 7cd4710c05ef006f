"""A file of names into a clean list, with an account of every other row."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from treepress.content.words import Phrase
from treepress.faults import Fault, Refusal
from treepress.names import cells
from treepress.names.columns import Unclear
from treepress.names.namesakes import told_apart
from treepress.names.rows import Table, shown_part, split
from treepress.names.tables import HEADER, Entry, Reading, read_table
from treepress.names.words import fold
from treepress.spreadsheets.files import sheets_or_text
from treepress.spreadsheets.sheet import Sheet

TABLES = {".csv", ".tsv"}
CLASS_SIZED = 100  # more rows than these, with one reason, are told together
MISSING = "If a player is missing, add --name or --spares."
REMEDIES = {HEADER: "", cells.RULE: "", cells.ERROR: "Open the workbook, mend it and save it."}


class Roll(Struct, frozen=True):
    names: Sequence[Phrase]  # each remembers its line
    classes: Sequence[str]  # of each name; empty where the list does not say
    notes: Sequence[Fault] = ()
    warnings: Sequence[Fault] = ()


def read_names(
    path: Path, columns: Sequence[str] = (), sheets: Sequence[str] = (), encoding: str = "utf-8"
) -> Roll:
    file, saved = str(path), sheets_or_text(path, encoding)
    if isinstance(saved, str):
        if sheets:
            problem = "it is no workbook, so it has no sheets"
            raise Refusal(Fault(file, "", problem, "Omit --sheet."))
        has_columns = columns or (path.suffix.lower() in TABLES and re.search(r",\S", saved))
        readings, saved = [read_table(split(saved, file, bool(has_columns)), columns)], []
    elif sheets:
        readings = [read_table(shown_part(_sheet(saved, s, file), file), columns) for s in sheets]
    else:
        readings = [_likeliest([sheet for sheet in saved if not sheet.is_hidden], columns, file)]
    told = [remark for reading in readings for remark in _remarks(reading)]
    told += _left_out(saved, "" if sheets else readings[0].table.sheet, file)
    players = [(reading.table, player) for reading in readings for player in reading.players]
    if not players:
        where = ", ".join(f'sheet "{sheet}"' for sheet in sheets)
        nobody = Fault(file, where, "there are no names in it", "Write one name a line.")
        raise Refusal(nobody, *[t for t in told if t.remedy or "hidden" in t.problem][:5])
    printed = told_apart([(player.text, player.surname) for _, player in players])
    names = [
        Phrase(name, file, table.place(player.row.line))
        for name, (table, player) in zip(printed, players, strict=True)
    ]
    if not readings[0].headed and not all(row.is_lone for row in readings[0].table.rows):
        problem = f'there is no header such as "Name", so "{names[0][:40]}" is taken for a name'
        told.append(names[0].fault(problem, "If it is none, add a header under it."))
    classes = [player.group or (table.sheet if sheets[1:] else "") for table, player in players]
    return Roll(names, classes, [t for t in told if not t.remedy], [t for t in told if t.remedy])


def _sheet(sheets: Sequence[Sheet], wanted: str, file: str) -> Sheet:
    found = [sheet for sheet in sheets if sheet.name == wanted]
    found += [sheet for sheet in sheets if fold(sheet.name) == fold(wanted)]
    found += [sheet for n, sheet in enumerate(sheets, start=1) if str(n) == wanted]
    if not found:
        raise Refusal(Fault(file, "", f'there is no sheet "{wanted}"', _choose(sheets)))
    return found[0]


def _likeliest(sheets: Sequence[Sheet], columns: Sequence[str], file: str) -> Reading:
    """The first sheet with names under a header, or else the first with names."""
    readings, doubts = [], []
    for sheet in sheets:
        try:
            readings.append(reading := read_table(shown_part(sheet, file), columns))
            if reading.headed and reading.players:
                return reading
        except Unclear as doubt:
            doubts.append(doubt)
    if doubts:
        raise doubts[0]
    return max(readings, key=lambda r: bool(r.players), default=Reading(Table(file, []), False))


def _remarks(reading: Reading) -> Iterator[Fault]:
    """What became of the rows that are not simply names. One with no remedy is only a note."""
    table, by_reason = reading.table, defaultdict[str, list[Entry]](list)
    for part in table.hidden:
        place = f'sheet "{table.sheet}", {part}'
        yield Fault(table.file, place, "what is hidden or filtered out gets no sheet", "")
    yield from reading.warnings
    for entry in sorted(reading.entries, key=lambda entry: entry.row.line):
        if entry.skipped:
            by_reason[f"{entry.skipped}, so no sheet for {{}}"].append(entry)
        elif entry.doubt:
            by_reason[f"there is a sheet for {{}}, though {entry.doubt}"].append(entry)
    for problem, alike in by_reason.items():
        remedy = REMEDIES.get(alike[0].skipped, MISSING) if alike[0].skipped else "Check it."
        told = [(str(e.row.line), f'"{e.text[:40]}{"..." * (len(e.text) > 40)}"') for e in alike]
        if len(told) > CLASS_SIZED:
            told = [(", ".join(line for line, _ in told), f"these {len(told)} rows")]
        for line, what in told:
            yield Fault(table.file, table.place(line), problem.format(what), remedy)


def _left_out(sheets: Sequence[Sheet], read: str, file: str) -> Iterator[Fault]:
    """`read` is the sheet that we chose, if the user chose none."""
    if not all(sheet.is_fully_read for sheet in sheets):
        problem = "what it hides, and its error cells, cannot be made out"
        yield Fault(file, "", problem, "Check the names, or save it as .xlsx.")
    left = [sheet for sheet in sheets if read and sheet.records and sheet.name != read]
    for sheet in (sheet for sheet in left if sheet.is_hidden):
        yield Fault(file, f'sheet "{sheet.name}"', "it is hidden, so it is not read", "")
    if others := [f'"{sheet.name}"' for sheet in left if not sheet.is_hidden]:
        problem = f'only sheet "{read}" was read, not {", ".join(others)}'
        yield Fault(file, "", problem, _choose(sheets))


def _choose(sheets: Sequence[Sheet]) -> str:
    listed = ", ".join(f'{n} "{sheet.name}"' for n, sheet in enumerate(sheets, start=1))
    return f"Choose with --sheet, by name or number, and repeat it for more: {listed}."
