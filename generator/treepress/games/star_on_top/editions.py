"""Which pages go into which file."""

import re
from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.games.game import Piece, Printables, card_pieces, sheet_piece
from treepress.games.star_on_top import dice, pages_more, pages_play, pages_score
from treepress.games.star_on_top.cards import deck
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.sheet import sheet
from treepress.paper.binding import Part, bind, hero
from treepress.paper.booklet import Booklet
from treepress.paper.imposition import duplex_sheets, fold_over_file
from treepress.paper.leaves import HomeFile, Leaf

COVER_SKY = Box(8, 6, 84, 54)


def lay_out(kit: Kit, content: Content) -> Printables:
    say, book = kit.say, Booklet(kit)
    said_before = len(say.said)
    editions = kit.either(("free", "full"), ("full",))

    def title(key: str) -> str:
        return say("printing.file_title", game=say("title"), part=say(key))

    cover, tree_sheet = hero(kit, COVER_SKY), sheet(kit, content)
    sheet_leaf = Leaf(tree_sheet, bookmark=say("start.parts.sheet.name"))
    sheet_part = Part("sheet", [sheet_leaf], "plain", "one")
    playing = book.pages(
        pages_play.sheet_page(book, content, tree_sheet),
        pages_play.hanging_page(book, content),
        pages_score.scoring_page(book, content),
    )
    files = []
    if not kit.saver:
        opening, closing = book.pages(
            pages_play.summary_page(book, content, full=False),
            pages_more.questions_page(book, content, full=False),
        )
        parts = [
            Part("rules", book.numbered_pages([opening, *playing, closing]), "plain", "any"),
            sheet_part,
        ]
        leaves = bind(kit, cover, say("editions.free_name"), parts)
        files.append(
            HomeFile(
                "free",
                title("editions.free_name"),
                "families, to try the game",
                leaves,
                "both",
                ("free",),
            )
        )
        _report_leaks(kit, content, say.said[said_before:])

    opening, *closing_pages = book.pages(
        pages_play.summary_page(book, content, full=True),
        pages_more.events_page(book, content),
        pages_more.questions_page(book, content, full=True),
        pages_more.log_page(book, content),
    )
    *rules_pages, log = book.numbered_pages([opening, *playing, *closing_pages])
    cards, nets = deck(kit, content), dice.nets(kit)
    card_sheets, dice_sheet = duplex_sheets(kit, cards), dice.dice_sheet(kit, nets)
    leaves = bind(
        kit,
        cover,
        say("editions.full_name"),
        [
            Part("rules", rules_pages, "plain", "any"),
            Part("log", [log], "plain", "any"),
            sheet_part,
            Part("cards", card_sheets, "card", "both"),
            Part("dice", [dice_sheet], "card", "one"),
        ],
    )
    files += [
        HomeFile("full", title("editions.full_name"), "families and teachers", leaves, "both"),
        HomeFile(
            "sheet",
            title("start.parts.sheet.name"),
            "players, one for every game",
            [sheet_leaf],
            "one",
            editions,
        ),
        fold_over_file(kit, cards),
    ]
    pieces = [
        sheet_piece(kit, "sheet", sheet_leaf.bookmark, sheet_leaf, editions),
        *card_pieces(kit, cards),
        *(Piece.cut_out(net, say("dice.title")) for net in nets.values()),
    ]
    return Printables(
        files, pieces, cards, cover, rules_pages, [sheet_leaf, *card_sheets[::2], dice_sheet]
    )


def _report_leaks(kit: Kit, content: Content, printed: Sequence[Phrase]) -> None:
    """The free edition prints no event's effect and no ladder."""
    keys = [f"events.{event}.{part}" for event in content.events for part in ("rule", "headline")]
    keys += [f"ladder.titles.{rung.title}" for rung in content.ladder]
    for secret in map(kit.say, keys):
        words = re.compile(rf"(?<!\w){re.escape(' '.join(secret.split()).rstrip('.!'))}(?!\w)")
        for phrase in printed:
            if words.search(" ".join(phrase.split())):
                problem = f"the free edition prints this, and it gives away {secret.key}"
                kit.faults.add(phrase.fault(problem, "Keep events and the ladder to the full one."))
