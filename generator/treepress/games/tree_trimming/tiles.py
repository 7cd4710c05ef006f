"""The ornament tiles, edge to edge on their sheets so that a few straight cuts free them all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box
from treepress.drawing.scene import Group, Shape, Symbol, centred, described, group
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, Style
from treepress.games.tree_trimming.bag_label import bag_label
from treepress.games.tree_trimming.content import Content, all_tiles
from treepress.games.tree_trimming.plan import TILE
from treepress.paper import marks
from treepress.paper.cards import BLEED
from treepress.paper.imposition import flipped
from treepress.paper.leaves import AREA, Leaf, later

COLUMNS, ROWS = 6, 8
SPARE_CELLS = 3  # on every sheet, for its heading and its ruler
FACE = Box.around(ORIGIN, TILE)
ORNAMENT = FACE.inset(2.5)  # a cut that is a little off still misses it
BLOCK = Box.around(AREA.centre, COLUMNS * TILE, ROWS * TILE)
LABEL = Box(*BLOCK.corner, SPARE_CELLS * TILE, TILE)
SLOTS = BLOCK.grid(COLUMNS, ROWS)[SPARE_CELLS:]
MARK_START, MARK_END = 0.8, 4.2
TITLE_HEIGHT, FIRST_NOTE_HEIGHT, ICON, RULER_WIDTH = 9, 10.5, 7, marks.RULER_LENGTH + 7
TITLE = replace(marks.TITLE, smallest=10)
SPARE = Style(8, align=CENTRE)
SEAM = 0.05  # backs overlap by this much, or a viewer shows a hairline between them


def front(kit: Kit, name: str) -> Symbol:
    return Symbol(f"tile-{name}", FACE, [kit.figure(name, ORNAMENT)])


def back(kit: Kit) -> Symbol:
    return Symbol("back-tile", FACE, [kit.backdrop("tile-back", FACE)])


def face_down(kit: Kit, box: Box) -> Group:
    edge = Shape(paths.rect(box), line=kit.line("ink", 0.25))
    return group(kit.thumbnail(kit.once(back), box), edge)


def tile_sheets(kit: Kit, content: Content) -> list[Leaf]:
    """Each sheet of fronts, followed by its backs as they lie after a flip on the long edge."""
    tiles = all_tiles(content)
    starts = range(0, len(tiles), len(SLOTS))
    leaves = []
    for number, start in enumerate(starts, start=1):
        names = tiles[start : start + len(SLOTS)]
        slots = _slots(len(names))
        title = kit.say("tiles.title", number=number, count=len(starts))
        leaves += [
            Leaf(f"tiles-{number}", later(_fronts, kit, content, title, names, slots)),
            Leaf(f"tiles-{number}-backs", later(kit.once, _backs, len(slots)), back_trim=BLOCK),
        ]
    return leaves


def _slots(count: int) -> list[Box]:
    """Blank tiles fill the last row, so that every cut runs straight across."""
    return [slot for slot in SLOTS if slot.y <= SLOTS[count - 1].y]


def _fronts(
    kit: Kit, content: Content, title: str, names: Sequence[str], slots: Sequence[Box]
) -> Group:
    say, blanks = kit.say, slots[len(names) :]
    block, left_over = BLOCK.cut_top(slots[-1].bottom - BLOCK.y, gap=2 * MARK_END)
    counts = (f"{count} × {say(f'ornaments.{name}')}" for name, count in Counter(names).items())
    description = say("describe.tiles", size=TILE, across=COLUMNS, counts=say.listed(counts))
    tiles = (
        centred(s.centre, kit.once(front, name)) for s, name in zip(slots, names, strict=False)
    )
    beside_label, below = slots[: COLUMNS - SPARE_CELLS], slots[COLUMNS - SPARE_CELLS :]
    return group(
        _label(kit, title),
        described(description, block, *tiles),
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
        *marks.note(kit, "icon-printer", kit.say("tiles.print"), printing, ICON, gap=2),
        *marks.note(kit, "icon-scissors", kit.say("tiles.cut"), cutting, ICON, gap=2),
    )


def _backs(kit: Kit, count: int) -> Symbol:
    """One unbroken pattern, so that a back that drifts gives no tile away."""
    covered = [flipped(slot).inset(-BLEED) for slot in SLOTS[:count]]
    field = BLOCK.inset(-TILE)
    repeats = [
        kit.backdrop("tile-back", cell.inset(-SEAM))
        for cell in field.grid(COLUMNS + 2, ROWS + 2)
        if any(map(cell.overlaps, covered))
    ]
    outline = paths.joined([paths.rect(box) for box in covered])
    return Symbol("tile-backs", BLOCK.inset(-BLEED), [Group(repeats, clip=outline)])
