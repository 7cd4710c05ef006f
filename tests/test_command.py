import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

from drafts import errors
from support import edited, refused, treepress
from treepress.commands.options import PAPER_NAMES
from treepress.paper.leaves import PAPERS

ROOT = Path(__file__).parent.parent


def python(*arguments, cwd=None, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, check=False
    )


def names_in(folder):
    return sorted(
        file.relative_to(folder).as_posix()
        for file in folder.rglob("*")
        if file.is_file() and file.parent.name != ".treepress" and file != folder / "index.html"
    )


def test_the_output_names(built):
    home = {
        "star-on-top": [
            "free",
            "full",
            "full-ink-saver",
            "sheet",
            "sheet-ink-saver",
            "more-trees",
            "more-trees-ink-saver",
            "cards-fold",
            "cards-fold-ink-saver",
        ],
        "tree-trimming": ["full", "full-ink-saver", "cards-fold", "cards-fold-ink-saver"],
    }
    stems = ["printer-test"] + [f"{game}/{game}-{name}" for game in home for name in home[game]]
    stems += [f"{game}/{game}-box{look}" for game in home for look in ("", "-ink-saver")]
    wanted = [f"{stem}-en-{paper}.pdf" for stem in stems for paper in ("a4", "letter")]
    wanted += [
        f"{game}/{game}-{kind}-standard-en.pdf"
        for game in home
        for kind in ("print-shop", "job-ticket")
    ]
    wanted += [
        f"tree-trimming/tree-trimming-board{look}-en-{paper}.pdf"
        for look in ("", "-ink-saver")
        for paper in ("a3", "tabloid")
    ]
    editions = [("star-on-top", "free"), ("star-on-top", "full"), ("tree-trimming", "full")]
    wanted += [f"{game}/{game}-rules-{edition}-en.html" for game, edition in editions]
    wanted += ["star-on-top/star-on-top-name-sheets-en.html"]
    assert [name for name in names_in(built) if not name.endswith(".svg")] == sorted(wanted)
    assert (built / "star-on-top" / "star-on-top-full-en-a4.pdf").stat().st_size <= 600_000


def test_options_narrow_the_build_and_each_file_is_listed(tmp_path):
    result = treepress("build", "--edition", "free", "--paper", "Letter", "--out", tmp_path)
    assert names_in(tmp_path / "star-on-top") == [
        "star-on-top-free-en-letter.pdf",
        "star-on-top-rules-free-en.html",
        "star-on-top-sheet-en-letter.pdf",
        "svg/en/sheet.svg",
    ]
    assert len(names_in(tmp_path)) == 4
    line = next(line for line in result.stdout.splitlines() if "free-en-letter" in line)
    assert all(words in line for words in ("7 pages", " kB", "for families"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--game", "tree-trimming", "--edition", "free"], "tree-trimming has no free edition"),
        (["--lang", "../x"], "Use de, en, en-us, es, fr or all"),
        (["--templates", "nowhere"], "nowhere: there are no templates here"),
    ],
)
def test_a_choice_that_does_not_exist(tmp_path, arguments, message):
    assert message in refused("build", *arguments, "--out", tmp_path)


def test_the_check_reaches_the_box_the_web_page_and_the_listing(own):
    files = {
        "publisher.toml": "card_thickness = 2",
        "star-on-top/text/en.toml": f'listing.play.headline = "{"Long words " * 40}"',
        **edited("text/en.toml", "How to play {game}", "How to play {gaem}"),
    }
    options = "--game", "star-on-top", "--lang", "en", "--templates", own(files)
    told = errors(refused("check", *options))
    assert "card_thickness" in told
    assert "38.5 mm deep" in told
    assert "web.title" in told
    assert "listing.play.headline: the text does not fit" in told


def test_an_unwritable_folder(tmp_path):
    (tmp_path / "taken").write_text("mine")
    assert "cannot be written" in refused("sheets", "--copies", 1, "--out", tmp_path / "taken")
    assert (tmp_path / "taken").read_text() == "mine"


def test_an_interrupted_build_leaves_the_folder_as_it_was(tmp_path, monkeypatch):
    arguments = ("shop", "--game", "star-on-top", "--out", tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    treepress(*arguments)
    before = {name: (tmp_path / name).read_bytes() for name in names_in(tmp_path)}
    write, begun = Path.write_bytes, []

    def interrupt(path, data):
        write(path, data[:100])
        begun.append(path)
        if len(begun) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", interrupt)
    assert "Aborted" in refused(*arguments)
    assert {name: (tmp_path / name).read_bytes() for name in names_in(tmp_path)} == before
    assert before["notes.txt"] == b"mine"
    assert not any(draft.exists() for draft in begun)


def test_the_date_can_be_set_and_files_have_their_own_ids(built, tmp_path, monkeypatch):
    ids = [PdfReader(file).trailer["/ID"][0].original_bytes for file in built.rglob("*.pdf")]
    assert len(set(ids)) == len(ids)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    treepress("sheets", "--copies", 1, "--out", tmp_path)
    assert PdfReader(next(tmp_path.rglob("*.pdf"))).metadata.creation_date.timestamp() == 1800000000


def test_help_imports_no_pdf_library():
    result = python("-X", "importtime", "-m", "treepress", "--help")
    assert b"preflight" in result.stdout
    assert b"click" in result.stderr
    for library in (b"reportlab", b"pypdf", b"svgwrite", b"uharfbuzz"):
        assert library not in result.stderr


def test_the_command_offers_every_paper():
    assert tuple(PAPERS) == PAPER_NAMES


def test_a_console_that_is_not_utf_8(tmp_path):
    result = python(
        "-m",
        "treepress",
        "sheets",
        "--name",
        "Łucja Ёлка",
        "--out",
        tmp_path,
        PYTHONIOENCODING="cp1252",
    )
    assert result.returncode == 0
    assert rb"\u0141ucja" in result.stderr


def test_the_wheel_has_everything_and_builds_the_same_bytes_anywhere(built, tmp_path):
    source, site, elsewhere = (tmp_path / name for name in ("source", "site", "some föl der"))
    for name in ("generator", "templates", "fonts"):
        shutil.copytree(
            ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info")
        )
    wanted = [f"treepress/{name}".replace("generator/treepress/", "") for name in names_in(source)]
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    python("-c", "import setuptools.build_meta as b; b.build_wheel('dist')", cwd=source)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(site)
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == set(wanted)
    elsewhere.mkdir()
    result = python(
        "-m", "treepress", "build", cwd=elsewhere, PYTHONPATH=str(site), PYTHONHASHSEED="7"
    )
    assert result.returncode == 0, result.stderr
    assert names_in(elsewhere / "output") == names_in(built)
    for name in names_in(built):
        assert (elsewhere / "output" / name).read_bytes() == (built / name).read_bytes(), name
