"""The board's two sheets. The lower one is cut along the join and glued onto the upper one."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Shape, Symbol, at, centred, described, group, spoken
from treepress.drawing.typeset import MIDDLE, Span, Style
from treepress.games.tree_trimming import describe
from treepress.games.tree_trimming.board import JOIN_MARK_RADIUS
from treepress.games.tree_trimming.content import Content, whole_board
from treepress.games.tree_trimming.plan import GRID_LEFT, JOIN, OFFCUT, OVERLAP, SHEET
from treepress.paper import marks
from treepress.paper.imposition import TOP_LEFTWARDS
from treepress.paper.leaves import AREA, Later, Leaf, later

BLEED = 1.5  # the art runs past the join, so that a small slip shows no white
NOTE_INDENT = GRID_LEFT + JOIN_MARK_RADIUS + 2


def halves(
    kit: Kit, content: Content, board: Later[Symbol]
) -> list[tuple[str, str, Later[Symbol]]]:
    """Each with its name and its title."""
    return [
        ("board-upper", kit.say("board.upper.name"), later(lambda: _upper(kit, board()))),
        ("board-lower", kit.say("board.lower.name"), later(lambda: _lower(kit, content, board()))),
    ]


def sideways(name: str, title: str, half: Later[Symbol]) -> Leaf:
    return Leaf(name, later(lambda: centred(AREA.centre, half(), turn=TOP_LEFTWARDS)), title)


def _upper(kit: Kit, board: Symbol) -> Symbol:
    art, strip = SHEET.cut_bottom(OVERLAP - BLEED)
    return Symbol(
        "board-upper",
        SHEET,
        [
            described(spoken(board), art, Group([board], clip=paths.rect(art))),
            Shape(paths.rect(strip), "ice"),
            _line(JOIN + marks.FOLD.width / 2, dashed=True),
            _note(kit, "upper", "icon-glue", strip),
        ],
    )


def _lower(kit: Kit, content: Content, board: Symbol) -> Symbol:
    rows = describe.board(kit.say, whole_board(content), range(len(content.board.lower)))
    strip, art = SHEET.cut_top(OFFCUT - BLEED)
    return Symbol(
        "board-lower",
        SHEET,
        [
            described(
                f"{kit.say('describe.board.lower')} {rows}",
                art,
                Group([at(Point(0, OFFCUT - JOIN), board)], clip=paths.rect(art)),
            ),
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
