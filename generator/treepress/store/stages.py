"""What the listing pictures show, composed from the real pages. No title is covered."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from typing import TypeVar

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing.geometry import ORIGIN, Box
from treepress.drawing.paths import rect
from treepress.drawing.restyle import in_black_ink
from treepress.drawing.scene import Group, Node, Shape, at, group
from treepress.drawing.typeset import CENTRE, LEFT, MIDDLE, Style
from treepress.paper import layout
from treepress.paper.blocks import Beat, Draw, Heading, Paragraph, column, row
from treepress.paper.booklet import Booklet
from treepress.paper.cards import CARD, TRIM
from treepress.paper.leaves import Later, later
from treepress.paper.pieces import Piece
from treepress.paper.tabletop import SHEET, lying_card, lying_sheet, shadow
from treepress.store.offer import Offer

Item = TypeVar("Item")

TILT = 2.5
MAIN_WIDTH, BESIDE_MAIN, LABEL_HEIGHT, LABEL_GAP = 90, 4, 9, 1.5
LABEL_STYLE = Style(17, "title", "words.label", CENTRE, leading=1, smallest=8)
PILE_SPREAD, PILE_TURN = 0.13, 7  # in widths of what is piled, and in degrees
CARDS_A_ROW, CARD_HEIGHT, CARD_RIM = 3, 83, 1.6
UNCOVERED = 0.52  # of a card in the back row: its title and its picture
BEAT_PICTURE, BEAT_GAP, BEAT_ROUNDING = 66, 3.5, 6
BEAT_HEADING = Style(12, "title", "words.heading", LEFT, leading=1.1)
BEAT_TEXT = Style(0, leading=1.15)


def contents(offer: Offer, box: Box) -> Group:
    """The first part large and up to four beside it, each with its name."""
    (name, draw), *others = islice(_exhibits(offer), 1 + BESIDE_MAIN)
    main, rest = box.cut_left(MAIN_WIDTH, gap=4) if others else (box, box)
    columns = 2 if len(others) > 2 else 1
    cells = rest.grid(columns, math.ceil(len(others) / columns), gap=2)
    shown = [(name, draw, main), *((*one, cell) for one, cell in zip(others, cells, strict=False))]
    return Group([_labelled(offer.kit, *each) for each in shown])


def _exhibits(offer: Offer) -> Iterator[tuple[Phrase, Draw]]:
    say = offer.kit.say
    for (part, leaf), turn in zip(offer.components.items(), cycle((-TILT, TILT))):
        yield say(f"start.parts.{part}.name"), partial(_page, leaf.content, turn)
    if offer.cards:
        yield say("start.parts.cards.name"), partial(_card_pile, offer.cards)
    yield say("start.parts.rules.name"), partial(_rules_pile, offer)
    if offer.rules.edition.has_ink_saver and offer.components:
        leaf = offer.saver.components[next(iter(offer.components))]
        printed = later(in_black_ink, leaf.content(), offer.kit.theme.ink_saver.palette)
        yield offer.say("inside.saver"), partial(_page, printed, TILT)


def _labelled(kit: Kit, name: Phrase, draw: Draw, cell: Box) -> Group:
    needed = min(cell.height, cell.width * SHEET.height / SHEET.width + LABEL_HEIGHT + LABEL_GAP)
    picture, label = Box.around(cell.centre, cell.width, needed).cut_bottom(LABEL_HEIGHT, LABEL_GAP)
    return group(draw(picture), kit.text(name, label, LABEL_STYLE, MIDDLE))


def _page(content: Later[Node], turn: float, box: Box) -> Node:
    return lying_sheet(content(), box.centre, box.inset(1.5).scale_to_hold(SHEET), turn)


def _pile(box: Box, size: Box) -> Iterator[tuple[Box, float]]:
    """Three places with their turns: two behind, and the last in front."""
    scale = box.scale_to_hold(size.inset(-size.width * 1.5 * PILE_SPREAD, -size.height * 0.03))
    top = Box.around(box.centre, size.width * scale, size.height * scale)
    return ((top.moved(side * PILE_SPREAD * top.width), side * PILE_TURN) for side in (-1, 1, 0))


def _card_pile(cards: Sequence[Piece], box: Box) -> Group:
    sides = cards[0].back(), cards[-1].back(), cards[0].front()
    return Group(
        [
            lying_card(side, place.centre, place.scale_to_hold(TRIM), turn)
            for side, (place, turn) in zip(sides, _pile(box, TRIM), strict=True)
        ]
    )


def _rules_pile(offer: Offer, box: Box) -> Group:
    """The second page on blank ones, whose titles cannot be cut. The first has its own picture."""
    page = Booklet(offer.kit).pages(*offer.rules.sections)[:2][-1].content()
    return Group(
        [
            lying_sheet(drawn, place.centre, place.scale_to_hold(SHEET), turn / 2)
            for drawn, (place, turn) in zip(
                (group(), group(), page), _pile(box, SHEET), strict=True
            )
        ]
    )


def how_to_play(offer: Offer, box: Box) -> Node:
    """The summary's pictured points, one under another; or its whole page, if it has none."""
    summary = offer.rules.sections[0]
    if not summary.beats:
        return _page(Booklet(offer.kit).pages(summary)[0].content, 0, box)
    strips = box.rows(len(summary.beats), BEAT_GAP)
    return group(*map(partial(_beat, offer.kit), summary.beats, strips))


def _beat(kit: Kit, beat: Beat, strip: Box) -> Group:
    left, right = strip.inset(5, 3).cut_left(BEAT_PICTURE, gap=6)
    words = column(Heading(beat.lead, BEAT_HEADING), Paragraph(beat.text, BEAT_TEXT), gap=1)
    return group(
        Shape(rect(strip, BEAT_ROUNDING), "white"),
        beat.picture.draw(left),
        layout.fill(kit, row(words, down=MIDDLE), right, largest=19, smallest=8),
    )


def cards(offer: Offer, box: Box) -> Group:
    """A few cards whole, before a row whose words they hide. All are of the deck's first kind."""
    deck = [
        card for card in dict.fromkeys(offer.cards) if card.back.name == offer.cards[0].back.name
    ]
    chosen = sample(deck, 2 * CARDS_A_ROW)
    line, drop = Box.around(box.centre, box.width, CARD_HEIGHT), UNCOVERED * CARD_HEIGHT / 2
    nodes = []
    for shown, down in ((chosen[CARDS_A_ROW:], -drop), (chosen[:CARDS_A_ROW], drop)):
        turns = cycle((-TILT / 2, TILT / 2))
        for card, cell in zip(shown, line.moved(down=down).columns(len(shown), gap=3), strict=True):
            nodes.append(_rimmed(card, cell, next(turns)))
    return Group(nodes)


def _rimmed(card: Piece, cell: Box, turn: float) -> Group:
    """A white rim sets it off from the card behind."""
    rim = Box.around(ORIGIN, TRIM.width, TRIM.height).inset(-CARD_RIM)
    scale, rounding = cell.scale_to_hold(rim), CARD.rounding + CARD_RIM
    return group(
        shadow(rim, cell.centre, scale, turn, rounding),
        at(cell.centre, Shape(rect(rim, rounding), "white"), scale=scale, turn=turn),
        CARD.finished(card.front(), cell.centre, scale, turn),
    )


def sample(items: Sequence[Item], count: int) -> list[Item]:
    """Evenly spaced, from the first to the last."""
    if len(items) <= count:
        return list(items)
    return [items[round(n * (len(items) - 1) / (count - 1))] for n in range(count)]
