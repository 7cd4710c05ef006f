"""A plain computer player, and the ladder that its scores suggest.

It looks at one move at a time: high numbers in gold, low ones elsewhere, no number twice in a
garland, and a good deal of whim. Every game has its own seed, so two layouts meet the same dice
and the same whims, and differ by little more than what the layout does.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import Bauble, Effect, Marks, Tree

DECK = tuple(rules.EFFECTS.values()) * rules.COPIES_OF_EVENT
DECKS = {"without_events": (), "with_events": DECK}  # by ladder column

# What the player thinks a move is worth, in points.
COST_OF_A_PIP = 0.15  # for each row above, where a high number is in the way
COST_OF_A_REPEAT = 0.3  # of the garland's points
WHIM = 3.0
MOODS = 200  # sets of whims; one is drawn for each roll


def scores(tree: Tree, deck: Sequence[Effect], games: range) -> list[int]:
    """With an empty deck, the games are played without events."""
    player = Player(tree)
    return [rules.score(tree, player.play(*deal(tree, deck, seed))).total for seed in games]


def deal(
    tree: Tree, deck: Sequence[Effect], seed: int
) -> tuple[list[tuple[tuple[int, ...], Effect]], Random]:
    """A game's rolls, each with its effect, and the chance that is left for the player's whims."""
    chance = Random(seed)
    dice = [chance.choices(rules.FACES, k=rules.MOST_DICE) for _ in range(tree.rolls)]
    cards = Random(chance.random()).sample(deck, min(len(deck), len(tree.card_rolls)))
    turned_up = dict(zip(tree.card_rolls, cards, strict=False))
    effects = (turned_up.get(roll, rules.USUAL) for roll in range(1, tree.rolls + 1))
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
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        worth = {
            (number, (row, column)): (number - rules.AVERAGE_FACE)
            * (((row, column) in tree.golden) - COST_OF_A_PIP * (tree.height - row))
            for number, (row, column) in product(rules.FACES, tree.baubles)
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

    def play(self, rolls: Sequence[tuple[tuple[int, ...], Effect]], chance: Random) -> Marks:
        """The tree lists its baubles in the order in which they were written."""
        tree = self._tree
        marks: dict[Bauble, int] = {}
        # What is beneath each empty bauble that has anything there, or needs nothing.
        reached: dict[Bauble, tuple[int | None, ...]] = dict.fromkeys(tree.rows[1], ())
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
                            worth -= COST_OF_A_REPEAT * tree.garland_points.get(row, 0)
                        if worth > best:
                            best, move = worth, (number, bauble)
            mark, bauble = move or (rules.CROSS, max(tree.baubles - marks.keys()))
            marks[bauble] = mark
            written.add((mark, bauble[0]))
            reached.pop(bauble, None)
            for above in ((bauble[0] + 1, bauble[1] - 1), (bauble[0] + 1, bauble[1])):
                if above in tree.baubles and above not in marks:
                    reached[above] = tuple(rules.beneath(marks, above))
        return marks
