"""The rules page on drawing tiles, with a turn in pictures."""

from collections.abc import Sequence
from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, group
from treepress.drawing.typeset import BOTTOM, CENTRE, Style
from treepress.games.tree_trimming import pictures
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.pages.numbered import numbered_rules
from treepress.paper import signs
from treepress.paper.blocks import Draw, Figure, Grid, List, Section, column
from treepress.paper.booklet import Booklet
from treepress.paper.pieces import Piece

STEP_PICTURE_HEIGHT, ICON = 30, 12
TREE_SHARE = 0.55  # of a step's picture, beside the hand
ARROW_WIDTH = 9
HAND_TILE = 14
LABEL, LABEL_HEIGHT = Style(10, "bold", "words.heading", CENTRE, leading=1.1, smallest=8), 4.4


def turn_page(book: Booklet, content: Content, deck: Sequence[Piece]) -> Section:
    say = book.kit.say
    steps = [
        book.panel(
            book.picture(STEP_PICTURE_HEIGHT, draw), book.point(f"turn.{step}", CENTRE), gap=1.5
        )
        for step, draw in _turn_pictures(book, content, deck).items()
    ]
    more_rules: dict[str, str | Figure] = {
        "passing": "lid.empty",
        "late_twins": Figure(ICON, partial(pictures.twins, book.kit, content)),
    }
    return Section(
        "turn",
        say("turn.title"),
        [
            numbered_rules(book, content, "refill", "keep", "stuck", "starred"),
            column(
                book.heading(say("turn.example")),
                Grid(steps, columns=2, gap=4),
            ),
            book.panel(
                book.heading(say("house_rules.title")),
                book.body(say("house_rules.text")),
                List(
                    [
                        book.beside(icon, book.point(f"house_rules.{key}"), ICON)
                        for key, icon in more_rules.items()
                    ]
                ),
                tint="panel.key",
                gap=1,
            ),
        ],
    )


def _turn_pictures(book: Booklet, content: Content, deck: Sequence[Piece]) -> dict[str, Draw]:
    kit, turn = book.kit, content.pictures.turn
    *kept, placed = turn.drawn

    def tree_and_hand(on_tree: Draw, in_hand: Draw, box: Box) -> Node:
        tree, hand = box.cut_left(box.width * TREE_SHARE, gap=1)
        (tree, tree_label), (hand, hand_label) = (b.cut_bottom(LABEL_HEIGHT) for b in (tree, hand))
        return group(
            kit.text(kit.say("turn.tree"), tree_label, LABEL),
            on_tree(tree),
            kit.text(kit.say("turn.hand"), hand_label._replace(y=_level(hand).bottom), LABEL),
            in_hand(_level(hand)),
        )

    def stuck(box: Box) -> Node:
        misfits = partial(pictures.hand, kit, content, turn.hand, fitting=[False] * len(turn.hand))
        return tree_and_hand(partial(pictures.patch, kit, content, turn), misfits, box)

    def draw(box: Box) -> Node:
        lid, rest = box.columns(2)
        arrow, hand = rest.cut_left(ARROW_WIDTH)
        return group(
            kit.figure("lid.full", lid),
            signs.arrow(kit, arrow),
            pictures.hand(kit, content, turn.drawn, _level(hand), [*[False] * len(kept), True]),
        )

    def place(box: Box) -> Node:
        filled = partial(pictures.patch, kit, content, turn, tried=placed)
        return tree_and_hand(filled, partial(pictures.hand, kit, content, turn.hand + kept), box)

    def card(box: Box) -> Node:
        """Mia has filled the last spot, so her card does not give another turn."""
        pairs = zip(deck, content.cards, strict=True)
        shown = next((card for card, listed in pairs if not listed.another_turn), deck[0])
        pile, front, friend = box.inset(3, 1.5).columns(3)
        return group(
            pictures.card(kit, shown.back(), pile, turn=-7),
            pictures.card(kit, shown.front(), front, turn=5),
            kit.figure("friends.first", friend.inset(2, 0), down=BOTTOM),
        )

    return {"stuck": stuck, "draw": draw, "place": place, "card": card}


def _level(box: Box) -> Box:
    """A strip in which tiles have one size, however few there are."""
    return Box.around(box.centre, box.width, min(HAND_TILE, box.height))
