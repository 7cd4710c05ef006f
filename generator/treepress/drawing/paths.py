"""Outlines as plain tuples. Adding two paths joins them into one."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from treepress.drawing.geometry import Box, Point

Segment = tuple[Literal["M", "L", "C", "Z"], tuple[float, ...]]
Path = tuple[Segment, ...]
Pair = tuple[float, float]

CLOSE: Segment = ("Z", ())
KAPPA = 0.5523  # a cubic's handle, in radii, that best fits a quarter circle


class Pen:
    """Records what fontTools or HarfBuzz draws. The method names are theirs."""

    def __init__(self) -> None:
        self._segments: list[Segment] = []

    @property
    def path(self) -> Path:
        return tuple(self._segments)

    def moveTo(self, to: Pair) -> None:  # noqa: N802
        self._segments.append(("M", to))

    def lineTo(self, to: Pair) -> None:  # noqa: N802
        self._segments.append(("L", to))

    def curveTo(self, first: Pair, second: Pair, to: Pair) -> None:  # noqa: N802
        self._segments.append(("C", (*first, *second, *to)))

    def qCurveTo(self, handle: Pair, to: Pair) -> None:  # noqa: N802
        x, y = self._segments[-1][1][-2:]
        self.curveTo(_between((x, y), handle, 2 / 3), _between(to, handle, 2 / 3), to)

    def closePath(self) -> None:  # noqa: N802
        self._segments.append(CLOSE)

    def endPath(self) -> None:  # noqa: N802
        """An open path needs no ending."""


def polyline(*points: Pair) -> Path:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(*corners: Pair, rounding: float = 0) -> Path:
    """Each corner's curve starts `rounding` before it and ends as far after it."""
    if not rounding:
        return (*polyline(*corners), CLOSE)
    segments: list[Segment] = []
    for index, corner in enumerate(corners):
        start = _step(corner, corners[index - 1], rounding)
        end = _step(corner, corners[(index + 1) % len(corners)], rounding)
        segments += [("L" if index else "M", start), _bend(start, corner, end)]
    return (*segments, CLOSE)


def rounded(*points: Pair, rounding: float) -> Path:
    """An open line. The bends next to its ends may reach all the way to them."""
    if not rounding:
        return polyline(*points)
    segments: list[Segment] = [("M", points[0])]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        start = _step(corner, before, rounding, most=1 if before == points[0] else 0.5)
        end = _step(corner, after, rounding, most=1 if after == points[-1] else 0.5)
        segments += [("L", start), _bend(start, corner, end)]
    return (*segments, ("L", points[-1]))


@lru_cache(1024)
def rect(box: Box, rounding: float = 0) -> Path:
    return polygon(*box.corners, rounding=rounding)


@lru_cache(1024)
def ellipse(box: Box) -> Path:
    sides = [box.point(0.5, 0), box.point(1, 0.5), box.point(0.5, 1), box.point(0, 0.5)]
    bends = (_bend(sides[n - 1], corner, sides[n]) for n, corner in enumerate(box.corners))
    return (("M", sides[-1]), *bends, CLOSE)


def circle(centre: Point, radius: float) -> Path:
    return ellipse(Box.around(centre, 2 * radius))


@lru_cache(256)
def star(centre: Point, radius: float, plumpness: float = 0.52) -> Path:
    """Five soft points, one of them upwards."""
    corners = [centre.towards(36 * n - 90, radius * plumpness ** (n % 2)) for n in range(10)]
    return polygon(*corners, rounding=radius / 8)


def curve(start: Pair, *bends: tuple[Pair, Pair]) -> Path:
    """Quadratic curves, each given as its handle and its end."""
    pen = Pen()
    pen.moveTo(start)
    for handle, end in bends:
        pen.qCurveTo(handle, end)
    return pen.path


def joined(paths: Sequence[Path]) -> Path:
    return tuple(segment for path in paths for segment in path)


def _bend(start: Pair, corner: Pair, end: Pair) -> Segment:
    return "C", (*_between(start, corner, KAPPA), *_between(end, corner, KAPPA), *end)


def _between(start: Pair, end: Pair, fraction: float) -> Pair:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def _step(start: Pair, end: Pair, distance: float, most: float = 0.5) -> Pair:
    return _between(start, end, min(most, distance / (math.dist(start, end) or 1)))
