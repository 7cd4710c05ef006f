"""Numbers as PDF and SVG both write them."""

from collections.abc import Iterable


def numbers(values: Iterable[float], places: int = 3) -> str:
    """Short, and never with an exponent, which PDF does not have."""
    return " ".join([f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values])


def matrix(values: tuple[float, ...]) -> str:
    return f"{numbers(values[:4], places=7)} {numbers(values[4:])}"
