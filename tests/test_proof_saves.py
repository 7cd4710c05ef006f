"""The proof, while its folder is edited, broken and mended."""

import shutil
import threading
import time

import pytest

from proofing import TEXT, Proof, named
from support import treepress
from treepress.proof.board import Board
from treepress.proof.folder import Folder
from treepress.proof.presses import Presses
from treepress.proof.sheets import View

FIGURE, ON_THE_SHEET = "star-on-top/art/star.svg", "star-on-top/art/topper-lit.svg"
SHEET, SCORING = "sheet/sheet", "free/scoring"
CARD, OTHER_CARD = "card/star-die", "card/kitten"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7h-7z" fill="{}"/></svg>'  # noqa: E501


@pytest.fixture
def live(own):
    """A proof of a folder with one word of its own, its watcher, and its first pages."""
    with Proof("--templates", own(named("Sparkle"))) as proof:
        watcher = proof.watch(page=CARD)
        yield proof, watcher, watcher.drawn()["pages"]


@pytest.fixture
def free(own):
    """A proof and a watcher of the free edition, which is redrawn in a third of the time."""
    with Proof("--templates", own(labelled("Sparkle"))) as proof:
        watcher = proof.watch(edition="free", page=SHEET)
        watcher.drawn()
        yield proof, watcher


def labelled(words, more=""):
    return {TEXT: f'[sheet]\nrolls = "{words}"\n{more}'}


def changed(report):
    return {name for name, page in report["pages"].items() if page["changed"]}


def old(report):
    return {name for name, page in report["pages"].items() if page["old"]}


def test_a_saved_word_comes_first_marked_and_as_text_and_a_colour_can_follow(live, own):
    proof, watcher, before = live
    own(named("<script>&"))
    first = watcher.until(changed)
    assert changed(first) == {CARD}
    card = first["pages"][CARD]
    (spot,) = (spot for spot in proof.spots(card) if spot["key"] == "events.star_die.character")
    assert (spot["file"], spot["text"]) == (str(own({}) / TEXT), "<script>&")
    assert card["marks"] == [spot["box"]]
    assert b"<title>&lt;script&gt;&amp;</title>" in proof.picture(card)

    last = watcher.drawn()
    assert last["pages"][CARD] == card  # though drawn again, with nothing borrowed
    assert {CARD, "full/cards-1"} <= changed(last)
    assert last["pages"][OTHER_CARD] == before[OTHER_CARD]

    own({"palette.toml": 'plum = { rgb = "#112255", cmyk = [90, 70, 0, 50] }'})
    report = watcher.until(lambda report: report["change"] > last["change"])
    assert b"#112255" in proof.picture(report["pages"][CARD])


def test_however_an_editor_saves_only_the_word_has_changed(free, own):
    _, watcher = free
    file, other = own({}) / TEXT, '\n[scoring]\ntitle = "Adding up"\n'
    own(labelled("Sparkle", other))
    was = watcher.drawn(changed)["change"]

    def twice(text):
        file.write_text(text)
        watcher.until(lambda report: report["change"] > was)
        file.write_text(text + "\n")

    def emptied_first(text):
        with file.open("w") as opened:
            time.sleep(0.3)
            opened.write(text)

    def by_rename(text):
        file.with_suffix(".toml.tmp1").write_text(text)
        file.rename(file.with_suffix(".toml~"))
        time.sleep(0.3)
        file.with_suffix(".toml.tmp1").rename(file)

    for save in (twice, emptied_first, by_rename):
        save(labelled(save.__name__, other)[TEXT])
        report = watcher.drawn(lambda report, was=was: report["change"] > was)
        assert (report["change"], report["lead"]) == (was + 1, SHEET)
        assert {SHEET, "free/sheet"} <= changed(report)
        assert SCORING not in changed(report)
        was += 1


def test_art_and_colours_are_never_stale(free, own):
    proof, watcher = free
    for files, sign in (
        ({ON_THE_SHEET: SQUARE.format("#123456")}, b"#123456"),
        ({ON_THE_SHEET: SQUARE.format("#654321")}, b"#654321"),
        (labelled("Glitter"), b"#654321"),
        ({"palette.toml": 'pine = { rgb = "#112255", cmyk = [90, 70, 0, 50] }'}, b"#112255"),
    ):
        was = watcher.drawn()["change"]
        own(files)
        report = watcher.until(lambda report, was=was: report["change"] > was)
        assert sign in proof.picture(report["pages"][SHEET])


def test_even_the_first_glance_at_a_card_has_the_new_art(own):
    """With no server, which would soon draw every page again and hide a stale one."""
    path = own({FIGURE: SQUARE.format("#123456")})
    folder, seen = Folder(path), threading.Event()
    board = Board(Presses(path), View("star-on-top", "en", "full", "a4", "colour"))
    board.in_view = CARD
    list(board.draw_all(lambda: None))
    assert b"#123456" in board.pictures[CARD].svg
    own({FIGURE: SQUARE.format("#654321")})
    folder.watch(seen, seen.set)
    board.follow(folder.change())
    board.glance()
    assert b"#654321" in board.pictures[CARD].svg


def test_a_broken_file_leaves_the_last_good_pages_until_it_is_mended(live, own):
    _, watcher, before = live
    for file, broken, holds_all in (
        (TEXT, '[events.star_die]\ncharacter = "Spa', True),
        ("palette.toml", "red = {", True),
        ("templates.toml", b"\xff", True),
        (FIGURE, SQUARE[:70], False),
    ):
        own({file: broken})
        report = watcher.drawn(old)
        assert [note["file"] for note in report["notes"]] == [str(own({}) / file)]
        assert report["broken"]
        assert CARD in old(report)
        assert (OTHER_CARD in old(report)) == holds_all
        assert [page["address"] for page in report["pages"].values()] == [
            page["address"] for page in before.values()
        ]
        if file == TEXT:  # once mended, it is not called broken while its pages are redrawn
            own(named("Sparkle"))
            first = watcher.until(lambda report: not report["broken"])
            assert old(first)
            assert first["notes"] == []
        else:
            (own({}) / file).unlink()
        assert watcher.drawn(lambda report: not old(report))["notes"] == []


def test_a_folder_that_is_replaced_is_still_followed(free, own):
    proof, watcher = free
    shutil.rmtree(own({}))
    watcher.until(old)
    report = watcher.checked()
    for name in ("Glitter", "Shimmer"):
        own(labelled(name))
        was = report["change"]  # reports of the save before may still be on their way
        report = watcher.until(lambda report, was=was: changed(report) and report["change"] > was)
        assert name.encode() in proof.picture(report["pages"][SHEET])
        assert report["notes"] == []  # though every check has found the folder gone
        report = watcher.drawn()


def test_it_finds_what_check_finds(free, own):
    proof, watcher = free
    folder = own({**labelled("Long " * 40), "star-on-top/art/spare.svg": SQUARE.format("red")})
    notes = watcher.until(lambda report: "spare.svg" in str(report["notes"]))["notes"]
    notes = notes[:2]  # the checks of other languages may have added theirs already
    proof.process.kill()  # or it would go on to them
    told = treepress("check", "--game", "star-on-top", "--lang", "en", "--templates", folder).stderr
    remedies = [line for line in told.splitlines() if line.startswith(("Error:", "Warning:"))]
    assert len(notes) == len(remedies) == 2
    assert all(f"{note['problem']}. {note['remedy']}" in told for note in notes)
    assert notes[0]["where"] == "sheet.rolls"
    assert SHEET in notes[0]["pages"]
    assert SCORING not in notes[0]["pages"]
