"""Streams of puzzles and of new trees, in which no two are alike.

A stream ends when no more can be found. Taking fewer from it gives the same first ones.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.puzzles import drafts
from treepress.games.star_on_top.puzzles.chance import Chance
from treepress.games.star_on_top.puzzles.levels import Level, level_of
from treepress.games.star_on_top.puzzles.puzzle import Kind, Puzzle
from treepress.games.star_on_top.rules import CROSS, FACES, Bauble, Marks, Tree

Item = TypeVar("Item")

# Drafts in a row that bring nothing new: after the first number they are less choosy, and after
# the second the stream ends.
CHOOSY, PATIENCE = 400, 1500
TELLING_DICE = FACES[1:-1]  # a 1 hangs almost nowhere, and a 6 almost anywhere
CUTS_OF_AN_ANSWER = 6  # tries at making a `fill` of one lit tree
# A tree is worth playing if the casual player reaches these in such a share of its games.
STAR_IN_REACH, GARLAND_IN_REACH = 0.10, 0.02


def puzzles(
    seed: str, kind: Kind, tree: Tree, level: Level, known: Iterable[Puzzle] = ()
) -> Iterator[Puzzle]:
    chance = Chance(f"{seed} {kind} {tree.height} {level}")
    seen = {_likeness(puzzle) for puzzle in known if puzzle.kind == kind}
    dice, cuts = Counter[int](), Counter[Hashable]()

    def where(is_choosy: bool) -> Puzzle | None:
        rarest = min(dice[die] for die in TELLING_DICE)
        due = [die for die in TELLING_DICE if dice[die] <= rarest + 1]
        return drafts.where(tree, level, chance, due if is_choosy else FACES[1:])

    def fill(is_choosy: bool) -> Puzzle | None:
        """Cutting is the dear part, so a tree that has been used or has failed is passed over."""
        answer = drafts.lit_tree(tree, chance, throws=1 + is_choosy)
        cuts[like := _pattern(tree, answer)] += 1
        is_spent = not answer or like in seen or cuts[like] > CUTS_OF_AN_ANSWER
        return None if is_spent else drafts.fill(tree, level, chance, answer)

    def draft(is_choosy: bool) -> Puzzle | None:
        match kind:
            case "where":
                return where(is_choosy)
            case "fill":
                return fill(is_choosy)
        puzzle = (drafts.mistake if kind == "mistake" else drafts.count)(tree, level, chance)
        return puzzle if puzzle and level_of(puzzle) == level else None

    for puzzle in _unseen(draft, _likeness, seen):
        dice.update(puzzle.tray)
        yield puzzle


def trees(seed: str, height: int, known: Iterable[Tree] = ()) -> Iterator[Tree]:
    chance = Chance(f"{seed} game {height}")
    baubles = Tree(height, frozenset(), frozenset()).baubles[:-1]
    rows = range(1, height)[1 - len(FACES) :]  # those short enough to hold different numbers

    def draft(is_choosy: bool) -> Tree:
        """At first about as rich in golden baubles and garlands as the built-in trees."""
        golden = range(height - 1, height + 2) if is_choosy else range(1, len(baubles) + 1)
        garlands = range((height + 1) // 3, height // 2 + 1) if is_choosy else range(height)
        return Tree(
            height,
            frozenset(chance.shuffled(baubles)[: chance.pick(golden)]),
            frozenset(chance.shuffled(rows)[: chance.pick(garlands)]),
        )

    return filter(_is_worth_playing, _unseen(draft, _layout, set(map(_layout, known))))


def _unseen(
    draft: Callable[[bool], Item | None], likeness: Callable[[Item], Hashable], seen: set[Hashable]
) -> Iterator[Item]:
    misses, is_choosy = 0, True
    while misses < PATIENCE:
        misses += 1
        is_choosy = is_choosy and misses < CHOOSY
        if (item := draft(is_choosy)) and (like := likeness(item)) not in seen:
            seen.add(like)
            misses = 0
            yield item


def _is_worth_playing(tree: Tree) -> bool:
    from treepress.games.star_on_top.simulation import outcome  # numpy, for games alone

    reached = outcome(tree, ())
    lit = reached.garlands.values()
    return reached.star >= STAR_IN_REACH and all(share >= GARLAND_IN_REACH for share in lit)


def _mirrored(tree: Tree, bauble: Bauble) -> Bauble:
    row, column = bauble
    return row, len(tree.rows[row]) + 1 - column


def _layout(tree: Tree) -> Hashable:
    mirrored = frozenset(_mirrored(tree, bauble) for bauble in tree.golden)
    return tree.height, tree.garlands, frozenset({tree.golden, mirrored})


def _likeness(puzzle: Puzzle) -> Hashable:
    """A `fill` with the same answer as another is a repeat."""
    if isinstance(puzzle.answer, dict):
        return _pattern(puzzle.tree, puzzle.answer)
    return _pattern(puzzle.tree, puzzle.given, *puzzle.tray)


def _pattern(tree: Tree, marks: Marks, *die: int) -> Hashable:
    """The same for a mirror image. The six numbers of the shortest tree are seen at a glance, so
    there it is also the same for other numbers in the same order of size."""
    rows = [[marks.get(bauble) for bauble in row] for row in tree.rows.values()] + [[*die]]
    if tree.height == min(rules.HEIGHTS):
        used = sorted({CROSS, *marks.values(), *die})
        rows = [[mark and used.index(mark) for mark in row] for row in rows]
    return frozenset(tuple(mark for row in rows for mark in row[::way]) for way in (1, -1))
