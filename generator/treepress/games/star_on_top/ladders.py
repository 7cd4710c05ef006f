"""Where the titles start on any tree, so that each is as hard to earn as on the classic one."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec.structs import replace

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import Content, Rung
from treepress.games.star_on_top.rules import Tree

Ladder = Mapping[str, Sequence[int]]  # by column

# What the simulation finds for the built-in trees, so that a build of those plays no games.
SMALL = Tree(4, frozenset({(2, 1), (2, 3)}), frozenset({1}))
MEDIUM = Tree(5, frozenset({(2, 1), (2, 4), (4, 1), (4, 2)}), frozenset({1, 3}))
GIANT = Tree(
    7, frozenset({(1, 1), (1, 7), (3, 1), (3, 3), (3, 5), (6, 1), (6, 2)}), frozenset({2, 4, 5})
)
KNOWN: dict[Tree, Ladder] = {
    rules.CLASSIC: rules.LADDER,
    SMALL: {"without_events": (0, 17, 19, 21, 23), "with_events": (0, 17, 19, 21, 23)},
    MEDIUM: {"without_events": (0, 27, 31, 34, 37), "with_events": (0, 28, 31, 34, 37)},
    GIANT: {"without_events": (0, 46, 51, 56, 61), "with_events": (0, 49, 53, 57, 62)},
}


def ladder(tree: Tree) -> Ladder:
    if tree in KNOWN:
        return KNOWN[tree]
    from treepress.games.star_on_top import simulation  # numpy takes long to import

    return simulation.ladder(tree)


def printed(content: Content, tree: Tree) -> list[Rung]:
    """The game's own tree has the ladder that game.toml states."""
    return content.ladder if tree == content.tree else fitted(content.ladder, tree)


def fitted(rungs: Sequence[Rung], tree: Tree) -> list[Rung]:
    """With fewer titles than the rules have, the lowest bands become one."""
    bands = {}
    for column, all_five in ladder(tree).items():
        lowest = [0, *all_five[len(all_five) - len(rungs) + 1 :]]
        bands[column] = [[start, above - 1] for start, above in pairwise(lowest)] + [lowest[-1:]]
    return [
        replace(rung, **{column: bands[column][number] for column in bands})
        for number, rung in enumerate(rungs)
    ]


def starts(rungs: Sequence[Rung], column: str) -> tuple[int, ...]:
    return tuple(getattr(rung, column)[0] for rung in rungs)
