import pytest

from support import near, page_texts, render, treepress
from treepress.content.layer import BUILT_IN, read_layer


@pytest.fixture(scope="module")
def brief(once):
    def copy(folder):
        assert treepress("templates", folder).exit_code == 0

    return once("copy-with-brief", copy) / "illustrator-brief.pdf"


def test_every_figure_is_in_it(brief):
    words = " ".join(page_texts(brief)).replace("- ", "-").split()
    figures = [name for name in read_layer(BUILT_IN).editable if name.endswith(".svg")]
    names = {name.rpartition("/")[2].removesuffix(".svg") for name in figures}
    assert {name for name in names if not name.endswith("-ink-saver")} <= set(words)


def test_a_figure_has_its_size_its_pixels_and_its_places(brief):
    text = " ".join(page_texts(brief))
    assert (
        "scene-owl star-on-top/art/ 70 × 95 mm 825 × 1125 px On the card “Northern Lights”" in text
    )
    assert "the cover" in text.partition(" bell star-on-top/art/")[2].partition(". ")[0]


def test_a_figure_has_its_slot_even_if_only_a_listing_shows_it(brief):
    text = " ".join(page_texts(brief))
    assert "listing-table art/ Slot: listing.table 270 × 202 mm" in text
    assert "may be filled: dice.face" in text


def test_a_figure_has_no_slot_of_its_namesake_in_the_other_game(brief):
    text = " ".join(page_texts(brief))
    assert " bell star-on-top/art/ Slot: " in text
    assert " bell tree-trimming/art/ " in text
    assert " bell tree-trimming/art/ Slot" not in text


def test_the_areas_that_text_covers_are_marked(brief):
    """The first figure is the tree sheet's scenery, which has no red where the logo goes."""
    logo = render(brief, 2, per_mm=10).crop(10, 37, 16, 9)
    assert any(near(colour, "#D2352F") for _, colour in logo.getcolors(1 << 16))
