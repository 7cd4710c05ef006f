"""The full edition's pieces, pictured for its buyer."""

from functools import partial

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Shape, Symbol, tagged
from treepress.drawing.typeset import Style
from treepress.games.star_on_top.cards import EVENT_BACK, HELP_BACK
from treepress.paper.blocks import Beside, Block, Draw, Figure, Grid, Paragraph, column
from treepress.paper.booklet import Booklet
from treepress.paper.cards import TRIM
from treepress.paper.leaves import Later

WIDTH, HEIGHT, GAP = 16, 19, 2
CARD_HEIGHT, CARD_ROUNDING, PILE_STEP, PILE = 16, 1, 1.2, 3


def contents(book: Booklet, tree_sheet: Later[Symbol]) -> Block:
    kit, say = book.kit, book.kit.say
    shown: dict[str, Draw] = {
        "sheet": partial(_sheet, kit, tree_sheet),
        "events": partial(_pile, kit, EVENT_BACK),
        "dice": partial(kit.figure, "icon-dice"),
        "help": partial(_pile, kit, HELP_BACK),
    }
    pieces = [
        Beside(Figure(HEIGHT, draw), book.strong(say(f"contents.{name}")), WIDTH, GAP)
        for name, draw in shown.items()
    ]
    editions = Paragraph(say("contents.editions"), Style(-1))
    return column(book.heading(say("contents.title")), Grid(pieces, 2, GAP), editions)


def _sheet(kit: Kit, drawing: Later[Symbol], box: Box) -> Group:
    paper = Shape(paths.rect(box.inset(0.5, 0)), "white", kit.line("ink", 0.25))
    return tagged("Artifact", paper, kit.thumbnail(drawing(), box.inset(0.8)))


def _pile(kit: Kit, back: str, box: Box) -> Group:
    """Face down, so that no event is given away where a store shows this page."""
    card = Box.around(box.centre, CARD_HEIGHT * TRIM.width / TRIM.height, CARD_HEIGHT)
    places = [card.moved(step * PILE_STEP, step * PILE_STEP) for step in range(1, 1 - PILE, -1)]
    outlines = [paths.rect(place, CARD_ROUNDING) for place in places]
    edge = kit.line("ink", 0.25)
    return tagged(
        "Artifact",
        *(Shape(outline, "white", edge) for outline in outlines),
        Group([kit.backdrop(back, places[-1])], clip=outlines[-1]),
        Shape(outlines[-1], line=edge),
    )
