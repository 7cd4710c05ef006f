"""The look of the rules pages, which every game shares."""

from msgspec.structs import replace

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper import layout
from treepress.paper.blocks import (
    Block,
    Column,
    Section,
)
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, Leaf, later

LARGEST_BODY, SMALLEST_BODY = layout.FULL_SIZE, 11
GARLAND = Box(0, -3, AREA.width, 9)  # decoration may stand above the area
TITLE = Box(0, GARLAND.bottom + 1, AREA.width, 13)
BODY = AREA.cut_top(TITLE.bottom, gap=4)[1].cut_bottom(1)[0]
BLOCK_GAP = 3.5
TITLE_STYLE = Style(26, "title", "words.title", CENTRE, smallest=18)


def rule_pages(kit: Kit, *sections: Section) -> list[Leaf]:
    return [Leaf(each.name, later(kit.once, _page, each), each.title) for each in sections]


def titled(kit: Kit, title: str, body: Node) -> Group:
    """A page in the look of the rules."""
    heading = kit.text(title, TITLE, kit.sized("page.title", TITLE_STYLE), MIDDLE, "H2")
    return group(kit.figure("page.garland", GARLAND), heading, body)


def guide_page(kit: Kit, title_key: str, *blocks: Block, smallest: float = SMALLEST_BODY) -> Group:
    """The first page of a file that has no cover, under the game's name and its own."""
    style = replace(kit.sized("page.title", TITLE_STYLE), smallest=SMALLEST_BODY)
    return group(
        kit.figure("page.garland", GARLAND),
        kit.text(kit.file_title(title_key), TITLE, style, MIDDLE, "H1"),
        layout.fill(kit, Column(blocks, BLOCK_GAP, spread=True), BODY, LARGEST_BODY, smallest),
    )


def _page(kit: Kit, section: Section) -> Node:
    body = Column(section.blocks, BLOCK_GAP, spread=True)
    largest = kit.theme.size("page.body", LARGEST_BODY)
    return titled(kit, section.title, layout.fill(kit, body, BODY, largest, SMALLEST_BODY))
