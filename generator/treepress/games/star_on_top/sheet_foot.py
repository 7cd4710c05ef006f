"""The foot of the tree sheet: the hanging rule, the score boxes, and another tree's ladder."""

from msgspec.structs import replace

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, at, described, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style, Wording
from treepress.games.star_on_top import ladders, pictures
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.ladder import ladder_strip
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.score_signs import SCORE_PARTS, score_sign
from treepress.paper.kit import Kit
from treepress.paper.layout import PANEL_ROUNDING
from treepress.paper.leaves import AREA

FOOT = AREA.cut_bottom(46.8)[1].inset(0.3)
PANEL_GAP, COLUMN_GAP, FRAME = 2.4, 0.8, 0.45
HANGING, SCORING = FOOT.cut_left(68, PANEL_GAP)
LADDER, LADDER_GAP = FOOT.cut_bottom(13.6)[1], 1.8
HEADING_HEIGHT, STACKS_HEIGHT = 6.4, 14.4
SIGN_HEIGHT, NAME_HEIGHT, SCORE_BOX = 8, 4.8, 16
TITLE = Style(14, "title", "words.heading", CENTRE, smallest=11)
RULE = Style(9.5, align=CENTRE, leading=1.2, smallest=8)
NAME = Style(10.5, "bold", align=CENTRE, smallest=8)
HINT = Style(8.5, align=CENTRE, leading=1.13, smallest=8)
OPERATOR_SIZE = 14
NAME_MARK, NAME_MARK_GAP = 4.4, 0.4  # what golden baubles wear stands after their name


def foot(kit: Kit, content: Content, tree: Tree) -> Group:
    """Two panels, or in a theme that has none, one line between them."""
    between = HANGING.inset(-PANEL_GAP / 2, 2)
    divider = paths.polyline(between.point(1, 0), between.point(1, 1))
    return group(
        _panels(kit, HANGING, SCORING),
        kit.only("sheet.divider", Shape(divider, line=kit.line("sheet.divider", FRAME))),
        _hanging(kit, content),
        _scoring(kit, content, tree),
    )


def foot_with_ladder(kit: Kit, content: Content, tree: Tree) -> Group:
    return group(
        at(Point(0, -LADDER.height - LADDER_GAP), foot(kit, content, tree)),
        _panels(kit, LADDER),
        ladder_strip(kit, ladders.printed(content, tree), LADDER),
    )


def _panels(kit: Kit, *boxes: Box) -> Group:
    frames = paths.joined([paths.rect(box, PANEL_ROUNDING) for box in boxes])
    return kit.only("sheet.panel", Shape(frames, line=kit.line("sheet.panel", FRAME)))


def _hanging(kit: Kit, content: Content) -> Group:
    heading, rest = HANGING.inset(2, 1.4).cut_top(HEADING_HEIGHT, gap=1.3)
    picture, words = rest.cut_top(STACKS_HEIGHT, gap=0.8)
    title, rule, more = (kit.say(f"sheet.hanging.{key}") for key in ("title", "rule", "rest"))
    wording: Wording = [Span(rule, "bold"), "\n", more]
    return group(
        kit.text(title, heading, kit.sized("sheet.title", TITLE), MIDDLE, "H3"),
        kit.text(wording, words, kit.sized("sheet.rule", RULE), MIDDLE),
        pictures.stacks(kit, content.pictures.sheet, picture),
    )


def _scoring(kit: Kit, content: Content, tree: Tree) -> Group:
    """A tree with no garland has no box for one."""
    parts = [part for part in SCORE_PARTS if part != "garlands" or tree.garlands]
    operators = ["", *"+" * (len(parts) - 2), "="]  # before each box
    columns = SCORING.inset(1, 1.8).columns(len(parts), COLUMN_GAP)
    items: list[Node] = []
    nodes: list[Node] = []
    for part, cell, operator in zip(parts, columns, operators, strict=True):
        sign, rest = cell.cut_top(SIGN_HEIGHT, gap=0.2)
        name, rest = rest.cut_top(NAME_HEIGHT)
        hint, below = rest.cut_bottom(SCORE_BOX, gap=2)
        box = Box.around(below.centre, SCORE_BOX).moved(down=-0.4)
        rim = kit.line("line.accent", 0.8) if part == "total" else kit.line("ink", 0.4)
        key = f"score.{part}.hint" + "_no_garlands" * (part == "total" and not tree.garlands)
        meaning = kit.text(kit.say(key, star_points=tree.star_points), hint, HINT)
        body = tagged("LBody", meaning, score_sign(kit, content, tree, part, sign))
        items.append(tagged("LI", _name(kit, part, name), body))
        before = Point(cell.x - COLUMN_GAP / 2, box.centre.y)
        nodes += [
            Shape(paths.rect(box, SCORE_BOX / 6), "white", rim),
            kit.label(operator, before, OPERATOR_SIZE, colour="words.heading"),
        ]
    description = kit.say("describe.score_boxes" + "_no_garlands" * (not tree.garlands))
    return group(described(description, SCORING, *nodes), tagged("L", *items))


def _name(kit: Kit, part: str, box: Box) -> Group:
    """In black ink, only their mark tells which baubles are golden."""
    name, style = kit.say(f"score.{part}.name"), replace(NAME, face=kit.theme.emphasis)
    width, room = kit.tried(name, box, style).width, NAME_MARK + NAME_MARK_GAP
    if part != "golden" or width + room > box.width:
        return kit.text(name, box, style, MIDDLE, "Lbl")
    mark = Box.around(box.centre.moved((width + NAME_MARK_GAP) / 2), NAME_MARK)
    label = kit.text(name, box.moved(-room / 2), style, MIDDLE, "Lbl")
    return group(label, kit.figure("bauble.golden-mark", mark))
