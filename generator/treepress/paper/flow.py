"""Pages whose blocks take the height that their text needs, in any language.

A block is given a width and a type size. It answers with its height and a way to draw itself.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from treepress.content.kit import Kit, Wording
from treepress.content.words import Phrase
from treepress.drawing import typeset
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node
from treepress.drawing.typeset import Paragraph, Span, Style

SIZE_STEP = 0.5
WIDEST_SPREAD = 9  # a gap grows by no more than this to fill a page

Draw = Callable[[Box], Node]


class Setting(NamedTuple):
    spans: Sequence[Span]
    paragraph: Paragraph
    width: float


@dataclass(frozen=True)
class Laid:
    height: float
    draw: Draw  # its box may be taller than it asked for
    settings: Sequence[Setting] = ()


Block = Callable[[float, float], Laid]


def text(kit: Kit, wording: Wording, style: Style) -> Block:
    """The style's size counts from the page's: Style(0) is body text."""
    spans, style = kit.prepared(wording, style)

    def lay(width: float, size: float) -> Laid:
        paragraph = typeset.wrap(kit.faces, spans, replace(style, size=size + style.size), width)
        return Laid(paragraph.height, paragraph.draw, [Setting(spans, paragraph, width)])

    return lay


def picture(height: float, draw: Draw) -> Block:
    return lambda _width, _size: Laid(
        height, lambda box: draw(Box.around(box.centre, box.width, height))
    )


def stack(*blocks: Block, gap: float = 2, spread: bool = False) -> Block:
    """Blocks one under another. With `spread`, spare height goes into the gaps."""

    def lay(width: float, size: float) -> Laid:
        parts = [block(width, size) for block in blocks]
        gaps = max(len(parts) - 1, 0)
        height = sum(part.height for part in parts) + gap * gaps

        def draw(box: Box) -> Node:
            wider = min((box.height - height) / gaps, WIDEST_SPREAD) if spread and gaps else 0
            tops = accumulate((part.height + gap + wider for part in parts), initial=box.y)
            boxes = (Box(box.x, top, width, p.height) for top, p in zip(tops, parts, strict=False))
            return Group([part.draw(place) for part, place in zip(parts, boxes, strict=True)])

        return Laid(height, draw, _settings(parts))

    return lay


def row(
    *blocks: Block, widths: Sequence[float | None] = (), gap: float = 4, down: float | None = None
) -> Block:
    """Blocks side by side. Those with no width share what is left.

    Each is as tall as the row, unless `down` says where in that height it sits.
    """
    stated = [*widths, *[None] * (len(blocks) - len(widths))]

    def lay(width: float, size: float) -> Laid:
        spare = width - gap * (len(blocks) - 1) - sum(filter(None, stated))
        measures = [measure or spare / stated.count(None) for measure in stated]
        parts = [block(measure, size) for block, measure in zip(blocks, measures, strict=True)]

        def draw(box: Box) -> Node:
            nodes = []
            for part, measure in zip(parts, measures, strict=True):
                cell, box = box.cut_left(measure, gap)
                if down is not None:
                    cell = cell.moved(down=(cell.height - part.height) * down)
                    cell = cell._replace(height=part.height)
                nodes.append(part.draw(cell))
            return Group(nodes)

        return Laid(max((part.height for part in parts), default=0), draw, _settings(parts))

    return lay


def grid(blocks: Sequence[Block], columns: int, gap: float = 2.5) -> Block:
    rows = (blocks[start : start + columns] for start in range(0, len(blocks), columns))
    return stack(*(row(*cells, gap=gap) for cells in rows), gap=gap)


def framed(block: Block, behind: Draw, sides: float, ends: float) -> Block:
    """A block with padding, and something drawn behind it."""

    def lay(width: float, size: float) -> Laid:
        inner = block(width - 2 * sides, size)
        return Laid(
            inner.height + 2 * ends,
            lambda box: Group([behind(box), inner.draw(box.inset(sides, ends))]),
            inner.settings,
        )

    return lay


def fill(kit: Kit, block: Block, box: Box, largest: float, smallest: float) -> Node:
    """The block at the largest type size that fits the box. If none does, that is a fault."""
    for size in typeset.shrinking(largest, smallest, SIZE_STEP):
        laid = block(box.width, size)
        too_wide = [s for s in laid.settings if s.paragraph.width > s.width + 1e-6]
        if laid.height <= box.height and not too_wide:
            return laid.draw(box)
    for spans, paragraph, width in too_wide:
        kit.report_misfit(spans, paragraph, Box(0, 0, width, paragraph.height))
    if laid.height > box.height:
        _report_overflow(kit, laid, laid.height - box.height, smallest)
    return laid.draw(box._replace(height=max(box.height, laid.height)))


def _report_overflow(kit: Kit, laid: Laid, excess: float, size: float) -> None:
    spans = (span for setting in laid.settings for span in setting.spans)
    phrases = sorted((s.text for s in spans if isinstance(s.text, Phrase)), key=len, reverse=True)
    others = ", ".join(dict.fromkeys(phrase.key for phrase in phrases[1:4]))
    problem = f"the text does not fit: its page or card is {excess:.1f} mm too full at {size:g} pt"
    kit.faults.add(phrases[0].fault(problem, f"Shorten it, or its neighbours ({others})."))


def _settings(parts: Sequence[Laid]) -> list[Setting]:
    return [setting for part in parts for setting in part.settings]
