"""Another tree's own ladder, as a strip along the bottom of its sheet."""

from collections.abc import Sequence
from dataclasses import replace

from treepress.content.kit import Kit
from treepress.drawing import typeset
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, group, tagged
from treepress.drawing.typeset import MIDDLE, Span, Style
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import Rung
from treepress.games.star_on_top.ladder import band

LABELS_WIDTH, FIGURE_WIDTH, FIGURE_GAP, TITLE_HEIGHT = 27, 8.8, 0.6, 4.5
TYPE = Style(9, leading=1.1, smallest=8)
LAST_RESORT = 5.5  # so that any words that suit the ladder's card fit here too


def ladder_strip(kit: Kit, rungs: Sequence[Rung], box: Box) -> Group:
    """The best title is on the right. Its figures go with the panel, or give way to long titles."""
    labels, rest = box.inset(2.6, 0.8).cut_left(LABELS_WIDTH)
    titles = [kit.say(f"ladder.titles.{rung.title}") for rung in rungs]
    whole = rest.columns(len(rungs))
    pictures, cells = zip(*(cell.cut_left(FIGURE_WIDTH, FIGURE_GAP) for cell in whole), strict=True)
    plain = kit.sized("sheet.ladder", TYPE)
    style = replace(plain, face=kit.theme.emphasis)
    top = _lines(cells[0])[0]
    if not all(typeset.fit(kit.faces, [Span(title)], style, top).fits(top) for title in titles):
        pictures, cells, style = (), tuple(whole), replace(style, smallest=LAST_RESORT)

    heads, *bands = zip(*map(_lines, [labels, *cells]), strict=True)
    heading = replace(plain, face="bold", colour="words.heading")
    header = [kit.text(kit.say("sheet.alone"), heads[0], heading, MIDDLE, "TH")]
    header += [kit.text(*pair, style, MIDDLE, "TH") for pair in zip(titles, heads[1:], strict=True)]
    rows, squeezed = [tagged("TR", *header)], replace(plain, smallest=LAST_RESORT)
    for column, (first, *places) in zip(rules.LADDER, bands, strict=True):
        name = kit.text(kit.say(f"ladder.{column}"), first, squeezed, MIDDLE, "TD")
        scores = zip((band(rung, column) for rung in rungs), places, strict=True)
        rows.append(tagged("TR", name, *(kit.text(*pair, plain, MIDDLE, "TD") for pair in scores)))
    figures = (kit.figure(f"ladder.{n}", place) for n, place in enumerate(pictures, start=1))
    return group(kit.only("sheet.panel", *figures), tagged("Table", *rows))


def _lines(cell: Box) -> list[Box]:
    title, rest = cell.cut_top(TITLE_HEIGHT)
    return [title, *rest.rows(len(rules.LADDER))]
