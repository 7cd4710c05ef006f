"""A plain computer player, and the ladder that its scores suggest.

It looks at one move at a time: high numbers in gold, low ones elsewhere, no number twice in a
garland, and a good deal of whim. Every game has its own seed, so two layouts meet the same dice
and the same whims, and differ by little more than what the layout does.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import cache
from itertools import product
from random import Random

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import Bauble, Effect, Tree

DECK = tuple(rules.EFFECTS.values()) * rules.COPIES_OF_EVENT
DECKS = {"without_events": (), "with_events": DECK}  # by ladder column

# What the player thinks a move is worth, in points.
COST_OF_A_PIP = 0.15  # for each row above, where a high number is in the way
COST_OF_A_REPEAT = 0.3  # of the garland's points
WHIM = 3.0
MOODS = 200  # sets of whims; one is drawn for each roll

ABOVE = {
    (row, column): [b for b in ((row + 1, column - 1), (row + 1, column)) if b in rules.BAUBLES]
    for row, column in rules.BAUBLES
}


def scores(golden: Collection[Bauble], deck: Sequence[Effect], games: range) -> list[int]:
    """With an empty deck, the games are played without events."""
    player = Player(golden)
    return [rules.score(player.play(*deal(deck, seed)), golden).total for seed in games]


def deal(deck: Sequence[Effect], seed: int) -> tuple[list[tuple[tuple[int, ...], Effect]], Random]:
    """A game's rolls, each with its effect, and the chance that is left for the player's whims."""
    chance = Random(seed)
    dice = [chance.choices(rules.FACES, k=rules.MOST_DICE) for _ in range(rules.ROLLS)]
    cards = Random(chance.random()).sample(deck, min(len(deck), len(rules.CARD_ROLLS)))
    turned_up = dict(zip(rules.CARD_ROLLS, cards, strict=False))
    effects = (turned_up.get(roll, rules.USUAL) for roll in range(1, rules.ROLLS + 1))
    return [(tuple(d[: e.dice]), e) for d, e in zip(dice, effects, strict=True)], chance


def as_hard(starts: Sequence[int], before: Sequence[int], after: Sequence[int]) -> list[int]:
    """Where bands must start for `after` to fall into them as `before` falls into these."""
    before, after = sorted(before), sorted(after)
    found = [0]
    for start in starts[1:]:
        below = bisect_left(before, start) / len(before)
        candidates = range(found[-1] + 1, max(after[-1], found[-1]) + 2)
        misses = {
            n: (abs(bisect_left(after, n) / len(after) - below), abs(n - start)) for n in candidates
        }
        found.append(min(misses, key=misses.__getitem__))
    return found


class Player:
    def __init__(self, golden: Collection[Bauble]) -> None:
        worth = {
            (number, (row, column)): (number - rules.AVERAGE_FACE)
            * (((row, column) in golden) - COST_OF_A_PIP * (rules.HEIGHT - row))
            for number, (row, column) in product(rules.FACES, rules.BAUBLES)
        }
        whim = Random(0).random
        self._moods = [
            {move: points + WHIM * whim() for move, points in worth.items()} for _ in range(MOODS)
        ]
        # The rules are asked each question only once.
        self._numbers = cache(lambda dice, effect: sorted(rules.numbers(dice, effect)))
        self._fitting = cache(
            lambda below, effect: {n for n in rules.FACES if rules.can_hang(n, below, effect)}
        )

    def play(self, rolls: Sequence[tuple[tuple[int, ...], Effect]], chance: Random) -> Tree:
        """The tree lists its baubles in the order in which they were written."""
        tree: dict[Bauble, int] = {}
        # What is beneath each empty bauble that has anything there, or needs nothing.
        reached: dict[Bauble, tuple[int | None, ...]] = dict.fromkeys(rules.ROWS[1], ())
        written: set[tuple[int, int]] = set()  # number and row
        for dice, effect in rolls:
            numbers, best, move = self._numbers(dice, effect), -float("inf"), None
            mood = chance.choice(self._moods)
            for bauble, below in reached.items():
                fitting, row = self._fitting(below, effect), bauble[0]
                for number in numbers:
                    if number in fitting:
                        worth = mood[number, bauble]
                        if (number, row) in written:
                            worth -= COST_OF_A_REPEAT * rules.GARLAND_POINTS.get(row, 0)
                        if worth > best:
                            best, move = worth, (number, bauble)
            mark, bauble = move or (rules.CROSS, max(ABOVE.keys() - tree.keys()))
            tree[bauble] = mark
            written.add((mark, bauble[0]))
            reached.pop(bauble, None)
            for above in ABOVE[bauble]:
                if above not in tree:
                    reached[above] = tuple(rules.beneath(tree, above))
        return tree
