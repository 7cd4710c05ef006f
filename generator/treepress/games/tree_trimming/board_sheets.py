"""The board on paper: whole, or as two sheets, the lower cut along the join and glued on."""

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, centred, described, group
from treepress.drawing.typeset import MIDDLE, Span, Style
from treepress.games.tree_trimming import describe
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.plan import BOARD, COLUMNS, GRID_LEFT, JOIN, OFFCUT, SHEET
from treepress.paper import marks
from treepress.paper.imposition import TOP_LEFTWARDS
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, HomeFile, Later, Leaf, later
from treepress.paper.pieces import Form, Piece, one_sided

BLEED = 1.5  # the art runs past the join, so that a small slip shows no white
MARGIN = 3.4  # each strip takes this much of the paper's margin too, to hold a ruler
UPPER_SHEET = SHEET._replace(height=SHEET.height + MARGIN)
LOWER_SHEET = UPPER_SHEET.moved(down=-MARGIN)
JOIN_MARK_RADIUS = 3.2
NOTE_INDENT = GRID_LEFT + JOIN_MARK_RADIUS + 2
RULER_WIDTH, NAME_WIDTH, ICON = marks.RULER_LENGTH + 8, 24, 7
NOTE = Style(10, leading=1.1, smallest=8)


def whole(kit: Kit, board: Later[Symbol]) -> HomeFile:
    """For a copy shop, with nothing to cut or glue."""
    title = kit.file_title("board.whole.name")
    leaf = Leaf("board", board, kit.say("board.whole.name"), area=BOARD)
    return HomeFile(kit, "board", title, "a copy shop", [leaf], "one", large=True)


def upright(board: Later[Symbol]) -> Leaf:
    """For a store, which shows it as it is played on."""
    return Leaf("board", lambda: centred(AREA.centre, board(), AREA.height / BOARD.height))


def halves(kit: Kit, content: Content, board: Later[Symbol]) -> list[Piece]:
    upper = later(lambda: _upper(kit, content, board()))
    lower = later(lambda: _lower(kit, content, board()))
    return [
        one_sided("board-upper", kit.say("board.upper.name"), Form(UPPER_SHEET), upper),
        one_sided("board-lower", kit.say("board.lower.name"), Form(LOWER_SHEET), lower),
    ]


def sideways(half: Piece) -> Leaf:
    def turned() -> Group:
        return at(AREA.centre, at(SHEET.centre.scaled(-1), half.front()), turn=TOP_LEFTWARDS)

    return Leaf(half.name, later(turned), half.title, turn=TOP_LEFTWARDS)


def _upper(kit: Kit, content: Content, board: Symbol) -> Symbol:
    art, strip = UPPER_SHEET.cut_top(JOIN + BLEED)
    rows = describe.board(kit.say, content.whole_board, range(-len(content.board.upper), 0))
    whole_tree = kit.say("describe.board.tree", columns=COLUMNS)
    parts: list[Node] = [
        Shape(paths.rect(strip), "panel.plain"),
        _strip(kit, "upper", "icon-glue", strip),
        _shown(kit, board, art, 0, run_on([whole_tree, kit.say("describe.board.upper"), rows])),
        _line(JOIN + marks.FOLD.width / 2, marks.FOLD),
    ]
    return Symbol("board-upper", UPPER_SHEET, parts)


def _lower(kit: Kit, content: Content, board: Symbol) -> Symbol:
    strip, art = LOWER_SHEET.cut_top(MARGIN + OFFCUT - BLEED)
    rows = describe.board(kit.say, content.whole_board, range(len(content.board.lower)))
    parts: list[Node] = [
        _strip(kit, "lower", "icon-scissors", strip, kit.say("board.whole.text")),
        _shown(kit, board, art, OFFCUT - JOIN, run_on([kit.say("describe.board.lower"), rows])),
        _line(OFFCUT - marks.CUT.width / 2, marks.CUT),
    ]
    return Symbol("board-lower", LOWER_SHEET, parts)


def _shown(kit: Kit, board: Symbol, art: Box, down: float, description: str) -> Group:
    """What one sheet shows of the board. Its panels speak for themselves."""
    scene, *panels = (part for part in board.children if isinstance(part, Symbol))
    ends = (_join_mark(kit, Point(x, JOIN)) for x in (GRID_LEFT, BOARD.right - GRID_LEFT))
    own = (panel for panel in panels if panel.box.moved(down=down).overlaps(art))
    shift = Point(0, down)
    parts = [described(description, art, at(shift, scene)), at(shift, *own, *ends)]
    return Group(parts, clip=paths.rect(art))


def _join_mark(kit: Kit, centre: Point) -> Group:
    """Half of it is on each sheet. Its slanting sides show a slip in either direction."""
    diamond = paths.polygon(*(centre.towards(way, JOIN_MARK_RADIUS) for way in (0, 90, 180, 270)))
    needle = paths.polyline(*(centre.towards(way, JOIN_MARK_RADIUS) for way in (90, 270)))
    return group(
        Shape(diamond, "line.accent", kit.line("line.accent", 0.4)),
        Shape(needle, line=kit.line("white", 0.35)),
    )


def _line(y: float, line: Line) -> Shape:
    """Both lines lie just off the finished board, so that a good join shows neither."""
    return Shape(paths.polyline((SHEET.x, y), (SHEET.right, y)), line=line)


def _strip(kit: Kit, half: str, icon: str, strip: Box, *more: str) -> Group:
    """What to do, and the ruler. Both are gone once the halves are joined."""
    picture, rest = strip.inset(NOTE_INDENT, 0.2).cut_left(ICON, gap=1.5)
    room, ruler = rest.cut_right(RULER_WIDTH, gap=1)
    heading, words = room.cut_left(NAME_WIDTH, gap=3)
    name, join = (kit.say(f"board.{half}.{part}") for part in ("name", "join"))
    lead = Span(name, "bold")
    if kit.tried(lead, heading, NOTE).fits(heading):
        told = [kit.text(lead, heading, NOTE, MIDDLE, "H2")]
        told.append(kit.text([join, *more], words, NOTE, MIDDLE))
    else:  # a long name runs on
        told = [kit.text([lead, join, *more], room, NOTE, MIDDLE)]
    return group(kit.figure(icon, picture), *told, marks.ruler(kit, ruler))
