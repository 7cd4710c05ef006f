"""Which columns of a section hold the players' names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from treepress.faults import Refusal
from treepress.names import cells, headers
from treepress.names.headers import Heading, heading, is_label, kind_of, owner_of, words_of
from treepress.names.rows import SAMPLE_ROWS, Row, Table, column_numbers, column_of
from treepress.names.sections import Section
from treepress.names.words import fold, listed
from treepress.spreadsheets.sheet import is_error

MOST_COLUMNS_LISTED = 30
MOSTLY_DIFFERENT = 0.75  # of a column's cells, if they are people's names
Columns = dict[int, Heading]  # one person's


class Block(Struct, frozen=True):
    """The columns of one player in each row."""

    given: Sequence[int]  # the first that has a name is printed
    surname: Sequence[int] = ()
    whole: Sequence[int] = ()  # these serve where the surname is empty
    joined: bool = False  # all of `given` are printed
    side: int = 0  # the column where its class begins, as classes may stand side by side

    def name(self, row: Row) -> str:
        parts = [row[n] for n in self.given if row[n]]
        if self.joined or len(parts) < 2:
            return next(filter(is_error, parts), " ".join(parts))
        named = (part for part in parts if not (cells.why_no_name(part) or cells.says_none(part)))
        return next(named, parts[-1])

    def family_name(self, row: Row) -> str:
        surname, whole = (
            " ".join(dict.fromkeys(row[n] for n in columns if not cells.is_datum(row[n])))
            for columns in (self.surname, self.whole)
        )
        return surname or whole


class Unclear(Refusal):
    """The user must choose among the columns, given by number with their first cells."""

    def __init__(self, table: Table, section: Section, problem: str) -> None:
        rows = [section.header, *section.rows] if section.header else _body(section.rows)
        shown = _used(rows[:SAMPLE_ROWS])[:MOST_COLUMNS_LISTED]
        self.columns = {n + 1: column_of(rows, n) or ["?"] for n in shown}
        listed = ", ".join(f'{number} "{top[0][:40]}"' for number, top in self.columns.items())
        remedy = f"Choose with --column, by heading or number: {listed}."
        remedy += " Or show what is hidden." * bool(table.hidden)
        super().__init__(table.fault(rows[0], problem, remedy))


def blocks_of(table: Table, section: Section, chosen: Sequence[str]) -> list[Block]:
    body = _body(section.rows)
    headed = _by_heading(section, body)
    if chosen:
        blocks = _chosen(section.titles, _used(body), chosen, headed or [])
        problem = "there is no column " + " and ".join(f'"{column}"' for column in chosen)
    else:
        blocks = [] if headed is None else headed or _by_content(section.header, body)
        problem = "it is not clear which column has the names"
    if not blocks:
        raise Unclear(table, section, problem)
    return blocks


def misgivings(section: Section, header: Row, blocks: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """A column read with no heading of its own to vouch for it, or left though it has names."""
    body, read = _body(section.rows), {n for block in blocks for n in block.given}
    firsts = [block.given[0] for block in blocks]
    if blocks[-1].side and is_label(header[firsts[0]]):
        problem = f"columns {' and '.join(str(n + 1) for n in firsts)} are each read as a class"
        yield problem, "If one has parents, give the other's --column number."
    is_anyones = not any(owner_of(header[n]) for n in read)  # "Name" may be a parent's
    for n in _used(body):
        column = column_of(body, n)
        is_vouched = is_label(header[n]) and owner_of(header[n]) != headers.ADULT
        if n in read and not (is_vouched or any(map(cells.is_group, header.cells.values()))):
            problem = f'column {n + 1} is read, as no column headed "Name" has names'
            yield problem, "Choose another with --column."
        elif n not in read and not header[n] and cells.are_names(column) and column[0][0].isupper():
            problem = f'column {n + 1} has no heading, so no sheet for "{column[0][:40]}" or others'
            yield problem, "Choose it with --column, or head both columns alike."
        elif n not in read and is_anyones and _may_be_people(header[n], column):
            problem = f'column {n + 1}, "{header[n][:40]}", may have names too, and gets no sheets'
            yield problem, f"If those are the players, give --column {n + 1}."


def _may_be_people(title: str, column: Sequence[str]) -> bool:
    """Under a heading that we do not know, such as "Scout". Houses and teams come again."""
    if not title or kind_of(title) or listed("other").intersection(words_of(title)):
        return False
    differ = len(set(column)) >= len(column) * MOSTLY_DIFFERENT
    return differ and cells.are_names(column) and not any(map(str.islower, column))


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


def _used(rows: Sequence[Row]) -> list[int]:
    return sorted({n for row in rows for n in row.cells})


def _by_heading(section: Section, body: Sequence[Row]) -> list[Block] | None:
    """None if the headings leave a choice. Where one comes again, the next class begins."""
    titles, used = section.titles, _used(section.rows)
    classes: dict[int, dict[str, Columns]] = defaultdict(lambda: defaultdict(dict))
    side, seen = 0, set[object]()
    for n, cell in titles.items():
        column, kind = column_of(body, n), kind_of(cell)
        if not is_label(cell) and headers.may_name_a_child(cell) and cells.are_names(column):
            classes[side][headers.UNSURE][n] = Heading.NAME
        is_role = kind is Heading.PERSON and cells.are_traits(column)
        if kind is None or kind is Heading.OTHER or is_role or cells.are_data(column):
            continue
        owner = owner_of(section.title_over(n)) or owner_of(cell)
        if (key := (owner, *words_of(cell))) in seen:
            side, seen = n, set()
        seen.add(key)
        if owner != headers.ADULT and n in used:
            classes[side][owner][n] = kind
    players = [(side, _players(people, titles, body)) for side, people in classes.items()]
    blocks = [_block(columns, side) for side, found in players for columns in found]
    if None in blocks or not all(found for _, found in players):
        return None
    return [block for block in blocks if block and block.given]


def _block(columns: Columns, side: int) -> Block | None:
    """A preferred name comes before a first name, and that before a whole one."""
    of = {kind: [n for n in columns if columns[n] is kind] for kind in Heading}
    whole = of[Heading.NAME] + of[Heading.PERSON]
    if of[Heading.SURNAME] and len(of[Heading.NAME]) == 1:  # "Alumno, Apellidos, Nombre"
        whole = of[Heading.NAME]
    if len(whole) > 1 and not of[Heading.FIRST]:
        return None
    given = of[Heading.PREFERRED] + (of[Heading.FIRST] or whole)
    return Block(given, of[Heading.SURNAME], whole[:1], side=side)


def _players(
    people: dict[str, Columns], titles: dict[int, str], body: Sequence[Row]
) -> list[Columns]:
    """The children among the people in a row, or its only person, or "Guest 1" and "Guest 2"."""
    unsaid = people.pop("", {})
    children = [columns for owner, columns in people.items() if owner.startswith(headers.CHILD)]
    if headers.UNSURE in people and not children and (unsaid or len(people) > 1):
        return []
    said = children or list(people.values())
    if len(said) < 2 and _are_one_person(one := said[0] if said else {}, unsaid, titles, body):
        return [one | unsaid]
    are_alike = len({owner.rstrip(" 0123456789") for owner in people}) == 1 and not unsaid
    return said if children or are_alike else []


def _are_one_person(
    said: Columns, unsaid: Columns, titles: dict[int, str], body: Sequence[Row]
) -> bool:
    """Whether the columns that do not say whose they are belong with those that do."""
    both = said | unsaid
    if {*said.values()} <= {Heading.SURNAME, Heading.PREFERRED}:
        return True
    words = {word for n in both for word in words_of(titles[n])}
    if len(both) == 2 and Heading.NAME in both.values() and words & {"vorname", "prenom"}:
        return True  # "Nom de l'élève, Prénom"

    def agree(row: Row, n: int) -> bool:
        """One spells out the other, or is a user name."""
        spelt = " ".join(row[each] for each in said)
        one, other = {*words_of(row[n])}, {*words_of(spelt)}
        return one <= other or one > other > set() or spelt.islower() > row[n].islower()

    given = [n for n, kind in unsaid.items() if kind is Heading.FIRST]
    given = given or [n for n, kind in unsaid.items() if kind is Heading.NAME]
    return all(cells.mostly([agree(row, n) for row in body]) for n in given[:1])


def _by_content(header: Row | None, body: Sequence[Row]) -> list[Block]:
    used = _used(body)
    named = [n for n in used if cells.are_names(column_of(body, n))]
    if header:
        if named and len(named) == sum(map(cells.is_group, header.cells.values())):
            return [Block([n], side=n) for n in named]
        named = [n for n in named if heading(header[n]) is not Heading.OTHER]
    elif len(body) == 1 and len(named) == len(used) > 2:  # "Anna, Ben, Clara"
        return [Block([n]) for n in named]
    found = used if len(used) == 1 else named
    return [Block(found)] if len(found) == 1 else []


def _chosen(
    titles: dict[int, str], used: list[int], chosen: Sequence[str], headed: Sequence[Block]
) -> list[Block]:
    def matches(column: str) -> list[int]:
        if numbers := column_numbers(column):
            return numbers if {*numbers} <= {*used, *titles} else []
        return [n for n, title in titles.items() if fold(title) == fold(column)]

    def block(given: Sequence[int]) -> Block:
        beside = next((b for b in headed if given[0] in b.given), Block(given, side=given[0]))
        return replace(beside, given=given, joined=True)

    return [block(given) for given in zip(*map(matches, chosen), strict=False)]
