"""A book of numbered days: each has a page, and its number stands large in an open door."""

from functools import partial

from treepress.drawing.geometry import PT, Box
from treepress.drawing.scene import Group, Node, Symbol, described, group, tagged
from treepress.games.star_on_top.books import worksheets
from treepress.games.star_on_top.books.furniture import frame, in_turn
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.puzzles.levels import Level
from treepress.games.star_on_top.puzzles.puzzle import Puzzle
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.sheet import LOGO, sheet_of
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA

SKY = Box(0, 0, AREA.width, 66)
DOOR, HOST, PROP = Box(57, 3, 76, 60), Box(9, 22, 42, 41), Box(146, 41, 30, 22)
TASK = Box(0, SKY.bottom + 3, AREA.width, worksheets.HEADER.height)
STAGE = AREA.cut_top(TASK.bottom, gap=3)[1]
NUMBER_DOWN, NUMBER_EM, NUMBER_WIDTH = 0.55, 0.7, 1.15  # in the door's heights
DOORS_A_ROW, MOST_DOORS = 8, 32


def puzzle_day(kit: Kit, content: Content, number: int, puzzle: Puzzle, level: Level) -> Node:
    return group(
        Symbol("sky", SKY, [kit.backdrop("book.sky", SKY)]),
        _heading(kit, number, DOOR),
        kit.figure(f"book.{puzzle.kind}", HOST),
        in_turn(kit, "book.props", number, PROP),
        worksheets.task(kit, puzzle.kind, level, TASK, TASK.inset(2.2).cut_left(3)[1]),
        frame(kit, STAGE, f"book.{puzzle.kind}"),
        worksheets.with_aids(kit, content, puzzle, number, STAGE.inset(2.5)),
    )


def game_day(kit: Kit, content: Content, number: int, tree: Tree) -> Symbol:
    return sheet_of(kit, content, tree, _heading(kit, number, LOGO.inset(0, -0.5).moved(down=0.5)))


def calendar(kit: Kit, days: int, box: Box) -> Group:
    """Every day's door, or the first ones of very many."""
    days = min(days, MOST_DOORS)
    across = min(days, DOORS_A_ROW)
    cells = box.grid(across, -(-days // across), gap=1)
    return tagged("Artifact", *map(partial(_door, kit), range(1, days + 1), cells))


def _heading(kit: Kit, number: int, box: Box) -> Group:
    label = kit.say("books.describe.day", number=number)
    return tagged("H2", described(label, box, _door(kit, number, box)))


def _door(kit: Kit, number: int, box: Box) -> Group:
    scale = box.scale_to_hold(DOOR)
    door = Box.around(box.centre, DOOR.width * scale, DOOR.height * scale)
    size = door.height * min(NUMBER_EM, NUMBER_WIDTH / len(str(number))) / PT
    size = kit.theme.size("page.title", size)
    digits = kit.label(number, door.point(0.5, NUMBER_DOWN), size, "title", "book.day")
    return group(in_turn(kit, "book.doors", number, door), digits)
