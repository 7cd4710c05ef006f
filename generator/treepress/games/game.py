"""What the commands need to know about a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct, field

from treepress.content.references import SwatchName
from treepress.content.templates import Templates
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Symbol
from treepress.faults import Fault
from treepress.paper.blocks import Draw, Section
from treepress.paper.cards import Deck
from treepress.paper.editions import Edition, RuleBook
from treepress.paper.kit import Kit
from treepress.paper.leaves import HomeFile, Later, Leaf
from treepress.paper.pieces import Form, Piece, Side, distinct_sides

Content = TypeVar("Content")
# Safe in a key and in a file name.
Name = Annotated[
    str,
    Meta(
        pattern=r"^[a-z][a-z0-9_-]{0,39}\Z",
        description="a name of small letters, digits and hyphens",
    ),
]
Colour = Annotated[Name, SwatchName()]


class Distinct(NamedTuple):
    """Drawings, by name, of which no two may look the same."""

    key: str
    drawings: Mapping[str, Symbol]
    remedy: str
    in_grey_too: bool = False  # or else being alike only in grey is a warning


class Scenes(NamedTuple):
    """A game being played, for a store to show. What has no words may lie outside the box."""

    opening: Draw  # what the players gather round, upright
    in_play: Draw  # the whole table
    finished: Draw


class Boxed(Struct, frozen=True):
    """What a game needs beside its cards, for a print shop to make."""

    sections: Sequence[Section]  # of its booklet
    pad: Later[Symbol] | None = None
    board: Later[Symbol] | None = None
    tiles: Callable[[Form], Sequence[Piece]] | None = None
    spot: float = 0  # the room for a tile on the board, as it is drawn


class Printables(Struct, frozen=True):
    """A game in one language and one look. Nothing is laid out until it is asked for."""

    files: Sequence[HomeFile]
    rule_books: Sequence[RuleBook]  # in the order of the editions
    components: Mapping[str, Leaf]  # upright pages for a store to show, by key in start.parts
    pieces: Sequence[Piece] = ()  # other than cards
    decks: Sequence[Deck] = ()
    scenes: Scenes | None = None
    variants: Sequence[Leaf] = ()  # the largest edition's other sheets to play on
    boxed: Boxed | None = None

    @property
    def sides(self) -> list[tuple[Piece, Side]]:
        """Each gets an SVG file."""
        return distinct_sides([*self.pieces, *(card for deck in self.decks for card in deck.cards)])


class PlayerSheet(Struct, Generic[Content], frozen=True):
    """The page of which each player needs one. There is a sheet for each tree, by its name."""

    trees: Callable[[Content], Sequence[str]]  # the usual one first
    title: Callable[[Kit, str], str]
    blank: Callable[[Kit, Content, str], Symbol]  # with a line for a name
    untagged: Callable[[Kit, Content, str], Symbol]  # with nothing on its name tag
    tag: Box  # where a name goes


def _none(*_: object) -> dict[Any, Any]:
    return {}


class Balance(Struct, Generic[Content], frozen=True):
    """What `treepress balance` does with a game."""

    report: Callable[[Content], Iterable[str]] = _none  # its lines
    mended: Callable[[Content], Content] = lambda content: content
    keys: tuple[str, ...] = ()  # all that may be mended, as game.toml has them


class Game(Struct, Generic[Content], frozen=True):
    name: str
    editions: tuple[Edition, ...]  # from the smallest
    content: type[Content]
    check: Callable[[Content], Iterable[Fault]]
    printables: Callable[[Kit, Content], Printables]
    balance: Balance[Content] = field(default_factory=Balance)
    numbers: Callable[[Content], Mapping[str, int]] = _none  # placeholders that any text may use
    told_apart: Callable[[Kit, Content], Iterable[Distinct]] = _none
    player_sheet: PlayerSheet[Content] | None = None
    more_texts: Callable[[Templates], Iterable[str]] = _none  # keys that its other files call for
    written_on: tuple[str, ...] = ()  # the swatches of the places where players write

    @property
    def file(self) -> str:
        """Where its content is, inside a templates folder."""
        return f"{self.name}/game.toml"

    @property
    def largest(self) -> tuple[str]:
        """The editions of whatever names none."""
        return (self.editions[-1].name,)
