"""The rules of Star on Top.

bauble   a place on the tree: (row, column), counted from the bottom left
tree     what a player has written, by bauble: a number, or CROSS; empty baubles are absent
hung     holding a number
beneath  what the two baubles under a bauble hold, None for empty; nothing in the bottom row
event    one of the six, or just the effect of any card; None on a roll with no card
"""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

Bauble = tuple[int, int]
Tree = Mapping[Bauble, int]
Beneath = Sequence[int | None]
Keep = Literal["any", "lowest", "highest"]

CROSS = 0
FACES = range(1, 7)
AVERAGE_FACE = sum(FACES) / len(FACES)
DICE, MOST_DICE = 2, 3
HEIGHT = 6
ROWS = {row: [(row, n) for n in range(1, HEIGHT - row + 2)] for row in range(1, HEIGHT + 1)}
BAUBLES = [bauble for row in ROWS.values() for bauble in row]
TOP = BAUBLES[-1]
ROLLS = len(BAUBLES)
CARD_ROLLS = list(range(3, ROLLS + 1, 3))

GOLDEN_COUNT = 6
GARLAND_POINTS = {1: 6, 3: 4, 4: 3}  # by row
BAUBLE_POINTS = 1
STAR_POINTS = 5
LADDER = {"without_events": (0, 35, 39, 43, 48), "with_events": (0, 37, 41, 45, 50)}  # from
LADDER_GOLDEN = {(2, 1), (2, 2), (2, 4), (2, 5), (5, 1), (5, 2)}  # the layout that it suits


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


InForce = Event | Effect | None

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


def effect_of(event: InForce) -> Effect:
    return EFFECTS[event] if isinstance(event, Event) else event or USUAL


def dice_rolled(event: InForce) -> int:
    return effect_of(event).dice


def kept(dice: Collection[int], event: InForce = None) -> list[int]:
    """The dice that a player may pick from."""
    rising = sorted(dice)
    return {"any": rising, "lowest": rising[:1], "highest": rising[-1:]}[effect_of(event).keep]


def numbers(dice: Collection[int], event: InForce = None) -> set[int]:
    """What a player may write after this roll."""
    effect = effect_of(event)
    if not effect.dice:
        return set(FACES)
    return {die + step for die in kept(dice, effect) for step in effect.steps} & set(FACES)


def beneath(tree: Tree, bauble: Bauble) -> Beneath:
    row, column = bauble
    return [tree.get((row - 1, column + step)) for step in (0, 1) if row > 1]


def can_hang(number: int, below: Beneath, event: InForce = None) -> bool:
    if not below:
        return True
    effect = effect_of(event)
    supports = [mark for mark in below if mark is not None and mark != CROSS]
    return len(supports) >= effect.supports and (effect.any_size or number >= min(supports))


def moves(tree: Tree, dice: Collection[int], event: InForce = None) -> set[tuple[int, Bauble]]:
    """Every legal (mark, bauble). Crossing out is legal only when no number can hang."""
    empty = [bauble for bauble in BAUBLES if bauble not in tree]
    hangs = {
        (number, bauble)
        for number in numbers(dice, event)
        for bauble in empty
        if can_hang(number, beneath(tree, bauble), event)
    }
    return hangs or {(CROSS, bauble) for bauble in empty}


def hung(tree: Tree) -> Tree:
    return {bauble: mark for bauble, mark in tree.items() if mark != CROSS}


def lit_garlands(tree: Tree) -> list[int]:
    """The rows of the garlands whose baubles are all hung and all differ."""
    return [
        row
        for row in GARLAND_POINTS
        if len({tree.get(bauble, CROSS) for bauble in ROWS[row]} - {CROSS}) == len(ROWS[row])
    ]


def score(tree: Tree, golden: Collection[Bauble]) -> Score:
    numbered = hung(tree)
    return Score(
        baubles=sum(BAUBLE_POINTS for bauble in numbered if bauble not in golden),
        golden=sum(number for bauble, number in numbered.items() if bauble in golden),
        garlands=sum(GARLAND_POINTS[row] for row in lit_garlands(tree)),
        star=STAR_POINTS if TOP in numbered else 0,
    )


def standing(tree: Tree, golden: Collection[Bauble]) -> tuple[int, int, int, int]:
    """Greater is better: points, then fewer crosses, the highest row, its biggest number."""
    numbered = hung(tree)
    row, biggest = max(((row, number) for (row, _), number in numbered.items()), default=(0, 0))
    return score(tree, golden).total, len(numbered) - len(tree), row, biggest


def winners(trees: Mapping[str, Tree], golden: Collection[Bauble]) -> list[str]:
    best = max(standing(tree, golden) for tree in trees.values())
    return [player for player, tree in trees.items() if standing(tree, golden) == best]


def rung(points: int, ladder: str) -> int:
    """Which title a lone player has earned, counted from 0."""
    return sum(points >= lowest for lowest in LADDER[ladder]) - 1
