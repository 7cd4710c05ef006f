"""What a page says, as data. layout.py sets it on paper, and the web page is written from it too.

A style's size counts from the page's: Style(0) is body text. Lengths are millimetres on paper.
"""

import math
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node
from treepress.drawing.typeset import Style, Wording

Draw = Callable[[Box], Node]
Widths = Sequence[float | None]  # those with none share what is left


class Heading(Struct, frozen=True):
    wording: Wording
    style: Style
    role: Literal["H2", "H3"] = "H3"  # H1 is the game's name, and H2 a page or a topic


class Paragraph(Struct, frozen=True):
    wording: Wording
    style: Style
    link: str = ""
    page: int = 0  # of the same file, which a click leads to


class Figure(Struct, frozen=True):
    """What draws a rule describes it too, from the same data. Any other drawing is decoration."""

    height: float
    draw: Draw
    shrinks: bool = False  # with the type, to leave a longer language more room


class Beside(Struct, frozen=True):
    """A block with a small figure on its left."""

    figure: Figure
    block: "Block"
    width: float
    gap: float = 3


class List(Struct, frozen=True):
    items: Sequence["Block"]
    labels: Sequence[int | str] = ()  # a number or a letter for each item, on a badge
    colour: str = "badge.step"  # of the badges
    gap: float = 2
    spread: bool = False


class Table(Struct, frozen=True):
    header: Sequence["Block"]
    rows: Sequence[Sequence["Block"]]
    widths: Widths = ()
    padding: float = 1.2
    gap: float = 2


class Panel(Struct, frozen=True):
    block: "Block"
    tint: str
    ends: float = 3.2  # the padding above and below


class Column(Struct, frozen=True):
    blocks: Sequence["Block"]
    gap: float = 2
    spread: bool = False  # spare height goes into the gaps


class Row(Struct, frozen=True):
    """Each block is as tall as the row, unless `down` says where in that height it sits."""

    blocks: Sequence["Block"]
    widths: Widths = ()
    gap: float = 4
    down: float | None = None
    is_list: bool = False  # to a screen reader


class Grid(Struct, frozen=True):
    blocks: Sequence["Block"]
    columns: int
    gap: float = 2.5


class PaperOnly(Struct, frozen=True):
    """Advice on printing, which the web page leaves out."""

    block: "Block"


Block = (
    Heading | Paragraph | Figure | Beside | List | Table | Panel | Column | Row | Grid | PaperOnly
)

NOTHING = Column(())


class Section(Struct, frozen=True, eq=False):
    """One page of the rules on paper."""

    name: str
    title: str
    blocks: Sequence[Block]
    beats: Sequence["Beat"] = ()  # those that its blocks show, for other layouts to use


class Beat(Struct, frozen=True):
    """One of the few pictured points that sum up a game."""

    picture: Figure
    lead: str
    text: str
    tint: str


def column(*blocks: Block, gap: float = 2, spread: bool = False) -> Column:
    return Column(blocks, gap, spread)


def row(*blocks: Block, widths: Widths = (), gap: float = 4, down: float | None = None) -> Row:
    return Row(blocks, widths, gap, down)


def shares(width: float, count: int, widths: Widths, gap: float) -> list[float]:
    """How wide each of so many blocks in a row is."""
    stated = [*widths, *[None] * (count - len(widths))]
    spare = width - gap * (count - 1) - math.fsum(filter(None, stated))
    return [measure or spare / stated.count(None) for measure in stated]
