"""The ladder of titles for playing alone, on its card and in the rules."""

from functools import partial
from typing import NamedTuple

from treepress.drawing.fonts import Face
from treepress.drawing.typeset import CENTRE, LEFT, Style
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import Content, Rung
from treepress.paper.blocks import Beside, Block, Paragraph, Table
from treepress.paper.booklet import Booklet

TREE_WIDTH = 5.2


class Setting(NamedTuple):
    band_width: float
    gap: float
    header: Face
    row_height: float  # beside full-size type; it shrinks with the type


ON_A_CARD = Setting(band_width=11.8, gap=0.7, header="regular", row_height=14.2)
ON_A_PAGE = Setting(band_width=29, gap=2.5, header="bold", row_height=9.5)


def ladder_table(book: Booklet, content: Content, setting: Setting) -> Block:
    """The best title is at the top."""
    say = book.kit.say

    def words(text: str, face: Face, align: float = LEFT) -> Block:
        return Paragraph(text, Style(0, face, align=align, leading=1.08))

    def line(number: int, rung: Rung) -> list[Block]:
        tree = book.picture(setting.row_height, partial(book.kit.figure, f"ladder.{number}"))
        title = words(say(f"ladder.titles.{rung.title}"), "bold")
        bands = [words(band(rung, name), "regular", CENTRE) for name in rules.LADDER]
        return [Beside(tree, title, TREE_WIDTH, setting.gap), *bands]

    header = [words(say("ladder.title"), setting.header)]
    header += [words(say(f"ladder.{name}"), setting.header, CENTRE) for name in rules.LADDER]
    rows = [line(number, rung) for number, rung in enumerate(content.ladder, start=1)]
    widths = [None, *[setting.band_width] * len(rules.LADDER)]
    return Table(header, rows[::-1], widths, padding=0.6, gap=setting.gap)


def band(rung: Rung, column: str) -> str:
    """As in "35–38", "48+", or "19" on a small tree."""
    lowest, *highest = getattr(rung, column)
    if highest == [lowest]:
        return str(lowest)
    return f"{lowest}–{highest[0]}" if highest else f"{lowest}+"
