"""The sheets of the other trees: ours in the built file, and a publisher's at the extremes."""

import re

import pytest
from PIL import ImageDraw, ImageStat

from references import hold_pictures, hold_text
from support import near, page_texts, refused, render, treepress
from tags import structure
from treepress.drawing.hues import hue_name
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.sheet_plan import PLANS

A4_CORNER = 10, 22.5
GOLD = "#FFD256"
OURS = {  # page, rolls, star, garlands from the bottom up, and the top band without events
    "Small tree": (2, 10, 3, [4], "23+"),
    "Medium tree": (3, 15, 4, [5, 3], "37+"),
    "Giant tree": (4, 28, 6, [6, 4, 3], "61+"),
}
THEIRS = {
    "tiny": Tree(3, frozenset({(1, 2)}), frozenset({1, 2})),
    "bare_fir": Tree(5, frozenset({(1, 1), (4, 2)}), frozenset()),
    "blue-spruce": Tree(6, frozenset({(1, 3), (3, 1), (5, 1), (5, 2)}), frozenset(range(1, 6))),
}


def more_trees(built, look="", paper="a4"):
    return built / "star-on-top" / f"star-on-top-more-trees{look}-en-{paper}.pdf"


def settings(trees):
    tables = (
        f"[trees.{name}]\nrows = {tree.height}\ngolden = {sorted(map(list, tree.golden))}\n"
        f"garlands = {sorted(tree.garlands)}\n"
        for name, tree in trees.items()
    )
    return {"star-on-top/game.toml": "".join(tables)}


@pytest.fixture(scope="module")
def theirs(tmp_path_factory):
    """Each of a publisher's trees in colour, and the last for the ink-saver too."""
    folder = tmp_path_factory.mktemp("trees")
    (folder / "own" / "star-on-top").mkdir(parents=True)
    for name, text in settings(THEIRS).items():
        (folder / "own" / name).write_text(text, "utf-8")
    for options in [*([name] for name in THEIRS), ["blue-spruce", "--ink-saver"]]:
        result = treepress(
            "sheets", "--templates", folder / "own", "--out", folder / "out", "--tree", *options
        )
        assert result.exit_code == 0, result.output
        assert "Warning" not in result.output
    files = sorted((folder / "out").rglob("*.pdf"))
    return {re.fullmatch("star-on-top-sheets-(.*)-en-a4", file.stem)[1]: file for file in files}


def test_the_guide_leads_to_sheets_with_their_own_rolls_points_and_ladder(built):
    texts = page_texts(more_trees(built))
    assert len(texts) == 4
    for name, (page, rolls, star, garlands, top_band) in OURS.items():
        text = texts[page - 1]
        assert re.search(rf"{name} Page {page} \d rows, {rolls} rolls For", texts[0])
        assert name in text
        assert f"Tick each roll {' '.join(map(str, range(1, rolls + 1)))} +" in text
        assert re.findall(r"\+(\d)", text) == [str(n) for n in (*garlands, star, *garlands)]
        assert f"{star} if you hang" in text
        assert f"{top_band} With events" in text


def test_the_full_editions_cover_names_the_file(built):
    for edition in ("free", "full"):
        cover = page_texts(built / "star-on-top" / f"star-on-top-{edition}-en-a4.pdf")[0]
        assert ("more-trees" in cover) == (edition == "full")


@pytest.mark.parametrize(("look", "limit"), [("", 11), ("-ink-saver", 4.5 * 0.87)])
def test_ink_on_the_smaller_paper(built, look, limit):
    """pdfium reads line art about 13 % lighter than Ghostscript, which the limits are set for."""
    for page, *_ in OURS.values():
        grey = render(more_trees(built, look, "letter"), page, per_mm=8).image.convert("L")
        assert 100 - ImageStat.Stat(grey).mean[0] / 2.55 <= limit


def test_ink_of_the_tallest_tree_with_every_garland(own, tmp_path):
    golden = frozenset({(1, 1), (1, 7), (3, 1), (3, 3), (3, 5), (6, 1), (6, 2)})
    folder = own(settings({"laden": Tree(7, golden, frozenset(range(2, 7)))}))
    options = ["--tree", "laden", "--ink-saver", "--paper", "letter", "--out", tmp_path / "out"]
    assert treepress("sheets", "--templates", folder, *options).exit_code == 0
    grey = render(next(tmp_path.glob("out/*/*.pdf")), 1, per_mm=8).image.convert("L")
    assert 100 - ImageStat.Stat(grey).mean[0] / 2.55 <= 4.5 * 0.87


def test_each_bauble_of_the_tallest_tree_leaves_16_mm_blank(built):
    picture, tree = render(more_trees(built), 4, per_mm=8), Tree(7, frozenset(), frozenset())
    golden = {(1, 1), (1, 7), (3, 1), (3, 3), (3, 5), (6, 1), (6, 2)}
    for place in tree.baubles:
        x, y = PLANS[7].centre_of(tree, place).moved(*A4_CORNER)
        assert near(picture.at(x, y), GOLD) == (place in golden)
        if place not in golden:
            square = picture.crop(x - 8, y - 8, 16, 16).convert("L")
            disc = square.point(lambda _: 0)
            ImageDraw.Draw(disc).ellipse((2, 2, 125, 125), 255)  # all but the edge's own pixels
            assert ImageStat.Stat(square, disc).extrema[0][0] > 240, place


def test_a_publishers_trees_look_as_they_did(theirs):
    pictures = ((name, render(file, 1, 6).image.reduce(3)) for name, file in theirs.items())
    hold_pictures("own-trees", pictures)


def test_a_screen_reader_says_what_it_did(built):
    hold_text("star-on-top/more-trees-tags.txt", list(structure(more_trees(built)).transcript()))


def test_five_garlands_differ_in_pattern_and_colour(theirs):
    def heard(name):
        return " ".join(structure(theirs[name]).transcript())

    looks = set(re.findall(r"the ([\w-]+) garland, with (\w+) rings", heard("blue-spruce")))
    assert [len(set(part)) for part in zip(*looks, strict=True)] == [5, 5]
    assert "H1 Blue spruce" in heard("blue-spruce")
    assert "Row 1 is a garland with striped rings" in heard("blue-spruce-ink-saver")


def test_a_tree_with_no_garland_has_no_box_for_one(theirs):
    (text,) = page_texts(theirs["bare_fir"])
    assert "Garlands" not in text
    assert "add up the three boxes" in text


def test_named_sheets_of_another_tree(tmp_path):
    options = "--name", "Zoë", "--spares", 1, "--lang", "de", "--paper", "letter", "--ink-saver"
    assert treepress("sheets", "--tree", "Giant", *options, "--out", tmp_path).exit_code == 0
    named, spare = page_texts(
        tmp_path / "star-on-top" / "star-on-top-sheets-giant-ink-saver-de-letter.pdf"
    )
    assert ["Riesenbaum" in named, "Zoë" in named, "Riesenbaum" in spare] == [True] * 3


def test_a_tree_that_is_unknown_or_cannot_be_played_is_refused(own, tmp_path):
    assert 'Did you mean "small"?' in refused("sheets", "--tree", "smal", "--out", tmp_path)
    folder = own(settings({"wide": Tree(7, frozenset({(1, 1)}), frozenset({1}))}))
    said = refused("sheets", "--tree", "wide", "--templates", folder, "--out", tmp_path)
    assert "trees.wide.garlands" in said
    assert "there is no tree" not in said


@pytest.mark.parametrize(
    ("rgb", "name"),
    [("#D2352F", "red"), ("#F7B9B0", "pink"), ("#8A5636", "brown"), ("#FFFFFF", None)],
)
def test_a_colour_is_called_as_it_looks(rgb, name):
    assert hue_name(rgb) == name
