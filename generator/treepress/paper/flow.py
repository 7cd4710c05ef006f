"""Parts of a page that take the height that their text needs, in any language."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Role, tagged
from treepress.drawing.typeset import Paragraph, Span
from treepress.paper.blocks import Draw

WIDEST_SPREAD = 9  # a gap grows by no more than this to fill a page


class Setting(NamedTuple):
    spans: Sequence[Span]
    paragraph: Paragraph
    width: float


class Laid(NamedTuple):
    """Measured, and not yet drawn."""

    width: float
    height: float
    draw: Draw  # its box may be taller than it asked for
    settings: Sequence[Setting] = ()

    @property
    def too_wide(self) -> list[Setting]:
        """The texts with a word that does not fit its line."""
        return [each for each in self.settings if each.paragraph.width > each.width + 1e-6]

    def fits(self, box: Box) -> bool:
        return not self.too_wide and self.height <= box.height

    def finished(self, finish: Callable[[Node, Box], Node]) -> "Laid":
        """With something done to its drawing."""
        return self._replace(draw=lambda box: finish(self.draw(box), box))

    def over(self, behind: Draw) -> "Laid":
        return self.finished(lambda drawn, box: Group([behind(box), drawn]))

    def as_role(self, role: Role) -> "Laid":
        return self.finished(lambda drawn, _: tagged(role, drawn))

    def padded(self, sides: float, ends: float) -> "Laid":
        size = self.width + 2 * sides, self.height + 2 * ends
        return Laid(*size, lambda box: self.draw(box.inset(sides, ends)), self.settings)


def picture(width: float, height: float, draw: Draw) -> Laid:
    return Laid(width, height, lambda box: draw(Box.around(box.centre, box.width, height)))


def column(parts: Sequence[Laid], width: float, gap: float, spread: bool = False) -> Laid:
    gaps = max(len(parts) - 1, 0)
    height = math.fsum(part.height for part in parts) + gap * gaps

    def draw(box: Box) -> Node:
        wider = min((box.height - height) / gaps, WIDEST_SPREAD) if spread and gaps else 0
        tops = accumulate((part.height + gap + wider for part in parts), initial=box.y)
        placed = zip(parts, tops, strict=False)
        return Group([part.draw(Box(box.x, top, width, part.height)) for part, top in placed])

    return Laid(width, height, draw, _settings(parts))


def row(parts: Sequence[Laid], width: float, gap: float, down: float | None = None) -> Laid:
    def draw(box: Box) -> Node:
        nodes = []
        for part in parts:
            cell, box = box.cut_left(part.width, gap)
            if down is not None:
                cell = cell.moved(down=(cell.height - part.height) * down)
                cell = cell._replace(height=part.height)
            nodes.append(part.draw(cell))
        return Group(nodes)

    return Laid(width, max((part.height for part in parts), default=0), draw, _settings(parts))


def _settings(parts: Sequence[Laid]) -> list[Setting]:
    return [setting for part in parts for setting in part.settings]
