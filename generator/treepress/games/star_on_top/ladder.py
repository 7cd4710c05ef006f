"""The titles for playing alone: a table for their card and the rules, and a strip for a sheet."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from treepress.drawing.fonts import Face
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, group, tagged
from treepress.drawing.typeset import CENTRE, LEFT, MIDDLE, Style
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import Content, Rung
from treepress.paper.blocks import Beside, Block, Paragraph, Table
from treepress.paper.kit import Kit

TREE_WIDTH = 5.2

# The strip.
LABELS_WIDTH, FIGURE_WIDTH, FIGURE_GAP, TITLE_HEIGHT = 27, 8.8, 0.6, 4.5
TYPE = Style(9, leading=1.1, smallest=8)
LAST_RESORT = 5.5  # so that any words that suit the ladder's card fit here too


class Setting(NamedTuple):
    band_width: float
    gap: float
    header: Face
    row_height: float  # beside full-size type; it shrinks with the type


ON_A_CARD = Setting(band_width=11.8, gap=0.7, header="regular", row_height=14.2)
ON_A_PAGE = Setting(band_width=29, gap=2.5, header="bold", row_height=9.5)


def ladder_table(kit: Kit, content: Content, setting: Setting) -> Block:
    """The best title is at the top."""
    say = kit.say

    def words(text: str, face: Face, align: float = LEFT) -> Block:
        return Paragraph(text, Style(0, face, align=align, leading=1.08))

    def line(number: int, rung: Rung) -> list[Block]:
        tree = kit.picture(setting.row_height, partial(kit.figure, f"ladder.{number}"))
        title = words(say(f"ladder.titles.{rung.title}"), "bold")
        bands = [words(_band(rung, name), "regular", CENTRE) for name in rules.LADDER]
        return [Beside(tree, title, TREE_WIDTH, setting.gap), *bands]

    header = [words(say("ladder.title"), setting.header)]
    header += [words(say(f"ladder.{name}"), setting.header, CENTRE) for name in rules.LADDER]
    rows = [line(number, rung) for number, rung in enumerate(content.ladder, start=1)]
    widths = [None, *[setting.band_width] * len(rules.LADDER)]
    return Table(header, rows[::-1], widths, padding=0.6, gap=setting.gap)


def _band(rung: Rung, column: str) -> str:
    """As in "35–38", "48+", or "19" on a small tree."""
    lowest, *highest = getattr(rung, column)
    if highest == [lowest]:
        return str(lowest)
    return f"{lowest}–{highest[0]}" if highest else f"{lowest}+"


def ladder_strip(kit: Kit, rungs: Sequence[Rung], box: Box) -> Group:
    """The best title is on the right. Its figures go with the panel, or give way to long titles."""
    labels, rest = box.inset(2.6, 0.8).cut_left(LABELS_WIDTH)
    titles = [kit.say(f"ladder.titles.{rung.title}") for rung in rungs]
    whole = rest.columns(len(rungs))
    pictures, cells = zip(*(cell.cut_left(FIGURE_WIDTH, FIGURE_GAP) for cell in whole), strict=True)
    plain = kit.sized("sheet.ladder", TYPE)
    style = replace(plain, face=kit.theme.emphasis)
    top = _lines(cells[0])[0]
    if not all(kit.tried(title, top, style).fits(top) for title in titles):
        pictures, cells, style = (), tuple(whole), replace(style, smallest=LAST_RESORT)

    heads, *bands = zip(*map(_lines, [labels, *cells]), strict=True)
    heading = replace(plain, face="bold", colour="words.heading")
    header = [kit.text(kit.say("sheet.alone"), heads[0], heading, MIDDLE, "TH")]
    header += [kit.text(*pair, style, MIDDLE, "TH") for pair in zip(titles, heads[1:], strict=True)]
    rows, squeezed = [tagged("TR", *header)], replace(plain, smallest=LAST_RESORT)
    for column, (first, *places) in zip(rules.LADDER, bands, strict=True):
        name = kit.text(kit.say(f"ladder.{column}"), first, squeezed, MIDDLE, "TD")
        scores = zip((_band(rung, column) for rung in rungs), places, strict=True)
        rows.append(tagged("TR", name, *(kit.text(*pair, plain, MIDDLE, "TD") for pair in scores)))
    figures = (kit.figure(f"ladder.{n}", place) for n, place in enumerate(pictures, start=1))
    return group(kit.only("sheet.panel", *figures), tagged("Table", *rows))


def _lines(cell: Box) -> list[Box]:
    title, rest = cell.cut_top(TITLE_HEIGHT)
    return [title, *rest.rows(len(rules.LADDER))]
