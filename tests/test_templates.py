"""A publisher's own folder."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import segno
from pypdf import PdfReader

from drafts import copy_ours, errors, write
from edits import BRAND_COLOURS, LINK, MARKUP, NAME, NEW_DIE, TIE_BY_ROW
from support import near, open_pdf, page_texts, refused, render, treepress
from treepress.content.layer import BUILT_IN

TEXT, GAME = "star-on-top/text/en.toml", "star-on-top/game.toml"
SAVED = Path(__file__).with_name("saved_templates")
EDITS = {
    **NEW_DIE,
    **MARKUP,
    GAME: TIE_BY_ROW,
    TEXT: """title = '<b>&'
    events.kitten.rule = 'Tom & "Jerry" <i>purr</i> {{x}} (\\) {rolls}'""",
    "palette.toml": f'mint.rgb = "#FFCCEE"\n{BRAND_COLOURS}',
    "publisher.toml": f"""{MARKUP["publisher.toml"]}
    copyright = "© 2027 Fir"
    terms = "Home use only."
    """,
    **dict.fromkeys(["pallete.toml", f"{TEXT}.txt", "star-on-top/art/kiten.svg"], ""),
}


@pytest.fixture
def build(tmp_path):
    def run(folder, *more):
        out = tmp_path / "out"
        result = treepress("build", "--paper", "a4", "--templates", folder, "--out", out, *more)
        assert result.exit_code == 0, result.output
        return out / "star-on-top", result.output

    return run


@pytest.fixture(scope="module")
def with_edits(once, run_once):
    folder = once("templates-edited", lambda folder: write(folder, EDITS))
    out, said = run_once("build", "--game", "star-on-top", "--paper", "a4", "--templates", folder)
    return out / "star-on-top", said


def test_an_unchanged_copy_saved_by_notepad_builds_the_same_bytes(built, build, tmp_path):
    folder = tmp_path / "copy é"
    copy_ours(folder)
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
    assert "kept 2" in copy_ours(folder)  # with the brief
    assert (folder / GAME).read_text() == "# mine"
    assert (folder / TEXT).exists()


def test_their_text_stays_text(with_edits):
    out, said = with_edits
    assert "title: the logo on the cover says something else" in said
    printed = 'Tom & "Jerry" <i>purr</i> {x} (\\) 21'
    assert printed in page_texts(out / "star-on-top-print-shop-standard-en.pdf")[20]
    assert PdfReader(out / "star-on-top-full-en-a4.pdf").metadata.title == "<b>&: Full edition"
    svg = ElementTree.parse(out / "svg" / "en" / "card-kitten.svg")
    assert printed in " ".join(title.text.strip() for title in svg.findall(".//{*}title"))


def test_a_changed_swatch_recolours_the_art_too(with_edits):
    out, said = with_edits
    assert "mint: rgb is changed and cmyk is not" in said
    assert near(render(out / "star-on-top-sheet-en-a4.pdf", 1).at(26, 206), "#FFCCEE")


def test_the_publisher_is_printed_with_a_code_that_holds_the_link(with_edits, built):
    out, _ = with_edits
    free = out / "star-on-top-free-en-a4.pdf"
    texts = page_texts(free)
    assert f"{NAME} · Home use only." in texts[0]
    assert all("© 2027 Fir" in text for text in texts)
    assert LINK in texts[0]
    assert LINK not in " ".join(page_texts(out / "star-on-top-full-en-a4.pdf"))
    assert PdfReader(free).metadata.author == NAME

    black = (
        render(free, 1, 10)
        .crop(160, 190, 40, 80)
        .convert("L")
        .point(lambda grey: 255 * (grey < 20))
    )
    wanted = segno.make(LINK, error="m", micro=False).matrix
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


# The mistakes of a group are made in one folder, since a run tells all that it finds.
MISTAKES = {
    "open quote": [(TEXT, '\ntitle = "oops', ["en.toml", "not valid TOML"])],
    "pasted space": [
        (TEXT, '\r\ntitle =\xa0"Fir"', ["line 2, column 8", "Retype the no-break space there"])
    ],
    "encoding": [(TEXT, 'title = "Zoë"'.encode("cp1252"), ["line 1", "Save it as UTF-8"])],
    "large text": [(TEXT, "#" * 200_001, ["larger than 200 kB"])],
    "deep text": [(TEXT, "a." * 50_000 + "a = 1", ["nests more than 8 deep"])],
    "later format": [("templates.toml", "format = 4", ["format 4", "Upgrade treepress"])],
    "no templates": [("notes.md", "", ["there are no templates here"])],
    "lost comma, and others": [
        (GAME, "\n\ngolden = [[2 1]]", ["game.toml: line 3", "not valid TOML"]),
        (
            TEXT,
            'tagline = "{role} {rolls.real} {"',
            [
                "tagline: {role} is not a placeholder",
                "{rolls.real} is not",
                "{ is not",
                "{rolls}, {dice}",
            ],
        ),
        ("palette.toml", "red.cmyk = [0.1, 0.9, 0.8, 0]", ["red.cmyk", "Give percent"]),
        (
            "publisher.toml",
            'full_edition_link = "javascript:alert(1)"',
            ["full_edition_link", "https://"],
        ),
    ],
    "deep game, and others": [
        (GAME, "golden = " + "[" * 5000 + "]" * 5000, ["nests more than 8 deep"]),
        (TEXT, 'tagline = 3\ntitle = " "', ["tagline: it has no text", "title: it has no text"]),
        ("palette.toml", 'text.ink_saver = "white"', ["text: text this pale"]),
    ],
    "misspelt keys, and others": [
        (
            GAME,
            "goldn = []\nevents.kitten.acent = 2\nladder = 3\nevents.kiten.accent = 'red'\n"
            'events.northern_lights.character = "../../x"',
            [
                'Did you mean "golden"?',
                'Did you mean "accent"?',
                "ladder: expected a [list], got a whole number",
                'Did you mean "kitten"?',
                "events.northern_lights.character",
            ],
        ),
        (
            TEXT,
            'events.kitten.titel = "x"\ntagline = "a\\u001b"',
            [
                'events.kitten.titel: there is no such key. Did you mean "events.kitten.title"?',
                "tagline: it has the control character (U+001B)",
            ],
        ),
        ("palette.toml", 'red.drawn_as = "#8800AA"', ['Leave it as "#D2352F"']),
    ],
    "missing figure, and others": [
        (
            GAME,
            'golden = []\nevents.northern_lights.character = "yeti"',
            ["0 golden baubles", "yeti: this figure is missing"],
        ),
        (TEXT, 'cards.mine.title = "x"', ["list that in game.toml"]),
        ("palette.toml", 'red.rgb = "red"', ["palette.toml: red.rgb"]),
        ("publisher.toml", 'nme = "x"', ['Did you mean "name"?']),
    ],
}


@pytest.mark.parametrize("group", MISTAKES)
def test_a_mistake_stops_the_build_before_anything_is_written(own, tmp_path, group):
    folder = own({file: text for file, text, _ in MISTAKES[group]})
    said = refused(
        "build", "--game", "star-on-top", "--templates", folder, "--out", tmp_path / "out"
    )
    for *_, messages in MISTAKES[group]:
        assert all(message in errors(said) for message in messages), said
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


def test_a_misnamed_file_is_pointed_out(with_edits):
    _, said = with_edits
    for name in ("palette.toml", TEXT, "kitten.svg"):
        assert f'not used. Did you mean "{name}"?' in said


def test_a_folder_saved_in_format_1_still_opens(build):
    """Never edit these fixtures: they stand for the folders that publishers keep."""
    out, said = build(SAVED / "format-1")
    assert said.count("Warning") == said.count('another pose, "kitten-asleep"') == 1
    assert "Smudge the Kitten" in page_texts(out / "star-on-top-print-shop-standard-en.pdf")[20]
    assert len(open_pdf(out / "star-on-top-full-en-a4.pdf")) == 17
