"""What lies behind each text of a drawing.

Figures are rendered once each, and the few plain shapes over them are painted in. That is far
quicker than rendering every page of every language, and it knows what to blame.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from treepress.drawing.geometry import Box
from treepress.drawing.paths import Pair, Path
from treepress.drawing.scene import (
    Group,
    Matrix,
    Node,
    Shape,
    Symbol,
    Text,
    bounds,
    holding,
    inverse,
    path_bounds,
    placed,
    then,
)
from treepress.legibility.look import Look

PIXELS_PER_EM, LETTER_HEIGHT = 10, 0.7  # the band that letters fill, in ems above the baseline
PLAIN_SHAPE = 10  # segments of a rounded box or a disc
CURVE_STEPS = (1 / 3, 2 / 3, 1)
PAPER = (255, 255, 255)


class Ground(NamedTuple):
    drawn: Shape | Symbol  # a filled shape, or a drawing with no text
    matrix: Matrix
    box: Box  # on the page, within any clip


class Written(NamedTuple):
    text: Text
    to_patch: Matrix  # from the page to the pixels behind the letters
    grounds: Sequence[Ground]  # from the lowest


def texts_in(drawing: Node, skipped: set[Symbol]) -> Iterator[Written]:
    """A symbol with text in it is a piece by itself, so it is looked at once, and then skipped."""
    grounds: list[Ground] = []
    has_text = holding(Text)

    def is_piece(node: Node) -> bool:
        return isinstance(node, Symbol) and not node.file and has_text(node)

    def enters(node: Node) -> bool:
        if isinstance(node, Symbol) and is_piece(node) and node not in skipped:
            skipped.add(node)
            return True
        return isinstance(node, Group)

    for node, matrix, clip in placed(drawing, enters=enters):
        if isinstance(node, Text):
            yield _written(node, matrix, grounds)
        elif isinstance(node, Shape) and node.fill:
            grounds.append(Ground(node, matrix, path_bounds(node.path, matrix).within(clip)))
        elif isinstance(node, Symbol) and not is_piece(node):
            grounds.append(Ground(node, matrix, bounds(node.box, matrix).within(clip)))


def patch(written: Written, look: Look, layers: int | None = None) -> Image.Image:
    """The pixels behind the letters, upright. `layers` stops after so many grounds."""
    size = (
        max(1, round(written.text.run.width * PIXELS_PER_EM)),
        round(LETTER_HEIGHT * PIXELS_PER_EM),
    )
    image = Image.new("RGB", size, PAPER)
    for drawn, matrix, _ in written.grounds[:layers]:
        onto = then(matrix, written.to_patch)
        if isinstance(drawn, Symbol):
            picture, (x, y, width, height) = look.picture(drawn), drawn.box
            pixels = (width / picture.width, 0, 0, height / picture.height, x, y)
            a, b, c, d, e, f = inverse(then(pixels, onto))
            part = picture.transform(size, Image.Transform.AFFINE, (a, c, e, b, d, f))
            image.paste(part, mask=part)
        elif drawn.fill:
            a, b, c, d, e, f = onto
            for outline in _polygons(drawn.path):
                corners = [(x * a + y * c + e, x * b + y * d + f) for x, y in outline]
                ImageDraw.Draw(image).polygon(corners, look.colour(drawn.fill))
    return image


def _written(text: Text, matrix: Matrix, grounds: Sequence[Ground]) -> Written:
    band = Box(*text.start, text.run.width * text.em, 0).inset(0, -LETTER_HEIGHT * text.em / 2)
    band = band.moved(down=-band.height / 2)
    box, unit, behind = bounds(band, matrix), text.em / PIXELS_PER_EM, []
    for ground in reversed(grounds):
        if ground.box.overlaps(box):
            behind.append(ground)
            is_plain = isinstance(ground.drawn, Shape) and len(ground.drawn.path) <= PLAIN_SHAPE
            if is_plain and box.within(ground.box).width >= box.width - 1e-6:
                break  # a panel or a disc hides all that is under it
    return Written(text, inverse(then((unit, 0, 0, unit, *band.corner), matrix)), behind[::-1])


@lru_cache(1024)  # one panel or bauble lies behind many texts
def _polygons(path: Path) -> list[list[Pair]]:
    outlines: list[list[Pair]] = []
    for verb, place in path:
        points = list(zip(place[::2], place[1::2], strict=True))
        if verb == "M":
            outlines.append([])
        if verb == "C":
            points = [_along([outlines[-1][-1], *points], step) for step in CURVE_STEPS]
        outlines[-1] += points
    return [outline for outline in outlines if len(outline) > 2]


def _along(points: list[Pair], step: float) -> Pair:
    while len(points) > 1:
        points = [(x + (u - x) * step, y + (v - y) * step) for (x, y), (u, v) in pairwise(points)]
    return points[0]
