"""Pages and cards as they look lying on a table."""

from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, group
from treepress.paper.cards import CARD, TRIM
from treepress.paper.leaves import AREA

SHEET = AREA.inset(-8, -10)  # the paper round a home page
SHADOW, EDGE = 0.9, 0.25


def shadow(size: Box, place: Point, scale: float, turn: float, rounding: float = 0) -> Group:
    outline = rect(Box.around(ORIGIN, size.width, size.height), rounding)
    return at(place.moved(SHADOW, SHADOW), Shape(outline, "listing.shadow"), scale=scale, turn=turn)


def lying_sheet(drawn: Node, place: Point, scale: float, turn: float, paper: Box = SHEET) -> Group:
    """`paper` is in the drawing's own measures."""
    blank = Shape(rect(paper), "white", Line("ink", EDGE / scale))
    page = at(paper.centre.scaled(-1), blank, Group([drawn], clip=rect(paper)))
    return group(shadow(paper, place, scale, turn), at(place, page, scale=scale, turn=turn))


def lying_card(side: Symbol, place: Point, scale: float, turn: float = 0) -> Group:
    return group(
        shadow(TRIM, place, scale, turn, CARD.rounding), CARD.finished(side, place, scale, turn)
    )
