"""A drawing made over for another use: smaller, as outlines, or in another's place."""

import math
from collections.abc import Callable
from functools import cache
from operator import is_
from typing import TypeVar, cast

from msgspec.structs import replace

from treepress.drawing.geometry import Box, Point
from treepress.drawing.palette import Inks, Palette, as_hex
from treepress.drawing.scene import (
    Group,
    Holder,
    Line,
    Matrix,
    Node,
    Shape,
    Symbol,
    Text,
    at,
    path_bounds,
    then,
)

Drawing = TypeVar("Drawing", bound=Holder)

THINNEST_COLOUR_LINE = 0.1  # print shops want 0.25 pt
THINNEST_BLACK_LINE = 0.2  # finer ones fade on a home printer or a photocopier
COLOURING_LINE = 0.3
LARGEST_BLACK_SPOT = 3.5
PEN = Line("black", 0)  # a traced line, which gets its width from `for_scale`


def outlined(text: Text, fill: str | None, line: Line | None = None) -> Group:
    """The text's glyphs as shapes."""
    unit = text.em / text.run.font.units_per_em
    line = line and line._replace(width=line.width / unit)
    return Group([Group([Shape(path, fill, line)], place) for path, place in text.outlines])


def for_scale(
    node: Drawing,
    scale: float,
    saver: bool,
    keeps: Callable[[Text], bool] = lambda _: False,
    thinnest: float = 0,
) -> Drawing:
    """The drawing as a picture to be shown at a scale: no line gets too thin to print.

    Unless kept, words become shapes, so that a thumbnail's are not searched or taken for text.
    """
    thinnest = thinnest or (THINNEST_BLACK_LINE if saver else THINNEST_COLOUR_LINE)

    def rewritten(node: Node, matrix: Matrix) -> Node:
        if isinstance(node, Shape) and node.line:
            return _printable(node, node.line, _least_scale(matrix), thinnest)
        if isinstance(node, Group):
            return with_parts_rewritten(node, then(node.transform, matrix))
        if isinstance(node, Symbol):
            return symbol(node, (*matrix[:4], 0, 0))  # its place makes no difference
        return outlined(node, node.colour) if isinstance(node, Text) and not keeps(node) else node

    def with_parts_rewritten(node: Holder, matrix: Matrix) -> Node:
        """Parts that do not change stay the same objects, so that files still store them once."""
        children = [rewritten(child, matrix) for child in node.children]
        return node if all(map(is_, children, node.children)) else replace(node, children=children)

    @cache
    def symbol(node: Symbol, matrix: Matrix) -> Node:
        if saver and _is_traced(node):  # a line along its very edge must not be cut in half
            node = replace(node, box=node.box.inset(-COLOURING_LINE / _least_scale(matrix)))
        return with_parts_rewritten(node, matrix)

    return cast(Drawing, rewritten(node, (scale, 0, 0, scale, 0, 0)))


def in_black_ink(node: Node, palette: Palette) -> Node:
    """An ink-saver drawing as it prints, to be shown on a page in colour."""
    inks = Inks(palette, "grey")

    @cache
    def inked(node: Node) -> Node:
        if isinstance(node, Text):
            return inked(outlined(node, node.colour))
        if isinstance(node, Holder):
            return replace(node, children=[*map(inked, node.children)])
        if isinstance(node, Shape):
            line = node.line and node.line._replace(colour=as_hex(inks.line(node.line.colour)))
            return replace(node, fill=node.fill and as_hex(inks.fill(node.fill)), line=line)
        return node

    return inked(node)


def standing_in(figure: Symbol, ink: Box, room: Box) -> list[Node]:
    """The figure's ink as large as fits the room, on its floor."""
    foot = ink.point(0.5, 1)
    return [
        at(room.point(0.5, 1), at(Point(-foot.x, -foot.y), figure), scale=room.scale_to_hold(ink))
    ]


def _printable(shape: Shape, line: Line, scale: float, thinnest: float) -> Shape:
    if line is PEN:
        spot = path_bounds(shape.path) if shape.fill else None
        too_black = spot and max(spot.width, spot.height) * scale > LARGEST_BLACK_SPOT
        fill = "white" if too_black else shape.fill
        return replace(shape, fill=fill, line=PEN._replace(width=COLOURING_LINE / scale))
    if line.width * scale < thinnest - 1e-6:
        return replace(shape, line=line._replace(width=thinnest / scale))
    return shape


def _is_traced(figure: Symbol) -> bool:
    shapes = (
        shape for part in figure.children if isinstance(part, Group) for shape in part.children
    )
    return any(isinstance(shape, Shape) and shape.line is PEN for shape in shapes)


def _least_scale(matrix: Matrix) -> float:
    """In the direction that is squeezed most, where a line prints thinnest."""
    a, b, c, d, _, _ = matrix
    return abs(math.hypot(a + d, b - c) - math.hypot(a - d, b + c)) / 2 or 1
