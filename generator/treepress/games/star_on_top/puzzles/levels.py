"""How hard a puzzle is: by the number of catches that it holds."""

from typing import Literal

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.puzzles.puzzle import Puzzle
from treepress.games.star_on_top.rules import CROSS, Bauble, Beneath, Marks, Tree

Level = Literal["easy", "medium", "hard"]


def level_of(puzzle: Puzzle) -> Level | None:
    """None for a puzzle that lies between two levels."""
    found, height = catches(puzzle), puzzle.tree.height
    # A tree's upper baubles can all be decoys. Far fewer of them can hold the other catches.
    hard = height - 1 if puzzle.kind == "mistake" else max(2, height // 2)
    if found >= hard:
        return "hard"
    return "easy" if not found else "medium" if found <= (hard + 1) // 2 else None


def catches(puzzle: Puzzle) -> int:
    """The places where a half-remembered rule misleads or, in a `fill`, no step is forced."""
    tree, given = puzzle.tree, puzzle.given
    if isinstance(puzzle.answer, dict):
        return _stalls(puzzle, puzzle.answer)
    if puzzle.kind == "count":
        crossed = [bauble for bauble in given if given[bauble] == CROSS]
        near_misses = sum(_missing(tree, given, row) == 1 for row in tree.garlands)
        return bool(crossed) + len(tree.golden.intersection(crossed)) + near_misses
    judged = dict.fromkeys(puzzle.empty, *puzzle.tray) if puzzle.kind == "where" else given
    return sum(_deceives(number, rules.beneath(given, b)) for b, number in judged.items())


def _deceives(number: int, below: Beneath) -> bool:
    """It hangs though one beneath is bigger, or it beats one beneath but the other is a cross."""
    if rules.can_hang(number, below):
        return any(mark and mark > number for mark in below)
    return CROSS in below and any(mark and mark <= number for mark in below)


def _missing(tree: Tree, marks: Marks, row: int) -> int:
    """How many baubles keep a garland dark."""
    return len(tree.rows[row]) - len({marks[bauble] for bauble in tree.rows[row]} - {CROSS})


def _stalls(puzzle: Puzzle, answer: Marks) -> int:
    """How often a child who always takes the bauble with fewest choices still has to choose."""
    tree, marks, empty, stalls = puzzle.tree, dict(puzzle.given), puzzle.empty, 0
    while empty:
        tray = {answer[bauble] for bauble in empty}
        choices, bauble = min((sum(fits(tree, marks, b, n) for n in tray), b) for b in empty)
        stalls += choices > 1
        marks[bauble] = answer[bauble]
        empty.remove(bauble)
    return stalls


def fits(tree: Tree, marks: Marks, bauble: Bauble, number: int) -> bool:
    """Nothing that is written so far forbids it: not its garland, nor what is beneath or above."""
    row, column = bauble
    if row in tree.garlands and any(marks.get(other) == number for other in tree.rows[row]):
        return False
    left, right = marks.get((row - 1, column)), marks.get((row - 1, column + 1))
    if left and right and number < min(left, right):
        return False
    for over, beside in ((column - 1, column - 1), (column, column + 1)):
        above, other = marks.get((row + 1, over)), marks.get((row, beside))
        if above and other and above < min(number, other):
            return False
    return True
