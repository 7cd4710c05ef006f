"""Whatever is printed and then cut out: a card, a tile, a die, a lid.

A piece says nothing of sheets. `imposition.py` places pieces on those.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import Path, rect
from treepress.drawing.scene import Group, Line, Page, Shape, Symbol, at, centred
from treepress.paper import marks
from treepress.paper.kit import Kit
from treepress.paper.leaves import PAPERS, Later, Leaf, later, on_paper

LINE_ROOM = 1  # the least bleed that holds a cut line
EDGE = 0.15  # round a picture of a finished piece


class Form(Struct, frozen=True):
    """A piece's size and shape. With no cuts of its own, it is cut straight along its trim."""

    trim: Box
    bleed: float = 0
    rounding: float = 0
    cuts: Path = ()
    folds: Path = ()

    @property
    def full(self) -> Box:
        """The box that a side is drawn in."""
        return self.trim.inset(-self.bleed)

    @property
    def lines(self) -> list[Shape]:
        """Folds are dashed and cuts solid. Alone, they are a print shop's die line."""
        styles = (self.folds, marks.FOLD), (self.cuts, marks.CUT)
        return [Shape(path, line=line) for path, line in styles if path]

    def marked(self, side: Symbol) -> Symbol:
        """A side under its lines, for whoever cuts it out at home."""
        return Symbol(side.name, side.box, [*side.children, *self.lines]) if self.lines else side

    def page(self, side: Symbol) -> Page:
        """A side with its bleed on a page of its own, cropped about its centre and never scaled."""
        page = Box(0, 0, self.full.width, self.full.height)
        return Page(page.width, page.height, centred(page.centre, side), self.bleed)

    def cut_out(self, side: Symbol) -> Page:
        """A side at its finished size, or with just the room that its lines need."""
        return Form(self.trim, LINE_ROOM if self.cuts else 0).page(self.marked(side))

    def finished(self, side: Symbol, place: Point, scale: float, turn: float = 0) -> Group:
        """A picture of a side as it looks once trimmed."""
        outline = rect(Box.around(ORIGIN, self.trim.width, self.trim.height), self.rounding)
        edge = Shape(outline, None, Line("ink", EDGE / scale))
        cut = Group([centred(ORIGIN, side)], clip=outline)
        return at(place, Shape(outline, "white"), cut, edge, scale=scale, turn=turn)


class Side(Struct, frozen=True):
    """Calling it draws it, in its form's full box. Pieces may share one, as cards share a back."""

    name: str  # of its own file
    title: str
    draw: Later[Symbol]

    def __call__(self) -> Symbol:
        return self.draw()


class Piece(Struct, frozen=True, eq=False):
    """A list of pieces has one for each copy."""

    name: str
    form: Form
    sides: Sequence[Side]  # from the front to the back
    editions: tuple[str, ...] = ()  # if none, the game's largest

    @property
    def front(self) -> Side:
        return self.sides[0]

    @property
    def back(self) -> Side:
        return self.sides[-1]

    @property
    def title(self) -> str:
        return self.front.title

    def placed(self, centre: Point, turn: float = 0) -> Group:
        """Its front at true size, ready to be cut out."""
        return centred(centre, self.form.marked(self.front()), turn=turn)


class Part(Struct, frozen=True):
    """One line of an order, and one PDF."""

    name: str
    pieces: Sequence[Piece]
    folded: Sequence[float] = ()  # a box's width, height and depth


def one_sided(
    name: str, title: str, form: Form, draw: Later[Symbol], editions: tuple[str, ...] = ()
) -> Piece:
    return Piece(name, form, [Side(name, title, draw)], editions)


def whole_page(kit: Kit, leaf: Leaf, editions: tuple[str, ...]) -> Piece:
    """A home page that is used as it comes from the printer."""
    paper = PAPERS["a4"]
    page = later(lambda: Symbol(leaf.name, paper.size, [on_paper(kit, leaf, paper).content]))
    return one_sided(leaf.name, leaf.bookmark, Form(paper.size), page, editions)


def distinct_sides(pieces: Iterable[Piece]) -> list[tuple[Piece, Side]]:
    """Each side once, with a piece that has it. Fronts come first."""
    sides = [(piece, side) for piece in pieces for side in piece.sides]
    sides.sort(key=lambda pair: pair[1] is not pair[0].front)
    return list({side.name: (piece, side) for piece, side in sides}.values())
