"""Seeded luck that every Python draws alike."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Option = TypeVar("Option")


class Chance:
    """Python promises to keep the sequence of `random()`, but not of `choice` or `shuffle`."""

    def __init__(self, seed: str) -> None:
        self._draw = Random(seed).random

    def happens(self, share: float) -> bool:
        return self._draw() < share

    def pick(self, options: Sequence[Option]) -> Option:
        return options[int(self._draw() * len(options))]

    def shuffled(self, options: Iterable[Option]) -> list[Option]:
        return sorted(options, key=lambda _: self._draw())
