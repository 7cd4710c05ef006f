"""What a game needs beside its cards, for a print shop to make."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from treepress.drawing.scene import Symbol
from treepress.paper.blocks import Section
from treepress.paper.leaves import Later
from treepress.paper.pieces import Form, Piece


@dataclass(frozen=True)
class Boxed:
    sections: Sequence[Section]  # of its booklet
    pad: Later[Symbol] | None = None
    board: Later[Symbol] | None = None
    tiles: Callable[[Form], Sequence[Piece]] | None = None
    spot: float = 0  # the room for a tile on the board, as it is drawn


@dataclass(frozen=True)
class Part:
    """One line of an order, and one PDF."""

    name: str
    pieces: Sequence[Piece]
    folded: Sequence[float] = ()  # a box's width, height and depth
