"""The sheet with two fold-up dice."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, centred, group
from treepress.drawing.typeset import MIDDLE, Style
from treepress.games.star_on_top.pictures import pip_centres
from treepress.paper import dice_net, flow, marks
from treepress.paper.booklet import Booklet
from treepress.paper.leaves import Leaf

COLOURS = {"red": "blush", "green": "mint"}  # each die's name, and its ground
PIP_COLOURS = {"red": "red", "green": "pine"}
PIP_RADIUS = 3.1
NET_BOX = dice_net.BOUNDS.inset(-1)
# Centres and turns. The second net is upside down, so that the two crosses share the sheet.
PLACES = {"red": (Point(57, 84), 0), "green": (Point(133, 166.5), 180)}
STEPS = Box(120, 22, 70, 74)
LEGEND = Box(4, 166, 62, 62)


def nets(kit: Kit) -> dict[str, Symbol]:
    return {name: _net(kit, name) for name in COLOURS}


def dice_sheet(kit: Kit, dice: dict[str, Symbol]) -> Leaf:
    book = Booklet(kit)
    steps = [
        book.numbered(number, book.body(kit.say(f"dice.{step}")))
        for number, step in enumerate(("cut", "fold", "glue"), start=1)
    ]
    return Leaf(
        group(
            marks.heading(kit, kit.say("dice.title"), kit.say("dice.print")),
            *(centred(place, dice[name], turn=turn) for name, (place, turn) in PLACES.items()),
            flow.fill(kit, flow.stack(*steps, gap=4), STEPS, largest=13, smallest=10),
            _legend(kit),
            marks.footing(kit, kit.say("dice.tip"), "icon-tip"),
        )
    )


def _net(kit: Kit, name: str) -> Symbol:
    colour = PIP_COLOURS[name]
    rim = kit.either(Line(colour, 0.4), None)  # in black it would look like a line to cut
    pip_fill = kit.either(colour, "black")

    def draw_face(number: int, face: Box) -> Node:
        pips = [
            paths.circle(pip, kit.either(PIP_RADIUS, 2))
            for pip in pip_centres(number, face.inset(2))
        ]
        star = paths.star(face.centre.moved(down=0.5), kit.either(8, 5))
        return group(
            Shape(paths.rect(face), COLOURS[name]),
            Shape(paths.rect(face.inset(2), 5), "white", rim),
            Shape(star if number == 1 else paths.joined(pips), pip_fill),
        )

    net = dice_net.net(draw_face, lambda corners: marks.glue_tab(kit, corners))
    return Symbol(f"dice-{name}", NET_BOX, [net])


def _legend(kit: Kit) -> Group:
    picture, key = LEGEND.cut_bottom(14, gap=3)
    nodes: list[Node] = [kit.figure("kitten", picture)]
    for (name, line), row in zip(
        {"cut_line": marks.CUT, "fold_line": marks.FOLD}.items(), key.rows(2), strict=True
    ):
        sample, words = row.cut_left(16, gap=3)
        nodes.append(Shape(paths.polyline(sample.point(0.2, 0.5), sample.point(1, 0.5)), line=line))
        nodes.append(
            kit.text(kit.say(f"dice.{name}"), words, Style(11, "bold", smallest=9), MIDDLE)
        )
    return Group(nodes)
