"""The Holiday Spirit cards."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.scene import Group, Shape, Symbol, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.games.tree_trimming.content import Content, SpiritCard
from treepress.paper import layout
from treepress.paper.blocks import (
    Paragraph,
    column,
    row,
)
from treepress.paper.cards import FULL, SAFE, Card, face
from treepress.paper.leaves import later

# The scenes leave these places free.
KIND, TITLE = SAFE.inset(1.5, 0).cut_top(10.9)[0].cut_top(3.6)
PANEL = SAFE.cut_top(46.3)[1]

TASK_ABOVE_BANNER, BANNER = PANEL.cut_bottom(7.4, gap=0.8)
BACK = "back-card"
SMALLEST_TASK = 11
TASK = Style(0, align=CENTRE, leading=1.15)


def deck(kit: Kit, content: Content) -> list[Card]:
    back = later(lambda: face(BACK, kit.backdrop("card-back", FULL)))
    return [
        Card(
            card.name,
            kit.say(f"cards.{card.id}.title"),
            later(_front, kit, content, card),
            back,
            BACK,
        )
        for card in content.cards
    ]


def _banner(kit: Kit) -> Group:
    box = BANNER.inset(3, 0.3)
    icon, words = box.inset(2, 0.8).cut_left(box.height - 1.6, gap=1)
    outline = kit.either(None, kit.line("ink", 0.4))
    style = Style(kit.either(14, 12), "bold", "white", CENTRE, leading=1, smallest=11)
    return group(
        Shape(paths.rect(box, box.height / 2), "red", outline),
        kit.figure("again", icon),
        kit.text(kit.say("another_turn"), words, style, MIDDLE),
    )


def _front(kit: Kit, content: Content, card: SpiritCard) -> Symbol:
    def say(part: str) -> str:
        return kit.say(f"cards.{card.id}.{part}")

    # The check reports an unknown kind; until it is mended, the first one stands in.
    name = card.kind if card.kind in content.card_kinds else next(iter(content.card_kinds))
    kind = content.card_kinds[name]
    lines = (Span(say("lead"), "bold", kind.colour), Span(say("text")))
    task = row(column(*(Paragraph(line, TASK) for line in lines), gap=1), down=MIDDLE)
    place = TASK_ABOVE_BANNER if card.another_turn else PANEL
    title = Style(kit.either(18, 15), "title", kind.colour, CENTRE, leading=1.1, smallest=12)
    label = Style(9, align=CENTRE, leading=1.1, smallest=8)
    return face(
        f"card-{card.name}",
        kit.backdrop(kind.scene, FULL),
        kit.text(say("title"), TITLE, title, MIDDLE, "H3"),
        kit.text(kit.say(f"card_kinds.{name}"), KIND, label),
        layout.fill(kit, task, place, kit.either(13.5, 12), SMALLEST_TASK),
        kit.once(_banner) if card.another_turn else group(),
    )
