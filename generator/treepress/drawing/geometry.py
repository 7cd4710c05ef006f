"""Points and boxes, in millimetres with y downwards."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

INCH = 25.4
PT = INCH / 72


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, right: float = 0, down: float = 0) -> "Point":
        return Point(self.x + right, self.y + down)

    def scaled(self, factor: float) -> "Point":
        return Point(self.x * factor, self.y * factor)

    def towards(self, degrees: float, distance: float) -> "Point":
        """Degrees run clockwise from the right."""
        angle = math.radians(degrees)
        return self.moved(distance * math.cos(angle), distance * math.sin(angle))


ORIGIN = Point(0, 0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> Self:
        height = width if height is None else height
        return cls(centre.x - width / 2, centre.y - height / 2, width, height)

    @classmethod
    def spanning(cls, xs: Sequence[float], ys: Sequence[float]) -> Self:
        left, top = min(xs), min(ys)
        return cls(left, top, max(xs) - left, max(ys) - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def corner(self) -> Point:
        return Point(self.x, self.y)

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return Point(x, y), Point(right, y), Point(right, bottom), Point(x, bottom)

    @property
    def centre(self) -> Point:
        return self.point(0.5, 0.5)

    def point(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return Point(self.x + across * self.width, self.y + down * self.height)

    def moved(self, right: float = 0, down: float = 0) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def overlaps(self, other: "Box") -> bool:
        """Boxes that only share an edge do not."""
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def within(self, frame: "Box") -> "Box":
        """The part that lies in the frame. If none does, its width or height is negative."""
        x, y = max(self.x, frame.x), max(self.y, frame.y)
        return Box(x, y, min(self.right, frame.right) - x, min(self.bottom, frame.bottom) - y)

    def joined(self, other: "Box") -> "Box":
        """The smallest box that holds both."""
        xs, ys = zip(*self.corners, *other.corners, strict=True)
        return Box.spanning(xs, ys)

    @property
    def has_area(self) -> bool:
        return self.width > 0 and self.height > 0

    def scale_to_hold(self, other: "Box") -> float:
        """The largest scale at which the other box fits into this one."""
        return min(self.width / other.width, self.height / other.height)

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The top strip, and the rest."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The rest, and the bottom strip."""
        return self.cut_top(self.height - height - gap, gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The left strip, and the rest."""
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The rest, and the right strip."""
        return self.cut_left(self.width - width - gap, gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width + gap) / max(count, 1) - gap
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.height + gap) / max(count, 1) - gap
        return [Box(self.x, self.y + n * (height + gap), self.width, height) for n in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
