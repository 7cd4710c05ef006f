"""The joined board: the tree, the deck's place, a reminder, and the scenery that has room."""

from collections.abc import Iterator
from functools import partial

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Node, Shape, Symbol, described, group, spoken
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, Style
from treepress.games.tree_trimming import describe, pictures, tree
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.plan import BOARD, DECK
from treepress.paper import cards
from treepress.paper.blocks import Draw
from treepress.paper.kit import Kit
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
DECK_PICTURE_HEIGHT, DECK_TITLE_HEIGHT, DECK_FRAME = 29, 20, 0.6
DECK_TITLE = Style(24, "title", "words.label", CENTRE, leading=1.05, smallest=14)
DECK_HINT = Style(14, align=CENTRE, leading=1.2, smallest=10)

# The reminder.
ROUNDING, TITLE_HEIGHT, UPRIGHT_TITLE_HEIGHT, CAPTION_HEIGHT, GAP = 3.5, 7.4, 14, 5.4, 0.6
REMINDER_FRAME = 0.55
REMINDER_TITLE = Style(16, "title", "words.heading", CENTRE, leading=1.1, smallest=11)
CAPTION = Style(11, "bold", align=CENTRE, smallest=8)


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
        parts.append(_reminder(kit, content, fir.reminder_place))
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
    lead, text = kit.spans("board.deck")
    parts: list[Node] = [
        Shape(paths.rect(DECK, cards.CARD.rounding), "white", kit.line("line.box", DECK_FRAME)),
        kit.figure("star.deck", picture.inset(5, 1), down=BOTTOM),
        kit.text(kit.say("board.deck.title"), name.inset(2, 0), DECK_TITLE, MIDDLE),
        kit.text([lead, "\n", text], hint, DECK_HINT, MIDDLE),
    ]
    return Symbol("deck-place", DECK.inset(-DECK_FRAME), parts)


def _reminder(kit: Kit, content: Content, box: Box) -> Symbol:
    """Of the twins' rule. Its pictures stand side by side, or in a column if the box is upright."""
    shown, is_upright = content.pictures.board, box.height > box.width
    heading, rest = box.inset(2, 1.2).cut_top(
        UPRIGHT_TITLE_HEIGHT if is_upright else TITLE_HEIGHT, GAP
    )
    cells = (rest.rows if is_upright else rest.columns)(len(shown), gap=1)
    nodes: list[Node] = [
        Shape(paths.rect(box, ROUNDING), "white", kit.line("line.frame", REMINDER_FRAME)),
        kit.text(kit.say("board.reminder.title"), heading, REMINDER_TITLE, MIDDLE, "H3"),
    ]
    for placement, cell in zip(shown, cells, strict=True):
        picture, words = cell.cut_bottom(CAPTION_HEIGHT, GAP)
        drawn = pictures.placement(kit, content, placement, picture)
        caption = kit.text(kit.say(f"board.reminder.{placement.verdict}"), words, CAPTION, MIDDLE)
        nodes.append(described(spoken(drawn), cell, drawn, caption))  # the caption is no sentence
    return Symbol("reminder", box.inset(-REMINDER_FRAME), nodes)
