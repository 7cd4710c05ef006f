"""Decides what becomes of each row: a sheet, or a reason why not. There is no third way."""

from bisect import bisect
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from treepress.faults import Fault, Refusal
from treepress.names import cells
from treepress.names.columns import Block, blocks_of, misgivings
from treepress.names.headers import Heading, heading
from treepress.names.rows import Row, Table, column_of
from treepress.names.sections import Section, sections_of
from treepress.names.words import CLASS_HEADINGS, fits, fold
from treepress.spreadsheets.sheet import is_error

MOST_TITLES = 3  # above a table, or notes within it; more lines that look like names are names
HEADER = "it is a header"
_ABOVE = "it stands above a header, as a title does"
_ASIDES = (cells.TITLE, cells.SUMMARY, cells.HEADING)


class Entry(Struct, frozen=True):
    row: Row
    text: str
    skipped: str = ""  # why it gets no sheet
    doubt: str = ""  # why it might be no name after all
    surname: str = ""
    group: str = ""  # its class
    side: int = 0


class Reading(Struct, frozen=True):
    table: Table
    headed: bool
    entries: Sequence[Entry] = ()
    warnings: Sequence[Fault] = ()

    @property
    def players(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.skipped]


def read_table(table: Table, chosen: Sequence[str]) -> Reading:
    top, *sections = sections_of(table.rows, chosen)
    entries = [Entry(s.header, str(s.header), HEADER) for s in sections if s.header]
    warnings: list[Fault] = []
    lists = [section for section in sections if section.rows]
    if top.rows and not lists:
        lists, top = [top], Section(None)
    # If some lists have the chosen heading, the others are read as they would be without it.
    found = any(section.has(chosen) for section in lists)
    for section in lists:
        asked = chosen if section.has(chosen) or not found else ()
        blocks = blocks_of(table, section, asked)
        if section is lists[0]:
            entries += _above(top.rows, section, blocks)
        under = _under(table, section, blocks, last=section is lists[-1])
        entries += sorted(under, key=lambda entry: entry.side)  # one class after the other
        if section.header and not asked:
            doubts = misgivings(section, section.header, blocks)
            warnings += [table.fault(section.header, *doubt) for doubt in doubts]
    return Reading(table, bool(sections), _under_titles(entries, len(lists) > 1), warnings)


def _under_titles(entries: Sequence[Entry], several: bool) -> list[Entry]:
    """A title names the class of the rows below it: "Class 3B", or any title of several lists."""
    lone = sorted((e for e in entries if e.skipped and e.row.is_lone), key=lambda e: e.row.line)
    titles = [entry for entry in lone if cells.is_class(entry.text)]
    titles = titles or [entry for entry in lone if entry.skipped == _ABOVE and several]
    lines = [title.row.line for title in titles]
    names = ["", *(title.text.strip("-=#*: ") for title in titles)]
    return [replace(e, group=e.group or names[bisect(lines, e.row.line)]) for e in entries]


def _above(rows: Sequence[Row], first: Section, blocks: Sequence[Block]) -> list[Entry]:
    """Titles stand above the first header, but so does a list that began without one."""
    found = [entry for row in rows for entry in _entries(row, blocks, False, False)]
    lone = [entry.text for entry in found if not entry.skipped and entry.row.is_lone]
    if first.header and first.header.is_lone:
        # A word such as "Guests" starts a further list, where "Name" more likely starts the first.
        further = heading(str(first.header)) is Heading.PERSON
        are_titles = len(lone) == 1 and " " in lone[0] and not further
    else:
        are_titles = len(lone) <= MOST_TITLES and sum(" " not in text for text in lone) < 2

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
        Entry(entry.row, str(entry.row), _ABOVE)
        if entry.skipped or is_title(entry.row)
        else replace(entry, doubt="it stands above the header")
        for entry in found
    ]


def _under(table: Table, section: Section, blocks: Sequence[Block], last: bool) -> Iterator[Entry]:
    header, rows = section.header, section.rows
    numbered = cells.are_numbered(column_of(rows, blocks[0].given[0]))
    last_name = next((r.line for r in reversed(rows) if cells.is_plain_name(blocks[0].name(r))), 0)
    lone, lines = sum(row.is_lone for row in rows), {row.line for row in rows}
    are_few = lone <= min(MOST_TITLES, len(rows) / 3)
    for row in rows:
        closing = row.line > last_name or row.line + 1 not in lines
        found = _entries(row, blocks, numbered, closing)
        is_apart = 2 * lone <= len(rows) and row.line - 1 not in lines and row is not rows[0]
        if row.is_lone and is_apart and row is rows[-1] and not last and " " in str(row):
            found = [Entry(row, str(row), _ABOVE)]
        elif row.is_lone and (is_apart or are_few):
            doubt = "its other cells are empty, as a title's or a note's are"
            found = [replace(entry, doubt=entry.doubt or doubt) for entry in found]
        spills = header and table.separator == "," and max(row.cells) >= header.width > 1
        if spills and not found[0].skipped:
            remedy = "Put \"quotes\" round any cell that has a ',' in it."
            raise Refusal(table.fault(row, "it has more cells than the header", remedy))
        yield from (replace(entry, group=_class(section, entry)) for entry in found)


def _class(section: Section, entry: Entry) -> str:
    """From a column of classes, or from the title over the player's column."""
    titles = section.titles
    own = [n for n in titles if n >= entry.side and fold(titles[n]) in CLASS_HEADINGS]
    if own:
        return entry.row[min(own, key=lambda n: CLASS_HEADINGS.index(fold(titles[n])))]
    over = [titles[n] for n in reversed(titles) if n <= entry.side]
    return next(filter(cells.is_class, [*over[:1], section.title_over(entry.side)]), "")


def _entries(row: Row, blocks: Sequence[Block], numbered: bool, closing: bool) -> list[Entry]:
    """At least one. `closing` says that the row is where a total would be."""
    found = []
    for block in blocks:
        given, surname = block.name(row), block.family_name(row)
        if not (written := given or surname):
            continue
        name = cells.bare_name(written, numbered)
        whole = given and surname != given and cells.is_plain_name(surname)
        reason = cells.why_no_name(written if name[0].islower() else name)
        if cells.is_sum(name) and closing and not whole and not row.is_lone:
            reason = cells.SUMMARY
        if given and surname and cells.why_no_name(f"{given} {surname}") == cells.SUMMARY:
            reason = cells.SUMMARY  # "Test Student"
        if reason:
            found.append(Entry(row, written if len(blocks) > 1 else str(row), reason))
            continue
        doubts = {
            "a cell runs on over further lines, which get none": row.runs_on,
            "the first name is missing": not given,
            cells.ERROR: any(is_error(row[n]) for n in (*block.given, *block.surname)),
            "it may be a heading or a total": not whole
            and (": " in name or not cells.is_plain_name(name)),
            "it may be a remark": name.islower() > row[block.given[-1]].islower()
            or (len(blocks) > 1 and cells.says_none(name)),
            "it may be several names": fits("several", name),
        }
        doubt = next((doubt for doubt, holds in doubts.items() if holds), "")
        found.append(Entry(row, name, "", doubt, surname if given else "", side=block.side))
    if found:
        return found
    reason = cells.why_no_name(str(row))
    return [Entry(row, str(row), reason if reason in _ASIDES else cells.NO_NAME)]
