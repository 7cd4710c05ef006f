"""Which pages go into which file."""

from functools import partial

from treepress.drawing.geometry import Box
from treepress.games.game import Boxed, Printables
from treepress.games.tree_trimming import board_sheets, star_sheet, tiles
from treepress.games.tree_trimming.board import board
from treepress.games.tree_trimming.cards import added_cards, whole_deck
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.in_play import scenes
from treepress.games.tree_trimming.pages import deck, ending, placing, summary, turn
from treepress.games.tree_trimming.plan import SPOT
from treepress.paper import expansion
from treepress.paper.binding import Part, bind, hero
from treepress.paper.booklet import rule_pages
from treepress.paper.box_sheet import box_files
from treepress.paper.editions import Edition, RuleBook
from treepress.paper.imposition import duplex_sheets, fold_over_file
from treepress.paper.kit import Kit
from treepress.paper.leaves import Leaf, later

FULL = Edition("full", "edition", "families and teachers")
COVER_SKY = Box(8, 5, 90, 63)


def printables(kit: Kit, content: Content) -> Printables:
    joined = later(board, kit, content)
    cards, added = whole_deck(kit, content), added_cards(kit, content)
    sections = [
        summary.page(kit, content, joined),
        placing.page(kit, content),
        turn.page(kit, content, cards),
        deck.page(kit, content, cards),
        ending.page(kit, content),
    ]
    cover = later(hero, kit, COVER_SKY)
    rules = RuleBook(FULL, cover, sections, appendix=[deck.card_list(kit, content)])

    halves = board_sheets.halves(kit, content, joined)
    star, net = star_sheet.star(kit), star_sheet.lid(kit, content)
    all_tiles = tiles.tiles(kit, content)
    tile_sheets, card_sheets = tiles.tile_sheets(kit, content, all_tiles), duplex_sheets(kit, cards)
    star_leaf = Leaf("star", later(star_sheet.star_sheet, kit, star, net))
    parts = [
        Part("rules", rule_pages(kit, *sections), "plain", "any"),
        Part("board", list(map(board_sheets.sideways, halves)), "card", "one", minutes=5),
        Part("tiles", tile_sheets, "card", "both", minutes=10),
        Part("cards", card_sheets, "card", "both", minutes=20),
        Part("star", [star_leaf], "card", "one", minutes=5),
    ]
    return Printables(
        files=[
            bind(kit, rules, parts),
            fold_over_file(kit, cards),
            *box_files(kit, [*cards, *added]),
            board_sheets.whole(kit, joined),
            *expansion.files(kit, added),
        ],
        rule_books=[rules],
        components={
            "board": board_sheets.upright(joined),
            "tiles": tile_sheets[0],
            "star": star_leaf,
        },
        scenes=scenes(kit, content, joined, cards, star),
        pieces=[*halves, *all_tiles, star, net],
        decks=expansion.decks(cards, added),
        boxed=Boxed(sections, None, joined, partial(tiles.with_the_star, kit, content), SPOT),
    )
