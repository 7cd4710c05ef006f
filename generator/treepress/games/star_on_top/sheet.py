"""The tree sheet. Its scenery is a figure; all that the rules decide is drawn here."""

from dataclasses import replace
from itertools import pairwise

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Node, Shape, Symbol, at, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import baubles, describe, trimmings
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.rules import CLASSIC, Bauble
from treepress.games.star_on_top.sheet_foot import foot
from treepress.paper.leaves import AREA
from treepress.paper.logo import logo

# These places are shared with art/sheet-scene.svg.
BOTTOM_ROW = Point(AREA.centre.x, 177)
STAR_TAG = Point(106.8, 25)
LOGO = Box(0, 0, 68, 35)
NAME_TAG = Box(7, 38, 57, 17)  # without its point
TREE = AREA.cut_top(BOTTOM_ROW.y + baubles.RING_RADIUS)[0]
ROLLS_HEADING = Box(149.6, 0, 40.4, 8)
ROLL_BOXES = Box(152, 9, 37.4, 77.5)

NAME = NAME_TAG.inset(1.5, 0.9)
NAME_STYLE = Style(10, "bold", "red")
NAME_LINE = NAME.inset(0.5, 1.8).cut_bottom(0)[1]
ROLLS_STYLE = Style(15, "title", "pine", CENTRE, leading=1.1, smallest=10)
BLACK_ROLLS_STYLE, NUMBER_STYLE = replace(ROLLS_STYLE, size=12), Style(9)
ROLLS_A_ROW = 3  # so that the card marks stand in one column
CARD_LANE, CARD_LEAD = 3.8, 1.6  # room before a row's last box, and how far before it a card stands
ROLL_GAP, ROLL_ROUNDING = 1.5, 2.2
ROLL_NUMBER = Box(1.2, 0.7, 6, 4)  # in its box
CARD_MARK, CARD_STAR_RADIUS = Box.around(ORIGIN, 3.8, 5.2), 1.6
TILT, GARLAND_TAG_TILT = 12, -23


def untagged_sheet(kit: Kit, content: Content) -> Symbol:
    """The sheet with nothing on its name tag."""
    tree = [
        *(
            at(centre_of(place), baubles.bauble_at(kit, content, place))
            for place in CLASSIC.baubles
        ),
        *(_bows_and_tag(kit, garland) for garland in content.garlands),
        at(STAR_TAG, trimmings.points_tag(kit, CLASSIC.star_points, "white", "text"), turn=TILT),
    ]
    parts = [
        kit.backdrop("sheet-scene", AREA),
        logo(kit, LOGO, ("red", "pine")),
        described(kit.say("describe.name_tag"), NAME_TAG, trimmings.name_tag(kit, NAME_TAG)),
        _roll_boxes(kit),
        described(describe.empty_tree(kit.say, content, content.tree), TREE, *tree),
        foot(kit, content),
    ]
    return Symbol("sheet", AREA, parts)


def sheet(kit: Kit, content: Content) -> Symbol:
    label = kit.text(kit.say("sheet.name"), NAME.inset(0.5), NAME_STYLE, role="Artifact")
    line = Shape(paths.polyline(*NAME_LINE.corners[:2]), line=kit.line("night", 0.3))
    return Symbol("sheet", AREA, [untagged_sheet(kit, content), label, line])


def centre_of(place: Bauble) -> Point:
    return BOTTOM_ROW.moved(*baubles.offset(place))


def box_of(roll: int) -> Box:
    """Rolls count from 1."""
    cells = ROLL_BOXES.cut_right(CARD_LANE)[0].grid(
        ROLLS_A_ROW, CLASSIC.rolls // ROLLS_A_ROW, ROLL_GAP
    )
    return cells[roll - 1].moved(0 if roll % ROLLS_A_ROW else CARD_LANE)


def _bows_and_tag(kit: Kit, garland: Garland) -> Group:
    centres = [centre_of(place) for place in CLASSIC.rows[garland.row]]
    bow = trimmings.bow(kit, garland.colour)
    bows = [at(Point((left.x + right.x) / 2, left.y), bow) for left, right in pairwise(centres)]
    tag = trimmings.points_tag(kit, garland.points, garland.colour, garland.text_colour)
    hook = centres[-1].towards(GARLAND_TAG_TILT, baubles.RING_RADIUS)
    return group(*bows, at(hook, tag, turn=GARLAND_TAG_TILT))


def _roll_boxes(kit: Kit) -> Group:
    heading = kit.either(ROLLS_STYLE, BLACK_ROLLS_STYLE)
    nodes: list[Node] = []
    for roll in range(1, CLASSIC.rolls + 1):
        box = box_of(roll)
        nodes.append(Shape(paths.rect(box, ROLL_ROUNDING), "white", kit.line("night", 0.38)))
        nodes.append(kit.text(str(roll), ROLL_NUMBER.moved(*box.corner), NUMBER_STYLE))
        if roll in CLASSIC.card_rolls:
            nodes.append(at(box.point(0, 0.55).moved(-CARD_LEAD), _card_mark(kit), turn=TILT))
    description = kit.say("describe.rolls", marked=kit.say.listed(CLASSIC.card_rolls))
    return group(
        kit.text(kit.say("sheet.rolls"), ROLLS_HEADING, heading, MIDDLE, "H3"),
        described(description, ROLL_BOXES, *nodes),
    )


def _card_mark(kit: Kit) -> Group:
    return group(
        Shape(paths.rect(CARD_MARK, 0.6), "night", kit.black_outline(0.3)),
        Shape(paths.star(ORIGIN, CARD_STAR_RADIUS), kit.either("yellow", "black")),
    )
