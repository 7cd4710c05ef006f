"""The built files, read back and looked at. Measures are the specification's, not the code's."""

import re
import tomllib
from collections import Counter
from functools import cache
from itertools import groupby

import pytest
from PIL import Image, ImageChops, ImageStat

from drafts import examined
from support import (
    PAPER_SIZES,
    Picture,
    difference,
    edited,
    near,
    open_pdf,
    page_texts,
    render,
)
from treepress.content.layer import BUILT_IN

GAME_FILE, TEXT_FILE = "tree-trimming/game.toml", "tree-trimming/text/en.toml"
CONTENT, TEXT = (tomllib.loads((BUILT_IN / f).read_text("utf-8")) for f in (GAME_FILE, TEXT_FILE))
UPPER, LOWER, TILE_SHEETS, CARD_SHEETS, STAR = 7, 9, (11, 13), (15, 17, 19, 21), 23
JOIN, OFFCUT = 182, 7  # from the top of the upper sheet, and of the lower one
WHITE, GOLD, RED, ICE, LEAF = "#FFFFFF", "#E59A17", "#D2352F", "#D6E6F5", "#86C79A"
PER_MM = 10

papers = pytest.mark.parametrize("paper", PAPER_SIZES)
looks = pytest.mark.parametrize("look", ["", "-ink-saver"])


def full(folder, paper="a4", look=""):
    return folder / f"tree-trimming/tree-trimming-full{look}-en-{paper}.pdf"


def middle(file, page, paper, width, height, per_mm=PER_MM):
    """The middle of a page."""
    across, down = PAPER_SIZES[paper]
    image = render(file, page, per_mm).crop(
        (across - width) / 2, (down - height) / 2, width, height
    )
    return Picture(image, per_mm)


@cache
def board_half(file, page, paper):
    return Picture(middle(file, page, paper, 190, 252).image.rotate(-90, expand=True), PER_MM)


def joined_board(file, paper="a4"):
    """Cut and glued as the sheets say."""
    board = Image.new("RGB", (252 * PER_MM, 365 * PER_MM))
    board.paste(board_half(file, UPPER, paper).image)
    board.paste(board_half(file, LOWER, paper).crop(0, OFFCUT, 252, 183), (0, JOIN * PER_MM))
    return Picture(board, PER_MM)


def read_spots(board):
    """A starred spot has a gold middle. A plain one has a green sprig and a white rim."""

    def mark(row, column):
        x, y = 21 + 35 * column, JOIN + 35 * (row - 4) + 17.5
        if near(board.at(x, y), GOLD):
            return "*"
        has_rim = all(near(board.at(x + side, y), WHITE) for side in (-12.8, 12.8))
        return "o" if has_rim and near(board.at(x, y), LEAF) else "."

    return ["".join(mark(row, column) for column in range(7)) for row in range(9)]


@pytest.fixture(scope="module", autouse=True)
def _forget_the_boards():
    yield
    board_half.cache_clear()


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def tile_cells(file, page, paper):
    """Blurred, since cells fall differently on the pixels."""
    block = middle(file, page, paper, 186, 248, per_mm=6)
    cells = (block.crop(31 * (n % 6) + 1.5, 31 * (n // 6) + 1.5, 28, 28) for n in range(48))
    return [cell.resize((14, 14), Image.Resampling.BILINEAR) for cell in cells]


@papers
@looks
def test_the_whole_file_prints_double_sided_and_the_cover_says_how(built, paper, look):
    file = full(built, paper, look)
    texts = page_texts(file)
    assert len(texts) == STAR
    for listed in ("Rules 2–6", "Board 7, 9", "63 tiles 11–14", "24 cards 15–22", "lid 23"):
        assert listed in texts[0]
    assert "the board (pages 7 and 9) and the tiles (11 and 13) on one side" in texts[0]
    assert "tiles from pages 11 and 13 only" in texts[0]
    for page in (UPPER, LOWER):
        assert "blank on purpose" in texts[page]
    for page in (UPPER, LOWER, *TILE_SHEETS, *CARD_SHEETS, STAR):
        assert "measure 50 mm" in texts[page - 1]
    for page in (*TILE_SHEETS, *CARD_SHEETS):
        assert "Flip on the long edge" in texts[page - 1]
        assert texts[page].rpartition(" · ")[0] == f"The Tree Trimming Game · page {page + 1}"


def test_the_ink_saver_file_is_black_only_and_far_lighter(built):
    def pages(look):
        return (render(full(built, look=look), page, 8).image for page in range(1, STAR + 1))

    black = 0
    for page in pages("-ink-saver"):
        assert not ImageChops.difference(*map(page.getchannel, "RG")).getbbox()
        black += darkness(page)
    # pdfium reads line art lighter than Ghostscript, for which the limit is 0.35.
    assert black <= 0.35 * 0.9 * sum(map(darkness, pages("")))


def test_nobody_changes_seats_when_play_turns_round(built):
    page, faces = render(full(built), 5), {"#7FDCCB": "left", "#FFF0BE": "right"}

    def seats(y):
        met = (faces[face] for x in range(210) for face in faces if near(page.at(x, y), face))
        return [seat for seat, _ in groupby(met)]

    assert max(map(seats, range(170, 230)), key=len) == ["left", "right"] * 2


def test_the_rules_are_numbered_and_ours_are_printed_like_them(built):
    rules = " ".join(page_texts(full(built))[1:6]).replace("\N{NO-BREAK SPACE}", " ")
    for number, rule in enumerate(TEXT["rules"].values(), start=1):
        assert f"{number} {rule['lead'].partition('{')[0]}" in rules
    for words in (
        "each with a hand of 3 tiles. Nothing fits? Draw until one does",
        "may let twins touch, just once",
        "Take the tile back and try again. A card drawn for it goes under the deck",
        "If the next tile is already down, the twins stay",
        "She follows its sign and places one more tile",
        "“You” is whoever drew the card",
        "Another star spot? Take another card!",
        "Tiles left: 1 Cards: 4",
        "Every card has a sign",
        "Place one more tile now",
        "With 2 players, nothing changes",
        "A right guess earns nothing",
        "Those players count their cards",
        "star on together",
        "Grandpa wins! A tie on tiles, but more cards.",
        "an empty hand still had to draw, so it counts as 3 tiles",
        "skip its sign",
    ):
        assert words in rules
    assert "House rules" not in rules


@papers
def test_spots_and_stars_are_where_the_content_says(built, paper):
    wanted = CONTENT["board"]["upper"] + CONTENT["board"]["lower"]
    assert read_spots(joined_board(full(built, paper), paper)) == wanted


def test_spots_stand_out_from_the_tree_in_grey_and_are_not_white_like_tiles(built):
    board = joined_board(full(built))
    assert near(board.at(126 + 10, JOIN + 17.5), ICE)
    spot, bough = (darkness(board.crop(126 + x, JOIN + 17, 1, 1)) for x in (10, 17))
    assert bough > spot + 0.15


def test_starred_spots_stand_out_in_black(built):
    board = joined_board(full(built, look="-ink-saver"))
    for row, marks in enumerate(CONTENT["board"]["upper"] + CONTENT["board"]["lower"]):
        for column, mark in enumerate(marks):
            middle_of_spot = board.crop(9 + 35 * column, JOIN + 35 * (row - 4) + 5.5, 24, 24)
            assert mark == "." or (darkness(middle_of_spot) > 0.15) == (mark == "*")


@pytest.mark.parametrize(
    ("paper", "name", "size"), [("a4", "a3", (297, 420)), ("letter", "tabloid", (279.4, 431.8))]
)
@looks
def test_the_whole_board_is_the_joined_one_with_no_ruler(built, paper, name, size, look):
    file = built / f"tree-trimming/tree-trimming-board{look}-en-{name}.pdf"
    (text,) = page_texts(file)
    assert "measure" not in text
    page = render(file, 1, PER_MM)
    assert page.image.size == pytest.approx([side * PER_MM for side in size], abs=1.5)
    whole = page.crop((size[0] - 252) / 2, (size[1] - 365) / 2, 252, 365)
    joined = joined_board(full(built, paper, look), paper).image
    cells = [(x, y, x + 360, y + 365) for x in range(0, 2520, 360) for y in range(0, 3650, 365)]
    assert max(difference(*(i.crop(c).reduce(20) for i in (whole, joined))) for c in cells) < 4


def test_no_bough_touches_the_decks_place(built):
    board = joined_board(full(built, look="-ink-saver"))
    assert darkness(board.crop(186.6, 60, 0.9, 28)) == 0
    assert darkness(board.crop(188, 89.9, 20, 0.9)) == 0


def test_a_hem_runs_unbroken_under_every_row(built):
    board = joined_board(full(built, look="-ink-saver"))
    rows = CONTENT["board"]["upper"] + CONTENT["board"]["lower"]
    for row, marks in enumerate(rows[:-1]):
        for column in (n for n, mark in enumerate(marks) if mark != "."):
            x, foot = 21 + 35 * column, JOIN + 35 * (row - 3)
            for right in range(-12, 13):
                assert darkness(board.crop(x + right, foot - 2.2, 0.4, 4.4)) > 0.05, (row, column)


@papers
@looks
def test_the_halves_join_exactly(built, paper, look):
    """Both sheets print the art just above the join; it matches best with no shift at all."""
    upper, lower = (board_half(full(built, paper, look), page, paper) for page in (UPPER, LOWER))
    strip = lower.crop(1, OFFCUT - 1.3, 250, 0.8)
    shifts = [(right, down) for right in (-0.3, 0, 0.3) for down in (-0.3, 0, 0.3)]
    mismatch = {
        (right, down): difference(strip, upper.crop(1 + right, JOIN - 1.3 + down, 250, 0.8))
        for right, down in shifts
    }
    assert mismatch.pop((0, 0)) < min(mismatch.values()) / 2


def test_the_join_marks_become_whole_and_the_instructions_vanish(built):
    board = joined_board(full(built))
    for x in (3.5, 248.5):
        for right, down in ((-1.2, -1.2), (1.2, -1.2), (-1.2, 1.2), (1.2, 1.2)):
            assert near(board.at(x + right, JOIN + down), RED)
    assert darkness(board_half(full(built), UPPER, "a4").crop(8, JOIN + 2, 14, 5)) > 0.1
    assert darkness(board.crop(8, JOIN + 2, 14, 5)) == 0


@papers
@looks
def test_there_are_seven_tiles_of_nine_kinds(built, paper, look):
    kinds, counts = [], Counter()
    for page, count in zip(TILE_SHEETS, (45, 18), strict=True):
        for cell in tile_cells(full(built, paper, look), page, paper)[3 : 3 + count]:
            assert darkness(cell) > 0.02
            twins = [n for n, kind in enumerate(kinds) if difference(cell, kind) < 2.5]
            counts[twins[0] if twins else len(kinds)] += 1
            kinds += [] if twins else [cell]
    assert list(counts.values()) == [7] * 9


@papers
def test_every_tile_has_the_same_back_behind_it_with_bleed(built, paper):
    file = full(built, paper)
    for page, rows in zip(TILE_SHEETS, (8, 4), strict=True):  # spares fill the last row
        backs = tile_cells(file, page + 1, paper)
        behind = [backs[n // 6 * 6 + 5 - n % 6] for n in range(6 * rows)]  # the columns swap
        assert darkness(behind[-1]) > 0.1
        assert all(difference(back, behind[-1]) < 2.5 for back in behind[3:])
        assert darkness(behind[0].crop((0, 0, 12, 11))) == 0
        sheet = middle(file, page + 1, paper, 196, 258)
        for x, y in ((2.2, 31 * rows + 3), (191.8, 31 * rows + 3), (90, 31 * rows + 5.5)):
            assert darkness(sheet.crop(x, y, 2, 2)) > 0.05


def test_each_cut_has_a_mark_at_both_ends(built):
    sheet = middle(full(built), TILE_SHEETS[0], "a4", 196, 258)
    ends = [(5 + 31 * n, y) for n in range(7) for y in (2.5, 255.5)]
    ends += [(x, 5 + 31 * n) for n in range(9) for x in (2.5, 193.5)]
    assert all(darkness(sheet.crop(x - 0.3, y - 0.3, 0.6, 0.6)) > 0.15 for x, y in ends)


def test_the_shop_file_has_each_card_and_then_its_back(built):
    texts = page_texts(built / "tree-trimming/tree-trimming-print-shop-standard-en.pdf")
    assert len(texts) == 48
    assert set(texts[1::2]) == {""}
    assert len(set(texts[::2])) == 24
    for card, printed in zip(CONTENT["cards"], texts[::2], strict=True):
        assert all(" ".join(part.split()) in printed for part in TEXT["cards"][card["id"]].values())
        assert ("Another turn!" in printed) == card.get("another_turn", False)
        assert ("Other way round!" in printed) == card.get("reverses", False)


@looks
def test_every_piece_has_an_svg_at_true_size(built, look):
    sizes = {"board-upper": (252, 193.4), "board-lower": (252, 193.4), "back-tile": (31, 31)}
    sizes |= {f"tile-{name}": (31, 31) for name in CONTENT["ornaments"]}
    sizes |= {f"card-{card['id']}".replace("_", "-"): (63.5, 88.9) for card in CONTENT["cards"]}
    sizes |= {"back-card": (63.5, 88.9), "star": (54, 51), "lid": (186, 158)}
    for name, size in sizes.items():
        tag = re.search("<svg[^>]*", (built / f"tree-trimming/svg/en/{name}{look}.svg").read_text())
        stated = [re.search(rf' {side}="([\d.]+)mm"', tag[0])[1] for side in ("width", "height")]
        assert tuple(map(float, stated)) == size, name


def test_a_publisher_changes_the_board_and_adds_a_card(built, own, capsys):
    upper = [".......", "...*...", ".ooooo.", "ooooooo"]
    lower = ["oo*.*oo", "ooooooo", "o*ooo*o", "ooooooo", "ooo...."]
    game = edited(GAME_FILE, "cards = [", 'cards = [{ id = "jig", kind = "act" },')[GAME_FILE]
    game = re.sub(r"(?s)upper = .*?\]\nlower = .*?\]", f"upper = {upper}\nlower = {lower}", game)
    words = 'cards.jig = { title = "Elf Jig", lead = "Dance!", text = "Use two fingers." }'
    (changed,) = examined(own({GAME_FILE: game, TEXT_FILE: words}), "tree-trimming")
    file = changed.pdf("full")
    assert "no room for the reminder" in capsys.readouterr().err
    assert read_spots(joined_board(file)) == upper + lower
    texts = page_texts(file)
    assert "Twins never touch!" in page_texts(full(built))[LOWER - 1]
    assert "Twins never touch!" not in texts[LOWER - 1]  # the tree now stands there
    assert "25 cards 15–24" in texts[0]
    assert "Elf Jig" in texts[CARD_SHEETS[0] - 1]
    assert len(open_pdf(file)) == STAR + 2
