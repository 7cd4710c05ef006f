"""Where a tile may go, in pictures, under the first of the numbered rules."""

from functools import partial

from treepress.drawing.scene import described
from treepress.drawing.typeset import CENTRE
from treepress.games.tree_trimming import pictures, tree
from treepress.games.tree_trimming.content import RULE_NUMBERS, Content, Placement
from treepress.games.tree_trimming.rules import Verdict
from treepress.paper.blocks import Block, Grid, List, Section, column, row
from treepress.paper.booklet import Booklet

PLACEMENTS_IN_A_ROW = 3
PICTURE_HEIGHT, ORNAMENT_HEIGHT = 33, 14


def page(book: Booklet, content: Content) -> Section:
    panels = [_placement(book, content, placement) for placement in content.pictures.placing]
    asked = row(book.question("questions.choose"), book.question("questions.few_left"))
    blocks = [
        numbered_rules(book, content, "first", "beside", "twins"),
        Grid(panels, PLACEMENTS_IN_A_ROW, gap=4),
        _ornaments(book, content),
        column(book.topic(book.kit.say("questions.title")), asked),
    ]
    return Section("placing", book.kit.say("placing.title"), blocks)


def _placement(book: Booklet, content: Content, placement: Placement) -> Block:
    kit, say, fits = book.kit, book.kit.say, placement.fits
    height, verdict = kit.theme.size("page.placement", PICTURE_HEIGHT), "yes" if fits else "no"
    return book.panel(
        book.picture(height, partial(pictures.placement, kit, content, placement)),
        book.strong(say(f"placing.{verdict}"), CENTRE, f"rule.{verdict}"),
        book.body(say(f"placing.reasons.{_reason(placement)}"), CENTRE),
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


def _ornaments(book: Booklet, content: Content) -> Block:
    def figure(name: str) -> Block:
        label = book.kit.say(f"ornaments.{name}")
        return book.picture(
            ORNAMENT_HEIGHT, lambda box: described(label, box, book.kit.figure(name, box))
        )

    figures = map(figure, content.ornaments)
    return column(row(*figures, gap=3), book.point("placing.ornaments", CENTRE))


def numbered_rules(book: Booklet, content: Content, *names: str) -> Block:
    """They run on from page to page."""
    cases = {} if tree.grow(content.whole_board).trunk else {"first": "no_trunk"}
    rules = [book.body(book.kit.point(f"rules.{name}", cases.get(name, ""))) for name in names]
    return List(rules, [RULE_NUMBERS[name] for name in names], "badge.rule")
