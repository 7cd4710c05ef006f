"""Prints marked cards, then cuts, flips and folds the rendered sheets by their own cut marks."""

from functools import cache, partial
from itertools import groupby

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from support import (
    PAPER_SIZES,
    Picture,
    difference,
    drawings,
    open_pdf,
    page_texts,
    refused,
    render,
    treepress,
)
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Document, Shape
from treepress.paper.cards import CARD, FULL, face, playing_card
from treepress.paper.imposition import duplex_sheets, fold_over_file
from treepress.paper.leaves import PAPERS, on_paper
from treepress.paper.pieces import Side
from treepress.press import Press

COUNTS = [1, 5, 6, 7, 18, 24]
PER_MM = 8
ALIKE = 2  # a shift of 0.25 mm is enough to exceed it
BLEED, WIDTH, HEIGHT = 3.175, 63.5, 88.9


@pytest.fixture(scope="module")
def press():
    return Press(None)


@pytest.fixture(scope="module")
def kit(press):
    return press.jobs("star-on-top", "en")[0].kit


def marked(name, number, ground):
    """An F, which shows any turn or mirroring, and the number in binary."""
    bars = [Box(4, 4, 8, 60), Box(4, 4, 50, 8), Box(4, 24, 30, 8)]
    bars += [Box(4 + 10 * bit, 70, 7, 15) for bit in range(6) if number >> bit & 1]
    return face(name, Shape(rect(FULL), ground), *(Shape(rect(bar), "black") for bar in bars))


def card_of(front, back):
    return playing_card("", "", front, Side("", "", back))


DECK = [
    card_of(partial(marked, "f", n, "butter"), partial(marked, "b", 63 - n, "mint"))
    for n in range(max(COUNTS))
]


def printed(press, leaves, paper, offset=ORIGIN, saver=False):
    kit = press.kit("printer-test", "en", {})
    pages = [on_paper(kit, leaf, PAPERS[paper], offset) for leaf in leaves]
    return press.pdf(Document("", "en", pages), press.theme.ink_saver.inks if saver else None)


@pytest.fixture(scope="module")
def is_side(press):
    """Whether an image shows that side of a card, both blurred to a millimetre."""

    @cache
    def design(side):
        pdf = press.pdf(Document("", "en", [CARD.cut_out(side)]))
        return render(pdf, 1, PER_MM).image.reduce(8)

    return lambda image, side: difference(image.reduce(8), design(side())) < ALIKE


def dark_runs(strip, start):
    """The middle of each mark that a one-pixel strip crosses, in millimetres."""
    runs = groupby(enumerate(strip.convert("L").tobytes()), lambda pixel: pixel[1] < 160)
    marks = [[index for index, _ in run] for dark, run in runs if dark]
    return [start + (sum(mark) / len(mark) + 0.5) / PER_MM for mark in marks]


def cuts(page, paper, block_width):
    """Where the marks in the top margin and in the left margin say to cut."""
    width, height = PAPER_SIZES[paper]
    top, left = (height - 3 * (WIDTH + 2 * BLEED)) / 2, (width - block_width) / 2
    across = dark_runs(page.crop(0, top - 1, width, 1 / PER_MM), 0)
    down = dark_runs(page.crop(left - 1.5, round(top), 1 / PER_MM, height - 2 * top), round(top))
    return across, down


def pairs(marks):
    return list(zip(marks[::2], marks[1::2], strict=True))


def upright(image):
    return image.transpose(Image.Transpose.ROTATE_270)


def cut_out(image, left, top):
    return image.crop([round(side * PER_MM) for side in (left, top, left + HEIGHT, top + WIDTH)])


@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("count", COUNTS)
def test_after_a_long_edge_flip_each_back_is_upright_behind_its_own_front(
    press, kit, is_side, count, paper
):
    deck = DECK[:count]
    pdf = printed(press, duplex_sheets(kit, deck), paper)
    assert len(open_pdf(pdf)) == 2 * -(-count // 6)
    remaining = list(deck)
    for number in range(1, len(open_pdf(pdf)), 2):
        front = render(pdf, number, PER_MM)
        seen_through = ImageOps.mirror(render(pdf, number + 1, PER_MM).image)
        across, down = cuts(front, paper, 2 * (HEIGHT + 2 * BLEED))
        assert across[0] == pytest.approx(PAPER_SIZES[paper][0] / 2 - BLEED - HEIGHT, abs=0.15)
        slots = [(columns, rows) for rows in pairs(down) for columns in pairs(across)]
        for (left, right), (top, bottom) in slots[: len(remaining)]:
            assert (right - left, bottom - top) == pytest.approx((HEIGHT, WIDTH), abs=0.2)
            card = remaining.pop(0)
            assert is_side(upright(cut_out(front.image, left, top)), card.front)
            turned_over = ImageOps.mirror(upright(cut_out(seen_through, left, top)))
            assert is_side(turned_over, card.back)
    assert not remaining


@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("count", COUNTS)
def test_after_the_fold_each_back_is_upright_behind_its_own_front(
    press, kit, is_side, count, paper
):
    deck = DECK[:count]
    pdf = printed(press, fold_over_file(kit, deck).leaves, paper)
    assert len(open_pdf(pdf)) == -(-count // 3)
    remaining = list(deck)
    for number in range(1, len(open_pdf(pdf)) + 1):
        page = render(pdf, number, PER_MM)
        across, down = cuts(page, paper, 2 * (HEIGHT + BLEED))
        left, fold = across[0], PAPER_SIZES[paper][0] / 2
        assert fold - left == pytest.approx(HEIGHT, abs=0.15)
        folded_behind = ImageOps.mirror(page.image)
        for top, _ in pairs(down):
            card = remaining.pop(0)
            assert is_side(upright(cut_out(page.image, left, top)), card.front)
            turned_over = ImageOps.mirror(upright(cut_out(folded_behind, left, top)))
            assert is_side(turned_over, card.back)
    assert not remaining


def above_the_footer(page):
    return Picture(page.crop(0, 0, 210, 275), page.per_mm)


@pytest.mark.parametrize("saver", [False, True])
@pytest.mark.parametrize("fold", [False, True])
def test_a_pale_guide_runs_along_every_cut_just_outside_the_trim(press, kit, fold, saver):
    plain = partial(face, "plain")
    deck = [card_of(plain, plain)] * 6
    leaves = fold_over_file(kit, deck).leaves if fold else duplex_sheets(kit, deck)
    pdf = printed(press, leaves, "a4", saver=saver)
    page = render(pdf, 1, PER_MM)
    across, down = cuts(page, "a4", 2 * (HEIGHT + BLEED * (1 if fold else 2)))
    assert len(down) == 6

    def darkest(*box):
        return page.crop(*box).convert("L").getextrema()[0]

    for top, bottom in pairs(down):
        for left in (across[0], across[-1] - HEIGHT):
            assert darkest(left - 0.05, top - 0.05, HEIGHT + 0.1, WIDTH + 0.1) == 255
        for x in range(round(across[0]), round(across[-1])):
            assert 150 < darkest(x, top - 0.7, 0.5, 0.6) < 220
            assert 150 < darkest(x, bottom + 0.1, 0.5, 0.6) < 220
    for y in range(round(down[0]), round(down[-1])):
        assert 150 < darkest(across[0] - 0.7, y, 0.6, 0.5) < 220
    if not fold:
        assert above_the_footer(render(pdf, 2)).ink_box() is None


def test_a_guide_shows_on_art_of_its_own_colour(press, kit):
    side = partial(face, "plain", Shape(rect(FULL), "cut-guide"))
    leaves = duplex_sheets(kit, [card_of(side, side)] * 6)
    page = render(printed(press, leaves, "a4"), 1, PER_MM)
    across, down = cuts(page, "a4", 2 * (HEIGHT + 2 * BLEED))

    def lightest(*box):
        return page.crop(*box).convert("L").getextrema()[1]

    assert len(down) == 6
    for top, _ in pairs(down):
        assert lightest(across[0] + 10, top - 1, 5, 0.7) > 240
        assert lightest(across[0] + 10, top - 0.3, 5, 1) < 200


def test_backs_have_bleed_for_drift(press, kit):
    pdf = printed(press, duplex_sheets(kit, DECK[:1]), "a4")
    left, top, right, bottom = above_the_footer(render(pdf, 2, PER_MM)).ink_box()
    assert (right - left, bottom - top) == pytest.approx(
        (HEIGHT + 2 * BLEED, WIDTH + 2 * BLEED), abs=0.3
    )


def test_bleed_that_an_offset_pushes_past_the_margin_is_clipped(press, kit):
    pdf = printed(press, duplex_sheets(kit, DECK[:6]), "a4", Point(-6, 0))
    assert render(pdf, 2, PER_MM).ink_box()[0] == pytest.approx(6.4, abs=0.1)


def test_copies_of_a_card_are_stored_once(press, kit):
    (job,) = press.jobs("star-on-top", "en")
    card = job.game.printables(kit, job.content).decks[0].cards[0]
    one, six = (len(printed(press, duplex_sheets(kit, [card] * n), "a4")) for n in (1, 6))
    assert six < one + 1000


def test_back_offset_moves_the_backs_and_nothing_else(built, tmp_path):
    treepress("build", "--paper", "letter", "--back-offset", "2.5,-3", "--out", tmp_path)
    moved_pages = {}
    for moved in sorted([*tmp_path.glob("*.pdf"), *tmp_path.glob("[!.]*/**/*.*")]):
        still = built / moved.relative_to(tmp_path)
        if moved.read_bytes() == still.read_bytes():
            continue
        pages = zip(PdfReader(still).pages, PdfReader(moved).pages, strict=True)
        for number, (was, now) in enumerate(pages, start=1):
            if drawings(was) == drawings(now):
                continue
            before, after = render(still, number, 2), render(moved, number, 2)
            if before.image != after.image:
                moved_pages.setdefault(moved.name, []).append(number)
                area = (20, 40, 170, 200)
                assert difference(before.crop(*area), after.crop(22.5, 37, *area[2:])) < 1
    assert moved_pages.pop("printer-test-en-letter.pdf") == [2]
    assert moved_pages["star-on-top-full-en-letter.pdf"] == [12, 14, 16]
    assert moved_pages["tree-trimming-full-en-letter.pdf"] == [12, 14, 16, 18, 20, 22]
    assert len(moved_pages) == 4
    for name, numbers in moved_pages.items():
        texts = page_texts(next(tmp_path.rglob(name)))
        assert all(n % 2 == 0 and texts[n - 1].endswith(f"page {n} · US Letter") for n in numbers)


@pytest.mark.parametrize("offset", ["6.5,0", "0,-41"])
def test_too_large_an_offset_is_refused_with_the_limit(tmp_path, offset):
    said = refused(
        "build",
        "--game",
        "star-on-top",
        "--paper",
        "a4",
        "--back-offset",
        offset,
        "--out",
        tmp_path,
    )
    assert "the limit is 6.4 mm left or right and 40.4 mm up or down" in said
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("offset", ["2", "1,5,2", "nan,0", "left,2"])
def test_an_offset_that_is_not_two_numbers(offset):
    assert "give two numbers of millimetres" in refused("build", "--back-offset", offset)
