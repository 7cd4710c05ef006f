"""Holds game.toml against the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator

from treepress.faults import Fault
from treepress.games.star_on_top import check_events, check_examples, check_ladder, rules
from treepress.games.star_on_top.content import CLASSIC_NAME, Content


def check(content: Content) -> Iterator[Fault]:
    misplaced = list(_golden(content))
    yield from misplaced
    yield from _other_trees(content)
    yield from _sheet(content)
    yield from _deck(content)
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
    yield from (Fault.at(*flaw) for flaw in content.tree.flaws() if golden)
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
        for part, problem, remedy in other.tree.flaws():
            yield Fault.at(f"{key}.{part}", problem, remedy)
        yield from _repeats(f"{key}.golden", [list(bauble) for bauble in other.golden])
        yield from _repeats(f"{key}.garlands", [f"row {row}" for row in other.garlands])


def _repeats(key: str, entries: Iterable[object]) -> Iterator[Fault]:
    for entry, count in Counter(map(str, entries)).items():
        if count > 1:
            yield Fault.at(key, f"{entry} is listed more than once", "Move one of them.")


def _sheet(content: Content) -> Iterator[Fault]:
    points = rules.CLASSIC.garland_points
    stated = sorted((garland.row, garland.points) for garland in content.garlands)
    if stated != sorted(points.items()):
        wanted = ", ".join(f"row {row} for {n} points" for row, n in points.items())
        yield Fault.at("garlands", "these are not the garlands of the rules", f"List {wanted}.")
    if len({garland.pattern for garland in content.garlands}) < len(content.garlands):
        problem = "two garlands have one pattern, so they look alike in grey"
        yield Fault.at("garlands", problem, "Give each its own.")
    for number, garland in enumerate(content.garlands, start=1):
        if garland.text_colour == garland.colour:
            problem = "the points on its tag would be invisible"
            yield Fault.at(f"garlands[{number}].text_colour", problem, "Use another swatch.")
    if sorted(content.card_rolls) != rules.CLASSIC.card_rolls:
        problem = "the card marks are not on every third roll"
        yield Fault.at("card_rolls", problem, f"Write {rules.CLASSIC.card_rolls}.")


def _deck(content: Content) -> Iterator[Fault]:
    copies = {
        f"help_cards.{name}": (count, rules.HELP_CARDS[name])
        for name, count in content.help_cards.items()
    }
    for name in rules.HELP_CARDS.keys() - content.help_cards.keys():
        yield Fault.at(f"help_cards.{name}", "this card is missing", "Add it.")
    for event in rules.Event:
        if (card := content.events.get(event)) is None:
            yield Fault.at(f"events.{event}", "this card is missing", "Add it.")
            continue
        copies[f"events.{event}.copies"] = card.copies, rules.COPIES_OF_EVENT
        if card.alert != rules.EFFECTS[event].changes_hanging:
            problem = 'the "!" belongs on the two cards that change how baubles hang, and no other'
            yield Fault.at(
                f"events.{event}.alert", problem, f"Write {str(not card.alert).lower()}."
            )
    for key, (stated, wanted) in copies.items():
        if stated != wanted:
            yield Fault.at(key, f"the deck has {stated} of this card", f"Write {wanted}.")
