"""The look of the rules pages, which both games share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from treepress.content.kit import Kit, Wording
from treepress.drawing.geometry import Box, Point
from treepress.drawing.paths import circle, polyline, rect
from treepress.drawing.scene import Node, Shape, group
from treepress.drawing.typeset import CENTRE, LEFT, MIDDLE, RIGHT, TOP, Span, Style
from treepress.paper import flow
from treepress.paper.flow import Block, Draw
from treepress.paper.leaves import AREA, Leaf

LARGEST_BODY, SMALLEST_BODY = 13, 11
LARGEST_IN_BLACK = 11.5  # there, type is most of the ink
FIRST_PAGE = 2  # after the cover
GARLAND = AREA.cut_top(9)[0]
TITLE = Box(0, GARLAND.bottom + 1, AREA.width, 13)
BODY, FOOT = AREA.cut_top(TITLE.bottom, gap=2)[1].cut_bottom(4, gap=4)
FOOT_STYLE = Style(8.5, "bold", "pine")
PANEL_ROUNDING = 3.5
BADGE_RADIUS = 3.4


@dataclass(frozen=True)
class RulesPage:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Booklet:
    """Makes the blocks of rules pages, and the pages from them."""

    kit: Kit

    def pages(self, *pages: RulesPage) -> list[Leaf]:
        return [self._page(page) for page in pages]

    def numbered_pages(self, leaves: Sequence[Leaf]) -> list[Leaf]:
        """Numbers come last, so that editions can share a page."""
        folio = replace(FOOT_STYLE, align=RIGHT)
        return [
            replace(leaf, content=group(leaf.content, self.kit.text(str(number), FOOT, folio)))
            for number, leaf in enumerate(leaves, start=FIRST_PAGE)
        ]

    def body(self, wording: Wording, align: float = LEFT) -> Block:
        return flow.text(self.kit, wording, Style(0, align=align))

    def strong(self, wording: Wording, align: float = LEFT, colour: str = "text") -> Block:
        return flow.text(self.kit, wording, Style(0, "bold", colour, align))

    def heading(self, wording: Wording, colour: str = "pine", align: float = LEFT) -> Block:
        return flow.text(self.kit, wording, Style(4, "title", colour, align, leading=1.15))

    def point(
        self, key: str, align: float = LEFT, own_line: bool = False, **values: object
    ) -> Block:
        """The text at `key.lead` in bold, running on into the one at `key.text`."""
        lead, rest = (self.kit.say(f"{key}.{part}", **values) for part in ("lead", "text"))
        if own_line:
            return flow.stack(self.strong(lead, align, "pine"), self.body(rest, align), gap=0)
        return self.body([Span(lead, "bold"), rest], align)

    def figure(self, name: str, height: float) -> Block:
        return flow.picture(height, lambda box: self.kit.figure(name, box))

    def picture(self, height: float, draw: Draw) -> Block:
        """A picture that shrinks with the type, to leave a longer language more room."""

        def lay(width: float, size: float) -> flow.Laid:
            return flow.picture(height * (size / LARGEST_BODY) ** 2, draw)(width, size)

        return lay

    def beside(self, picture: str | Block, block: Block, size: float = 11) -> Block:
        """A figure or a picture, `size` wide, on the left of a block."""
        left = self.figure(picture, size) if isinstance(picture, str) else picture
        return flow.row(left, block, widths=[size], gap=3, down=MIDDLE)

    def numbered(self, number: int | str, block: Block, colour: str = "red") -> Block:
        size = 2 * BADGE_RADIUS
        badge = flow.picture(size, lambda box: self.badge(number, box.centre, colour))
        lowered = flow.framed(block, lambda _: group(), sides=0, ends=0.6)
        return flow.row(badge, lowered, widths=[size], gap=2.5, down=TOP)

    def badge(self, number: int | str, centre: Point, colour: str = "red") -> Node:
        disc = Shape(circle(centre, BADGE_RADIUS), colour, self.kit.line("white", 0.5))
        return group(disc, self.kit.label(number, centre, 12, colour="white"))

    def panel(self, *blocks: Block, tint: str = "ice", gap: float = 2) -> Block:
        outline = self.kit.either(None, self.kit.line("ink", 0.4))
        return flow.framed(
            flow.stack(*blocks, gap=gap) if len(blocks) > 1 else blocks[0],
            lambda box: Shape(rect(box.inset(0.15), PANEL_ROUNDING), tint, outline),
            sides=4,
            ends=3.2,
        )

    def highlight(self, key: str, picture: Block, tint: str) -> Block:
        """A panel with a picture, over `key.lead` as a heading and `key.text`."""
        lead, rest = (self.kit.say(f"{key}.{part}") for part in ("lead", "text"))
        heading = self.heading(lead, align=CENTRE)
        return self.panel(picture, heading, self.body(rest, CENTRE), tint=tint, gap=1.2)

    def table(
        self,
        rows: Sequence[Sequence[Block]],
        widths: Sequence[float | None] = (),
        padding: float = 1.2,
        gap: float = 2,
    ) -> Block:
        """The first row is the header."""
        rule = self.kit.line("leaf", 0.3)

        def header(box: Box) -> Node:
            return self.kit.either(Shape(rect(box, 2), "mint"), underline(box))

        def underline(box: Box) -> Node:
            return Shape(polyline(box.point(0, 1), box.point(1, 1)), line=rule)

        lines = [
            flow.framed(
                flow.row(*cells, widths=widths, gap=gap, down=MIDDLE),
                underline if number else header,
                sides=gap,
                ends=padding,
            )
            for number, cells in enumerate(rows)
        ]
        return flow.stack(*lines, gap=0)

    def _page(self, page: RulesPage) -> Leaf:
        kit = self.kit
        blocks = flow.stack(*page.blocks, gap=3.5, spread=True)
        title = Style(kit.either(26, 23), "title", "red", CENTRE, smallest=18)
        content = group(
            kit.figure("header", GARLAND),
            kit.text(page.title, TITLE, title, MIDDLE),
            flow.fill(kit, blocks, BODY, kit.either(LARGEST_BODY, LARGEST_IN_BLACK), SMALLEST_BODY),
            kit.text(kit.say("title"), FOOT.cut_right(10)[0], FOOT_STYLE),
        )
        return Leaf(content, bookmark=page.title)
