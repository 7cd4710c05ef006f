"""A fold-up box lid to mix the tiles in. It is used as a tray, so its pictures are inside."""

import math
from collections.abc import Iterator
from itertools import cycle

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Node, Shape, Symbol, at, group, mirrored
from treepress.drawing.typeset import BOTTOM
from treepress.games.tree_trimming.content import Content
from treepress.paper import marks
from treepress.paper.logo import logo

TOP = Box.around(ORIGIN, 140, 112)
WALL = 22
NET = TOP.inset(-WALL)
TAB_DEPTH, TAB_TAPER = 15, 4
STAR_RADIUS, STAR_PITCH = 5, 20
FRIENDS = {"mouse": 26, "fox": 28}  # left and right of the logo, and their widths


def lid(kit: Kit, content: Content) -> Symbol:
    """Cut lines are solid and fold lines dashed. Each long wall has a tab at both ends."""
    long_walls = [Box(TOP.x, y, TOP.width, WALL) for y in (NET.y, TOP.bottom)]
    short_walls = [Box(x, TOP.y, WALL, TOP.height) for x in (NET.x, TOP.right)]
    right_half = _right_half(kit, long_walls)
    return Symbol(
        "lid",
        NET.inset(-1),
        [
            *(_wall(kit, wall) for wall in long_walls + short_walls),
            *_top(kit, content),
            Shape(paths.rect(TOP), line=marks.FOLD),
            right_half,
            mirrored(0, right_half),
        ],
    )


def _right_half(kit: Kit, long_walls: list[Box]) -> Group:
    upper, lower = (_tab(wall) for wall in long_walls)
    edge = [
        (0, NET.y),
        *upper,
        (NET.right, TOP.y),
        (NET.right, TOP.bottom),
        *lower,
        (0, NET.bottom),
    ]
    hinges = [paths.polyline(tab[0], tab[-1]) for tab in (upper, lower)]
    return group(
        *(marks.glue_tab(kit, tab) for tab in (upper, lower)),
        Shape(paths.joined(hinges), line=marks.FOLD),
        Shape(paths.polyline(*edge), line=marks.CUT),
    )


def _tab(wall: Box) -> list[Point]:
    start, end = wall.point(1, 0), wall.point(1, 1)
    return [start, start.moved(TAB_DEPTH, TAB_TAPER), end.moved(TAB_DEPTH, -TAB_TAPER), end]


def _wall(kit: Kit, wall: Box) -> Group:
    """Its stars point away from the floor, and so stand upright once it is folded."""
    cells = wall.grid(round(wall.width / STAR_PITCH), round(wall.height / STAR_PITCH))
    turn = math.degrees(math.atan2(wall.centre.x, -wall.centre.y))
    outline = kit.black_outline(0.3)
    stars = [Shape(paths.star(ORIGIN, STAR_RADIUS), fill, outline) for fill in ("red", "white")]
    return group(
        Shape(paths.rect(wall), "blush"),
        *(at(cell.centre, star, turn=turn) for cell, star in zip(cells, cycle(stars))),
    )


def _top(kit: Kit, content: Content) -> Iterator[Node]:
    garland, rest = TOP.inset(5).cut_top(8, gap=3)
    middle, shelf = rest.cut_bottom(15, gap=7)
    left, middle = middle.cut_left(FRIENDS["mouse"])
    middle, right = middle.cut_right(FRIENDS["fox"])
    yield kit.either(kit.figure("header", garland), group())
    yield logo(kit, middle.inset(2, 0).cut_bottom(14)[0], ("pine", "red"))
    for name, box in zip(FRIENDS, (left, right), strict=True):
        yield kit.figure(name, box, down=BOTTOM)
    cells = shelf.columns(len(content.ornaments), gap=1)
    yield from map(kit.figure, content.ornaments, cells)
