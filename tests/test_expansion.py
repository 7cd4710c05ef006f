"""A publisher's added cards, from the manual's example to the files that are sold."""

import re
from pathlib import Path

import pytest

from drafts import errors, examined, write
from proofing import Proof
from support import difference, near, page_texts, refused, render, render_svg
from tags import structure

GAME, TEXT = "star-on-top/game.toml", "star-on-top/text/en.toml"
MANUAL = (Path(__file__).parent.parent / "docs/balance.md").read_text("utf-8")
EXAMPLE = dict(zip((GAME, TEXT), re.findall(r"(?s)```toml\n(.*?)```", MANUAL), strict=True))
STAR = ("--game", "star-on-top", "--lang", "en", "--templates")
RULE = "Roll 3 dice. Only the biggest counts."
OWN_RULE = "Throw {dice} dice! Only the highest counts."
PURPLE = "#AA00CC"
SQUARE = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7h-7z" fill="{PURPLE}"/></svg>'  # noqa: E501


def changed(old, new):
    assert old in EXAMPLE[GAME]
    return EXAMPLE | {GAME: EXAMPLE[GAME].replace(old, new)}


@pytest.fixture(scope="module")
def example(once):
    files = EXAMPLE | {"tree-trimming/game.toml": "expansion.blank_cards = 7"}
    return once("expansion", lambda folder: write(folder, files))


@pytest.fixture(scope="module")
def out(example, run_once):
    out, said = run_once("build", "--paper", "a4", "--templates", example)
    assert "Warning" not in said
    return out


def added(out, name):
    return out / f"star-on-top/star-on-top-expansion-{name}.pdf"


@pytest.mark.parametrize("game", ["star-on-top", "tree-trimming"])
def test_it_gets_files_of_its_own_and_only_the_box_changes(built, out, game):
    new = set()
    for file in filter(Path.is_file, (out / game).rglob("*")):
        if (before := built / file.relative_to(out)).exists():
            is_same = file.read_bytes() == before.read_bytes()
            assert is_same != ("-box-" in file.name), file.name
        elif file.suffix != ".svg":
            new.add(file.name)
    home = ["", "ink-saver-", "cards-fold-", "cards-fold-ink-saver-"]
    names = [f"{kind}en-a4" for kind in home] + ["print-shop-standard-en", "job-ticket-standard-en"]
    assert new == {f"{game}-expansion-{name}.pdf" for name in names}


@pytest.mark.parametrize(
    "name", ["en-a4", "ink-saver-en-a4", "cards-fold-en-a4", "print-shop-standard-en"]
)
def test_every_file_has_every_copy(out, name):
    pages = page_texts(added(out, name))
    cards = " ".join(pages[1:] if name.endswith("en-a4") and "fold" not in name else pages)
    assert (cards.count(RULE), cards.count("This roll:")) == (2, 4)


def test_the_guide_names_the_pages_of_the_cards(out):
    guide, blank, fronts, _backs = page_texts(added(out, "en-a4"))
    assert "Shuffle the new cards in with the 12 event cards." in guide
    assert "Print pages 3–4 on both sides" in guide
    assert "blank on purpose" in blank
    assert RULE in fronts


def test_the_shop_gets_the_event_back_and_a_ticket_that_says_which_deck(out):
    file = added(out, "print-shop-standard-en")
    event_back = render(out / "star-on-top/star-on-top-print-shop-standard-en.pdf", 2).image
    assert [difference(render(file, n).image, event_back) for n in (2, 4, 6, 8)] == [0] * 4
    (ticket,) = page_texts(added(out, "job-ticket-standard-en"))
    for words in ("Star on Top (Expansion): Job ticket", file.name, "4 cards a deck"):
        assert words in ticket


def test_blank_cards_alone(built, out):
    def texts(name):
        return page_texts(out / f"tree-trimming/tree-trimming-expansion-{name}.pdf")

    guide, *sheets = texts("en-a4")
    assert "tick one of the two signs" in guide
    for pages in (sheets, texts("cards-fold-en-a4"), texts("print-shop-standard-en")):
        assert " ".join(pages).count("Your task:") == 7
    (ticket,) = texts("job-ticket-standard-en")
    assert "7 a deck, in one design" in ticket
    assert "Not in this order The game itself." in ticket
    assert not list(built.rglob("*expansion*"))


def descriptions(file):
    return [figure.entries["/Alt"] for figure in structure(file).find("Figure")]


def test_the_picture_is_described_from_the_effect(out):
    _, robin, copies, blank, _ = descriptions(added(out, "en-a4"))
    assert robin == (
        "The dice show 2, 4 and 5. The 2 is barred. The 4 is barred. You could write 5."
    )
    assert copies.endswith(": 2 copies.")
    assert blank.startswith("A blank card")


def test_an_own_figure_and_an_effect_that_earns_the_badge(own, tmp_path):
    files = changed('keep = "highest"', "supports = 1") | {"star-on-top/art/robin.svg": SQUARE}
    files[TEXT] += 'rule = "Throw {dice} dice! One below is enough."'
    (game,) = examined(own(files), "star-on-top")
    pdf, card = game.pdf("expansion"), game.svg("card-robin", tmp_path)
    assert not game.press.faults.warnings
    assert "This roll: Throw 3 dice! One below is enough." in page_texts(pdf)[2]
    assert descriptions(pdf)[1:4] == [
        "A round badge with an exclamation mark: this card changes how baubles hang.",
        "The dice show 2, 4 and 3. You could write 3.",
        "A 3 on a 3 and an empty bauble: it hangs.",
    ]
    assert near(render_svg(card).at(32, 35), PURPLE)


def test_another_shop(example, run_once):
    out, said = run_once("shop", "--preset", "europe", *STAR, example)
    assert "Warning" not in said
    assert len(page_texts(added(out, "print-shop-europe-en"))) == 8
    assert added(out, "job-ticket-europe-en").exists()


def test_the_proof_shows_it(example):
    with Proof("--templates", example) as proof:
        pages = proof.watch().drawn()["pages"]
    assert {"expansion/guide", "expansion-card/robin", "expansion-card/blank"} <= pages.keys()


def like_the_robin(name, file, old="", new=""):
    """The example's card, or its words, under another name and with one change."""
    card = EXAMPLE[file].partition("[expansion.events.robin]")[2]
    assert old in card
    return f"[expansion.events.{name}]{card.replace(old, new)}"


def test_cards_that_cannot_be_printed(own):
    cards = [
        like_the_robin("figureless", GAME, '"robin"', '"wren"'),
        like_the_robin("dark", GAME, '"white"', '"night"'),
        like_the_robin("wordless", GAME),
        like_the_robin("low", GAME, "highest", "lowest"),
    ]
    texts = [
        'events.kitten.rule = "Roll three dice."\n',
        like_the_robin("figureless", TEXT, '"Robin"', '"Wren"'),
        like_the_robin("dark", TEXT),
        like_the_robin("low", TEXT, '"Robin"', f'"Low"\nrule = "{OWN_RULE}"'),
    ]
    said = errors(refused("check", *STAR, own({GAME: "".join(cards), TEXT: "".join(texts)})))
    assert "star-on-top/art/wren: this figure is missing" in said
    assert 'dark.title_colour: on the card "Robin", expansion.' in said
    assert "en.toml: expansion.events.wordless.title: this text is missing" in said
    assert 'low.rule: it says "only the highest counts", but with this card only the lowest' in said
    assert 'events.kitten.rule: it says "roll three dice", but the card rolls 2 dice' in said


def test_a_lost_quote_in_game_toml_is_not_blamed_on_the_cards_texts(own):
    said = refused("check", *STAR, own(changed('"night"', '"night')))
    assert "game.toml: line 9" in said
    assert "en.toml" not in said
    assert "not used" not in said
