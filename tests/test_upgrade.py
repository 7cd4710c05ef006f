"""What a saved folder keeps, and what follows ours: for each release, and for one still to come."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from drafts import copy_ours
from support import edit, refused, saved_with, treepress
from treepress.content.layer import BUILT_IN, read_layer
from treepress.content.templates import Templates
from treepress.content.toml import flat, merged
from treepress.content.upgrade import changes
from treepress.content.upgrade.folder import upgrade
from treepress.content.upgrade.history import MOVED, Moved
from treepress.content.upgrade.origins import RECORD, RELEASES
from treepress.press import Press

STAR, DECK = "star-on-top/game.toml", "tree-trimming/game.toml"
OWL, WORDS = "star-on-top/art/owl.svg", "star-on-top/text/en.toml"
REDRAWN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
OURS = Templates()


def edits_in(templates):
    top = templates.stack[-1]
    tables = {name: table for name, table in top.tables.items() if table}
    return tables | {name: "figure" for name in top.files if name.endswith(".svg")}


def replace_line(file, start, new):
    text, count = re.subn(rf"(?m)^\s*{re.escape(start)}.*\n", new, file.read_text("utf-8"), count=1)
    assert count
    file.write_text(text, "utf-8")


@pytest.fixture(params=[1, 2], ids="format {}".format)
def saved(request, tmp_path):
    return saved_with(request.param, tmp_path / "saved")


@pytest.fixture
def first(tmp_path):
    return saved_with(1, tmp_path / "saved")


def test_an_unedited_folder_changes_nothing_however_it_was_saved_again(saved):
    for file in saved.rglob("*.svg"):
        if "owl" in file.name or "sheet" in file.name:
            ElementTree.parse(file).write(file, "utf-8", xml_declaration=True)
    for file in [*saved.rglob("*.toml"), *saved.rglob("*.svg")]:
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    for _ in ("with its format stated", "and without"):
        templates = Templates(saved)
        assert edits_in(templates) == {}
        assert [*templates.warnings(), *templates.unused()] == []
        (saved / "templates.toml").unlink(missing_ok=True)


def test_every_setting_of_a_release_can_still_be_given(saved):
    """If this fails, a setting has gone without a row in `MOVED`."""
    files = [name for name in read_layer(saved).editable if not name.endswith(".svg")]
    replace_line(saved / "templates.toml", "format", f"pinned = {files}\n\\g<0>")
    press = Press(saved)
    assert len(press.jobs(None, "all")) == 10
    assert [fault for fault in press.faults.errors if "no such key" in fault.problem] == []


def test_every_text_of_the_last_release_can_still_be_filled_in(tmp_path):
    """If this fails, a placeholder has gone without a row in `MOVED`."""
    saved = saved_with(2, tmp_path)
    texts = [name for name in read_layer(saved).editable if name.endswith("text/en.toml")]
    replace_line(saved / "templates.toml", "format", f"pinned = {texts}\n\\g<0>")
    said = treepress("check", "--lang", "en", "--templates", saved).output
    assert "Checking tree-trimming" in said
    assert "placeholder" not in said


def test_every_release_but_the_one_in_the_making_is_recorded():
    changelog = (Path(__file__).parent.parent / "CHANGELOG.md").read_text("utf-8")
    _, *released = re.findall(r"(?m)^## (\S+)", changelog)
    assert set(released) <= {path.stem for path in RELEASES.glob("*.zip")}


@pytest.mark.parametrize("is_pruned", [False, True])
def test_an_edited_deck_keeps_its_edits_and_gets_the_fair_signs(first, is_pruned):
    replace_line(first / DECK, '{ id = "sock"', '{ id = "mine", kind = "act" },\n')
    edit(first / DECK, '"chimney", kind = "act"', '"chimney", kind = "act", another_turn = true')
    edit(first / DECK, '"conductor", kind = "sing"', '"conductor", kind = "act"')
    if is_pruned:
        (first / DECK).write_text(re.search(r"(?ms)^cards = .*?^\]", (first / DECK).read_text())[0])
    wanted = {card["id"]: card for card in OURS.table(DECK)["cards"] if card["id"] != "sock"}
    wanted["mine"] = {"id": "mine", "kind": "act"}
    wanted["chimney"] = {"id": "chimney", "kind": "act", "another_turn": True}
    wanted["conductor"] = wanted["conductor"] | {"kind": "act"}
    table = Templates(first).table(DECK)
    assert {card["id"]: card for card in table["cards"]} == wanted
    assert table["tiles_of_each"] == 7


def test_signs_taken_off_stay_off_in_a_folder_that_states_no_format(own):
    signless = re.sub(r", \w+ = true", "", (BUILT_IN / DECK).read_text("utf-8"))
    assert "true" not in str(Templates(own({DECK: signless})).table(DECK)["cards"]).lower()
    deck = (BUILT_IN / DECK).read_text("utf-8").replace(", reverses = true", "", 1)
    folder = own({DECK: re.search(r"(?ms)^cards = .*?^\]", deck)[0]})
    assert "reverses" not in Templates(folder).table(DECK)["cards"][0]


@pytest.mark.parametrize(("last", "each"), [('"robin",', 7), ("", 10)])
def test_their_number_of_tiles_stays_only_beside_fewer_ornaments(first, last, each):
    edit(first / DECK, '"heart",', last)
    table = Templates(first).table(DECK)
    assert "heart" not in table["ornaments"]
    assert table["tiles_of_each"] == each


def test_an_old_value_stays_if_it_is_pinned_or_stands_alone(first):
    replace_line(first / "templates.toml", "format", f'pinned = ["{DECK}: tiles_of_each"]\n\\g<0>')
    assert Templates(first).table(DECK) == OURS.table(DECK) | {"tiles_of_each": 10}
    (first / DECK).write_text("tiles_of_each = 10")
    (first / "templates.toml").unlink()
    assert Templates(first).table(DECK)["tiles_of_each"] == 10


def test_garlands_listed_in_another_order_keep_their_rows(saved):
    file = saved / "star-on-top/game.toml"
    edit(file, 'row = 1, points = 6, colour = "red"', 'row = 3, points = 4, colour = "red"')
    edit(file, 'row = 3, points = 4, colour = "teal"', 'row = 1, points = 6, colour = "teal"')
    press = Press(saved)
    [job] = press.jobs("star-on-top", "en")
    looks = [(each.row, each.points, each.colour, each.pattern) for each in job.content.garlands]
    assert looks[:2] == [(1, 6, "teal", "dots"), (3, 4, "red", "stripes")]
    assert not list(press.faults)


def test_a_redrawn_figure_goes_to_its_new_name(saved):
    (mine := saved / "tree-trimming/art/again.svg").write_text(REDRAWN)
    assert Templates(saved).figure("tree-trimming", "one-more").theirs == [mine]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({RECORD: "PK", STAR: ""}, "copied-from.zip: it is damaged"),
        ({"templates.toml": 'pinned = ["pallete.toml"]', "palette.toml": ""}, '"palette.toml"?'),
        ({STAR: "golden = ["}, "not valid TOML"),
    ],
)
def test_a_folder_that_cannot_be_read_does_not_pass_for_unedited(own, files, message):
    assert message in refused("templates", own(files), "--changes")


def test_the_list_of_changes_marks_those_beside_which_ours_has_changed(first):
    assert "No edits" in treepress("templates", first, "--changes").output
    edit(first / DECK, "tiles_of_each = 10", "tiles_of_each = 9")
    edit(first / "palette.toml", 'lilac = { rgb = "#9C8BD9"', 'lilac = { rgb = "#9C8BFF"')
    (first / "star-on-top/art/gifts.png").write_bytes(b"")
    shutil.copy(first / "printer-test/text/de.toml", first / "printer-test/text/lb.toml")
    replace_line(first / DECK, '{ id = "sock"', "")
    before = sorted(first.rglob("*"))
    said = treepress("templates", first, "--changes").output
    assert "\n! tiles_of_each = 9\n      ours was 10\n      ours is  7\n" in said
    assert 'palette.toml\n  lilac.rgb = "#9C8BFF"\n' in said
    assert '! cards\n      you took out [{"id": "sock", ' in said
    assert "gifts.png\n" in said
    assert "lb.toml\n  your own language\n" in said
    assert sorted(first.rglob("*")) == before


def test_a_run_that_reads_the_words_again_is_told_of_the_figures_it_shares(own):
    press = Press(own({OWL: "<svg"}))
    (job,) = press.jobs("star-on-top", "en")
    again, reworded = press.reworded(job, [])
    reworded.kit.art.figure("owl", saver=False)
    assert [Path(fault.file).name for fault in again.faults] == ["owl.svg"]
    assert list(press.faults) == []
    job.kit.art.figure("owl", saver=False)
    assert list(press.faults) == list(again.faults)


class Later:
    """A copy made today, and the templates of a later release."""

    def __init__(self, folder):
        self.mine, self.ours = folder / "mine", folder / "ours"
        copy_ours(self.mine)
        shutil.copytree(self.mine, self.ours)

    def open(self, *moved):
        ours = read_layer(self.ours)
        self.top, found = upgrade(read_layer(self.mine), ours, (*MOVED, *moved))
        self.notes = " ".join(changes.notes(self.mine, found))
        self.warnings = " ".join(map(str, changes.warnings(self.mine, found)))
        return lambda name: dict(flat(merged(ours.table(name), self.top.table(name))))


@pytest.fixture
def later(tmp_path):
    return Later(tmp_path)


def test_a_copy_follows_later_corrections_beside_its_edits(later):
    replace_line(later.mine / WORDS, "title =", 'title = "Mine"\n')
    (later.mine / "art/flake.svg").write_text(REDRAWN)
    replace_line(later.ours / WORDS, "title =", 'title = "Ours"\n')
    replace_line(later.ours / WORDS, "tagline =", 'tagline = "Corrected"\n')
    edit(later.ours / "palette.toml", 'rgb = "#9C8BD9"', 'rgb = "#9C8BFF"')
    edit(later.ours / DECK, "tiles_of_each = 7", "tiles_of_each = 6")
    (later.ours / OWL).write_text(REDRAWN)
    table = later.open()
    assert (table(WORDS)["title"], table(WORDS)["tagline"]) == ("Mine", "Corrected")
    assert table("palette.toml")["lilac.rgb"] == "#9C8BFF"
    assert table(DECK)["tiles_of_each"] == 6
    assert [name for name in later.top.files if name.endswith(".svg")] == ["art/flake.svg"]
    assert "(1 figure, 2 settings, 1 text)" in later.notes
    assert "beside your edits of title." in later.notes


def test_values_that_belong_together_are_not_mixed(later):
    replace_line(later.mine / STAR, "golden =", "golden = [[1, 1]]\n")
    edit(later.mine / "palette.toml", "[47, 48, 0, 0]", "[50, 50, 0, 0]")
    edit(later.ours / STAR, 'winner = "ben"', 'winner = "mia"')
    edit(later.ours / "palette.toml", 'rgb = "#9C8BD9"', 'rgb = "#00FF00"')
    table = later.open()
    assert table(STAR)["example.winner"] == "ben"
    assert table("palette.toml")["lilac.rgb"] == "#9C8BD9"


def test_their_own_language_stays_and_is_told_where_the_english_has_changed(later):
    english = (later.mine / WORDS).read_text("utf-8")
    (later.mine / (italian := "star-on-top/text/it.toml")).write_text(english, "utf-8")
    replace_line(later.mine / italian, "title =", 'title = "Stella"\n')
    replace_line(later.ours / WORDS, "title =", 'title = "Ours"\n')
    replace_line(later.ours / WORDS, "tagline =", 'tagline = "Not translated yet"\n')
    table = later.open()
    assert (table(italian)["title"], table(italian)["tagline"]) == ("Stella", "Not translated yet")
    assert "beside your edits of title." in later.notes


def test_edits_follow_renamed_keys_and_placeholders(later):
    replace_line(later.mine / WORDS, "tagline =", 'tagline = "{rolls} {{rolls}} {dice}"\n')
    replace_line(later.ours / WORDS, "tagline =", 'motto = "Ours"\n')
    texts = "star-on-top/text"
    table = later.open(
        Moved(texts, "tagline", "motto"),
        Moved(texts, "{rolls}", "{turns}"),
        Moved(texts, "motto {dice}", "2"),
    )
    assert later.top.table(WORDS) == {"motto": "{turns} {{rolls}} 2"}
    assert "tagline" not in table(WORDS)
    assert not later.warnings


def test_only_an_edit_of_something_retired_is_warned_of(later):
    for name in ("owl", "bell"):
        (later.ours / f"star-on-top/art/{name}.svg").unlink()
    replace_line(later.ours / WORDS, "tagline =", "")
    moved = [
        Moved(DECK, "card_kinds.*.colour", None),
        Moved(DECK, "cards.*.kind", None),
        Moved("star-on-top/art", "owl", None, advice="Draw its parts."),
    ]
    later.open(*moved)
    assert not later.warnings
    (later.mine / OWL).write_text(REDRAWN)
    replace_line(later.mine / WORDS, "tagline =", 'tagline = "Mine"\n')
    edit(later.mine / DECK, '"best_present", kind = "tell"', '"best_present", kind = "act"')
    replace_line(later.mine / DECK, "act =", 'act = { scene = "scene-act", colour = "gold" }\n')
    later.open(*moved)
    assert "owl.svg: it is no longer printed. Draw its parts." in later.warnings
    assert "no longer used: tagline." in later.warnings
    assert "no longer used: card_kinds.act.colour, cards[1].kind." in later.warnings
    assert OWL not in later.top.files
    assert later.top.table(WORDS) == {}


def test_what_we_drop_stays_while_their_edits_call_for_it(later):
    words = "tree-trimming/text/en.toml"
    edit(later.mine / DECK, '"sock", kind = "act"', '"sock", kind = "tell"')
    edit(later.mine / STAR, 'character = "bell"', 'character = "flake"')
    edit(later.mine / DECK, 'colour = "pine"', 'colour = "lilac"')
    for card in ("sock", "chimney"):
        replace_line(later.ours / DECK, f'{{ id = "{card}"', "")
        replace_line(later.ours / words, f"{card} =", "")
    replace_line(later.ours / "palette.toml", "lilac =", "")
    (later.ours / "art/flake.svg").unlink()
    table = later.open()
    assert {"sock", "chimney"} & {card["id"] for card in table(DECK)["cards"]} == {"sock"}
    assert {"cards.sock.title", "cards.chimney.title"} & {*table(words)} == {"cards.sock.title"}
    assert table("palette.toml")["lilac.rgb"] == "#9C8BD9"
    assert "art/flake.svg" in later.top.files
