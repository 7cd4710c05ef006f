"""The tree sheet. Its scenery is a figure; all that the rules decide is drawn here."""

import re
from itertools import pairwise

from treepress.content.words import Phrase
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, Symbol, at, described, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import baubles, describe, trimmings
from treepress.games.star_on_top.content import CLASSIC_NAME, Content, Garland
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.sheet_foot import foot, foot_with_ladder
from treepress.games.star_on_top.sheet_plan import CLASSIC_PLAN, PLANS, Plan
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA
from treepress.paper.logo import logo

SHEET_NAME = "start.parts.sheet.name"
GAME_FILE = "star-on-top/game.toml"
LOGO, LOGO_COLOURS = Box(0, 0, 68, 35), ("logo.first", "logo.second")
RIBBON, LOGO_ABOVE_RIBBON = Box(3, 27.6, 60, 8), 0.78  # the logo's scale
RIBBON_STYLE = Style(14, "title", "words.reversed", CENTRE, leading=1.05, smallest=8)
NAME_TAG = Box(7, 38, 57, 17)  # without its point
NAME = NAME_TAG.inset(1.5, 0.9)
NAME_STYLE = Style(10, "bold", "words.accent")
NAME_LINE = NAME.inset(0.5, 1.8).cut_bottom(0)[1]
ROLLS_HEADING = Box(149.6, 0, 40.4, 8)
ROLLS_STYLE = Style(15, "title", "words.heading", CENTRE, leading=1.1, smallest=10)
ROLL_ROUNDING = 2.2
ROLL_NUMBER, NUMBER_STYLE = Box(1.2, 0.7, 6, 4), Style(9)  # in its box
CARD_MARK, CARD_LEAD = 5.8, 1.6  # its height, and how far before a box it stands
TILT, GARLAND_TAG_TILT = 12, -23


def untagged_sheet(kit: Kit, content: Content, name: str) -> Symbol:
    """The sheet of one of the content's trees, with nothing on its name tag."""
    if name == CLASSIC_NAME:
        return _untagged(kit, content, content.tree, _logo(kit), is_classic=True)
    return _untagged(kit, content, content.trees[name], logo_and_name(kit, tree_name(kit, name)))


def sheet(kit: Kit, content: Content, name: str = CLASSIC_NAME) -> Symbol:
    return _with_name_line(kit, untagged_sheet(kit, content, name))


def sheet_of(kit: Kit, content: Content, tree: Tree, heading: Node) -> Symbol:
    """For any tree. The heading stands where the logo would."""
    return _with_name_line(kit, _untagged(kit, content, tree, heading))


def _untagged(
    kit: Kit, content: Content, tree: Tree, heading: Node, is_classic: bool = False
) -> Symbol:
    plan, below = (CLASSIC_PLAN, foot) if is_classic else (PLANS[tree.height], foot_with_ladder)
    parts = [
        kit.backdrop(plan.scene, AREA),
        heading,
        described(kit.say("describe.name_tag"), NAME_TAG, trimmings.name_tag(kit, NAME_TAG)),
        _roll_boxes(kit, tree, plan),
        _tree(kit, content, tree, plan),
        below(kit, content, tree),
    ]
    return Symbol("sheet", AREA, parts)


def _with_name_line(kit: Kit, untagged: Symbol) -> Symbol:
    label = kit.text(kit.say("sheet.name"), NAME.inset(0.5), NAME_STYLE, role="Artifact")
    line = Shape(paths.polyline(*NAME_LINE.corners[:2]), line=kit.line("line.box", 0.3))
    return Symbol("sheet", AREA, [untagged, label, line])


def tree_name(kit: Kit, name: str) -> Phrase:
    """A publisher's own tree needs no text: "blue-spruce" is "Blue spruce"."""
    key = SHEET_NAME if name == CLASSIC_NAME else f"trees.{name}.name"
    if key in kit.say:
        return kit.say(key)
    return Phrase(re.sub("[-_]+", " ", name).strip().capitalize(), GAME_FILE, f"trees.{name}")


def _logo(kit: Kit) -> Group:
    """To a screen reader it says what the page is, too."""
    return tagged("H2", described(kit.file_title(SHEET_NAME), LOGO, logo(kit, LOGO, LOGO_COLOURS)))


def logo_and_name(kit: Kit, name: str) -> Group:
    large = logo(kit, LOGO.moved(-LOGO.centre.x), LOGO_COLOURS, "P")
    words = RIBBON.inset(RIBBON.height / 2, 0.5)
    return group(
        trimmings.ribbon(kit, RIBBON),
        kit.text(name, words, kit.sized("sheet.title", RIBBON_STYLE), MIDDLE, "H2"),
        at(Point(RIBBON.centre.x, 0), large, scale=LOGO_ABOVE_RIBBON),
    )


def _tree(kit: Kit, content: Content, tree: Tree, plan: Plan) -> Group:
    tag = trimmings.points_tag(kit, tree.star_points, "white", "text", plan.tag_scale)
    return described(
        describe.empty_tree(kit, content, tree),
        AREA.cut_top(plan.foot.y + baubles.RING_RADIUS * plan.scale)[0],
        at(plan.foot, baubles.hung_on(kit, content, tree, plan.scale)),
        *(_bows_and_tag(kit, tree, plan, garland) for garland in content.garlands_on(tree)),
        at(plan.topper_tag, tag, turn=TILT),
    )


def _bows_and_tag(kit: Kit, tree: Tree, plan: Plan, garland: Garland) -> Group:
    centres = [plan.centre_of(tree, place) for place in tree.rows[garland.row]]
    bow = baubles.bow(kit, garland, plan.scale)
    bows = [at(Point((left.x + right.x) / 2, left.y), bow) for left, right in pairwise(centres)]
    tag = trimmings.points_tag(
        kit, garland.points, garland.colour, garland.text_colour, plan.tag_scale
    )
    hook = centres[-1].towards(GARLAND_TAG_TILT, baubles.RING_RADIUS * plan.scale)
    return group(*bows, at(hook, tag, turn=GARLAND_TAG_TILT))


def _roll_boxes(kit: Kit, tree: Tree, plan: Plan) -> Group:
    heading = kit.sized("sheet.rolls", ROLLS_STYLE)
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
    wider = max(0, plan.roll_boxes(tree).width - ROLLS_HEADING.width)
    return group(
        kit.text(kit.say("sheet.rolls"), ROLLS_HEADING.moved(-wider / 2), heading, MIDDLE, "H3"),
        described(description, plan.roll_boxes(tree), *nodes),
    )
