"""A publisher's own folder."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import segno
from pypdf import PdfReader

from support import edited, near, open_pdf, page_texts, refused, render, treepress
from treepress.content.layer import BUILT_IN

TEXT, GAME = "star-on-top/text/en.toml", "star-on-top/game.toml"
SAVED = Path(__file__).with_name("saved_templates")


@pytest.fixture
def build(tmp_path):
    def run(folder, *more):
        out = tmp_path / "out"
        result = treepress("build", "--paper", "a4", "--templates", folder, "--out", out, *more)
        assert result.exit_code == 0, result.output
        return out / "star-on-top", result.output

    return run


def test_an_unchanged_copy_saved_by_notepad_builds_the_same_bytes(built, build, tmp_path):
    folder = tmp_path / "copy é"
    treepress("templates", folder)
    assert "format = 3" in (folder / "templates.toml").read_text()
    assert not list(folder.rglob("*.py"))
    for file in [*folder.rglob("*.toml"), *folder.rglob("owl.svg")]:
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    out, said = build(folder)
    assert "Warning" not in said
    for file in out.parent.glob("[!.]*/**/*.*"):
        assert file.read_bytes() == (built / file.relative_to(out.parent)).read_bytes()


def test_copying_never_replaces_a_file(own):
    folder = own({GAME: "# mine"})
    assert "kept 1" in treepress("templates", folder).output
    assert (folder / GAME).read_text() == "# mine"
    assert (folder / TEXT).exists()


def test_their_text_stays_text(own, build):
    words = 'Tom & "Jerry" <i>purr</i> {{x}} (\\) {rolls}'
    out, said = build(
        own({TEXT: f"events.kitten.rule = '{words}'\ntitle = '<b>&'"}), "--game", "star-on-top"
    )
    assert "title: the logo on the cover says something else" in said
    printed = 'Tom & "Jerry" <i>purr</i> {x} (\\) 21'
    assert printed in page_texts(out / "star-on-top-print-shop-standard-en.pdf")[20]
    assert PdfReader(out / "star-on-top-full-en-a4.pdf").metadata.title == "<b>&: Full edition"
    svg = ElementTree.parse(out / "svg" / "en" / "card-kitten.svg")
    assert printed in " ".join(title.text.strip() for title in svg.findall(".//{*}title"))


def test_a_changed_swatch_recolours_the_art_too(own, build):
    out, said = build(own({"palette.toml": 'mint.rgb = "#FFCCEE"'}), "--edition", "free")
    assert "mint: rgb is changed and cmyk is not" in said
    assert near(render(out / "star-on-top-sheet-en-a4.pdf", 1).at(26, 206), "#FFCCEE")


def test_the_publisher_is_printed_with_a_code_that_holds_the_link(own, build, built):
    link = "https://example.org/star?a=1&b=2"
    folder = own(
        {
            "publisher.toml": f'name = "Fir & Co"\ncopyright = "© 2027 Fir"\n'
            'terms = "Home use only."\n'
            f'full_edition_link = "{link}"'
        }
    )
    out, _ = build(folder, "--game", "star-on-top")
    free = out / "star-on-top-free-en-a4.pdf"
    texts = page_texts(free)
    assert "Fir & Co · Home use only." in texts[0]
    assert all("© 2027 Fir" in text for text in texts)
    assert link in texts[0]
    assert link not in " ".join(page_texts(out / "star-on-top-full-en-a4.pdf"))
    assert PdfReader(free).metadata.author == "Fir & Co"

    black = (
        render(free, 1, 10)
        .crop(160, 190, 40, 80)
        .convert("L")
        .point(lambda grey: 255 * (grey < 20))
    )
    wanted = segno.make(link, error="m", micro=False).matrix
    modules = black.crop(black.getbbox()).resize((len(wanted), len(wanted)), resample=0)
    assert [bool(dark) for dark in modules.tobytes()] == [
        bool(dark) for row in wanted for dark in row
    ]

    plain = " ".join(page_texts(built / "star-on-top" / free.name))
    assert "©" not in plain
    assert "http" not in plain


def test_an_added_language_falls_back_to_english_but_is_not_shipped(own, build, tmp_path):
    folder = own(
        {"star-on-top/text/ru.toml": 'sheet.name = "Имя"\nsummary.title = "Игра за минуту"'}
    )
    out, said = build(folder, "--lang", "ru")
    assert "Имя" in page_texts(out / "star-on-top-sheet-ru-a4.pdf")[0]
    assert "Игра за минуту Everyone fills" in page_texts(out / "star-on-top-free-ru-a4.pdf")[1]
    assert re.search(r"\d+ texts are missing, so English stands in: .* translate ru --temp", said)
    assert " sheet.name" not in said
    assert "tree-trimming is left out" in said
    said = refused(
        "package",
        "--store",
        "etsy",
        "--lang",
        "ru",
        "--templates",
        folder,
        "--out",
        tmp_path / "store",
    )
    assert "not shipped" in said
    assert not (tmp_path / "store").exists()


@pytest.mark.parametrize(
    ("files", "messages"),
    [
        ({TEXT: '\ntitle = "oops'}, ["en.toml", "not valid TOML"]),
        ({TEXT: '\r\ntitle =\xa0"Fir"'}, ["line 2, column 8", "Retype the no-break space there"]),
        ({GAME: "\n\ngolden = [[2 1]]"}, ["game.toml: line 3", "not valid TOML"]),
        ({TEXT: 'title = "Zoë"'.encode("cp1252")}, ["line 1", "Save it as UTF-8"]),
        (
            {TEXT: 'events.kitten.titel = "x"'},
            ['events.kitten.titel: there is no such key. Did you mean "events.kitten.title"?'],
        ),
        (
            {GAME: "goldn = []\nevents.kitten.acent = 2\nladder = 3"},
            [
                'Did you mean "golden"?',
                'Did you mean "accent"?',
                "ladder: expected a [list], got a whole number",
            ],
        ),
        ({GAME: "events.kiten.accent = 'red'"}, ['Did you mean "kitten"?']),
        (
            {TEXT: 'tagline = "{role} {rolls.real} {"'},
            [
                "tagline: {role} is not a placeholder",
                "{rolls.real} is not",
                "{ is not",
                "{rolls}, {dice}",
            ],
        ),
        ({TEXT: 'tagline = 3\ntitle = " "'}, ["tagline: it has no text", "title: it has no text"]),
        ({TEXT: 'tagline = "a\\u001b"'}, ["tagline: it has the control character (U+001B)"]),
        ({TEXT: "#" * 200_001}, ["larger than 200 kB"]),
        ({GAME: "golden = " + "[" * 5000 + "]" * 5000}, ["nests more than 8 deep"]),
        ({TEXT: "a." * 50_000 + "a = 1"}, ["nests more than 8 deep"]),
        (
            {
                "palette.toml": 'red.rgb = "red"',
                "publisher.toml": 'nme = "x"',
                GAME: "golden = []",
            },
            ["palette.toml: red.rgb", 'Did you mean "name"?', "0 golden baubles"],
        ),
        (
            {"publisher.toml": 'full_edition_link = "javascript:alert(1)"'},
            ["full_edition_link", "https://"],
        ),
        ({"palette.toml": "red.cmyk = [0.1, 0.9, 0.8, 0]"}, ["red.cmyk", "Give percent"]),
        ({"palette.toml": 'text.ink_saver = "white"'}, ["text: text this pale"]),
        ({"palette.toml": 'red.drawn_as = "#8800AA"'}, ['Leave it as "#D2352F"']),
        ({TEXT: 'cards.mine.title = "x"'}, ["list that in game.toml"]),
        ({"templates.toml": "format = 4"}, ["format 4", "Upgrade treepress"]),
        ({"notes.md": ""}, ["there are no templates here"]),
        (
            edited(GAME, 'character = "owl"', 'character = "../../x"'),
            ["events.northern_lights.character"],
        ),
        (
            edited(GAME, 'character = "owl"', 'character = "yeti"'),
            ["yeti: this figure is missing"],
        ),
    ],
    ids=lambda value: value[0][:30] if isinstance(value, list) else "",
)
def test_a_mistake_stops_the_build_before_anything_is_written(own, tmp_path, files, messages):
    said = refused(
        "build", "--game", "star-on-top", "--templates", own(files), "--out", tmp_path / "out"
    )
    assert all(message in said for message in messages), said
    assert not (tmp_path / "out").exists()


def test_a_card_taken_out_of_the_deck_needs_no_translation(own):
    german = (BUILT_IN / "tree-trimming/text/de.toml").read_text("utf-8")
    deck = (BUILT_IN / "tree-trimming/game.toml").read_text("utf-8")
    files = {"tree-trimming/game.toml": re.sub(r'.*id = "frozen_faces".*', "", deck)}
    files["tree-trimming/text/ch.toml"] = re.sub(r"(?m)^frozen_faces = .*", "", german)
    for folder in ("text", "printer-test/text"):
        files[f"{folder}/ch.toml"] = (BUILT_IN / folder / "de.toml").read_bytes()
    assert "frozen_faces" not in files["tree-trimming/text/ch.toml"]
    result = treepress(
        "check", "--game", "tree-trimming", "--lang", "ch", "--templates", own(files)
    )
    assert result.exit_code == 0
    assert "Warning" not in result.output


def test_a_misnamed_file_is_pointed_out(own):
    folder = own({"pallete.toml": "", f"{TEXT}.txt": "", "star-on-top/art/kiten.svg": ""})
    said = treepress("check", "--game", "star-on-top", "--lang", "en", "--templates", folder).output
    for name in ("palette.toml", TEXT, "kitten.svg"):
        assert f'not used. Did you mean "{name}"?' in said


def test_a_folder_saved_in_format_1_still_opens(build):
    """Never edit these fixtures: they stand for the folders that publishers keep."""
    out, said = build(SAVED / "format-1")
    assert said.count("Warning") == said.count('another pose, "kitten-asleep"') == 1
    assert "Smudge the Kitten" in page_texts(out / "star-on-top-print-shop-standard-en.pdf")[20]
    assert len(open_pdf(out / "star-on-top-full-en-a4.pdf")) == 17
