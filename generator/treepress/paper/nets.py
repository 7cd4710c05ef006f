"""Whatever folds up from one sheet. Its cuts and folds follow from tables of panels and edges."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import Path, joined, polyline
from treepress.drawing.scene import Node, Shape, Symbol, at
from treepress.paper import marks
from treepress.paper.kit import Kit
from treepress.paper.leaves import later
from treepress.paper.pieces import LINE_ROOM, Form, Piece, one_sided

Name = TypeVar("Name")

UP, RIGHT, DOWN, LEFT = range(4)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Panel(NamedTuple):
    """It folds against each panel beside it."""

    column: int
    row: int
    turn: int = 0  # of its picture, clockwise in degrees, to be upright once folded


class Edge(NamedTuple):
    """Of a panel, running clockwise round it."""

    way: int
    start: Point
    end: Point

    def point(self, along: float, out: float) -> Point:
        """So far from its start, and so far outside its panel."""
        right, down = STEPS[self.way]
        return self.start.moved(right * out - down * along, down * out + right * along)

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)


class Tab(NamedTuple):
    """It folds along its edge. One that is not glued is tucked in."""

    depth: float
    taper: float
    rounding: float = 0
    glued: bool = True
    tint: str | None = None  # of one that is tucked in

    def corners(self, edge: Edge) -> list[Point]:
        outer = (edge.point(along, self.depth) for along in (self.taper, edge.length - self.taper))
        return [edge.start, *outer, edge.end]

    def cut(self, edge: Edge) -> Path:
        return paths.rounded(*self.corners(edge), rounding=self.rounding)


class Notch(NamedTuple):
    """Half a circle out of the middle of its edge, for a thumb."""

    width: float

    def cut(self, edge: Edge) -> Path:
        radius = self.width / 2
        near, far = edge.length / 2 - radius, edge.length / 2 + radius
        first, last = edge.point(near, 0), edge.point(far, 0)
        bite = edge.point(near, -radius), edge.point(far, -radius)
        arc = paths.rounded(first, *bite, last, rounding=radius)
        return polyline(edge.start, first) + arc + polyline(last, edge.end)


class Net(Struct, Generic[Name], frozen=True, dict=True):
    widths: Sequence[float]  # of the columns
    heights: Sequence[float]  # of the rows
    panels: Mapping[Name, Panel]
    edges: Mapping[tuple[Name, int], Tab | Notch]  # any other outer edge is cut straight
    bleed: float = LINE_ROOM

    def box(self, name: Name) -> Box:
        column, row, _ = self.panels[name]
        corner = math.fsum(self.widths[:column]), math.fsum(self.heights[:row])
        return Box(*corner, self.widths[column], self.heights[row])

    @cached_property
    def form(self) -> Form:
        cuts, folds, cells = [], [], {panel[:2] for panel in self.panels.values()}
        passed = set()
        for name, edge, extra in self._edges():
            (column, row, _), (right, down) = self.panels[name], STEPS[edge.way]
            beyond, straight = (column + right, row + down), polyline(edge.start, edge.end)
            passed.add((column, row))
            if beyond not in cells:
                cuts.append(extra.cut(edge) if extra else straight)
            if isinstance(extra, Tab) or beyond in cells - passed:
                folds.append(straight)
        xs, ys = zip(*(to[-2:] for _, to in joined(cuts)), strict=True)
        return Form(Box.spanning(xs, ys), self.bleed, cuts=joined(cuts), folds=joined(folds))

    def piece(self, kit: Kit, name: str, title: str, draw: Callable[[Name, Box], Node]) -> Piece:
        """`draw` fills a panel, upright. What it draws beyond the box is the panel's bleed."""
        side = later(lambda: Symbol(name, self.form.full, self.tabs(kit) + self.pictures(draw)))
        return one_sided(name, title, self.form, side)

    def tabs(self, kit: Kit) -> list[Node]:
        return [
            marks.glue_tab(kit, tab.corners(edge)) if tab.glued else Shape(tab.cut(edge), tab.tint)
            for _, edge, tab in self._edges()
            if isinstance(tab, Tab) and (tab.glued or tab.tint)
        ]

    def pictures(self, draw: Callable[[Name, Box], Node]) -> list[Node]:
        nodes: list[Node] = []
        for panel, (_, _, turn) in self.panels.items():
            box = self.box(panel)
            size = (box.height, box.width) if turn % 180 else (box.width, box.height)
            nodes.append(at(box.centre, draw(panel, Box.around(ORIGIN, *size)), turn=turn))
        return nodes

    def _edges(self) -> Iterator[tuple[Name, Edge, Tab | Notch | None]]:
        for name in self.panels:
            corners = self.box(name).corners
            for way in (UP, RIGHT, DOWN, LEFT):
                edge = Edge(way, corners[way], corners[(way + 1) % 4])
                yield name, edge, self.edges.get((name, way))
