"""A book's numbered puzzles and new trees. Each is made, and proven, when it is first asked for."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from treepress.faults import Fault, Refusal
from treepress.games.star_on_top import ladders
from treepress.games.star_on_top.books.examples import EXAMPLES, SHORTEST
from treepress.games.star_on_top.books.plan import Plan, Section, is_puzzle
from treepress.games.star_on_top.content import Content, write_marks
from treepress.games.star_on_top.puzzles import supply
from treepress.games.star_on_top.puzzles.puzzle import Puzzle, is_proven
from treepress.games.star_on_top.rules import Score, Tree

Item = Puzzle | Tree
Sort = tuple[str, int, str]  # kind, rows and level: sections of one sort share a stream


class Slot(NamedTuple):
    """The place of one item."""

    number: int
    section: Section
    key: str  # of its section, in books.toml
    turn: int  # how many of its sort come before it


class Stock:
    """It has no words, so all languages and looks share it."""

    def __init__(self, name: str, plan: Plan, content: Content, seed: int, file: str) -> None:
        self.name, self.plan = name, plan
        self._content, self._seed, self._file = content, f"{seed} {name}", file
        self._streams: dict[Sort, tuple[list[Item], Iterator[Item]]] = {}  # made, and to come
        self._wanted = Counter[Sort]()
        self.slots: list[Slot] = []
        self.by_section: list[Sequence[Slot]] = []
        for index, section in enumerate(plan.sections, start=1):
            first, sort, key = len(self.slots), _sort(section), f"{name}.sections[{index}]"
            for _ in range(section.items):
                self.slots.append(Slot(len(self.slots) + 1, section, key, self._wanted[sort]))
                self._wanted[sort] += 1
            self.by_section.append(self.slots[first:])

    def __getitem__(self, slot: Slot) -> Item:
        if (sort := _sort(slot.section)) not in self._streams:
            self._streams[sort] = [], self._source(slot.section)
        made, more = self._streams[sort]
        while len(made) <= slot.turn:
            if (item := next(more, None)) is None:
                raise Refusal(self._too_few(slot, len(made)))
            if isinstance(item, Puzzle) and not is_proven(item):
                problem = "a puzzle failed its proof, so nothing is written"
                raise Refusal(Fault(self._file, slot.key, problem, "Please report this."))
            made.append(item)
        return made[slot.turn]

    def puzzle(self, slot: Slot) -> Puzzle:
        return cast(Puzzle, self[slot])

    def tree(self, slot: Slot) -> Tree:
        return item.tree if isinstance(item := self[slot], Puzzle) else item

    def making(self) -> Iterator[Item]:
        """Makes them all. Short trees run out first, so a refusal waits for no tall one."""
        return (self[slot] for slot in sorted(self.slots, key=lambda slot: slot.section.rows))

    def line(self, slot: Slot, page: int) -> str:
        """For the .jsonl file."""
        item, tree = self[slot], self.tree(slot)
        record: dict[str, object] = {
            "number": slot.number,
            "page": page,
            "kind": slot.section.kind,
            "rows": tree.height,
            "golden": sorted(tree.golden),
            "garlands": sorted(tree.garlands),
        }
        if isinstance(item, Puzzle):
            return json.dumps(record | {"level": slot.section.level} | _written(item))
        rungs = ladders.printed(self._content, tree)
        return json.dumps(record | {"ladder": ladders.starts(rungs, "without_events")})

    def _source(self, section: Section) -> Iterator[Item]:
        known = [self._content.tree, *ladders.KNOWN, SHORTEST]
        if not is_puzzle(section.kind):
            return supply.trees(self._seed, section.rows, [*known, *self._content.trees.values()])
        tree = next(tree for tree in known if tree.height == section.rows)
        return supply.puzzles(self._seed, section.kind, tree, section.level, EXAMPLES.values())

    def _too_few(self, slot: Slot, found: int) -> Fault:
        section = slot.section
        what = f'{section.level} "{section.kind}" puzzles' if is_puzzle(section.kind) else "games"
        others = self._wanted[_sort(section)] - section.count
        problem = f"only {found} different {what} can be made on {section.rows} rows"
        problem += f", and other sections take {others}" if others else ""
        fewer = f"Set count to {found - others} or less" if found > others else "Ask for fewer"
        return Fault(self._file, slot.key, problem, f"{fewer}, or use more rows.")


def _sort(section: Section) -> Sort:
    return section.kind, section.rows, section.level


def _written(puzzle: Puzzle) -> dict[str, object]:
    answer: object = puzzle.answer
    if isinstance(answer, Score):
        answer = [*answer, answer.total]
    elif isinstance(answer, dict):
        answer = write_marks(puzzle.tree, answer)
    record: dict[str, object] = {"given": write_marks(puzzle.tree, puzzle.given)}
    if puzzle.tray:
        record |= {"die": puzzle.tray[0]} if puzzle.kind == "where" else {"tray": puzzle.tray}
    return record | {"answer": answer}
