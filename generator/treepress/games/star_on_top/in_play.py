"""The example game, half played, as a store shows it."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import pictures
from treepress.games.star_on_top.baubles import RINGED_RADIUS
from treepress.games.star_on_top.content import Content, read_move
from treepress.games.star_on_top.rules import Marks
from treepress.games.star_on_top.sheet import NAME, box_of, centre_of
from treepress.paper.leaves import Later
from treepress.paper.tabletop import lying_sheet, shadow

ROLLS_PLAYED = 12
SHEET_SCALE = 0.66  # the tree fills the picture, and the sheet's foot runs out of it
# Each has its place, in fractions of the table, and its turn.
SHEET = (0.405, 0.654), -1.5
DICE = [((0.885, 0.17), 14), ((0.895, 0.37), -17)]
PENCIL = (0.84, 0.71), 32
DIE_SIZE = 22
RUBBER, BARREL = Box.around(ORIGIN, 6.5, 58).cut_top(7)
POINT_LENGTH, LEAD = 12, 0.36  # the lead is this part of the point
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
    nodes.append(at(table.point(*pencil), _pencil(), turn=slant))
    return Group(nodes)


def _half_played(content: Content) -> Marks:
    """The last player's tree. The check holds every move of the example to the rules."""
    seat = len(content.example.players) - 1
    moves = (read_move(roll.moves[seat]) for roll in content.example.rolls[:ROLLS_PLAYED])
    return {bauble: mark for mark, bauble in moves if mark is not None}


def _writing(kit: Kit, marks: Marks) -> Group:
    tick = Shape(paths.polyline(*TICK), line=Line("red", 1))
    return group(
        *(at(box_of(roll).centre, tick) for roll in range(1, len(marks) + 1)),
        *(
            pictures.written(kit, mark, centre_of(place), RINGED_RADIUS)
            for place, mark in marks.items()
        ),
    )


def _name(kit: Kit, content: Content) -> Group:
    name = kit.say(f"example.players.{content.example.players[-1]}")
    return kit.text(name, NAME.inset(9, 2), NAME_STYLE, MIDDLE)


def _pencil() -> Group:
    """Standing on its point."""
    edge, tip = Line("ink", 0.5), BARREL.point(0.5, 1).moved(down=POINT_LENGTH)
    wood = paths.polygon(*BARREL.corners[2:], tip)
    lead = (tip.moved(side * LEAD * BARREL.width / 2, -LEAD * POINT_LENGTH) for side in (-1, 1))
    return group(
        Shape(paths.rect(RUBBER._replace(height=2 * RUBBER.height), 2), "blush", edge),
        Shape(paths.rect(BARREL), "yellow", edge),
        Shape(paths.rect(BARREL.columns(3)[1].inset(0, 0.25)), "gold"),
        Shape(paths.rect(BARREL.cut_top(4)[0]), "ice", edge),
        Shape(wood, "butter", edge),
        Shape(paths.polygon(*lead, tip), "ink"),
    )
