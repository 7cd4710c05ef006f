"""A book's puzzles and new trees, of which no two are alike."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.puzzles.chance import Chance
from treepress.games.star_on_top.puzzles.drafts import DRAFTS
from treepress.games.star_on_top.puzzles.levels import Level, level_of
from treepress.games.star_on_top.puzzles.puzzle import Kind, Puzzle
from treepress.games.star_on_top.rules import CROSS, Bauble, Tree

Item = TypeVar("Item")

PATIENCE = 2000  # drafts in a row that bring nothing new
# A tree is worth playing if the casual player reaches these in such a share of its games.
STAR_IN_REACH, GARLAND_IN_REACH = 0.10, 0.02


class Supply:
    """Each stream ends when no more can be found. Asking for fewer gives the same first ones."""

    def __init__(self, seed: int, known: Iterable[Tree] = ()) -> None:
        self._seed = seed
        self._seen: set[Hashable] = {_layout(tree) for tree in known}

    def puzzles(self, kind: Kind, tree: Tree, level: Level) -> Iterator[Puzzle]:
        chance = self._chance(kind, tree.height, level)

        def draft() -> Puzzle | None:
            puzzle = DRAFTS[kind](tree, level, chance)
            return puzzle if puzzle and level_of(puzzle) == level else None

        return self._unseen(draft, _likeness)

    def trees(self, height: int) -> Iterator[Tree]:
        chance = self._chance("game", height)
        return filter(_is_worth_playing, self._unseen(lambda: _tree(height, chance), _layout))

    def _chance(self, *section: object) -> Chance:
        return Chance(f"{self._seed} {section} {len(self._seen)}")

    def _unseen(
        self, draft: Callable[[], Item | None], likeness: Callable[[Item], Hashable]
    ) -> Iterator[Item]:
        misses = 0
        while misses < PATIENCE:
            misses += 1
            if (item := draft()) and (like := likeness(item)) not in self._seen:
                self._seen.add(like)
                misses = 0
                yield item


def _tree(height: int, chance: Chance) -> Tree | None:
    """About as rich in golden baubles and garlands as the built-in trees."""
    baubles = Tree(height, frozenset(), frozenset()).baubles
    golden = chance.shuffled(baubles)[: chance.pick(range(height - 2, height + 2))]
    garlands = chance.shuffled(range(1, height))[: chance.pick(range(1, height // 2 + 1))]
    tree = Tree(height, frozenset(golden), frozenset(garlands))
    return None if any(tree.flaws()) else tree


def _is_worth_playing(tree: Tree) -> bool:
    from treepress.games.star_on_top.simulation import outcome  # numpy, for games alone

    reached = outcome(tree)
    return reached.star >= STAR_IN_REACH and min(reached.garlands.values()) >= GARLAND_IN_REACH


def _mirrored(tree: Tree, bauble: Bauble) -> Bauble:
    row, column = bauble
    return row, len(tree.rows[row]) + 1 - column


def _layout(tree: Tree) -> Hashable:
    mirrored = frozenset(_mirrored(tree, bauble) for bauble in tree.golden)
    return tree.height, tree.garlands, frozenset({tree.golden, mirrored})


def _likeness(puzzle: Puzzle) -> Hashable:
    """A mirror image is a repeat, and so is a `fill` with the same answer. The six numbers of the
    shortest tree are seen at a glance, so there other numbers in the same order are one too."""
    tree = puzzle.tree
    marks = puzzle.answer if isinstance(puzzle.answer, dict) else puzzle.given
    die = puzzle.tray if puzzle.kind == "where" else ()
    views = [
        (*(marks.get(bauble) for bauble in order), *die)
        for order in (tree.baubles, [_mirrored(tree, bauble) for bauble in tree.baubles])
    ]
    if tree.height == min(rules.HEIGHTS):
        used = sorted({CROSS, *marks.values(), *die})
        views = [tuple(mark and used.index(mark) for mark in view) for view in views]
    return puzzle.kind, frozenset(views)
