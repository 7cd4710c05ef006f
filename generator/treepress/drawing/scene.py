"""What a page is made of. Lengths are millimetres, y runs downwards, colours are swatch names.

A publisher's art may also have colours of its own, written "#RRGGBB".
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import Struct

from treepress.drawing.fonts import Run
from treepress.drawing.geometry import INCH, Box, Point
from treepress.drawing.paths import Path
from treepress.drawing.prose import one_line, run_on, sentence
from treepress.drawing.raster import Raster

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
EVERYWHERE = Box(-1e9, -1e9, 2e9, 2e9)


class Line(NamedTuple):
    colour: str
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    miter_limit: float = 4


Role = Literal[
    "Sect", "H1", "H2", "H3", "P", "Link", "L", "LI", "Lbl", "LBody",
    "Table", "TR", "TH", "TD", "Figure", "Artifact",
]  # fmt: skip


class Tag(NamedTuple):
    """What a group is to a reader who cannot see it, in PDF's names. Tags are read in order.

    What lies in no tag is decoration. A Figure or an Artifact hides the tags inside it.
    """

    role: Role
    description: str = ""  # of a Figure
    box: Box | None = None  # of a Figure or a Link
    address: str | int = ""  # of a Link: on the web, or the number of a page in its own file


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
    wording: str = ""  # the whole text that the run is part of, which may know its file and key

    @property
    def outlines(self) -> Iterator[tuple[Path, Matrix]]:
        """Each glyph that has ink, with what takes it to its place."""
        (x, y), unit = self.start, self.em / self.run.font.units_per_em
        for glyph in self.run.glyphs:
            if path := self.run.font.outline(glyph.id):
                yield path, (unit, 0, 0, -unit, x + glyph.right * self.em, y + glyph.down * self.em)
            x += glyph.advance * self.em


class Picture(Struct, frozen=True, eq=False):
    """Pixels that fill a box. A file stores them once, fine enough for their largest place."""

    box: Box
    raster: Raster


class Group(Struct, frozen=True, eq=False):
    children: Sequence["Node"]
    transform: Matrix = IDENTITY
    clip: Path | None = None
    tag: Tag | None = None


class Symbol(Struct, frozen=True, eq=False):
    """A drawing that a file stores once however often it is used. It is clipped to its box."""

    name: str
    box: Box
    children: Sequence["Node"]
    file: str = ""  # of a figure, as a message names it


Holder = Group | Symbol
Node = Shape | Text | Picture | Holder


class Page(Struct, frozen=True, eq=False):
    width: float
    height: float
    content: Node
    bleed: float = 0  # the part of each edge that is cut away
    bookmark: str = ""


class Document(Struct, frozen=True):
    title: str
    language: str
    pages: Sequence[Page]
    sides: Literal["one", "both"] | None = None  # what a home printer's dialog should offer


def group(*children: Node) -> Group:
    return Group(children)


def tagged(role: Role, *children: Node) -> Group:
    return Group(children, tag=Tag(role))


def described(description: str, box: Box, *children: Node) -> Group:
    return Group(children, tag=Tag("Figure", description, box))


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


def then(first: Matrix, second: Matrix) -> Matrix:
    """One transform, followed by another."""
    a, b, c, d, e, f = second
    g, h, i, j, x, y = first
    return (
        g * a + h * c, g * b + h * d,
        i * a + j * c, i * b + j * d,
        x * a + y * c + e, x * b + y * d + f,
    )  # fmt: skip


def inverse(matrix: Matrix) -> Matrix:
    area = matrix[0] * matrix[3] - matrix[1] * matrix[2]
    a, b, c, d = (part / area for part in matrix[:4])
    x, y = matrix[4:]
    return d, -b, -c, a, c * y - d * x, b * x - a * y


def bounds(box: Box, matrix: Matrix) -> Box:
    """The upright box round a transformed one."""
    (x, y, width, height), (a, b, c, d, e, f) = box, matrix
    left = a * x + c * y + e + min(a * width, 0) + min(c * height, 0)
    top = b * x + d * y + f + min(b * width, 0) + min(d * height, 0)
    return Box(left, top, abs(a * width) + abs(c * height), abs(b * width) + abs(d * height))


def transformed(path: Path, matrix: Matrix) -> Path:
    a, b, c, d, e, f = matrix

    def moved(to: tuple[float, ...]) -> Iterator[float]:
        for x, y in zip(to[::2], to[1::2], strict=True):
            yield from (a * x + c * y + e, b * x + d * y + f)

    return tuple((verb, tuple(moved(to))) for verb, to in path)


def path_bounds(path: Path, matrix: Matrix = IDENTITY) -> Box:
    """The upright box round its segments' ends and its curves' middles, which is near enough."""
    if matrix[1] or matrix[2]:  # turned, so that the box round its own box would be too large
        return path_bounds(transformed(path, matrix))
    xs: list[float] = []
    ys: list[float] = []
    for verb, to in path:
        if verb == "C":
            xs.append((xs[-1] + 3 * (to[0] + to[2]) + to[4]) / 8)
            ys.append((ys[-1] + 3 * (to[1] + to[3]) + to[5]) / 8)
        if to:
            xs.append(to[-2])
            ys.append(to[-1])
    return bounds(Box.spanning(xs or [0], ys or [0]), matrix)


def pixels_across(picture: Picture, matrix: Matrix, dpi: float) -> float:
    """How wide it must be to have this resolution both ways, once transformed."""
    stretch = max(math.hypot(*matrix[:2]), math.hypot(*matrix[2:4]))
    return picture.box.width * stretch / INCH * dpi


def placed(
    drawing: Node, matrix: Matrix = IDENTITY, enters: Callable[[Node], bool] = lambda _: True
) -> Iterator[tuple[Node, Matrix, Box]]:
    """Every node in the order painted, but for those in a group or symbol that is not entered.

    With each come what takes its own measures onto the page, and the box that clips it there.
    """
    waiting = [(drawing, matrix, EVERYWHERE)]
    while waiting:
        node, matrix, clip = waiting.pop()
        if isinstance(node, Group) and node.transform != IDENTITY:
            matrix = then(node.transform, matrix)
        yield node, matrix, clip
        if isinstance(node, Holder) and enters(node):
            if isinstance(node, Symbol):
                clip = bounds(node.box, matrix).within(clip)
            elif node.clip:
                clip = path_bounds(node.clip, matrix).within(clip)
            waiting += [(child, matrix, clip) for child in reversed(node.children)]


def holding(*kinds: type) -> Callable[[Node], bool]:
    """Tells whether a node has a part of these kinds inside it. A shared part is searched once."""

    @cache
    def holds(node: Node) -> bool:
        children = node.children if isinstance(node, Holder) else ()
        return any(
            isinstance(child, kinds) or (not isinstance(child, Shape) and holds(child))
            for child in children
        )

    return holds


def parts(*nodes: Node) -> Iterator[Node]:
    """Every node once, however often it is painted, and in no set order."""
    waiting, seen = list(nodes), set()
    while waiting:
        if (node := waiting.pop()) not in seen:
            seen.add(node)
            yield node
            waiting += node.children if isinstance(node, Holder) else ()


def wordings(node: Node) -> list[str]:
    """The texts and descriptions that a reader who cannot see gets, in order."""
    if isinstance(node, Text):
        return [node.wording]
    tag = node.tag if isinstance(node, Group) else None
    if tag and tag.role in ("Figure", "Artifact"):
        return [tag.description]
    children = node.children if isinstance(node, Holder) else ()
    found = (wording for child in children for wording in wordings(child) if wording.strip())
    return [wording for wording, _ in groupby(found)]


def spoken(node: Node) -> str:
    """The whole of a drawing as one description."""
    return run_on(sentence(one_line(wording)) for wording in wordings(node))


def swatches_in(*nodes: Node) -> Iterator[str]:
    for part in parts(*nodes):
        if isinstance(part, Shape):
            yield from filter(None, (part.fill, part.line and part.line.colour))
        elif isinstance(part, Text):
            yield part.colour


def language_tag(code: str) -> str:
    """As PDF and HTML spell it: "pt-BR" for "pt_br"."""
    first, *rest = code.replace("_", "-").split("-")
    return "-".join([first, *(part.upper() if len(part) == 2 else part for part in rest)])
