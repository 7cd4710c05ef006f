"""The proof's server, asked as a browser asks it. tests/with_tools has the browser itself."""

import socket
import sys

import pytest

from proofing import TEXT, Proof, named
from support import difference, refused, render_svg


def test_a_taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is taken" in refused("proof", "--no-browser", "--port", port)


def test_a_wrong_folder_or_language(tmp_path):
    assert "no templates here" in refused("proof", "--no-browser", "--templates", tmp_path / "no")
    assert 'no text in "xx"' in refused("proof", "--no-browser", "--lang", "xx")


@pytest.mark.skipif(sys.platform == "win32", reason="there, Ctrl-C would reach pytest too")
def test_it_writes_nothing_and_ends_cleanly_while_watched(own, tmp_path):
    folder = own(named("Sparkle"))
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    with Proof("--templates", folder, "--game", "tree-trimming", cwd=tmp_path) as proof:
        assert proof.address == f"http://127.0.0.1:{proof.port}/"
        assert proof.watch().drawn()["view"]["game"] == "tree-trimming"
        code, output, errors = proof.interrupt()
    assert (code, output, errors) == (0, "", f"Watching {folder}. Ctrl-C ends this.\n")
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


@pytest.fixture(scope="module")
def running():
    """It checks every game and language while it waits, so tests that do without it come first."""
    with Proof() as proof:
        yield proof


@pytest.fixture
def stock(running):
    yield running
    running.hang_up()


def test_a_page_is_the_one_that_a_build_writes(stock, built, tmp_path):
    watcher = stock.watch(look="ink-saver", page="sheet/sheet")
    pages = watcher.until(lambda report: "sheet/sheet" in report["pages"])["pages"]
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


def test_a_theme_is_a_game_with_its_own_other_trees(stock):
    pages = stock.watch(game="cherry-on-top").drawn()["pages"]
    trees = [page for name, page in pages.items() if name.startswith("more-trees/")]
    assert len(trees) >= 3
    assert all(page["section"].startswith("Cherry on Top") for page in trees)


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
