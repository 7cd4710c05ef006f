"""The answers, many to a page. A game's answer is a best tree."""

from collections.abc import Sequence

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, Node, Shape, described, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, RIGHT, Style
from treepress.games.star_on_top import describe, rules
from treepress.games.star_on_top.books import diagrams
from treepress.games.star_on_top.books.furniture import frame, friends, numbered
from treepress.games.star_on_top.books.stock import Slot, Stock
from treepress.games.star_on_top.dream_tree import dream_tree
from treepress.games.star_on_top.puzzles.puzzle import Puzzle
from treepress.games.star_on_top.rules import Score, Tree
from treepress.games.star_on_top.score_signs import SCORE_PARTS
from treepress.paper import booklet
from treepress.paper.kit import Kit

KEY, GRID = booklet.BODY.inset(0, -1).cut_top(10, gap=1.5)
KEY_STYLE = Style(10.5, align=CENTRE, leading=1.15, smallest=8)
PART, POINTS = Style(9.5, smallest=8), Style(10.5, "bold", align=RIGHT)
BEST = Style(8.5, "bold", align=RIGHT, leading=1.1, smallest=8)
GAP, BADGE, SCORE_WIDTH, SCORE_HEIGHT = 1.5, 6, 28, 25
TALLEST_OF_THE_SHORT = 5  # rows
SHORT_GRID, TALL_GRID = (5, 6), (4, 6)  # columns and rows


def pages(slots: Sequence[Slot]) -> list[Sequence[Slot]]:
    shared: list[Sequence[Slot]] = []
    while slots:
        across, down = _grid(slots)
        shared.append(slots[: across * down])
        slots = slots[across * down :]
    return shared


def answer_page(kit: Kit, stock: Stock, slots: Sequence[Slot]) -> Node:
    kinds = {"games" if slot.section.kind == "game" else "puzzles" for slot in slots}
    key = [kit.say(f"books.answers.{kind}") for kind in sorted(kinds, reverse=True)]
    nodes: list[Node] = [kit.text(key, KEY, KEY_STYLE, MIDDLE)]
    cells = GRID.grid(*_grid(slots), GAP)
    for slot, cell in zip(slots, cells, strict=False):
        item, label = stock[slot], kit.say("books.describe.answer", number=slot.number)
        inside = cell.inset(1.5, 1.3)
        nodes += [
            frame(kit, cell, "line.divider"),
            numbered(kit, slot.number, label, cell, f"book.{slot.section.kind}", BADGE),
            _solution(kit, item, inside) if isinstance(item, Puzzle) else _best(kit, item, inside),
        ]
    nodes.append(friends(kit, GRID.cut_top(cells[len(slots) - 1].bottom - GRID.y)[1]))
    return booklet.titled(kit, kit.say("books.parts.answers"), Group(nodes))


def _grid(slots: Sequence[Slot]) -> tuple[int, int]:
    """For the page that starts with these."""
    ahead = slots[: SHORT_GRID[0] * SHORT_GRID[1]]
    is_short = all(slot.section.rows <= TALLEST_OF_THE_SHORT for slot in ahead)
    return SHORT_GRID if is_short else TALL_GRID


def _solution(kit: Kit, puzzle: Puzzle, box: Box) -> Group:
    if isinstance(puzzle.answer, Score):
        return _score(kit, puzzle.answer, box)
    say, tree, found = kit.say, puzzle.tree, diagrams.found(puzzle)
    if isinstance(marks := puzzle.answer, dict):
        words = describe.rows(say, tree, marks)
    else:
        marks = puzzle.given
        words = [say("books.describe.place", row=row, place=place) for row, place in found]
    return described(run_on(words), box, diagrams.bare_tree(kit, tree, marks, box, found))


def _score(kit: Kit, score: Score, box: Box) -> Group:
    below_badge = box.cut_top(BADGE)[1]
    lines = Box.around(below_badge.centre, SCORE_WIDTH, SCORE_HEIGHT).rows(len(SCORE_PARTS))
    items = [
        tagged(
            "LI",
            kit.text(kit.say(f"score.{part}.name"), line.cut_right(5)[0], PART, MIDDLE, "Lbl"),
            kit.text(str(points), line, POINTS, MIDDLE, "LBody"),
        )
        for part, points, line in zip(SCORE_PARTS, [*score, score.total], lines, strict=True)
    ]
    rule = Shape(paths.polyline(*lines[-1].moved(down=-0.1).corners[:2]), line=kit.line("ink", 0.3))
    return group(tagged("L", *items), rule)


def _best(kit: Kit, tree: Tree, box: Box) -> Group:
    marks = dream_tree(tree)
    points = kit.say("books.answers.best", points=rules.score(tree, marks).total)
    corner = box.cut_top(8)[0].cut_right(box.width * 0.4)[1]
    drawn = diagrams.bare_tree(kit, tree, marks, box, tree.golden)
    words = run_on(describe.rows(kit.say, tree, marks))
    return group(kit.text(points, corner, BEST), described(words, box, drawn))
