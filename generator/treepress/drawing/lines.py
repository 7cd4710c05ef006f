"""One line of text, in any mix of fonts and directions. Every text on a page is made of these."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby

from msgspec import Struct

from treepress.drawing.faces import Stretch
from treepress.drawing.fonts import Run
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Text


class TextLine(Struct, frozen=True, dict=True):
    """Measured in ems, from the left end of its baseline."""

    runs: Sequence[tuple[Run, float]]  # in the order read, each with where it starts
    width: float

    @cached_property
    def ink(self) -> Box:
        """What the glyphs cover, with the stretch of baseline that they stand on."""
        xs, ys = [0, self.width], [0.0]
        for run, x in self.runs:
            for glyph in run.glyphs:
                if box := run.font.ink(glyph.id):
                    xs += x + glyph.right + box.x, x + glyph.right + box.right
                    ys += glyph.down + box.y, glyph.down + box.bottom
                x += glyph.advance
        return Box.spanning(xs, ys)

    def draw(self, start: Point, em: float, colour: str, wording: str = "") -> list[Text]:
        return [Text(run, start.moved(x * em), em, colour, wording) for run, x in self.runs]


def set_line(stretches: Sequence[Stretch], start: int = 0, end: int | None = None) -> TextLine:
    """A text, or the part of it between two places."""
    parts = list(_between(stretches, start, end))
    runs = [part.font.shape(part.text, part.level % 2 == 1) for part in parts]
    if len(runs) == 1:  # as nearly every line of a build is
        return TextLine([(runs[0], 0.0)], runs[0].width)
    levels, order = [part.level for part in parts], list(range(len(runs)))
    for depth in range(max(levels, default=0), 0, -1):  # each change of direction turns all within
        nested = groupby(order, [level >= depth for level in levels].__getitem__)
        order = [n for inside, part in nested for n in list(part)[:: -1 if inside else 1]]
    starts = dict(zip(order, accumulate((runs[n].width for n in order), initial=0.0), strict=False))
    width = math.fsum(run.width for run in runs)
    return TextLine([(run, starts[n]) for n, run in enumerate(runs)], width)


def width_of(stretches: Sequence[Stretch], start: int, end: int) -> float:
    if len(stretches) == 1:  # as nearly every word of a build is
        return stretches[0].font.shape(stretches[0].text[start:end], False).width
    return sum(part.font.shape(part.text, False).width for part in _between(stretches, start, end))


def _between(stretches: Sequence[Stretch], start: int, end: int | None) -> Iterator[Stretch]:
    for text, font, script, level in stretches:
        if part := text[start:end]:
            yield Stretch(part, font, script, level)
        start, end = max(start - len(text), 0), end and max(end - len(text), 0)
