"""A translator's workbook, written and read back."""

import csv
import io
import re
import tomllib
import zipfile
from datetime import date
from functools import cache

import openpyxl
import pytest

from support import edit, refused, saved_with, treepress
from treepress.commands.translate import Desk
from treepress.content.layer import BUILT_IN
from treepress.content.words import placeholders
from treepress.press import Press
from treepress.translating.returned import stamp
from treepress.translating.texts import texts_of
from treepress.translating.workbook import NOTES

HEADINGS = ["key", "English", "translation", "status"]
TAGLINE, DICE = "star-on-top/tagline", "star-on-top/set_up.dice"
STAR = "star-on-top/text"
CHECK = Desk._check


@pytest.fixture(autouse=True)
def _without_the_closing_check(monkeypatch):
    """Which lays out every page. One test has it."""
    monkeypatch.setattr(Desk, "_check", lambda *_: None)


@pytest.fixture(scope="module")
def sent(once):
    def send(out):
        assert treepress("translate", "it", "--templates", out / "new", "--out", out).exit_code == 0
        assert not (out / "new").exists()

    return once("sent", send) / "words-it.xlsx"


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "my templates"


@cache
def rows_of(file):
    headings, *rows = openpyxl.load_workbook(file).active.values
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def saved(folder, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := folder.parent / "back.xlsx")
    return file


def read_back(folder, language, *rows, headings=HEADINGS, run=treepress, options=()):
    file = saved(folder, [headings, *rows])
    result = run("translate", language, "--templates", folder, "--from", file, *options)
    assert run is refused or result.exit_code == 0, result.output
    return getattr(result, "output", result)


def texts(folder, language):
    return texts_of(Press(folder), None, language)


def words(folder, language):
    return {name: text.translation for name, text in texts(folder, language).items()}


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_it_is_ready_to_send(sent):
    book = openpyxl.load_workbook(sent)
    assert book.sheetnames == ["Words", "Instructions"]
    assert book.active.freeze_panes == "B2"
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert all(cell.number_format == "@" and cell.alignment.wrap_text for cell in cells)
    assert {cell.data_type for cell in cells if cell.value} == {"s"}
    assert not re.search(rb"<f\b", zipfile.ZipFile(sent).read("xl/worksheets/sheet1.xml"))


def test_a_row_tells_where_its_text_prints_and_what_fills_it(sent):
    rows = rows_of(sent)
    assert {row["status"] for row in rows.values()} == {"missing"}
    assert {"tree-trimming/title", "printer-test/title", "start.title"} < rows.keys()
    assert "(star-on-top-full, page 2)" in rows[DICE]["where it prints"]
    assert rows[DICE]["placeholders"] == "{dice}: how many dice are rolled, such as “2”"
    assert "The card “Kitten”" in rows["star-on-top/events.kitten.rule"]["where it prints"]
    assert "of the book" in rows["star-on-top/books.where.task"]["where it prints"]
    assert "screen reader" in rows["describe.yes"]["where it prints"]


def test_every_placeholder_has_a_meaning(sent):
    used = {name for row in rows_of(sent).values() for name in placeholders(row["English"])}
    assert used - NOTES["placeholders"].keys() == set(), "Add it to translating/notes.toml."


def test_what_is_said_to_fit_does_and_what_does_not_is_told_by_row(sent, mine, monkeypatch):
    monkeypatch.setattr(Desk, "_check", CHECK)
    names = [f"star-on-top/events.{card}.rule" for card in ("kitten", "helper_elf")]
    room = int(rows_of(sent)[names[0]]["letters that fit"])
    prose = "Tutti devono usare il dado con il numero che sta sotto gli altri due. " * 9
    rows = [names[0], None, prose[: room * 9 // 10]], [names[1], None, prose[: room * 3 // 2]]
    said = read_back(mine, "it", *rows, options=["--game", "star-on-top"])
    assert f"back.xlsx: row 3 ({names[1]}): the text does not fit" in said
    assert "row 2" not in said
    assert "cannot be built yet" in said
    assert words(mine, "it")[names[1]] == rows[1][2].strip()


@pytest.mark.parametrize("language", ["en", "en-us", "de", "fr", "es"])
def test_a_round_trip_of_ours_changes_nothing(language, mine):
    rows = [
        [t.name, t.english, t.translation, t.status.value] for t in texts(None, language).values()
    ]
    assert {row[3] for row in rows} == {"done"}
    assert "nothing has changed" in read_back(mine, language, *rows)
    assert not mine.exists()


def test_a_whole_language_arrives_in_a_new_folder(sent, mine):
    german, book = words(None, "de"), openpyxl.load_workbook(sent)
    for key, english, translation, *_ in book.active.iter_rows(min_row=2):
        if set(placeholders(english.value)) != set(placeholders(german[key.value])):
            german[key.value] = f"{english.value}!"
        translation.value = german[key.value]
        book.active.row_dimensions[key.row].hidden = key.row % 2 == 0
    book.save(file := mine.parent / "back.xlsx")
    assert treepress("translate", "it", "--templates", mine, "--from", file).exit_code == 0
    assert words(mine, "it") == german
    assert {text.status for text in texts(mine, "it").values()} == {"done"}
    assert Press(mine).templates.notes() == []


def test_it_is_read_as_people_leave_it(mine):
    above = [["Italian, second draft"], [], ["Notes", " Translation ", "KEY", "english"]]
    rows = [
        ["?", 1, "start.parts.rules.copies", 1],
        [None, "  Stella _x000D_\nin  cima\u00a0", " star-on-top/logo "],
        ["=1+1", "L’albero “d’oro”", TAGLINE],
        ["Total so far: 3"],
        [None, " ", DICE],
    ]
    file = saved(mine, above + rows)
    assert treepress("translate", "it", "--templates", mine, "--from", file).exit_code == 0
    assert {name: text for name, text in words(mine, "it").items() if text} == {
        "start.parts.rules.copies": "1",
        "star-on-top/logo": "Stella\nin cima",
        TAGLINE: "L’albero “d’oro”",
    }


@pytest.mark.parametrize("separator", ",;\t")
def test_a_row_of_a_text_file_is_named_as_a_spreadsheet_shows_it(separator, mine):
    rows = [HEADINGS, ["star-on-top/logo", "", "Stella\nin cima"], [DICE, "", "Dadi, qui; là"]]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    (file := mine.parent / "back.csv").write_bytes(text.getvalue().encode("utf-8-sig"))
    said = refused("translate", "it", "--templates", mine, "--from", file)
    assert said.startswith(f"Error: {file}: row 3 ({DICE}): it has lost {{dice}}.")


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ([DICE, None, "Tenete i dadi"], "it has lost {dice}"),
        ([DICE, None, "{dice} {dadi}"], "{dadi} is not a placeholder"),
        ([DICE, None, "{dice} }"], "} is not a placeholder"),
        ([DICE, None, "=A1"], "the spreadsheet has made"),
        (["star-on-top/facts.players", None, date(2026, 1, 6)], 'has made "2026-01-06" of it'),
        (["star-on-top/tagine", None, "Ciao"], f'Did you mean "{TAGLINE}"?'),
        ([None, "Name", "Nome"], "it has no key"),
        ([TAGLINE, None, "Altro"], "row 2 translates it otherwise"),
        (["star-on-top/title", "Start here", "Inizia"], "only some columns had been sorted"),
        (["star-on-top/title", None, "כוכב"], "right to left"),
    ],
)
def test_a_fault_names_its_row_and_nothing_is_written(row, fault, own):
    folder = own({f"{STAR}/it.toml": 'title = "Stella"'})
    before = contents(folder)
    said = read_back(folder, "it", [TAGLINE, None, "Ciao"], row, run=refused)
    assert re.search(rf"back\.xlsx: row 3\b.*{re.escape(fault)}", said)
    assert contents(folder) == before


def test_comments_stay_and_an_empty_cell_deletes_nothing(own):
    old = (
        '# Ask Gia\ntitle = "Stella" # short\nset_up.sheets = "Fogli"\n\n[sheet]\n# !\nname = "N"\n'
    )
    folder = own({f"{STAR}/it.toml": old.replace("\n", "\r\n")})
    rows = ["star-on-top/title", None, "Stellina"], ["star-on-top/sheet.name"]
    read_back(folder, "it", *rows, [DICE, None, "{dice} dadi"], [TAGLINE, None, "Ciao"])
    new = (folder / STAR / "it.toml").read_text("utf-8")
    assert re.findall("#.*", new) == re.findall("#.*", old)
    assert tomllib.loads(new) == {
        "title": "Stellina",
        "tagline": "Ciao",
        "set_up": {"sheets": "Fogli", "dice": "{dice} dadi"},
        "sheet": {"name": "N"},
    }


def test_a_text_is_stale_from_when_its_english_changes_until_it_is_confirmed(mine, own):
    old = texts(None, "it")[TAGLINE].english
    read_back(mine, "it", [TAGLINE, old, "Ciao"])
    assert texts(mine, "it")[TAGLINE].status == "done"
    own({f"{STAR}/en.toml": 'tagline = "Hello"'})
    read_back(mine, "it", [TAGLINE, "Hello", "Ciao", "stale"])
    for language in ("it", "de"):
        stale = [t for t in texts(mine, language).values() if t.status == "stale"]
        assert [(text.name, text.made_from) for text in stale] == [(TAGLINE, old)]
        read_back(mine, language, [TAGLINE, "Hello", stale[0].translation, "Done"])
        assert texts(mine, language)[TAGLINE].status == "done"


def test_english_that_changed_while_the_workbook_was_away(own):
    folder = own({f"{STAR}/en.toml": 'tagline = "Hello"'})
    read_back(folder, "it", [TAGLINE, "An older line", "Ciao", "done"])
    assert texts(folder, "it")[TAGLINE].status == "stale"


def test_an_untouched_row_undoes_no_later_edit(own):
    folder = own({f"{STAR}/de.toml": 'tagline = "Neu"'})
    ours = words(None, "de")[TAGLINE]
    row = [TAGLINE, ours, stamp(ours, is_ours=True)]
    said = read_back(folder, "de", row, headings=["key", "translation", "sent as de"])
    assert "the newer text in your folder stays" in said
    assert words(folder, "de")[TAGLINE] == "Neu"


def test_in_an_old_copy_just_the_chosen_texts_change(mine):
    saved_with(2, mine)
    old = tomllib.loads((mine / STAR / "de.toml").read_text("utf-8"))
    before = words(mine, "de")
    wanted = {
        "star-on-top/summary.baubles.lead": "Häng sie auf",
        "star-on-top/score.garlands.hint": old["score"]["garlands"]["hint"],
    }
    assert before["star-on-top/summary.baubles.text"] != old["summary"]["baubles"]["text"]
    assert all(before[name] != text for name, text in wanted.items())
    read_back(mine, "de", *([name, None, text] for name, text in wanted.items()))
    assert words(mine, "de") == before | wanted


def test_a_copy_of_the_english_is_still_missing(own):
    folder = own({f"{STAR}/it.toml": (BUILT_IN / STAR / "en.toml").read_bytes()})
    edit(folder / STAR / "it.toml", 'title = "Star on Top"', 'title = "Stella"')
    assert [text for text in words(folder, "it").values() if text] == ["Stella"]


def test_a_region_gets_only_what_differs(mine):
    rows = ([name, None, text] for name, text in (words(None, "de") | {TAGLINE: "Hoi"}).items())
    read_back(mine, "de-ch", *rows)
    assert [tomllib.loads(f.read_text("utf-8")) for f in mine.rglob("de-ch.toml")] == [
        {"tagline": "Hoi"}
    ]


def test_rewording_the_english(mine):
    read_back(mine, "en", [TAGLINE, None, "Hello"])
    text = texts(mine, "en")[TAGLINE]
    assert (text.english, text.translation) == (words(None, "en")[TAGLINE], "Hello")
    assert texts(mine, "it")[TAGLINE].english == "Hello"


def test_a_text_that_their_game_adds(own):
    files = {
        "star-on-top/game.toml": "[trees.tiny]\nrows = 3\ngolden = [[1, 1]]",
        f"{STAR}/en.toml": 'trees.tiny.name = "Tiny tree"',
    }
    name = "star-on-top/trees.tiny.name"
    read_back(folder := own(files), "de", [name, "Tiny tree", "Bäumchen"])
    assert words(folder, "de")[name] == "Bäumchen"


def test_a_new_theme_lacks_just_the_seasonal_texts(own):
    folder = own({"season.toml": 'name = "pumpkins"', "templates.toml": "format = 3"})
    read_back(folder, "it", [TAGLINE, None, "Zucche!"])
    english = texts(folder, "en")
    assert (english[TAGLINE].status, english[DICE].status) == ("missing", "done")
    assert "tree-trimming/title" not in english


def test_our_theme_s_words_go_into_a_folder_that_is_the_theme_s(mine, own, tmp_path):
    file = saved(mine, [HEADINGS, [TAGLINE, None, "Gelato!"]])
    options = "translate", "it", "--theme", "cherry-on-top", "--from", file, "--templates"
    assert treepress(*options, tmp_path / "cherry").exit_code == 0
    text = texts(tmp_path / "cherry", "it")[TAGLINE]
    assert (text.translation, text.status) == ("Gelato!", "done")
    assert text.english != texts(None, "it")[TAGLINE].english
    christmas = own({f"{STAR}/it.toml": 'tagline = "Natale!"'})
    assert "Name a new folder for the theme" in refused(*options, christmas)


def test_another_language_s_workbook_is_refused(sent, mine):
    said = refused("translate", "fr", "--templates", mine, "--from", sent)
    assert 'written for "it", not for "fr"' in said


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("ar", "right to left"),
        ("he-IL", "right to left"),
        ("all", "no language"),
        ("../x", "no la"),
    ],
)
def test_no_workbook_for_what_cannot_be_built(code, fault, tmp_path):
    assert fault in refused("translate", code, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_partial_language_gets_one_short_warning(own):
    folder = own({"tree-trimming/text/it.toml": 'edition = "Stampa"'})
    own({f"{STAR}/it.toml": 'sheet.name = "Nome"'})
    press = Press(folder)
    for job in press.jobs(None, "it"):
        for key in job.kit.say:
            job.kit.say(key, **dict.fromkeys(placeholders(job.kit.say.written(key))))
    press.take_stock()
    (warning,) = map(str, press.faults)
    assert re.search(r"\d{3} texts are missing", warning)
    assert warning.endswith(f'treepress translate it --templates "{folder}"')
    assert len(warning.replace(str(folder), "")) < 250
