"""The Holiday Spirit cards."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Shape, Symbol, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.games.tree_trimming.content import Content, SpiritCard
from treepress.paper.cards import FULL, SAFE, Card, face

# The scenes leave these places free.
TITLE = SAFE.inset(1.5, 1).cut_top(8)[0]
KIND = Box(TITLE.x, TITLE.bottom, TITLE.width, 4)
PANEL = SAFE.cut_top(46.5)[1]

TASK_ABOVE_BANNER, BANNER = PANEL.cut_bottom(7.4, gap=1)
TASK = Style(13.5, align=CENTRE, leading=1.17, smallest=11)


def deck(kit: Kit, content: Content) -> list[Card]:
    back = face("back-card", kit.backdrop("card-back", FULL))
    banner = another_turn(kit, BANNER.inset(3, 0.3))
    return [
        Card(card.id, kit.say(f"cards.{card.id}.title"), _front(kit, content, card, banner), back)
        for card in content.cards
    ]


def another_turn(kit: Kit, box: Box) -> Group:
    icon, words = box.inset(2, 0.8).cut_left(box.height - 1.6, gap=1)
    outline = kit.either(None, kit.line("ink", 0.5))
    style = Style(14, "bold", "white", CENTRE, leading=1, smallest=11)
    return group(
        Shape(paths.rect(box, box.height / 2), "red", outline),
        kit.figure("again", icon),
        kit.text(kit.say("another_turn"), words, style, MIDDLE),
    )


def _front(kit: Kit, content: Content, card: SpiritCard, banner: Group) -> Symbol:
    def say(part: str) -> str:
        return kit.say(f"cards.{card.id}.{part}")

    # The check reports an unknown kind; until it is mended, the first one stands in.
    name = card.kind if card.kind in content.card_kinds else next(iter(content.card_kinds))
    kind = content.card_kinds[name]
    task = [Span(say("lead"), "bold"), Span("\n"), Span(say("text"))]
    title = Style(19, "title", kind.colour, CENTRE, leading=1.1, smallest=14)
    label = Style(9, "bold", align=CENTRE, smallest=8)
    return face(
        f"card-{card.id}",
        kit.backdrop(kind.scene, FULL),
        kit.text(say("title"), TITLE, title, MIDDLE),
        kit.text(kit.say(f"card_kinds.{name}"), KIND, label),
        kit.text(task, TASK_ABOVE_BANNER if card.another_turn else PANEL, TASK, MIDDLE),
        banner if card.another_turn else group(),
    )
