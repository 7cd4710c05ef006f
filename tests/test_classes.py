"""Several classes, in one run or one after the other: none is lost."""

import os
import subprocess
import sys

import pypdf
import pytest

from support import page_texts, treepress

STEM = "star-on-top-sheets-en-a4"


def marks(pdf):
    return [item.title for item in pypdf.PdfReader(pdf).outline]


@pytest.fixture
def run(tmp_path):
    """Takes lists by name. Gives what was said, and the children of each file by its name's end."""

    def run(*options, **lists):
        for name, children in lists.items():
            (file := tmp_path / f"{name}.txt").write_text(children.replace("/", "\n"))
            options += "--names", file
        result = treepress("sheets", *options, "--out", tmp_path / "out")
        assert result.exit_code == 0, result.output
        files = (tmp_path / "out").rglob("*.pdf")
        return result.output, {file.stem.removeprefix(STEM): marks(file) for file in files}

    return run


def test_every_list_is_read_and_each_sheet_has_its_class(run, tmp_path):
    said, _ = run("--name", "Gran", Owls="Anna/Ben", Foxes="Ben")
    pages = page_texts(tmp_path / "out" / "star-on-top" / f"{STEM}.pdf")
    expected = [("Anna", "Owls"), ("Ben", "Owls"), ("Ben", "Foxes"), ("Gran",)]
    for page, words in zip(pages, expected, strict=True):
        assert {"Anna", "Ben", "Gran", "Owls", "Foxes"} & set(page.split()) == set(words)
    assert "Ben  (Foxes)" in said


def test_other_children_are_kept_under_their_name_and_never_removed(run):
    run(owls="Anna/Ben/Cleo")
    said, files = run(foxes="Dev")
    kept = {"-owls-Anna-Ben-and-1-more": ["Anna", "Ben", "Cleo"]}
    assert files == {"": ["Dev"], **kept}
    assert f"{STEM}-owls-Anna-Ben-and-1-more.pdf" in said
    assert run("--copies", 1)[1] == {"": [], "-foxes-Dev": ["Dev"], **kept}
    assert run(owls="Anna/Ben/Cleo")[1].keys() == {"", "-foxes-Dev", *kept}
    assert run(foxes="Dev")[1] == {**files, "-foxes-Dev": ["Dev"]}


def test_a_list_whose_children_all_stay_replaces_its_file(run):
    run(owls="First name;Surname/Emma;Quill/Ben;Li")
    said, files = run(owls="First name;Surname/Ben;Li/Emma;Quill/Emma;Roth")
    assert files == {"": ["Ben", "Emma Q.", "Emma R."]}
    assert "kept" not in said


def test_a_kept_name_is_safe_and_takes_no_other_files_place(run, tmp_path):
    run("--name", "../Zoë: *")
    theirs = tmp_path / "out" / "star-on-top" / f"{STEM}-Zoë.pdf"
    (writer := pypdf.PdfWriter()).add_blank_page(9, 9)
    writer.write(theirs)
    assert run("--name", "Al")[1] == {"": ["Al"], "-Zoë": [], "-Zoë-2": ["../Zoë: *"]}


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_in_a_terminal_an_unclear_column_is_asked_for(tmp_path):
    (file := tmp_path / "a.csv").write_text("Name,Name 2\nBen,Anna\nTom,Eve")
    ours, theirs = os.openpty()
    os.write(ours, b"7\n2\n")
    command = [sys.executable, "-m", "treepress", "sheets", "--names", file, "--out", tmp_path]
    subprocess.run(command, stdin=theirs, stderr=theirs, stdout=theirs, check=True, timeout=120)
    said = b""
    while b"Wrote" not in said:
        said += os.read(ours, 4096)
    os.close(ours), os.close(theirs)
    assert b"2  Name 2 | Anna | Eve" in said
    assert b"one of the numbers above" in said
    assert marks(tmp_path / "star-on-top" / f"{STEM}.pdf") == ["Anna", "Eve"]
