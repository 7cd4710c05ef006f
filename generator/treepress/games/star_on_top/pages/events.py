"""What only the full edition teaches: the event cards, and the ladder."""

from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, group
from treepress.drawing.typeset import MIDDLE, Style
from treepress.games.star_on_top.cards import alert
from treepress.games.star_on_top.content import Content, EventCard
from treepress.games.star_on_top.ladder import ON_A_PAGE, ladder_table
from treepress.games.star_on_top.rules import EFFECTS, Event
from treepress.paper.blocks import Block, Grid, Heading, Section, column, row
from treepress.paper.kit import Kit

PORTRAIT_WIDTH, PORTRAIT_HEIGHT = 22, 30
ALERT, ALERT_RADIUS = Point(0.5, 1.5), 2.8
LADDER_WIDTH = 118


def page(kit: Kit, content: Content) -> Section:
    say = kit.say
    *early, last = content.tree.card_rolls
    when = say("event_rules.when", rolls_before=say.series(early), last_roll=last)
    alone = column(kit.topic(say("alone.title")), kit.body(say("alone.ladder")))
    ladder = ladder_table(kit, content, ON_A_PAGE)
    blocks: list[Block] = [
        kit.body([when, say("event_rules.alert")]),
        Grid([_event(kit, event, card) for event, card in content.events.items()], columns=2),
        row(alone, ladder, widths=[None, LADDER_WIDTH], gap=6, down=MIDDLE),
    ]
    return Section("events", say("event_rules.title"), blocks)


def _event(kit: Kit, event: Event, card: EventCard) -> Block:

    def portrait(box: Box) -> Group:
        is_alert = EFFECTS[event].changes_hanging
        badge = [alert(kit, box.corner.moved(*ALERT), ALERT_RADIUS)] if is_alert else []
        return group(kit.figure(card.character, box), *badge)

    title = Heading(kit.say(f"events.{event}.title"), Style(0, "bold", "words.label"))
    words = column(title, kit.body(kit.say(f"events.{event}.rule")), gap=0)
    return kit.panel(kit.beside(kit.picture(PORTRAIT_HEIGHT, portrait), words, PORTRAIT_WIDTH))
