"""The four kinds of puzzle, and every answer that one has, by `rules.py` alone.

where    a part-filled tree and a die: every empty bauble where the number can hang
mistake  a full tree: the one bauble that breaks the hanging rule
count    a finished tree: its score
fill     a tree with empty baubles, and a tray: the one way to hang it all and light every garland
"""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import CROSS, Bauble, Marks, Score, Tree

Kind = Literal["where", "mistake", "count", "fill"]
Answer = list[Bauble] | Bauble | Score | Marks  # in the order of the kinds


class Puzzle(Struct, frozen=True):
    kind: Kind
    tree: Tree
    given: Marks
    answer: Answer
    tray: tuple[int, ...] = ()  # the numbers to hang; `where` has just its die

    @property
    def empty(self) -> list[Bauble]:
        return [bauble for bauble in self.tree.baubles if bauble not in self.given]


def is_proven(puzzle: Puzzle) -> bool:
    """Solves it afresh: the answer that it holds is right, and there is no other."""
    return list(islice(_answers(puzzle), 2)) == [puzzle.answer]


def _answers(puzzle: Puzzle) -> Iterator[Answer]:
    tree, given, empty = puzzle.tree, puzzle.given, puzzle.empty
    match puzzle.kind:
        case "where" if not _misplaced(given):
            moves = rules.moves(tree, given, puzzle.tray)
            places = sorted(bauble for mark, bauble in moves if mark != CROSS)
            if 0 < len(places) < len(empty):
                yield places
        case "mistake" if not empty:
            yield from _misplaced(given)
        case "count" if not empty and not _misplaced(given):
            yield rules.score(tree, given)
        case "fill" if len(empty) == len(puzzle.tray):
            yield from _fillings(tree, given, puzzle.tray, tree.baubles)


def _misplaced(marks: Marks) -> list[Bauble]:
    return [
        bauble
        for bauble, number in rules.hung(marks).items()
        if not rules.can_hang(number, rules.beneath(marks, bauble))
    ]


def _fillings(
    tree: Tree, marks: Marks, tray: tuple[int, ...], ahead: list[Bauble]
) -> Iterator[Marks]:
    """Climbs the tree, and tries each number of the tray in each empty bauble ahead."""
    if not ahead:
        yield marks
        return
    bauble, *rest = ahead
    row = bauble[0]
    for number in [marks[bauble]] if bauble in marks else sorted(set(tray)):
        tried, left = {**marks, bauble: number}, list(tray)
        if bauble not in marks:
            left.remove(number)
        ends_a_garland = row in tree.garlands and bauble == tree.rows[row][-1]
        is_dark = ends_a_garland and row not in rules.lit_garlands(tree, tried)
        if rules.can_hang(number, rules.beneath(marks, bauble)) and not is_dark:
            yield from _fillings(tree, tried, tuple(left), rest)
