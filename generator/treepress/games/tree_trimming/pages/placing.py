"""Where a tile may go, in pictures, under the first of the numbered rules."""

from functools import partial

from treepress.drawing.scene import described
from treepress.drawing.typeset import CENTRE
from treepress.games.tree_trimming import pictures, tree
from treepress.games.tree_trimming.content import RULE_NUMBERS, Content, Placement
from treepress.games.tree_trimming.rules import Verdict
from treepress.paper.blocks import Block, Grid, List, Section, column, row
from treepress.paper.kit import Kit

PLACEMENTS_IN_A_ROW = 3
PICTURE_HEIGHT, ORNAMENT_HEIGHT = 33, 14


def page(kit: Kit, content: Content) -> Section:
    panels = [_placement(kit, content, placement) for placement in content.pictures.placing]
    asked = row(kit.question("questions.choose"), kit.question("questions.few_left"))
    blocks = [
        numbered_rules(kit, content, "first", "beside", "twins"),
        Grid(panels, PLACEMENTS_IN_A_ROW, gap=4),
        _ornaments(kit, content),
        column(kit.topic(kit.say("questions.title")), asked),
    ]
    return Section("placing", kit.say("placing.title"), blocks)


def _placement(kit: Kit, content: Content, placement: Placement) -> Block:
    say, fits = kit.say, placement.fits
    height, verdict = kit.theme.size("page.placement", PICTURE_HEIGHT), "yes" if fits else "no"
    return kit.panel(
        kit.picture(height, partial(pictures.placement, kit, content, placement)),
        kit.strong(say(f"placing.{verdict}"), CENTRE, f"rule.{verdict}"),
        kit.body(say(f"placing.reasons.{_reason(placement)}"), CENTRE),
        tint="panel.plain" if fits else "panel.aside",
        gap=0.6,
    )


def _reason(placement: Placement) -> str:
    """The caption comes from the rules, so that it cannot disagree with the picture."""
    if placement.verdict is not Verdict.FITS:
        return placement.verdict
    if not placement.tree:
        return "first"
    return "twin_apart" if placement.tile in placement.tree.values() else "beside"


def _ornaments(kit: Kit, content: Content) -> Block:
    def figure(name: str) -> Block:
        label = kit.say(f"ornaments.{name}")
        return kit.picture(
            ORNAMENT_HEIGHT, lambda box: described(label, box, kit.figure(name, box))
        )

    figures = map(figure, content.ornaments)
    return column(row(*figures, gap=3), kit.point("placing.ornaments", CENTRE))


def numbered_rules(kit: Kit, content: Content, *names: str) -> Block:
    """They run on from page to page."""
    cases = {} if tree.grow(content.whole_board).trunk else {"first": "no_trunk"}
    rules = [kit.body(kit.spans(f"rules.{name}", cases.get(name, ""))) for name in names]
    return List(rules, [RULE_NUMBERS[name] for name in names], "badge.rule")
