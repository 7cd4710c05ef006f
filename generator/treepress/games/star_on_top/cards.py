"""The deck, and the fronts of the event cards."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Shape, Symbol, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.games.star_on_top import pictures
from treepress.games.star_on_top.content import Content, EventCard
from treepress.games.star_on_top.help_cards import help_front
from treepress.games.star_on_top.rules import Event
from treepress.paper.cards import FULL, SAFE, Card, face

# The scenes leave these places free.
TITLE = SAFE.cut_top(8.4)[0]
CHARACTER_NAME = Box(SAFE.x, TITLE.bottom, SAFE.width, 4.4)
CHARACTER = Box(12.7, 18.3, 38, 32.5)
ALERT = Point(9.3, 22.8)
PANEL = SAFE.cut_top(48.3)[1]

ALERT_RADIUS = 4
PICTURE_WIDTH, PICTURE_HEIGHT = 29, 11.4
RULE = Style(11, leading=1.14, smallest=10)


def deck(kit: Kit, content: Content) -> list[Card]:
    event_back, help_back = (
        face(name, kit.backdrop(name, FULL)) for name in ("back-event", "back-help")
    )
    cards = []
    for event, card in content.events.items():
        title = kit.say(f"events.{event}.title")
        name = event.replace("_", "-")
        cards += [Card(name, title, _event_front(kit, name, event, card), event_back)] * card.copies
    for name, copies in content.help_cards.items():
        title = kit.say(f"help.{name}.title")
        cards += [Card(f"help-{name}", title, help_front(kit, content, name), help_back)] * copies
    return cards


def alert(kit: Kit, centre: Point, radius: float) -> Group:
    """The "!" of a card that changes how baubles hang."""
    disc = Shape(paths.circle(centre, radius), "red", kit.line("white", radius / 6))
    return group(disc, kit.label("!", centre, radius * 4.8, colour="white"))


def _event_front(kit: Kit, name: str, event: Event, card: EventCard) -> Symbol:
    def say(key: str) -> str:
        return kit.say(f"events.{event}.{key}")

    top, rule = PANEL.cut_top(PICTURE_HEIGHT, gap=0.1)
    headline, picture = top.cut_right(PICTURE_WIDTH, gap=1)
    return face(
        f"card-{name}",
        kit.backdrop(card.scene, FULL),
        kit.figure(card.character, CHARACTER, down=1),
        kit.text(
            say("title"),
            TITLE,
            Style(20, "title", card.title_colour, CENTRE, 1.1, smallest=14),
            MIDDLE,
        ),
        kit.text(
            say("character"),
            CHARACTER_NAME,
            Style(10, "bold", card.title_colour, CENTRE, smallest=8.5),
        ),
        alert(kit, ALERT, ALERT_RADIUS) if card.alert else group(),
        kit.text(
            say("headline"),
            headline,
            Style(13, "bold", card.accent, leading=1.1, smallest=10),
            MIDDLE,
        ),
        pictures.choice(kit, card.choice, picture, event)
        if card.choice
        else pictures.stacks(kit, card.stacks, picture, event),
        kit.text([Span(kit.say("events.lead"), "bold"), say("rule")], rule, RULE, MIDDLE),
    )
