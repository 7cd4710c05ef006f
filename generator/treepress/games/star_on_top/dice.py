"""The sheet with two fold-up dice."""

from functools import partial

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import (
    Group,
    Line,
    Node,
    Shape,
    described,
    group,
    tagged,
)
from treepress.drawing.typeset import MIDDLE, Style
from treepress.games.star_on_top.pictures import pip_centres
from treepress.paper import layout, marks
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA
from treepress.paper.nets import DOWN, LEFT, RIGHT, UP, Net, Panel, Tab
from treepress.paper.pieces import Piece

EDGE, TAB = 32, Tab(depth=8, taper=7)
STEM = 1  # the column with four faces
FACES = {2: (1, 0), 3: (0, 1), 1: (1, 1), 4: (2, 1), 5: (1, 2), 6: (1, 3)}
# One for each seam. The six has none: it is the lid, pressed down onto three.
TABS = (2, UP), (3, UP), (3, LEFT), (3, DOWN), (4, UP), (4, RIGHT), (4, DOWN)
NET = Net(
    [EDGE] * 3,
    [EDGE] * 4,
    {number: Panel(*cell) for number, cell in FACES.items()},
    dict.fromkeys(TABS, TAB),
)

DICE = {  # by their files' names: the pips' colour, and the frame's
    "dice-red": ("dice.first", "dice.first-frame"),
    "dice-green": ("dice.second", "dice.second-frame"),
}
FRAME, FRAME_ROUNDING, FRAME_LINE = 2, 5, 0.4
PIP_RADIUS, LONE_PIP_RADIUS = 3.1, 4.6
# Centres and turns. The second net is upside down, so that the two crosses share the sheet.
PLACES = (Point(57, 84), 0), (Point(133, 166.5), 180)
STEPS = Box(120, 22, 70, 74)
HELPER, LEGEND = Box(4, 166, 62, 62).cut_bottom(14, gap=3)
LINES = {"cut_line": marks.CUT, "fold_line": marks.FOLD}
LEGEND_STYLE = Style(11, "bold", smallest=9)


def dice(kit: Kit) -> list[Piece]:
    return [
        NET.piece(kit, name, kit.say("dice.title"), partial(_face, kit, *colours))
        for name, colours in DICE.items()
    ]


def dice_sheet(kit: Kit, dice: list[Piece]) -> Node:
    steps = [kit.body(kit.say(f"dice.{step}")) for step in ("cut", "fold", "glue")]
    placed = (die.placed(*place) for die, place in zip(dice, PLACES, strict=True))
    return group(
        marks.heading(kit, kit.say("dice.title"), kit.say("dice.print")),
        described(_description(kit), AREA, *placed),
        layout.fill(kit, kit.steps(*steps, gap=4), STEPS, largest=13, smallest=10),
        kit.figure("helpers.dice", HELPER),
        tagged("Artifact", _legend(kit)),
        marks.footing(kit, kit.say("dice.tip"), "icon-tip"),
    )


def _description(kit: Kit) -> str:
    faces, listed = sorted(FACES, key=FACES.__getitem__), kit.say.listed
    return kit.say(
        "describe.nets",
        edge=EDGE,
        stem=listed([number for number in faces if FACES[number][0] == STEM]),
        arms=listed([number for number in faces if FACES[number][0] != STEM]),
        tabs=len(TABS),
    )


def _face(kit: Kit, colour: str, frame: str, number: int, face: Box) -> Group:
    inside = face.inset(FRAME)
    radius = kit.theme.size("dice.pip", LONE_PIP_RADIUS if number == 1 else PIP_RADIUS)
    pips = [paths.circle(pip, radius) for pip in pip_centres(number, inside)]
    middle = Shape(paths.rect(inside, FRAME_ROUNDING), "white", Line(colour, FRAME_LINE))
    framed = kit.only(frame, Shape(paths.rect(face), frame), middle)
    return group(framed, kit.figure("dice.face", face), Shape(paths.joined(pips), colour))


def _legend(kit: Kit) -> Group:
    nodes: list[Node] = []
    for (name, line), strip in zip(LINES.items(), LEGEND.rows(len(LINES)), strict=True):
        sample, words = strip.columns(2, gap=3)
        nodes.append(Shape(paths.polyline(sample.point(0.4, 0.5), sample.point(1, 0.5)), line=line))
        nodes.append(kit.text(kit.say(f"dice.{name}"), words, LEGEND_STYLE, MIDDLE))
    return Group(nodes)
