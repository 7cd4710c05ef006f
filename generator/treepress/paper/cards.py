"""Poker cards. One design with bleed serves home sheets, shop files and images."""

from dataclasses import dataclass

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Page, Symbol, centred

TRIM = Box(0, 0, 63.5, 88.9)
BLEED = 3.175
FULL = TRIM.inset(-BLEED)
SAFE = TRIM.inset(4.5)  # text stays inside, so that a smaller trim can crop about the centre
CORNER_RADIUS = 3


@dataclass(frozen=True)
class Card:
    """A deck lists a card once for each copy."""

    name: str  # for file names
    title: str
    front: Symbol
    back: Symbol


def face(name: str, *children: Node) -> Symbol:
    return Symbol(name, FULL, children)


def trimmed(side: Symbol) -> Symbol:
    return Symbol(side.name, TRIM, [side])


def card_page(side: Symbol, trim: Box = TRIM, bleed: float = 0, bookmark: str = "") -> Page:
    """One side on a page of its own, cropped about its centre and never scaled."""
    page = Box(0, 0, trim.width + 2 * bleed, trim.height + 2 * bleed)
    return Page(page.width, page.height, centred(page.centre, side), bleed, bookmark)
