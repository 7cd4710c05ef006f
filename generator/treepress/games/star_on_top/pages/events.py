"""What only the full edition teaches: the event cards, and the ladder."""

from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, group
from treepress.drawing.typeset import MIDDLE
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.cards import alert
from treepress.games.star_on_top.content import Content, EventCard
from treepress.games.star_on_top.ladder import ON_A_PAGE, ladder_table
from treepress.games.star_on_top.rules import Event
from treepress.paper import flow
from treepress.paper.booklet import Booklet, RulesPage
from treepress.paper.flow import Block

PORTRAIT_WIDTH, PORTRAIT_HEIGHT = 22, 25
ALERT, ALERT_RADIUS = Point(0.5, 1.5), 2.8
LADDER_WIDTH = 118


def events_page(book: Booklet, content: Content) -> RulesPage:
    say = book.kit.say
    *early, last = rules.CARD_ROLLS
    when = say("event_rules.when", rolls_before=", ".join(map(str, early)), last_roll=last)
    alone = flow.stack(book.heading(say("alone.title")), book.body(say("alone.ladder")))
    ladder = ladder_table(book, content, ON_A_PAGE)
    blocks = [
        book.body([when, say("event_rules.alert")]),
        flow.grid([_event(book, event, card) for event, card in content.events.items()], columns=2),
        flow.row(alone, ladder, widths=[None, LADDER_WIDTH], gap=6, down=MIDDLE),
    ]
    return RulesPage(say("event_rules.title"), blocks)


def _event(book: Booklet, event: Event, card: EventCard) -> Block:
    kit = book.kit

    def portrait(box: Box) -> Group:
        badge = [alert(kit, box.corner.moved(*ALERT), ALERT_RADIUS)] if card.alert else []
        return group(kit.figure(card.character, box), *badge)

    title = book.strong(kit.say(f"events.{event}.title"), colour=card.accent)
    words = flow.stack(title, book.body(kit.say(f"events.{event}.rule")), gap=0)
    return book.panel(book.beside(book.picture(PORTRAIT_HEIGHT, portrait), words, PORTRAIT_WIDTH))
