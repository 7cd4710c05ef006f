"""Cuts a table at its headers. Each class in a file may have its own.

A header is a row with a heading for names. Two things speak for one: a heading that could be
nobody's entry ("Name", but not "Child"), and a second heading beside it. One of them is enough,
but a row with a name where the last header put the names needs both.
A list with no such row is headed by its classes' titles, or by "Age" and the like above numbers.
"""

from collections.abc import Sequence

from msgspec import Struct

from treepress.names import cells
from treepress.names.headers import heading, heads_names, is_label, kind_of
from treepress.names.rows import SAMPLE_ROWS, Row, column_numbers, column_of
from treepress.names.words import fold, listed


class Section(Struct, frozen=True):
    header: Row | None
    rows: list[Row] = []
    above: Row | None = None  # the header

    @property
    def titles(self) -> dict[int, str]:
        return self.header.cells if self.header else {}

    def has(self, chosen: Sequence[str]) -> bool:
        titles = set(map(fold, self.titles.values()))
        return all(column_numbers(column) or fold(column) in titles for column in chosen)

    def title_over(self, column: int) -> str:
        """If the row above has nothing but titles, each of which may span several columns."""
        titles = self.above.cells if self.above and not self.above.is_lone else {}
        if not all(cells.is_group(t) or (kind_of(t) and ":" not in t) for t in titles.values()):
            return ""
        return next((titles[n] for n in reversed(titles) if n <= column), "")


def sections_of(rows: Sequence[Row], chosen: Sequence[str]) -> list[Section]:
    """Each row is in one section, as its header or under it. Only the first has no header."""
    sections = [Section(None)]
    wanted = {fold(column) for column in chosen if not column_numbers(column)}
    for index, row in enumerate(rows):
        is_chosen = bool(wanted) and wanted <= set(map(fold, row.cells.values()))
        if is_chosen or _is_header(row, sections[-1], rows[index + 1 : index + SAMPLE_ROWS]):
            sections.append(Section(row, above=rows[index - 1] if index else None))
            wanted = set() if is_chosen else wanted
        else:
            sections[-1].rows.append(row)
    for index, row in enumerate(rows[:SAMPLE_ROWS] if len(sections) == 1 else ()):
        texts = row.cells.values()
        heads_data = any(map(heading, _over_data(row, rows[index + 1 :])))
        heads_data &= not any(map(cells.is_datum, texts))
        if not row.is_lone and (heads_data or all(map(cells.is_group, texts))):
            return [Section(None, list(rows[:index])), Section(row, list(rows[index + 1 :]))]
    return sections


def _is_header(row: Row, section: Section, below: Sequence[Row]) -> bool:
    last = section.header
    if last and (row.is_lone or row.cells == last.cells):
        return not row.is_lone  # further down, a heading alone changes no column
    around = [*section.rows[-1:], *below]
    headings = [c for n, c in row.cells.items() if kind_of(c) and not _is_entry(row, n, around)]
    if not any(map(heads_names if row.is_lone else is_label, headings)):
        return False
    has_name = last and any(is_label(last[n]) and cells.is_plain_name(row[n]) for n in row.cells)
    is_in_list = (last or row.is_lone) and any(cells.is_plain_name(str(r)) for r in section.rows)
    # Among names, a word such as "Guest" or "Pupil" may stand for someone not yet named.
    doubtful = cells.STAND_INS if has_name or is_in_list else listed("also_a_name")
    is_sure = any(heads_names(cell) and fold(cell) not in doubtful for cell in headings)
    has_second = len({*headings, *_over_data(row, below)}) > 1
    return (is_sure and has_second) if has_name else (is_sure or has_second)


def _is_entry(row: Row, column: int, around: Sequence[Row]) -> bool:
    """The role in "Anna, child", or the form's label in "Name:, Mrs Smith"."""
    cell, answer = row[column], row[column + 1]
    if cell.endswith(":") and answer and not (answer.endswith(":") or heading(answer)):
        return True
    return cells.are_traits([cell]) and cells.are_traits(column_of(around, column))


def _over_data(row: Row, below: Sequence[Row]) -> list[str]:
    """Any word above numbers or dates is a heading."""
    words = {n: cell for n, cell in row.cells.items() if not cells.is_datum(cell)}
    return [cell for n, cell in words.items() if cells.are_data(column_of(below, n))]
