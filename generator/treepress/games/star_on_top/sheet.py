"""The tree sheet. Its scenery is a figure; all that the rules decide is drawn here."""

from itertools import pairwise

from treepress.content.kit import Kit, Wording
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Node, Shape, Symbol, at, group, mirrored
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.games.star_on_top import baubles, pictures, rules
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.rules import Bauble
from treepress.paper.leaves import AREA
from treepress.paper.logo import logo

# These places are shared with art/sheet-scene.svg.
BOTTOM_ROW = Point(AREA.centre.x, 177)
STAR_TAG = Point(106.8, 25)
LOGO = Box(0, 0, 68, 35)
NAME_TAG = Box(0.5, 38, 63.5, 17)
ROLLS_HEADING = Box(146, 0, 44, 8)
ROLL_BOXES = Box(152.5, 9, 33.6, 77.5)
FOOT = Box(0.3, 205.5, AREA.width - 0.6, 46.2)

TAG_POINT = 6.5
NAME = NAME_TAG.cut_left(TAG_POINT + 1.5)[1].inset(1, 0.9).moved(-1)
HANGING, SCORING = FOOT.cut_left(68, gap=2.4)
SCORE_PARTS = (*rules.Score._fields, "total")
SCORE_BOX = 16
POINTS_TAG = Box(5.4, -3.5, 10.4, 7)  # the label; its string starts at the origin
HINT = Style(8.5, align=CENTRE, leading=1.13, smallest=8)


def untagged_sheet(kit: Kit, content: Content) -> Symbol:
    """The sheet with nothing on its name tag."""
    return Symbol(
        "sheet",
        AREA,
        [
            kit.backdrop("sheet-scene", AREA),
            logo(kit, LOGO, ("red", "pine")),
            _name_tag(kit),
            _roll_boxes(kit, content),
            *(
                at(centre_of(place), baubles.bauble_at(kit, content, place))
                for place in rules.BAUBLES
            ),
            *(_garland_trimmings(kit, garland) for garland in content.garlands),
            at(STAR_TAG, _points_tag(kit, rules.STAR_POINTS, "white", "text"), turn=12),
            _foot(kit),
            _hanging_panel(kit, content),
            _score_panel(kit, content),
        ],
    )


def sheet(kit: Kit, content: Content) -> Symbol:
    line = paths.polyline(NAME.point(0.02, 0.88), NAME.point(0.98, 0.88))
    label = kit.text(kit.say("sheet.name"), NAME.inset(1, 0.3), Style(10, "bold", "red"))
    return Symbol(
        "sheet",
        AREA,
        [untagged_sheet(kit, content), label, Shape(line, line=kit.line("night", 0.3))],
    )


def centre_of(place: Bauble) -> Point:
    return BOTTOM_ROW.moved(*pictures.offset(place))


def _tag_outline(label: Box, point: float) -> paths.Path:
    """A gift tag: a label with a blunt point on its left."""
    tip = Box(label.x - point, label.y, 0, label.height)
    return paths.polygon(*label.corners, tip.point(0, 0.64), tip.point(0, 0.36), rounding=point / 5)


def _name_tag(kit: Kit) -> Group:
    point, label = NAME_TAG.cut_left(TAG_POINT)
    return group(
        Shape(_tag_outline(label, TAG_POINT), "white", kit.line("red", 0.55)),
        Shape(paths.circle(point.point(0.62, 0.5), 1.2), None, kit.line("red", 0.45)),
    )


def _points_tag(kit: Kit, points: int, colour: str, text_colour: str) -> Group:
    line = kit.line("ink", 0.42)
    hole = Point(POINTS_TAG.x - 0.8, 0)
    return group(
        Shape(_tag_outline(POINTS_TAG, 2.9), colour, line),
        Shape(paths.polyline(ORIGIN, hole), line=line),
        Shape(paths.circle(hole, 0.6), "white", kit.line("ink", 0.3)),
        kit.label(f"+{points}", POINTS_TAG.centre, kit.either(14, 12), colour=text_colour),
    )


def _garland_trimmings(kit: Kit, garland: Garland) -> Group:
    centres = [centre_of(place) for place in rules.ROWS[garland.row]]
    knots = [Point((left.x + right.x) / 2, left.y) for left, right in pairwise(centres)]
    tag = _points_tag(kit, garland.points, garland.colour, garland.text_colour)
    hook = centres[-1].towards(-22, baubles.RING_RADIUS)
    return group(*(at(knot, _bow(kit, garland.colour)) for knot in knots), at(hook, tag, turn=-24))


def _bow(kit: Kit, colour: str) -> Group:
    line = kit.line("ink", 0.35)
    if kit.saver:
        return group(Shape(paths.circle(ORIGIN, 1.3), "white", line))
    tail = paths.polygon(ORIGIN, (2.5, 3.7), (1.2, 4.3), rounding=0.3)
    loop = paths.polygon(ORIGIN, (3.6, -2.7), (3.6, 2.1), rounding=1.5)
    half = group(Shape(tail, colour, line), Shape(loop, colour, line))
    return group(half, mirrored(0, half), Shape(paths.circle(ORIGIN, 0.95), colour, line))


def _roll_boxes(kit: Kit, content: Content) -> Group:
    heading = Style(kit.either(15, 12), "title", "pine", CENTRE, leading=1.1, smallest=10)
    nodes: list[Node] = [
        kit.text(kit.say("sheet.rolls"), ROLLS_HEADING.moved(1.8).inset(1.8, 0), heading, MIDDLE)
    ]
    for roll, box in enumerate(ROLL_BOXES.grid(3, rules.ROLLS // 3, gap=1.5), start=1):
        nodes.append(Shape(paths.rect(box, 2.2), "white", kit.line("night", 0.38)))
        nodes.append(kit.label(roll, box.corner.moved(2.2 + 0.9 * (roll > 9), 2.7), 9, "regular"))
        if roll in content.card_rolls:
            nodes.append(at(box.point(1.08, 0.5), card_mark(kit), turn=12))
    return Group(nodes)


def card_mark(kit: Kit) -> Group:
    card = paths.rect(Box.around(ORIGIN, 3.8, 5.2), 0.6)
    return group(
        Shape(card, "night", kit.either(None, kit.line("ink", 0.3))),
        Shape(paths.star(ORIGIN, 1.6), kit.either("yellow", "black")),
    )


def _foot(kit: Kit) -> Shape:
    """Two panels, or to save ink one line between them."""
    panels = paths.rect(HANGING, 3.5) + paths.rect(SCORING, 3.5)
    divider = paths.polyline(SCORING.point(-0.01, 0.05), SCORING.point(-0.01, 0.98))
    return Shape(kit.either(panels, divider), None, kit.line("pine", 0.45))


def _hanging_panel(kit: Kit, content: Content) -> Group:
    heading, rest = HANGING.inset(2, 1.4).cut_top(6.4, gap=0.4)
    picture, words = rest.cut_top(15, gap=0.8)
    rule: Wording = [
        Span(kit.say("sheet.hanging.rule"), "bold"),
        "\n",
        kit.say("sheet.hanging.rest"),
    ]
    return group(
        kit.text(
            kit.say("sheet.hanging.title"),
            heading,
            Style(kit.either(14, 12), "title", "pine", CENTRE, smallest=11),
            MIDDLE,
        ),
        pictures.stacks(kit, content.pictures.sheet, picture),
        kit.text(
            rule, words, Style(kit.either(9.5, 9), align=CENTRE, leading=1.2, smallest=8), MIDDLE
        ),
    )


def _score_panel(kit: Kit, content: Content) -> Group:
    nodes: list[Node] = []
    columns = SCORING.inset(1, 1.8).columns(len(SCORE_PARTS), gap=0.8)
    for part, column, sign in zip(SCORE_PARTS, columns, " +++=", strict=True):
        icon, rest = column.cut_top(8, gap=0.2)
        label, rest = rest.cut_top(4.8)
        hint, foot = rest.cut_bottom(SCORE_BOX + 0.8, gap=1.4)
        box = Box.around(foot.centre, SCORE_BOX)
        rim = kit.line("red", 0.8) if part == "total" else kit.line("ink", 0.4)
        nodes += [
            pictures.score_icon(kit, content, part, icon),
            kit.text(
                kit.say(f"score.{part}.name"),
                label,
                Style(10.5, kit.either("bold", "regular"), align=CENTRE, smallest=8),
                MIDDLE,
            ),
            kit.text(kit.say(f"score.{part}.hint"), hint, HINT),
            Shape(paths.rect(box, 2.8), "white", rim),
            kit.label(sign.strip(), Point(column.x - 0.4, box.centre.y), 14, colour="pine"),
        ]
    return Group(nodes)
