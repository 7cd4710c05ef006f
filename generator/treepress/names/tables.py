"""Decides what becomes of each row: a sheet, or a reason why not. There is no third way."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from treepress.faults import Fault, Refusal
from treepress.names import cells
from treepress.names.columns import Block, blocks_of, misgivings
from treepress.names.headers import Heading, fold, heading
from treepress.names.rows import Row, Table, column_of
from treepress.names.sections import Section, sections_of

MOST_TITLES = 3  # above a table; more lines that look like names are names
HEADER = "it is a header"
_ABOVE = "it stands above a header, as a title does"
_ASIDES = (cells.TITLE, cells.SUMMARY, cells.HEADING)


@dataclass(frozen=True)
class Player:
    row: Row
    name: str
    surname: str = ""
    doubt: str = ""  # why it might be no name after all
    block: int = 0


@dataclass(frozen=True)
class Skipped:
    row: Row
    text: str
    reason: str


Outcome = Player | Skipped


@dataclass
class Reading:
    table: Table
    headed: bool
    players: list[Player] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)

    def record(self, outcomes: Sequence[Outcome]) -> None:
        """Classes that stand side by side come one after the other."""
        players = [outcome for outcome in outcomes if isinstance(outcome, Player)]
        self.players += sorted(players, key=lambda player: player.block)
        self.skipped += [outcome for outcome in outcomes if isinstance(outcome, Skipped)]


def read_table(table: Table, chosen: Sequence[str]) -> Reading:
    top, *sections = sections_of(table.rows, chosen)
    reading = Reading(table, headed=bool(sections))
    reading.record([Skipped(s.header, str(s.header), HEADER) for s in sections if s.header])
    lists = [section for section in sections if section.rows]
    if top.rows and not lists:
        lists, top = [top], Section(None)
    # If some lists have the chosen heading, the others are read as they would be without it.
    found = any(_has(section.header, chosen) for section in lists)
    for section in lists:
        asked = chosen if _has(section.header, chosen) or not found else ()
        blocks = blocks_of(table, section.header, section.rows, asked)
        if section is lists[0]:
            reading.record(_above(top.rows, section, blocks))
        reading.record(_under(table, section, blocks, last=section is lists[-1]))
        if section.header and not asked:
            reading.warnings += misgivings(table, section.header, section.rows, blocks)
    reading.skipped.sort(key=lambda skipped: skipped.row.line)
    return reading


def _has(header: Row | None, chosen: Sequence[str]) -> bool:
    titles = set(map(fold, header.cells.values())) if header else set()
    return all(column.isdecimal() or fold(column) in titles for column in chosen)


def _above(rows: Sequence[Row], first: Section, blocks: Sequence[Block]) -> list[Outcome]:
    """Titles stand above the first header, but so does a list that began without one."""
    found = [outcome for row in rows for outcome in _outcomes(row, blocks, False, False)]
    lone = [o for o in found if isinstance(o, Player) and o.row.is_lone]
    if first.header and first.header.is_lone:
        # A word such as "Guests" starts a further list, where "Name" more likely starts the first.
        further = heading(str(first.header)) is Heading.PERSON
        are_titles = len(lone) == 1 and " " in lone[0].name and not further
    else:
        are_titles = len(lone) <= MOST_TITLES and sum(" " not in o.name for o in lone) < 2

    def is_title(row: Row) -> bool:
        if row.is_lone:
            return are_titles
        return any(
            cell.endswith(":")
            or heading(cell) is Heading.OTHER
            or cells.is_datum(cell) != cells.are_data(column_of(first.rows, n))
            for n, cell in row.cells.items()
        )

    return [
        Skipped(outcome.row, str(outcome.row), _ABOVE)
        if isinstance(outcome, Skipped) or is_title(outcome.row)
        else replace(outcome, doubt="it stands above the header")
        for outcome in found
    ]


def _under(table: Table, section: Section, blocks: Sequence[Block], last: bool) -> list[Outcome]:
    header, rows = section.header, section.rows
    numbered = cells.are_numbered(column_of(rows, blocks[0].given[0]))
    last_name = next((row.line for row in reversed(rows) if _is_plain(blocks[0].name(row))), 0)
    mostly_wide = 2 * sum(row.is_lone for row in rows) <= len(rows)
    lines = {row.line for row in rows}
    outcomes: list[Outcome] = []
    for row in rows:
        closing = row.line > last_name or row.line + 1 not in lines
        found = _outcomes(row, blocks, numbered, closing)
        if mostly_wide and row.is_lone and row.line - 1 not in lines and row is not rows[0]:
            found = [_doubted(outcome, "it stands alone, as a title does") for outcome in found]
            if row is rows[-1] and not last and " " in str(row):
                found = [Skipped(row, str(row), _ABOVE)]
        spills = header and table.separator == "," and max(row.cells) >= header.width > 1
        if spills and isinstance(found[0], Player):
            remedy = "Put \"quotes\" round any cell that has a ',' in it."
            raise Refusal(table.fault(row, "it has more cells than the header", remedy))
        outcomes += found
    return outcomes


def _outcomes(row: Row, blocks: Sequence[Block], numbered: bool, closing: bool) -> list[Outcome]:
    """At least one. `closing` says that the row is where a total would be."""
    found: list[Outcome] = []
    for index, block in enumerate(blocks):
        given, surname = block.name(row), block.family_name(row)
        if not (written := given or surname):
            continue
        name = cells.bare_name(written, numbered)
        whole = given and surname and surname != given and _is_plain(surname)
        reason = cells.why_no_name(written if name[0].islower() else name)
        if cells.is_sum(name) and closing and not whole and not row.is_lone:
            reason = cells.SUMMARY
        if given and surname and cells.why_no_name(f"{given} {surname}") == cells.SUMMARY:
            reason = cells.SUMMARY  # "Test Student"
        if reason:
            found.append(Skipped(row, written if len(blocks) > 1 else str(row), reason))
            continue
        doubt = ""
        if row.runs_on:
            doubt = "a cell runs on over further lines, which get none"
        elif not given:
            doubt = "the first name is missing"
        elif not whole and (cells.is_sum(name) or heading(name) or ": " in name):
            doubt = "it may be a heading or a total"
        found.append(Player(row, name, surname if given else "", doubt, index))
    if found:
        return found
    reason = cells.why_no_name(str(row))
    return [Skipped(row, str(row), reason if reason in _ASIDES else cells.NO_NAME)]


def _is_plain(name: str) -> bool:
    return bool(name) and not (cells.is_sum(name) or heading(name) or cells.why_no_name(name))


def _doubted(outcome: Outcome, doubt: str) -> Outcome:
    return replace(outcome, doubt=doubt) if isinstance(outcome, Player) else outcome
