"""What every page and piece is made with."""

from functools import partial

from msgspec.structs import replace

from treepress.content.materials import Materials
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, described, group
from treepress.drawing.typeset import CENTRE, LEFT, Style, Wording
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
    column,
)

ICON = 9.5


class Kit(Materials, frozen=True, eq=False):
    """It draws texts and figures in boxes, and makes blocks in the look that all games share."""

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
        lead, answer = self.spans(key, case)
        asked = Heading(lead.text, Style(0, "bold", "words.heading"))
        return column(asked, self.body(answer.text), gap=0)

    def point(self, key: str, align: float = LEFT, **values: object) -> Block:
        return self.body(self.spans(key, **values), align)

    def headed(self, key: str, align: float = LEFT) -> Block:
        """A point whose lead stands above the rest."""
        lead, rest = self.spans(key)
        above = self.strong(lead.text, align, "words.heading")
        return column(above, self.body(rest.text, align), gap=0)

    def illustration(self, name: str, height: float) -> Figure:
        return Figure(height, partial(self.figure, name))

    def picture(self, height: float, draw: Draw) -> Figure:
        return Figure(height, draw, shrinks=True)

    def beside(self, icon: str | Figure, block: Block, size: float = 11) -> Beside:
        return Beside(self.illustration(icon, size) if isinstance(icon, str) else icon, block, size)

    def note(self, icon: str | Figure, key: str, size: float = ICON, /, **values: object) -> Beside:
        return self.beside(icon, self.body(self.spans(key, **values)), size)

    def warning(self) -> Beside:
        return self.note("icon-warning", "warning")

    def steps(self, *items: Block, first: int = 1, gap: float = 2, spread: bool = False) -> List:
        return List(items, range(first, first + len(items)), gap=gap, spread=spread)

    def publisher_mark(self, height: float) -> Figure:
        def draw(box: Box) -> Node:
            return described(self.publisher.name, box, self.publisher_logo(box) or group())

        return Figure(height, draw)

    def panel(self, *blocks: Block, tint: str = "panel.plain", gap: float = 2) -> Panel:
        return Panel(Column(blocks, gap) if len(blocks) > 1 else blocks[0], tint)

    def beat(self, key: str, picture: Figure, tint: str) -> Beat:
        lead, rest = self.spans(key)
        return Beat(picture, lead.text, rest.text, tint)

    def highlight(self, beat: Beat) -> Panel:
        words = self.heading(beat.lead, align=CENTRE), self.body(beat.text, CENTRE)
        return self.panel(beat.picture, *words, tint=beat.tint, gap=1.2)
