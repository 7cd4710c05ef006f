"""A list's rows, and the separator that splits a text into them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

from msgspec import Struct

from treepress.faults import Fault, Refusal
from treepress.names import cells, headers
from treepress.spreadsheets.delimited import lines, records
from treepress.spreadsheets.sheet import Record, Sheet, is_error

MOST_NAMES = 10_000
MOST_ROWS = 3 * MOST_NAMES  # leaves room for headings and totals
MOST_COLUMNS = 2_000
SAMPLE_ROWS = 60  # enough to tell the separator, or what a column holds
SEPARATORS = "\t;|,"


class Row(Struct, frozen=True):
    line: int
    cells: dict[int, str]  # those that are not empty, by column from 0
    width: int
    runs_on: bool  # a cell has further lines that could be rows of their own

    def __getitem__(self, column: int) -> str:
        return self.cells.get(column, "")

    @property
    def is_lone(self) -> bool:
        return len(self.cells) == 1

    def __str__(self) -> str:
        return ", ".join(self.cells.values())


class Table(Struct, frozen=True):
    file: str
    rows: list[Row]
    separator: str = ""
    sheet: str = ""
    hidden: Sequence[str] = ()  # what is left out of it, in words

    def place(self, line: object) -> str:
        return f'sheet "{self.sheet}", line {line}' if self.sheet else f"line {line}"

    def fault(self, row: Row, problem: str, remedy: str) -> Fault:
        return Fault(self.file, self.place(row.line), problem, remedy)


def shown_part(sheet: Sheet, file: str) -> Table:
    shown = (
        (line, ["" if n in sheet.hidden_columns else cell for n, cell in enumerate(saved)])
        for line, saved in sheet.records
        if line not in sheet.hidden_lines
    )
    numbers = {"line": sheet.hidden_lines, "column": {n + 1 for n in sheet.hidden_columns}}
    hidden = [f"{what} {', '.join(map(str, sorted(ns)))}" for what, ns in numbers.items() if ns]
    return Table(file, _rows(file, shown), "", sheet.name, hidden)


def _rows(file: str, records: Iterable[Record], separator: str = "") -> list[Row]:
    """Those that are not empty."""
    rows = []
    for line, saved in records:
        if len(saved) - saved.count("") > MOST_COLUMNS:
            problem = f"it has more than {MOST_COLUMNS:,} cells"
            raise Refusal(Fault(file, f"line {line}", problem, "Write one name a line."))
        filled = {n: text for n, cell in enumerate(saved) if cell and (text := cells.clean(cell))}
        if filled:
            further = [cell.strip().partition("\n")[2] for cell in saved if "\n" in cell]
            needed = len(saved) - 1 if separator else len(filled) - 1
            runs_on = any(more and more.count(separator or "\0") >= needed for more in further)
            rows.append(Row(line, filled, len(saved), runs_on))
        if len(rows) > MOST_ROWS:
            raise too_many(file)
    return rows


def too_many(file: str) -> Refusal:
    return Refusal(Fault(file, "", f"there are more than {MOST_NAMES:,} names", "Split the list."))


def column_of(rows: Sequence[Row], column: int) -> list[str]:
    """A sample of what it holds."""
    return [cell for row in rows[:SAMPLE_ROWS] if (cell := row[column]) and not is_error(cell)]


def column_numbers(choice: str) -> list[int]:
    """From 0, for a --column such as "2" or "2,3"; none for a heading."""
    numbers = [number.strip() for number in choice.split(",")]
    return [int(n[:9]) - 1 for n in numbers] if all(map(str.isdecimal, numbers)) else []


def split(text: str, file: str, expect_columns: bool) -> Table:
    """`expect_columns` settles one doubt only: whether "Lee,Sam" is one cell or two."""
    tops = {mark: _top(text, file, mark) for mark in SEPARATORS if mark in text}
    scores = {mark: _score(mark, top, expect_columns) for mark, top in tops.items()}
    separator = max(scores, key=scores.__getitem__, default="")
    if separator and any(scores[separator]):
        return Table(file, _rows(file, records(text, file, separator), separator), separator)
    return Table(file, _rows(file, lines(text, file)))


def _score(separator: str, top: list[Row], expect_columns: bool) -> tuple[int, int]:
    """How many headings the separator lays bare, and how many rows it splits."""
    divided = [row for row in top if row.width > 1]
    headings = max(map(_headings, divided), default=0)
    if separator == "," and not headings:  # it may be the comma of "Lee, Sam"
        headed = any(row.width == 1 and cells.why_no_name(row[0]) == cells.HEADING for row in top)
        telling = [row for row in divided if not _could_be_one_name(row)]
        if 2 * len(telling) <= len(divided) and (headed or not expect_columns):
            return 0, 0
        if 2 * len(divided) < len(top) and not expect_columns:
            return 0, 0
    return headings, len(divided)


def _headings(row: Row) -> int:
    """A single word that may be a name does not count: "Child, Tom"."""
    found = [cell for cell in row.cells.values() if headers.kind_of(cell) or cells.is_group(cell)]
    return len(found) if len(found) > 1 or any(map(cells.is_sure_heading, found)) else 0


def _could_be_one_name(row: Row) -> bool:
    parts = [part for part in row.cells.values() if not re.fullmatch(r"[JS]r\.?|I+|IV", part)]
    if len(row.cells) < row.width or len(parts) > 2:
        return False
    return not any(cells.is_datum(p) or (p.islower() and cells.are_traits([p])) for p in parts)


def _top(text: str, file: str, separator: str) -> list[Row]:
    top: list[Record] = []
    with suppress(Refusal):  # the wrong separator may trip over quotes; the right one reports
        top.extend(islice(records(text, file, separator), SAMPLE_ROWS))
    return _rows(file, top, separator)
