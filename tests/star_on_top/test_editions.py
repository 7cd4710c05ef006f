import pytest
from pypdf import PdfReader

from drafts import draft
from support import PAPER_SIZES, darkness, difference, near, page_texts, render

GOLD, WHITE = "#FFD256", "#FFFFFF"
BAUBLES = [(row, column) for row in range(1, 7) for column in range(1, 8 - row)]
EVENTS = ["Northern Lights", "Star Die", "Little Bell", "Snowflake", "Helper Elf", "Kitten"]
TITLES = ["Little tree", "Fluffy tree", "Shining tree", "Festive tree", "Star tree!"]


def file(folder, name, paper="a4"):
    return folder / "star-on-top" / f"star-on-top-{name}-en-{paper}.pdf"


def centre(row, column, paper="a4"):
    """A pitch of 27 x 25.5 mm, with the bottom row 51 mm below the middle of the page."""
    width, height = PAPER_SIZES[paper]
    return width / 2 + 27 * (column - (8 - row) / 2), height / 2 + 51 - 25.5 * (row - 1)


def golden_on(picture, paper="a4"):
    faces = {bauble: picture.at(*centre(*bauble, paper)) for bauble in BAUBLES}
    assert all(near(face, GOLD) or near(face, WHITE) for face in faces.values())
    return [bauble for bauble, face in faces.items() if near(face, GOLD)]


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_golden_baubles_and_garlands_are_where_the_content_says(built, paper):
    picture = render(file(built, "sheet", paper), 1, per_mm=8)
    assert golden_on(picture, paper) == [(2, 1), (2, 2), (2, 4), (2, 5), (5, 1), (5, 2)]
    rings = {1: "#D2352F", 3: "#0E8F9B", 4: "#FCF876"}
    for row, column in BAUBLES:
        x, y = centre(row, column, paper)
        under = [picture.at(x + step / 2, y + 10.5) for step in range(-6, 7)]
        found = [ring for ring in rings.values() if any(near(spot, ring) for spot in under)]
        assert found == ([rings[row]] if row in rings else [])


def test_moved_golden_baubles_move_on_the_sheet_even_into_a_garland(own):
    game = """golden = [[1, 1], [1, 6], [3, 1], [3, 4], [5, 1], [5, 2]]
    example.scores = { mia = [14, 13, 3, 0, 30], rose = [14, 23, 0, 0, 37], ben = [15, 22, 0, 5, 42] }"""  # noqa: E501
    moved = draft(own({"star-on-top/game.toml": game}))
    picture = render(moved.pdf("sheet"), 1)
    assert golden_on(picture) == [(1, 1), (1, 6), (3, 1), (3, 4), (5, 1), (5, 2)]
    assert "Ben wins! 15 22 0 5 42" in " ".join(page_texts(moved.pdf("free")))


def test_a_card_stands_before_every_third_roll_box(built):
    picture = render(file(built, "sheet"), 1)
    marked, left_edges = [], (161.8, 173.5, 189)
    for roll in range(1, 22):
        down, across = divmod(roll - 1, 3)
        if near(picture.at(left_edges[across] - 2, 38.7 + 11.29 * down), "#2B3F73", 20):
            marked.append(roll)
    assert marked == [3, 6, 9, 12, 15, 18, 21]


@pytest.mark.parametrize("name", ["free", "full", "full-ink-saver"])
def test_every_edition_teaches_the_whole_basic_game(built, name):
    text = " ".join(page_texts(file(built, name)))
    for words in (
        "under 3 years",
        "One roll, two choices",
        "Spot the mistake",
        "Mia 14 18 3 0 35",
        "Grandma Rose 14 29 0 0 43",
        "Ben wins! 15 25 0 5 45",
        "Grandma Rose scored the most in golden baubles",
        "it scores 68",
    ):
        assert words in text


def test_events_and_the_ladder_are_in_the_full_edition_only(built):
    free, full = (" ".join(page_texts(file(built, name))) for name in ("free", "full"))
    for words in (*EVENTS, *TITLES, "43–47 45–49"):
        assert words in full
        assert words not in free


@pytest.mark.parametrize("name", ["full", "full-ink-saver"])
def test_the_start_here_guide_names_the_right_pages(built, name):
    pdf = file(built, name)
    texts = page_texts(pdf)
    for row in ("Rules 2–7", "Tree sheet 9", "18 cards 11–16", "2 fold-up dice 17"):
        assert row in texts[0]
    assert "Tick each roll" in texts[8]
    assert "blank on purpose" in page_texts(pdf)[9]
    sheets = ["Cards 1 of 3", "Cards 2 of 3", "Cards 3 of 3", "Fold-up dice"]
    assert [text[:12] for text in texts[10::2]] == sheets
    assert texts[11::2] == [f"Star on Top · page {page} · A4" for page in (12, 14, 16)]
    reader = PdfReader(pdf)
    marks = {item.title: reader.get_destination_page_number(item) + 1 for item in reader.outline}
    assert marks.items() >= {"Start here": 1, "Tree sheet": 9, "18 cards": 11}.items()


def test_the_deck_and_its_backs(built):
    shop = built / "star-on-top" / "star-on-top-print-shop-standard-en.pdf"
    titles = [*EVENTS, "The game in 1 minute", "Small numbers, tall tree"]
    titles = [title for title in titles for _ in range(2)] + ["Playing alone", "Count your points"]
    fronts = page_texts(shop)[::2]
    assert [text[: len(title)] for text, title in zip(fronts, titles, strict=True)] == titles
    alerts = [title for text, title in zip(fronts, titles, strict=True) if "!" in text.split()]
    assert alerts == ["Northern Lights"] * 2 + ["Helper Elf"] * 2
    backs = [render(shop, page).image for page in range(2, 37, 2)]
    assert len({back.tobytes() for back in backs[:12]}) == 1
    assert len({back.tobytes() for back in backs[12:]}) == 1
    assert difference(backs[0], backs[12]) > 50


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_ink(built, paper):
    """pdfium reads line art about 13 % lighter than Ghostscript, which the limits are set for."""
    assert darkness(file(built, "sheet", paper)) <= 11
    assert darkness(file(built, "sheet-ink-saver", paper)) <= 4.5 * 0.87
    assert darkness(file(built, "full-ink-saver", paper)) <= 0.35 * 0.9 * darkness(
        file(built, "full", paper)
    )
