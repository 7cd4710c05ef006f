"""Holds the events' rule pictures to their effects, and judges a publisher's own events."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from treepress.faults import Fault
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.added_events import dice_pictured
from treepress.games.star_on_top.check_examples import verdict
from treepress.games.star_on_top.content import AddedEvent, Choice, Content, EventCard, Expansion
from treepress.games.star_on_top.rules import Effect
from treepress.paper.expansion import BLANK, MOST_CARDS

SHOWS_NOTHING = "the picture shows nothing that only this event allows or forbids"


def pictures(content: Content) -> Iterator[Fault]:
    for event, card in content.events.items():
        yield from picture(f"events.{event}", card, rules.EFFECTS[event])


def picture(key: str, card: EventCard, effect: Effect) -> Iterator[Fault]:
    """Of the two kinds, the one that gets printed."""
    if card.stacks:
        yield from _stacks(f"{key}.stacks", card, effect)
    elif card.choice:
        yield from _choice(f"{key}.choice", card.choice, effect)
    else:
        yield Fault.at(key, "the card has no rule picture", "Give stacks or a choice.")


def expansion(added: Expansion) -> Iterator[Fault]:
    if added.size > MOST_CARDS:
        problem = f"it has {added.size} cards, blank ones included"
        yield Fault.at("expansion", problem, f"Keep to {MOST_CARDS}.")
        return
    # File names spell "_" as "-".
    taken = {BLANK, *(event.replace("_", "-") for event in rules.Event)}
    taken |= {f"help-{name}" for name in rules.HELP_CARDS}
    for name, event in added.events.items():
        key, spelt = f"expansion.events.{name}", name.replace("_", "-")
        if spelt in taken:
            yield Fault.at(key, f'there is already a card called "{spelt}"', "Use another name.")
        taken.add(spelt)
        yield from _effect(f"{key}.effect", event)


def _stacks(key: str, card: EventCard, effect: Effect) -> Iterator[Fault]:
    for number, stack in enumerate(card.stacks, start=1):
        yield from verdict(f"{key}[{number}]", stack, effect)
    tried = [(stack.number, stack.below) for stack in card.stacks]
    if all(rules.can_hang(*each, effect) == rules.can_hang(*each) for each in tried):
        remedy = "Show a number that hangs only with this card."
        if not effect.changes_hanging:
            remedy = "Write stacks = [] and give a choice: this card is about the dice."
        yield Fault.at(key, SHOWS_NOTHING, remedy)


def _choice(key: str, choice: Choice, effect: Effect) -> Iterator[Fault]:
    dice, shown = choice.dice, set(choice.numbers)
    allowed = rules.numbers(dice, effect)
    if not effect.changes_numbers:
        yield Fault.at(key, SHOWS_NOTHING, "Give stacks: this card is about how baubles hang.")
    elif len(dice) != dice_pictured(effect):
        yield Fault.at(key, f"the picture has {len(dice)} dice", f"Show {dice_pictured(effect)}.")
    elif not shown <= allowed:
        problem = f"these dice do not allow all of {choice.numbers}"
        yield Fault.at(key, problem, f"Choose from {sorted(allowed)}.")
    elif len(shown) < len(choice.numbers):
        yield Fault.at(key, "a number is shown more than once", f"Write numbers = {sorted(shown)}.")
    elif effect.dice == rules.DICE and shown <= set(dice) <= allowed:
        yield Fault.at(key, SHOWS_NOTHING, "Show a die that is ruled out, or a number that is new.")
    elif len(dice) < rules.DICE and shown != allowed:
        problem = "the picture leaves out numbers that the card allows"
        yield Fault.at(key, problem, f"Write numbers = {sorted(allowed)}.", warning=True)


def _effect(key: str, event: AddedEvent) -> Iterator[Fault]:
    effect = event.effect
    rolls = combinations_with_replacement(rules.FACES, effect.dice)
    if effect == rules.USUAL:
        yield Fault.at(key, "it changes nothing", "Change dice, keep, steps, supports or any_size.")
    elif effect.keep != rules.USUAL.keep and effect.dice < rules.DICE:
        problem = f"with dice = {effect.dice} there is no {effect.keep} die to keep"
        yield Fault.at(f"{key}.keep", problem, "Remove it, or roll more dice.")
    elif effect.steps != rules.USUAL.steps and not effect.dice:
        problem = "with dice = 0 there is no die to add a step to"
        yield Fault.at(f"{key}.steps", problem, "Remove them, or roll a die.")
    elif len(effect.steps) < len(event.parts.steps):
        remedy = f"Write {list(effect.steps)}."
        yield Fault.at(f"{key}.steps", "a step is listed more than once", remedy)
    elif barren := [list(roll) for roll in rolls if not rules.numbers(roll, effect)]:
        problem = f"a roll of {barren[0]} gives no number, so that everybody must cross out"
        yield Fault.at(f"{key}.steps", problem, "Add the step 0, unless you mean it.", warning=True)
