"""The ornament tiles, edge to edge on their sheets so that a few straight cuts free them all."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box
from treepress.drawing.scene import Group, Shape, Symbol, described, group
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, Style
from treepress.games.game import Distinct
from treepress.games.tree_trimming.bag_label import bag_label
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.plan import TILE
from treepress.paper import marks
from treepress.paper.cards import CARD
from treepress.paper.imposition import Sheet, duplex, flipped, grid
from treepress.paper.kit import Kit
from treepress.paper.leaves import Leaf
from treepress.paper.pieces import Form, Piece, Side

COLUMNS, ROWS = 6, 8
SPARE_CELLS = 3  # on every sheet, for its heading and its ruler
FORM = Form(Box.around(ORIGIN, TILE))
ORNAMENT_MARGIN = 2.5  # a cut that is a little off still misses it
GRID = grid(FORM, COLUMNS, ROWS, spare=SPARE_CELLS)
BLOCK, SLOTS = GRID.block, GRID.slots
LABEL = Box(*BLOCK.corner, SPARE_CELLS * TILE, TILE)
MARK_START, MARK_END = 0.6, 3.3  # clear of the page's footer
TITLE_HEIGHT, FIRST_NOTE_HEIGHT, ICON, RULER_WIDTH = 9, 10.5, 7, marks.RULER_LENGTH + 7
TITLE = replace(marks.TITLE, smallest=10)
SPARE = Style(8, align=CENTRE)
SEAM = 0.05  # backs overlap by this much, or a viewer shows a hairline between them


def tiles(kit: Kit, content: Content, form: Form = FORM) -> list[Piece]:
    """A print shop's have a form of their own."""
    reverse = Side("back-tile", kit.say("tiles.back"), partial(kit.once, _back, form))

    def tile(name: str) -> Piece:
        title, draw = kit.say(f"ornaments.{name}"), partial(kit.once, front, name, form)
        return Piece(name, form, [Side(f"tile-{name}", title, draw), reverse])

    return list(map(cache(tile), content.tiles))


def with_the_star(kit: Kit, content: Content, form: Form) -> list[Piece]:
    """For a print shop, which cuts only squares."""
    *_, last = ornaments = tiles(kit, content, form)
    star = Side("star", kit.say("star_sheet.star"), partial(kit.once, front, "star.piece", form))
    return [*ornaments, Piece("star", form, [star, last.back])]


def front(kit: Kit, name: str, form: Form = FORM) -> Symbol:
    return Symbol(f"tile-{name}", form.full, [kit.figure(name, form.trim.inset(ORNAMENT_MARGIN))])


def _back(kit: Kit, form: Form) -> Symbol:
    return Symbol("back-tile", form.full, [kit.backdrop("back.tile", form.full)])


def face_down(kit: Kit, box: Box) -> Group:
    edge = Shape(paths.rect(box), line=kit.line("ink", 0.25))
    return group(kit.thumbnail(kit.once(_back, FORM), box), edge)


def told_apart(kit: Kit, content: Content) -> list[Distinct]:
    """The game turns on which tiles are twins."""
    figures = {f'"{name}"': kit.drawing(name) for name in content.ornaments}
    drawn = {name: figure for name, figure in figures.items() if figure.children}
    return [Distinct("ornaments", drawn, "Give one of these figures another shape.")]


def tile_sheets(kit: Kit, content: Content, tiles: Sequence[Piece]) -> list[Leaf]:
    def backs(sheet: Sheet) -> Symbol:
        return kit.once(_backs, len(_slots(sheet)))

    return duplex("tiles", GRID, tiles, partial(_fronts, kit, content), backs)


def _slots(sheet: Sheet) -> list[Box]:
    """Blank tiles fill the last row, so that every cut runs straight across."""
    return [slot for slot in SLOTS if slot.y <= sheet.slots[-1].y]


def _fronts(kit: Kit, content: Content, sheet: Sheet) -> Group:
    say, slots = kit.say, _slots(sheet)
    blanks = slots[len(sheet.pieces) :]
    block, left_over = BLOCK.cut_top(slots[-1].bottom - BLOCK.y, gap=2 * MARK_END)
    counts = (f"{count} × {tile.title}" for tile, count in Counter(sheet.pieces).items())
    description = say("describe.tiles", size=TILE, across=COLUMNS, counts=say.listed(counts))
    beside_label, below = slots[: COLUMNS - SPARE_CELLS], slots[COLUMNS - SPARE_CELLS :]
    return group(
        _label(kit, sheet.title(kit, "tiles.title")),
        described(description, block, sheet.fronts(kit)),
        *(kit.text(say("tiles.spare"), blank.inset(2), SPARE, BOTTOM) for blank in blanks),
        *(marks.guides(some) for some in (beside_label, below) if some),
        marks.margin_marks(block, slots, MARK_START, MARK_END),
        bag_label(kit, content, left_over, has_spares=bool(blanks)),
    )


def _label(kit: Kit, title: str) -> Group:
    top, notes = LABEL.inset(2.5, 1.5).cut_top(TITLE_HEIGHT, gap=1)
    name, ruler = top.cut_right(RULER_WIDTH, gap=1)
    printing, cutting = notes.cut_top(FIRST_NOTE_HEIGHT)
    return group(
        Shape(paths.rect(LABEL.inset(marks.GUIDE.width)), "white"),  # no guide crosses the words
        kit.text(title, name, TITLE, MIDDLE, "H2"),
        marks.ruler(kit, ruler),
        marks.note(kit, "icon-printer", kit.say("tiles.print"), printing, ICON, gap=2),
        marks.note(kit, "icon-scissors", kit.say("tiles.cut"), cutting, ICON, gap=2),
    )


def _backs(kit: Kit, count: int) -> Symbol:
    """One unbroken pattern, so that a back that drifts gives no tile away."""
    covered = [flipped(slot).inset(-CARD.bleed) for slot in SLOTS[:count]]
    field = BLOCK.inset(-TILE)
    repeats = [
        kit.backdrop("back.tile", cell.inset(-SEAM))
        for cell in field.grid(COLUMNS + 2, ROWS + 2)
        if any(map(cell.overlaps, covered))
    ]
    outline = paths.joined([paths.rect(box) for box in covered])
    return Symbol("tile-backs", BLOCK.inset(-CARD.bleed), [Group(repeats, clip=outline)])
