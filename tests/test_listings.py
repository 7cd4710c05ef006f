"""A listing's pictures against a store's crops, and its words against the store's rules."""

import tomllib

import pytest

from support import treepress
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Text, bounds, holding, placed
from treepress.press import Press
from treepress.production import books
from treepress.store import stages
from treepress.store.pictures import listings
from treepress.store.preview import preview
from treepress.store.read_me import Entry
from treepress.store.stores import load_stores
from treepress.store.words import breaches, listing_toml

SAFE = Box(25, 25, 150, 150)  # of 200, what is left by crops to both 4:3 and 3:4
TEXT = "star-on-top/text/en.toml"
STAR = "--game", "star-on-top"


def listed(press, language="en", game=None):
    return [
        listing
        for job in press.jobs(game, language)
        for listing in listings(job.kit, *map(job.printables, (job.kit, job.kit.ink_saver())))
    ]


def cropped_words(page):
    for node, matrix, clip in placed(page.content, enters=holding(Text)):
        if isinstance(node, Text) and node.wording.strip():
            (x, y), em = node.start, node.em
            letters = Box(x, y - 0.75 * em, node.run.width * em, 0.95 * em)
            seen = bounds(letters, matrix).within(clip)
            is_safe = all(SAFE.x <= side <= SAFE.right for at in seen.corners for side in at)
            if seen.has_area and not is_safe:
                yield node.wording


@pytest.mark.parametrize(
    ("language", "theme", "book"),
    [
        ("en", "", ""),
        ("de", "", ""),
        ("en", "cherry-on-top", ""),
        ("fr", "", "advent"),
        ("en", "cherry-on-top", "sundaes"),
    ],
)
def test_no_crop_cuts_a_word_of_any_picture(own, monkeypatch, language, theme, book):
    monkeypatch.setattr(stages, "in_black_ink", lambda node, _: node)  # which outlines its words
    expansion = {"star-on-top/game.toml": "[expansion]\nblank_cards = 2"}
    press = Press(own(expansion) if language == "de" else None, theme)
    if book:
        shelf = books.Shelf.opened(press, language)
        made = books.listings(shelf.books(shelf.stock(book, 1)))
    else:
        made = listed(press, language)
    cut = {
        (offer.title, name): words
        for offer, pictures in made
        for name, page in pictures.squares.items()
        if (words := list(cropped_words(page())))
    }
    assert not cut
    assert not press.faults.errors
    for offer, _ in made:
        for store in load_stores(press.templates).values():
            assert not list(breaches(offer, store, press.templates))


def test_the_free_edition_s_pictures_show_no_card():
    (_, pictures), (full, _) = listed(Press(None), game="star-on-top")
    cards = {side() for card in full.cards for side in card.sides}
    assert cards
    for page in pictures.squares.values():
        assert cards.isdisjoint(node for node, *_ in placed(page().content))


def test_the_preview_shows_cards_but_no_back():
    press, drawn = Press(None), set()
    ((offer, _),) = listed(press, game="tree-trimming")

    def as_pdf(document):
        drawn.update(node for node, *_ in placed(document.pages[-1].content))
        return press.pdf(document)

    preview(offer, "a4", as_pdf)
    assert not drawn.isdisjoint(card.front() for card in offer.cards)
    assert drawn.isdisjoint(card.back() for card in offer.cards)


def words_for(store, folder):
    press = Press(folder)
    offer, _ = listed(press, game="star-on-top")[-1]
    store = load_stores(press.templates)[store]
    written = listing_toml(offer, [Entry("full", [], "", 17, "")], store)
    return tomllib.loads(written.decode()), list(breaches(offer, store, press.templates))


def test_a_tag_that_a_store_would_not_take_is_left_out(own):
    tags = "fun, a tag that is far too long, fun, roll & write, kid’s game、noël、k-2, dice™"
    folder = own({TEXT: f'listing.tags = "{tags}"'})
    words, (fault,) = words_for("etsy", folder)
    assert words["tags"] == ["fun", "kid's game", "noël", "k-2", "dice™"]
    assert fault.warning
    assert fault.problem.endswith("left out: a tag that is far too long, roll & write")
    assert "roll & write" in words_for("itch", folder)[0]["tags"]


@pytest.mark.parametrize(
    ("title", "problem"),
    [
        ("Roll & Write | Print & Play", 'Etsy takes "&" only once in a title'),
        ("{game} \N{CHRISTMAS TREE}", 'Etsy takes no "\N{CHRISTMAS TREE}" in a title'),
        ("{game} | Under $5", 'Etsy takes no "$" in a title'),
        ("{game}™: Roll & Write | 100% fun + games", None),
        (f"Roll & Write | {'long ' * 30} & dropped", None),
    ],
)
def test_a_title_is_held_to_the_rules_of_its_store(own, title, problem):
    folder = own({TEXT: f'listing.title = "{title}"'})
    assert [fault.problem for fault in words_for("etsy", folder)[1]] == [problem] * bool(problem)


def test_the_check_warns_of_what_only_that_store_s_package_or_a_book_refuses(own):
    menus = 'tpt.chosen.star-on-top = { tags = ["Wintr"], subjects = ["Math", "A", "B", "C"] }'
    date = 'log.date = "On which day of which month of the year was it?"'
    folder = own({TEXT: f'listing.title = "A & B & C"\n{date}', "stores.toml": menus})
    result = treepress("check", *STAR, "--lang", "en", "--templates", folder)
    assert result.exit_code == 0
    assert 'listing.title: Etsy takes "&" only once' in result.output
    assert 'Did you mean "Winter"?' in result.output
    assert "log.date: the text does not fit" in result.stderr
    (refusal,) = (fault for fault in words_for("tpt", folder)[1] if not fault.warning)
    assert refusal.problem == "Teachers Pay Teachers wants 1 to 3 subjects, and there are 4"


def test_a_publisher_s_theme_is_not_filed_under_christmas(own):
    _, faults = words_for("tpt", own({"season.toml": 'name = "pumpkin-patch"'}))
    assert [fault.problem for fault in faults if not fault.warning] == [
        f'"{tag}" is from outside the theme pumpkin-patch'
        for tag in ("Christmas-Chanukah-Kwanzaa", "Winter")
    ]
