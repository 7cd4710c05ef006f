"""The net of a paper die: a cross of six faces, with a tab for each of its seven seams."""

from collections.abc import Callable, Iterator

from treepress.drawing.geometry import Box, Point
from treepress.drawing.paths import joined, polyline
from treepress.drawing.scene import Group, Node, Shape, group
from treepress.paper.marks import CUT, FOLD

EDGE = 32
TAB_DEPTH = 8
TAB_TAPER = 7
UP, RIGHT, DOWN, LEFT = range(4)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))

Cell = tuple[int, int]  # column, row
STEM = 1  # the column with four faces
FACES: dict[Cell, int] = {(1, 0): 2, (0, 1): 3, (1, 1): 1, (2, 1): 4, (1, 2): 5, (1, 3): 6}
# The last face has no tab: it is the lid, pressed down onto three.
TABS = {((side, 1), edge) for side in (0, 2) for edge in (UP, DOWN)}
TABS |= {((0, 1), LEFT), ((2, 1), RIGHT), ((1, 0), UP)}
BOUNDS = Box(-TAB_DEPTH, -TAB_DEPTH, 3 * EDGE + 2 * TAB_DEPTH, 4 * EDGE + TAB_DEPTH)


def net(draw_face: Callable[[int, Box], Node], draw_tab: Callable[[list[Point]], Node]) -> Group:
    """Cut lines are solid and fold lines dashed. A tab is given by its corners, hinge outermost."""
    tabs, cuts, folds = [], [], []
    for cell, edge, start, end in _edges():
        right, down = STEPS[edge]
        if (cell, edge) in TABS:
            corners = _tab(start, end, edge)
            tabs.append(draw_tab(corners))
            cuts.append(polyline(*corners))
            folds.append(polyline(start, end))
        elif (cell[0] + right, cell[1] + down) not in FACES:
            cuts.append(polyline(start, end))
        elif edge in (RIGHT, DOWN):  # the neighbour would draw it a second time
            folds.append(polyline(start, end))
    return group(
        *tabs,
        *(draw_face(number, _square(cell)) for cell, number in FACES.items()),
        Shape(joined(folds), line=FOLD),
        Shape(joined(cuts), line=CUT),
    )


def _square(cell: Cell) -> Box:
    return Box(cell[0] * EDGE, cell[1] * EDGE, EDGE, EDGE)


def _edges() -> Iterator[tuple[Cell, int, Point, Point]]:
    for cell in FACES:
        corners = _square(cell).corners
        for edge in (UP, RIGHT, DOWN, LEFT):
            yield cell, edge, corners[edge], corners[(edge + 1) % 4]


def _tab(start: Point, end: Point, edge: int) -> list[Point]:
    along, outwards = 90 * edge, 90 * edge - 90
    return [
        start,
        start.towards(outwards, TAB_DEPTH).towards(along, TAB_TAPER),
        end.towards(outwards, TAB_DEPTH).towards(along, -TAB_TAPER),
        end,
    ]
