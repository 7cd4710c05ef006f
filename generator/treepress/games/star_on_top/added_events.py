"""The card of a publisher's own event, worked out from its effect."""

from itertools import product

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import AddedEvent, Choice, EventCard, Stack
from treepress.games.star_on_top.rules import Effect

# By supports and any_size: what the card newly allows, then more of that or where it ends.
TRIED = {
    (2, True): [("56", 1), ("5.", 1)],
    (1, False): [("3.", 4), ("3X", 3)],
    (1, True): [("5.", 1), ("6X", 2)],
}


def event_card(added: AddedEvent) -> EventCard:
    """An effect that changes both the numbers and the hanging has both kinds of picture."""
    effect = added.effect
    choice = _choice(effect) if effect.changes_numbers else None
    tried = TRIED.get((effect.supports, effect.any_size), [])
    if choice and tried:
        tried = [_carried_on(effect, min(choice.numbers))]
    return EventCard(
        character=added.character,
        scene=added.scene,
        title_colour=added.title_colour,
        accent=added.accent,
        stacks=[Stack.judged(beneath, number, effect) for beneath, number in tried],
        choice=choice,
    )


def dice_pictured(effect: Effect) -> int:
    """Where the roll itself is as usual, a picture starts from the die that the player picked."""
    return 1 if (effect.dice, effect.keep) == (rules.USUAL.dice, rules.USUAL.keep) else effect.dice


def _carried_on(effect: Effect, number: int) -> tuple[str, int]:
    """One stack fits beside the dice. It hangs their number, but a 6 would show no any_size."""
    support = max(rules.FACES) if effect.any_size else number
    beneath = (str(support) * effect.supports).ljust(rules.USUAL.supports, ".")
    return beneath, min(number, support - effect.any_size)


def _choice(effect: Effect) -> Choice:
    """The clearest roll. Its last die is the one that gives the numbers."""

    def offered(dice: tuple[int, ...]) -> set[int]:
        picked = set(dice[-1:]).intersection(rules.kept(dice, effect))
        return rules.numbers(picked, effect)

    def clarity(dice: tuple[int, ...]) -> tuple[float, ...]:
        numbers = offered(dice)
        off_middle = sum(abs(die - rules.AVERAGE_FACE) for die in dice[-1:])
        unconfused = numbers.isdisjoint(dice[:-1])
        readable = sum(die % 2 == 0 for die in dice[:-1])  # a bar would hide a middle pip
        return bool(numbers), len(set(dice)), len(numbers), readable, unconfused, -off_middle

    dice = max(product(rules.FACES, repeat=dice_pictured(effect)), key=clarity)
    return Choice(list(dice), sorted(offered(dice)))
