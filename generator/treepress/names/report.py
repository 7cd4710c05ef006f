"""Tells what became of the rows that are not simply names, so that a misreading shows."""

from collections import defaultdict
from collections.abc import Iterator

from treepress.faults import Fault
from treepress.names import cells
from treepress.names.tables import HEADER, Entry, Reading

CLASS_SIZED = 100  # more rows than these, with one reason, are told together
MISSING = "If a player is missing, add --name or --spares."
REMEDIES = {HEADER: "", cells.RULE: "", cells.ERROR: "Open the workbook, mend it and save it."}


def remarks(reading: Reading) -> Iterator[Fault]:
    """One with no remedy is only a note."""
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
