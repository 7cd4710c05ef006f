"""Which columns of a section hold the names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from treepress.faults import Fault, Refusal
from treepress.names import cells
from treepress.names.headers import Heading, fold, heading, heads_names, names_a_child, words_of
from treepress.names.rows import SAMPLE_ROWS, Row, Table, column_of

MOST_COLUMNS_LISTED = 30


@dataclass(frozen=True)
class Block:
    """The columns of one class. Several may stand side by side."""

    given: Sequence[int]  # the first that is filled is printed
    surname: Sequence[int] = ()
    whole: Sequence[int] = ()  # these serve where the surname is empty
    joined: bool = False  # all of `given` are printed

    def name(self, row: Row) -> str:
        parts = [row[n] for n in self.given if row[n]]
        if self.joined or len(parts) < 2:
            return " ".join(parts)
        return next((part for part in parts if not cells.why_no_name(part)), parts[0])

    def family_name(self, row: Row) -> str:
        surname, whole = (
            " ".join(dict.fromkeys(row[n] for n in columns if not cells.is_datum(row[n])))
            for columns in (self.surname, self.whole)
        )
        return surname or whole


def blocks_of(
    table: Table, header: Row | None, rows: Sequence[Row], chosen: Sequence[str]
) -> list[Block]:
    """Refuses, listing the columns, where the choice is not clear."""
    body = _body(rows)
    used = _used(body)
    headed = _by_heading(header, body) if header else []
    if chosen:
        blocks = _chosen(header, used, chosen, headed or [])
    elif headed != []:
        blocks = headed or []
    else:
        blocks = _by_content(header, body, used)
    if blocks:
        return blocks
    top = header or max(body, key=lambda row: len(row.cells))
    shown = sorted({*top.cells, *used})[:MOST_COLUMNS_LISTED]
    listed = ", ".join(f'{n + 1} "{(top[n] or column_of(body, n)[0])[:40]}"' for n in shown)
    asked = " and ".join(f'"{column}"' for column in chosen)
    problem = (
        f"there is no column {asked}" if chosen else "it is not clear which column has the names"
    )
    raise Refusal(
        table.fault(top, problem, f"Choose with --column, by heading or number: {listed}.")
    )


def misgivings(
    table: Table, header: Row, rows: Sequence[Row], blocks: Sequence[Block]
) -> Iterator[Fault]:
    """A column read with no heading of its own to vouch for it, or left though it has names."""
    body, read = _body(rows), {n for block in blocks for n in block.given}
    firsts = [block.given[0] for block in blocks]
    if len(firsts) > 1 and heads_names(header[firsts[0]]):
        problem = f"columns {' and '.join(str(n + 1) for n in firsts)} are each read as a class"
        yield table.fault(header, problem, "If one has parents, give the other's --column number.")
    for n in _used(body):
        column = column_of(body, n)
        if n in read:
            if not (heads_names(header[n]) or any(map(cells.is_group, header.cells.values()))):
                problem = f'column {n + 1} is read, as no column headed "Name" has names'
                yield table.fault(header, problem, "Choose another with --column.")
        elif not heading(header[n]) and names_a_child(header[n]) and cells.are_names(column):
            if not any(names_a_child(header[other]) for other in read):
                problem = f'column {n + 1}, "{header[n][:40]}", is not read'
                yield table.fault(header, problem, f"If it has the players, give --column {n + 1}.")
        elif not header[n] and cells.are_names(column) and not any(c[0].islower() for c in column):
            problem = (
                f'column {n + 1} has no heading, so no sheet for "{column[0][:40]}" or the rest'
            )
            remedy = "Choose it with --column, or head both columns alike to read both."
            yield table.fault(header, problem, remedy)


def _body(rows: Sequence[Row]) -> Sequence[Row]:
    """A sample without the titles and totals, which say nothing of what a column holds."""

    def is_aside(row: Row) -> bool:
        first = next(iter(row.cells.values()))
        if cells.is_group(first) and not row.is_lone:  # "3B, Anna"
            return sum(other[0] == first for other in sample) == 1 and row is sample[0]
        return cells.why_no_name(first) in (cells.TITLE, cells.SUMMARY, cells.RULE)

    sample = rows[:SAMPLE_ROWS]
    body = [row for row in sample if not is_aside(row)] or sample
    wide = [row for row in body if not row.is_lone]
    return wide if 2 * len(wide) > len(body) else body


def _used(body: Sequence[Row]) -> list[int]:
    return sorted({n for row in body for n in row.cells})


def _by_heading(header: Row, body: Sequence[Row]) -> list[Block] | None:
    """None if the headings leave a choice. Where one comes again, the next class begins."""
    classes: list[dict[str, int]] = [{}]
    for n, cell in sorted(header.cells.items()):
        if heads_names(cell) and not cells.are_data(column_of(body, n)):
            key = " ".join(words_of(cell))
            if key in classes[-1]:
                classes.append({})
            classes[-1][key] = n
    blocks = []
    for columns in classes:
        of = {kind: [n for n in columns.values() if heading(header[n]) is kind] for kind in Heading}
        whole = of[Heading.NAME] + of[Heading.PERSON]
        if of[Heading.FIRST]:
            given = of[Heading.PREFERRED] + of[Heading.FIRST]
            blocks.append(Block(given, of[Heading.SURNAME], whole[:1]))
            continue
        whole = [n for n in whole if not cells.are_traits(column_of(body, n))] or whole
        if of[Heading.SURNAME] and len(of[Heading.NAME]) == 1:  # "Alumno, Apellidos, Nombre"
            whole = of[Heading.NAME]
        if len(whole) > 1:
            return None
        if given := of[Heading.PREFERRED] + whole:
            blocks.append(Block(given, of[Heading.SURNAME], whole))
    return blocks if any(column_of(body, n) for block in blocks for n in block.given) else []


def _by_content(header: Row | None, body: Sequence[Row], used: list[int]) -> list[Block]:
    named = [n for n in used if cells.are_names(column_of(body, n))]
    if header:
        if named and len(named) == sum(map(cells.is_group, header.cells.values())):
            return [Block([n]) for n in named]
        named = [n for n in named if heading(header[n]) is not Heading.OTHER]
    elif len(body) == 1 and len(named) == len(used) > 2:  # "Anna, Ben, Clara"
        return [Block([n]) for n in named]
    found = used if len(used) == 1 else named
    return [Block(found)] if len(found) == 1 else []


def _chosen(
    header: Row | None, used: list[int], chosen: Sequence[str], headed: Sequence[Block]
) -> list[Block]:
    titles = header.cells if header else {}

    def matches(column: str) -> list[int]:
        if column.isdecimal():
            return [n for n in {*used, *titles} if str(n + 1) == column]
        return [n for n, title in titles.items() if fold(title) == fold(column)]

    def block(given: Sequence[int]) -> Block:
        beside = next((block for block in headed if given[0] in block.given), Block(given))
        surname, whole = (
            [n for n in of if n not in given] for of in (beside.surname, beside.whole)
        )
        return Block(given, surname, whole, joined=True)

    return [block(given) for given in zip(*map(matches, chosen), strict=False)]
