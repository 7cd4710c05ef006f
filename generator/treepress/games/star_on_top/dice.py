"""The sheet with two fold-up dice."""

from functools import partial

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import (
    Group,
    Line,
    Node,
    Shape,
    Symbol,
    centred,
    described,
    group,
    tagged,
)
from treepress.drawing.typeset import MIDDLE, Style
from treepress.games.star_on_top.pictures import pip_centres
from treepress.paper import dice_net, layout, marks
from treepress.paper.booklet import Booklet
from treepress.paper.leaves import AREA, Later, Leaf, later

DICE = {"red": ("red", "blush"), "green": ("pine", "mint")}  # the pips' colour, and the edges'
FRAME, FRAME_ROUNDING = 2, 5
PIP_RADIUS, LONE_PIP_RADIUS = 3.1, 4.6
BLACK_PIPS = 0.65  # so much smaller, to save ink
NET_BOX = dice_net.BOUNDS.inset(-1)
# Centres and turns. The second net is upside down, so that the two crosses share the sheet.
PLACES = {"red": (Point(57, 84), 0), "green": (Point(133, 166.5), 180)}
STEPS = Box(120, 22, 70, 74)
KITTEN, LEGEND = Box(4, 166, 62, 62).cut_bottom(14, gap=3)
LINES = {"cut_line": marks.CUT, "fold_line": marks.FOLD}
LEGEND_STYLE = Style(11, "bold", smallest=9)


def nets(kit: Kit) -> dict[str, Later[Symbol]]:
    return {name: later(_net, kit, name) for name in DICE}


def dice_sheet(kit: Kit, dice: dict[str, Later[Symbol]]) -> Leaf:
    return Leaf("dice", later(_sheet, kit, dice))


def _sheet(kit: Kit, dice: dict[str, Later[Symbol]]) -> Node:
    book = Booklet(kit)
    steps = [book.body(kit.say(f"dice.{step}")) for step in ("cut", "fold", "glue")]
    placed = (centred(place, dice[name](), turn=turn) for name, (place, turn) in PLACES.items())
    return group(
        marks.heading(kit, kit.say("dice.title"), kit.say("dice.print")),
        described(_description(kit), AREA, *placed),
        layout.fill(kit, book.steps(*steps, gap=4), STEPS, largest=13, smallest=10),
        kit.figure("kitten", KITTEN),
        tagged("Artifact", _legend(kit)),
        marks.footing(kit, kit.say("dice.tip"), "icon-tip"),
    )


def _net(kit: Kit, name: str) -> Symbol:
    net = dice_net.net(partial(_face, kit, *DICE[name]), partial(marks.glue_tab, kit))
    return Symbol(f"dice-{name}", NET_BOX, [net])


def _description(kit: Kit) -> str:
    faces, listed = sorted(dice_net.FACES.items()), kit.say.listed
    return kit.say(
        "describe.nets",
        edge=dice_net.EDGE,
        stem=listed([number for (across, _), number in faces if across == dice_net.STEM]),
        arms=listed([number for (across, _), number in faces if across != dice_net.STEM]),
        tabs=len(dice_net.TABS),
    )


def _face(kit: Kit, colour: str, edges: str, number: int, face: Box) -> Group:
    inside, size = face.inset(FRAME), kit.either(1, BLACK_PIPS)
    rim = kit.either(Line(colour, 0.4), None)  # in black it would look like a line to cut
    radius = size * (LONE_PIP_RADIUS if number == 1 else PIP_RADIUS)
    pips = [paths.circle(pip, radius) for pip in pip_centres(number, inside)]
    return group(
        Shape(paths.rect(face), edges),
        Shape(paths.rect(inside, FRAME_ROUNDING), "white", rim),
        Shape(paths.joined(pips), kit.either(colour, "black")),
    )


def _legend(kit: Kit) -> Group:
    nodes: list[Node] = []
    for (name, line), strip in zip(LINES.items(), LEGEND.rows(len(LINES)), strict=True):
        sample, words = strip.columns(2, gap=3)
        nodes.append(Shape(paths.polyline(sample.point(0.4, 0.5), sample.point(1, 0.5)), line=line))
        nodes.append(kit.text(kit.say(f"dice.{name}"), words, LEGEND_STYLE, MIDDLE))
    return Group(nodes)
