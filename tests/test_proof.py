"""The proof's server, asked as a browser asks it. tests/with_tools has the browser itself."""

import shutil
import socket

import pytest

from proofing import Proof
from support import difference, refused, render_svg, treepress

TEXT, FIGURE = "star-on-top/text/en.toml", "star-on-top/art/star.svg"
CARD, OTHER_CARD = "card/star-die", "card/kitten"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7h-7z" fill="{}"/></svg>'  # noqa: E501


def named(character):
    return {TEXT: f'[events.star_die]\ncharacter = "{character}"\n'}


@pytest.fixture(scope="module")
def stock():
    with Proof() as proof:
        yield proof


@pytest.fixture
def live(own):
    """A proof of a folder with one word of its own, its watcher, and its first pages."""
    with Proof("--templates", own(named("Sparkle"))) as proof:
        watcher = proof.watch(page=CARD)
        yield proof, watcher, watcher.drawn()["pages"]


def changed(report):
    return {name for name, page in report["pages"].items() if page["changed"]}


def old(report):
    return {name for name, page in report["pages"].items() if page["old"]}


def test_a_page_is_the_one_that_a_build_writes(stock, built, tmp_path):
    pages = stock.watch(look="ink-saver").drawn()["pages"]
    (served := tmp_path / "served.svg").write_bytes(stock.picture(pages["sheet/sheet"]))
    written = built / "star-on-top/svg/en/sheet-ink-saver.svg"
    assert difference(render_svg(served).image, render_svg(written).image) < 0.01


def test_the_choices(stock):
    report = stock.watch(edition="free", paper="letter", language="de").drawn()
    assert {name.split("/")[0] for name in report["pages"]} == {"free", "sheet", "printer-test"}
    assert {tuple(page["size"]) for page in report["pages"].values()} == {(215.9, 279.4)}
    files = {spot["file"] for spot in stock.spots(report["pages"]["free/scoring"]) if spot["key"]}
    assert "templates/star-on-top/text/de.toml" in files

    view = stock.watch(game="tree-trimming", edition="free", language="../x").until(bool)["view"]
    assert (view["game"], view["edition"], view["language"]) == ("tree-trimming", "full", "en")


def test_a_book_is_an_edition(stock):
    pages = stock.watch(edition="book-trees").drawn()["pages"]
    assert [name.split("/")[0] for name in pages] == ["book-trees"] * 16


@pytest.mark.parametrize("host", ["example.org", "127.0.0.1.example.org", "localhost", ""])
def test_another_host_name_is_refused(stock, host):
    assert stock.get("/").status == 200
    for path in ("/", "/events", "/proof.js"):
        assert stock.get(path, Host=host).status == 400


def test_no_file_is_served_by_its_path(stock, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("private")
    climb = f"{'/..' * 12}{private}"
    for start in ("", "/pictures", "/spots"):
        for path in (private, climb, climb.replace("..", "%2e%2e"), "/palette.toml", f"/{TEXT}"):
            assert stock.get(f"{start}{path}").status == 404


def test_a_taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is taken" in refused("proof", "--no-browser", "--port", port)


def test_a_wrong_folder_or_language(tmp_path):
    assert "no templates here" in refused("proof", "--no-browser", "--templates", tmp_path / "no")
    assert 'no text in "xx"' in refused("proof", "--no-browser", "--lang", "xx")


def test_it_writes_nothing_and_ends_cleanly_while_watched(own, tmp_path):
    folder = own(named("Sparkle"))
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    with Proof("--templates", folder, "--game", "tree-trimming", cwd=tmp_path) as proof:
        assert proof.address == f"http://127.0.0.1:{proof.port}/"
        assert proof.watch().drawn()["view"]["game"] == "tree-trimming"
        code, output, errors = proof.interrupt()
    assert (code, output, errors) == (0, "", f"Watching {folder}. Ctrl-C ends this.\n")
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


def test_a_saved_word_comes_first_marked_and_as_text(live, own):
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


def test_art_and_colours_are_never_stale(live, own):
    proof, watcher, _ = live
    for files, sign in (
        ({FIGURE: SQUARE.format("#123456")}, b"#123456"),
        ({FIGURE: SQUARE.format("#654321")}, b"#654321"),
        (named("Glitter"), b"#654321"),
        ({"palette.toml": 'plum = { rgb = "#112255", cmyk = [90, 70, 0, 50] }'}, b"#112255"),
    ):
        was = proof.watch(page=CARD).drawn()["change"]
        own(files)
        report = watcher.until(lambda report, was=was: report["change"] > was)
        assert sign in proof.picture(report["pages"][CARD])
        watcher.drawn()


def test_a_broken_file_leaves_the_last_good_pages(live, own):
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
        (own({}) / file).unlink() if file != TEXT else own(named("Sparkle"))
        assert watcher.drawn(lambda report: not old(report))["notes"] == []


def test_a_mended_file_is_not_called_broken_while_its_pages_are_redrawn(live, own):
    _, watcher, _ = live
    own({TEXT: '[events.star_die]\ncharacter = "Spa'})
    watcher.drawn(old)
    own(named("Sparkle"))
    first = watcher.until(lambda report: not report["broken"])
    assert old(first)
    assert first["notes"] == []


def test_a_folder_that_is_replaced_is_still_followed(live, own):
    proof, watcher, _ = live
    shutil.rmtree(own({}))
    watcher.until(old)
    report = watcher.checked()
    for name in ("Glitter", "Shimmer"):
        own(named(name))
        was = report["change"]  # reports of the save before may still be on their way
        report = watcher.until(lambda report, was=was: changed(report) and report["change"] > was)
        assert name.encode() in proof.picture(report["pages"][CARD])
        assert report["notes"] == []  # though every check has found the folder gone
        report = watcher.drawn()


def test_it_finds_what_check_finds(live, own):
    _, watcher, _ = live
    folder = own({**named("Long " * 40), "star-on-top/art/spare.svg": SQUARE.format("red")})
    notes = watcher.until(lambda report: "spare.svg" in str(report["notes"]))["notes"]
    told = treepress("check", "--game", "star-on-top", "--lang", "en", "--templates", folder).stderr
    remedies = [line for line in told.splitlines() if line.startswith(("Error:", "Warning:"))]
    assert len(notes) == len(remedies)
    assert all(f"{note['problem']}. {note['remedy']}" in told for note in notes)
    assert notes[0]["where"] == "events.star_die.character"
    assert CARD in notes[0]["pages"]
    assert OTHER_CARD not in notes[0]["pages"]
