"""Cherry on Top has no Christmas in it, and a publisher's theme is held to the same."""

import re
import shutil
import zipfile
from functools import cache
from pathlib import Path
from zlib import crc32

import pytest
from pypdf import PdfReader

from drafts import copy_ours
from references import hold_pictures
from support import edit, page_texts, refused, render, render_svg, treepress
from tags import structure
from treepress.content.layer import BUILT_IN, TEXT_FILE, read_layer
from treepress.content.templates import Templates
from treepress.content.theme import FILE as LOOK
from treepress.content.themed import THEMES
from treepress.content.toml import flat
from treepress.drawing.scene import Symbol, placed
from treepress.press import Press
from treepress.proof.presses import Presses
from treepress.proof.sheets import View

CHERRY, TEXT = "cherry-on-top", "star-on-top/text/en.toml"
THEMED = "--theme", CHERRY
# Written apart from season.toml, so that a word missing there cannot hide here.
CHRISTMAS = re.compile(
    r"(?i)christmas|winter|snow|bauble|ornament|garland|golden|festive|kitten|northern|2026-?12-?25"
    r"|(?<![a-z])(stars?|trees?|firs?|holly|elf|owl|bell|advent|hang(s|ing)?|hung)(?![a-z])"
)
DARK = ("cover", "help-", "scene-bell", "scene-owl", "scene-s", "day-sky")  # under white words
TOLD_APART = {"stripes": 0.2, "dots": 0.4, "scallops": 0.6, "bauble-golden": 0.8}  # by height


def all_that_it_says(file):
    """On its pages, to a screen reader and in its properties."""
    if file.suffix == ".pdf":
        reader = PdfReader(file)
        marks = re.findall(r"'/Title': '([^']*)'", str(reader.outline))
        spoken = structure(file).transcript() if "/StructTreeRoot" in reader.root_object else ()
        return " ".join([*page_texts(file), *spoken, *marks, *reader.metadata.values()])
    return re.sub(r'(?s)<style.*?</style>| d="[^"]*"|base64,[^"]*', "", file.read_text("utf-8"))


def christmas_in(folder, kinds=(".pdf", ".svg", ".html", ".toml")):
    """Of files that only repeat the words of others, just the names are searched."""
    found = {}
    for file in (file for file in folder.rglob("*") if file.is_file()):
        name = file.relative_to(folder).as_posix()
        is_read = file.suffix in kinds and not re.search(r"^\.|ink-saver|-fold|-free-.*pdf", name)
        said = all_that_it_says(file) if is_read else ""
        inside = zipfile.ZipFile(file).namelist() if file.suffix == ".zip" else ()
        if words := {word[0] for word in CHRISTMAS.finditer(" ".join([name, said, *inside]))}:
            found[name] = words
    return found


@pytest.fixture(scope="module")
def cherry(once):
    def fill(folder):
        for command in (["build"], ["book", "classroom"]):
            result = treepress(*command, *THEMED, "--paper", "a4", "--out", folder)
            assert result.exit_code == 0, result.output
            assert "Warning" not in result.output

    return once(CHERRY, fill)


@pytest.fixture(scope="module")
def model(once):
    return once("model-theme", lambda folder: copy_ours(folder, *THEMED))


def test_every_seasonal_text_is_replaced():
    """If this fails, reword the listed keys in templates/themes/, and run `make american`."""
    templates = Templates(None, CHERRY)
    files = filter(TEXT_FILE.fullmatch, templates.stack[0].editable)
    texts = {(file, key): text for file in files for key, text in flat(templates.table(file))}
    assert len(texts) > 500
    words = {place: re.sub(r"\{\w+\}", "", text) for place, text in texts.items()}
    assert not [p for p, t in words.items() if templates.season.strays(t) or CHRISTMAS.search(t)]


def test_each_of_its_texts_replaces_one_of_ours_and_gives_the_same_numbers():
    ours, theme = read_layer(BUILT_IN), read_layer(THEMES / CHERRY)

    def numbers(text):
        return sorted(re.findall(r"\{\w+\}|\d+", text))

    for file in (name for name in theme.editable if name.endswith("text/en.toml")):
        usual = dict([*flat(ours.table("text/en.toml")), *flat(ours.table(file))])
        for key, text in flat(theme.table(file)):
            if not key.startswith(("describe.figures.", "books.named.")):
                assert numbers(text) == numbers(usual[key]), key


def test_every_slot_of_its_game_has_a_figure_in_both_looks():
    christmas, templates = Templates(), Templates(None, CHERRY)
    usual = dict(flat(christmas.table(LOOK)["figures"]))

    def is_drawn(templates, held):
        names = [held] if isinstance(held, str) else held
        looks = (name + look for name in names for look in ("", "-ink-saver"))
        return all(templates.figure("star-on-top", name).ours for name in looks)

    groups = templates.table(LOOK)["figures"].items()
    slots = flat({group: held for group, held in groups if group not in ("board", "lid")})
    wanted = (
        (slot, held) for slot, held in slots if usual[slot] and is_drawn(christmas, usual[slot])
    )
    assert not [slot for slot, held in wanted if not is_drawn(templates, held)]


def test_nothing_that_it_writes_has_a_word_of_christmas(cherry):
    names = [file.name for file in cherry.iterdir() if not file.name.startswith(".")]
    assert sorted(names) == [CHERRY, "index.html"]
    assert all(file.name.startswith(CHERRY) for file in (cherry / CHERRY).glob("*.*"))
    assert christmas_in(cherry) == {}


def test_the_search_for_christmas_finds_it(built, tmp_path):
    for name in ("star-on-top-sheet-en-a4.pdf", "svg/en/card-kitten.svg"):
        shutil.copy(built / "star-on-top" / name, tmp_path / f"plain{Path(name).suffix}")
    assert christmas_in(tmp_path).keys() == {"plain.pdf", "plain.svg"}


def test_it_looks_as_it_did(cherry):
    def page(name, number):
        return render(cherry / CHERRY / f"{CHERRY}-{name}-en-a4.pdf", number, 6).image.reduce(3)

    pages = [("full", 1), ("full", 5), ("sheet", 1), ("sheet-ink-saver", 1)]
    pictures = [(f"{name}-{number:02}", page(name, number)) for name, number in pages]
    card = render_svg(cherry / CHERRY / "svg/en/card-whale-ride.svg", 3.5).image
    hold_pictures(CHERRY, [*pictures, ("card-whale-ride", card)])


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["build", *THEMED, "--lang", "de"], 'the theme cherry-on-top has no text in "de"'),
        (["shop", *THEMED, "--game", "tree-trimming"], "--game: the theme cherry-on-top is"),
        (["book", "advent", *THEMED], 'does not cover the book "advent"'),
        (["build", "--theme", "cherry"], "only cherry-on-top"),
        (["build", "--theme", "../star-on-top"], "we have no theme"),
    ],
)
def test_what_it_does_not_cover_is_refused(command, message, tmp_path):
    assert message in refused(*command, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_proof_offers_it_beside_the_games():
    presses = Presses(None)
    assert presses.offers()[CHERRY].languages == ["en", "en-us"]
    first = next(presses.open(View(CHERRY, "en", "full", "a4", "colour")).sheets)
    assert first.section.startswith("Cherry on Top")


def test_a_copy_is_the_theme_with_no_edit_and_no_christmas(model):
    templates, ours = Templates(model), Templates(None, CHERRY)
    assert (templates.season.name, list(templates.changes)) == (CHERRY, [])
    copy = read_layer(model)
    assert sorted(copy.editable) == sorted(ours.stack[0].editable)
    assert all(copy.table(f) == ours.table(f) for f in copy.editable if f.endswith(".toml"))
    assert not (model / "star-on-top/art/owl.svg").exists()


def test_a_theme_is_not_copied_into_a_folder_for_christmas(own):
    assert "would mix" in refused("templates", own({TEXT: 'title = "Ours"'}), *THEMED)


def test_a_renamed_copy_is_told_what_is_still_ice_cream(model, tmp_path):
    folder = shutil.copytree(model, tmp_path / "mine")
    edit(folder / "season.toml", f'name = "{CHERRY}"', 'name = "pumpkin-patch"')
    said = refused("package", "--store", "itch", "--templates", folder, "--out", tmp_path / "out")
    for left in ("tagline (scoops)", "beach-cover, ", "file names of ours: card-birthday-wish, "):
        assert left in said
    assert "icon-" not in said


def test_it_is_as_legible_as_a_publishers_art_must_be(model):
    result = treepress("check", "--lang", "en", "--templates", model)
    assert (result.exit_code, "Warning" in result.output) == (0, False), result.output


def test_a_folder_for_christmas_lends_its_name_but_not_its_season(own, tmp_path):
    folder = own({"publisher.toml": 'name = "Acme"', TEXT: 'sheet.name = "Who?"\nlogo = "Hi"'})
    command = "sheets", "--copies", 1, *THEMED, "--templates", folder, "--out", tmp_path
    assert "en.toml: logo: the folder is for Christmas" in treepress(*command).output
    (text,) = page_texts(tmp_path / CHERRY / f"{CHERRY}-sheets-en-a4.pdf")
    assert all(words in text for words in ("Who?", "Caramel"))
    own({TEXT: 'sheet.name = "Santa’s helper"'})
    assert "sheet.name (santa)" in refused(*command)


def test_a_translation_of_the_theme_gets_none_of_our_christmas_german(own):
    german = {"star-on-top/text/de.toml": 'title = "Kirsche obendrauf"'}
    folder = own({"templates.toml": f'format = 3\ntheme = "{CHERRY}"', **german})
    say = Press(folder).jobs(None, "de")[0].kit.say
    assert (say("score.golden.name"), say("score.total.name")) == ("Caramel", "Gesamt")
    assert say.untranslated == ["score.golden.name"]


def test_a_copy_of_all_our_templates_is_told_that_its_themes_are_not_read(own):
    folder = own({TEXT: "", f"themes/{CHERRY}/season.toml": "", f"themes/{CHERRY}/theme.toml": ""})
    assert not list(Templates(folder).unused())
    (warning,) = Templates(folder, CHERRY).unused()
    assert warning.problem == "this theme is not used"


def test_one_theme_leaves_the_files_of_another(tmp_path):
    for theme in ((), THEMED):
        assert treepress("shop", "--game", "star-on-top", *theme, "--out", tmp_path).exit_code == 0
    assert [len(list((tmp_path / name).iterdir())) for name in ("star-on-top", CHERRY)] == [2, 2]


def block(file):
    """On the figure's page."""
    page = re.search(r'viewBox="([^"]*)"', file.read_text("utf-8"))[1]
    x, y, width, height = map(float, page.split())
    fill = "#403070" if file.stem.startswith(DARK) else "#DDD5F5"
    fill = "#FFFFFF" if "ink-saver" in file.stem else fill
    height *= 0.2 if file.stem.startswith(("help-", "scene-")) else 1
    height *= next((share for name, share in TOLD_APART.items() if name in file.stem), 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{page}"><rect x="{x}" y="{y}"'
        f' width="{width}" height="{height}" fill="{fill}" stroke="#000000"'
        ' stroke-width=".4"/></svg>'
    )


def make_blocks(folder):
    """Christmas with a block for every seasonal figure, and a number for every seasonal word."""
    copy_ours(folder)
    edit(folder / "season.toml", 'name = ""', 'name = "blocks"')
    season = Templates(folder).season
    for number, (old, new) in enumerate(season.files.items()):
        edit(folder / "season.toml", f'{old} = "{new}"', f'{old} = "block-{number}"')
    figures = [*folder.glob("art/*.svg"), *folder.glob("star-on-top/art/*.svg")]
    for file in figures:
        if not season.keeps_figure(file.stem.removesuffix("-ink-saver")):
            file.write_text(block(file), "utf-8")

    @cache
    def plain(word):
        is_ours = season.strays(word) or CHRISTMAS.match(word)
        return f"b{crc32(word.encode()) % 100}" if is_ours else word

    def reworded(text):
        return re.sub(r"{.*?}|[A-Za-z]+", lambda word: plain(word[0]), text)

    for file in folder.glob("**/text/en.toml"):
        texts = flat(read_layer(file.parent).table(file.name))
        file.write_text("\n".join(f'{key} = """{reworded(t)} """' for key, t in texts), "utf-8")
    edit(folder / "publisher.toml", "2026-12-25", "2026-01-01")


@pytest.fixture(scope="module")
def blocks(once):
    return once("blocks", make_blocks)


def test_a_theme_of_plain_blocks_leaves_nothing_of_ours_on_any_page(blocks, tmp_path):
    result = treepress("build", "--templates", blocks, "--paper", "a4", "--out", tmp_path)
    assert result.exit_code == 0, result.output
    assert "the theme blocks" not in result.output
    assert christmas_in(tmp_path) == {}
    # Whatever Python itself draws shows between the blocks.
    sheet = render(tmp_path / "blocks/blocks-sheet-en-a4.pdf", 1, 6).image.reduce(3)
    hold_pictures("blocks", [("sheet", sheet)])


def test_its_pages_hold_no_figure_of_ours_but_the_icons(blocks):
    press = Press(blocks)
    (job,) = press.jobs(None, "en")
    files = (file for kit in (job.kit, job.kit.ink_saver()) for file in job.printables(kit).files)
    pages = {leaf.content() for file in files for leaf in file.leaves}
    drawn = {node.file for page in pages for node, *_ in placed(page) if isinstance(node, Symbol)}
    ours = {Path(file).name for file in drawn if file and not file.startswith(str(blocks))}
    assert ours
    assert all(name.startswith("icon-") for name in ours)


def test_what_a_theme_has_not_replaced_is_listed_until_it_is_kept(blocks, tmp_path):
    folder = shutil.copytree(blocks, tmp_path / "mine")
    (folder / "star-on-top/art/card-mark.svg").unlink()
    edit(folder / TEXT, 'sheet.name = """Name', 'sheet.name = """Star')
    command = "sheets", "--copies", 1, "--templates", folder, "--out", tmp_path / "out"
    said = treepress(*command).output
    assert "sheet.name (star)" in said
    assert "figures of ours: card-mark." in said
    edit(folder / "season.toml", "words = []", 'words = ["Star"]')
    edit(folder / "season.toml", "figures = []", 'figures = ["card-*"]')
    assert "the theme blocks" not in treepress(*command).output
