"""One tier of a fir tree, for trees whose size the content decides."""

from itertools import pairwise
from typing import NamedTuple

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point

TWIG_PLACE, TWIG_LIFT = 0.48, 0.3  # along the side; in twig lengths
HOLLOW = 0.4  # how far a sweep's handle lies from its middle, towards the lower inner corner
NARROWEST_SCALLOP = 0.9  # in scallop widths, at the tip
HANDLE, TIP_HANDLE = 0.12, 0.34  # in scallop widths from a cusp, and from the sharper tip

Bend = tuple[Point, Point]  # a quadratic curve's handle, and its end


class Tier(NamedTuple):
    """Sides that sweep out to two tips, and a scalloped hem. Points are of the right half."""

    box: Box  # from its top to the foot of its hem, and from tip to tip
    top_width: float
    tip_lift: float  # above the foot
    scallop: float  # a width
    cusp_lifts: tuple[float, float]  # above the foot: on the axis, and then by turns
    twig: float = 0  # the length of one that juts from each side
    twig_place: float = TWIG_PLACE
    hollow: float = HOLLOW  # of the sides; at 0 they are straight

    @property
    def outline(self) -> paths.Path:
        def flipped(point: Point) -> Point:
            return Point(2 * self.box.centre.x - point.x, point.y)

        right = [*self._side, *self._hem]
        starts = [self._top, *(end for _, end in right[:-1])]
        left = [(flipped(h), flipped(start)) for (h, _), start in zip(right, starts, strict=True)]
        return (*paths.curve(self._top, *right, *reversed(left)), paths.CLOSE)

    def on_sweep(self, along: float) -> Point:
        """From 0 under the twig to 1 at the tip."""
        rest, start = 1 - along, self._notch if self.twig else self._top
        axes = zip(start, *self._side[-1], strict=True)
        return Point(*(rest**2 * a + 2 * rest * along * b + along**2 * c for a, b, c in axes))

    def covers(self, other: Box) -> bool:
        depth = min((other.bottom - self.box.y) / (self._tip.y - self.box.y), 1)
        width = self.top_width + (self.box.width - self.top_width) * depth
        return other.overlaps(Box.around(self.box.centre, width, self.box.height))

    @property
    def _top(self) -> Point:
        return self.box.point(0.5, 0).moved(self.top_width / 2)

    @property
    def _tip(self) -> Point:
        return self.box.point(1, 1).moved(down=-self.tip_lift)

    @property
    def _notch(self) -> Point:
        side = _between(self._top, self._tip)
        return side.point(self.twig_place, self.twig_place).moved(-self.twig / 2)

    @property
    def _side(self) -> list[Bend]:
        """Out to the twig, in to a notch, and out again to the tip."""
        if not self.twig:
            return [self._sweep(self._top, self._tip)]
        notch = self._notch
        twig = notch.moved(self.twig, -TWIG_LIFT * self.twig)
        inwards = notch.moved(self.twig / 2), notch
        return [self._sweep(self._top, twig), inwards, self._sweep(notch, self._tip)]

    @property
    def _hem(self) -> list[Bend]:
        """From the tip to the axis."""
        foot, count = self.box.point(0.5, 1), self.box.width / 2 / self.scallop
        steps = range(max(int(count - NARROWEST_SCALLOP), 0), -1, -1)
        cusps = [foot.moved(n * self.scallop, -self.cusp_lifts[n % 2]) for n in steps]
        bends = _scallop(self._tip, cusps[0], foot.y, TIP_HANDLE)
        return bends + [bend for ends in pairwise(cusps) for bend in _scallop(*ends, foot.y)]

    def _sweep(self, start: Point, end: Point) -> Bend:
        """Steep at first and flat at last, like a bough under snow."""
        return _between(start, end).point((1 - self.hollow) / 2, (1 + self.hollow) / 2), end


def _between(start: Point, end: Point) -> Box:
    return Box(*start, end.x - start.x, end.y - start.y)


def _scallop(start: Point, end: Point, lowest: float, handle: float = HANDLE) -> list[Bend]:
    width = end.x - start.x
    middle = Point(start.x + (1 + handle - HANDLE) * width / 2, lowest)
    return [
        (Point(start.x + handle * width, lowest), middle),
        (Point(end.x - HANDLE * width, lowest), end),
    ]
