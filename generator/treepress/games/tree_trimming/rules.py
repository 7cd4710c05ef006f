"""The rules of The Tree Trimming Game, with those that we add.

spot    a place for one tile: (row, column), counted from the top left
tile    an ornament's name; tiles with the same name are twins
tree    the tiles placed so far, by spot
beside  directly above, below, left or right
around  beside, or at a corner
lid     the tiles that nobody has taken, in the order in which they will be drawn
deck    the Holiday Spirit cards, top first, each as its sign; None for a card with none
"""

from collections.abc import Collection, Mapping, Sequence, Set, Sized
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache

Spot = tuple[int, int]
Tile = str
Tree = Mapping[Spot, Tile]
Hand = tuple[Tile, ...]

PLAYERS = range(2, 9)
HAND = 3


class Verdict(StrEnum):
    FITS = "fits"
    NOT_FREE = "not_free"
    ALONE = "alone"
    TWIN_BESIDE = "twin_beside"
    TWIN_AT_CORNER = "twin_at_corner"


class Sign(StrEnum):
    ANOTHER_TURN = "another_turn"
    REVERSES = "reverses"


@dataclass(frozen=True)
class Board:
    spots: frozenset[Spot]
    starred: frozenset[Spot]


@dataclass(frozen=True)
class Table:
    """A game at one moment."""

    board: Board
    hands: tuple[Hand, ...]
    lid: tuple[Tile, ...] = ()
    deck: tuple[Sign | None, ...] = ()
    tree: Tree = field(default_factory=dict)
    player: int = 0  # whose turn it is; once the tree is full, who placed the last tile
    passes: int = 0  # in a row
    direction: int = 1  # to the left; -1 while play is turned round
    drawn_by: tuple[int, ...] = ()  # who keeps each card drawn so far


@cache
def beside(spot: Spot) -> Set[Spot]:
    row, column = spot
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


@cache
def around(spot: Spot) -> Set[Spot]:
    row, column = spot
    return {(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)} - {spot}


def islands(spots: Collection[Spot]) -> list[set[Spot]]:
    """The spots in groups. Tiles, each beside the last, can spread through only one."""
    found: list[set[Spot]] = []
    for spot in sorted(spots):
        joined = [island for island in found if island & beside(spot)]
        found = [island for island in found if island not in joined] + [{spot}.union(*joined)]
    return found


def twins_touching(tree: Tree, tile: Tile, spot: Spot) -> set[Spot]:
    return {other for other in around(spot) if tree.get(other) == tile}


def judge(board: Board, tree: Tree, tile: Tile, spot: Spot) -> Verdict:
    if spot not in board.spots or spot in tree:
        return Verdict.NOT_FREE
    if tree and beside(spot).isdisjoint(tree):
        return Verdict.ALONE
    if twins := twins_touching(tree, tile, spot):
        return Verdict.TWIN_BESIDE if twins & beside(spot) else Verdict.TWIN_AT_CORNER
    return Verdict.FITS


def moves(table: Table) -> list[tuple[Tile, Spot]]:
    """What the player may place. Once everyone has passed, twins may touch."""
    allowed = {Verdict.FITS}
    if table.passes >= len(table.hands):
        allowed |= {Verdict.TWIN_BESIDE, Verdict.TWIN_AT_CORNER}
    return [
        (tile, spot)
        for spot in sorted(table.board.spots.difference(table.tree))
        for tile in dict.fromkeys(table.hands[table.player])
        if judge(table.board, table.tree, tile, spot) in allowed
    ]


def deal(board: Board, players: int, lid: Sequence[Tile], deck: Sequence[Sign | None]) -> Table:
    """The lid and the deck come shuffled. Player 0 is the youngest."""
    table = Table(board, ((),) * players, tuple(lid), tuple(deck))
    for player in range(players):
        table = refill(table, player)
    return table


def refill(table: Table, player: int) -> Table:
    """Only an empty hand is refilled, at any time until that player's turn."""
    return table if table.hands[player] else _draw(table, player, HAND)


def begin_turn(table: Table) -> Table:
    """The player refills at the latest now, then draws until a tile fits or the lid is empty."""
    table = refill(table, table.player)
    while table.lid and not moves(table):
        table = _draw(table, table.player, 1)
    return table


def place(table: Table, tile: Tile, spot: Spot) -> Table:
    """A starred spot gives the player the top card, and its sign is obeyed."""
    if (tile, spot) not in moves(table):
        raise ValueError(f"{tile} may not go on {spot}")
    hand = list(table.hands[table.player])
    hand.remove(tile)
    signs = table.deck[:1] if spot in table.board.starred else ()
    table = replace(
        _holding(table, table.player, tuple(hand)),
        tree={**table.tree, spot: tile},
        deck=table.deck[len(signs) :],
        passes=0,
        direction=-table.direction if Sign.REVERSES in signs else table.direction,
        drawn_by=table.drawn_by + (table.player,) * len(signs),
    )
    return table if Sign.ANOTHER_TURN in signs or is_over(table) else _next_player(table)


def pass_turn(table: Table) -> Table:
    """For a player who can place nothing and finds the lid empty."""
    if table.lid or moves(table):
        raise ValueError("a player who can draw or place may not pass")
    return _next_player(replace(table, passes=table.passes + 1))


def is_over(table: Table) -> bool:
    return len(table.tree) == len(table.board.spots)


def cards_kept(table: Table) -> list[int]:
    return [table.drawn_by.count(player) for player in range(len(table.hands))]


def winners(hands: Sequence[Sized], placed_last: int, cards: Sequence[int] = ()) -> list[int]:
    """Fewest tiles wins, then most cards; those still tied share the win.

    An empty hand counts as a full one, so that putting off a refill gains nothing.
    """
    standings = [
        (len(hand) if hand or player == placed_last else HAND, -cards[player] if cards else 0)
        for player, hand in enumerate(hands)
    ]
    best = min(standings)
    return [player for player, standing in enumerate(standings) if standing == best]


def _draw(table: Table, player: int, count: int) -> Table:
    hand = table.hands[player] + table.lid[:count]
    return replace(_holding(table, player, hand), lid=table.lid[count:])


def _holding(table: Table, player: int, hand: Hand) -> Table:
    return replace(table, hands=(*table.hands[:player], hand, *table.hands[player + 1 :]))


def _next_player(table: Table) -> Table:
    return replace(table, player=(table.player + table.direction) % len(table.hands))
