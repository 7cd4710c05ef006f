"""How far a drawing's ink reaches."""

from collections.abc import Sequence
from functools import reduce

from treepress.drawing.geometry import Box
from treepress.drawing.scene import (
    Group,
    Matrix,
    Node,
    Picture,
    Shape,
    bounds,
    path_bounds,
    placed,
    scale_of,
)

PREVIEW = 600  # pixels, as for tracing, so that one drawing serves both
FAINTEST = 8  # of 255, in opacity


def extent(nodes: Sequence[Node]) -> Box | None:
    """None if they draw nothing. Text is not counted."""
    seen = [
        box
        for node, matrix, clip in placed(Group(nodes))
        if (ink := _ink(node, matrix)) and (box := ink.within(clip)).has_area
    ]
    return reduce(Box.joined, seen) if seen else None


def _ink(node: Node, matrix: Matrix) -> Box | None:
    if isinstance(node, Shape) and node.path:
        pen = node.line.width * scale_of(matrix) if node.line else 0
        return path_bounds(node.path, matrix).inset(-pen / 2)
    box = _opaque_part(node) if isinstance(node, Picture) else None
    return box and bounds(box, matrix)


def _opaque_part(picture: Picture) -> Box | None:
    image = picture.raster.preview(PREVIEW)
    seen = image.getchannel("A").point(lambda level: 255 * (level >= FAINTEST)).getbbox()
    if not seen or image.getextrema() == ((255, 255),) * 4:  # an empty page, clear or white
        return None
    left, top = picture.box.point(seen[0] / image.width, seen[1] / image.height)
    right, bottom = picture.box.point(seen[2] / image.width, seen[3] / image.height)
    return Box(left, top, right - left, bottom - top)
