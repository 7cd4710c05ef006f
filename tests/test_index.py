"""The output folder's index.html."""

import re
import shutil
from urllib.parse import unquote

import pypdfium2
import pytest

from support import treepress


def shelves(file):
    """The files that each part of the page links to."""
    sections = re.findall(r'(?s)<section id="(\w+)"(.*?)</section>', file.read_text("utf-8"))
    links = r'<a [^>]*href="([^"]*)"'
    return {name: set(map(unquote, re.findall(links, inside))) for name, inside in sections}


@pytest.fixture
def sheets(built, tmp_path):
    """Writes sheets into a folder in which only a build's index is left."""
    shutil.copy(built / "index.html", tmp_path)

    def run(*options):
        result = treepress("sheets", *(options or ["--copies", "1"]), "--out", tmp_path)
        assert result.exit_code == 0, result.output
        return result.stdout.splitlines()[-1]

    return run


def test_a_build_lists_every_file_by_whom_it_is_for(built):
    found = shelves(built / "index.html")
    files = {file.relative_to(built).as_posix() for file in built.rglob("*.*") if file.is_file()}
    assert set().union(*found.values()) == files - {"index.html", ".treepress/record.json"}
    assert list(found) == ["play", "sheets", "cards", "shop", "designers"]
    assert "tree-trimming/tree-trimming-full-ink-saver-en-letter.pdf" in found["play"]
    assert "star-on-top/star-on-top-name-sheets-en.html" in found["sheets"]
    assert "star-on-top/star-on-top-job-ticket-standard-en.pdf" in found["shop"]
    titles = re.findall(
        r"<h3[^>]*>(How to play.*?)</h3>", (built / "index.html").read_text("utf-8")
    )
    assert len(set(titles)) == 3
    pictured = set(re.findall(r'data-of="(\w+)"', (built / "index.html").read_text("utf-8")))
    assert len(pictured) == sum(bool(re.search(r"-(a4|a3|en)\.pdf", name)) for name in files)


def test_it_follows_the_folder_and_draws_only_what_is_new(sheets, tmp_path, monkeypatch):
    sheets("--name", "Emma")
    sheets("--tree", "small")
    next(tmp_path.rglob("*-small-*.pdf")).unlink()
    drawn, render = [], pypdfium2.PdfPage.render
    monkeypatch.setattr(
        pypdfium2.PdfPage, "render", lambda *a, **k: drawn.append(a) or render(*a, **k)
    )
    assert sheets("--name", "Ben").endswith(str(tmp_path / "index.html"))
    stem = "star-on-top/star-on-top-sheets-en-a4"
    assert shelves(tmp_path / "index.html") == {"sheets": {f"{stem}.pdf", f"{stem}-Emma.pdf"}}
    assert len(drawn) == 1


def test_only_a_build_begins_one(tmp_path):
    assert treepress("sheets", "--copies", "1", "--out", tmp_path).exit_code == 0
    assert not list(tmp_path.glob("*.html"))


def test_a_page_that_is_not_ours_stays(sheets, tmp_path):
    edited = (tmp_path / "index.html").read_bytes().replace(b"Everything", b"Much")
    (tmp_path / "index.html").write_text("My shop")
    (tmp_path / "index-2.html").write_bytes(edited)
    free = "--game", "star-on-top", "--edition", "free", "--paper", "a4"
    assert treepress("build", *free, "--out", tmp_path).stdout.endswith("index-3.html\n")
    assert sheets().endswith("index-3.html")
    assert (tmp_path / "index.html").read_text() == "My shop"
    assert (tmp_path / "index-2.html").read_bytes() == edited


def test_it_is_in_the_built_language_and_outlives_a_damaged_file(built, sheets, tmp_path):
    sheets()
    next(tmp_path.rglob("*.pdf")).write_bytes(b"%PDF-")
    shutil.copy(built / "index.html", tmp_path)  # which has no picture of that file
    sheets("--copies", "1", "--lang", "de")
    assert "<title>Alles zum Ausdrucken" in (tmp_path / "index.html").read_text("utf-8")
    assert len(shelves(tmp_path / "index.html")["sheets"]) == 2


def test_a_book_has_a_shelf(built, tmp_path):
    shutil.copy(built / "index.html", tmp_path)
    assert treepress("book", "advent", "--paper", "a4", "--out", tmp_path).exit_code == 0
    assert shelves(tmp_path / "index.html")["books"] == {
        "star-on-top/star-on-top-book-advent-en-a4.pdf"
    }
