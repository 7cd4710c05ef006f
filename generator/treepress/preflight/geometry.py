"""PDF's matrices and rectangles, in points with y running up."""

from math import hypot
from typing import NamedTuple

MM = 72 / 25.4

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Sides(NamedTuple):
    """A rectangle's edges, or a distance at each of them."""

    left: float
    bottom: float
    right: float
    top: float


def margins(outer: Sides, inner: Sides) -> Sides:
    """Negative where the inner rectangle sticks out."""
    return Sides(
        inner.left - outer.left,
        inner.bottom - outer.bottom,
        outer.right - inner.right,
        outer.top - inner.top,
    )


def compose(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )


def bounds(matrix: Matrix) -> Sides:
    """The rectangle round the unit square, once the matrix has moved it."""
    a, b, c, d, e, f = matrix
    xs, ys = (e, e + a, e + c, e + a + c), (f, f + b, f + d, f + b + d)
    return Sides(min(xs), min(ys), max(xs), max(ys))


def least_scale(matrix: Matrix) -> float:
    """The scale in the direction that the matrix squeezes most: its smaller singular value."""
    a, b, c, d, _, _ = matrix
    return abs(hypot(a + d, b - c) - hypot(a - d, b + c)) / 2
