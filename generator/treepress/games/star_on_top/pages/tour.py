"""The annotated sheet, and the steps of a roll."""

from functools import partial
from string import ascii_uppercase

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Shape, Symbol, described
from treepress.drawing.typeset import CENTRE
from treepress.games.star_on_top import describe, pictures, sheet
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.sheet_foot import SCORING
from treepress.games.star_on_top.sheet_plan import CLASSIC_PLAN
from treepress.paper import signs
from treepress.paper.blocks import (
    Block,
    Draw,
    Figure,
    List,
    Section,
    column,
    row,
)
from treepress.paper.booklet import Booklet
from treepress.paper.leaves import Later

SHEET_WIDTH, SHEET_HEIGHT, SHEET_MARGIN = 102, 135, 3
BESIDE_STAR = Point(76, 6)
STEP_HEIGHT = 17
ROLLED = 5  # one of the two numbers that the dice icon shows
LETTERS = ascii_uppercase  # a number on a bauble would look like a move


def tour_page(book: Booklet, content: Content, tree_sheet: Later[Symbol]) -> Section:
    callouts = _callouts(content)
    picture = partial(_annotated, book.kit, content, tree_sheet)
    notes = [book.point(f"tour.{key}") for key in callouts]
    legend = List(notes, LETTERS[: len(notes)], gap=1.5, spread=True)
    tour = row(Figure(SHEET_HEIGHT, picture), legend, widths=[SHEET_WIDTH], gap=5)
    return Section("tour", book.kit.say("tour.title"), [tour, _steps(book)])


def _callouts(content: Content) -> dict[str, Point]:
    tree = content.tree
    golden = [place for place in tree.baubles if place in tree.golden] or [tree.top]
    others = [place for place in tree.baubles if place not in golden] or [tree.top]
    plain = max(others, key=lambda place: place[0] not in tree.garlands)
    ringed = max(others, key=lambda place: place[0] in tree.garlands)
    return {
        "name": sheet.NAME.point(0.75, 0.45),
        "rolls": CLASSIC_PLAN.roll_boxes(content.tree).centre,
        "star": BESIDE_STAR,
        "plain": CLASSIC_PLAN.centre_of(content.tree, plain),
        "golden": CLASSIC_PLAN.centre_of(content.tree, golden[0]),
        "garland": CLASSIC_PLAN.centre_of(content.tree, ringed),
        "score": SCORING.point(0.9, 0.76),
    }


def _annotated(kit: Kit, content: Content, drawing: Later[Symbol], box: Box) -> Group:
    tree_sheet, spots = drawing(), _callouts(content).values()
    inside = box.inset(SHEET_MARGIN)
    scale = inside.scale_to_hold(tree_sheet.box)
    corner = box.centre.moved(*tree_sheet.box.centre.scaled(-scale))
    lettered = zip(LETTERS, spots, strict=False)
    return described(
        f"{kit.say('describe.tour')} {describe.empty_tree(kit.say, content, content.tree)}",
        box,
        Shape(paths.rect(box.inset(0.2), 2), "white", kit.line("line.divider", 0.4)),
        kit.thumbnail(tree_sheet, inside),
        *(signs.badge(kit, letter, corner.moved(*spot.scaled(scale))) for letter, spot in lettered),
    )


def _steps(book: Booklet) -> Block:
    kit = book.kit

    def step(name: str, icon: Draw) -> Block:
        words = book.point(f"turn.{name}", CENTRE, own_line=True)
        return book.panel(book.picture(STEP_HEIGHT, icon), words, gap=1)

    steps = row(
        step("roll", partial(kit.figure, "icon-dice")),
        step("write", partial(pictures.hung, kit, ROLLED)),
        step("tick", partial(kit.figure, "icon-pencil")),
        step("pass", partial(kit.figure, "icon-players")),
        gap=2.5,
    )
    return column(book.heading(kit.say("turn.title")), steps)
