"""The last rules page: the end, the house rules, and questions."""

from functools import partial

from treepress.drawing.typeset import MIDDLE
from treepress.games.tree_trimming.content import Content, FinalHand
from treepress.games.tree_trimming.pages_play import above_the_footer, numbered_rules
from treepress.games.tree_trimming.pictures import Painter
from treepress.paper import flow
from treepress.paper.booklet import Booklet, RulesPage
from treepress.paper.flow import Block

TREE_WIDTH, TREE_HEIGHT = 72, 78
FINAL_TILE = 17
HOUSE_RULES = {"passing": "lid", "ties": "star-piece", "fair_count": "icon-players"}
QUESTIONS = ("choose", "last_star", "few_left", "shy")


def ending_page(book: Booklet, content: Content) -> RulesPage:
    say = book.kit.say
    hands = [_final_hand(book, content, hand) for hand in content.pictures.ending]
    finished = book.picture(TREE_HEIGHT, Painter(book.kit, content).finished_tree)
    house_rules = [
        book.beside(icon, book.point(f"house_rules.{key}"), 13) for key, icon in HOUSE_RULES.items()
    ]
    questions = [book.point(f"questions.{key}", own_line=True) for key in QUESTIONS]
    return RulesPage(
        say("ending.title"),
        [
            flow.stack(
                numbered_rules(book, "end"),
                flow.row(finished, flow.stack(*hands, gap=3), widths=[TREE_WIDTH], down=MIDDLE),
                gap=3,
            ),
            book.panel(
                book.heading(say("house_rules.title")),
                book.body(say("house_rules.text")),
                *house_rules,
                tint="mint",
            ),
            above_the_footer(
                flow.stack(
                    book.heading(say("questions.title")),
                    flow.row(*questions[:2], gap=6),
                    flow.row(*questions[2:], gap=6),
                )
            ),
        ],
    )


def _final_hand(book: Booklet, content: Content, hand: FinalHand) -> Block:
    kit = book.kit
    name = kit.say(f"ending.players.{hand.player}")
    tiles = book.picture(FINAL_TILE, partial(Painter(kit, content).hand, hand.tiles))
    caption = (
        book.heading(kit.say("ending.wins", name=name), "red") if hand.wins else book.strong(name)
    )
    return book.panel(
        flow.row(caption, tiles, widths=[None, 3 * FINAL_TILE], gap=2, down=MIDDLE),
        tint="butter" if hand.wins else "ice",
    )
