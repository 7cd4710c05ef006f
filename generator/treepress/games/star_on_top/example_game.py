"""Searches for an example game that suits a layout of golden baubles.

It works backwards: first a finished tree with the wanted score for each player, then rolls
with which all of them can be written side by side.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations_with_replacement, islice
from random import Random
from typing import NamedTuple

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import CROSS, Bauble, Marks, Score, Tree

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


def search(tree: Tree, table: Table = TABLE) -> list[Roll] | None:
    """A game with these scores or, failing that, with others that tell the same story."""
    chance = Random(0)
    wanted = [table] * ATTEMPTS + [*_other_tables(len(table))] * ATTEMPTS_AT_ANOTHER_TABLE
    for scores in wanted:
        goals = [_marks_scoring(tree, score, chance) for score in scores]
        if all(goals):
            games = islice(_games(tree, goals, [{} for _ in goals], chance), TRIES_FOR_ROLLS)
            if rolls := next(filter(None, games), None):
                return rolls
    return None


def _other_tables(players: int) -> Iterator[Table]:
    """All gain or lose alike in gold, which leaves the story as it is."""
    for change in (-2, 2, -4, 4, -6):
        yield [score._replace(golden=score.golden + change) for score in TABLE[-players:]]


def _marks_scoring(tree: Tree, score: Score, chance: Random) -> Marks:
    """Empty if none turns up."""
    for _ in range(TRIES_FOR_A_TREE):
        fixed = {} if score.star else _crosses(tree, chance)
        gold = dict.fromkeys((bauble for bauble in sorted(tree.golden) if bauble not in fixed), 1)
        if not len(gold) <= score.golden <= len(gold) * max(rules.FACES):
            continue
        spare_pips = [bauble for bauble in gold for _ in rules.FACES[1:]]
        for bauble in chance.sample(spare_pips, score.golden - len(gold)):
            gold[bauble] += 1
        marks = _grown(tree, fixed | gold, chance)
        if marks and rules.score(tree, marks) == score:
            return marks
    return {}


def _crosses(tree: Tree, chance: Random) -> dict[Bauble, int]:
    """The top, and at times golden baubles just beneath it, which hold up nothing else."""
    high = (bauble for bauble in tree.rows[tree.height - 1] if bauble in tree.golden)
    return dict.fromkeys(
        [tree.top, *(b for b in high if chance.random() < CHANCE_OF_A_CROSS)], CROSS
    )


def _grown(tree: Tree, fixed: Marks, chance: Random) -> Marks:
    """Numbers round the fixed marks, from the top down. Empty if a number is left unsupported."""
    marks, highest = dict(fixed), max(rules.FACES)
    for row in reversed(tree.rows):
        limits = dict.fromkeys(tree.rows[row], highest)
        for above in tree.rows.get(row + 1, []):
            if number := marks[above]:
                pair = tree.rows[row][above[1] - 1 : above[1] + 1]
                able = [bauble for bauble in pair if fixed.get(bauble, 1) <= number]
                if not able:
                    return {}
                support = chance.choice(able)
                limits[support] = min(limits[support], number)
        for bauble, limit in limits.items():
            # Leaning high leaves room for the rows beneath.
            marks.setdefault(bauble, max(chance.choices(range(1, limit + 1), k=row)))
    return marks


def _games(
    tree: Tree, goals: Sequence[Marks], players: Sequence[Marks], chance: Random
) -> Iterator[list[Roll] | None]:
    """The rolls that turn the players' marks into the goals; None for each dead end on the way."""
    if len(players[0]) == tree.rolls:
        yield []
        return
    rolls = list(combinations_with_replacement(rules.FACES, rules.DICE))
    hanging = [rules.moves(tree, marks, rules.FACES) for marks in players]
    for dice in chance.sample(rolls, len(rolls)):
        options = [_towards(*each, dice) for each in zip(goals, hanging, players, strict=True)]
        if all(options):
            moves = [chance.choice(each) for each in options]
            grown = [{**old, at: mark} for old, (mark, at) in zip(players, moves, strict=True)]
            first, second = chance.sample(dice, len(dice))
            roll = Roll((first, second), moves)
            for rest in _games(tree, goals, grown, chance):
                yield None if rest is None else [roll, *rest]
    yield None


def _towards(
    goal: Marks, hanging: Collection[Move], marks: Marks, dice: Sequence[int]
) -> list[Move]:
    """The legal moves that the goal calls for."""
    legal = sorted(move for move in hanging if move[0] in dice)
    legal = legal or [(CROSS, bauble) for bauble in sorted(goal) if bauble not in marks]
    return [(mark, bauble) for mark, bauble in legal if goal[bauble] == mark]
