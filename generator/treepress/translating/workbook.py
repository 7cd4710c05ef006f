"""The workbook that is sent to a translator."""

import io
import math
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime
from importlib.resources import files
from string import ascii_uppercase

import tomli
from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from treepress.content.layer import ENGLISH
from treepress.content.words import placeholders
from treepress.translating.places import Use, Uses
from treepress.translating.returned import sent_as, stamp
from treepress.translating.texts import Status, Text
from treepress.zips import packed

NOTES = tomli.loads(files(__package__).joinpath("notes.toml").read_text("utf-8"))
WIDTHS = {
    "key": 30,
    "English": 46,
    "translation": 52,
    "status": 9,
    "letters that fit": 10,
    "placeholders": 38,
    "where it prints": 40,
    "English before it changed": 40,
}
PLACES_NAMED = 2
LONGEST_EXAMPLE = 40
FULL_SIZE, LEADING, PADDING = 11, 1.35, 0.5  # in points, and then in ems
ROOMY = 1.15  # a translation is longer than its English
TINTS = {Status.MISSING: "FFF6CC", Status.STALE: "FFDDC2", Status.DONE: "FFFFFF"}
NAVY, GREY, RULED = "1F3552", "666666", Side("thin", color="D0D0D0")
LINES, WRAPPED = Border(RULED, RULED, RULED, RULED), Alignment(vertical="top", wrap_text=True)
PLAIN, QUIET = Font("Calibri", FULL_SIZE), Font("Calibri", 9, color=GREY)
HEADING = Font("Calibri", FULL_SIZE, bold=True, color="FFFFFF")


def workbook(language: str, theme: str, texts: Iterable[Text], uses: Uses) -> bytes:
    book = Workbook()
    words, guide = book.worksheets[0], book.create_sheet("Instructions")
    words.title, words.freeze_panes = "Words", "B2"
    _heading(words, WIDTHS | {sent_as(language, theme): 14})
    for row, text in enumerate(texts, start=2):
        _write(words, row, _cells(text, uses), [QUIET, *[PLAIN] * 4, *[QUIET] * 4])
        for column in "CD":
            words[f"{column}{row}"].fill = PatternFill("solid", TINTS[text.status])
    words.auto_filter.ref = words.dimensions
    title, *lines = NOTES["rewording" if language == ENGLISH else "translating"] + NOTES["always"]
    _heading(guide, {title.replace("{language}", language): 110})
    for row, line in enumerate(lines, start=2):
        _write(guide, row, [line], [PLAIN])
    return _saved(book)


def _cells(text: Text, uses: Uses) -> list[str]:
    mine = [
        use
        for (folder, key), use in uses.items()
        if key == text.key and text.folder in ("", folder)
    ]
    letters = min((use.letters for use in mine if use.letters), default="")
    return [
        text.name,
        text.english,
        text.translation,
        text.status.value,
        str(letters),
        "\n".join(_meaning(name, text, mine) for name in placeholders(text.english)),
        _where(text, mine),
        text.made_from if text.status is Status.STALE else "",
        stamp(text.translation, text.is_ours),
    ]


def _meaning(name: str, text: Text, uses: Sequence[Use]) -> str:
    told = NOTES["placeholders"]
    meaning = _by_key(told["in"], text.key, name) or told.get(name, name.replace("_", " "))
    values = (" ".join(str(use.values.get(name, "")).split()) for use in uses if use.values)
    example = next((value for value in values if 0 < len(value) <= LONGEST_EXAMPLE), "")
    return f"{{{name}}}: {meaning}" + f", such as “{example}”" * bool(example)


def _where(text: Text, uses: Sequence[Use]) -> str:
    places = list(dict.fromkeys(place for use in uses for place in use.places.values()))
    if len(places) > PLACES_NAMED + 1:
        places[PLACES_NAMED:] = [f"and {len(places) - PLACES_NAMED} other places"]
    is_said = any(use.values is not None for use in uses)
    unseen = _by_key(NOTES["unseen"], text.key, "where") or NOTES["inside" if is_said else "rare"]
    hint = _by_key(NOTES["unseen"], text.key, "hint")
    return "\n".join(filter(None, [*(places or [unseen]), hint]))


def _by_key(notes: dict[str, dict[str, str]], key: str, subject: str) -> str:
    """The note under the longest start of the key that has one."""
    starts = [start for start in notes if f"{key}.".startswith(f"{start}.")]
    found = (notes[start].get(subject) for start in sorted(starts, key=len, reverse=True))
    return next(filter(None, found), "")


def _heading(sheet: Worksheet, widths: dict[str, int]) -> None:
    for column, width in zip(ascii_uppercase, widths.values(), strict=False):
        sheet[f"{column}1"].fill = PatternFill("solid", NAVY)
        sheet.column_dimensions[column].width = width
    _write(sheet, 1, list(widths), [HEADING] * len(widths))


def _write(sheet: Worksheet, row: int, texts: Sequence[str], fonts: Sequence[Font]) -> None:
    """As text, both now and when it is typed over: "=1" is no formula, and "1-6" no date."""
    for column, text, font in zip(ascii_uppercase, texts, fonts, strict=False):
        cell = sheet[f"{column}{row}"]
        cell.value = text or None
        cell.data_type, cell.number_format = "s", "@"
        cell.font, cell.alignment, cell.border = font, WRAPPED, LINES
        # Not every spreadsheet fits a row to its wrapped cells.
        size, line = font.size or FULL_SIZE, sheet.row_dimensions[row]
        letters = sheet.column_dimensions[column].width * FULL_SIZE / size / ROOMY
        lines = sum(math.ceil(len(part) / letters) or 1 for part in text.split("\n"))
        line.height = max(line.height or 0, (lines * LEADING + PADDING) * size)


def _saved(book: Workbook) -> bytes:
    """With no time of day in it, so that the same texts give the same bytes."""
    book.properties.creator = "treepress"
    book.properties.created = book.properties.modified = datetime(2026, 12, 25)
    ExcelWriter(book, zipfile.ZipFile(data := io.BytesIO(), "w")).save()
    archive = zipfile.ZipFile(data)
    return packed((name, archive.read(name)) for name in sorted(archive.namelist()))
