"""A game is added to a copy of the package by one line in the list of games."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import page_texts

TINY = Path(__file__).with_name("tiny_game")
ROOT = TINY.parent.parent


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    package = shutil.copytree(ROOT / "generator" / "treepress", site / "treepress")
    for name in ("templates", "fonts"):
        shutil.copytree(ROOT / name, package / name)
    shutil.copy(TINY / "tiny.py", package / "games")
    templates = shutil.copytree(TINY, package / "templates" / "tiny")
    (templates / "art").mkdir()
    for figure in ("cover", "cover-ink-saver", "header", "header-ink-saver"):
        shutil.copy(ROOT / "templates/star-on-top/art" / f"{figure}.svg", templates / "art")
    with (package / "games" / "catalogue.py").open("a") as catalogue:
        catalogue.write('GAMES["tiny"] = "treepress.games.tiny"\n')

    def command(out, *arguments):
        to = ["--out", out] if out else []
        return subprocess.run(
            [sys.executable, "-m", "treepress", *arguments, "--game", "tiny", *to],
            env=os.environ | {"PYTHONPATH": str(site)},
            capture_output=True,
            text=True,
            check=False,
        )

    return command


def test_it_builds_with_the_shared_words(run, tmp_path):
    result = run(tmp_path, "build", "--edition", "pocket", "--paper", "a4")
    assert result.returncode == 0, result.stderr
    cover, rules, _ = page_texts(tmp_path / "tiny" / "tiny-pocket-en-a4.pdf")
    assert "Start here" in cover
    assert "Colour one or two of the 7 flakes." in rules
    assert "7 flakes" in (tmp_path / "tiny" / "tiny-rules-pocket-en.html").read_text("utf-8")
    assert not list(tmp_path.rglob("*print-shop*"))


def test_it_is_packaged_but_has_nothing_for_a_print_shop(run, tmp_path):
    result = run(tmp_path, "package", "--store", "itch")
    assert result.returncode == 0, result.stderr
    assert (tmp_path / "itch/tiny-en/pocket/tiny-pocket-en-letter.pdf").exists()
    assert "tiny has no cards" in run(tmp_path, "shop").stderr


def test_balance_still_judges_its_content(run, own):
    result = run(None, "balance", "--templates", own({"tiny/game.toml": "flakes = 2"}))
    assert "Traceback" not in result.stderr
    assert "flakes: the game could be tied" in result.stderr
