"""The rules page on the cards. It teaches just the signs that the deck has."""

from collections.abc import Sequence
from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, described
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.tree_trimming import cards, pictures, signs
from treepress.games.tree_trimming.content import Content, SpiritCard
from treepress.games.tree_trimming.rules import Sign
from treepress.paper.blocks import (
    Beside,
    Block,
    Figure,
    Grid,
    List,
    Paragraph,
    Section,
    column,
    row,
)
from treepress.paper.booklet import Booklet
from treepress.paper.pieces import Piece

CARDS_HEIGHT, MEANING_HEIGHT = 43, 30
MEANING_WIDTH, BADGE, ICON = 76, 12, 10

LISTED_BADGE = 7


def page(book: Booklet, content: Content, deck: Sequence[Piece]) -> Section:
    say = book.kit.say
    sample = _one_of_each_kind(book, content, deck)
    if len(deck) > len(content.whole_board.starred):
        sample = column(sample, book.point("turn.deck", CENTRE))
    backs = Figure(ICON, partial(cards.pair_of_backs, book.kit))
    points = [
        book.note("icon-players", "deck.you", ICON),
        book.note(backs, "deck.keep", ICON),
        book.note("icon-talk", "deck.fun", ICON),
    ]
    blocks = [sample, *_signs(book, content), List(points, gap=1), _questions(book, content)]
    return Section("deck", say("deck.title"), blocks)


def _questions(book: Booklet, content: Content) -> Block:
    say, case = book.kit.say, "" if any(card.sign for card in content.cards) else "no_signs"
    asked = book.question("questions.shy"), book.question("questions.last_star", case)
    return column(book.topic(say("questions.about_cards")), row(*asked, gap=6))


def _signs(book: Booklet, content: Content) -> list[Block]:
    say, used = book.kit.say, {card.sign for card in content.cards}
    panels = [_sign(book, content, sign) for sign in Sign if sign in used]
    if not panels:
        return []
    lead = say("deck.signs.some" if None in used else "deck.signs.all")
    return [column(book.heading(say("deck.signs.title")), book.body(lead), *panels, gap=3)]


def _sign(book: Booklet, content: Content, sign: Sign) -> Block:
    kit = book.kit

    def badge(box: Box) -> Node:
        drawn = signs.badge(kit, sign, box.centre, BADGE)
        return described(kit.say(f"describe.sign.{sign}"), box, drawn)

    name = Beside(Figure(BADGE, badge), book.heading(kit.say(sign), signs.LOOKS[sign]), BADGE)
    words = column(name, book.body(kit.say(f"deck.signs.{sign}")))
    picture = book.picture(MEANING_HEIGHT, partial(signs.meaning, kit, content, sign))
    return book.panel(row(words, picture, widths=[None, MEANING_WIDTH], down=MIDDLE))


def _one_of_each_kind(book: Booklet, content: Content, deck: Sequence[Piece]) -> Block:
    """The kinds show their first card, their second and so on, and with that both signs."""
    by_kind: dict[str, list[Piece]] = {}
    for listed, card in zip(content.cards, deck, strict=True):
        by_kind.setdefault(listed.kind, []).append(card)

    def figure(card: Piece) -> Figure:
        return book.picture(CARDS_HEIGHT, lambda box: pictures.card(book.kit, card.front(), box))

    shown = (alike[n % len(alike)] for n, alike in enumerate(by_kind.values()))
    return row(*map(figure, shown), gap=2)


def card_list(book: Booklet, content: Content) -> Section:
    """Every card in words, for the web page, where they can be searched and read aloud."""
    cards = Grid([_card(book, card) for card in content.cards], columns=2)
    return Section("cards", book.kit.say("start.parts.cards.name"), [cards])


def _card(book: Booklet, card: SpiritCard) -> Block:
    kit, key, kind = book.kit, f"cards.{card.id}", f"card_kinds.{card.kind}"
    parts: list[Block] = [
        book.heading(kit.say(f"{key}.title")),
        Paragraph(kit.say(kind) if kind in kit.say else "", Style(-2)),
        book.point(key),
    ]
    if sign := card.sign:
        badge = Figure(
            LISTED_BADGE, lambda box: kit.once(signs.badge, sign, box.centre, LISTED_BADGE)
        )
        name = book.strong(kit.say(sign), colour=signs.LOOKS[sign])
        parts.append(book.beside(badge, name, LISTED_BADGE))
    return book.panel(*parts, gap=1)
