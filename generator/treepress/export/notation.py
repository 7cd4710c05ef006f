"""Numbers as PDF and SVG both write them, and PDF's strings."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import chain

from treepress.drawing.paths import Path

MOST_REMEMBERED = 2**16


def numbers(values: Iterable[float], places: int = 3) -> str:
    """Short, and never with an exponent, which PDF does not have."""
    return " ".join(map(_spellings(places).__getitem__, values))


def outline(path: Path, forms: Mapping[str, str]) -> str:
    """`forms` has each verb's spelling, with a %s for each of its numbers."""
    verbs, points = zip(*path, strict=True) if path else ((), ())
    spelt = map(_spellings(3).__getitem__, chain.from_iterable(points))
    return "".join(map(forms.__getitem__, verbs)) % tuple(spelt)


class _Spellings(dict[float, str]):
    """Drawings have the same numbers over and over, and lru_cache takes thrice the time."""

    def __init__(self, places: int) -> None:
        self._format = f"z.{places}f"

    def __missing__(self, value: float) -> str:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        spelt = self[value] = format(value, self._format).rstrip("0").rstrip(".")
        return spelt


_spellings = cache(_Spellings)


@lru_cache(8192)
def matrix(values: tuple[float, ...]) -> str:
    return f"{numbers(values[:4], places=7)} {numbers(values[4:])}"


def pdf_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "({})".format(text.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)"))
    return f"<feff{text.encode('utf-16-be').hex()}>"
