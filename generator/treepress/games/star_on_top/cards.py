"""The deck, and the fronts of the event cards."""

from dataclasses import replace

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import PT, Box, Point
from treepress.drawing.scene import (
    Group,
    Role,
    Shape,
    Symbol,
    described,
    group,
)
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, Span, Style
from treepress.games.star_on_top import pictures
from treepress.games.star_on_top.choice_picture import choice_picture
from treepress.games.star_on_top.content import Content, EventCard
from treepress.games.star_on_top.help_cards import help_front
from treepress.games.star_on_top.rules import Event
from treepress.paper.cards import FULL, SAFE, Card, face
from treepress.paper.leaves import later

# The scenes leave these places free.
TITLE = SAFE.cut_top(8.4)[0]
CHARACTER_NAME = Box(SAFE.x, TITLE.bottom, SAFE.width, 4.4)
CHARACTER = Box(12.7, 18.3, 38, 32.5)
ALERT, ALERT_RADIUS = Point(9.3, 22.8), 4
_UNDER_SCENE, RULE = SAFE.cut_top(48.3)[1].cut_top(11.4, gap=0.1)
HEADLINE, PICTURE = _UNDER_SCENE.cut_right(29, gap=1)

TITLE_STYLE = Style(20, "title", align=CENTRE, leading=1.1, smallest=14)
NAME_STYLE = Style(10, "bold", align=CENTRE, leading=1.2, smallest=8.5)
HEADLINE_STYLE = Style(13, "bold", leading=1.1, smallest=10)
RULE_STYLE = Style(11, leading=1.14, smallest=10)
ALERT_EM = 1.7  # in the disc's radii
EVENT_BACK, HELP_BACK = "back-event", "back-help"


def deck(kit: Kit, content: Content) -> list[Card]:
    event_back, help_back = (later(_back, kit, name) for name in (EVENT_BACK, HELP_BACK))
    cards = []
    for event, card in content.events.items():
        name, title = event.replace("_", "-"), kit.say(f"events.{event}.title")
        front = later(_event_front, kit, name, event, card)
        cards += [Card(name, title, front, event_back, EVENT_BACK)] * card.copies
    for name, copies in content.help_cards.items():
        title, front = kit.say(f"help.{name}.title"), later(help_front, kit, content, name)
        cards += [Card(f"help-{name}", title, front, help_back, HELP_BACK)] * copies
    return cards


def alert(kit: Kit, centre: Point, radius: float) -> Group:
    """The "!" of a card that changes how baubles hang."""
    disc = Shape(paths.circle(centre, radius), "red", kit.line("white", radius / 6))
    sign = kit.label("!", centre, radius * ALERT_EM / PT, colour="white")
    return described(kit.say("describe.alert"), Box.around(centre, 2 * radius), disc, sign)


def _back(kit: Kit, name: str) -> Symbol:
    return face(name, kit.backdrop(name, FULL))


def _event_front(kit: Kit, name: str, event: Event, card: EventCard) -> Symbol:
    def words(key: str, box: Box, style: Style, colour: str, role: Role = "P") -> Group:
        text = kit.say(f"events.{event}.{key}")
        return kit.text(text, box, replace(style, colour=colour), MIDDLE, role)

    if card.choice and not card.stacks:
        picture = choice_picture(kit, card.choice, PICTURE, event)
    else:
        picture = pictures.stacks(kit, card.stacks, PICTURE, event)
    lead, rule = Span(kit.say("events.lead"), "bold"), kit.say(f"events.{event}.rule")
    return face(
        f"card-{name}",
        kit.backdrop(card.scene, FULL),
        kit.figure(card.character, CHARACTER, down=BOTTOM),
        words("title", TITLE, TITLE_STYLE, card.title_colour, "H3"),
        words("character", CHARACTER_NAME, NAME_STYLE, card.title_colour),
        alert(kit, ALERT, ALERT_RADIUS) if card.alert else group(),
        words("headline", HEADLINE, HEADLINE_STYLE, card.accent),
        kit.text([lead, rule], RULE, RULE_STYLE, MIDDLE),
        picture,
    )
