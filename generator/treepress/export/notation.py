"""Numbers as PDF and SVG both write them, and PDF's strings."""

from collections.abc import Iterable
from functools import lru_cache


def numbers(values: Iterable[float], places: int = 3) -> str:
    """Short, and never with an exponent, which PDF does not have."""
    return " ".join([_number(value, places) for value in values])


@lru_cache(maxsize=2**15)  # a drawing has the same few thousand numbers over and over
def _number(value: float, places: int) -> str:
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def matrix(values: tuple[float, ...]) -> str:
    return f"{numbers(values[:4], places=7)} {numbers(values[4:])}"


def pdf_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "({})".format(text.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)"))
    return f"<feff{text.encode('utf-16-be').hex()}>"
