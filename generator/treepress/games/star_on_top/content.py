"""The shape of game.toml, and its notation for trees and moves."""

from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from treepress.content.references import Worded
from treepress.games.game import Colour, Name
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.playable import unplayable
from treepress.games.star_on_top.rules import CLASSIC, Bauble, Beneath, Effect, Event, Marks, Tree

CLASSIC_NAME = "classic"
MOST_TREES = 50
FURTHER_GARLANDS = ("garland.fourth", "garland.fifth")  # their colours

Die = Annotated[int, Meta(ge=1, le=6)]
Count = Annotated[int, Meta(ge=0, le=99)]
Roll = tuple[Die, Die]
TwoMarks = Annotated[
    str, Meta(pattern=r"^[1-6X.]{2}\Z", description='two marks, as in "35" or "2X"')
]
Move = Annotated[
    str, Meta(pattern=r"^[1-6X] at [0-9],[0-9]\Z", description='a move, as in "4 at 1,3"')
]
WrittenTree = Annotated[
    str,
    Meta(
        pattern="^" + " */ *".join(f"[1-6X.]{{{len(r)}}}" for r in CLASSIC.rows.values()) + r"\Z",
        description='six rows, bottom first, as in "254333/24366/2366/346/XX/X"',
    ),
]
Player = Annotated[Name, Worded("example.players")]
AddedName = Annotated[Name, Worded("expansion.events", ("title", "character", "headline", "rule"))]
TreeName = Annotated[Name, Worded("trees", ("name", "suits"))]
Pattern = Literal["stripes", "dots", "scallops", "zigzag", "dashes"]
Band = Annotated[list[Count], Meta(min_length=1, max_length=2)]


class GarlandLook(Struct, frozen=True):
    colour: Colour
    pattern: Pattern
    text_colour: Colour


class Garland(GarlandLook, frozen=True):
    row: int
    points: int


GarlandLooks = Annotated[
    list[GarlandLook], Meta(min_length=len(CLASSIC.garlands), max_length=len(CLASSIC.garlands))
]


class Stack(Struct):
    """A rule picture: a number above two baubles, with a verdict."""

    beneath: TwoMarks
    number: Die
    hangs: bool

    @classmethod
    def judged(cls, beneath: str, number: int, effect: Effect = rules.USUAL) -> Self:
        return cls(beneath, number, rules.can_hang(number, read_beneath(beneath), effect))

    @property
    def below(self) -> Beneath:
        return read_beneath(self.beneath)


Stacks = Annotated[list[Stack], Meta(max_length=2)]


class Choice(Struct):
    """A rule picture: dice, and numbers that they let a player write."""

    dice: Annotated[list[Die], Meta(max_length=3)]
    numbers: Annotated[list[Die], Meta(min_length=1, max_length=6)]


class EventCard(Struct):
    character: Name
    scene: Name
    title_colour: Colour
    accent: Colour
    stacks: Stacks = []
    choice: Choice | None = None


class EffectParts(Struct):
    dice: Annotated[int, Meta(ge=0, le=rules.MOST_DICE)] = rules.USUAL.dice
    keep: rules.Keep = rules.USUAL.keep
    steps: Annotated[
        tuple[Annotated[int, Meta(ge=-5, le=5)], ...],
        Meta(min_length=1, description="a list of steps from -5 to 5, as in [-1, 0, 1]"),
    ] = rules.USUAL.steps
    supports: Annotated[int, Meta(ge=1, le=2)] = rules.USUAL.supports
    any_size: bool = rules.USUAL.any_size


class AddedEvent(Struct):
    """A publisher's own event. Its rule picture and its "!" follow from its effect."""

    copies: Annotated[int, Meta(ge=1)]
    character: Name
    scene: Name
    title_colour: Colour
    accent: Colour
    parts: EffectParts = field(name="effect")

    @property
    def effect(self) -> Effect:
        parts = self.parts
        steps = tuple(sorted(set(parts.steps)))
        return Effect(parts.dice, parts.keep, steps, parts.supports, parts.any_size)


class Expansion(Struct):
    blank_cards: Annotated[int, Meta(ge=0)] = 0
    events: dict[AddedName, AddedEvent] = {}

    @property
    def size(self) -> int:
        return self.blank_cards + sum(event.copies for event in self.events.values())


class Rung(Struct):
    title: Annotated[Name, Worded("ladder.titles")]
    without_events: Band
    with_events: Band


class WorkedExample(Struct):
    dice: Roll
    beneath: Annotated[str, Meta(pattern=r"^[1-6]{2}\Z", description='two numbers, as in "35"')]


class Pictures(Struct):
    sheet: Annotated[list[Stack], Meta(min_length=1, max_length=3)]
    table: Annotated[list[Stack], Meta(min_length=1, max_length=5)]
    minute: Stack
    tall: tuple[Stack, Stack]
    lit_garland: tuple[Die, Die, Die]
    two_choices: WorkedExample
    mistake: WorkedExample
    dream_tree: WrittenTree


class ExampleRoll(Struct):
    dice: Roll
    moves: list[Move]


class ExampleGame(Struct):
    players: Annotated[list[Player], Meta(min_length=1, max_length=3)]
    trees: dict[Name, WrittenTree]
    scores: dict[Name, tuple[Count, Count, Count, Count, Count]]
    winner: Name
    rolls: list[ExampleRoll]

    @property
    def marks(self) -> dict[str, Marks]:
        return {name: read_marks(self.trees[name]) for name in self.players if name in self.trees}


class OtherTree(Struct):
    rows: int
    golden: list[tuple[int, int]]
    garlands: list[int] = []

    @property
    def tree(self) -> Tree:
        return Tree(self.rows, frozenset(self.golden), frozenset(self.garlands))


class Content(Struct):
    golden: list[tuple[int, int]]
    looks: GarlandLooks = field(name="garlands")
    events: dict[Event, EventCard]
    ladder: Annotated[list[Rung], Meta(min_length=1, max_length=5)]
    pictures: Pictures
    example: ExampleGame
    other_trees: Annotated[dict[TreeName, OtherTree], Meta(max_length=MOST_TREES)] = field(
        name="trees"
    )
    expansion: Expansion = field(default_factory=Expansion)

    @property
    def tree(self) -> Tree:
        """The classic tree, with the publisher's golden baubles."""
        return Tree(CLASSIC.height, frozenset(self.golden), CLASSIC.garlands)

    @property
    def trees(self) -> dict[str, Tree]:
        """By name, the classic first. Those that cannot be played are the check's to report."""
        others = {name: other.tree for name, other in self.other_trees.items()}
        playable = {name: tree for name, tree in others.items() if not any(unplayable(tree))}
        return {CLASSIC_NAME: self.tree} | playable

    @property
    def garlands(self) -> list[Garland]:
        return self.garlands_on(self.tree)

    def garlands_on(self, tree: Tree) -> list[Garland]:
        """From the bottom up, they take the classic's looks, and then the patterns left over."""
        looks = list(self.looks)
        spare = [p for p in get_args(Pattern) if all(look.pattern != p for look in looks)]
        further = zip(FURTHER_GARLANDS, spare, strict=False)
        looks += [GarlandLook(colour, pattern, f"{colour}-text") for colour, pattern in further]
        pairs = zip(tree.garland_points.items(), looks, strict=False)
        return [Garland(**asdict(look), row=row, points=points) for (row, points), look in pairs]


def read_mark(letter: str) -> int | None:
    return None if letter == "." else rules.CROSS if letter == "X" else int(letter)


def read_beneath(written: str) -> Beneath:
    return [read_mark(letter) for letter in written]


def read_marks(written: str) -> Marks:
    """Bottom row first, as in "254333/24366/2366/346/XX/."."""
    return {
        (row, column): mark
        for row, letters in enumerate(written.split("/"), start=1)
        for column, mark in enumerate(read_beneath(letters.strip()), start=1)
        if mark is not None
    }


def read_move(written: str) -> tuple[int | None, Bauble]:
    """As in "4 at 1,3"."""
    mark, _, place = written.partition(" at ")
    row, column = map(int, place.split(","))
    return read_mark(mark), (row, column)


def write_mark(mark: int | None) -> str:
    return "." if mark is None else "X" if mark == rules.CROSS else str(mark)


def write_move(mark: int, bauble: Bauble) -> str:
    return f"{write_mark(mark)} at {bauble[0]},{bauble[1]}"


def write_marks(tree: Tree, marks: Marks) -> str:
    rows = ([marks.get(bauble) for bauble in row] for row in tree.rows.values())
    return "/".join("".join(map(write_mark, row)) for row in rows)


def numbers(_: Content) -> dict[str, int]:
    events = len(Event) * rules.COPIES_OF_EVENT
    long, middle, short = CLASSIC.garland_points.values()
    return {
        "rolls": CLASSIC.rolls,
        "dice": rules.DICE,
        "bell_dice": rules.EFFECTS[Event.LITTLE_BELL].dice,
        "lowest": min(rules.FACES),
        "highest": max(rules.FACES),
        "golden": len(CLASSIC.golden),
        "bauble_points": rules.BAUBLE_POINTS,
        "garland_long": long,
        "garland_middle": middle,
        "garland_short": short,
        "star_points": CLASSIC.star_points,
        "event_cards": events,
        "events_used": len(CLASSIC.card_rolls),
        "help_cards": sum(rules.HELP_CARDS.values()),
        "cards": events + sum(rules.HELP_CARDS.values()),
    }
