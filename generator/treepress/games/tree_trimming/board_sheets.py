"""The board's two sheets. The lower one is cut along the join and glued onto the upper one."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Shape, Symbol, at, centred, group
from treepress.drawing.typeset import MIDDLE, Span, Style
from treepress.games.tree_trimming.board import JOIN_MARK_RADIUS
from treepress.games.tree_trimming.plan import GRID_LEFT, JOIN, OFFCUT, OVERLAP, SHEET
from treepress.paper import marks
from treepress.paper.imposition import TOP_LEFTWARDS
from treepress.paper.leaves import AREA, Leaf

BLEED = 1.5  # the art runs past the join, so that a small slip shows no white
NOTE_INDENT = GRID_LEFT + JOIN_MARK_RADIUS + 2


def halves(kit: Kit, board: Symbol) -> dict[str, Symbol]:
    return {"upper": _upper(kit, board), "lower": _lower(kit, board)}


def sideways(half: Symbol, bookmark: str) -> Leaf:
    return Leaf(centred(AREA.centre, half, turn=TOP_LEFTWARDS), bookmark)


def _upper(kit: Kit, board: Symbol) -> Symbol:
    art, strip = SHEET.cut_bottom(OVERLAP - BLEED)
    return Symbol(
        "board-upper",
        SHEET,
        [
            Group([board], clip=paths.rect(art)),
            Shape(paths.rect(strip), "ice"),
            _line(JOIN + marks.FOLD.width / 2, dashed=True),
            _note(kit, "upper", "icon-glue", strip),
        ],
    )


def _lower(kit: Kit, board: Symbol) -> Symbol:
    strip, art = SHEET.cut_top(OFFCUT - BLEED)
    return Symbol(
        "board-lower",
        SHEET,
        [
            Group([at(Point(0, OFFCUT - JOIN), board)], clip=paths.rect(art)),
            _line(OFFCUT - marks.CUT.width / 2, dashed=False),
            _note(kit, "lower", "icon-scissors", strip),
        ],
    )


def _line(y: float, dashed: bool) -> Shape:
    """Both lines lie just off the finished board, so that a good join shows neither."""
    path = paths.polyline((SHEET.x, y), (SHEET.right, y))
    return Shape(path, line=marks.FOLD if dashed else marks.CUT)


def _note(kit: Kit, half: str, icon: str, strip: Box) -> Group:
    inside = strip.inset(NOTE_INDENT, 0.4)
    picture, words = inside.cut_left(inside.height, gap=1.5)
    wording = [Span(kit.say(f"board.{half}.name"), "bold"), Span(kit.say(f"board.{half}.join"))]
    note = Style(10, leading=1.15, smallest=8)
    return group(kit.figure(icon, picture), kit.text(wording, words, note, MIDDLE))
