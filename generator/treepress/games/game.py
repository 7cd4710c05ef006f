"""What the commands need to know about a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, NamedTuple, TypeVar

from msgspec import Meta

from treepress.content.kit import Kit
from treepress.drawing.geometry import Point
from treepress.drawing.scene import Page, Symbol, centred
from treepress.paper.cards import Card, card_page
from treepress.paper.leaves import PAPERS, HomeFile, Leaf, credit_line, on_paper

Content = TypeVar("Content")
# Safe in a key and in a file name.
Name = Annotated[
    str,
    Meta(
        pattern=r"^[a-z][a-z0-9_-]{0,39}\Z",
        description="a name of small letters, digits and hyphens",
    ),
]


class Finding(NamedTuple):
    """Something in game.toml that disagrees with the rules."""

    key: str
    problem: str
    remedy: str
    warning: bool = False  # the page is doubtful, not wrong


@dataclass(frozen=True)
class Piece:
    """Something that gets an SVG file of its own."""

    name: str
    title: str
    page: Page
    editions: tuple[str, ...] = ("full",)

    @classmethod
    def cut_out(cls, drawing: Symbol, title: str) -> "Piece":
        """A piece on a page of just its own size."""
        _, _, width, height = drawing.box
        return cls(
            drawing.name, title, Page(width, height, centred(Point(width / 2, height / 2), drawing))
        )


@dataclass(frozen=True)
class Printables:
    """A game laid out in one language and one look."""

    files: Sequence[HomeFile]
    pieces: Sequence[Piece]
    deck: Sequence[Card]
    cover: Symbol
    rules: Sequence[Leaf]
    components: Sequence[Leaf]  # the pages that are played on or cut up


@dataclass(frozen=True)
class Game(Generic[Content]):
    name: str
    editions: tuple[str, ...]
    content: type[Content]
    check: Callable[[Content], Iterable[Finding]]
    numbers: Callable[[Content], Mapping[str, int]]  # the placeholders that any text may use
    added_keys: Callable[[Content], Iterable[str]]  # texts that the content calls for by name
    colours: Callable[[Content], Mapping[str, str]]  # the swatches that it names, by key
    deck: Callable[[Kit, Content], Sequence[Card]]
    lay_out: Callable[[Kit, Content], Printables]


def sheet_piece(
    kit: Kit, name: str, title: str, leaf: Leaf, editions: tuple[str, ...] = ("full",)
) -> Piece:
    return Piece(name, title, on_paper(leaf, PAPERS["a4"], credit_line(kit)), editions)


def card_pieces(kit: Kit, deck: Sequence[Card]) -> list[Piece]:
    sides = {card.front: card.title for card in deck}
    sides |= {card.back: kit.say("printing.card_back") for card in deck}
    return [Piece(side.name, title, card_page(side)) for side, title in sides.items()]
