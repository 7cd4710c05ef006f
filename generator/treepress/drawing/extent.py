"""How far a drawing's ink reaches."""

from collections.abc import Iterable, Iterator

from treepress.drawing.geometry import Box
from treepress.drawing.paths import Path
from treepress.drawing.scene import (
    IDENTITY,
    Group,
    Matrix,
    Node,
    Picture,
    Shape,
    Symbol,
    bounds,
    scale_of,
    then,
    transformed,
)

PREVIEW = 600  # pixels, as for tracing, so that one drawing serves both
FAINTEST = 8  # of 255, in opacity


def extent(nodes: Iterable[Node], matrix: Matrix = IDENTITY) -> Box | None:
    """None if they draw nothing. Text is not counted."""
    return _around(corner for box in _boxes(nodes, matrix) for corner in box.corners)


def path_extent(path: Path) -> Box | None:
    return _around(_points(path))


def _boxes(nodes: Iterable[Node], matrix: Matrix) -> Iterator[Box]:
    for node in nodes:
        if isinstance(node, Shape) and (box := _shape_box(node.path, matrix)):
            box = box.inset(-node.line.width * scale_of(matrix) / 2) if node.line else box
            yield from [box] if box.width and box.height else []
        elif isinstance(node, Picture):
            yield from (bounds(box, matrix) for box in _opaque_part(node))
        elif isinstance(node, Symbol):
            yield from _within(bounds(node.box, matrix), _boxes(node.children, matrix))
        elif isinstance(node, Group):
            inner = then(node.transform, matrix)
            clip = path_extent(transformed(node.clip, inner)) if node.clip else None
            boxes = _boxes(node.children, inner)
            yield from _within(clip, boxes) if clip else boxes


def _shape_box(path: Path, matrix: Matrix) -> Box | None:
    if matrix[1] or matrix[2]:  # turned, so that the box round its own box would be too large
        return path_extent(transformed(path, matrix))
    box = path_extent(path)
    return box and bounds(box, matrix)


def _opaque_part(picture: Picture) -> Iterator[Box]:
    image = picture.raster.preview(PREVIEW)
    if image.getextrema() == ((255, 255),) * 4:  # an empty page, saved with its white ground
        return
    alpha = image.getchannel("A")
    if seen := alpha.point(lambda level: 255 * (level >= FAINTEST)).getbbox():
        left, top = picture.box.point(seen[0] / alpha.width, seen[1] / alpha.height)
        right, bottom = picture.box.point(seen[2] / alpha.width, seen[3] / alpha.height)
        yield Box(left, top, right - left, bottom - top)


def _within(frame: Box, boxes: Iterable[Box]) -> Iterator[Box]:
    return (box.within(frame) for box in boxes if frame.overlaps(box))


def _points(path: Path) -> Iterator[tuple[float, float]]:
    """The ends of the segments and the middles of the curves, which is near enough."""
    x = y = 0.0
    for verb, to in path:
        if verb == "C":
            yield (x + 3 * (to[0] + to[2]) + to[4]) / 8, (y + 3 * (to[1] + to[3]) + to[5]) / 8
        if to:
            x, y = to[-2:]
            yield x, y


def _around(points: Iterable[tuple[float, float]]) -> Box | None:
    if not (axes := list(zip(*points, strict=True))):
        return None
    xs, ys = axes
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
