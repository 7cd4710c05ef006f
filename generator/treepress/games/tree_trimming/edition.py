"""Which pages go into which file."""

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.scene import centred
from treepress.games.game import Piece, Printables, card_pieces
from treepress.games.tree_trimming import (
    board_sheets,
    pages_end,
    pages_play,
    pages_turn,
    star_sheet,
    tiles,
)
from treepress.games.tree_trimming.board import board
from treepress.games.tree_trimming.cards import deck
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.lid import lid
from treepress.paper.binding import Part, bind, hero
from treepress.paper.booklet import Booklet
from treepress.paper.imposition import duplex_sheets, fold_over_file
from treepress.paper.leaves import AREA, Leaf

COVER_SKY = Box(8, 5, 90, 63)


def lay_out(kit: Kit, content: Content) -> Printables:
    say, book = kit.say, Booklet(kit)
    cover, joined, cards = hero(kit, COVER_SKY), board(kit, content), deck(kit, content)
    halves = {
        half: say(f"board.{name}.name") for name, half in board_sheets.halves(kit, joined).items()
    }
    faces, star, net = tiles.fronts(kit, content), star_sheet.star(kit), lid(kit, content)

    rules = book.numbered_pages(
        book.pages(
            pages_play.summary_page(book, content, joined),
            pages_play.placing_page(book, content),
            pages_turn.turn_page(book, content, cards),
            pages_end.ending_page(book, content),
        )
    )
    tile_sheets, card_sheets = tiles.tile_sheets(kit, content, faces), duplex_sheets(kit, cards)
    star_leaf = star_sheet.star_sheet(kit, star, net)
    parts = [
        Part("rules", rules, "plain", "any"),
        Part("board", [board_sheets.sideways(*half) for half in halves.items()], "card", "one"),
        Part("tiles", tile_sheets, "card", "both"),
        Part("cards", card_sheets, "card", "both"),
        Part("star", [star_leaf], "card", "one"),
    ]
    files = [bind(kit, cover, "full", "edition", parts), fold_over_file(kit, cards)]

    cut_outs = {
        **halves,
        **{face: say(f"ornaments.{name}") for name, face in faces.items()},
        tiles.back(kit): say("tiles.back"),
        star: say("star_sheet.star"),
        net: say("star_sheet.lid"),
    }
    pieces = [*(Piece.cut_out(*named) for named in cut_outs.items()), *card_pieces(kit, cards)]
    # A store shows the board as it is played on: joined and upright.
    upright = Leaf(centred(AREA.centre, joined, AREA.height / joined.box.height))
    components = [upright, tile_sheets[0], card_sheets[0], card_sheets[-2], star_leaf]
    return Printables(files, pieces, cards, cover, rules, components)
