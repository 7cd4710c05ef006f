"""A fold-up box lid to mix the tiles in. It is used as a tray, so its pictures are inside."""

from collections.abc import Iterator
from itertools import cycle, product

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, group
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
MOTIF_SIZE, MOTIF_PITCH = 12, 20
MARGIN, GARLAND_HEIGHT, SHELF_HEIGHT, LOGO_LIFT = 5, 8, 15, 14
FIRST_FRIEND_WIDTH, SECOND_FRIEND_WIDTH = 26, 28


def lid(kit: Kit, content: Content) -> Piece:
    def panel(name: str, box: Box) -> Group:
        return group(*_floor(kit, content, box)) if name == "floor" else _wall(kit, name, box)

    return NET.piece(kit, "lid", kit.say("star_sheet.lid"), panel)


def _wall(kit: Kit, name: str, wall: Box) -> Group:
    cells = wall.columns(round(wall.width / MOTIF_PITCH))
    if name == "left":  # so that each motif faces its like across the lid
        cells.reverse()
    places = (Box.around(cell.centre, MOTIF_SIZE) for cell in cells)
    motifs = map(kit.figure, cycle(kit.theme.figures("lid.motifs")), places)
    return group(Shape(paths.rect(wall), "lid.wall"), *motifs)


def _floor(kit: Kit, content: Content, floor: Box) -> Iterator[Node]:
    garland, rest = floor.inset(MARGIN).cut_top(GARLAND_HEIGHT, gap=3)
    middle, shelf = rest.cut_bottom(SHELF_HEIGHT, gap=7)
    left, middle = middle.cut_left(FIRST_FRIEND_WIDTH)
    middle, right = middle.cut_right(SECOND_FRIEND_WIDTH)
    yield kit.figure("lid.garland", garland)
    yield logo(kit, middle.inset(2, 0).cut_bottom(LOGO_LIFT)[0], ("logo.second", "logo.first"))
    yield kit.figure("friends.first", left, down=BOTTOM)
    yield kit.figure("friends.second", right, down=BOTTOM)
    cells = shelf.columns(len(content.ornaments), gap=1)
    yield from map(kit.figure, content.ornaments, cells)
