"""Cuts a table at its headers. Each class in a file may have its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from treepress.names import cells
from treepress.names.headers import ALSO_NAMES, Heading, fold, heading, heads_names
from treepress.names.rows import SAMPLE_ROWS, Row, column_of


@dataclass(frozen=True)
class Section:
    header: Row | None
    rows: list[Row] = field(default_factory=list)


def sections_of(rows: Sequence[Row], chosen: Sequence[str]) -> list[Section]:
    """Each row is in one section, as its header or under it. Only the first has no header."""
    sections = [Section(None)]
    wanted = {fold(column) for column in chosen if not column.isdecimal()}
    for index, row in enumerate(rows):
        is_chosen = bool(wanted) and wanted <= set(map(fold, row.cells.values()))
        if is_chosen or _is_header(row, sections[-1], rows[index + 1 : index + SAMPLE_ROWS]):
            sections.append(Section(row))
            wanted = set() if is_chosen else wanted
        else:
            sections[-1].rows.append(row)
    if len(sections) == 1:
        for index, row in enumerate(rows[:SAMPLE_ROWS]):
            if _heads_other_things(row, rows[index + 1 :]):
                return [Section(None, list(rows[:index])), Section(row, list(rows[index + 1 :]))]
    return sections


def _is_header(row: Row, section: Section, below: Sequence[Row]) -> bool:
    current = section.header
    if current and row.is_lone:  # further down, a heading alone changes no column
        return False
    found = {n: cell for n, cell in row.cells.items() if heads_names(cell) and not _asks(row, n)}
    if row.is_lone:
        if not found or fold(str(row)) in ALSO_NAMES:
            return False
        return not cells.is_stand_in(str(row)) or all(
            cells.why_no_name(str(above)) for above in section.rows
        )
    if current and row.cells == current.cells:
        return True
    if not found:
        return False
    kinds = {heading(cell) for cell in row.cells.values()} - {None}
    certain = any(
        heading(c) is not Heading.PERSON and not cells.is_stand_in(c) for c in found.values()
    )
    if current and not current.is_lone:
        # A row with someone's name in the usual place is theirs, whatever else it says.
        usual = [row[n] for n, cell in current.cells.items() if heads_names(cell)]
        if any(cell and not heading(cell) and not cells.why_no_name(cell) for cell in usual):
            return certain and len(kinds) > 1
        return certain or Heading.OTHER in kinds or kinds >= {Heading.FIRST, Heading.SURNAME}
    if certain:
        return True
    around = [*section.rows[-1:], *below]
    found = {n: cell for n, cell in found.items() if not cells.are_traits(column_of(around, n))}
    if not found:  # "Anna, child"
        return False
    if len(kinds) > 1 or any(fold(cell) not in ALSO_NAMES for cell in found.values()):
        return True
    return not current and any(  # "Child, Shoe size", but not "Child, 8"
        not cells.is_datum(cell) and cells.are_data(column_of(around, n))
        for n, cell in row.cells.items()
    )


def _asks(row: Row, column: int) -> bool:
    """In "Name:, Mrs Smith" the word is a form's label."""
    answer = row[column + 1]
    return row[column].endswith(":") and bool(answer) and not (answer[-1] == ":" or heading(answer))


def _heads_other_things(row: Row, below: Sequence[Row]) -> bool:
    """With no word for names: "Class 3A, Class 3B", or "Who, Age"."""
    if not row.is_lone and all(map(cells.is_group, row.cells.values())):
        return True
    return not any(map(cells.is_datum, row.cells.values())) and any(
        heading(cell) is Heading.OTHER and cells.are_data(column_of(below, n))
        for n, cell in row.cells.items()
        if not row.is_lone
    )
