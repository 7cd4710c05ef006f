"""Tells what was read from a list, so that a misreading shows before it is printed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from treepress.content.words import Phrase
from treepress.faults import Fault
from treepress.names import cells
from treepress.names.rows import Row, Table
from treepress.names.tables import HEADER, Reading

CLASS_SIZED = 100  # names shown in full, and rows quoted for one reason
EXPECTED = (HEADER, cells.RULE)  # these are told, but are no cause for a warning


def roll_call(names: Sequence[Phrase]) -> Iterator[str]:
    if len(names) > CLASS_SIZED:
        first, last = (f'"{name[:40]}" ({name.key})' for name in (names[0], names[-1]))
        yield f"Names: {len(names)}, from {first} to {last}"
    elif names:
        yield f"Names: {len(names)}"
        width = max(len(name.key) for name in names)
        yield from (f"  {name.key:<{width}}  {name[:60]}" for name in names)


def notes(reading: Reading) -> Iterator[str]:
    expected = [(s.row, s.text, s.reason) for s in reading.skipped if s.reason in EXPECTED]
    for place, what, reason in _gathered(reading.table, expected):
        yield f"Note: {place}: {reason}, so no sheet for {what}."


def warnings(reading: Reading) -> Iterator[Fault]:
    table = reading.table
    yield from reading.warnings
    skipped = [(s.row, s.text, s.reason) for s in reading.skipped if s.reason not in EXPECTED]
    for place, what, reason in _gathered(table, skipped):
        problem = f"{reason}, so no sheet for {what}"
        yield Fault(table.file, place, problem, "If a player is missing, use --name or --spares.")
    doubtful = [(p.row, p.name, p.doubt) for p in reading.players if p.doubt]
    for place, what, doubt in _gathered(table, doubtful):
        problem = f"there is a sheet for {what}, though {doubt}"
        yield Fault(table.file, place, problem, "Check that it is right.")


def _gathered(table: Table, rows: Sequence[tuple[Row, str, str]]) -> Iterator[tuple[str, str, str]]:
    """Place, text and reason. Very many rows with one reason are told together."""
    lines = defaultdict(list)
    for row, _, reason in rows:
        lines[reason].append(str(row.line))
    for row, text, reason in rows:
        if len(lines[reason]) <= CLASS_SIZED:
            yield table.place(row.line), f'"{text[:40]}{"..." * (len(text) > 40)}"', reason
    for reason, numbers in lines.items():
        if len(numbers) > CLASS_SIZED:
            yield table.place(", ".join(numbers)), f"these {len(numbers)} rows", reason
