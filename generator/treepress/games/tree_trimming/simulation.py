"""Whole games of random legal play, to see how fair the seats are.

`rules.py` is too slow for thousands of games, so here a set of spots is the bits of one number.
The tests play both side by side.
"""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import NamedTuple

from treepress.games.tree_trimming import rules
from treepress.games.tree_trimming.rules import Board, Sign, Spot, Tile


class Ending(NamedTuple):
    hands: list[list[Tile]]
    placed_last: int
    cards: list[int]
    passed: bool


class Simulator:
    def __init__(self, board: Board) -> None:
        bits = {spot: 1 << number for number, spot in enumerate(sorted(board.spots))}

        def as_bits(spots: Collection[Spot]) -> int:
            return sum(bits.get(spot, 0) for spot in spots)

        self._all, self._starred = as_bits(board.spots), as_bits(board.starred)
        self._beside = {bit: as_bits(rules.beside(spot)) for spot, bit in bits.items()}
        self._around = {bit: as_bits(rules.around(spot)) for spot, bit in bits.items()}

    def games(
        self, players: int, tiles: Sequence[Tile], deck: Sequence[Sign | None], seeds: range
    ) -> list[Ending]:
        endings = []
        for chance in map(Random, seeds):
            lid, cards = chance.sample(tiles, len(tiles)), chance.sample(deck, len(deck))
            endings.append(self.play(players, lid, cards, chance.random))
        return endings

    def play(
        self,
        players: int,
        lid: Sequence[Tile],
        deck: Sequence[Sign | None],
        luck: Callable[[], float],
    ) -> Ending:
        """`luck`, from 0 to 1, picks among the moves, ordered by tile in hand and then by spot."""
        undrawn, signs = list(reversed(lid)), iter(deck)
        hands = [_drawn(undrawn) for _ in range(players)]
        cards, barred = [0] * players, dict.fromkeys(lid, 0)
        empty = within_reach = self._all
        player, direction, passes, passed = 0, 1, 0, False
        while True:
            hand = hands[player] = hands[player] or _drawn(undrawn)
            twins_may_touch = passes >= players
            while True:
                places = {t: within_reach & ~(0 if twins_may_touch else barred[t]) for t in hand}
                moves = sum(map(int.bit_count, places.values()))
                if moves or not undrawn:
                    break
                hand.append(undrawn.pop())
            sign = None
            if moves:
                tile, spot = _nth_move(places, int(luck() * moves))
                hand.remove(tile)
                barred[tile] |= self._around[spot]
                within_reach = self._beside[spot] | (0 if empty == self._all else within_reach)
                empty ^= spot
                within_reach &= empty
                passes = 0
                if spot & self._starred:
                    sign = next(signs)
                    cards[player] += 1
                if not empty:
                    return Ending(hands, player, cards, passed)
            else:
                passes, passed = passes + 1, True
            if sign is Sign.REVERSES:
                direction = -direction
            if sign is not Sign.ANOTHER_TURN:
                player = (player + direction) % players


class Fairness(NamedTuple):
    seats: list[float]  # each one's share of the wins, youngest first; 1 is a fair share
    shared: float  # of the games
    passes: float  # the games in which somebody had to pass


def fairness(endings: Sequence[Ending]) -> Fairness:
    """A shared win is split."""
    players, games = len(endings[0].hands), len(endings)
    wins = [rules.winners(end.hands, end.placed_last, end.cards) for end in endings]
    return Fairness(
        [
            players * sum(1 / len(won) for won in wins if seat in won) / games
            for seat in range(players)
        ],
        sum(len(won) > 1 for won in wins) / games,
        sum(end.passed for end in endings) / games,
    )


def _drawn(undrawn: list[Tile]) -> list[Tile]:
    return [undrawn.pop() for _ in undrawn[: rules.HAND]]


def _nth_move(places: dict[Tile, int], number: int) -> tuple[Tile, int]:
    for tile, spots in places.items():
        if number < spots.bit_count():
            for _ in range(number):
                spots &= spots - 1  # drops the lowest bit
            return tile, spots & -spots
        number -= spots.bit_count()
    raise IndexError(number)
