"""The short texts, and what leads a reader to them by eye, by click or by ear."""

import pytest
from pypdf import PdfReader

from support import page_texts
from tags import structure
from treepress.drawing.scene import spoken, wordings
from treepress.press import Press

FULL, FREE = (f"star-on-top/star-on-top-{name}-en-a4.pdf" for name in ("full", "free"))
PENGUIN = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<circle cx="4.5" cy="4.5" r="4" fill="#223344"/></svg>"""


@pytest.fixture(scope="module")
def heard(built):
    return structure(built / FULL)


def printables(folder, language="en"):
    press = Press(folder)
    (job,) = press.jobs("star-on-top", language)
    return press, job.printables(job.kit)


def kitten_card(folder):
    """What a screen reader says of it, and the warnings about names."""
    press, found = printables(folder)
    said = spoken(next(card for card in found.decks[0].cards if card.name == "kitten").front())
    return said, [str(fault) for fault in press.faults.warnings if "calls it" in str(fault)]


@pytest.mark.parametrize(
    ("language", "cross", "two_below", "one_number"),
    [
        ("en", "cross", "two numbers below", "picks one"),
        ("de", "Kreuz", "zwei Zahlen darunter", "eine der drei"),
        ("fr", "croix", "deux chiffres dessous", "un seul des trois"),
        ("es", "tacha", "dos números debajo", "solo uno de los tres"),
    ],
)
def test_no_short_text_leaves_out_half_its_rule(language, cross, two_below, one_number):
    say = Press(None).jobs("star-on-top", language)[0].kit.say
    for key in ("summary.garlands", "scoring.garlands", "help.count.garlands", "questions.repeat"):
        assert cross in say(f"{key}.text")
    for key in ("summary.baubles", "help.minute.hang"):
        assert two_below in say(f"{key}.text")
    assert one_number in say("events.little_bell.rule")


@pytest.mark.parametrize("name", [FULL, FREE, "tree-trimming/tree-trimming-full-en-letter.pdf"])
def test_page_1_leads_to_pages_that_carry_their_numbers(built, name):
    for number, text in enumerate(page_texts(built / name)[1:], start=2):
        assert f"· page {number} ·" in text
    reader = PdfReader(built / name)
    links = [link.get_object() for link in reader.pages[0]["/Annots"]]
    targets = [reader.get_page_number(link["/Dest"][0].get_object()) + 1 for link in links]
    printed = [int(link["/Contents"].replace("–", ",").split(",")[0]) for link in links[1::2]]
    assert len(printed) > 1
    assert targets[::2] == targets[1::2] == printed


def test_each_edition_says_how_to_play_at_once(built):
    full, free = (page_texts(built / name) for name in (FULL, FREE))
    assert "print page 9 for each player, find 2 dice and read pages 2–5. The rest" in full[0]
    assert "print page 7 for each player" in free[0]
    assert "The rest can wait" not in free[0]
    assert "Turn over a card" in full[2]
    assert "Turn over a card" not in free[2]


def test_the_fold_over_file_weighs_american_paper_in_pounds(built):
    a4, letter = (
        page_texts(built / f"star-on-top/star-on-top-cards-fold-en-{paper}.pdf")[0]
        for paper in ("a4", "letter")
    )
    assert "32–43 lb bond" in letter
    assert " lb " not in a4


def test_questions_are_headings_and_steps_are_a_list(heard):
    assert "May I choose to cross out?" in [heading.text for heading in heard.find("H3")]
    assert "Playing alone" in [heading.text for heading in heard.find("H2")]
    lists = [[item.find("P")[0].text[:7] for item in each.kids] for each in heard.find("L")]
    assert ["1. Roll", "2. Pick", "3. Tick", "4. Pass"] in lists


def test_each_card_is_read_once_with_its_picture(heard):
    cards = heard.find("Sect")
    assert len(cards) == 10
    assert [kid.role for kid in cards[0].kids[:2]] == ["H3", "Figure"]
    assert cards[0].kids[1].entries["/Alt"].startswith("A snowy owl")
    pictures = [figure.entries["/Alt"] for figure in heard.find("Figure")]
    assert sum(text.endswith(": 2 copies.") for text in pictures) == 8
    assert any(text.startswith("Mia’s tree. ") for text in pictures)
    assert "=" not in next(card.text for card in cards if card.text.startswith("Snowflake"))


def test_a_replaced_character_has_neither_our_name_unremarked_nor_our_description(own):
    said, warned = kitten_card(own({"star-on-top/art/kitten.svg": PENGUIN}))
    assert "striped kitten" not in said
    assert ["events.kitten.character" in warning for warning in warned] == [True]
    words = 'events.kitten.character = "Percy"\ndescribe.figures.kitten = "A penguin waves."'
    said, warned = kitten_card(own({"star-on-top/text/en.toml": words}))
    assert "A penguin waves." in said
    assert warned == []


def test_our_name_can_be_pinned_to_a_redrawn_character(own):
    pin = 'format = 3\npinned = ["star-on-top/text/en.toml: events.kitten.character"]'
    name = 'events.kitten.character = "Mittens the Kitten"'
    files = {"templates.toml": pin, "star-on-top/text/en.toml": name}
    assert kitten_card(own(files | {"star-on-top/art/kitten.svg": PENGUIN}))[1] == []


def test_long_words_cost_the_hanging_table_a_picture_with_a_warning(own):
    words = 'hanging.reasons.crossed = "Durchgestrichene tragen nichts."'
    for folder, count in ((None, 5), (own({"star-on-top/text/de.toml": words}), 4)):
        press, found = printables(folder, "de")
        page = next(leaf for leaf in found.files[0].leaves if leaf.name == "placing").content()
        assert sum(text in ("Hängt!", "Hängt nicht.") for text in wordings(page)) == count
        assert [f.where for f in press.faults.warnings] == ["hanging.reasons.crossed"] * (5 - count)
        press.faults.refuse_if_any()
