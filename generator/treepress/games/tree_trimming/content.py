"""The shape of game.toml, and its notation for boards and rule pictures."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Annotated

from msgspec import Meta, Struct, field

from treepress.content.references import Worded
from treepress.content.templates import Templates
from treepress.games.game import Colour, Name
from treepress.games.tree_trimming import rules
from treepress.games.tree_trimming.rules import Board, Sign, Spot, Table, Tile, Tree, Verdict

FILE = "tree-trimming/game.toml"
NO_SPOT, STARRED = ".", "*"
# The rules as the booklet numbers them.
NUMBERED_RULES = ("first", "beside", "twins", "refill", "keep", "stuck", "starred", "end")
RULE_NUMBERS = {name: number for number, name in enumerate(NUMBERED_RULES, start=1)}

BoardRows = Annotated[
    list[Annotated[str, Meta(pattern=r"^[.o*]{1,12}\Z", description='a row such as "..o*o.."')]],
    Meta(min_length=1, max_length=12),
]
PictureRows = Annotated[
    list[Annotated[str, Meta(pattern=r"^[.o*A-Z]{1,4}\Z", description='a row such as "AB*o"')]],
    Meta(min_length=1, max_length=3),
]
Letter = Annotated[str, Meta(pattern=r"^[A-Z]\Z", description="one capital letter")]
Letters = Annotated[list[Letter], Meta(min_length=1, max_length=3)]
Ornament = Annotated[Name, Worded("ornaments")]
KindName = Annotated[Name, Worded("card_kinds")]
Position = Annotated[int, Meta(ge=1, le=4)]


class Halves(Struct):
    upper: BoardRows
    lower: BoardRows


class CardKind(Struct):
    scene: Name
    colour: Colour


class SpiritCard(Struct):
    id: Annotated[Name, Worded("cards", ("title", "lead", "text"))]
    kind: Name
    another_turn: bool = False
    reverses: bool = False

    @property
    def sign(self) -> Sign | None:
        return Sign.ANOTHER_TURN if self.another_turn else Sign.REVERSES if self.reverses else None

    @property
    def name(self) -> str:
        """As file names spell it."""
        return self.id.replace("_", "-")


class Patch(Struct):
    """A few spots of a tree, and the one that a rule picture is about."""

    rows: PictureRows
    at: tuple[Position, Position]

    @property
    def board(self) -> Board:
        return read_board(self.rows)

    @property
    def tree(self) -> Tree:
        return {spot: mark for spot, mark in _marks(self.rows).items() if mark.isupper()}

    @property
    def spot(self) -> Spot:
        return self.at[0] - 1, self.at[1] - 1

    def judge(self, tile: Tile) -> Verdict:
        """A spot that is not free is the check's to report, and no caption tells of one."""
        verdict = rules.judge(self.board, self.tree, tile, self.spot)
        return Verdict.ALONE if verdict is Verdict.NOT_FREE else verdict


class Placement(Patch):
    tile: Letter
    fits: bool

    @property
    def verdict(self) -> Verdict:
        return self.judge(self.tile)


class Turn(Patch):
    """Nothing in the hand fits, so the player draws. The last tile drawn covers a star."""

    hand: Letters
    drawn: Letters

    @property
    def is_last(self) -> bool:
        return len(self.board.spots) - len(self.tree) == 1

    @property
    def kept(self) -> list[Tile]:
        return self.hand + self.drawn[:-1]

    @property
    def extra(self) -> Placement | None:
        """What the rules let the player place next, if the card gives another turn."""
        tree = {**self.tree, self.spot: self.drawn[-1]}
        rows = [
            "".join(tree.get((row, column), mark) for column, mark in enumerate(marks))
            for row, marks in enumerate(self.rows)
        ]
        for tile, (row, column) in rules.moves(Table(self.board, (tuple(self.kept),), tree=tree)):
            if (row, column) not in self.board.starred:  # that would begin another card
                return Placement(rows, (row + 1, column + 1), tile, fits=True)
        return None


class FinalHand(Struct):
    player: Annotated[Name, Worded("ending.players")]
    tiles: Annotated[list[Letter], Meta(min_length=1, max_length=4)]
    wins: bool = False
    cards: Annotated[int, Meta(ge=0, le=9)] | None = None  # Holiday Spirit cards kept, if pictured


class Pictures(Struct):
    hang: Placement
    twins: Placement
    board: Annotated[list[Placement], Meta(min_length=1, max_length=3)]
    placing: Annotated[list[Placement], Meta(min_length=1, max_length=6)]
    turn: Turn
    ending: Annotated[list[FinalHand], Meta(min_length=2, max_length=3)]


class Expansion(Struct):
    blank_cards: Annotated[int, Meta(ge=0)] = 0


class Content(Struct):
    ornaments: Annotated[list[Ornament], Meta(min_length=1, max_length=12)]
    tiles_of_each: Annotated[int, Meta(ge=1, le=20)]
    cards: Annotated[list[SpiritCard], Meta(min_length=1, max_length=60)]
    card_kinds: Annotated[dict[KindName, CardKind], Meta(min_length=1, max_length=20)]
    board: Halves
    pictures: Pictures
    expansion: Expansion = field(default_factory=Expansion)

    @property
    def whole_board(self) -> Board:
        """Rows count from the join, so those of the upper sheet are negative."""
        return read_board([*self.board.upper, *self.board.lower], first_row=-len(self.board.upper))

    @property
    def lettered(self) -> dict[str, str]:
        """In rule pictures A is the first ornament, so that they outlive a change of ornaments."""
        return dict(zip(ascii_uppercase, self.ornaments, strict=False))

    @property
    def tiles(self) -> list[Tile]:
        return self.ornaments * self.tiles_of_each


def read_board(rows: Sequence[str], first_row: int = 0) -> Board:
    marks = _marks(rows, first_row)
    return Board(frozenset(marks), frozenset(s for s, mark in marks.items() if mark == STARRED))


def numbers(content: Content) -> dict[str, int]:
    board = content.whole_board
    return {
        "fewest_players": min(rules.PLAYERS),
        "most_players": max(rules.PLAYERS),
        "hand": rules.HAND,
        "twin_rule": RULE_NUMBERS["twins"],
        "spots": len(board.spots),
        "starred_spots": len(board.starred),
        "ornaments": len(content.ornaments),
        "tiles_of_each": content.tiles_of_each,
        "tiles": len(content.tiles),
        "cards": len(content.cards),
        "another_turn_cards": sum(card.another_turn for card in content.cards),
        "reverse_cards": sum(card.reverses for card in content.cards),
    }


def _marks(rows: Sequence[str], first_row: int = 0) -> dict[Spot, str]:
    return {
        (row, column): mark
        for row, marks in enumerate(rows, start=first_row)
        for column, mark in enumerate(marks)
        if mark != NO_SPOT
    }


def built_in() -> Content:
    """Ours, to tell what a publisher has changed."""
    return Templates().load(FILE, Content)
