"""How wide a line prints. Under an uneven scale, that depends on the way it runs."""

import re
from collections.abc import Iterable, Iterator
from math import hypot, isclose

from treepress.preflight.geometry import Matrix, least_scale

STEPS = re.compile(rb"([^A-Za-z]*+)([A-Za-z]+)")


def line_width(pen: Matrix, paths: Iterable[bytes]) -> float:
    """The thinnest stretch of these paths. A curve is taken to run every way."""
    a, b, c, d, _, _ = pen
    narrowest, area = least_scale(pen), abs(a * d - b * c)
    if not area or isclose(narrowest**2, area, rel_tol=1e-3):
        return narrowest
    try:
        runs = [run for path in paths for run in _runs(path) if run]
    except ValueError:
        return narrowest
    lengths = [hypot(a * r.real + c * r.imag, b * r.real + d * r.imag) / abs(r) for r in runs]
    return area / max(lengths) if lengths else narrowest


def _runs(path: bytes) -> Iterator[complex]:
    """The directions of a path's straight parts. Raises ValueError if it has any others."""
    if not path:
        raise ValueError("the outlines of letters")
    here = start = 0j
    for operands, operator in STEPS.findall(path):
        if operator in (b"c", b"v", b"y"):
            raise ValueError("a curve")
        if operator in (b"m", b"l", b"h", b"re"):
            to = start if operator == b"h" else complex(*map(float, operands.split()[:2]))
            yield from {b"m": [], b"re": [1, 1j]}.get(operator, [to - here])
            here, start = to, to if operator in (b"m", b"re") else start
