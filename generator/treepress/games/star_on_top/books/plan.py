"""The shape of books.toml."""

from collections.abc import Collection, Iterator
from typing import Annotated, Literal, TypeGuard, get_args

from msgspec import Meta, Struct

from treepress.content.templates import Templates
from treepress.faults import Fault, Refusal, suggestion
from treepress.games.game import Name
from treepress.games.star_on_top.books import FILE
from treepress.games.star_on_top.puzzles.levels import Level
from treepress.games.star_on_top.puzzles.puzzle import Kind
from treepress.games.star_on_top.rules import HEIGHTS

MOST_ITEMS = 1000
USUAL_LEVEL: Level = "medium"
PUZZLE_KINDS: tuple[Kind, ...] = get_args(Kind)

Rows = Annotated[
    int, Meta(ge=HEIGHTS[0], le=HEIGHTS[-1], description=f"{HEIGHTS[0]} to {HEIGHTS[-1]} rows")
]
Count = Annotated[int, Meta(ge=1, description="a whole number, 1 or more")]
Age = Annotated[int, Meta(ge=1, le=99)]

# For each kind of section: the key that it needs, and then those that it may have.
KEYS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(PUZZLE_KINDS, ("rows", "count", "level")),
    "game": ("rows", "count"),
    "sheet": ("tree",),
}


class Section(Struct, frozen=True):
    kind: Literal[Kind, "game", "sheet", "teacher", "record", "certificate"]
    rows: Rows = 0
    count: Count = 1
    level: Level = USUAL_LEVEL
    tree: str = ""

    @property
    def items(self) -> int:
        """How many puzzles or new trees it holds."""
        return self.count if self.rows else 0


class Plan(Struct, frozen=True):
    sections: list[Section]  # with none, the book is left out
    days: bool = False  # each item is a numbered day, on a page of its own
    handouts: bool = False  # each page of puzzles has a line for a name
    ages: tuple[Age, Age] | None = None
    grades: Annotated[list[str], Meta(max_length=4)] = []
    subjects: Annotated[list[str], Meta(max_length=3)] = []

    @property
    def kinds(self) -> set[str]:
        return {section.kind for section in self.sections}

    @property
    def games(self) -> int:
        return sum(section.count for section in self.sections if section.kind in ("game", "sheet"))

    @property
    def puzzle_kinds(self) -> list[Kind]:
        return [kind for kind in PUZZLE_KINDS if kind in self.kinds]


def is_puzzle(kind: str) -> TypeGuard[Kind]:
    return kind in PUZZLE_KINDS


def load_plans(templates: Templates) -> dict[str, Plan]:
    return templates.load(FILE, dict[Name, Plan])


def book_names(templates: Templates) -> list[str]:
    """Even of those that have faults. A theme leaves out one that is named for another season."""
    books = templates.table(FILE).items()
    names = (
        name for name, book in books if not isinstance(book, dict) or book.get("sections") != []
    )
    return [name for name in names if not templates.season.strays(name)]


def check_plan(templates: Templates, name: str, plan: Plan, trees: Collection[str]) -> None:
    if templates.season.strays(name):
        problem = f'the theme {templates.season.name} does not cover the book "{name}"'
        remedy = f"Use one of: {', '.join(book_names(templates))}."
        raise Refusal(Fault(templates.shown(FILE), "", problem, remedy))
    if faults := [fault.in_file(templates.shown(FILE)) for fault in _faults(name, plan, trees)]:
        raise Refusal(*faults)


def _faults(name: str, plan: Plan, trees: Collection[str]) -> Iterator[Fault]:
    if not plan.sections:
        remedy = 'List some, as in [{ kind = "game", rows = 4, count = 3 }].'
        yield Fault.at(f"{name}.sections", "there are none, so this book is left out", remedy)
    for number, section in enumerate(plan.sections, start=1):
        place, keys = f"{name}.sections[{number}]", KEYS.get(section.kind, ())
        bare = Section(section.kind)
        given = [k for k in bare.__struct_fields__ if getattr(section, k) != getattr(bare, k)]
        if keys and keys[0] not in given:
            yield Fault.at(place, f'it lacks the key "{keys[0]}"', "Add it.")
        for key in (key for key in given if key not in keys):
            problem = f'a "{section.kind}" section has no {key}'
            yield Fault.at(f"{place}.{key}", problem, "Remove it.")
        if section.kind == "sheet" and section.tree and section.tree not in trees:
            problem = f'game.toml has no tree "{section.tree}"'
            yield Fault.at(f"{place}.tree", problem, suggestion(section.tree, trees))
    if (items := sum(section.count for section in plan.sections)) > MOST_ITEMS:
        problem = f"it has {items:,} items, and a book holds at most {MOST_ITEMS:,}"
        yield Fault.at(name, problem, "Split it into several books.")
    if plan.ages and plan.ages[0] >= plan.ages[1]:
        yield Fault.at(f"{name}.ages", "this is no range", "Write it as in [5, 8].")
