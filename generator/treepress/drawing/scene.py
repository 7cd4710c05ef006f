"""What a page is made of. Lengths are millimetres, y runs downwards, colours are swatch names."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from treepress.drawing.fonts import Run
from treepress.drawing.geometry import Box, Point
from treepress.drawing.paths import Path

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Line(NamedTuple):
    colour: str
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"


class Shape(Struct, frozen=True, eq=False):
    path: Path
    fill: str | None = None
    line: Line | None = None
    even_odd: bool = False


class Text(Struct, frozen=True, eq=False):
    run: Run
    start: Point  # on the baseline
    em: float
    colour: str


class Group(Struct, frozen=True, eq=False):
    children: Sequence["Node"]
    transform: Matrix = IDENTITY
    clip: Path | None = None


class Symbol(Struct, frozen=True, eq=False):
    """A drawing that a file stores once however often it is used. It is clipped to its box."""

    name: str
    box: Box
    children: Sequence["Node"]


Node = Shape | Text | Group | Symbol


@dataclass(frozen=True, slots=True, eq=False)
class Page:
    width: float
    height: float
    content: Node
    bleed: float = 0  # the part of each edge that is cut away
    bookmark: str = ""


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    language: str
    pages: Sequence[Page]
    sides: Literal["one", "both"] | None = None  # what a home printer's dialog should offer


def group(*children: Node) -> Group:
    return Group(children)


def at(place: Point, *children: Node, scale: float = 1, turn: float = 0) -> Group:
    """Moves the children's origin to a place, turned clockwise by degrees."""
    cos, sin = (scale * trig(math.radians(turn)) for trig in (math.cos, math.sin))
    return Group(children, (cos, sin, -sin, cos, *place))


def centred(place: Point, symbol: Symbol, scale: float = 1, turn: float = 0) -> Group:
    x, y = symbol.box.centre
    return at(place, at(Point(-x, -y), symbol), scale=scale, turn=turn)


def mirrored(axis_x: float, *children: Node) -> Group:
    return Group(children, (-1, 0, 0, 1, 2 * axis_x, 0))


def scale_of(matrix: Matrix) -> float:
    a, b, c, d, _, _ = matrix
    return math.sqrt(abs(a * d - b * c))


def swatches_in(node: Node) -> Iterator[str]:
    match node:
        case Shape(fill=fill, line=line):
            yield from filter(None, (fill, line and line.colour))
        case Text(colour=colour):
            yield colour
        case Group(children=children) | Symbol(children=children):
            for child in children:
                yield from swatches_in(child)
