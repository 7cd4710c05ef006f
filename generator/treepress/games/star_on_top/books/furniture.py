"""Small things that many of a book's pages have."""

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, described, group, tagged
from treepress.drawing.typeset import BOTTOM, Style
from treepress.paper import booklet, layout
from treepress.paper.blocks import Block, Column
from treepress.paper.flow import WIDEST_SPREAD
from treepress.paper.kit import Kit

ROUNDING, FRAME = 3.5, 0.6
BADGE, DIGIT_WIDTH, BADGE_TYPE = 10, 0.3, 1.7  # the last two for each millimetre of its height
PROMPT = Style(12, "bold", "words.heading", smallest=8)
DATE_WIDTH, FRIENDS_HEIGHT = 58, 38


def page_of(kit: Kit, title: str, *blocks: Block, smallest: float = booklet.SMALLEST_BODY) -> Group:
    """Where the blocks leave much room, friends stand in it."""
    body, largest = Column(blocks, booklet.BLOCK_GAP, spread=True), booklet.LARGEST_BODY
    box = booklet.BODY.inset(0, -1)
    used = layout.lay(kit, body, box.width, largest).height + WIDEST_SPREAD * (len(blocks) - 1)
    drawn = layout.fill(kit, body, box, largest, smallest), friends(kit, box.cut_top(used)[1])
    return booklet.titled(kit, title, group(*drawn))


def frame(kit: Kit, box: Box, colour: str) -> Shape:
    return Shape(paths.rect(box.inset(FRAME / 2), ROUNDING), line=kit.line(colour, FRAME))


def numbered(
    kit: Kit, number: int, label: str, cell: Box, colour: str, size: float = BADGE
) -> Node:
    """A badge in a cell's top left corner. To a screen reader it is the cell's heading."""
    width = size * max(1, DIGIT_WIDTH * (len(str(number)) + 1.5))
    badge = Box(*cell.inset(size / 4).corner, width, size)
    disc = Shape(paths.rect(badge, size / 4), colour, kit.edge(0.6))
    digits = kit.label(number, badge.centre, size * BADGE_TYPE, colour="words.reversed")
    return tagged("H3", described(label, badge, disc, digits))


def in_turn(kit: Kit, slot: str, turn: int, box: Box) -> Group:
    """The figures of a slot take turns."""
    names = kit.theme.figures(slot)
    return kit.figure(names[turn % len(names)], box) if names else group()


def friends(kit: Kit, spare: Box) -> Group:
    """In a row along the bottom, if there is room."""
    names = kit.theme.figures("book.friends")
    line = spare.cut_bottom(FRIENDS_HEIGHT)[1].inset(12, 3)
    cells = line.columns(len(names), gap=4) if spare.height >= FRIENDS_HEIGHT else ()
    return Group([*map(kit.figure, names, cells)])


def line_for(kit: Kit, prompt: str, box: Box) -> Group:
    """A line to write on, after its prompt."""
    half = box.cut_left(box.width / 2)[0]
    width = kit.tried(prompt, half, PROMPT).width
    rule = paths.polyline((box.x + width + 2, box.bottom - 0.8), (box.right, box.bottom - 0.8))
    return group(
        kit.text(prompt, half, PROMPT, BOTTOM), Shape(rule, line=kit.line("line.box", 0.4))
    )


def name_and_date(kit: Kit, box: Box) -> Group:
    name, date = box.cut_right(DATE_WIDTH, gap=6)
    return group(
        line_for(kit, kit.say("sheet.name"), name), line_for(kit, kit.say("log.date"), date)
    )
