"""Poker cards. One design with bleed serves home sheets, shop files and images."""

from collections.abc import Sequence
from dataclasses import dataclass

from treepress.content.words import Words
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Line, Node, Page, Shape, Symbol, at, centred, tagged
from treepress.paper.leaves import Later

TRIM = Box(0, 0, 63.5, 88.9)
BLEED = 3.175
FULL = TRIM.inset(-BLEED)
SAFE = TRIM.inset(4.5)  # text stays inside, so that a smaller trim can crop about the centre
CORNER_RADIUS = 3
IMAGE_DPI = 300


@dataclass(frozen=True)
class Card:
    """A deck lists a card once for each copy."""

    name: str  # for file names
    title: str
    front: Later[Symbol]
    back: Later[Symbol]
    back_name: str = "back"


@dataclass(frozen=True)
class Deck:
    """Cards that a print shop makes as one order."""

    cards: Sequence[Card]
    prefix: str = ""  # sets its files' names apart from those of the game's first deck
    part_key: str = ""  # the text that does the same for their titles

    def game_title(self, say: Words) -> str:
        return f"{say('title')} ({say(self.part_key)})" if self.part_key else say("title")


def face(name: str, *children: Node) -> Symbol:
    return Symbol(name, FULL, [tagged("Sect", *children)])


def finished(side: Symbol, place: Point, scale: float, turn: float = 0) -> Group:
    """A picture of the card as it looks once cut, with round corners."""
    outline = rect(Box.around(ORIGIN, TRIM.width, TRIM.height), CORNER_RADIUS)
    edge = Shape(outline, None, Line("ink", 0.15 / scale))
    cut = Group([centred(ORIGIN, side)], clip=outline)
    return at(place, Shape(outline, "white"), cut, edge, scale=scale, turn=turn)


def card_page(side: Symbol, trim: Box = TRIM, bleed: float = 0) -> Page:
    """One side on a page of its own, cropped about its centre and never scaled."""
    page = Box(0, 0, trim.width + 2 * bleed, trim.height + 2 * bleed)
    return Page(page.width, page.height, centred(page.centre, side), bleed)
