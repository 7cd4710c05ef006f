"""An event card's rule: as its text has it or, where there is none, written from its effect."""

from collections.abc import Iterator

from treepress.content.words import Phrase, Words
from treepress.faults import Fault
from treepress.games.star_on_top import rule_reader, rules
from treepress.games.star_on_top.rules import Effect

SENTENCES = "expansion.rules"
LONG_RUN = 4  # of steps, which is written as "1–4"
HANGING = {(2, True): "any_size", (1, False): "one_support", (1, True): "one_support_any_size"}


def own_rule(say: Words, key: str, effect: Effect) -> Phrase:
    """A publisher's rule for their own card."""
    rule = say(key, dice=rule_reader.DICE_PLACEHOLDER)
    return rule.reworded(rule_reader.with_dice(rule, effect, say.language))


def faults(rule: Phrase, effect: Effect, language: str) -> Iterator[Fault]:
    for problem in rule_reader.contradictions(rule, effect, language):
        yield rule.fault(problem, "Reword it, or remove it to get a rule that tells the effect.")


def written_rule(say: Words, effect: Effect) -> Iterator[Phrase]:
    """A sentence for each thing that the effect changes."""
    if effect.changes_numbers:
        keep = effect.keep if effect.dice >= rules.DICE else "any"
        yield say(f"{SENTENCES}.{keep}_of_{effect.dice}", dice=effect.dice)
    up = [step for step in effect.steps if step > 0]
    down = sorted(-step for step in effect.steps if step < 0)
    if up or down:
        mood = "may" if 0 in effect.steps else "must"
        way = "either" if up and down else "add" if up else "subtract"
        yield say(f"{SENTENCES}.{mood}_{way}", up=_choice(say, up), down=_choice(say, down))
        yield say(f"{SENTENCES}.range")
    if effect.changes_hanging:
        yield say(f"{SENTENCES}.{HANGING[effect.supports, effect.any_size]}")


def _choice(say: Words, steps: list[int]) -> str:
    is_a_run = len(steps) >= LONG_RUN and steps[-1] - steps[0] < len(steps)
    return f"{steps[0]}–{steps[-1]}" if is_a_run else say.listed(steps, "or")


def hints(say: Words, effect: Effect) -> Iterator[Phrase]:
    """What a card adds to its written rule if it has the room."""
    if not effect.dice:
        yield say(f"{SENTENCES}.tick")
    elif effect.dice > rules.DICE:
        yield say(f"{SENTENCES}.third_die")
