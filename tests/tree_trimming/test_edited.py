"""Sentences and pictures follow a publisher's content."""

import re

import pytest

from drafts import examined, write
from support import difference, page_texts, render
from treepress.content.layer import BUILT_IN
from treepress.web.rules import rules_page

GAME_FILE, TEXT_FILE = "tree-trimming/game.toml", "tree-trimming/text/en.toml"
GAME = (BUILT_IN / GAME_FILE).read_text("utf-8")
SHOP_FILE = "tree-trimming/tree-trimming-print-shop-standard-en.pdf"
SKY = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 70 95">
<rect width="70" height="50" fill="#838383"/></svg>"""
BEST_PRESENT, SNOW_DAY, CAT_CHOIR, MOUSE_AND_BEAR, MELTING, SOCK = 0, 1, 4, 5, 8, 10


@pytest.fixture(scope="module")
def out(once, run_once):
    """A build with another scene, other tasks, a pale title, no trunk, and more tiles."""
    lower = [".ooooo.", ".*ooo*.", "ooooooo", "*oo*oo*", "..ooo.."]
    turn = '{ rows = ["ABC", "D*H"], hand = ["A", "H"], drawn = ["C", "F"], at = [2, 2] }'
    game = f"""card_kinds.sing.scene = "scene-guess"
        card_kinds.tell.colour = "butter"
        board.lower = {lower}
        tiles_of_each = 12
        pictures.turn = {turn}
    """
    text = """cards.sock = { title = "Penguin", lead = "Waddle!" }
        cards.melting.title = "Puddle"
    """
    files = {GAME_FILE: game, TEXT_FILE: text, "tree-trimming/art/scene-tell.svg": SKY}
    folder = once("tree-trimming-edited", lambda folder: write(folder, files))
    out, said = run_once("build", "--game", "tree-trimming", "--paper", "a4", "--templates", folder)
    assert "Warning" not in said
    return out


def pages_of_an_unfair_game(folder):
    (game,) = examined(folder, "tree-trimming")
    assert all(rules_page(game.job.kit, rules) for rules in game.printables.rule_books)
    pages, warnings = page_texts(game.pdf("full")), game.press.faults.warnings
    assert len(warnings) == str(warnings).count("seats are unfair") <= 1
    return pages


def texts(folder, name="full-en-a4"):
    return page_texts(folder / f"tree-trimming/tree-trimming-{name}.pdf")


def picture(folder, card):
    return render(folder / SHOP_FILE, 2 * card + 1).crop(5, 20, 60, 30)


def test_every_card_has_a_picture_of_its_own(built):
    pictures = [picture(built, card) for card in range(24)]
    assert all(difference(a, b) > 5 for n, a in enumerate(pictures) for b in pictures[:n])


def test_our_pictures_give_way_to_a_publishers_scene_or_task(built, out):
    assert difference(picture(out, BEST_PRESENT), picture(out, SNOW_DAY)) < 1
    assert difference(picture(out, CAT_CHOIR), picture(out, MOUSE_AND_BEAR)) < 1
    assert difference(picture(out, SOCK), picture(built, SOCK)) > 5
    assert difference(picture(out, MELTING), picture(built, MELTING)) < 1


def test_a_task_does_not_take_its_titles_colour(out):
    first_line = render(out / SHOP_FILE, 1).crop(8, 55, 54, 6)
    assert min(first_line.convert("L").tobytes()) < 90


def test_without_a_trunk_none_is_told_of_and_the_reminder_moves(built, out):
    assert "trunk" in texts(built)[2]
    assert "trunk" not in " ".join(texts(out))
    assert "at a corner" in texts(out, "board-en-a3")[0]
    assert ["Twins never touch!" in texts(out)[page] for page in (6, 8)] == [True, False]


def test_a_last_turn_ends_at_the_card_and_the_cover_counts_the_tile_sheets(built, out):
    pages = texts(out)
    assert "the tiles (11, 13 and 15)" in pages[0]
    assert "follows its sign" not in pages[3]
    assert "follows its sign" in texts(built)[3]


@pytest.mark.parametrize(
    ("removed", "taught", "untaught"),
    [
        ("reverses", ["Some cards have a sign", "Another turn!"], ["Every card has", "Other way"]),
        ("reverses|another_turn", ["Keep every card"], [" sign", "Another turn!", "Other way"]),
    ],
)
def test_the_rules_teach_just_the_signs_of_the_deck(own, removed, taught, untaught):
    game = re.sub(rf", ({removed}) = true", "", GAME).replace('["I"]', '["I", "G"]')
    folder = own({GAME_FILE: re.sub(r", cards = \d", "", game)})
    rules = " ".join(pages_of_an_unfair_game(folder)[1:6])
    assert all(words in rules for words in [*taught, "Grandpa wins!"])
    assert not any(words in rules for words in [*untaught, "but more cards"])


def test_a_deck_that_every_game_uses_up_promises_no_surprise(built, own):
    eight = re.sub(r'(?s)    \{ id = "melting".*?\n\]', "]", GAME)
    assert "only 8 of the 24" in texts(built)[4]
    assert "A surprise" not in pages_of_an_unfair_game(own({GAME_FILE: eight}))[4]
