"""Cards on sheets: double-sided, or front and back side by side across a fold."""

from collections.abc import Iterator, Sequence

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.paths import polyline, rect
from treepress.drawing.scene import Group, Node, Shape, Symbol, centred, group, tagged
from treepress.paper import marks
from treepress.paper.cards import BLEED, FULL, TRIM, Card
from treepress.paper.leaves import AREA, HomeFile, Later, Leaf, later

COLUMNS, ROWS = 2, 3
BLOCK = Box.around(AREA.centre, COLUMNS * FULL.height, ROWS * FULL.width)
SLOTS = [slot.inset(BLEED) for slot in BLOCK.grid(COLUMNS, ROWS)]

FOLD_X = AREA.centre.x
FOLD_BLOCK = Box.around(AREA.centre, 2 * (TRIM.height + BLEED), ROWS * FULL.width)
FOLD_SLOTS = [slot._replace(x=FOLD_X - TRIM.height) for slot in SLOTS[::COLUMNS]]

# Turned over like a page, a card whose top points left shows a back whose top points right.
TOP_LEFTWARDS, TOP_RIGHTWARDS = -90, 90
MARK_LENGTH = 3
FOLD_MARK_LENGTH = 5.5
JUST_OUTSIDE = 0.4  # where a guide runs, so that a good cut leaves none on the card
CASING = marks.GUIDE._replace(colour="white", width=0.3)

Placed = Sequence[tuple[Box, Card]]


def duplex_sheets(kit: Kit, deck: Sequence[Card]) -> list[Leaf]:
    """Each sheet of fronts, followed by its backs as they lie after a flip on the long edge."""
    leaves = []
    for name, title, placed in _sheets(kit, deck, SLOTS):
        backs, trim = later(_backs, placed), BLOCK.inset(BLEED)
        leaves.append(Leaf(name, later(_fronts, kit, title, placed), turn=TOP_LEFTWARDS))
        leaves.append(Leaf(f"{name}-backs", backs, back_trim=trim, turn=TOP_RIGHTWARDS))
    return leaves


def fold_over_file(kit: Kit, deck: Sequence[Card]) -> HomeFile:
    """For printers that cannot line up two sides. Front and back are joined at their feet."""
    leaves = [
        Leaf(name, later(_fold_over, kit, title, placed), title)
        for name, title, placed in _sheets(kit, deck, FOLD_SLOTS)
    ]
    title = kit.say("printing.fold_title", game=kit.say("title"))
    return HomeFile(
        kit, "cards-fold", title, "families with no double-sided printer", leaves, "one"
    )


def flipped(box: Box) -> Box:
    """Where a box lies once the sheet is turned over on its long edge."""
    return box._replace(x=AREA.width - box.right)


def _sheets(
    kit: Kit, deck: Sequence[Card], slots: Sequence[Box]
) -> Iterator[tuple[str, str, Placed]]:
    """Each sheet's name, its title and its cards."""
    starts = range(0, len(deck), len(slots))
    for number, start in enumerate(starts, start=1):
        title = kit.say("printing.cards_title", number=number, count=len(starts))
        yield f"cards-{number}", title, list(zip(slots, deck[start:], strict=False))


def _guides(pieces: Sequence[Box]) -> Group:
    """A white line runs beyond each pale one, which alone is lost on art as light as itself."""
    beyond = JUST_OUTSIDE + (marks.GUIDE.width + CASING.width) / 2
    return group(marks.guides(pieces, beyond, CASING), marks.guides(pieces, JUST_OUTSIDE))


def _fronts(kit: Kit, title: str, placed: Placed) -> Node:
    trims = [slot for slot, _ in placed]
    return group(
        marks.heading(kit, title, kit.say("printing.cards_print")),
        _turned([(slot, card.front) for slot, card in placed], TOP_LEFTWARDS),
        _guides(trims),
        marks.margin_marks(BLOCK, trims, 0, MARK_LENGTH),
        marks.footing(kit, kit.say("printing.cards_cut")),
    )


def _backs(placed: Placed) -> Node:
    sides = [(flipped(slot), card.back) for slot, card in placed]
    return tagged("Artifact", _turned(sides, TOP_RIGHTWARDS))


def _fold_over(kit: Kit, title: str, placed: Placed) -> Node:
    front_half, back_half = FOLD_BLOCK.columns(2)
    beyond = FOLD_BLOCK.inset(-FOLD_MARK_LENGTH)
    fold = polyline((FOLD_X, beyond.y), (FOLD_X, FOLD_BLOCK.y))
    fold += polyline((FOLD_X, beyond.bottom), (FOLD_X, FOLD_BLOCK.bottom))
    pairs = [slot._replace(width=2 * slot.width) for slot, _ in placed]
    fronts = _turned([(slot, card.front) for slot, card in placed], TOP_LEFTWARDS)
    return group(
        marks.heading(kit, title, kit.say("printing.fold_print")),
        Group([fronts], clip=rect(front_half)),
        Group([_backs(placed)], clip=rect(back_half)),
        _guides(pairs),
        marks.margin_marks(FOLD_BLOCK, pairs, 0, MARK_LENGTH),
        Shape(fold, line=marks.FOLD),
        marks.footing(kit, kit.say("printing.fold_make"), "icon-glue"),
    )


def _turned(sides: Sequence[tuple[Box, Later[Symbol]]], turn: float) -> Group:
    return Group([centred(slot.centre, side(), turn=turn) for slot, side in sides])
