"""One tier of the board's tree. Its outline runs round a row of spots and touches none."""

from itertools import pairwise
from typing import NamedTuple

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.games.tree_trimming import plan
from treepress.games.tree_trimming.plan import SPOT

AXIS = plan.BOARD.centre.x
HIDDEN_TOP, APEX_HEIGHT = 8, 20  # above the row: under the hem above, or behind the star
SHOULDER_DEPTH, SHOULDER_BEND = 6, 2  # a snug side curves round the last spot's corner
SWEEP, TWIG_RUN = 20, 20  # how far a side runs out from notch to tip, and from top to twig
NOTCH_TUCK, SHOULDER_TUCK = 0.6, 0.9  # into the last spot's margin, and in from there
TWIG_LENGTH, TWIG_LIFT = 5.5, 1.6
NOTCH_DEPTH, SNUG_NOTCH_DEPTH = 11.5, 18  # a snug tier has its notch right beside a spot
TIP_LIFT, SNUG_TIP_LIFT = 10, 6
# A hem's heights above the foot of its row. It rises furthest between two spots.
HIGH_CUSP, LOW_CUSP, LOBE, JOIN_LOBE = 4.4, 0.9, -1.1, 0.9
SCALLOP, NARROWEST_SCALLOP = SPOT / 2, 13
HANDLE, TIP_HANDLE = 0.12, 0.26  # in scallop widths from a cusp, and from the sharper tip

Bend = tuple[Point, Point]  # a quadratic curve's handle, and its end


class Tier(NamedTuple):
    """A reach is half a width. Every point is of the right half."""

    box: Box  # as high as its row, and from tip to tip
    spots_reach: float
    is_top: bool

    @property
    def reach(self) -> float:
        return self.box.width / 2

    @property
    def room(self) -> float:
        """Between the outermost spot and the tip of the hem."""
        return self.reach - self.spots_reach

    @property
    def outline(self) -> paths.Path:
        start, right = self._start, [*self._side, *self._hem]
        befores = [start, *(end for _, end in right[:-1])]
        left = [(_flip(h), _flip(before)) for (h, _), before in zip(right, befores, strict=True)]
        return (*paths.curve(start, *right, *reversed(left)), paths.CLOSE)

    def on_sweep(self, along: float) -> Point:
        """From 0 at the notch to 1 at the tip."""
        rest = 1 - along
        axes = zip(self._notch, *self._side[-1], strict=True)
        return Point(*(rest**2 * a + 2 * rest * along * b + along**2 * c for a, b, c in axes))

    def covers(self, other: Box) -> bool:
        depth = min((other.bottom - self.box.y) / (self._tip.y - self.box.y), 1)
        reach = self._start.x - AXIS + (self._tip.x - self._start.x) * depth
        return other.overlaps(self.box._replace(x=AXIS - reach, width=2 * reach))

    @property
    def _is_snug(self) -> bool:
        return self.room < SWEEP + TWIG_LENGTH

    @property
    def _tip(self) -> Point:
        return self.box.point(1, 1).moved(down=-min(SNUG_TIP_LIFT + self.room / 5, TIP_LIFT))

    @property
    def _notch(self) -> Point:
        reach = max(self.reach - SWEEP, self.spots_reach - NOTCH_TUCK)
        depth = SNUG_NOTCH_DEPTH if self._is_snug else NOTCH_DEPTH
        return Point(AXIS + reach, self.box.y + depth)

    @property
    def _twig(self) -> Point:
        return Point(min(self._notch.x + TWIG_LENGTH, self.box.right), self._notch.y - TWIG_LIFT)

    @property
    def _start(self) -> Point:
        if self.is_top and not self._is_snug:
            return Point(AXIS, self.box.y - APEX_HEIGHT)
        return Point(self._twig.x - TWIG_RUN - TWIG_LENGTH * self._is_snug, self.box.y - HIDDEN_TOP)

    @property
    def _side(self) -> list[Bend]:
        """Out to a twig, in to a notch, and out again to the tip."""
        twig, notch, tip = self._twig, self._notch, self._tip
        upper = [_sweep(self._start, twig)]
        if self._is_snug:
            shoulder = Point(notch.x - SHOULDER_TUCK, self.box.y + SHOULDER_DEPTH)
            upper = [
                (shoulder.moved(-SHOULDER_BEND, -HIDDEN_TOP), shoulder),
                _sweep(shoulder, twig),
            ]
        return [*upper, (Point((twig.x + notch.x) / 2, notch.y), notch), _sweep(notch, tip)]

    @property
    def _hem(self) -> list[Bend]:
        """From the tip to the axis. At the join it is flatter, and stays on the upper sheet."""
        foot, at_join = self.box.bottom, self.box.bottom == plan.JOIN
        lowest = foot - (JOIN_LOBE if at_join else LOBE)
        steps = range(int((self.reach - NARROWEST_SCALLOP) / SCALLOP), -1, -1)
        low_cusp = JOIN_LOBE if at_join else LOW_CUSP
        cusps = [
            Point(AXIS + n * SCALLOP, foot - (HIGH_CUSP if n % 2 else low_cusp)) for n in steps
        ]
        bends = _scallop(self._tip, cusps[0], lowest, TIP_HANDLE)
        return bends + [bend for ends in pairwise(cusps) for bend in _scallop(*ends, lowest)]


def _sweep(start: Point, end: Point) -> Bend:
    """Steep at first and flat at last, like a bough under snow."""
    return Box(*start, end.x - start.x, end.y - start.y).point(0.35, 0.75), end


def _scallop(start: Point, end: Point, lowest: float, handle: float = HANDLE) -> list[Bend]:
    width, middle = end.x - start.x, Point((start.x + end.x) / 2, lowest)
    return [
        (Point(start.x + handle * width, lowest), middle),
        (Point(end.x - HANDLE * width, lowest), end),
    ]


def _flip(point: Point) -> Point:
    return Point(2 * AXIS - point.x, point.y)
