"""Searches for an example game that suits a layout of golden baubles.

It works backwards: first a finished tree with the wanted score for each player, then rolls
with which all of them can be written side by side.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations_with_replacement, islice
from random import Random
from typing import NamedTuple

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import CROSS, Bauble, Score, Tree

Move = tuple[int, Bauble]
Table = Sequence[Score]

# One player lights a garland, one is richest in gold, and the last wins by the star.
TABLE = (Score(14, 18, 3, 0), Score(14, 29, 0, 0), Score(15, 25, 0, 5))
ATTEMPTS, ATTEMPTS_AT_ANOTHER_TABLE = 200, 10
TRIES_FOR_A_TREE, TRIES_FOR_ROLLS = 500, 40
CHANCE_OF_A_CROSS = 0.3


class Roll(NamedTuple):
    dice: tuple[int, int]
    moves: Sequence[Move]  # one for each player


def search(golden: Collection[Bauble], table: Table = TABLE) -> list[Roll] | None:
    """A game with these scores or, failing that, with others that tell the same story."""
    chance = Random(0)
    wanted = [table] * ATTEMPTS + [*_other_tables(len(table))] * ATTEMPTS_AT_ANOTHER_TABLE
    for scores in wanted:
        goals = [_tree_scoring(score, golden, chance) for score in scores]
        if all(goals):
            games = islice(_games(goals, [{} for _ in goals], chance), TRIES_FOR_ROLLS)
            if rolls := next(filter(None, games), None):
                return rolls
    return None


def _other_tables(players: int) -> Iterator[Table]:
    """All gain or lose alike in gold, which leaves the story as it is."""
    for change in (-2, 2, -4, 4, -6):
        yield [score._replace(golden=score.golden + change) for score in TABLE[-players:]]


def _tree_scoring(score: Score, golden: Collection[Bauble], chance: Random) -> Tree:
    """Empty if none turns up."""
    for _ in range(TRIES_FOR_A_TREE):
        fixed = {} if score.star else _crosses(golden, chance)
        gold = dict.fromkeys((bauble for bauble in golden if bauble not in fixed), 1)
        if not len(gold) <= score.golden <= len(gold) * max(rules.FACES):
            continue
        spare_pips = [bauble for bauble in gold for _ in rules.FACES[1:]]
        for bauble in chance.sample(spare_pips, score.golden - len(gold)):
            gold[bauble] += 1
        tree = _grown(fixed | gold, chance)
        if tree and rules.score(tree, golden) == score:
            return tree
    return {}


def _crosses(golden: Collection[Bauble], chance: Random) -> dict[Bauble, int]:
    """The top, and at times golden baubles just beneath it, which hold up nothing else."""
    high = (bauble for bauble in rules.ROWS[rules.HEIGHT - 1] if bauble in golden)
    return dict.fromkeys(
        [rules.TOP, *(b for b in high if chance.random() < CHANCE_OF_A_CROSS)], CROSS
    )


def _grown(fixed: Tree, chance: Random) -> Tree:
    """Numbers round the fixed marks, from the top down. Empty if a number is left unsupported."""
    tree, highest = dict(fixed), max(rules.FACES)
    for row in reversed(rules.ROWS):
        limits = dict.fromkeys(rules.ROWS[row], highest)
        for above in rules.ROWS.get(row + 1, []):
            if number := tree[above]:
                pair = rules.ROWS[row][above[1] - 1 : above[1] + 1]
                able = [bauble for bauble in pair if fixed.get(bauble, 1) <= number]
                if not able:
                    return {}
                support = chance.choice(able)
                limits[support] = min(limits[support], number)
        for bauble, limit in limits.items():
            # Leaning high leaves room for the rows beneath.
            tree.setdefault(bauble, max(chance.choices(range(1, limit + 1), k=row)))
    return tree


def _games(
    goals: Sequence[Tree], trees: Sequence[Tree], chance: Random
) -> Iterator[list[Roll] | None]:
    """The rolls that turn the trees into the goals; None for each dead end on the way."""
    if len(trees[0]) == rules.ROLLS:
        yield []
        return
    rolls = list(combinations_with_replacement(rules.FACES, rules.DICE))
    hanging = [rules.moves(tree, rules.FACES) for tree in trees]
    for dice in chance.sample(rolls, len(rolls)):
        options = [_towards(*each, dice) for each in zip(goals, hanging, trees, strict=True)]
        if all(options):
            moves = [chance.choice(each) for each in options]
            grown = [{**tree, at: mark} for tree, (mark, at) in zip(trees, moves, strict=True)]
            first, second = chance.sample(dice, len(dice))
            roll = Roll((first, second), moves)
            for rest in _games(goals, grown, chance):
                yield None if rest is None else [roll, *rest]
    yield None


def _towards(goal: Tree, hanging: Collection[Move], tree: Tree, dice: Sequence[int]) -> list[Move]:
    """The legal moves that the goal calls for."""
    legal = sorted(move for move in hanging if move[0] in dice)
    legal = legal or [(CROSS, bauble) for bauble in rules.BAUBLES if bauble not in tree]
    return [(mark, bauble) for mark, bauble in legal if goal[bauble] == mark]
