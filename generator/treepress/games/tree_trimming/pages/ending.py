"""The last rules page: the end, the house rules, and questions."""

from functools import partial

from treepress.drawing.typeset import MIDDLE, Style
from treepress.games.tree_trimming import pictures
from treepress.games.tree_trimming.content import Content, FinalHand
from treepress.games.tree_trimming.pages.numbered import above_the_footer, numbered_rules
from treepress.paper.blocks import (
    Block,
    List,
    Paragraph,
    Section,
    column,
    row,
)
from treepress.paper.booklet import Booklet

TREE_WIDTH, TREE_HEIGHT = 72, 78
FINAL_TILE = 17
WINNER_STYLE = Style(4, "title", "red", leading=1.15)
HOUSE_RULES = {"passing": "lid", "ties": "star-piece", "fair_count": "icon-players"}
QUESTIONS = ("choose", "last_star", "few_left", "shy")


def ending_page(book: Booklet, content: Content) -> Section:
    say = book.kit.say
    hands = [_final_hand(book, content, hand) for hand in content.pictures.ending]
    finished = book.picture(TREE_HEIGHT, partial(pictures.finished_tree, book.kit, content))
    house_rules = [
        book.beside(icon, book.point(f"house_rules.{key}"), 13) for key, icon in HOUSE_RULES.items()
    ]
    questions = [book.point(f"questions.{key}", own_line=True) for key in QUESTIONS]
    return Section(
        "ending",
        say("ending.title"),
        [
            column(
                numbered_rules(book, "end"),
                row(finished, column(*hands, gap=3), widths=[TREE_WIDTH], down=MIDDLE),
                gap=3,
            ),
            book.panel(
                book.heading(say("house_rules.title")),
                book.body(say("house_rules.text")),
                List(house_rules),
                tint="mint",
            ),
            above_the_footer(
                column(
                    book.heading(say("questions.title")),
                    row(*questions[:2], gap=6),
                    row(*questions[2:], gap=6),
                )
            ),
        ],
    )


def _final_hand(book: Booklet, content: Content, hand: FinalHand) -> Block:
    kit = book.kit
    name = kit.say(f"ending.players.{hand.player}")
    tiles = book.picture(FINAL_TILE, partial(pictures.hand, kit, content, hand.tiles))
    caption = (
        Paragraph(kit.say("ending.wins", name=name), WINNER_STYLE)
        if hand.wins
        else book.strong(name)
    )
    return book.panel(
        row(caption, tiles, widths=[None, 3 * FINAL_TILE], gap=2, down=MIDDLE),
        tint="butter" if hand.wins else "ice",
    )
