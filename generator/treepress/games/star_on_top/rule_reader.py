"""Reads a publisher's rule for what it claims about the dice, and holds that to the card's effect.

A right rule must never be refused, so a clause that supposes, asks or denies claims nothing.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import tomli

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import Effect

POLES = ("lowest", "highest")
SENTENCE = re.compile(r"[^.!?;]+[.!?;]?")
PAUSE = r"[,:()–—.!;¡]| - "
DICE_PLACEHOLDER = "{dice}"


class Clause(NamedTuple):
    words: str
    sentence: str


class Count(NamedTuple):
    dice: int
    said: str
    is_of_the_roll: bool


class Vocabulary:
    """One language's entries in rule_words.toml."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self._numbers: list[str] = entries["numbers"]
        number, pole = "|".join([r"\d{1,2}", *self._numbers]), "|".join(entries[p] for p in POLES)
        self._entries: dict[str, str] = entries | {"number": number, "pole": pole}

    def pattern(self, name: str) -> str:
        whole = re.sub(r"<(\w+)>", lambda inner: self.pattern(inner[1]), self._entries[name])
        return rf"\b(?:{whole})(?!\w)"

    def find(self, name: str, words: str) -> str:
        found = re.search(self.pattern(name), words)
        return found[0] if found else ""

    def number(self, words: str) -> int:
        word = self.find("number", words)
        spelt = (n for n, names in enumerate(self._numbers, start=1) if re.fullmatch(names, word))
        return next(spelt, 0) or int(word)


@cache
def vocabulary(language: str) -> Vocabulary | None:
    known = tomli.loads(files(__package__).joinpath("rule_words.toml").read_text("utf-8"))
    entries = known.get(re.split("[-_]", language)[0])
    return Vocabulary(entries) if entries else None


def with_dice(rule: str, effect: Effect, language: str) -> str:
    """{dice} is the card's number, unless only the game's makes sense: "Only have {dice}?"."""
    if words := vocabulary(language):
        leads = ["owned", "usual", *["article"] * (effect.dice < rules.DICE)]
        before, dice = "|".join(map(words.pattern, leads)), re.escape(DICE_PLACEHOLDER)
        topped_up = rf"{dice}(?=( {words.pattern('noun')})?,? {words.pattern('one_more')})"
        games = rf"(?i)((?:{before}) ){dice}" + f"|{topped_up}" * (effect.dice > rules.DICE)
        games = games.replace(" ", r"\s")  # French has spaces that do not break
        rule = re.sub(games, rf"\g<1>{rules.DICE}", rule)
    return rule.replace(DICE_PLACEHOLDER, str(effect.dice))


def contradictions(rule: str, effect: Effect, language: str) -> Iterator[str]:
    if words := vocabulary(language):
        plain = " ".join(rule.lower().replace("’", "'").split())
        clauses = list(_clauses(plain, words))
        for said in _wrong_counts(clauses, effect, words, bool(words.find("again", plain))):
            rolled = {0: "no dice", 1: "1 die"}.get(effect.dice, f"{effect.dice} dice")
            yield f'it says "{said}", but the card rolls {rolled}'
        for said in _wrong_poles(clauses, effect, words):
            kept = "any die" if effect.keep == "any" else f"only the {effect.keep} die"
            yield f'it says "{said}", but with this card {kept} counts'


def _clauses(rule: str, words: Vocabulary) -> Iterator[Clause]:
    conjunction = words.pattern("conjunction")
    for sentence in SENTENCE.findall(rule):
        for clause in re.sub(rf"{PAUSE}|(?={conjunction})", "\n", sentence).splitlines():
            if "?" not in sentence and not words.find("condition", clause.strip()):
                yield Clause(re.sub(f"^{words.pattern('joint')}", "", clause).strip(), sentence)


def _wrong_counts(
    clauses: list[Clause], effect: Effect, words: Vocabulary, rolls_again: bool
) -> Iterator[str]:
    counts = [count for clause in clauses if (count := _count(clause.words, effect, words))]
    is_told = any(count.dice == effect.dice for count in counts)
    for dice, said, is_of_the_roll in counts:
        is_made_up_for = rolls_again and 0 < dice < effect.dice
        # Such as the dice that are left over, or the game's two that stay in the box.
        is_of_others = not is_of_the_roll and (is_told or effect.dice < dice == rules.DICE)
        if dice != effect.dice and not is_made_up_for and not is_of_others:
            yield said


def _count(clause: str, effect: Effect, words: Vocabulary) -> Count | None:
    if words.find("no_dice", clause) == clause != "":
        return Count(0, clause, True)
    if words.find("denial", clause):
        return None
    if words.find("one_die", clause):
        return Count(1, clause, True)
    if (dice := words.find("dice", clause)) and words.number(dice) > 1:
        is_picked_from = effect.dice > 1 and words.find("among", clause)
        is_of_the_roll = words.find("roll", clause) or is_picked_from
        return Count(words.number(dice), clause, bool(is_of_the_roll))
    return None


def _wrong_poles(clauses: list[Clause], effect: Effect, words: Vocabulary) -> Iterator[str]:
    kept = {}
    for clause, sentence in clauses:
        poles = [pole for pole in POLES if words.find(pole, clause)]
        is_beneath = words.find("beneath", sentence) and not words.find("noun", clause)
        if len(poles) != 1 or is_beneath or words.find("elsewhere", clause):
            continue
        is_advice = effect.keep == "any" and words.find("optional", sentence)
        is_claim = words.find("die", clause) and words.find("counts", clause)
        if words.find("dropped", clause):
            if effect.keep in ("any", *poles) and not is_advice:
                yield clause
        elif is_claim and not is_advice and not words.find("denial", clause):
            kept[poles[0]] = clause
    if effect.keep not in kept:
        yield from kept.values()
