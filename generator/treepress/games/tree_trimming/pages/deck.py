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
from treepress.paper.kit import Kit
from treepress.paper.pieces import Piece

CARDS_HEIGHT, MEANING_HEIGHT = 43, 30
MEANING_WIDTH, BADGE, ICON = 76, 12, 10

LISTED_BADGE = 7


def page(kit: Kit, content: Content, deck: Sequence[Piece]) -> Section:
    say = kit.say
    sample = _one_of_each_kind(kit, content, deck)
    if len(deck) > len(content.whole_board.starred):
        sample = column(sample, kit.point("turn.deck", CENTRE))
    backs = Figure(ICON, partial(cards.pair_of_backs, kit))
    points = [
        kit.note("icon-players", "deck.you", ICON),
        kit.note(backs, "deck.keep", ICON),
        kit.note("icon-talk", "deck.fun", ICON),
    ]
    blocks = [sample, *_signs(kit, content), List(points, gap=1), _questions(kit, content)]
    return Section("deck", say("deck.title"), blocks)


def _questions(kit: Kit, content: Content) -> Block:
    say, case = kit.say, "" if any(card.sign for card in content.cards) else "no_signs"
    asked = kit.question("questions.shy"), kit.question("questions.last_star", case)
    return column(kit.topic(say("questions.about_cards")), row(*asked, gap=6))


def _signs(kit: Kit, content: Content) -> list[Block]:
    say, used = kit.say, {card.sign for card in content.cards}
    panels = [_sign(kit, content, sign) for sign in Sign if sign in used]
    if not panels:
        return []
    lead = say("deck.signs.some" if None in used else "deck.signs.all")
    return [column(kit.heading(say("deck.signs.title")), kit.body(lead), *panels, gap=3)]


def _sign(kit: Kit, content: Content, sign: Sign) -> Block:

    def badge(box: Box) -> Node:
        drawn = signs.badge(kit, sign, box.centre, BADGE)
        return described(kit.say(f"describe.sign.{sign}"), box, drawn)

    name = Beside(Figure(BADGE, badge), kit.heading(kit.say(sign), signs.LOOKS[sign]), BADGE)
    words = column(name, kit.body(kit.say(f"deck.signs.{sign}")))
    picture = kit.picture(MEANING_HEIGHT, partial(signs.meaning, kit, content, sign))
    return kit.panel(row(words, picture, widths=[None, MEANING_WIDTH], down=MIDDLE))


def _one_of_each_kind(kit: Kit, content: Content, deck: Sequence[Piece]) -> Block:
    """The kinds show their first card, their second and so on, and with that both signs."""
    by_kind: dict[str, list[Piece]] = {}
    for listed, card in zip(content.cards, deck, strict=True):
        by_kind.setdefault(listed.kind, []).append(card)

    def figure(card: Piece) -> Figure:
        return kit.picture(CARDS_HEIGHT, lambda box: pictures.card(kit, card.front(), box))

    shown = (alike[n % len(alike)] for n, alike in enumerate(by_kind.values()))
    return row(*map(figure, shown), gap=2)


def card_list(kit: Kit, content: Content) -> Section:
    """Every card in words, for the web page, where they can be searched and read aloud."""
    cards = Grid([_card(kit, card) for card in content.cards], columns=2)
    return Section("cards", kit.say("start.parts.cards.name"), [cards])


def _card(kit: Kit, card: SpiritCard) -> Block:
    key, kind = f"cards.{card.id}", f"card_kinds.{card.kind}"
    parts: list[Block] = [
        kit.heading(kit.say(f"{key}.title")),
        Paragraph(kit.say(kind) if kind in kit.say else "", Style(-2)),
        kit.point(key),
    ]
    if sign := card.sign:
        badge = Figure(
            LISTED_BADGE, lambda box: kit.once(signs.badge, sign, box.centre, LISTED_BADGE)
        )
        name = kit.strong(kit.say(sign), colour=signs.LOOKS[sign])
        parts.append(kit.beside(badge, name, LISTED_BADGE))
    return kit.panel(*parts, gap=1)
