"""What the listing pictures show, composed from the real pages. No word leaves the given box."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, groupby, islice, takewhile
from typing import TypeVar

from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.paths import rect
from treepress.drawing.restyle import in_black_ink
from treepress.drawing.scene import Group, Node, Shape, Symbol, group
from treepress.drawing.typeset import CENTRE, LEFT, MIDDLE, Style
from treepress.paper import layout, tuck_box
from treepress.paper.blocks import Beat, Draw, Figure, Heading, Paragraph, column, row
from treepress.paper.cards import FULL, TRIM
from treepress.paper.kit import Kit
from treepress.paper.leaves import Later, Leaf
from treepress.paper.pieces import Piece
from treepress.paper.tabletop import (
    GAP,
    PILE,
    SHEET,
    STAGGERED,
    TILT,
    Lying,
    card,
    cells,
    fan,
    page,
    spread,
)
from treepress.store.frame import SQUARE
from treepress.store.offer import Offer

Item = TypeVar("Item")

FANNED, READABLE_CARDS, MOST_VARIANTS = 3, 6, 6
MAIN_WIDTH, BESIDE_MAIN, LABEL_HEIGHT, LABEL_GAP = 73, 4, 7, 1
LABELLED = Box(0, 0, 35, 53)  # the shape of a small page over its label
LABEL_STYLE = Style(15, "title", "words.label", CENTRE, leading=1, smallest=6)
CRAYONS, ABOVE_THE_BOX = 30, 28
BEAT_PICTURE, BEAT_GAP, BEAT_ROUNDING = 50, 2.5, 5
BEAT_HEADING = Style(10, "title", "words.heading", LEFT, leading=1.1)
BEAT_TEXT = Style(0, leading=1.12)


def hero(offer: Offer) -> Draw:
    """What the players gather round."""
    if offer.colour.scenes:
        return offer.colour.scenes.opening
    return partial(page(offer.showpiece.content), turn=-TILT)


def fanned(offer: Offer) -> list[Lying]:
    """Cards, or in an edition that has none, pages of its rules."""
    return _fronts(offer.cards, FANNED) or _rules(offer)[:FANNED]


def designs(deck: Sequence[Piece]) -> list[Piece]:
    """Of the deck's first kind, each once."""
    return [piece for piece in dict.fromkeys(deck) if piece.back.name == deck[0].back.name]


def contents(offer: Offer, box: Box) -> Group:
    """The first part large and up to four beside it, each with its name."""
    first, *others = islice(_exhibits(offer), 1 + BESIDE_MAIN)
    main, rest = box.cut_left(MAIN_WIDTH, gap=2) if others else (box, box)
    shown = zip([first, *others], [main, *cells(len(others), rest, LABELLED)], strict=True)
    return Group([_labelled(offer.kit, *exhibit, cell) for exhibit, cell in shown])


def cards(shown: Sequence[Piece], box: Box) -> Group:
    """Backs, which have no words, carry each row on to the picture's edges."""
    places, back = cells(len(shown), box, TRIM), card(shown[0].back)
    nodes = []
    for _, in_a_row in groupby(places, key=lambda place: place.y):
        line = list(in_a_row)
        for end, step in ((line[0], -1), (line[-1], 1)):
            beyond = (end.moved(n * step * (end.width + GAP)) for n in count(1))
            seen = takewhile(SQUARE.overlaps, beyond)
            nodes += [back(place, step * TILT) for place in seen]
    return group(*nodes, spread([card(piece.front) for piece in shown], box, TRIM))


def expansion(offer: Offer, box: Box) -> Group:
    """If it has few designs, their copies too."""
    kinds = list(dict.fromkeys(offer.added_cards))
    return cards(sample(kinds if len(kinds) >= FANNED else offer.added_cards, READABLE_CARDS), box)


def variants(offer: Offer, box: Box) -> Group:
    leaves = sample(offer.colour.variants, MOST_VARIANTS)
    return fan([page(leaf.content) for leaf in leaves], box.inset(-3, 0), STAGGERED)


def to_colour(offer: Offer, box: Box) -> Group:
    """The ink-saver's own pieces, as they print."""
    kit, deck = offer.kit, designs(offer.saver.decks[0].cards) if offer.cards else ()

    def front(piece: Piece) -> Symbol:
        return Symbol(piece.name, FULL, [printed_black(kit, piece.front)()])

    main, rest = box.cut_left(MAIN_WIDTH + 8, gap=1)
    sheet = _saver_page(offer)
    beside = [card(partial(front, piece)) for piece in sample(deck, BESIDE_MAIN)]
    return group(
        sheet(main if beside else box, -TILT),
        spread(beside, rest.inset(0, 6), TRIM),
        kit.figure("icon-crayons", Box.around(box.point(-0.05, 0.55), CRAYONS), turn=-20),
    )


def printed_black(kit: Kit, drawing: Later[Node]) -> Later[Node]:
    return lambda: in_black_ink(drawing(), kit.theme.ink_saver.palette)


def gift(offer: Offer, net: Leaf, box: Box) -> Group:
    """The box, folded, beside the sheet that it is cut from."""
    left, right = box.columns(2)
    return group(
        page(net.content)(left, -TILT),
        fan(_fronts(offer.cards, FANNED), right.inset(2, 1).rows(2)[0]),
        tuck_box.standing(offer.kit, right.cut_top(ABOVE_THE_BOX)[1]),
    )


def how_to_play(offer: Offer, box: Box) -> Node:
    """The summary's pictured points, one under another; or its whole page, if it has none."""
    beats = offer.rules.sections[0].beats
    return _strips(offer.kit, beats, box) if beats else _rules(offer)[0](box, 0)


def steps(offer: Offer) -> Draw:
    """Download, print and play."""
    kit = offer.kit
    pictures: dict[str, Draw] = {
        "get": partial(fan, [page(leaf.content) for leaf in offer.bound.leaves[:FANNED]]),
        "print": partial(kit.figure, "icon-printer"),
        "play": partial(kit.figure, "icon-players"),
    }
    beats = [
        Beat(Figure(0, draw), offer.say(f"steps.{key}.lead"), offer.say(f"steps.{key}.text"), "")
        for key, draw in pictures.items()
    ]
    return partial(_strips, kit, beats)


def sample(items: Sequence[Item], most: int) -> list[Item]:
    """Evenly spaced, from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(n * (len(items) - 1) / (most - 1))] for n in range(most)]


def _exhibits(offer: Offer) -> Iterator[tuple[Phrase, Draw]]:
    say = offer.kit.say
    for part, leaf in offer.components.items():
        yield say(f"start.parts.{part}.name"), partial(page(leaf.content), turn=-TILT / 2)
    if offer.cards:
        yield say("start.parts.cards.name"), partial(fan, _fronts(offer.cards, FANNED), way=PILE)
    rules = _rules(offer)
    shown = partial(fan, rules[:FANNED], way=PILE) if offer.cards else partial(spread, rules)
    yield say("start.parts.rules.name"), shown
    if offer.rules.edition.has_ink_saver and offer.components:
        yield offer.say("inside.saver"), partial(_saver_page(offer), turn=TILT / 2)


def _saver_page(offer: Offer) -> Lying:
    return page(printed_black(offer.kit, next(iter(offer.saver.components.values())).content))


def _fronts(deck: Sequence[Piece], most: int) -> list[Lying]:
    return [card(piece.front) for piece in sample(designs(deck), most)]


def _rules(offer: Offer) -> list[Lying]:
    pages = offer.bound.leaves[1 : 1 + len(offer.rules.sections)]
    return [page(leaf.content) for leaf in pages[:BESIDE_MAIN]]


def _labelled(kit: Kit, name: Phrase, draw: Draw, cell: Box) -> Group:
    needed = min(cell.height, cell.width * SHEET.height / SHEET.width + LABEL_HEIGHT + LABEL_GAP)
    picture, label = Box.around(cell.centre, cell.width, needed).cut_bottom(LABEL_HEIGHT, LABEL_GAP)
    return group(draw(picture), kit.text(name, label, LABEL_STYLE, MIDDLE))


def _strips(kit: Kit, beats: Sequence[Beat], box: Box) -> Group:
    return group(*map(partial(_beat, kit), beats, box.rows(len(beats), BEAT_GAP)))


def _beat(kit: Kit, beat: Beat, strip: Box) -> Group:
    left, right = strip.inset(3, 2).cut_left(BEAT_PICTURE, gap=5)
    words = column(Heading(beat.lead, BEAT_HEADING), Paragraph(beat.text, BEAT_TEXT), gap=0.5)
    return group(
        Shape(rect(strip.inset(-2, 0), BEAT_ROUNDING), "white"),
        beat.picture.draw(left),
        layout.fill(kit, row(words, down=MIDDLE), right, largest=17, smallest=6),
    )
