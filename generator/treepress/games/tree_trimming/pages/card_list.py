"""Every card in words, which can be searched and read aloud."""

from treepress.drawing.typeset import Style
from treepress.games.tree_trimming import signs
from treepress.games.tree_trimming.content import Content, SpiritCard
from treepress.paper.blocks import Block, Figure, Grid, Paragraph, Section
from treepress.paper.booklet import Booklet

BADGE = 7


def card_list(book: Booklet, content: Content) -> Section:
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
        badge = Figure(BADGE, lambda box: kit.once(signs.badge, sign, box.centre, BADGE))
        name = book.strong(kit.say(sign), colour=signs.LOOKS[sign])
        parts.append(book.beside(badge, name, BADGE))
    return book.panel(*parts, gap=1)
