"""The example game, as a store shows it."""

from functools import partial

from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.game import Scenes
from treepress.games.star_on_top import pictures
from treepress.games.star_on_top.baubles import RINGED_RADIUS
from treepress.games.star_on_top.content import Content, read_marks, read_move
from treepress.games.star_on_top.rules import CLASSIC
from treepress.games.star_on_top.sheet import NAME
from treepress.games.star_on_top.sheet_plan import CLASSIC_PLAN
from treepress.games.star_on_top.small_tree import small_tree
from treepress.paper.kit import Kit
from treepress.paper.leaves import Later
from treepress.paper.tabletop import STAGGERED, TILT, fan, page, shadow

ON_THE_COVER, AT_THE_TABLE = 12, 17  # rolls played
DIE_SIZE, DIE_TURN, DIE_STEP = 17, 15, Point(4, 22)
PENCIL, PENCIL_TURN = Box(-4, -30, 8, 66), 14
NAME_STYLE = Style(26, "bold", align=CENTRE, leading=1, smallest=6)
TICK = Point(-2.4, 0.8), Point(-0.4, 3), Point(3.6, -2.6)  # from the middle of a roll's box


def scenes(kit: Kit, content: Content, sheet: Later[Symbol]) -> Scenes:
    seats = range(len(content.example.players))
    played = partial(_played, kit, content, sheet)

    def opening(box: Box) -> Group:
        paper = page(partial(played, seats[-1], ON_THE_COVER))
        return group(paper(box, -TILT), _dice(kit, content, ON_THE_COVER, box.point(-0.1, 0.3)))

    def in_play(box: Box) -> Group:
        papers = [page(partial(played, seat, AT_THE_TABLE)) for seat in seats]
        return group(
            fan(papers, box.inset(-3, 0), STAGGERED),
            _dice(kit, content, AT_THE_TABLE, box.point(-0.1, 0.58)),
            at(box.point(1.08, 0.6), kit.figure("listing.pencil", PENCIL), turn=PENCIL_TURN),
        )

    def finished(box: Box) -> Group:
        marks = read_marks(content.pictures.dream_tree)
        return small_tree(kit, content, content.tree, marks, box.inset(0, -1), scored=True)

    return Scenes(opening, in_play, finished)


def _played(kit: Kit, content: Content, sheet: Later[Symbol], seat: int, rolls: int) -> Group:
    """A player's sheet. The check holds every move of the example to the rules."""
    moves = [read_move(roll.moves[seat]) for roll in content.example.rolls[:rolls]]
    tick = Shape(paths.polyline(*TICK), line=Line("line.accent", 1))
    name = kit.say(f"example.players.{content.example.players[seat]}")
    return group(
        sheet(),
        kit.text(name, NAME.inset(9, 2), NAME_STYLE, MIDDLE),
        *(at(CLASSIC_PLAN.box_of(CLASSIC, roll + 1).centre, tick) for roll in range(rolls)),
        *(
            pictures.written(kit, mark, CLASSIC_PLAN.centre_of(CLASSIC, place), RINGED_RADIUS)
            for mark, place in moves
        ),
    )


def _dice(kit: Kit, content: Content, played: int, first: Point) -> Group:
    """They show the next roll."""
    nodes: list[Node] = []
    for n, number in enumerate(content.example.rolls[played].dice):
        centre, turn = first.moved(*DIE_STEP.scaled(n)), DIE_TURN * (-1) ** n
        face, rounding = Box.around(ORIGIN, DIE_SIZE), DIE_SIZE * pictures.DIE_ROUNDING
        nodes.append(shadow(face, centre, 1, turn, rounding))
        nodes.append(at(centre, pictures.die(kit, number, ORIGIN, DIE_SIZE), turn=turn))
    return Group(nodes)
