"""The name-sheets page, printed from Chromium."""

import numpy
import pypdfium2
import pytest
from playwright.sync_api import expect
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from support import treepress

MM = 72 / 25.4
TAG = 18.5, 61.4, 72.5, 76.6  # left, top, right and bottom, in millimetres on A4


@pytest.fixture
def page(tab, published):
    opened = tab()
    opened.goto(next(published.rglob("*-name-sheets-en.html")).as_uri())
    opened.wait_for_selector(".leaf")
    return opened


def printed(page, names):
    page.get_by_label("Paste the names").fill(names)
    return pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))


def texts(document):
    return [" ".join(leaf.get_textpage().get_text_range().split()) for leaf in document]


@pytest.mark.parametrize("count", [1, 30, 300])
def test_each_name_gets_one_vector_page_and_nothing_else(page, count):
    names = [f"Child {number}" for number in range(count)]
    document = printed(page, "\n".join(names))
    assert texts(document) == names
    assert document[count - 1].get_size() == pytest.approx((210 * MM, 297 * MM), abs=1)
    assert not list(document[count - 1].get_objects([FPDF_PAGEOBJ_IMAGE]))


def test_a_page_is_the_one_that_the_command_writes(page, tmp_path):
    options = ["--name", "Emma", "--tree", "giant", "--ink-saver", "--paper", "letter"]
    assert treepress("sheets", *options, "--out", tmp_path).exit_code == 0
    for choice in ("Giant tree", "Ink-saver", "US Letter"):
        page.get_by_label(choice).check()
    both = printed(page, "Emma"), pypdfium2.PdfDocument(next(tmp_path.rglob("*.pdf")))
    ours, theirs = (numpy.array(each[0].render().to_pil().convert("L"), int) for each in both)
    assert (abs(ours[:740] - theirs[:740]) > 128).mean() < 0.002  # the publisher's line is below


def test_lists_as_people_paste_them(page):
    lists = {
        "Name\r\n Emma \r\n\r\n\u200b\r\nEmma\r\n": ["Emma", "Emma"],
        '1\tBen\tLee\n2\t"Anna\nMaria"\t\n\t\t\n': ["Ben Lee", "Anna Maria"],
        "Class\tFirst name\n3b\tZoë": ["Zoë"],
        "Owls\t\n\nClass\tFirst name\n3b\tMia": ["Mia"],
        "Class 3b\nName\n1. Ida\n2) Tom\n• Jo": ["Ida", "Tom", "Jo"],
        "Ann\nChild\nBen": ["Ann", "Child", "Ben"],
        "Al\tPupil\nEd\tPupil": ["Al Pupil", "Ed Pupil"],
        '<b>Bo</b>\n"Al" &amp; Jo\n7': ["<b>Bo</b>", '"Al" &amp; Jo', "7"],
    }
    for pasted, names in lists.items():
        page.get_by_label("Paste the names").fill(pasted)
        expect(page.locator(".leaf")).to_have_text(names)


def test_any_name_stays_on_its_tag(page):
    names = ["W" * 90, "Anne-Charlotte von Hohenzollern " * 2, "محمد عبد الله", "山田太郎", "Ỗg"]
    document = printed(page, "\n".join(names))
    assert len(document) == len(names)
    for leaf in document:
        letters = leaf.get_textpage()
        for left, bottom, right, top in map(letters.get_rect, range(letters.count_rects())):
            assert TAG[0] - 0.5 < left / MM < right / MM < TAG[2] + 0.5
            assert TAG[1] - 0.5 < 297 - top / MM < 297 - bottom / MM < TAG[3] + 0.5
    assert "prints very small: WWW" in page.get_by_role("status").inner_text()


def test_a_name_that_no_font_can_print_is_not_lost_in_silence(page):
    undrawn = "\U00011f04"  # a letter of Kawi, an old script of Java
    assert texts(printed(page, f"Emma\nLi {undrawn}\nBen")) == ["Emma", "", "Ben"]
    assert "by hand, on these sheets: 2" in page.get_by_role("status").inner_text()


def test_axe_finds_nothing_and_nothing_is_asked_for(page, axe):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    page.get_by_label("Paste the names").fill("Emma\nEmma\n<img src=emma.png>")
    page.get_by_text("more than once").wait_for()
    assert {"color-contrast", "label"} <= axe(page)
    assert [url for url in asked if not url.startswith(("data:", "blob:"))] == [page.url]
