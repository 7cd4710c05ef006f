"""The look is data: Python names colours by purpose and figures by slot."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

import treepress as package
from drafts import draft
from edits import BRAND_COLOURS, BROWN, NEW_DIE, PURPLE
from support import near, refused, render, render_svg
from treepress.content.layer import BUILT_IN
from treepress.drawing.scene import Symbol, placed
from treepress.faults import Refusal
from treepress.press import Press

SOURCE = Path(package.__file__).parent
THEME = tomllib.loads((BUILT_IN / "theme.toml").read_text("utf-8"))
SWATCHES = tomllib.loads((BUILT_IN / "palette.toml").read_text("utf-8"))
NAMED_FOR_THEIR_PURPOSE = {"ink", "text", "white", "black", "cut-guide"}
# A terminal's colours, the names in old folders, and what a screen reader calls a colour.
NOT_OF_THE_PAGE = {"console.py", "upgrade", "hues.py"}
FORMAT = {"templates.toml": (BUILT_IN / "templates.toml").read_text("utf-8")}
GREEN, RED = "#1F6B4F", "#D2352F"


def strings_in(file):
    nodes = ast.walk(ast.parse(file.read_text("utf-8")))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def all_that_is_drawn(job):
    for kit in (job.kit, job.kit.ink_saver()):
        printables = job.game.printables(kit, job.content)
        yield from {leaf.content() for file in printables.files for leaf in file.leaves}


def has_colour(picture, hex_code):
    colours = picture.image.getcolors(1 << 24)
    return any(count > 20 and near(colour, hex_code, 1) for count, colour in colours)


def test_no_code_names_a_hue():
    hues = SWATCHES.keys() - NAMED_FOR_THEIR_PURPOSE
    named = {
        (file.name, hue)
        for file in SOURCE.rglob("*.py")
        if not NOT_OF_THE_PAGE.intersection(file.relative_to(SOURCE).parts)
        for hue in hues & strings_in(file)
    }
    named |= {
        (file.name, hue)
        for file in SOURCE.rglob("*.css")
        for hue in hues & set(re.findall(r"--([\w-]+)", file.read_text("utf-8")))
    }
    assert not named


def test_with_every_slot_empty_only_icons_and_the_figures_of_game_toml_are_left(own):
    slots = [f"{group}.{slot} = []" for group, table in THEME["figures"].items() for slot in table]
    press = Press(own({**FORMAT, "theme.toml": "\n".join(["[figures]", *slots])}))
    for job in press.jobs(None, "en"):
        drawn = {
            Path(node.file).stem.removesuffix("-ink-saver")
            for page in all_that_is_drawn(job)
            for node, *_ in placed(page)
            if isinstance(node, Symbol) and node.file
        }
        named = re.findall(r'"([\w-]+)"', (BUILT_IN / job.game.file).read_text("utf-8"))
        cards = [f"card-{name.replace('_', '-')}" for name in named]
        assert "icon-tip" in drawn
        assert not {name for name in drawn if not name.startswith("icon-")} - {*named, *cards}
    press.faults.refuse_if_any()


def test_brand_colours_leave_the_tick_green_and_the_no_entry_sign_red(own, tmp_path):
    game = draft(own({"palette.toml": BRAND_COLOURS}))
    hanging = render(game.pdf("full"), 4)
    assert all(has_colour(hanging, colour) for colour in (GREEN, RED, PURPLE, BROWN))
    card = render_svg(game.svg("card-northern-lights", tmp_path), 8)
    assert has_colour(card, GREEN)


def test_a_purpose_and_a_slot_can_be_given_anew(own, tmp_path):
    die = render_svg(draft(own(NEW_DIE)).svg("dice-green", tmp_path))
    assert has_colour(die, SWATCHES["night"]["rgb"])
    assert has_colour(die, "#CCBBFF")
    assert not has_colour(die, GREEN)


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        ('colours.words.headng = "red"', "words.heading"),
        ('colours.words.heading = "pien"', 'no swatch "pien"'),
        ('colours.words.heading = "none"', "cannot do without"),
        ('colours.words.title = "words.accent"', "in a circle"),
        ('figures.page.sprigg = "holly"', "page.sprig"),
        ("ink-saver.sizes.page.title = 0", "from 0.01 to 10"),
    ],
)
def test_a_mistake_is_named(own, theme, message):
    press = Press(own({**FORMAT, "theme.toml": theme}))
    with pytest.raises(Refusal, match=re.escape(message)):
        press.faults.refuse_if_any()


def test_the_check_finds_a_figure_that_only_a_listing_lacks(own):
    folder = own({**FORMAT, "theme.toml": 'figures.listing.backdrop = "beach"'})
    said = refused("check", "--game", "star-on-top", "--lang", "en", "--templates", folder)
    assert "beach.svg" in said
