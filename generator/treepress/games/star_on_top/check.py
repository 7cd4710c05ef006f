"""Holds game.toml against the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator

from treepress.faults import Fault
from treepress.games.star_on_top import check_events, check_examples, check_ladder, rules
from treepress.games.star_on_top.content import CLASSIC_NAME, Content
from treepress.games.star_on_top.playable import unplayable


def check(content: Content) -> Iterator[Fault]:
    misplaced = list(_golden(content))
    yield from misplaced
    yield from _other_trees(content)
    yield from _garlands(content)
    yield from (broken_ladder := list(check_ladder.bands(content)))
    yield from check_events.pictures(content)
    yield from check_events.expansion(content.expansion)
    yield from check_examples.pictures(content)
    yield from check_examples.replay(content)
    if not misplaced:  # scores for an impossible tree would only mislead
        yield from check_examples.scores(content)
        yield from check_examples.dream(content)
        yield from () if broken_ladder else check_ladder.fit(content)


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
