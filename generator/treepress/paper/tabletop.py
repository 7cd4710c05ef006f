"""Pages and cards as they look lying on a table."""

import math
from collections.abc import Callable, Sequence
from itertools import cycle
from typing import NamedTuple

from msgspec import Struct

from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, bounds, group
from treepress.paper.cards import CARD, TRIM
from treepress.paper.leaves import AREA, Later

SHEET = AREA.inset(-8, -10)  # the paper round a home page
SHADOW, EDGE = 0.9, 0.25
GAP, TILT = 1.5, 2.5
TURNED, ARCH = 1.1, 0.05  # in a thing's own size: its room in a fan, and how far the fan bends


class Fan(NamedTuple):
    shown: float  # of each thing's width
    turn: float  # from one to the next
    staggered: bool = False  # every other one lies lower, and on top


PILE, HAND, STAGGERED = Fan(0.1, 5), Fan(0.42, 9), Fan(0.74, TILT, staggered=True)


def shadow(size: Box, place: Point, scale: float, turn: float, rounding: float = 0) -> Group:
    outline = rect(Box.around(ORIGIN, size.width, size.height), rounding)
    return at(place.moved(SHADOW, SHADOW), Shape(outline, "listing.shadow"), scale=scale, turn=turn)


def lying_sheet(drawn: Node, place: Point, scale: float, turn: float, paper: Box) -> Group:
    """`paper` is in the drawing's own measures."""
    blank = Shape(rect(paper), "white", Line("ink", EDGE / scale))
    page = at(paper.centre.scaled(-1), blank, Group([drawn], clip=rect(paper)))
    return group(shadow(paper, place, scale, turn), at(place, page, scale=scale, turn=turn))


def lying_card(side: Symbol, place: Point, scale: float, turn: float = 0) -> Group:
    return group(
        shadow(TRIM, place, scale, turn, CARD.rounding), CARD.finished(side, place, scale, turn)
    )


class Lying(Struct, frozen=True):
    """A page or a card. Calling it lays it in a box, as large as fits when it is turned."""

    size: Box
    draw: Callable[[Point, float, float], Group]  # at a place, with a scale and a turn

    def __call__(self, box: Box, turn: float) -> Group:
        turned = bounds(self.size, at(ORIGIN, turn=turn).transform)
        return self.draw(box.centre, box.scale_to_hold(turned), turn)


def page(content: Later[Node], paper: Box = SHEET) -> Lying:
    return Lying(paper, lambda to, scale, turn: lying_sheet(content(), to, scale, turn, paper))


def card(side: Later[Symbol]) -> Lying:
    return Lying(TRIM, lambda *how: lying_card(side(), *how))


def fan(things: Sequence[Lying], box: Box, way: Fan = HAND) -> Group:
    """They overlap, and the middle one lies on top."""
    if not things:
        return group()
    (_, _, width, height), gaps = things[0].size, len(things) - 1
    scale = box.scale_to_hold(Box(0, 0, width * (TURNED + gaps * way.shown), height * TURNED))
    spare = (box.height - height * scale * TURNED) / 2
    layers = []
    for n, thing in enumerate(things):
        side = n - gaps / 2
        bent = (side**2 - 0.5) * ARCH * height * scale
        layer, down = (n % 2, spare * (-1) ** (n + 1)) if way.staggered else (-abs(side), bent)
        place = box.centre.moved(side * way.shown * width * scale, down)
        layers.append((layer, thing.draw(place, scale, side * way.turn)))
    return Group([node for _, node in sorted(layers, key=lambda layer: layer[0])])


def spread(things: Sequence[Lying], box: Box, size: Box = SHEET) -> Group:
    """Side by side, none quite straight."""
    places = zip(things, cells(len(things), box, size), cycle((-TILT / 2, TILT / 2)))
    return Group([thing(cell, turn) for thing, cell, turn in places])


def cells(count: int, box: Box, size: Box) -> list[Box]:
    """Places for things of that size, as large as can be, in centred rows of nearly one length."""
    if not count:
        return []

    def cell(rows: int) -> Box:
        return box.grid(math.ceil(count / rows), rows, GAP)[0]

    rows = max(range(1, count + 1), key=lambda rows: cell(rows).scale_to_hold(size))
    scale = cell(rows).scale_to_hold(size)
    width = min(cell(rows).width, size.width * scale + GAP)
    height = min(box.height, rows * (size.height * scale + 3 * GAP))
    found = []
    for n, line in enumerate(Box.around(box.centre, box.width, height).rows(rows, GAP)):
        length = count // rows + (n < count % rows)
        filled = Box.around(line.centre, length * (width + GAP) - GAP, line.height)
        found += filled.columns(length, GAP)
    return found
