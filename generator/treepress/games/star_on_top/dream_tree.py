"""The best marks that a tree allows without events."""

from collections.abc import Collection
from itertools import combinations, count

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import Bauble, Marks, Tree

LOWEST, HIGHEST = min(rules.FACES), max(rules.FACES)


def dream_tree(tree: Tree) -> Marks:
    """A perfect tree would light every garland and have only sixes in gold. This tries losing no
    point of that, then one, and so on, so the first tree that it finds is a best one."""
    rows = tree.garland_points
    plans = [_Plan(tree, lit) for n in range(len(rows) + 1) for lit in combinations(rows, n)]
    return next(filter(None, (plan.marks(lost) for lost in count() for plan in plans)))


class _Plan:
    """Ways to fill a tree in which certain garlands are lit."""

    def __init__(self, tree: Tree, lit: Collection[int]) -> None:
        self._tree, self._lit = tree, lit
        self._unlit_points = sum(n for row, n in tree.garland_points.items() if row not in lit)
        # Golden baubles in a lit garland differ: the second loses a point, the third two more.
        lost = {row: sum(range(len(tree.golden.intersection(tree.rows[row])))) for row in lit}
        self._lost_above = [sum(lost[r] for r in lit if r > row) for row in range(tree.height + 1)]
        self._dead_ends: set[tuple[tuple[int, ...], int]] = set()

    def marks(self, lost: int) -> Marks | None:
        spare = lost - self._unlit_points
        # What fails even above a row of ones need not be tried above all other rows.
        ones = dict.fromkeys(self._tree.rows[1], LOWEST)
        lost_in_row_one = self._lost_above[0] - self._lost_above[1]
        return self._filled(ones, spare - lost_in_row_one) and self._filled({}, spare)

    def _filled(self, marks: Marks, spare: int) -> Marks | None:
        """The marks completed, with at most `spare` more points lost in gold."""
        tree = self._tree
        if len(marks) == len(tree.baubles):
            return marks
        row, column = bauble = tree.baubles[len(marks)]
        if column == 1:
            position = tuple(_least(marks, each) for each in tree.rows[row]), spare
            if position in self._dead_ends:
                return None
        for number in self._worth_trying(marks, bauble):
            left = spare - (HIGHEST - number if bauble in tree.golden else 0)
            if left >= self._lost_above[row] and (
                whole := self._filled({**marks, bauble: number}, left)
            ):
                return whole
        if column == 1:
            self._dead_ends.add(position)
        return None

    def _worth_trying(self, marks: Marks, bauble: Bauble) -> Collection[int]:
        row = bauble[0]
        if row > max(self._lit, default=0):  # no garland is left that needs low numbers beneath it
            return [HIGHEST]
        numbers = range(_least(marks, bauble), HIGHEST + 1)
        if row in self._lit:
            return sorted(set(numbers).difference(map(marks.get, self._tree.rows[row])))
        return numbers if bauble in self._tree.golden else numbers[:1]


def _least(marks: Marks, bauble: Bauble) -> int:
    return min(filter(None, rules.beneath(marks, bauble)), default=LOWEST)
