"""`treepress balance`: its report, and what it does to a publisher's game.toml."""

import re
import tomllib
from pathlib import Path

import pytest

from support import edited, refused, treepress
from treepress.content.templates import Templates
from treepress.games.star_on_top.check import check
from treepress.games.star_on_top.content import Content
from treepress.games.tree_trimming import balance

GAME = "star-on-top/game.toml"
STAR = ("--game", "star-on-top", "--templates")
OURS = "golden = [[2, 1], [2, 2], [2, 4], [2, 5], [5, 1], [5, 2]]"
MOVED = "golden = [[1, 1], [1, 2], [2, 1], [3, 1], [4, 1], [1, 3]]"
COPY = edited(GAME, OURS, MOVED)[GAME]
FIRST_RELEASE = Path(__file__).parent / "saved_templates/format-1" / GAME
MANUAL = (Path(__file__).parent.parent / "docs/balance.md").read_text("utf-8")
LAID_OUT = {
    "a whole copy": COPY.replace('"4 at 1,3"] },', '"4 at 1,3"] }, # a good start'),
    "the first release": FIRST_RELEASE.read_text("utf-8").replace(OURS, MOVED),
    "one key": f"# Mine\n{MOVED} # low and left",
    "Notepad": f"\ufeff# Schön\r\n{MOVED}\r\n\r\n[events.kitten] # ours\r\naccent = 'red'\r\n",
    "dotted keys": f'{MOVED}\npictures.lit_garland = [1, 2, 5] # low\nexample.winner = "rose"\n',
    "inline tables": f'{MOVED}\nexample = {{ players = ["ben", "mia"] }} # two\npictures = {{}}\n',
    "one long roll": f"{MOVED}\n[[example.rolls]] # first\ndice = [1, 1]\nmoves = []\n",
    "scattered": f'{MOVED}\n[example.scores] # a\n[pictures] # b\n[example]\nplayers = ["mia"]\n',
}


@pytest.fixture(autouse=True)
def _fewer_games(monkeypatch):
    monkeypatch.setattr(balance, "GAMES_TO_REPORT", 5)


def test_the_report_on_our_own_content():
    report = treepress("balance").stdout
    assert "mia 35, rose 43, ben 45" in report
    assert "scores 68" in report
    assert re.search(r"(48\+ +\d+%) +\1 +(50\+ +\d+%) +\2", report)
    assert re.search(r"northern_lights +\+\d\.\d\n(.*\n)+ +kitten +-0\.\d", report)
    assert re.search(r"\n +8 +\d+% +[\d.]+% +(\d\.\d\d ){7}\d\.\d\d\n", report)
    assert re.search(r"small +10 +20\.\d +5\d% +1: \d+% +0 17 19 21 23 ", report)
    assert "--write goes with --templates" in refused("balance", "--write")


@pytest.mark.parametrize("text", LAID_OUT.values(), ids=LAID_OUT)
def test_writing_keeps_the_rest_and_satisfies_the_check(own, text):
    folder = own({GAME: text})
    assert "Updated ladder" in treepress("balance", "--write", *STAR, folder).output
    written = (folder / GAME).read_bytes().decode()
    assert set(re.findall("#.*", written)) == set(re.findall("#.*", text))
    assert written.count("\r") in (0, written.count("\n"))
    before, after = tomllib.loads(text.lstrip("\ufeff")), tomllib.loads(written)
    for table in (before, after):
        table.setdefault("pictures", {})["dream_tree"] = table["ladder"] = table["example"] = None
    assert before == after
    assert not list(check(Templates(folder).load(GAME, Content)))


def test_the_written_folder_passes_the_whole_check_and_is_not_written_again(own):
    folder = own({GAME: MOVED})
    treepress("balance", "--write", *STAR, folder)
    checked = treepress("check", "--lang", "en", *STAR, folder)
    assert (checked.exit_code, "Warning" in checked.output) == (0, False), checked.output
    assert "needs no change" in treepress("balance", "--write", *STAR, folder).output


def test_an_example_game_that_is_still_right_stays(own):
    scores = "mia = [14, 13, 3, 0, 30]\nrose = [14, 23, 0, 0, 37]\nben = [15, 22, 0, 5, 42]\n"
    text = f"golden = [[1, 1], [1, 6], [3, 1], [3, 4], [5, 1], [5, 2]]\n[example.scores]\n{scores}"
    folder = own({GAME: text})
    said = treepress("balance", "--write", *STAR, folder).output
    assert "mia 30, rose 37, ben 42, unlike the original" in said
    assert "Updated ladder, pictures.dream_tree in" in said
    written = tomllib.loads((folder / GAME).read_text("utf-8"))
    assert written["example"] == tomllib.loads(text)["example"]


def test_a_publishers_tree_is_played_too(own):
    folder = own({GAME: "trees.stump = { rows = 3, golden = [[1, 2]] }"})
    assert re.search(r"stump +6 +1\d\.\d +\d+% +none", treepress("balance", *STAR, folder).stdout)


def test_nothing_is_written_unasked_or_for_our_layout(own):
    for text, flags in ((COPY, ()), (COPY.replace(MOVED, OURS), ("--write",))):
        folder = own({GAME: text})
        assert treepress("balance", *flags, *STAR, folder).exit_code == 0
        assert (folder / GAME).read_text("utf-8") == text


def test_an_interruption_loses_nothing(own, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    folder = own({GAME: COPY})
    monkeypatch.setattr(Path, "replace", interrupt)
    refused("balance", "--write", *STAR, folder)
    assert [path.read_text("utf-8") for path in (folder / GAME).parent.iterdir()] == [COPY]


def test_faults_that_it_cannot_mend_stop_it(own):
    folder = own({GAME: "golden = [[6, 1]]", "tree-trimming/game.toml": "tiles_of_each = 1"})
    said = refused("balance", "--write", "--templates", folder)
    assert "top bauble" in said
    assert "9 tiles are too few" in said
    assert "Playing" not in said


def test_the_manuals_expansion_is_sound_and_its_event_is_measured(own):
    game, text = re.findall(r"(?s)```toml\n(.*?)```", MANUAL)
    folder = own({GAME: game, "star-on-top/text/en.toml": text})
    assert treepress("check", "--lang", "en", *STAR, folder).exit_code == 0
    report = treepress("balance", *STAR, folder).stdout
    assert re.search(r"robin +[-+]\d\.\d\n +The expansion moves the average score", report)
