"""The sheet with the star and the fold-up lid."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Shape, Symbol, described, group
from treepress.games.tree_trimming.plan import STAR
from treepress.paper import layout, marks
from treepress.paper.booklet import Booklet
from treepress.paper.leaves import AREA, later
from treepress.paper.pieces import LINE_ROOM, Form, Piece, one_sided

STAR_MIDDLE = STAR.point(0.5, 0.545)  # five points stand on two, so this is below the box's centre
CUT_RADIUS, CUT_PLUMPNESS = 28.5, 0.56
# The cut is a plumper star, which is easier to follow and hides the sleeping one.
FORM = Form(
    Box(STAR_MIDDLE.x - 26, STAR_MIDDLE.y - 27, 52, 49),
    LINE_ROOM,
    cuts=paths.star(STAR_MIDDLE, CUT_RADIUS, CUT_PLUMPNESS),
)
LARGEST, SMALLEST = 13, 10
BETWEEN = Box(0, marks.HEAD.bottom + 2, AREA.width, marks.FOOT.y - marks.HEAD.bottom - 4)


def star(kit: Kit) -> Piece:
    def draw() -> Symbol:
        ground = Shape(FORM.cuts, "panel.aside")
        return Symbol("star", FORM.full, [ground, kit.figure("star.piece", STAR)])

    return one_sided("star", kit.say("star_sheet.star"), FORM, later(draw))


def star_sheet(kit: Kit, star: Piece, lid: Piece) -> Node:
    book = Booklet(kit)
    top, lid_place = BETWEEN.cut_bottom(lid.form.full.height, gap=3)
    star_place, words = top.cut_left(marks.TITLE_WIDTH, marks.GAP)
    steps = [book.point(f"star_sheet.{step}") for step in ("cut", "fold", "glue")]
    largest = kit.theme.size("page.steps", LARGEST)
    return group(
        marks.heading(kit, kit.say("star_sheet.title"), kit.say("star_sheet.print")),
        described(kit.say("describe.star"), star_place, star.placed(star_place.centre)),
        layout.fill(kit, book.steps(*steps, spread=True), words.inset(0, 4), largest, SMALLEST),
        described(kit.say("describe.lid"), lid_place, lid.placed(lid_place.centre)),
        marks.footing(kit, kit.say("star_sheet.tip"), "icon-tip"),
    )
