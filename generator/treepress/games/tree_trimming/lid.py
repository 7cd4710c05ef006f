"""A fold-up box lid to mix the tiles in. It is used as a tray, so its pictures are inside."""

from collections.abc import Iterator
from itertools import cycle, product

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box
from treepress.drawing.scene import Group, Node, Shape, at, group
from treepress.drawing.typeset import BOTTOM
from treepress.games.tree_trimming.content import Content
from treepress.paper.logo import logo
from treepress.paper.nets import LEFT, RIGHT, Net, Panel, Tab
from treepress.paper.pieces import Piece

WIDTH, DEPTH, WALL = 140, 112, 22
NET = Net(
    [WALL, WIDTH, WALL],
    [WALL, DEPTH, WALL],
    {
        "floor": Panel(1, 1),
        "far": Panel(1, 0),
        "near": Panel(1, 2, turn=180),
        "left": Panel(0, 1, turn=-90),
        "right": Panel(2, 1, turn=90),
    },
    dict.fromkeys(product(("far", "near"), (LEFT, RIGHT)), Tab(depth=15, taper=4)),
)
STAR_RADIUS, STAR_PITCH = 5, 20
FRIENDS = {"friends.first": 26, "friends.second": 28}  # their widths


def lid(kit: Kit, content: Content) -> Piece:
    def panel(name: str, box: Box) -> Group:
        return group(*_floor(kit, content, box)) if name == "floor" else _wall(kit, name, box)

    return NET.piece(kit, "lid", kit.say("star_sheet.lid"), panel)


def _wall(kit: Kit, name: str, wall: Box) -> Group:
    cells = wall.columns(round(wall.width / STAR_PITCH))
    if name == "left":  # so that each star faces its like across the lid
        cells.reverse()
    outline = kit.edge(0.3)
    stars = [
        Shape(paths.star(ORIGIN, STAR_RADIUS), fill, outline) for fill in ("lid.star", "white")
    ]
    return group(
        Shape(paths.rect(wall), "lid.wall"),
        *(at(cell.centre, star) for cell, star in zip(cells, cycle(stars))),
    )


def _floor(kit: Kit, content: Content, floor: Box) -> Iterator[Node]:
    garland, rest = floor.inset(5).cut_top(8, gap=3)
    middle, shelf = rest.cut_bottom(15, gap=7)
    left, middle = middle.cut_left(FRIENDS["friends.first"])
    middle, right = middle.cut_right(FRIENDS["friends.second"])
    yield kit.figure("lid.garland", garland)
    yield logo(kit, middle.inset(2, 0).cut_bottom(14)[0], ("logo.second", "logo.first"))
    for name, box in zip(FRIENDS, (left, right), strict=True):
        yield kit.figure(name, box, down=BOTTOM)
    cells = shelf.columns(len(content.ornaments), gap=1)
    yield from map(kit.figure, content.ornaments, cells)
