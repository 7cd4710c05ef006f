"""Home pages. Each is laid out once, in an area that suits both papers, and then centred."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from treepress.content.words import Phrase
from treepress.drawing import typeset
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Node, Page, at, group, tagged
from treepress.drawing.typeset import BOTTOM, CENTRE, LEFT, MIDDLE, RIGHT, Span, Style
from treepress.paper.kit import Kit

Drawn = TypeVar("Drawn")
Later = Callable[[], Drawn]

AREA = Box(0, 0, 190, 252)
MARGIN = 6.45  # most printers cannot reach within 6.35 mm of an edge; a pixel more is spare
FOOTER_DROP, FOOTER_HEIGHT, FOOTER_GAP = 2.5, 4, 4
SMALL_PRINT = Style(8, align=CENTRE)


class Paper(NamedTuple):
    name: str  # in file names
    label: str
    size: Box
    imperial: bool


PAPERS = {
    "a4": Paper("a4", "A4", Box(0, 0, 210, 297), imperial=False),
    "letter": Paper("letter", "US Letter", Box(0, 0, 215.9, 279.4), imperial=True),
}
LARGE_PAPERS = {  # what a copy shop has where each is usual
    "a4": Paper("a3", "A3", Box(0, 0, 297, 420), imperial=False),
    "letter": Paper("tabloid", "Tabloid", Box(0, 0, 279.4, 431.8), imperial=True),
}


def later(draw: Callable[..., Drawn], *arguments: Any) -> Later[Drawn]:
    """Laid out when first asked for, so that one page costs no more than that page."""
    return cache(partial(draw, *arguments))


class Leaf(Struct, frozen=True, eq=False):
    name: str  # no other page of its file has it, unless that is the same page
    content: Later[Node]
    bookmark: str = ""
    back_trim: Box | None = None  # on a page of backs: the box round everything that is cut out
    imperial: Later[Node] | None = None  # the page on American paper, if it differs
    area: Box = AREA
    turn: float = 0  # of pieces that lie sideways on it, clockwise in degrees
    number: int = 0  # printed in its footer, in a file whose pages must be found


class HomeFile(Struct, frozen=True):
    kit: Kit
    name: str  # the part of the file's name between the game and the language
    title: str
    audience: str
    leaves: Sequence[Leaf]
    sides: Literal["one", "both"]
    editions: tuple[str, ...] = ()  # if none, the game's largest
    withheld: Sequence[Phrase] = ()  # texts that it must not give away
    large: bool = False

    def paper(self, chosen: str) -> Paper:
        return (LARGE_PAPERS if self.large else PAPERS)[chosen]

    def pages(self, chosen: str, back_offset: Point = ORIGIN) -> list[Page]:
        return [on_paper(self.kit, leaf, self.paper(chosen), back_offset) for leaf in self.leaves]


def blank(kit: Kit) -> Leaf:
    note = partial(kit.text, kit.say("printing.blank"), AREA, SMALL_PRINT, BOTTOM)
    return Leaf("blank", later(note))


def numbered(leaves: Sequence[Leaf], first: int = 1) -> list[Leaf]:
    return [replace(leaf, number=number) for number, leaf in enumerate(leaves, first)]


def on_paper(kit: Kit, leaf: Leaf, paper: Paper, back_offset: Point = ORIGIN) -> Page:
    drawn = ((paper.imperial and leaf.imperial) or leaf.content)()
    corner, footer = _corner(leaf, paper), kit.once(_footer, paper.label, leaf.area, leaf.number)
    if leaf.back_trim:  # the footer lies under the backs, so that it can never mark one
        moved = Group([at(corner.moved(*back_offset), drawn)], clip=rect(paper.size.inset(MARGIN)))
        content = group(at(corner, footer), moved)
    else:
        content = at(corner, drawn, footer)
    return Page(paper.size.width, paper.size.height, content, bookmark=leaf.bookmark)


def offset_limit(leaf: Leaf, paper: Paper) -> Point | None:
    """How far a page of backs can move either way before its trim leaves the printable area."""
    if not leaf.back_trim:
        return None
    placed, printable = leaf.back_trim.moved(*_corner(leaf, paper)), paper.size.inset(MARGIN)
    return Point(
        min(placed.x - printable.x, printable.right - placed.right),
        min(placed.y - printable.y, printable.bottom - placed.bottom),
    )


def _footer(kit: Kit, paper: str, area: Box, number: int) -> Node:
    """The publisher's copyright line, and beside it the version, the page and the paper size."""
    notice, version = kit.publisher.copyright, kit.publisher.version
    stamp = [kit.say("printing.version", version=version), "\N{MIDDLE DOT}"] if version else []
    if number:
        stamp += [kit.say("printing.page", game=kit.say("title"), number=number), "\N{MIDDLE DOT}"]
    stamp_width, notice_width = (
        typeset.wrap(kit.faces, [Span(text) for text in texts], SMALL_PRINT, math.inf).width
        for texts in ([*stamp, paper], [notice])
    )
    line = Box(area.x, area.bottom + FOOTER_DROP, area.width, FOOTER_HEIGHT)
    spare, needed = line.width - notice_width, stamp_width + FOOTER_GAP
    style = replace(SMALL_PRINT, align=LEFT if needed <= spare < 2 * needed else CENTRE)
    above = line._replace(y=area.y - FOOTER_DROP - FOOTER_HEIGHT)  # beside a very long notice
    stamp_line = line if needed <= spare else above
    return tagged(
        "Artifact",
        kit.text(notice, line, style, MIDDLE) if notice else group(),
        kit.text([*stamp, paper], stamp_line, replace(SMALL_PRINT, align=RIGHT), MIDDLE),
    )


def _corner(leaf: Leaf, paper: Paper) -> Point:
    return Box.around(paper.size.centre, leaf.area.width, leaf.area.height).corner
