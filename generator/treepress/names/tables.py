"""Finds the names in a spreadsheet's text: its separator, its header and its column."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from treepress.faults import Fault, Faults, Refusal
from treepress.names import headers

SAMPLE_ROWS = 40  # the header is among these
MOST_COLUMNS_LISTED = 30
END = "\x00"  # no accepted text has it, so it is lost only inside an unclosed quote


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[int]:
        return [index for index, cell in enumerate(self.cells) if cell]


class Reading(NamedTuple):
    """The top of the table as one separator splits it."""

    separator: str
    rows: list[Row]
    header: Row | None


def name_cells(
    text: str, file: str, separators: str, column: str | None, warnings: Faults
) -> Iterator[tuple[int, str]]:
    """Each name with its line."""
    reading = _likeliest([_read_top(text, file, separator, column) for separator in separators])
    header = reading.header
    if not reading.rows:
        next(_rows(text, file, reading.separator), None)  # if a quote is the cause, this says so
        return
    index = _column(reading, file, column)
    if header is None:
        first = _cell(reading.rows[0], index)
        problem = f'there is no header such as "Name", so "{first[:40]}" is taken for a name'
        warnings.add(
            Fault(
                file,
                f"line {reading.rows[0].line}",
                problem,
                "If it is none, add a header under it.",
            )
        )
    nameless = []
    for row in _rows(text, file, reading.separator):
        if header and (row.line <= header.line or row.cells == header.cells):
            continue
        if header and row.filled[-1] >= len(header.cells):
            remedy = f'Put "quotes" round any cell that has a {reading.separator!r} in it.'
            raise Refusal(
                Fault(file, f"line {row.line}", "it has more cells than the header", remedy)
            )
        if headers.can_be_name(name := _cell(row, index)):
            yield row.line, name
        else:
            nameless.append(str(row.line))
    if nameless:
        lines = ", ".join(nameless[:20]) + " and more" * (len(nameless) > 20)
        warnings.add(
            Fault(
                file,
                f"line {lines}",
                "there is no name here, so no sheet",
                "Add one if a player is missing.",
            )
        )


def _rows(text: str, file: str, separator: str) -> Iterator[Row]:
    """The rows that are not empty."""
    reader = csv.reader(
        chain(io.StringIO(text, None), [END]), delimiter=separator, skipinitialspace=True
    )
    line = 1
    with suppress(csv.Error):  # a cell past the size limit, which an open quote makes too
        for cells in reader:
            if cells == [END]:
                return
            if cells and END in cells[-1]:
                break
            stripped = [cell.strip() for cell in cells]
            if any(stripped) and not (line == 1 and stripped[0].lower().startswith("sep=")):
                yield Row(line, stripped)
            line = reader.line_num + 1
    raise Refusal(
        Fault(
            file,
            f"line {line}",
            "a quotation mark is never closed, or a cell is huge",
            "Mend that cell.",
        )
    )


def _read_top(text: str, file: str, separator: str, column: str | None) -> Reading:
    rows: list[Row] = []
    with suppress(Refusal):  # the wrong separator may trip over quotes; the right one reports
        rows.extend(islice(_rows(text, file, separator), SAMPLE_ROWS))
    wanted = headers.fold(column or "")

    def is_chosen(row: Row) -> bool:
        return bool(wanted) and not wanted.isdecimal() and wanted in map(headers.fold, row.cells)

    def is_header(row: Row) -> bool:
        if len(row.filled) > 1:  # in "Name:, Mrs Smith" the word is a form's label
            cells = [cell for cell in row.cells if not cell.endswith(":")]
        else:
            cells = [cell for cell in row.cells if row is rows[0] or not headers.is_stand_in(cell)]
        return is_chosen(row) or any(map(headers.is_heading, cells))

    def likeness(row: Row) -> tuple[bool, int, int]:
        """A title may be "Names" too, but it has fewer cells or, in one column, stands higher."""
        return is_chosen(row), len(row.filled), row.line * (len(row.filled) == 1)

    found = [row for row in rows if is_header(row)]
    # A heading repeated further down starts a second list, not the first.
    firsts = {tuple(row.cells): row for row in reversed(found)}
    return Reading(separator, rows, max(sorted(firsts.values()), key=likeness, default=None))


def _likeliest(readings: Sequence[Reading]) -> Reading:
    def widest(reading: Reading) -> int:
        return max((len(row.cells) for row in reading.rows), default=0)

    headed = [reading for reading in readings if reading.header]
    if not headed:
        return max(readings, key=lambda reading: sum(len(row.cells) > 1 for row in reading.rows))
    # Under a header of one cell, a comma is part of a name.
    return max(headed, key=lambda r: (len(r.header.cells) if r.header else 0, -widest(r)))


def _column(reading: Reading, file: str, column: str | None) -> int:
    top = reading.header or max(reading.rows, key=lambda row: len(row.filled))
    used = top.filled if reading.header else sorted({n for row in reading.rows for n in row.filled})
    if column and column.isdecimal():
        candidates = [index for index in range(len(top.cells)) if str(index + 1) == column]
    elif column:
        candidates = [n for n in top.filled if headers.fold(top.cells[n]) == headers.fold(column)]
    elif len(used) == 1:
        candidates = used
    else:
        candidates = [n for n in top.filled if headers.heads_names(top.cells[n])]
        if len(candidates) > 1:  # "Student" may be a column of numbers
            below = [row for row in reading.rows if row.line > top.line]
            candidates = [n for n in candidates if any(_cell(r, n)[:1].isalpha() for r in below)]
    if len(candidates) == 1:
        return candidates[0]
    problem = (
        f'there is no single column "{column}"'
        if column
        else "it is not clear which column has the names"
    )
    listed = ", ".join(f'{n + 1} "{_cell(top, n)[:40]}"' for n in used[:MOST_COLUMNS_LISTED])
    raise Refusal(
        Fault(
            file,
            f"line {top.line}",
            problem,
            f"Choose with --column, by heading or number: {listed}.",
        )
    )


def _cell(row: Row, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""
