from xml.etree import ElementTree

import pytest

from support import difference, render, render_svg
from treepress.drawing.geometry import Box
from treepress.drawing.palette import Inks
from treepress.drawing.paths import rect
from treepress.drawing.scene import Page, Shape, Symbol
from treepress.export.svg import write_svg

PER_MM, SHEET_PER_MM = 8, 4  # resvg is slow to clip a whole page


def blurred_difference(svg, pdf, per_mm=PER_MM):
    """Blurred to a millimetre, since two renderers smooth edges differently."""
    return difference(svg.reduce(per_mm), pdf.reduce(per_mm))


@pytest.mark.parametrize("name", ["sheet", "sheet-ink-saver"])
def test_the_sheet_is_the_whole_a4_page(built, name):
    svg = render_svg(built / "star-on-top" / "svg" / "en" / f"{name}.svg", SHEET_PER_MM)
    pdf = render(built / "star-on-top" / f"star-on-top-{name}-en-a4.pdf", 1, SHEET_PER_MM)
    assert svg.image.size == (210 * SHEET_PER_MM, 297 * SHEET_PER_MM)
    assert blurred_difference(svg.image, pdf.image, SHEET_PER_MM) < 3
    foot = 10, 228, 190, 46
    assert blurred_difference(svg.crop(*foot), pdf.crop(*foot), SHEET_PER_MM) < 4


@pytest.mark.parametrize(
    ("name", "page", "column", "row"),
    [
        ("card-northern-lights", 11, 0, 0),
        ("card-kitten", 13, 1, 2),
        ("card-help-alone", 15, 0, 2),
        ("back-event", 12, 0, 0),
    ],
)
def test_a_card_matches_the_one_cut_from_the_pdf(built, name, page, column, row):
    svg = render_svg(built / "star-on-top" / "svg" / "en" / f"{name}.svg", PER_MM)
    sheet = render(built / "star-on-top" / "star-on-top-full-en-a4.pdf", page, PER_MM)
    card = sheet.crop(12.925 + 95.25 * column, 46.9 + 69.85 * row, 88.9, 63.5)
    assert blurred_difference(svg.image, card.rotate(-90 if page % 2 else 90, expand=True)) < 3


def test_every_svg_is_titled_sized_in_millimetres_and_needs_no_font(built):
    files = list(built.rglob("*.svg"))
    assert len([file for file in files if "star-on-top" in file.parts]) == 2 * (1 + 10 + 2 + 2)
    for file in files:
        root = ElementTree.parse(file).getroot()
        width, height = root.get("viewBox").split()[2:]
        assert (root.get("width"), root.get("height")) == (f"{width}mm", f"{height}mm")
        assert root.find("{*}title").text
        assert root.find(".//{*}text") is None
        if file.name.startswith(("card-", "back-event", "back-help")):
            assert (width, height) == ("63.5", "88.9")


def test_a_users_words_stay_text_in_a_title_and_in_a_figures_name():
    words, box = '</title><script a="b">&', Box(0, 0, 10, 10)
    page = Page(10, 10, Symbol(words, box, [Shape(rect(box), "#102030")]))
    root = ElementTree.fromstring(write_svg(page, words, Inks({}, "rgb")))
    assert root.find("{*}title").text == words
    assert root.find(".//{*}script") is None
    (address,) = root.find("{*}use").attrib.values()
    assert root.find(f".//*[@id='{address[1:]}']/{{*}}path").get("fill") == "#102030"
