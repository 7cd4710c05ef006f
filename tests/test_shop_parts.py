"""A whole game from a print shop, read back from its files."""

import ctypes
import math
import re

import pypdfium2.raw as raw
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from support import near, open_pdf, page_texts, refused, treepress
from treepress.drawing.typeset import Style
from treepress.paper.blocks import Column, Figure, Heading
from treepress.paper.page_breaks import paginate

GAMES = ["star-on-top", "tree-trimming"]


def ordered(folder, *options):
    result = treepress("shop", "--parts", "--out", folder, *options)
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture(scope="module")
def pdfs(run_once):
    folder, _ = run_once("shop", "--parts")
    return lambda game, kind: folder / game / f"{game}-{kind}-standard-en.pdf"


def words(texts):
    return re.findall(r"\w+", " ".join(texts))


def type_sizes(file):
    for page in open_pdf(file):
        text, matrix = page.get_textpage(), raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if not raw.FPDFText_IsGenerated(text, index):
                raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                yield raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)


@pytest.mark.parametrize("game", GAMES)
def test_the_booklet_has_the_rules_at_8_pt_in_fours_of_pages(pdfs, built, game):
    pages = page_texts(pdfs(game, "booklet"))
    assert len(pages) % 4 == 0
    assert min(type_sizes(pdfs(game, "booklet"))) > 7.99
    assert not re.search(r"(?i)print|fold-up|scissors|glue|ink-saver", " ".join(pages))
    at_home = page_texts(built / game / f"{game}-full-en-a4.pdf")[2:6]
    assert set(words(at_home)) - set(words(pages)) <= {"page", "A4"}
    contents = next(page for page in pages if "Contents" in page).partition("Contents")[2]
    listed = re.findall(r"\s*(\D.*?) (\d+)(?=\s+[A-Z]|\s+\d+\s*$)", " ".join(contents.split()))
    assert len(listed) >= 5
    for title, number in listed:
        assert " ".join(pages[int(number) - 1].split()).startswith(title)


def test_the_tickets_punctuation_is_the_languages(own, tmp_path):
    folder = own({"text/en.toml": 'ticket.product = { lead = "{product}:", text = "{size};" }'})
    ordered(tmp_path, "--game", "star-on-top", "--templates", folder)
    ticket = page_texts(tmp_path / "star-on-top/star-on-top-job-ticket-standard-en.pdf")[0]
    assert "Playing cards: 63.5 × 88.9 mm;" in " ".join(ticket.split())


def test_a_language_with_long_words_fits_too(tmp_path):
    ordered(tmp_path, "--lang", "de", "--preset", "europe")
    for game in GAMES:
        assert min(type_sizes(tmp_path / game / f"{game}-booklet-europe-de.pdf")) > 7.99


@pytest.mark.parametrize("kind", ["box", "box-die-line", "booklet", "board", "tiles"])
def test_each_pdf_passes_preflight(pdfs, kind):
    assert treepress("preflight", pdfs("tree-trimming", kind)).exit_code == 0


def test_preflight_holds_a_part_to_its_own_size(pdfs, tmp_path):
    misnamed = tmp_path / "game-booklet-standard-en.pdf"
    misnamed.write_bytes(pdfs("star-on-top", "pad").read_bytes())
    told = refused("preflight", misnamed)
    assert "needs 63.5 x 88.9 mm" in told
    assert "a folded sheet has four" in told


def test_the_die_line_lies_over_the_box(pdfs):
    box, lines = (open_pdf(pdfs("star-on-top", kind))[0] for kind in ("box", "box-die-line"))
    assert box.get_trimbox() == lines.get_trimbox()
    assert box.get_size() == lines.get_size()


def test_the_ticket_lists_every_part_and_what_is_still_needed(pdfs):
    first, second = (" ".join(p.split()) for p in page_texts(pdfs("tree-trimming", "job-ticket")))
    for row in ("Playing cards 24", "Tuck box 1", "Rules booklet 1", "Board 1", "Tiles 64"):
        assert row in first
    folder = pdfs("tree-trimming", "box").parent
    files = {file.name for file in folder.glob("*.pdf") if "job-ticket" not in file.name}
    assert set(re.findall(r"\S+\.pdf", first)) == files
    assert len(open_pdf(pdfs("tree-trimming", "tiles"))) == 2 * 64
    assert "a bowl or a bag" in first
    assert "at home" not in first + second


def test_the_game_crafter_gets_images_of_its_sizes(tmp_path, own):
    few = own({"tree-trimming/game.toml": "[expansion]\nblank_cards = 2"})
    ordered(tmp_path, "--preset", "thegamecrafter", "--game", GAMES[1], "--templates", few)
    folder = tmp_path / "tree-trimming" / "tree-trimming-parts-thegamecrafter-en"
    sizes = {"box": (2100, 1800), "booklet": (825, 1125), "board": (3375, 5175), "tile": (450, 450)}
    for file in folder.iterdir():
        with Image.open(file) as image:
            assert (image.mode, image.size) == ("RGB", sizes[file.stem.split("-")[0]])
    assert (folder / "booklet-01.png").exists()
    assert sum(int(re.search(r"-x(\d+)", f.name)[1]) for f in folder.glob("tile-*-front.png")) == 64
    with Image.open(folder / "box.png") as box:
        assert box.crop((1890, 0, 2100, 1800)).getcolors() == [(210 * 1800, (255, 255, 255))]
        upright = [(x - 33, 0, min(x + 33, 1884), 1800) for x in (38, 202, 960, 1126, 1884)]
        level = [(0, y - 33, 1884, y + 33) for y in (186, 350, 1409, 1574)]
        for strip in upright + level:  # only the ground lies near a cut or a fold
            assert all(near(colour, "#2B3F73") for _, colour in box.crop(strip).getcolors())
    (ticket,) = tmp_path.glob("*/tree-trimming-job-ticket-*")
    assert "Expansion cards" in " ".join(page_texts(ticket)[0].split())


@pytest.mark.parametrize("preset", ["makeplayingcards", "drivethrucards"])
def test_a_shop_without_parts_says_so(tmp_path, preset):
    assert "has only cards" in refused("shop", "--parts", "--preset", preset, "--out", tmp_path)
    assert not list(tmp_path.glob("*/*"))


def test_a_deck_too_thick_for_the_shops_box_is_refused(tmp_path, own):
    many = own({"tree-trimming/game.toml": "[expansion]\nblank_cards = 16"})
    options = "--preset", "thegamecrafter", "--game", GAMES[1], "--templates", many
    told = refused("shop", "--parts", "--out", tmp_path / "out", *options)
    assert "the 40 cards and the booklet" in told
    assert "64.2 x 89.6 x 14 mm" in told


@pytest.mark.parametrize(
    ("size", "told"),
    [
        ("booklet.trim = [40, 50]", "so small a page"),
        ("box.template.page = [100, 100]", "off the template's page"),
        ("board.trim = [148, 210]", "less than a tile"),
    ],
)
def test_a_size_that_cannot_work_is_refused(tmp_path, own, size, told):
    folder = own({"print-shops.toml": f"[thegamecrafter.parts]\n{size}"})
    options = "--preset", "thegamecrafter", "--game", GAMES[1], "--templates", folder
    assert told in refused("shop", "--parts", "--out", tmp_path / "out", *options)


def test_a_part_that_the_shop_lacks_is_told_and_on_the_ticket(tmp_path, own):
    preset = """[local]
        format = "PDF/X-1a:2003"
        trim = [63.5, 88.9]
        bleed = 3
        safe = 3
        condition = "FOGRA39"
        parts.box.size = [66, 92, 20]"""
    options = "--preset", "local", "--game", GAMES[0]
    result = ordered(tmp_path, *options, "--templates", own({"print-shops.toml": preset}))
    assert "this shop has no pad" in result.output
    (ticket,) = tmp_path.glob("*/*job-ticket*")
    assert "does not make: Rules booklet, Pad" in " ".join(page_texts(ticket)[0].split())


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 80)), min_size=1, max_size=12))
def test_page_breaks_lose_nothing_and_strand_no_heading(listed):
    def height_of(block):
        if isinstance(block, Column):
            return sum(map(height_of, block.blocks))
        return block.height if isinstance(block, Figure) else 10

    blocks = [
        block
        for has_heading, height in listed
        for block in [Heading("Title", Style(0))] * has_heading + [Figure(height, print)]
    ]
    pages = paginate(blocks, height_of, room=100, gap=2)
    assert [block for page in pages for block in page] == blocks
    for page in pages:
        assert isinstance(page[-1], Figure)
        assert sum(map(height_of, page)) + 2 * (len(page) - 1) <= 100
