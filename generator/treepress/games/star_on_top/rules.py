"""The rules of Star on Top.

bauble   a place on the tree: (row, column), counted from the bottom left
tree     what is printed on a sheet: its rows, its golden baubles and its garlands
marks    what a player has written, by bauble: a number, or CROSS; empty baubles are absent
hung     holding a number
beneath  what the two baubles under a bauble hold, None for empty; nothing in the bottom row
effect   how a roll is played: as its event card says, or as USUAL with no card
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

Bauble = tuple[int, int]
Marks = Mapping[Bauble, int]
Beneath = Sequence[int | None]
Keep = Literal["any", "lowest", "highest"]

CROSS = 0
FACES = range(1, 7)
AVERAGE_FACE = sum(FACES) / len(FACES)
DICE, MOST_DICE = 2, 3
HEIGHTS = range(3, 8)
ROLLS_TO_A_CARD = 3
BAUBLE_POINTS = 1


@dataclass(frozen=True)
class Tree:
    height: int
    golden: frozenset[Bauble]
    garlands: frozenset[int]  # their rows

    @cached_property
    def rows(self) -> dict[int, list[Bauble]]:
        """Each has one bauble fewer than the row beneath."""
        widths = enumerate(range(self.height, 0, -1), start=1)
        return {row: [(row, column) for column in range(1, width + 1)] for row, width in widths}

    @cached_property
    def baubles(self) -> list[Bauble]:
        return [bauble for row in self.rows.values() for bauble in row]

    @property
    def top(self) -> Bauble:
        return self.height, 1

    @property
    def rolls(self) -> int:
        return len(self.baubles)

    @property
    def card_rolls(self) -> list[int]:
        return list(range(ROLLS_TO_A_CARD, self.rolls + 1, ROLLS_TO_A_CARD))

    @cached_property
    def garland_points(self) -> dict[int, int]:
        """By row, from the bottom up. A garland is worth its length."""
        return {row: len(baubles) for row, baubles in self.rows.items() if row in self.garlands}

    @property
    def star_points(self) -> int:
        return self.height - 1


CLASSIC = Tree(6, frozenset({(2, 1), (2, 2), (2, 4), (2, 5), (5, 1), (5, 2)}), frozenset({1, 3, 4}))
# Where each title starts on the classic tree.
LADDER = {"without_events": (0, 35, 39, 43, 48), "with_events": (0, 37, 41, 45, 50)}


class Effect(NamedTuple):
    """How one roll is played."""

    dice: int = DICE  # with none, any number may be written
    keep: Keep = "any"
    steps: tuple[int, ...] = (0,)  # what may be added to a die
    supports: int = 2  # hung baubles needed beneath
    any_size: bool = False  # the number may be smaller than those beneath

    @property
    def changes_numbers(self) -> bool:
        return (self.dice, self.keep, self.steps) != (USUAL.dice, USUAL.keep, USUAL.steps)

    @property
    def changes_hanging(self) -> bool:
        return (self.supports, self.any_size) != (USUAL.supports, USUAL.any_size)


class Event(StrEnum):
    NORTHERN_LIGHTS = "northern_lights"
    STAR_DIE = "star_die"
    LITTLE_BELL = "little_bell"
    SNOWFLAKE = "snowflake"
    HELPER_ELF = "helper_elf"
    KITTEN = "kitten"


USUAL = Effect()
EFFECTS = {
    Event.NORTHERN_LIGHTS: Effect(any_size=True),
    Event.STAR_DIE: Effect(dice=0),
    Event.LITTLE_BELL: Effect(dice=3),
    Event.SNOWFLAKE: Effect(steps=(-1, 0, 1)),
    Event.HELPER_ELF: Effect(supports=1),
    Event.KITTEN: Effect(keep="lowest"),
}
COPIES_OF_EVENT = 2
HELP_CARDS = {"minute": 2, "tall": 2, "alone": 1, "count": 1}


class Score(NamedTuple):
    baubles: int
    golden: int
    garlands: int
    star: int

    @property
    def total(self) -> int:
        return sum(self)


def kept(dice: Collection[int], effect: Effect = USUAL) -> list[int]:
    """The dice that a player may pick from."""
    rising = sorted(dice)
    return {"any": rising, "lowest": rising[:1], "highest": rising[-1:]}[effect.keep]


def numbers(dice: Collection[int], effect: Effect = USUAL) -> set[int]:
    """What a player may write after this roll."""
    if not effect.dice:
        return set(FACES)
    return {die + step for die in kept(dice, effect) for step in effect.steps} & set(FACES)


def beneath(marks: Marks, bauble: Bauble) -> Beneath:
    row, column = bauble
    return [marks.get((row - 1, column + step)) for step in (0, 1) if row > 1]


def can_hang(number: int, below: Beneath, effect: Effect = USUAL) -> bool:
    if not below:
        return True
    supports = [mark for mark in below if mark is not None and mark != CROSS]
    return len(supports) >= effect.supports and (effect.any_size or number >= min(supports))


def moves(
    tree: Tree, marks: Marks, dice: Collection[int], effect: Effect = USUAL
) -> set[tuple[int, Bauble]]:
    """Every legal (mark, bauble). Crossing out is legal only when no number can hang."""
    empty = [bauble for bauble in tree.baubles if bauble not in marks]
    hangs = {
        (number, bauble)
        for number in numbers(dice, effect)
        for bauble in empty
        if can_hang(number, beneath(marks, bauble), effect)
    }
    return hangs or {(CROSS, bauble) for bauble in empty}


def hung(marks: Marks) -> Marks:
    return {bauble: mark for bauble, mark in marks.items() if mark != CROSS}


def lit_garlands(tree: Tree, marks: Marks) -> list[int]:
    """The rows of the garlands whose baubles are all hung and all differ."""
    return [
        row
        for row, baubles in tree.rows.items()
        if row in tree.garlands
        and len({marks.get(bauble, CROSS) for bauble in baubles} - {CROSS}) == len(baubles)
    ]


def score(tree: Tree, marks: Marks) -> Score:
    numbered = hung(marks)
    return Score(
        baubles=sum(BAUBLE_POINTS for bauble in numbered if bauble not in tree.golden),
        golden=sum(number for bauble, number in numbered.items() if bauble in tree.golden),
        garlands=sum(tree.garland_points[row] for row in lit_garlands(tree, marks)),
        star=tree.star_points if tree.top in numbered else 0,
    )


def standing(tree: Tree, marks: Marks) -> tuple[int, int, int, int]:
    """Greater is better: points, then fewer crosses, the highest row, its biggest number."""
    numbered = hung(marks)
    row, biggest = max(((row, number) for (row, _), number in numbered.items()), default=(0, 0))
    return score(tree, marks).total, len(numbered) - len(marks), row, biggest


def winners(tree: Tree, players: Mapping[str, Marks]) -> list[str]:
    best = max(standing(tree, marks) for marks in players.values())
    return [player for player, marks in players.items() if standing(tree, marks) == best]
