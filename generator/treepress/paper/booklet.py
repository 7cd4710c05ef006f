"""The look of the rules pages, which every game shares."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from treepress.content.kit import Kit, Wording
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, described, group
from treepress.drawing.typeset import CENTRE, LEFT, MIDDLE, Style
from treepress.paper import layout
from treepress.paper.blocks import (
    Beat,
    Beside,
    Block,
    Column,
    Draw,
    Figure,
    Heading,
    List,
    Panel,
    Paragraph,
    Section,
    column,
)
from treepress.paper.leaves import AREA, Leaf, later

LARGEST_BODY, SMALLEST_BODY = layout.FULL_SIZE, 11
GARLAND = Box(0, -3, AREA.width, 9)  # decoration may stand above the area
TITLE = Box(0, GARLAND.bottom + 1, AREA.width, 13)
BODY = AREA.cut_top(TITLE.bottom, gap=4)[1].cut_bottom(1)[0]
BLOCK_GAP = 3.5
ICON = 9.5
TITLE_STYLE = Style(26, "title", "words.title", CENTRE, smallest=18)


class Booklet(Struct, frozen=True):
    """Makes the blocks of rules pages, and the pages from them."""

    kit: Kit

    def pages(self, *sections: Section) -> list[Leaf]:
        return [
            Leaf(section.name, later(self.kit.once, _page, section), section.title)
            for section in sections
        ]

    def body(self, wording: Wording, align: float = LEFT) -> Paragraph:
        return Paragraph(wording, Style(0, align=align))

    def strong(self, wording: Wording, align: float = LEFT, colour: str = "text") -> Paragraph:
        return Paragraph(wording, Style(0, "bold", colour, align))

    def heading(
        self, wording: Wording, colour: str = "words.heading", align: float = LEFT
    ) -> Heading:
        return Heading(wording, Style(4, "title", colour, align, leading=1.15))

    def topic(self, wording: Wording) -> Heading:
        """Looks like any heading, and begins something that is no part of its page's subject."""
        return replace(self.heading(wording), role="H2")

    def question(self, key: str, case: str = "") -> Block:
        """The lead is a heading, so that a screen reader can go from one question to the next."""
        lead, answer = self.kit.point(key, case)
        asked = Heading(lead.text, Style(0, "bold", "words.heading"))
        return column(asked, self.body(answer.text), gap=0)

    def point(self, key: str, align: float = LEFT, **values: object) -> Block:
        return self.body(self.kit.point(key, **values), align)

    def headed(self, key: str, align: float = LEFT) -> Block:
        """A point whose lead stands above the rest."""
        lead, rest = self.kit.point(key)
        above = self.strong(lead.text, align, "words.heading")
        return column(above, self.body(rest.text, align), gap=0)

    def figure(self, name: str, height: float) -> Figure:
        return Figure(height, partial(self.kit.figure, name))

    def picture(self, height: float, draw: Draw) -> Figure:
        return Figure(height, draw, shrinks=True)

    def beside(self, icon: str | Figure, block: Block, size: float = 11) -> Beside:
        return Beside(self.figure(icon, size) if isinstance(icon, str) else icon, block, size)

    def note(self, icon: str | Figure, key: str, size: float = ICON, /, **values: object) -> Beside:
        return self.beside(icon, self.body(self.kit.point(key, **values)), size)

    def warning(self) -> Beside:
        return self.note("icon-warning", "warning")

    def steps(self, *items: Block, first: int = 1, gap: float = 2, spread: bool = False) -> List:
        return List(items, range(first, first + len(items)), gap=gap, spread=spread)

    def publisher_logo(self, height: float) -> Figure:
        def draw(box: Box) -> Node:
            return described(self.kit.publisher.name, box, self.kit.publisher_logo(box) or group())

        return Figure(height, draw)

    def panel(self, *blocks: Block, tint: str = "panel.plain", gap: float = 2) -> Panel:
        return Panel(Column(blocks, gap) if len(blocks) > 1 else blocks[0], tint)

    def beat(self, key: str, picture: Figure, tint: str) -> Beat:
        lead, rest = self.kit.point(key)
        return Beat(picture, lead.text, rest.text, tint)

    def highlight(self, beat: Beat) -> Panel:
        words = self.heading(beat.lead, align=CENTRE), self.body(beat.text, CENTRE)
        return self.panel(beat.picture, *words, tint=beat.tint, gap=1.2)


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
