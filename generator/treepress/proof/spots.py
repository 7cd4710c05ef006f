"""Where on a page each text and figure is, and which file it comes from."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Page, Symbol, Text, bounds, holding, placed

ASCENT, LINE_HEIGHT = 0.92, 1.2  # in ems


class Spot(NamedTuple):
    file: str
    key: str  # empty for a figure
    text: str
    box: Box


def spots_on(page: Page, own_copy: Callable[[str], str]) -> list[Spot]:
    """In the order painted."""
    paper = Box(0, 0, page.width, page.height)
    found = [
        (spot, matrix, clip.within(paper))
        for node, matrix, clip in placed(page.content, enters=holding(Text, Symbol))
        if (spot := _spot(node, own_copy))
    ]
    return [
        spot._replace(box=Box(*(round(side, 2) for side in box)))
        for (_, matrix, clip), alike in groupby(found, lambda one: (one[0][:3], *one[1:]))
        for spot in _paragraphs(*(line for line, _, _ in alike))
        if (box := bounds(spot.box, matrix).within(clip)).has_area
    ]


def _spot(node: Node, own_copy: Callable[[str], str]) -> Spot | None:
    if isinstance(node, Symbol) and node.file:
        return Spot(own_copy(node.file), "", "", node.box)
    if isinstance(node, Text) and isinstance(phrase := node.wording, Phrase):
        x, y = node.start.moved(down=-ASCENT * node.em)
        box = Box(x, y, node.run.width * node.em, LINE_HEIGHT * node.em)
        return Spot(phrase.file, phrase.key, str(phrase), box)
    return None


def _paragraphs(whole: Spot, *rest: Spot) -> Iterator[Spot]:
    """One spot for the lines of a text that lie one under another."""
    for line in rest:
        if line.key and line.box.inset(0, -line.box.height / 2).overlaps(whole.box):
            whole = whole._replace(box=whole.box.joined(line.box))
        else:
            yield whole
            whole = line
    yield whole
