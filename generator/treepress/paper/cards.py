"""Poker cards. One design with bleed serves home sheets, shop files and images."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from treepress.content.words import Words
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Symbol, tagged
from treepress.paper.kit import Kit
from treepress.paper.leaves import Later
from treepress.paper.pieces import Form, Piece, Side

CARD = Form(Box(0, 0, 63.5, 88.9), bleed=3.175, rounding=3)
TRIM, FULL = CARD.trim, CARD.full
SAFE = TRIM.inset(4.5)  # text stays inside, so that a smaller trim can crop about the centre
IMAGE_DPI = 300


class Deck(Struct, frozen=True):
    """Cards that a print shop makes as one order."""

    cards: Sequence[Piece]
    prefix: str = ""  # sets its files' names apart from those of the game's first deck
    part_key: str = ""  # the text that does the same for their titles

    def game_title(self, say: Words) -> str:
        return f"{say('title')} ({say(self.part_key)})" if self.part_key else say("title")


def face(name: str, *children: Node) -> Symbol:
    return Symbol(name, FULL, [tagged("Sect", *children)])


def playing_card(name: str, title: str, front: Later[Symbol], back: Side) -> Piece:
    return Piece(name, CARD, [Side(f"card-{name}", title, front), back])


def card_back(kit: Kit, slot: str) -> Side:
    """An all-over pattern. Its files are named after its slot."""
    name = slot.replace(".", "-")
    return Side(name, kit.say("printing.card_back"), partial(kit.once, _back, name, slot))


def _back(kit: Kit, name: str, slot: str) -> Symbol:
    return face(name, kit.backdrop(slot, FULL))
