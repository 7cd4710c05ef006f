"""The star, the fold-up box lid, and the sheet that they share."""

from collections.abc import Iterator
from itertools import cycle, product

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, Symbol, described, group
from treepress.drawing.typeset import BOTTOM
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.plan import STAR
from treepress.paper import layout, marks
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, later
from treepress.paper.logo import logo
from treepress.paper.nets import LEFT, RIGHT, Net, Panel, Tab
from treepress.paper.pieces import LINE_ROOM, Form, Piece, one_sided

STAR_MIDDLE = STAR.point(0.5, 0.545)  # five points stand on two, so this is below the box's centre
CUT_RADIUS, CUT_PLUMPNESS = 28.5, 0.56
# The cut is a plumper star, which is easier to follow and hides the sleeping one.
STAR_FORM = Form(
    Box(STAR_MIDDLE.x - 26, STAR_MIDDLE.y - 27, 52, 49),
    LINE_ROOM,
    cuts=paths.star(STAR_MIDDLE, CUT_RADIUS, CUT_PLUMPNESS),
)
LARGEST, SMALLEST = 13, 10
BETWEEN = Box(0, marks.HEAD.bottom + 2, AREA.width, marks.FOOT.y - marks.HEAD.bottom - 4)

# The lid.
WIDTH, DEPTH, WALL = 140, 112, 22
LID = Net(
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


def star(kit: Kit) -> Piece:
    def draw() -> Symbol:
        ground = Shape(STAR_FORM.cuts, "panel.aside")
        return Symbol("star", STAR_FORM.full, [ground, kit.figure("star.piece", STAR)])

    return one_sided("star", kit.say("star_sheet.star"), STAR_FORM, later(draw))


def star_sheet(kit: Kit, star: Piece, lid: Piece) -> Node:
    top, lid_place = BETWEEN.cut_bottom(lid.form.full.height, gap=3)
    star_place, words = top.cut_left(marks.TITLE_WIDTH, marks.GAP)
    steps = [kit.point(f"star_sheet.{step}") for step in ("cut", "fold", "glue")]
    largest = kit.theme.size("page.steps", LARGEST)
    return group(
        marks.heading(kit, kit.say("star_sheet.title"), kit.say("star_sheet.print")),
        described(kit.say("describe.star"), star_place, star.placed(star_place.centre)),
        layout.fill(kit, kit.steps(*steps, spread=True), words.inset(0, 4), largest, SMALLEST),
        described(kit.say("describe.lid"), lid_place, lid.placed(lid_place.centre)),
        marks.footing(kit, kit.say("star_sheet.tip"), "icon-tip"),
    )


def lid(kit: Kit, content: Content) -> Piece:
    """To mix the tiles in. It is used as a tray, so its pictures are inside."""

    def panel(name: str, box: Box) -> Group:
        return group(*_floor(kit, content, box)) if name == "floor" else _wall(kit, name, box)

    return LID.piece(kit, "lid", kit.say("star_sheet.lid"), panel)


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
