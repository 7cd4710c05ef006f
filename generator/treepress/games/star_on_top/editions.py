"""Which pages go into which file."""

import re
from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Symbol
from treepress.games.game import Piece, Printables, card_pieces, sheet_piece
from treepress.games.star_on_top import dice
from treepress.games.star_on_top.cards import deck
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.pages.events import events_page
from treepress.games.star_on_top.pages.hanging import hanging_page
from treepress.games.star_on_top.pages.log import log_page
from treepress.games.star_on_top.pages.questions import questions_page
from treepress.games.star_on_top.pages.scoring import scoring_page
from treepress.games.star_on_top.pages.summary import invitation, summary_page
from treepress.games.star_on_top.pages.tour import tour_page
from treepress.games.star_on_top.sheet import sheet
from treepress.paper.binding import Part, bind, hero
from treepress.paper.booklet import Booklet
from treepress.paper.imposition import duplex_sheets, fold_over_file
from treepress.paper.leaves import HomeFile, Leaf

COVER_SKY = Box(8, 6, 84, 54)
SHEET_NAME = "start.parts.sheet.name"


def lay_out(kit: Kit, content: Content) -> Printables:
    book, said_before = Booklet(kit), len(kit.say.said)
    cover, drawing = hero(kit, COVER_SKY), sheet(kit, content)
    tree_sheet = Leaf(drawing, bookmark=kit.say(SHEET_NAME))
    sheet_part = Part("sheet", [tree_sheet], "plain", "one")
    in_both = book.pages(
        tour_page(book, content, drawing), hanging_page(book, content), scoring_page(book, content)
    )
    # The free edition comes first, so that all that has been said by then is in it.
    free = [] if kit.saver else [_free_edition(book, content, cover, in_both, sheet_part)]
    if free:
        _report_leaks(kit, content, kit.say.said[said_before:])

    *rules, log = _full_booklet(book, content, in_both)
    cards, nets = deck(kit, content), dice.nets(kit)
    card_sheets, dice_sheet = duplex_sheets(kit, cards), dice.dice_sheet(kit, nets)
    parts = [
        Part("rules", rules, "plain", "any"),
        Part("log", [log], "plain", "any"),
        sheet_part,
        Part("cards", card_sheets, "card", "both"),
        Part("dice", [dice_sheet], "card", "one"),
    ]
    full = bind(kit, cover, "full", "editions.full_name", parts)
    with_sheet = kit.either(("free", "full"), ("full",))
    audience = "players, one for every game"
    alone = HomeFile("sheet", kit.file_title(SHEET_NAME), audience, [tree_sheet], "one", with_sheet)
    return Printables(
        files=[*free, full, alone, fold_over_file(kit, cards)],
        pieces=[
            sheet_piece(kit, "sheet", tree_sheet.bookmark, tree_sheet, with_sheet),
            *card_pieces(kit, cards),
            *(Piece.cut_out(net, kit.say("dice.title")) for net in nets.values()),
        ],
        deck=cards,
        cover=cover,
        rules=rules,
        components=[tree_sheet, *card_sheets[::2], dice_sheet],
    )


def _free_edition(
    book: Booklet, content: Content, cover: Symbol, in_both: Sequence[Leaf], tree_sheet: Part
) -> HomeFile:
    first, last = book.pages(
        summary_page(book, content, full=False), questions_page(book, content, full=False)
    )
    rules = Part("rules", book.numbered_pages([first, *in_both, last]), "plain", "any")
    return bind(
        book.kit, cover, "free", "editions.free_name", [rules, tree_sheet], invitation(book)
    )


def _full_booklet(book: Booklet, content: Content, in_both: Sequence[Leaf]) -> list[Leaf]:
    first, *last = book.pages(
        summary_page(book, content, full=True),
        events_page(book, content),
        questions_page(book, content, full=True),
        log_page(book, content),
    )
    return book.numbered_pages([first, *in_both, *last])


def _report_leaks(kit: Kit, content: Content, printed: Sequence[Phrase]) -> None:
    """The free edition prints no event's effect and no ladder."""
    keys = [f"events.{event}.{part}" for event in content.events for part in ("rule", "headline")]
    keys += [f"ladder.titles.{rung.title}" for rung in content.ladder]
    texts = [(phrase, _words_of(phrase)) for phrase in printed]
    for secret in map(kit.say, keys):
        words = _words_of(secret)
        for phrase in (phrase for phrase, text in texts if words.strip() and words in text):
            problem = f"the free edition prints this, and it gives away {secret.key}"
            kit.faults.add(phrase.fault(problem, "Keep events and the ladder to the full one."))


def _words_of(text: str) -> str:
    """Without punctuation, and with a space at each end so that only whole words match."""
    return re.sub(r"\W+", " ", f" {text} ")
