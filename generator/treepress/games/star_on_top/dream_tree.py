"""The best tree that a layout of golden baubles allows without events."""

from collections.abc import Collection
from itertools import combinations, count

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import Bauble, Tree

LOWEST, HIGHEST = min(rules.FACES), max(rules.FACES)


def dream_tree(golden: Collection[Bauble]) -> Tree:
    """A perfect tree would light every garland and have only sixes in gold. This tries losing no
    point of that, then one, and so on, so the first tree that it finds is a best one."""
    rows = rules.GARLAND_POINTS
    plans = [_Plan(golden, lit) for n in range(len(rows) + 1) for lit in combinations(rows, n)]
    return next(filter(None, (plan.tree(lost) for lost in count() for plan in plans)))


class _Plan:
    """Trees in which certain garlands are lit."""

    def __init__(self, golden: Collection[Bauble], lit: Collection[int]) -> None:
        self._golden, self._lit = golden, lit
        self._unlit_points = sum(n for row, n in rules.GARLAND_POINTS.items() if row not in lit)
        # Golden baubles in a lit garland differ: the second loses a point, the third two more.
        lost = {row: sum(range(sum(b in golden for b in rules.ROWS[row]))) for row in lit}
        self._lost_above = [sum(lost[r] for r in lit if r > row) for row in range(rules.HEIGHT + 1)]
        self._dead_ends: set[tuple[tuple[int, ...], int]] = set()

    def tree(self, lost: int) -> Tree | None:
        spare = lost - self._unlit_points
        # What fails even above a row of ones need not be tried above all other rows.
        ones = dict.fromkeys(rules.ROWS[1], LOWEST)
        lost_in_row_one = self._lost_above[0] - self._lost_above[1]
        return self._filled(ones, spare - lost_in_row_one) and self._filled({}, spare)

    def _filled(self, tree: Tree, spare: int) -> Tree | None:
        """The tree completed, with at most `spare` more points lost in gold."""
        if len(tree) == len(rules.BAUBLES):
            return tree
        row, column = bauble = rules.BAUBLES[len(tree)]
        if column == 1:
            position = tuple(_least(tree, each) for each in rules.ROWS[row]), spare
            if position in self._dead_ends:
                return None
        for number in self._worth_trying(tree, bauble):
            left = spare - (HIGHEST - number if bauble in self._golden else 0)
            if left >= self._lost_above[row] and (
                whole := self._filled({**tree, bauble: number}, left)
            ):
                return whole
        if column == 1:
            self._dead_ends.add(position)
        return None

    def _worth_trying(self, tree: Tree, bauble: Bauble) -> Collection[int]:
        row = bauble[0]
        if row > max(self._lit, default=0):  # no garland is left that needs low numbers beneath it
            return [HIGHEST]
        numbers = range(_least(tree, bauble), HIGHEST + 1)
        if row in self._lit:
            return sorted(set(numbers).difference(map(tree.get, rules.ROWS[row])))
        return numbers if bauble in self._golden else numbers[:1]


def _least(tree: Tree, bauble: Bauble) -> int:
    return min(filter(None, rules.beneath(tree, bauble)), default=LOWEST)
