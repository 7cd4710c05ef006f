"""Holds the ladder to the rules or, once the golden baubles have moved, to common sense."""

from collections.abc import Iterator
from itertools import pairwise

from treepress.faults import Fault
from treepress.games.star_on_top import rules, simulation
from treepress.games.star_on_top.check_examples import REBALANCE
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.dream_tree import dream_tree

GAMES = 300  # on each layout: few enough for every build
NOTICEABLE = 3  # points by which a band should move; with so few games, less may be luck


def bands(content: Content) -> Iterator[Fault]:
    for column, usual in rules.LADDER.items():
        yield from _gapless([getattr(rung, column) for rung in content.ladder], column)
        if content.tree == rules.CLASSIC and starts(content, column) != usual:
            problem = f"the {column} bands are not those of the rules"
            yield Fault.at("ladder", problem, f"Start them at {list(usual)}.")


def fit(content: Content) -> Iterator[Fault]:
    """Plays games only where the rules' ladder has been kept for another layout."""
    tree = content.tree
    if tree == rules.CLASSIC:
        return
    best = rules.score(tree, dream_tree(tree)).total
    if starts(content, "without_events")[-1] > best:
        problem = f"nobody can earn the top title without events: the best tree scores {best}"
        yield Fault.at("ladder", problem, REBALANCE, warning=True)
    kept = [column for column, usual in rules.LADDER.items() if starts(content, column) == usual]
    for column in kept[:1]:  # the columns move together
        usual, deck = rules.LADDER[column], simulation.DECKS[column]
        before = simulation.scores(rules.CLASSIC, deck, range(GAMES))
        fitting = simulation.as_hard(usual, before, simulation.scores(tree, deck, range(GAMES)))
        shift = max((new - old for old, new in zip(usual, fitting, strict=True)), key=abs)
        if abs(shift) >= NOTICEABLE:
            effort = "easier" if shift > 0 else "harder"
            problem = f"it no longer fits: these golden baubles make titles {effort} to earn"
            yield Fault.at("ladder", problem, REBALANCE, warning=True)


def starts(content: Content, column: str) -> tuple[int, ...]:
    return tuple(getattr(rung, column)[0] for rung in content.ladder)


def _gapless(bands: list[list[int]], column: str) -> Iterator[Fault]:
    if bands[0][0]:
        problem = f"a score under {bands[0][0]} earns no title"
        yield Fault.at(f"ladder[1].{column}", problem, "Start this band at 0.")
    for number, (band, above) in enumerate(pairwise(bands), start=1):
        key = f"ladder[{number}].{column}"
        if above[0] <= band[0]:
            problem = f"this band does not lie below the next, which starts at {above[0]}"
            yield Fault.at(key, problem, "List the bands from the lowest scores up.")
        elif band[1:] != [above[0] - 1]:
            fault = "overlaps" if len(band) == 1 or band[1] >= above[0] else "leaves a gap below"
            problem = f"this band {fault} the next, which starts at {above[0]}"
            yield Fault.at(key, problem, f"End it at {above[0] - 1}.")
    if len(bands[-1]) > 1:
        problem = "the top band ends, which leaves a gap above it"
        yield Fault.at(f"ladder[{len(bands)}].{column}", problem, f"Write [{bands[-1][0]}].")
