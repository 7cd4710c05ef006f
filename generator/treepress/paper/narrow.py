"""Blocks made for a whole page, rearranged as other blocks for a much narrower one."""

import math
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from treepress.drawing.extent import extent
from treepress.drawing.geometry import ORIGIN, PT, Box
from treepress.drawing.scene import Node, Text, at, holding, placed, scale_of
from treepress.drawing.typeset import CENTRE, LEFT, MIDDLE, RIGHT, Wording
from treepress.paper import blocks, layout
from treepress.paper.blocks import Beside, Block, Column, Figure, Panel, Table, column, shares
from treepress.paper.kit import Kit
from treepress.paper.layout import BADGE, BADGE_GAP, PANEL_SIDES
from treepress.paper.leaves import AREA

GAP, COLUMN_GAP, PANEL_ENDS, CELL_GAP = 2, 1.2, 2.2, 1.5
LEADING = 1.18
LARGEST_HEADING = 2  # points above the body's size
FIGURE_SCALE, LEAST_SCALE = 0.66, 0.55  # of a figure that may shrink, and of any
LABELLED_SCALE = 0.85
MOST_SQUEEZED = 2  # a row with words stays a row if it was at most so many times as wide
ICON = 16  # a picture no wider than this leaves its words more room
BESIDE_WORDS = 0.42  # the most of a width that a figure takes beside words


class Narrow(Struct, frozen=True):
    """Calling it stacks rows, turns tables and shrinks figures. No type is under `size`."""

    kit: Kit
    size: float
    width: float
    tallest: float  # of a figure
    reword: Callable[[Wording], Wording] = lambda wording: wording
    wide: float = AREA.width  # what the block was made for
    align: float | None = None  # of all text, if not its own

    def __call__(self, block: Block) -> Block:
        match block:
            case blocks.Heading(wording, style) | blocks.Paragraph(wording, style):
                size = min(max(style.size, 0), LARGEST_HEADING)
                own = LEFT if style.align == RIGHT else style.align  # it stood at a row's end
                align = own if self.align is None else self.align
                style = replace(style, size=size, align=align, leading=min(style.leading, LEADING))
                return replace(block, wording=self.reword(wording), style=style)
            case Figure():
                return self._figure(block)
            case Beside():
                return self._beside(block)
            case blocks.List(items, labels, gap=gap):
                inner = self._less((BADGE + BADGE_GAP) * bool(labels))
                return replace(block, items=[*map(inner, items)], gap=min(gap, GAP), spread=False)
            case Table():
                return self._first_that_fits(self._tables(block))
            case Panel(inside, tint):
                return Panel(self._less(2 * PANEL_SIDES)._in_a_panel(inside), tint, PANEL_ENDS)
            case Column(parts, gap):
                return _stacked([*map(self, parts)], min(gap, COLUMN_GAP))
            case blocks.Row(parts, widths, gap):
                return self._row(parts, shares(self.wide, len(parts), widths, gap))
            case blocks.Grid(parts, columns, gap):
                return self._row(parts, shares(self.wide, columns, (), gap)[:1] * len(parts))
            case blocks.PaperOnly():
                return blocks.NOTHING

    def _less(self, width: float) -> "Narrow":
        return replace(self, width=self.width - width, wide=self.wide - width)

    def _first_that_fits(self, choices: Iterator[Block]) -> Block:
        """Or else the last, of which the layout will tell."""
        for choice in choices:
            laid = layout.lay(self.kit, choice, self.width, self.size)
            if laid.fits(Box(0, 0, self.width, math.inf)):
                break
        return choice

    def _figure(self, figure: Figure) -> Figure:
        """It shrinks with its place. One with words is drawn anew, so that they keep their size."""
        wanted = min(self.width / self.wide, FIGURE_SCALE if figure.shrinks else 1)
        scale = min(max(wanted, LEAST_SCALE), self.tallest / figure.height)
        height, anew = figure.height * scale, _reduced(figure, min(self.width, self.wide), 1)
        now, larger = (self._type_in(anew, each) for each in (height, 1.1 * height))
        if now == math.inf:
            return _reduced(figure, min(self.width / scale, self.wide), scale)
        if now < min(self.size, larger):
            height *= self.size / now
        elif math.isclose(now, self.size):  # labels, which take their room from the picture
            height = max(height, LABELLED_SCALE * figure.height)
        return Figure(min(height, self.tallest), anew.draw)

    def _type_in(self, figure: Figure, height: float) -> float:
        nodes = placed(figure.draw(Box(0, 0, self.width, height)), enters=holding(Text))
        sizes = (node.em * scale_of(to) / PT for node, to, _ in nodes if isinstance(node, Text))
        return min(sizes, default=math.inf)

    def _beside(self, block: Beside) -> Block:
        width = block.width * (FIGURE_SCALE if block.figure.shrinks else 1)
        figure = replace(self, width=width, wide=block.width)._figure(block.figure)
        beside = Beside(figure, self._less(width + GAP)(block.block), width, GAP)
        above = column(figure, self(block.block), gap=1)
        is_small = width <= BESIDE_WORDS * self.width
        return self._first_that_fits(iter([beside, above])) if is_small else above

    def _in_a_panel(self, inside: Block) -> Block:
        """A small picture moves from above its words to their left."""
        match inside:
            case Column([Figure() as figure, *words], gap):
                shown, room = self._figure(figure), BESIDE_WORDS * self.width
                drawn = shown.draw(Box.around(ORIGIN, self.width, shown.height))
                ink = extent([drawn])
                scale = min(room / ink.width, 1) if ink else 0
                if scale >= (1 if holding(Text)(drawn) else LEAST_SCALE):
                    small = _reduced(shown, self.width, scale)
                    room = ICON if ink and ink.width <= ICON else room
                    left = replace(self._less(room + GAP), align=LEFT)(Column(words, gap))
                    choices = Beside(small, left, room, GAP), self(inside)
                    return self._first_that_fits(iter(choices))
        return self(inside)

    def _row(self, parts: Sequence[Block], widths: Sequence[float]) -> Block:
        """Figures alone wrap onto further rows. The rest is stacked, unless it had little room."""
        cells, squeeze = list(zip(parts, widths, strict=True)), math.fsum(widths) / self.width

        def lines(across: int, down: float | None = None) -> Block:
            width = shares(self.width, across, (), GAP)[0]
            made = [replace(self, width=width, wide=wide)(part) for part, wide in cells]
            chunks = (made[start : start + across] for start in range(0, len(made), across))
            if across == 1:
                return _stacked(made, GAP)
            return Column([blocks.Row(chunk, gap=GAP, down=down) for chunk in chunks], GAP)

        if parts and all(isinstance(part, Figure) for part in parts):
            return lines(math.ceil(len(parts) / math.ceil(squeeze * LEAST_SCALE)), MIDDLE)
        choices = [len(parts), 1] if parts and squeeze <= MOST_SQUEEZED else [1]
        return self._first_that_fits(map(lines, choices))

    def _tables(self, table: Table) -> Iterator[Block]:
        """As it is, on its side, and as one small table for each row."""
        lines = [table.header, *table.rows]
        yield self._snug(lines)
        yield self._snug([*zip(*lines, strict=True)])
        yield _stacked([self._snug([*zip(lines[0], row, strict=True)]) for row in lines[1:]], GAP)

    def _snug(self, table: Sequence[Sequence[Block]]) -> Table:
        """Each column gets its longest word's width, and an equal share of what is left."""
        first, other = (replace(self, wide=self.width, align=way) for way in (LEFT, CENTRE))
        lines = [[first(name), *map(other, cells)] for name, *cells in table]

        def least(cell: Block) -> float:
            settings = layout.lay(self.kit, cell, 1, self.size).settings
            return 1 + max((each.paragraph.width - each.width for each in settings), default=0)

        widths = [max(map(least, cells)) for cells in zip(*lines, strict=True)]
        spare = (self.width - CELL_GAP * (len(widths) + 1) - math.fsum(widths)) / len(widths)
        return Table(lines[0], lines[1:], [width + spare for width in widths], 0.7, CELL_GAP)


def _stacked(parts: Sequence[Block], gap: float) -> Block:
    kept = [part for part in parts if part != blocks.NOTHING]
    return kept[0] if len(kept) == 1 else Column(tuple(kept), gap if kept else blocks.NOTHING.gap)


def _reduced(figure: Figure, width: float, scale: float) -> Figure:
    """Drawn at that width, whatever its place, and then scaled."""

    def draw(box: Box) -> Node:
        drawn = figure.draw(Box.around(ORIGIN, width, box.height / scale))
        return at(box.centre, drawn, scale=scale)

    return Figure(figure.height * scale, draw)
