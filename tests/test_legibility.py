"""What the check lets through can be read, written on and told apart."""

import io
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import pytest
from PIL import Image

from drafts import draft
from support import MM, edited, open_pdf, refused, render_page, treepress
from treepress.drawing.scene import Document
from treepress.legibility.measure import Legibility
from treepress.press import Press
from treepress.production.examination import examine

STAR, TRIMMING, PALETTE = "star-on-top/game.toml", "tree-trimming/game.toml", "palette.toml"
SWATCHES = ["ice", "mint", "butter", "red", "pine", "night", "teal", "yellow", "leaf", "bark"]
SCENES = {"kitten": "scene-kitten", "star_die": "scene-star", "little_bell": "scene-bell"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 69.85 95.25">{}</svg>'
DISC = SVG.format('<circle cx="35" cy="45" r="{}" fill="{}"/>')
BLACK = SVG.format('<rect width="70" height="96"/>')


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (830, 1130), colour).save(file, "png")
    return file.getvalue()


def check(folder, game):
    return treepress("check", "--game", game, "--lang", "en", "--templates", folder)


def test_our_own_pages_give_no_fault_and_no_warning_in_any_language(own):
    result = treepress("check", "--templates", own({"templates.toml": "format = 2"}))
    assert result.exit_code == 0, result.output
    assert "Warning" not in result.output


class Edit(NamedTuple):
    files: dict
    errors: Sequence[str] = ()
    warnings: Sequence[str] = ()


PALE_TITLE = Edit(
    {TRIMMING: 'card_kinds.act.colour = "white"'},
    ['game.toml: card_kinds.act.colour: on the card "Oh, a Sock!", cards.sock.title is'],
)
TWIN_TILES = Edit(
    {
        "tree-trimming/art/bauble.svg": DISC.format(30, "#D2352F"),
        "tree-trimming/art/present.svg": DISC.format(28, "#0E8F9B"),
    },
    ['"bauble" and "present" look the same in the ink-saver look'],
)
BLANK_TILES = Edit(
    {
        "tree-trimming/art/bell.svg": DISC.format(30, "#FFFFFF"),
        "tree-trimming/art/heart-ink-saver.svg": DISC.format(30, "#FFFFFF"),
        PALETTE: 'ink.rgb = "#DDDDDD"',
    },
    [
        'bell.svg: "bell" is white on white, so',
        '"heart" is white on white in the ink-saver look',
        "ink: it draws the outlines on the card",
    ],
)
DARK_PANEL = Edit(
    {PALETTE: 'ice = { rgb = "#22304F", cmyk = [75, 55, 0, 70] }'},
    ["hanging.cross.lead", "on page 4", '"text" on the swatch "ice" has a contrast of 1.0'],
)
ART_BEHIND_WORDS = Edit(
    {
        "star-on-top/art/scene-bell.png": png("#F4F4F4"),
        "star-on-top/art/scene-owl-ink-saver.svg": BLACK,
        PALETTE: "plum.cmyk = [5, 5, 0, 0]",
    },
    [
        'game.toml: events.little_bell.title_colour: on the card "Little Bell", events.l',
        "scene-bell.png",
        '"Northern Lights" in the ink-saver look, events.northern_lights.',
        '"Star Die" with the cmyk of a shop, events.star_die.',
    ],
)
FAINT_ACCENT = Edit(
    {
        STAR: 'events.kitten.accent = "sky"',
        PALETTE: 'sky = { rgb = "#C080FF", cmyk = [60, 60, 0, 0] }',
    },
    warnings=['events.kitten.accent: on the card "Kitten", events.kitten.headline is hard to read'],
)
GREY_BAUBLES = Edit(
    {PALETTE: 'white.rgb = "#707070"\nred.rgb = "#707070"\nteal.rgb = "#707070"'},
    ["white: players write on this", "a bauble of row 1 and a bauble of row 3 look the"],
)
LINES_AND_INK = Edit(
    {PALETTE: 'black.ink_saver = "white"', "print-shops.toml": "europe.ink_limit = 195"},
    [
        "and in the ink-saver look has a contrast of 1.0:1 with the paper",
        "ink.cmyk: its inks add up to 200 %, and the europe preset allows 195 %",
    ],
)


@pytest.mark.parametrize(
    ("game", "edits"),
    [  # edits that do not bear on each other share a check
        ("tree-trimming", [PALE_TITLE, TWIN_TILES, BLANK_TILES]),
        ("star-on-top", [DARK_PANEL, ART_BEHIND_WORDS, FAINT_ACCENT]),
        ("star-on-top", [GREY_BAUBLES, LINES_AND_INK]),
    ],
    ids=["title and tiles", "panel, art and accent", "baubles, lines and ink"],
)
def test_what_is_lost_on_the_page_is_a_fault_and_what_is_faint_a_warning(own, game, edits):
    for edit in edits:
        own(edit.files)
    result = check(own({PALETTE: "\n".join(edit.files.get(PALETTE, "") for edit in edits)}), game)
    assert result.exit_code == 1
    for edit in edits:
        for kind, messages in (("Error", edit.errors), ("Warning", edit.warnings)):
            told = "\n".join(line for line in result.output.splitlines() if line.startswith(kind))
            for message in messages:
                assert message in told


def test_a_contrast_under_2_is_a_fault_and_under_3_a_warning_if_only_in_grey(own):
    titles = {  # on black
        "star_die": "#3F3F3F",  # 1.99:1
        "little_bell": "#404040",  # 2.03:1
        "snowflake": "#595959",  # just under 3:1
        "helper_elf": "#5A5A5A",  # 3.04:1
        "kitten": "#FF0000",  # 5.25:1, and 2.45:1 in grey
    }
    files = {STAR: "", PALETTE: "", "star-on-top/art/dark.svg": BLACK}
    for number, (event, rgb) in enumerate(titles.items()):
        files[STAR] += f'events.{event} = {{ scene = "dark", title_colour = "mine-{number}" }}\n'
        files[PALETTE] += f'mine-{number} = {{ rgb = "{rgb}", cmyk = [0, 0, 0, 0] }}\n'
    press, job, printables = draft(own(files))
    Legibility(press).cards(job, printables.decks)
    found = {fault.where: fault for fault in press.faults}
    lost, low, high, clear, red = (found.get(f"events.{event}.title_colour") for event in titles)
    assert (lost.warning, "is unreadable" in lost.problem) == (False, True)
    for faint in (low, high, red):
        assert (faint.warning, "is hard to read" in faint.problem) == (True, True)
        assert (" in grey, " in faint.problem) == (faint is red)
    assert clear is None


@pytest.mark.parametrize(
    "command", ["build --game star-on-top", "shop --game star-on-top", "sheets --name Al"]
)
def test_the_other_commands_judge_what_they_print(own, tmp_path, command):
    folder = own({PALETTE: 'red = { rgb = "#FFFFFF", cmyk = [0, 0, 0, 0] }'})
    said = refused(*command.split(), "--templates", folder, "--out", tmp_path / "out")
    assert "unreadable" in said


def test_a_type_error_hides_no_text_fault_and_invents_none(own):
    files = edited(TRIMMING, "cards = [", 'cards = [{ id = "jig", kind = 3 },')
    files["tree-trimming/text/en.toml"] = f"""
    cards.jig = {{ title = "Jig", lead = "Dance!", text = "Now." }}
    cards.sock.titel = "x"
    tagline = "{"Far too long. " * 30}"
    """
    said = check(own(files), "tree-trimming").output
    for message in ("cards[1].kind: ", "sock.titel: there is no such key", "tagline: the"):
        assert message in said
    assert "jig" not in said


def random_edit(chance):
    event, swatch = chance.choice(list(SCENES)), chance.choice(SWATCHES)
    below, number = chance.sample(range(1, 7), 2), chance.randint(1, 6)
    lightest = chance.choice([(0, 110), (0, 255), (170, 255)])
    return {
        PALETTE: f'{swatch}.rgb = "#{bytes(chance.randint(*lightest) for _ in "rgb").hex()}"',
        STAR: chance.choice(
            [
                f'events.{event}.accent = "{chance.choice(SWATCHES)}"',
                f'events.{event}.scene = "{chance.choice(list(SCENES.values()))}"',
                f'pictures.table = [{{ beneath = "{below[0]}{below[1]}", number = {number},'
                f" hangs = {str(number >= min(below)).lower()} }}]",
            ]
        ),
    }


def least_contrast(pdf):
    """Between the lightest and the darkest pixel of each letter's box, in grey."""
    found = []
    for number, page in enumerate(open_pdf(pdf), start=1):
        text, picture = page.get_textpage(), render_page(page, per_mm=8)
        for index, letter in enumerate(text.get_text_range()):
            left, bottom, right, top = (side / MM for side in text.get_charbox(index))
            if letter.isalnum() and min(right - left, top - bottom) > 1:
                box = picture.crop(left, page.get_height() / MM - top, right - left, top - bottom)
                dark, light = ((grey / 255) ** 2.2 + 0.05 for grey in box.convert("L").getextrema())
                found.append((light / dark, number, letter))
    return min(found)


def test_whatever_passes_is_legible_on_the_rendered_page(own):
    chance, passed, stopped = Random(11), 0, 0
    for _ in range(30):
        if passed >= 3 and stopped >= 3:
            return
        press = Press(own(random_edit(chance)))
        [laid] = examine(press, "star-on-top", "en", print).games  # as a build does
        if press.faults.errors:
            stopped += "unreadable" in str(press.faults.errors)
            continue
        passed += 1
        [full] = (file for file in laid.colour.files if file.name == "full")
        assert least_contrast(press.pdf(Document("", "en", full.pages("a4"))))[0] > 1.9
    pytest.fail(f"of 30 edits, {passed} passed and {stopped} were found unreadable")
