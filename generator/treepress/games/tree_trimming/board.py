"""The joined board: the tree, the deck's place, and the scenery that the tree leaves room for."""

from collections.abc import Iterator
from functools import partial

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Node, Shape, Symbol, described, group
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, Style
from treepress.games.tree_trimming import describe, tree
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.plan import BOARD, DECK
from treepress.games.tree_trimming.reminder import reminder
from treepress.paper import cards
from treepress.paper.blocks import Draw
from treepress.paper.logo import logo

LOGO = Box(1, 0, 84, 57)
GROUND = Box(101, 350, 150.6, 14)
FIGURES = {
    "board.flyer": Box(3, 72, 33.3, 50.8),
    "board.toy": Box(157, 328, 51, 31.8),
    "friends.second": Box(215, 326, 30, 34.2),
}
SPECKS = {  # and their sizes
    Point(56, 66): 8,
    Point(171, 22): 8,
    Point(95, 30): 5,
    Point(231, 106): 10,
    Point(212, 98): 5,
    Point(243, 140): 7,
    Point(226, 128): 4,
    Point(11, 143): 9,
    Point(26, 130): 4,
}
DECK_PICTURE_HEIGHT, DECK_TITLE_HEIGHT, FRAME = 29, 20, 0.6
DECK_TITLE = Style(24, "title", "words.label", CENTRE, leading=1.05, smallest=14)
DECK_HINT = Style(14, align=CENTRE, leading=1.2, smallest=10)


def board(kit: Kit, content: Content) -> Symbol:
    """The scene, and then its panels: symbols all, so that each sheet can take its own."""
    fir = tree.grow(content.whole_board)
    has_ground = not any(bough.tier.covers(GROUND) for bough in fir.boughs)
    scene = [
        Shape(paths.ellipse(GROUND), "board.ground") if has_ground else group(),
        described(describe.tree(kit.say, fir.board), BOARD, tree.to_play_on(kit, fir)),
        *_scenery(kit, fir),
    ]
    parts = [Symbol("scene", BOARD, scene), _deck_place(kit)]
    if fir.reminder_place:
        parts.append(reminder(kit, content, fir.reminder_place))
    return Symbol("board", BOARD, parts)


def _scenery(kit: Kit, fir: tree.Fir) -> Iterator[Node]:
    """What the tree or the reminder would cover is left out."""
    scenery: list[tuple[Box, Draw]] = [
        (LOGO, lambda box: logo(kit, box, ("logo.second", "logo.first"))),
        *((box, partial(kit.figure, slot)) for slot, box in FIGURES.items()),
        *((Box.around(c, size), partial(kit.figure, "board.speck")) for c, size in SPECKS.items()),
    ]
    taken = fir.reminder_place
    for box, draw in scenery:
        if not fir.covers(box) and not (taken and taken.overlaps(box)):
            yield draw(box)


def _deck_place(kit: Kit) -> Symbol:
    picture, rest = DECK.inset(2.5, 7).cut_top(DECK_PICTURE_HEIGHT, gap=2)
    name, hint = rest.cut_top(DECK_TITLE_HEIGHT)
    lead, text = kit.point("board.deck")
    parts: list[Node] = [
        Shape(paths.rect(DECK, cards.CARD.rounding), "white", kit.line("line.box", FRAME)),
        kit.figure("star.deck", picture.inset(5, 1), down=BOTTOM),
        kit.text(kit.say("board.deck.title"), name.inset(2, 0), DECK_TITLE, MIDDLE),
        kit.text([lead, "\n", text], hint, DECK_HINT, MIDDLE),
    ]
    return Symbol("deck-place", DECK.inset(-FRAME), parts)
