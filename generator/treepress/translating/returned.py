"""The rows of a workbook that a translator has sent back."""

import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from treepress.content.layer import plain
from treepress.faults import Fault, Refusal
from treepress.spreadsheets import delimited
from treepress.spreadsheets.files import sheets_or_text
from treepress.spreadsheets.sheet import Record

KEY, TRANSLATION, SENT = "key", "translation", "sent as "
COLUMNS = KEY, "english", TRANSLATION, "status", SENT
OURS = "ours-"
SEPARATORS = ",;\t"


class Row(NamedTuple):
    file: str
    place: str
    name: str
    english: str
    translation: str
    status: str
    sent: str  # the stamp of the translation that it was sent with

    @property
    def where(self) -> str:
        return self.place + f" ({self.name})" * bool(self.name)

    def fault(self, problem: str, remedy: str) -> Fault:
        return Fault(self.file, self.where, problem, remedy)


def sent_as(language: str, theme: str) -> str:
    """The last column's heading, which keeps a workbook out of another edition."""
    return f"{SENT}{plain(language)} {theme}".strip()


def stamp(translation: str, is_ours: bool) -> str:
    """Tells later whether the translator has touched a text."""
    return f"{OURS if is_ours else 'own-'}{zlib.crc32(translation.encode()):08x}"


def rows_in(path: Path, edition: str) -> list[Row]:
    """Hidden ones too, from every sheet that has our headings. `edition` is from `sent_as`."""
    sheets = {name: found for name, records in _sheets(path) if (found := _headed(records))}
    if not sheets:
        problem = f'no row has the headings "{KEY}" and "{TRANSLATION}"'
        raise Refusal(Fault(str(path), "", problem, "Put them back above their columns."))
    rows = []
    for name, ((line, headings), *records) in sheets.items():
        sheet = f'sheet "{name}", ' * (len(sheets) > 1)
        columns = _columns(headings, edition, Row(str(path), f"{sheet}row {line}", *[""] * 5))
        for line, cells in records:
            typed = (_typed(dict(enumerate(cells)).get(number, "")) for number in columns)
            rows.append(Row(str(path), f"{sheet}row {line}", *typed))
    return [row for row in rows if row.translation and row.name.casefold() != KEY]


def _sheets(path: Path) -> Iterator[tuple[str, Sequence[Record]]]:
    try:
        content = sheets_or_text(path)
    except Refusal as refusal:  # whose remedies are for a list of names
        remedy = "Give the translator's workbook, saved as .xlsx or .ods."
        raise Refusal(*(fault.but(remedy=remedy) for fault in refusal.faults)) from refusal
    if not isinstance(content, str):
        yield from ((sheet.name, sheet.records) for sheet in content)
        return
    for separator in SEPARATORS:
        with suppress(Refusal):  # with another separator, quotes may seem to be left open
            yield separator, _as_rows([*delimited.records(content, str(path), separator)])


def _as_rows(records: Sequence[Record]) -> list[Record]:
    """Numbered as a spreadsheet shows them, in which a cell's line breaks begin no row."""
    breaks = accumulate(("".join(cells).count("\n") for _, cells in records), initial=0)
    return [(line - above, cells) for (line, cells), above in zip(records, breaks, strict=False)]


def _headed(records: Sequence[Record]) -> Sequence[Record]:
    """From the headings on, whatever stands above them."""
    for number, (_, cells) in enumerate(records):
        if {KEY, TRANSLATION} <= {cell.strip().casefold() for cell in cells}:
            return records[number:]
    return ()


def _columns(headings: Sequence[str], edition: str, row: Row) -> list[int]:
    """Where each of ours is; -1 for one that has been deleted."""
    names = [heading.strip().casefold() for heading in headings]
    for number, name in enumerate(names):
        if name.startswith(SENT):
            names[number] = SENT
            if name != edition:
                sent, wanted = (each.removeprefix(SENT) for each in (name, edition))
                problem = f'this workbook was written for "{sent}", not for "{wanted}"'
                remedy = f'Name its language and theme. Or, if you mean it, delete "{name}".'
                raise Refusal(row.fault(problem, remedy))
    if names.count(TRANSLATION) > 1:
        problem = f'{names.count(TRANSLATION)} columns are headed "{TRANSLATION}"'
        raise Refusal(row.fault(problem, "Rename all but the one that is meant."))
    return [names.index(name) if name in names else -1 for name in COLUMNS]


def _typed(cell: str) -> str:
    """Without what pasting leaves: Excel's spelling of a return, and unseen spaces at the ends."""
    return re.sub(r"_x000D_\n?", "\n", cell).strip().strip("\u200b\ufeff").strip()
