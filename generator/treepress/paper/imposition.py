"""Pieces on sheets: double-sided, or front and back side by side across a fold."""

from collections.abc import Callable, Sequence
from itertools import starmap

from msgspec import Struct

from treepress.drawing.geometry import Box
from treepress.drawing.paths import polyline, rect
from treepress.drawing.scene import Group, Node, Shape, centred, described, group, tagged
from treepress.paper import marks
from treepress.paper.cards import CARD
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, HomeFile, Leaf, later
from treepress.paper.pieces import Form, Piece

# Turned over like a page, a card whose top points left shows a back whose top points right.
TOP_LEFTWARDS = -90
MARK_LENGTH = 3
FOLD_MARK_LENGTH = 5.5
JUST_OUTSIDE = 0.4  # where a guide runs, so that a good cut leaves none on the card
TITLE_KEY = "printing.cards_title"
CASING = marks.GUIDE._replace(colour="white", width=0.3)


class Grid(Struct, frozen=True):
    """Where the trims of like pieces lie on a sheet."""

    block: Box  # round them all, with their bleed
    slots: Sequence[Box]
    turn: float = 0  # of the fronts

    def sheets(self, pieces: Sequence[Piece]) -> list["Sheet"]:
        starts = range(0, len(pieces), len(self.slots))
        return [Sheet(self, number, len(starts), pieces) for number in range(1, len(starts) + 1)]


class Sheet(Struct, frozen=True):
    grid: Grid
    number: int
    count: int  # of sheets
    run: Sequence[Piece]  # the pieces of all the sheets

    @property
    def start(self) -> int:
        return (self.number - 1) * len(self.grid.slots)

    @property
    def pieces(self) -> Sequence[Piece]:
        return self.run[self.start :][: len(self.grid.slots)]

    @property
    def slots(self) -> Sequence[Box]:
        return self.grid.slots[: len(self.pieces)]

    def title(self, kit: Kit, key: str) -> str:
        return kit.say(key, number=self.number, count=self.count)

    def fronts(self, kit: Kit) -> Group:
        """A screen reader reads a piece once. Its second copy says how many there are."""

        def front(index: int, slot: Box) -> Node:
            piece = self.run[index]
            drawn, earlier = piece.placed(slot.centre, self.grid.turn), self.run[:index]
            if earlier.count(piece) != 1:
                return tagged("Artifact", drawn) if piece in earlier else drawn
            copies = kit.say("describe.copies", title=piece.title, count=self.run.count(piece))
            return described(copies, slot, drawn)

        return group(*starmap(front, enumerate(self.slots, self.start)))

    def backs(self) -> Node:
        """As they lie after a flip on the long edge."""
        placed, turn = zip(map(flipped, self.slots), self.pieces, strict=True), -self.grid.turn
        backs = (centred(slot.centre, piece.back(), turn=turn) for slot, piece in placed)
        return tagged("Artifact", *backs)


def grid(form: Form, columns: int, rows: int, turn: float = 0, spare: int = 0) -> Grid:
    """Bleed to bleed in the middle of a page. The first `spare` cells stay empty."""
    _, _, width, height = form.full
    width, height = (height, width) if turn % 180 else (width, height)
    block = Box.around(AREA.centre, columns * width, rows * height)
    return Grid(block, [cell.inset(form.bleed) for cell in block.grid(columns, rows)[spare:]], turn)


CARDS = grid(CARD, columns=2, rows=3, turn=TOP_LEFTWARDS)
FOLD_X = AREA.centre.x
FOLDED_CARDS = Grid(
    CARDS.block.inset(CARD.bleed, 0),  # no bleed lies between a front and its back
    [slot.moved(CARD.bleed) for slot in CARDS.slots[::2]],
    TOP_LEFTWARDS,
)


def duplex(
    name: str,
    grid: Grid,
    pieces: Sequence[Piece],
    front_page: Callable[[Sheet], Node],
    back_page: Callable[[Sheet], Node] = Sheet.backs,
) -> list[Leaf]:
    """Each page of fronts, followed by its backs."""
    leaves = []
    for sheet in grid.sheets(pieces):
        stem, trim = f"{name}-{sheet.number}", grid.block.inset(sheet.pieces[0].form.bleed)
        leaves += [
            Leaf(stem, later(front_page, sheet), turn=grid.turn),
            Leaf(f"{stem}-backs", later(back_page, sheet), back_trim=trim, turn=-grid.turn),
        ]
    return leaves


def duplex_sheets(kit: Kit, deck: Sequence[Piece]) -> list[Leaf]:
    return duplex("cards", CARDS, deck, lambda sheet: _fronts(kit, sheet))


def fold_over_file(kit: Kit, deck: Sequence[Piece]) -> HomeFile:
    """For printers that cannot line up two sides. Front and back are joined at their feet."""

    def leaf(sheet: Sheet) -> Leaf:
        metric, imperial = (later(_fold_over, kit, sheet, each) for each in (False, True))
        return Leaf(f"cards-{sheet.number}", metric, sheet.title(kit, TITLE_KEY), imperial=imperial)

    leaves = list(map(leaf, FOLDED_CARDS.sheets(deck)))
    title = kit.say("printing.fold_title", game=kit.say("title"))
    audience = "families with no double-sided printer"
    return HomeFile(kit, "cards-fold", title, audience, leaves, "one")


def flipped(box: Box) -> Box:
    """Where a box lies once the sheet is turned over on its long edge."""
    return box._replace(x=AREA.width - box.right)


def _guides(pieces: Sequence[Box]) -> Group:
    """A white line runs beyond each pale one, which alone is lost on art as light as itself."""
    beyond = JUST_OUTSIDE + (marks.GUIDE.width + CASING.width) / 2
    return group(marks.guides(pieces, beyond, CASING), marks.guides(pieces, JUST_OUTSIDE))


def _fronts(kit: Kit, sheet: Sheet) -> Node:
    return group(
        marks.heading(kit, sheet.title(kit, TITLE_KEY), kit.say("printing.cards_print")),
        sheet.fronts(kit),
        _guides(sheet.slots),
        marks.margin_marks(sheet.grid.block, sheet.slots, 0, MARK_LENGTH),
        marks.footing(kit, kit.say("printing.cards_cut")),
    )


def _fold_over(kit: Kit, sheet: Sheet, imperial: bool) -> Node:
    printing = kit.say.variant("printing.fold_print", "letter" if imperial else "")
    block = sheet.grid.block
    front_half, back_half = block.columns(2)
    beyond = block.inset(-FOLD_MARK_LENGTH)
    fold = polyline((FOLD_X, beyond.y), (FOLD_X, block.y))
    fold += polyline((FOLD_X, beyond.bottom), (FOLD_X, block.bottom))
    pairs = [slot._replace(width=2 * slot.width) for slot in sheet.slots]
    return group(
        marks.heading(kit, sheet.title(kit, TITLE_KEY), printing),
        Group([sheet.fronts(kit)], clip=rect(front_half)),
        Group([sheet.backs()], clip=rect(back_half)),
        _guides(pairs),
        marks.margin_marks(block, pairs, 0, MARK_LENGTH),
        Shape(fold, line=marks.FOLD),
        marks.footing(kit, kit.say("printing.fold_make"), "icon-glue"),
    )
