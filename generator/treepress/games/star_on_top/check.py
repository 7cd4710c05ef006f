"""Holds game.toml against the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from treepress.faults import Fault
from treepress.games.star_on_top import check_events, check_examples, rules
from treepress.games.star_on_top.check_examples import REBALANCE
from treepress.games.star_on_top.content import CLASSIC_NAME, Content
from treepress.games.star_on_top.ladders import fitted, starts
from treepress.games.star_on_top.playable import unplayable

# Another series of games may move bands by a point, but never nearly all of them.
ROUNDING, NEARLY_ALL = 1, 0.8


def check(content: Content) -> Iterator[Fault]:
    misplaced = list(_golden(content))
    yield from misplaced
    yield from _other_trees(content)
    yield from _garlands(content)
    yield from (broken_ladder := list(_ladder(content)))
    yield from check_events.pictures(content)
    yield from check_events.expansion(content.expansion)
    yield from check_examples.pictures(content)
    yield from check_examples.replay(content)
    if not misplaced:  # scores for an impossible tree would only mislead
        yield from check_examples.scores(content)
        yield from check_examples.dream(content)
        yield from () if broken_ladder else _ladder_fit(content)


def _golden(content: Content) -> Iterator[Fault]:
    golden, wanted = content.golden, len(rules.CLASSIC.golden)
    if len(golden) != wanted:
        yield Fault.at("golden", f"there are {len(golden)} golden baubles", f"List {wanted}.")
    yield from unplayable(content.tree) if golden else ()
    yield from _repeats("golden", [list(bauble) for bauble in golden])


def _other_trees(content: Content) -> Iterator[Fault]:
    taken = {CLASSIC_NAME}
    for name, other in content.other_trees.items():
        key, spelt = f"trees.{name}", name.replace("_", "-")  # as in file names
        if spelt in taken:
            yield Fault.at(key, f'there is already a tree called "{spelt}"', "Use another name.")
        elif spelt.endswith("ink-saver"):
            yield Fault.at(key, "its files would be named as ink-savers are", "Use another name.")
        taken.add(spelt)
        yield from unplayable(other.tree, f"{key}.")
        yield from _repeats(f"{key}.golden", [list(bauble) for bauble in other.golden])
        yield from _repeats(f"{key}.garlands", [f"row {row}" for row in other.garlands])


def _repeats(key: str, entries: Iterable[object]) -> Iterator[Fault]:
    for entry, count in Counter(map(str, entries)).items():
        if count > 1:
            yield Fault.at(key, f"{entry} is listed more than once", "Move one of them.")


def _garlands(content: Content) -> Iterator[Fault]:
    if len({garland.pattern for garland in content.garlands}) < len(content.garlands):
        problem = "two garlands have one pattern, so they look alike in grey"
        yield Fault.at("garlands", problem, "Give each its own.")
    for number, garland in enumerate(content.garlands, start=1):
        if garland.text_colour == garland.colour:
            problem = "the points on its tag would be invisible"
            yield Fault.at(f"garlands[{number}].text_colour", problem, "Use another swatch.")


def _ladder(content: Content) -> Iterator[Fault]:
    for column, usual in rules.LADDER.items():
        yield from _gapless([getattr(rung, column) for rung in content.ladder], column)
        if content.tree == rules.CLASSIC and starts(content.ladder, column) != usual:
            problem = f"the {column} bands are not those of the rules"
            yield Fault.at("ladder", problem, f"Start them at {list(usual)}.")


def _ladder_fit(content: Content) -> Iterator[Fault]:
    """Whether the ladder suits the computer's games, once the golden baubles have moved.

    Only a warning, since a publisher may want titles to be easier or harder to earn.
    """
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
