"""The foot of the tree sheet: the hanging rule, and the score boxes."""

from dataclasses import replace

from treepress.content.kit import Kit, Wording
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, described, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.games.star_on_top import pictures
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.score_signs import SCORE_PARTS, score_sign
from treepress.paper.layout import PANEL_ROUNDING
from treepress.paper.leaves import AREA

FOOT = AREA.cut_bottom(46.8)[1].inset(0.3)
PANEL_GAP, COLUMN_GAP, FRAME = 2.4, 0.8, 0.45
HANGING, SCORING = FOOT.cut_left(68, PANEL_GAP)
HEADING_HEIGHT, STACKS_HEIGHT = 6.4, 14.4
SIGN_HEIGHT, NAME_HEIGHT, SCORE_BOX = 8, 4.8, 16
TITLE = Style(14, "title", "words.heading", CENTRE, smallest=11)
RULE = Style(9.5, align=CENTRE, leading=1.2, smallest=8)
NAME = Style(10.5, "bold", align=CENTRE, smallest=8)
HINT = Style(8.5, align=CENTRE, leading=1.13, smallest=8)
OPERATORS, OPERATOR_SIZE = ("", "+", "+", "+", "="), 14  # before each score box


def foot(kit: Kit, content: Content, tree: Tree) -> Group:
    """Two panels, or in a theme that has none, one line between them."""
    panels = paths.rect(HANGING, PANEL_ROUNDING) + paths.rect(SCORING, PANEL_ROUNDING)
    between = HANGING.inset(-PANEL_GAP / 2, 2)
    divider = paths.polyline(between.point(1, 0), between.point(1, 1))
    return group(
        kit.only("sheet.panel", Shape(panels, line=kit.line("sheet.panel", FRAME))),
        kit.only("sheet.divider", Shape(divider, line=kit.line("sheet.divider", FRAME))),
        _hanging(kit, content),
        _scoring(kit, content, tree),
    )


def _hanging(kit: Kit, content: Content) -> Group:
    heading, rest = HANGING.inset(2, 1.4).cut_top(HEADING_HEIGHT, gap=1.3)
    picture, words = rest.cut_top(STACKS_HEIGHT, gap=0.8)
    title, rule, more = (kit.say(f"sheet.hanging.{key}") for key in ("title", "rule", "rest"))
    title_style = replace(TITLE, size=kit.theme.size("sheet.title", TITLE.size))
    rule_style = replace(RULE, size=kit.theme.size("sheet.rule", RULE.size))
    wording: Wording = [Span(rule, "bold"), "\n", more]
    return group(
        kit.text(title, heading, title_style, MIDDLE, "H3"),
        kit.text(wording, words, rule_style, MIDDLE),
        pictures.stacks(kit, content.pictures.sheet, picture),
    )


def _scoring(kit: Kit, content: Content, tree: Tree) -> Group:
    name_style = replace(NAME, face=kit.theme.emphasis)
    columns = SCORING.inset(1, 1.8).columns(len(SCORE_PARTS), COLUMN_GAP)
    items: list[Node] = []
    nodes: list[Node] = []
    for part, cell, operator in zip(SCORE_PARTS, columns, OPERATORS, strict=True):
        sign, rest = cell.cut_top(SIGN_HEIGHT, gap=0.2)
        name, rest = rest.cut_top(NAME_HEIGHT)
        hint, below = rest.cut_bottom(SCORE_BOX, gap=2)
        box = Box.around(below.centre, SCORE_BOX).moved(down=-0.4)
        rim = kit.line("line.accent", 0.8) if part == "total" else kit.line("ink", 0.4)
        label = kit.text(kit.say(f"score.{part}.name"), name, name_style, MIDDLE, "Lbl")
        meaning = kit.text(kit.say(f"score.{part}.hint", star_points=tree.star_points), hint, HINT)
        body = tagged("LBody", meaning, score_sign(kit, content, tree, part, sign))
        items.append(tagged("LI", label, body))
        before = Point(cell.x - COLUMN_GAP / 2, box.centre.y)
        nodes += [
            Shape(paths.rect(box, SCORE_BOX / 6), "white", rim),
            kit.label(operator, before, OPERATOR_SIZE, colour="words.heading"),
        ]
    return group(described(kit.say("describe.score_boxes"), SCORING, *nodes), tagged("L", *items))
