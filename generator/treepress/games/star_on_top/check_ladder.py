"""Holds the ladder to the rules or, once the golden baubles have moved, to the computer's games."""

from collections.abc import Iterator
from itertools import pairwise

from treepress.faults import Fault
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.check_examples import REBALANCE
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.ladders import fitted, starts

# Another series of games may move bands by a point, but never nearly all of them.
ROUNDING, NEARLY_ALL = 1, 0.8


def bands(content: Content) -> Iterator[Fault]:
    for column, usual in rules.LADDER.items():
        yield from _gapless([getattr(rung, column) for rung in content.ladder], column)
        if content.tree == rules.CLASSIC and starts(content.ladder, column) != usual:
            problem = f"the {column} bands are not those of the rules"
            yield Fault.at("ladder", problem, f"Start them at {list(usual)}.")


def fit(content: Content) -> Iterator[Fault]:
    """Only a warning, since a publisher may want titles to be easier or harder to earn."""
    fitting = fitted(content.ladder, content.tree)
    pairs = [
        (column, stated, right)
        for column in rules.LADDER
        for stated, right in zip(
            starts(content.ladder, column)[1:], starts(fitting, column)[1:], strict=True
        )
    ]
    shifts = [abs(right - stated) for _, stated, right in pairs]
    if max(shifts, default=0) > ROUNDING or sum(shifts) > NEARLY_ALL * len(shifts):
        column, stated, right = pairs[shifts.index(max(shifts))]
        problem = (
            f"it does not fit these golden baubles: {column.replace('_', ' ')}, the title that"
            f" starts at {stated} is too {'easy' if right > stated else 'hard'} to earn,"
            f" and should start at {right}"
        )
        yield Fault.at("ladder", problem, REBALANCE, warning=True)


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
