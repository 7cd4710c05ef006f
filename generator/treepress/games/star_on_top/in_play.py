"""The example game, half played, as a store shows it."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import pictures
from treepress.games.star_on_top.baubles import RINGED_RADIUS
from treepress.games.star_on_top.content import Content, read_move
from treepress.games.star_on_top.rules import CLASSIC, Marks
from treepress.games.star_on_top.sheet import NAME
from treepress.games.star_on_top.sheet_plan import CLASSIC_PLAN
from treepress.paper.leaves import Later
from treepress.paper.tabletop import lying_sheet, shadow

ROLLS_PLAYED = 12
SHEET_SCALE = 0.66  # the tree fills the picture, and the sheet's foot runs out of it
# Each has its place, in fractions of the table, and its turn.
SHEET = (0.405, 0.654), -1.5
DICE = [((0.885, 0.17), 14), ((0.895, 0.37), -17)]
PENCIL = (0.84, 0.71), 32
DIE_SIZE = 22
PENCIL_BOX = Box(-4, -30, 8, 72)
NAME_STYLE = Style(26, "bold", align=CENTRE, leading=1, smallest=6)
TICK = Point(-2.4, 0.8), Point(-0.4, 3), Point(3.6, -2.6)  # from the middle of a roll's box


def in_play(kit: Kit, content: Content, sheet: Later[Symbol], table: Box) -> Group:
    """The dice show the next roll."""
    (place, turn), (pencil, slant) = SHEET, PENCIL
    drawn = group(sheet(), _writing(kit, _half_played(content)), _name(kit, content))
    nodes: list[Node] = [lying_sheet(drawn, table.point(*place), SHEET_SCALE, turn)]
    for number, (place, turn) in zip(content.example.rolls[ROLLS_PLAYED].dice, DICE, strict=True):
        centre, rounding = table.point(*place), DIE_SIZE * pictures.DIE_ROUNDING
        nodes.append(shadow(Box.around(ORIGIN, DIE_SIZE), centre, 1, turn, rounding))
        nodes.append(at(centre, pictures.die(kit, number, ORIGIN, DIE_SIZE), turn=turn))
    nodes.append(at(table.point(*pencil), kit.figure("listing.pencil", PENCIL_BOX), turn=slant))
    return Group(nodes)


def _half_played(content: Content) -> Marks:
    """The last player's tree. The check holds every move of the example to the rules."""
    seat = len(content.example.players) - 1
    moves = (read_move(roll.moves[seat]) for roll in content.example.rolls[:ROLLS_PLAYED])
    return {bauble: mark for mark, bauble in moves if mark is not None}


def _writing(kit: Kit, marks: Marks) -> Group:
    tick = Shape(paths.polyline(*TICK), line=Line("line.accent", 1))
    return group(
        *(at(CLASSIC_PLAN.box_of(CLASSIC, roll).centre, tick) for roll in range(1, len(marks) + 1)),
        *(
            pictures.written(kit, mark, CLASSIC_PLAN.centre_of(CLASSIC, place), RINGED_RADIUS)
            for place, mark in marks.items()
        ),
    )


def _name(kit: Kit, content: Content) -> Group:
    name = kit.say(f"example.players.{content.example.players[-1]}")
    return kit.text(name, NAME.inset(9, 2), NAME_STYLE, MIDDLE)
