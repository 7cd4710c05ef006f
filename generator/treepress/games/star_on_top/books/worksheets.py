"""Pages of puzzles of one kind and level, under a heading that says what to do."""

from collections.abc import Sequence
from typing import get_args

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, Symbol, group, tagged
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, RIGHT, Style
from treepress.games.star_on_top import pictures
from treepress.games.star_on_top.books import diagrams
from treepress.games.star_on_top.books.furniture import (
    frame,
    friends,
    in_turn,
    name_and_date,
    numbered,
)
from treepress.games.star_on_top.books.plan import Section
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.puzzles.levels import Level
from treepress.games.star_on_top.puzzles.puzzle import Kind, Puzzle
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.score_signs import SCORE_PARTS, score_sign
from treepress.paper import booklet
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA

NAME_LINE = Box(0, 0, AREA.width, 7)
HEADER = Box(0, 9, AREA.width, 33)
BODY, GAP = AREA.cut_top(HEADER.bottom, gap=3)[1], 3
HOST_WIDTH, SIGN_WIDTH, LEVEL_WIDTH, TITLE_HEIGHT, LEVEL_MARK = 30, 41, 30, 10.5, 5.2
TITLE = Style(23, "title", "words.title", leading=1, smallest=14)
TASK = Style(14, leading=1.15, smallest=10)
LEVEL = Style(10, "bold", "words.heading", RIGHT, smallest=8)
LABEL = Style(12, "bold", align=CENTRE, leading=1.1, smallest=9)
PART, HINT = Style(12, "bold", smallest=8), Style(9.5, leading=1.1, smallest=8)
# The tallest tree of which four fit on a page. A `count` needs room for its score boxes.
FOUR_A_PAGE = {"where": 5, "mistake": 5, "fill": 3}
SIDE, TALLEST_SIDE, AID, LABEL_HEIGHT = 66, 112, 49, 11
ALONE = 150  # the height of a page's only puzzle
CORNER, STRIP, SCORE_BOX = 19, 17, 15.5


def on_a_page(section: Section) -> int:
    return 4 if section.rows <= FOUR_A_PAGE.get(section.kind, 0) else 2


def worksheet(
    kit: Kit, content: Content, puzzles: Sequence[tuple[int, Puzzle]], level: Level, named: bool
) -> Node:
    """Fewer puzzles than a page holds get more room, or a friend for company."""
    kind, is_crowded = puzzles[0][1].kind, len(puzzles) > 2
    cells = BODY.grid(2, 2, GAP) if is_crowded else BODY.rows(2, GAP)
    nodes: list[Node] = [kit.once(_top, kind, level, named)]
    if len(puzzles) == 1:
        alone, spare = BODY.cut_top(ALONE)
        cells, nodes = [alone], [*nodes, friends(kit, spare)]
    for (number, puzzle), cell in zip(puzzles, cells, strict=False):
        draw = _in_a_quarter if is_crowded else with_aids
        label = kit.say("books.describe.puzzle", number=number)
        nodes += [
            frame(kit, cell, f"book.{kind}"),
            numbered(kit, number, label, cell, f"book.{kind}"),
            draw(kit, content, puzzle, number, cell.inset(2.5, 3)),
        ]
    nodes += [in_turn(kit, "book.friends", 0, cell.inset(16)) for cell in cells[len(puzzles) :]]
    return Group(nodes)


def with_aids(kit: Kit, content: Content, puzzle: Puzzle, number: int, box: Box) -> Group:
    """The tree, and beside it what the child works with."""
    picture, side = box.cut_right(SIDE, gap=2)
    side = Box.around(side.centre, side.width, min(side.height, TALLEST_SIDE)).inset(1.5)
    tree = diagrams.given_tree(kit, content, puzzle, picture)
    if puzzle.kind == "count":
        return group(tree, _score_boxes(kit, content, puzzle.tree, side))
    aid, below = side.cut_top(AID, gap=3)
    label, inside = aid.inset(2.5, 1.5).cut_top(LABEL_HEIGHT)
    if puzzle.kind == "mistake":
        shown = pictures.stacks(kit, content.pictures.table[:2], inside)
    elif puzzle.kind == "where":
        shown = diagrams.die(kit, puzzle, inside.inset(0, 4).moved(down=-1.5))
    else:
        shown = diagrams.tray(kit, puzzle.tray, inside)
    return group(
        tree,
        _panel(kit, puzzle.kind, aid),
        kit.text(kit.say(f"books.{puzzle.kind}.aid"), label, LABEL, MIDDLE),
        shown,
        in_turn(kit, "book.friends", number, below.inset(4, 1)),
    )


def task(kit: Kit, kind: Kind, level: Level, box: Box, words: Box) -> Group:
    """A panel: the title, the level and the instruction in `words`, and its picture after them."""
    words, sign = words.cut_right(SIGN_WIDTH, gap=3)
    top, instruction = words.cut_top(TITLE_HEIGHT)
    title, grade = top.cut_right(LEVEL_WIDTH)
    return group(
        _panel(kit, kind, box),
        kit.text(
            kit.say(f"books.{kind}.title"), title, kit.sized("page.title", TITLE), MIDDLE, "H2"
        ),
        _level(kit, level, grade),
        kit.text(kit.say(f"books.{kind}.task"), instruction, TASK, MIDDLE),
        Shape(paths.rect(sign, 2.5), "white"),
        diagrams.task_sign(kit, kind, sign.inset(1.5)),
    )


def _top(kit: Kit, kind: Kind, level: Level, named: bool) -> Symbol:
    host, words = HEADER.inset(2.2).cut_left(HOST_WIDTH, gap=3)
    above = name_and_date(kit, NAME_LINE) if named else kit.figure("page.garland", booklet.GARLAND)
    parts = [task(kit, kind, level, HEADER, words), kit.figure(f"book.{kind}", host), above]
    return Symbol("heading", AREA.inset(-4), parts)


def _panel(kit: Kit, kind: Kind, box: Box) -> Shape:
    return Shape(paths.rect(box.inset(0.2), 3.5), f"book.{kind}-panel", kit.edge(0.5))


def _level(kit: Kit, level: Level, box: Box) -> Group:
    marks = get_args(Level).index(level) + 1
    word, signs = box.cut_right(marks * LEVEL_MARK * 0.9, gap=1)
    cells = (Box.around(cell.centre, LEVEL_MARK) for cell in signs.columns(marks))
    name = kit.text(kit.say(f"books.levels.{level}"), word, LEVEL, MIDDLE)
    return group(name, *(kit.figure("book.level", cell) for cell in cells))


def _in_a_quarter(kit: Kit, content: Content, puzzle: Puzzle, number: int, box: Box) -> Group:
    corner = Box(box.right - CORNER - 2, box.y + 2.5, CORNER, CORNER)
    aid: Node = in_turn(kit, "book.props", number, corner)
    if puzzle.kind == "where":
        aid = diagrams.die(kit, puzzle, corner.inset(0.5))
    elif puzzle.kind == "fill":
        box, strip = box.cut_bottom(STRIP, gap=1)
        aid = group(
            aid, _panel(kit, "fill", strip), diagrams.tray(kit, puzzle.tray, strip.inset(1.5))
        )
    return group(diagrams.given_tree(kit, content, puzzle, box), aid)


def _score_boxes(kit: Kit, content: Content, tree: Tree, box: Box) -> Group:
    items = []
    for part, line in zip(SCORE_PARTS, box.rows(len(SCORE_PARTS)), strict=True):
        rest, place = Box.around(line.centre, line.width, SCORE_BOX).cut_right(SCORE_BOX, gap=1.5)
        sign, words = rest.cut_left(10, gap=2.5)
        name, hint = words.inset(0, -0.5).cut_top(5.5)
        rim = kit.line("line.accent", 0.9) if part == "total" else kit.line("ink", 0.5)
        meaning = kit.say(f"score.{part}.hint", star_points=tree.star_points)
        label = kit.text(kit.say(f"score.{part}.name"), name, PART, BOTTOM, "Lbl")
        symbol: Node = kit.label("=", sign.centre, TITLE.size, colour="words.accent")
        if part != "total":
            symbol = score_sign(kit, content, tree, part, sign.inset(0, 1))
        body = kit.text(meaning, hint, HINT), symbol
        square = Shape(paths.rect(place, SCORE_BOX / 6), "white", rim)
        items.append(tagged("LI", label, tagged("LBody", *body, square)))
    return tagged("L", *items)
