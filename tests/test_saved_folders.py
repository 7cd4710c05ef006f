"""The first release's whole templates folder, as a publisher keeps it. Never edit the archive."""

import shutil
import tarfile
from pathlib import Path

import pytest

from support import page_texts, treepress

WHOLE = Path(__file__).with_name("saved_templates") / "format-1-whole.tar.xz"
TEXTS = ("star-on-top", "tree-trimming", "printer-test")
PUBLISHER = """name = "Fir & Co"
copyright = "© 2027 Fir & Co"
terms = "For use at home and in one classroom. Please do not pass the files on, or sell prints."
full_edition_link = "https://example.org/star"
date = 2027-01-02
"""


@pytest.fixture
def saved(tmp_path):
    with tarfile.open(WHOLE) as archive:
        for entry in archive:
            (file := tmp_path / "saved" / entry.name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(archive.extractfile(entry).read())
    (tmp_path / "saved" / "publisher.toml").write_text(PUBLISHER, "utf-8")
    return tmp_path / "saved"


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def run(folder, *arguments):
    out = [] if arguments[0] in ("check", "balance") else ["--out", folder.parent / "out"]
    result = treepress(*arguments, "--templates", folder, *out)
    assert result.exit_code == 0, result.output
    return result.output


def printed(folder, name):
    return " ".join(page_texts(next((folder.parent / "out").rglob(name))))


def test_their_edits_stay_and_what_they_left_gets_our_corrections(saved):
    edit(saved / "star-on-top/text/en.toml", "Mittens the Kitten", "Smudge the Kitten")
    edit(saved / "tree-trimming/text/en.toml", '"Start here"', '"Begin here"')
    assert "Warning" not in run(saved, "build", "--paper", "a4")
    star, trimming = (printed(saved, f"{game}-full-en-a4.pdf") for game in TEXTS[:2])
    assert "Smudge the Kitten" in star
    assert "Start here" in star
    assert "Never. Pick either" not in star
    assert "Begin here" in trimming
    assert "90 tiles" in trimming


def test_an_edited_text_that_no_page_has_now_is_told_of(saved):
    edit(saved / "printer-test/text/en.toml", "If you have the treepress command,", "Geeks:")
    said = run(saved, "check", "--game", "star-on-top", "--lang", "en")
    assert "no longer printed: advice.command.lead." in said


def test_their_own_languages_still_fit_and_still_ship(saved):
    for folder in TEXTS:
        for ours, theirs in (("de", "lb"), ("fr", "wa"), ("es", "gl")):
            text = saved / folder / "text"
            shutil.copy(text / f"{ours}.toml", text / f"{theirs}.toml")
    for language in ("wa", "gl"):
        run(saved, "check", "--lang", language)
    assert "English stands in" in run(saved, "package", "--store", "etsy", "--lang", "lb")
    cover = printed(saved, "star-on-top-full-lb-letter.pdf")
    assert "Karton ab 200 g" in cover


def test_the_other_commands_open_it(saved):
    assert "Warning" not in run(saved, "shop", "--preset", "europe")
    assert "Warning" not in run(saved, "sheets", "--name", "Al", "--lang", "fr")
    shop_file = next((saved.parent / "out").rglob("star*print-shop*.pdf"))
    assert treepress("preflight", shop_file, "--templates", saved).exit_code == 0
    assert treepress("templates", saved).exit_code == 0
    assert "Warning" not in run(saved, "check", "--lang", "de")
