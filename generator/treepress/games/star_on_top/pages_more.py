"""The rules pages for later games: events, playing alone, questions, and the score log."""

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Shape, group
from treepress.drawing.typeset import CENTRE, MIDDLE
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.cards import alert
from treepress.games.star_on_top.content import Content, EventCard, read_tree
from treepress.games.star_on_top.ladder import ladder_table
from treepress.games.star_on_top.pages_score import tree_picture
from treepress.games.star_on_top.rules import Event
from treepress.paper import flow
from treepress.paper.booklet import Booklet, RulesPage
from treepress.paper.flow import Block

QUESTIONS = ("repeat", "bigger", "choose_cross", "top", "printing")
EVENT_QUESTIONS = (
    "bell_dice",
    "bell_numbers",
    "elf",
    "gap",
    "event_cross",
    "kitten",
    "kitten_double",
    "useless",
)
WAYS = {
    "young": "icon-age",
    "golden": "icon-tip",
    "sleeve": "icon-sleeve",
    "colour": "icon-crayons",
    "talk": "icon-talk",
}
CHARACTER_SIZE = 22
LOG_LINES, LOG_LINE_HEIGHT = 11, 9


def events_page(book: Booklet, content: Content) -> RulesPage:
    say = book.kit.say
    cards = [_event(book, event, card) for event, card in content.events.items()]
    pairs = [flow.row(*cards[start : start + 2], gap=2.5) for start in range(0, len(cards), 2)]
    *early, last = rules.CARD_ROLLS
    when = say("event_rules.when", rolls_before=", ".join(map(str, early)), last_roll=last)
    alone = flow.stack(book.heading(say("alone.title")), book.body(say("alone.ladder")))
    return RulesPage(
        say("event_rules.title"),
        [
            book.body([when, say("event_rules.alert")]),
            flow.stack(*pairs, gap=2.5),
            flow.row(alone, ladder_table(book, content), widths=[None, 118], gap=6, down=MIDDLE),
        ],
    )


def _event(book: Booklet, event: Event, card: EventCard) -> Block:
    kit = book.kit

    def portrait(box: Box) -> Node:
        badge = [alert(kit, box.corner.moved(0.5, 1.5), 2.8)] if card.alert else []
        return group(kit.figure(card.character, box), *badge)

    title = book.strong(kit.say(f"events.{event}.title"), colour=card.accent)
    words = flow.stack(title, book.body(kit.say(f"events.{event}.rule")), gap=0)
    return book.panel(
        flow.row(
            book.picture(CHARACTER_SIZE + 3, portrait),
            words,
            widths=[CHARACTER_SIZE],
            gap=2.5,
            down=MIDDLE,
        )
    )


def questions_page(book: Booklet, content: Content, full: bool) -> RulesPage:
    say = book.kit.say

    def answers(keys: tuple[str, ...]) -> Block:
        return flow.stack(
            *(book.point(f"questions.{key}", own_line=True) for key in keys), gap=2.6, spread=True
        )

    ways = book.panel(
        book.heading(say("ways.title")),
        *(book.beside(icon, book.point(f"ways.{way}"), 9) for way, icon in WAYS.items()),
        tint="butter",
    )
    if not full:
        alone = flow.stack(
            book.heading(say("alone.title")), book.body(say("alone.free")), _dream(book, content)
        )
        return RulesPage(say("questions.title"), [flow.row(answers(QUESTIONS), alone, gap=8), ways])
    half = (len(QUESTIONS) + len(EVENT_QUESTIONS)) // 2
    every = QUESTIONS + EVENT_QUESTIONS
    return RulesPage(
        say("questions.title"),
        [flow.row(answers(every[:half]), answers(every[half:]), gap=7), ways],
    )


def log_page(book: Booklet, content: Content) -> RulesPage:
    kit, say = book.kit, book.kit.say

    def tick_box(box: Box) -> Node:
        return Shape(paths.rect(Box.around(box.centre, 5.5), 1.2), "white", kit.line("night", 0.35))

    header = [book.strong(say(f"log.{column}")) for column in ("name", "date", "points", "earned")]
    blank = [*[flow.stack()] * len(header), flow.picture(LOG_LINE_HEIGHT, tick_box)]
    table = book.table(
        [[*header, book.strong(say("log.events"), CENTRE)], *[blank] * LOG_LINES],
        [None, 30, 24, 44, 28],
    )
    welcome = flow.stack(book.figure("owl-flying", 52), book.body(say("log.text"), CENTRE))
    return RulesPage(
        say("log.title"), [flow.row(welcome, _dream(book, content), gap=8, down=MIDDLE), table]
    )


def _dream(book: Booklet, content: Content) -> Block:
    tree = read_tree(content.pictures.dream_tree)
    caption = book.point("alone.dream", CENTRE, points=rules.score(tree, content.golden).total)
    return flow.stack(tree_picture(book, content, tree), caption, gap=1)
