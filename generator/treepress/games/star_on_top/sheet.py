"""The tree sheet. Its scenery is a figure; all that the rules decide is drawn here."""

from itertools import pairwise

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, Symbol, at, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import baubles, describe, trimmings
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.sheet_foot import foot
from treepress.games.star_on_top.sheet_plan import CLASSIC_PLAN, Plan
from treepress.paper.leaves import AREA
from treepress.paper.logo import logo

LOGO = Box(0, 0, 68, 35)
NAME_TAG = Box(7, 38, 57, 17)  # without its point
NAME = NAME_TAG.inset(1.5, 0.9)
NAME_STYLE = Style(10, "bold", "words.accent")
NAME_LINE = NAME.inset(0.5, 1.8).cut_bottom(0)[1]
ROLLS_HEADING, ROLLS_SIZE = Box(149.6, 0, 40.4, 8), 15
ROLL_ROUNDING = 2.2
ROLL_NUMBER, NUMBER_STYLE = Box(1.2, 0.7, 6, 4), Style(9)  # in its box
CARD_MARK, CARD_LEAD = 5.8, 1.6  # its height, and how far before a box it stands
TILT, GARLAND_TAG_TILT = 12, -23


def untagged_sheet(kit: Kit, content: Content) -> Symbol:
    """The sheet with nothing on its name tag."""
    tree, plan = content.tree, CLASSIC_PLAN
    parts = [
        kit.backdrop(plan.scene, AREA),
        logo(kit, LOGO, ("logo.first", "logo.second")),
        described(kit.say("describe.name_tag"), NAME_TAG, trimmings.name_tag(kit, NAME_TAG)),
        _roll_boxes(kit, tree, plan),
        _tree(kit, content, tree, plan),
        foot(kit, content, tree),
    ]
    return Symbol("sheet", AREA, parts)


def sheet(kit: Kit, content: Content) -> Symbol:
    label = kit.text(kit.say("sheet.name"), NAME.inset(0.5), NAME_STYLE, role="Artifact")
    line = Shape(paths.polyline(*NAME_LINE.corners[:2]), line=kit.line("line.box", 0.3))
    return Symbol("sheet", AREA, [untagged_sheet(kit, content), label, line])


def _tree(kit: Kit, content: Content, tree: Tree, plan: Plan) -> Group:
    return described(
        describe.empty_tree(kit.say, content, tree),
        AREA.cut_top(plan.foot.y + baubles.RING_RADIUS * plan.scale)[0],
        at(plan.foot, baubles.hung_on(kit, content, tree, plan.scale)),
        *(_bows_and_tag(kit, tree, plan, garland) for garland in content.garlands_on(tree)),
        at(
            plan.topper_tag, trimmings.points_tag(kit, tree.star_points, "white", "text"), turn=TILT
        ),
    )


def _bows_and_tag(kit: Kit, tree: Tree, plan: Plan, garland: Garland) -> Group:
    centres = [plan.centre_of(tree, place) for place in tree.rows[garland.row]]
    bow = baubles.bow(kit, garland, plan.scale)
    bows = [at(Point((left.x + right.x) / 2, left.y), bow) for left, right in pairwise(centres)]
    tag = trimmings.points_tag(kit, garland.points, garland.colour, garland.text_colour)
    hook = centres[-1].towards(GARLAND_TAG_TILT, baubles.RING_RADIUS * plan.scale)
    return group(*bows, at(hook, tag, turn=GARLAND_TAG_TILT))


def _roll_boxes(kit: Kit, tree: Tree, plan: Plan) -> Group:
    size = kit.theme.size("sheet.rolls", ROLLS_SIZE)
    heading = Style(size, "title", "words.heading", CENTRE, leading=1.1, smallest=10)
    nodes: list[Node] = []
    for roll in range(1, tree.rolls + 1):
        box = plan.box_of(tree, roll)
        nodes.append(Shape(paths.rect(box, ROLL_ROUNDING), "white", kit.line("line.box", 0.38)))
        nodes.append(kit.text(str(roll), ROLL_NUMBER.moved(*box.corner), NUMBER_STYLE))
        if roll in tree.card_rolls:
            mark = Box.around(box.point(0, 0.55).moved(-CARD_LEAD), CARD_MARK)
            nodes.append(kit.figure("sheet.card-mark", mark, turn=TILT))
    marked = kit.say.listed(tree.card_rolls)
    description = kit.say("describe.rolls", rolls=tree.rolls, marked=marked)
    return group(
        kit.text(kit.say("sheet.rolls"), ROLLS_HEADING, heading, MIDDLE, "H3"),
        described(description, plan.roll_boxes(tree), *nodes),
    )
