"""Parts of a page that take the height that their text needs, in any language.

A flow is given a width and a type size. It answers with its height and a way to draw itself.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from treepress.content.kit import Kit, Wording
from treepress.drawing import typeset
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Role, tagged
from treepress.drawing.typeset import Paragraph, Span, Style
from treepress.paper.blocks import Draw, Widths, shares

WIDEST_SPREAD = 9  # a gap grows by no more than this to fill a page


class Setting(NamedTuple):
    spans: Sequence[Span]
    paragraph: Paragraph
    width: float


@dataclass(frozen=True)
class Laid:
    height: float
    draw: Draw  # its box may be taller than it asked for
    settings: Sequence[Setting] = ()


Flow = Callable[[float, float], Laid]


def text(kit: Kit, wording: Wording, style: Style) -> Flow:
    spans, style = kit.prepared(wording, style)

    def lay(width: float, size: float) -> Laid:
        paragraph = typeset.wrap(kit.faces, spans, replace(style, size=size + style.size), width)
        return Laid(paragraph.height, paragraph.draw, [Setting(spans, paragraph, width)])

    return lay


def picture(height: Callable[[float], float], draw: Draw) -> Flow:
    """`height` is given the type size."""
    return lambda _width, size: Laid(
        height(size), lambda box: draw(Box.around(box.centre, box.width, height(size)))
    )


def column(flows: Sequence[Flow], gap: float, spread: bool = False) -> Flow:
    def lay(width: float, size: float) -> Laid:
        parts = [flow(width, size) for flow in flows]
        gaps = max(len(parts) - 1, 0)
        height = math.fsum(part.height for part in parts) + gap * gaps

        def draw(box: Box) -> Node:
            wider = min((box.height - height) / gaps, WIDEST_SPREAD) if spread and gaps else 0
            tops = accumulate((part.height + gap + wider for part in parts), initial=box.y)
            boxes = (Box(box.x, top, width, p.height) for top, p in zip(tops, parts, strict=False))
            return Group([part.draw(place) for part, place in zip(parts, boxes, strict=True)])

        return Laid(height, draw, _settings(parts))

    return lay


def row(flows: Sequence[Flow], widths: Widths, gap: float, down: float | None = None) -> Flow:
    def lay(width: float, size: float) -> Laid:
        measures = shares(width, len(flows), widths, gap)
        parts = [flow(measure, size) for flow, measure in zip(flows, measures, strict=True)]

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


def padded(flow: Flow, sides: float, ends: float) -> Flow:
    def lay(width: float, size: float) -> Laid:
        inner = flow(width - 2 * sides, size)
        height = inner.height + 2 * ends
        return Laid(height, lambda box: inner.draw(box.inset(sides, ends)), inner.settings)

    return lay


def finished(flow: Flow, finish: Callable[[Node, Box], Node]) -> Flow:
    """The flow, with something done to its drawing."""

    def lay(width: float, size: float) -> Laid:
        inner = flow(width, size)
        return Laid(inner.height, lambda box: finish(inner.draw(box), box), inner.settings)

    return lay


def over(behind: Draw, flow: Flow) -> Flow:
    return finished(flow, lambda drawn, box: Group([behind(box), drawn]))


def as_role(role: Role, flow: Flow) -> Flow:
    return finished(flow, lambda drawn, _: tagged(role, drawn))


def _settings(parts: Sequence[Laid]) -> list[Setting]:
    return [setting for part in parts for setting in part.settings]
