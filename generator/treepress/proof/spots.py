"""Where on a page each text and figure is, and which file it comes from."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.scene import IDENTITY, Group, Node, Page, Symbol, Text, bounds

ASCENT, LINE_HEIGHT = 0.92, 1.2  # in ems


class Spot(NamedTuple):
    file: str
    key: str  # empty for a figure
    text: str
    box: Box


def spots_on(page: Page, own_copy: Callable[[str], str]) -> list[Spot]:
    """In the order painted."""
    return [
        Spot(file if key else own_copy(file), key, text, Box(*(round(side, 2) for side in box)))
        for file, key, text, box in _clipped(
            _spots(page.content, {}), Box(0, 0, page.width, page.height)
        )
    ]


def _spots(node: Node, known: dict[Symbol, list[Spot]]) -> list[Spot]:
    if not isinstance(node, Group | Symbol):
        return list(_text(node)) if isinstance(node, Text) else []
    if isinstance(node, Symbol) and node in known:
        return known[node]
    found = [spot for child in node.children for spot in _spots(child, known)]
    if isinstance(node, Symbol):
        figure = [Spot(node.file, "", "", node.box)] if node.file else []
        known[node] = [*figure, *_clipped(found, node.box)]
        return known[node]
    if found and isinstance(node.children[0], Text):
        found = list(_paragraphs(found))
    if node.transform == IDENTITY:
        return found
    return [spot._replace(box=bounds(spot.box, node.transform)) for spot in found]


def _text(text: Text) -> Iterator[Spot]:
    if isinstance(phrase := text.wording, Phrase):
        x, y = text.start.moved(down=-ASCENT * text.em)
        box = Box(x, y, text.run.width * text.em, LINE_HEIGHT * text.em)
        yield Spot(phrase.file, phrase.key, str(phrase), box)


def _paragraphs(lines: list[Spot]) -> Iterator[Spot]:
    """One spot for the lines of a text that lie one under another."""
    for _, alike in groupby(lines, key=lambda spot: spot[:3]):
        whole, *rest = alike
        for line in rest:
            if line.key and line.box.inset(0, -line.box.height / 2).overlaps(whole.box):
                whole = whole._replace(box=_around(whole.box, line.box))
            else:
                yield whole
                whole = line
        yield whole


def _clipped(spots: list[Spot], clip: Box) -> Iterator[Spot]:
    for spot in spots:
        if spot.box.overlaps(clip):
            yield spot._replace(box=spot.box.within(clip))


def _around(one: Box, other: Box) -> Box:
    x, y = min(one.x, other.x), min(one.y, other.y)
    return Box(x, y, max(one.right, other.right) - x, max(one.bottom, other.bottom) - y)
