"""Home pages. Each is laid out once, in an area that suits both papers, and then centred."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Literal, TypeVar

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Node, Page, at, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style

Drawn = TypeVar("Drawn")
Later = Callable[[], Drawn]

PAPERS = {"a4": Box(0, 0, 210, 297), "letter": Box(0, 0, 215.9, 279.4)}
AREA = Box(0, 0, 190, 252)
MARGIN = 6.45  # most printers cannot reach within 6.35 mm of an edge; a pixel more is spare
CREDIT_LINE = Box(0, AREA.bottom + 2.5, AREA.width, 4)


def later(draw: Callable[..., Drawn], *arguments: Any) -> Later[Drawn]:
    """Laid out when first asked for, so that one page costs no more than that page."""
    return cache(partial(draw, *arguments))


@dataclass(frozen=True, eq=False)
class Leaf:
    name: str  # no other page of its file has it, unless that is the same page
    content: Later[Node]
    bookmark: str = ""
    back_trim: Box | None = None  # on a page of backs: the box round everything that is cut out


BLANK = Leaf("blank", group)


@dataclass(frozen=True)
class HomeFile:
    name: str  # the part of the file's name between the game and the language
    title: str
    audience: str
    leaves: Sequence[Leaf]
    sides: Literal["one", "both"]
    editions: tuple[str, ...] = ()  # if none, the game's largest
    withheld: Sequence[Phrase] = ()  # texts that it must not give away


def on_paper(leaf: Leaf, paper: Box, credit: Node | None, back_offset: Point = ORIGIN) -> Page:
    corner = _area_corner(paper)
    if leaf.back_trim:
        moved = at(corner.moved(*back_offset), leaf.content())
        content = Group([moved], clip=rect(paper.inset(MARGIN)))
    else:
        content = at(corner, leaf.content(), *[credit] if credit and leaf is not BLANK else [])
    return Page(paper.width, paper.height, content, bookmark=leaf.bookmark)


def offset_limit(trim: Box, paper: Box) -> Point:
    """How far a page of backs can move either way before its trim leaves the printable area."""
    placed, printable = trim.moved(*_area_corner(paper)), paper.inset(MARGIN)
    return Point(
        min(placed.x - printable.x, printable.right - placed.right),
        min(placed.y - printable.y, printable.bottom - placed.bottom),
    )


def credit_line(kit: Kit) -> Node | None:
    """The publisher's copyright line, under every page."""
    notice = kit.publisher.copyright
    return (
        kit.text(notice, CREDIT_LINE, Style(8, align=CENTRE), MIDDLE, "Artifact")
        if notice
        else None
    )


def _area_corner(paper: Box) -> Point:
    return Box.around(paper.centre, AREA.width, AREA.height).corner
