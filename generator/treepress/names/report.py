"""Tells what became of the rows that are not simply names, so that a misreading shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from treepress.faults import Fault
from treepress.names import cells
from treepress.names.rows import Table
from treepress.names.tables import HEADER, Entry, Reading

CLASS_SIZED = 100  # more rows than these, with one reason, are told together
EXPECTED = (HEADER, cells.RULE)  # these are told, but are no cause for a warning
RECALCULATE = "Open the workbook, mend any error, and save it."


def notes(reading: Reading) -> Iterator[str]:
    table = reading.table
    for place, what, entry in _gathered(
        table, [e for e in reading.entries if e.skipped in EXPECTED]
    ):
        yield f"{place}: {entry.skipped}, so no sheet for {what}"
    if table.hidden_lines:
        lines = table.place(", ".join(map(str, table.hidden_lines)))
        yield f"{lines}: what is hidden or filtered out gets no sheet"
    for column in table.hidden_columns:
        yield f'sheet "{table.sheet}": column {column + 1} is hidden, so it is not read'


def warnings(reading: Reading) -> Iterator[Fault]:
    yield from reading.warnings
    odd = [e for e in reading.entries if (e.skipped or e.doubt) and e.skipped not in EXPECTED]
    for place, what, entry in _gathered(reading.table, odd):
        if entry.skipped:
            problem = f"{entry.skipped}, so no sheet for {what}"
            remedy = "If a player is missing, add --name or --spares."
        else:
            problem, remedy = f"there is a sheet for {what}, though {entry.doubt}", "Check it."
        remedy = RECALCULATE if entry.skipped == cells.ERROR else remedy
        yield Fault(reading.table.file, place, problem, remedy)


def _gathered(table: Table, entries: Sequence[Entry]) -> Iterator[tuple[str, str, Entry]]:
    """The place and the text of each."""
    by_reason = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.row.line):
        by_reason[entry.skipped or entry.doubt].append(entry)
    for alike in by_reason.values():
        if len(alike) > CLASS_SIZED:
            lines = ", ".join(str(entry.row.line) for entry in alike)
            yield table.place(lines), f"these {len(alike)} rows", alike[0]
        else:
            yield from ((table.place(e.row.line), cells.quoted(e.text), e) for e in alike)
