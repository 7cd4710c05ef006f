"""`book --paperback`: its files read back, and a fault planted for each of KDP's rules."""

import io
import json
import re

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link
from pypdf.generic import ContentStream, DictionaryObject, FloatObject, NameObject, RectangleObject

from references import hold_pictures
from support import page_texts, refused, render, treepress
from treepress.games.star_on_top.books.paperback import Paperback
from treepress.preflight import kdp

BOOKS, STEM = "star-on-top/books.toml", "star-on-top/star-on-top-book-"
DAYS = '[winter]\ndays = true\nsections = [{{ kind = "where", rows = 4, count = {} }}]'.format


def written(out, name, *options):
    result = treepress("book", name, "--paperback", *options, "--out", out)
    assert result.exit_code == 0, result.output
    return [out / f"{STEM}{name}-{part}-en.pdf" for part in ("interior", "cover")]


@pytest.fixture(scope="module")
def advent(tmp_path_factory):
    return written(tmp_path_factory.mktemp("paperback"), "advent")


def test_the_pages_are_numbered_as_the_contents_and_the_data_say(advent):
    texts = page_texts(advent[0])
    assert len(texts) == 32
    assert "Advent Calendar" in texts[0]
    assert "© 2026" in texts[1]
    assert [text.split()[-1] for text in texts[2:]] == [str(page) for page in range(3, 33)]
    assert re.search(r"Rules 4\s+The days 7\s+Answers 31", texts[2])
    assert texts[30].startswith("Answers")
    lines = [json.loads(line) for line in advent[0].with_suffix(".jsonl").read_bytes().splitlines()]
    assert [line["page"] for line in lines] == list(range(7, 31))
    assert all(str(line["number"]) in texts[line["page"] - 1].split() for line in lines)


def test_the_margins_are_mirrored(advent):
    odd, even = (ImageOps.invert(render(advent[0], n).image.convert("L")) for n in (7, 8))
    (inside, _, right, _), (outside, _, other_right, _) = odd.getbbox(), even.getbbox()
    assert inside > outside > 4 * 6.35
    assert (odd.width - other_right, odd.width - right) == pytest.approx((inside, outside), abs=2)


def test_the_looks(advent):
    interior, cover = advent
    size = PdfReader(cover).pages[0].mediabox.upper_right
    assert size == pytest.approx((72 * (17.25 + 32 * 0.002252), 810), abs=0.01)
    shown = {"cover": (cover, 1), "title": (interior, 1), "contents": (interior, 3)}
    pictures = ((name, render(*page, 6).image.reduce(3)) for name, page in shown.items())
    hold_pictures("books/paperback", pictures)


def test_a_brand_with_pictures_beside_the_home_book(own, tmp_path):
    logo = Image.new("RGBA", (900, 900), (200, 0, 0, 128))
    logo.save(png := io.BytesIO(), "PNG")
    pale = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'.format(
        '<path d="M1 1H8V8H1Z" fill="#EEEEEE" stroke="#000" stroke-width="0.01"/>'
    )
    brand = 'name = "Wren Press"\nlogo = "logo.png"\ncopyright = "© Wren"\nterms = "One class."'
    files = dict.fromkeys(["logo.png", "logo-ink-saver.png"], png.getvalue())
    files |= {"publisher.toml": brand, "star-on-top/art/owl-ink-saver.svg": pale}
    options, out = ("--templates", own(files | {BOOKS: DAYS(17)})), tmp_path / "out"
    assert treepress("book", "winter", "--paper", "a4", *options, "--out", out).exit_code == 0
    home = {file: file.read_bytes() for file in out.glob("star-on-top/*")}
    interior, cover = written(out, "winter", *options, "--paper", "letter", "--ink-saver")
    assert len(home) == 2
    assert all(file.read_bytes() == data for file, data in home.items())
    assert len(texts := page_texts(interior)) == 24
    assert all(words in texts[1] for words in ("Wren Press", "© Wren", "One class."))
    assert "Wren Press" in page_texts(cover)[0]
    assert all(
        b"/Image" in (pdf := f.read_bytes()) and b"SMask" not in pdf for f in (interior, cover)
    )


@pytest.mark.parametrize(
    ("days", "said"),
    [
        (16, "it has 22 pages, and KDP needs at least 24. Add 2 pages"),
        (600, "it has 626 pages, and KDP takes at most 590. Take out 36 pages"),
    ],
)
def test_a_wrong_length_is_refused(own, tmp_path, days, said):
    options = "--templates", own({BOOKS: DAYS(days)}), "--out", tmp_path / "out"
    assert said in refused("book", "winter", "--paperback", *options)
    assert not (tmp_path / "out").exists()


def test_other_paper_is_refused():
    result = treepress("book", "puzzles", "--paperback", "--paper", "a4")
    assert result.exit_code == 2
    assert "8.5 x 11 in" in result.stderr


@pytest.mark.parametrize(("pages", "has_words"), [(104, False), (106, True)])
def test_the_spine_has_words_where_they_fit(own, tmp_path, monkeypatch, pages, has_words):
    """The interior is cut short, since only its count matters here."""
    interior = Paperback.interior
    monkeypatch.setattr(Paperback, "page_count", pages)
    monkeypatch.setattr(Paperback, "interior", lambda paperback: interior(paperback)[:24])
    _, cover = written(tmp_path / "out", "winter", "--templates", own({BOOKS: DAYS(1)}))
    assert ("Star on Top: Winter" in page_texts(cover)[0]) == has_words
    assert has_words == any(
        "a fold" in str(f) for f in kdp.cover_faults(cover.read_bytes(), "", 78)
    )


def test_a_breach_stops_the_writing(own, tmp_path, monkeypatch):
    monkeypatch.setattr("treepress.production.paperback.THINNEST_LINE", 0.2)
    options = "--templates", own({BOOKS: DAYS(17)}), "--out", tmp_path / "out"
    assert "pt wide, under 0.75" in refused("book", "winter", "--paperback", *options)
    assert not (tmp_path / "out").exists()


def planted(source, operators="", change=lambda _: None, pages=1):
    """Copies of the file's first page, with only these operators on them."""
    writer, first = PdfWriter(), PdfReader(source).pages[0]
    font = next(iter(first["/Resources"]["/Font"]))
    for _ in range(pages):
        page = writer.add_blank_page(first.mediabox.width, first.mediabox.height)
        faint = DictionaryObject({NameObject("/ca"): FloatObject(0.5)})
        page[NameObject("/Resources")] = DictionaryObject(
            {
                NameObject("/Font"): first["/Resources"]["/Font"].clone(writer),
                NameObject("/ExtGState"): DictionaryObject({NameObject("/Faint"): faint}),
            }
        )
        content = ContentStream(None, writer)
        content.set_data(operators.replace("/F ", f"{font} ").encode())
        page.replace_contents(content)
    change(writer)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def unembed(writer):
    for font in writer.pages[0]["/Resources"]["/Font"].values():
        del font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]["/FontFile2"]


def link(writer):
    writer.add_annotation(0, Link(rect=(90, 90, 99, 99), target_page_index=1))


def shrink(writer):
    writer.pages[0].mediabox = RectangleObject((0, 0, 595, 792))


SQUARE, WORD = "90 90 9 9 re f", "BT /F {} Tf {} 300 Td <0024> Tj ET".format


@pytest.mark.parametrize(
    ("planting", "said"),
    [
        ({"operators": f"0.9 g {SQUARE} 0.75 w 27.5 90 m 584 90 l S {WORD(7, 90)}"}, None),
        ({"pages": 25}, "no even number"),
        ({"pages": 22}, "no even number"),
        ({"operators": f"0.92 g {SQUARE}"}, "paler than 10 %"),
        ({"operators": f"1 0 0 rg {SQUARE}"}, "RGB"),
        ({"operators": f"1 0 0 0 k {SQUARE}"}, "it has colour"),
        ({"operators": f"/Faint gs {SQUARE}"}, "transparency"),
        ({"operators": "0.7 w 90 90 m 99 99 l S"}, "0.7 pt wide"),
        ({"operators": f"{SQUARE} {WORD(6.9, 90)}"}, "type of 6.9 pt"),
        ({"operators": f"{SQUARE} 3 Tr {WORD(9, 90)}"}, "unseen text"),
        ({"operators": f"{SQUARE} {WORD(9, 90)}", "change": unembed}, "not embedded"),
        ({"operators": "26 90 9 9 re f"}, "pages 1, 3, 5"),
        ({"operators": "577 90 9 9 re f"}, "pages 2, 4, 6"),
        ({"operators": "90 17 9 9 re f"}, "ink in the margin"),
        ({"operators": "35 90 9 9 re f", "pages": 152}, "ink in the margin"),
        ({"operators": "q Q"}, "pages 3-24: more than 2 pages in a row are blank"),
        (
            {"change": lambda writer: writer.add_outline_item(title="Rules", page_number=0)},
            "bookmarks",
        ),
        ({"change": link}, "annotations"),
        ({"change": shrink}, "not 8.5 x 11 in"),
    ],
)
def test_each_rule_of_the_interior(advent, planting, said):
    data = planted(advent[0], **{"operators": SQUARE, "pages": 24} | planting)
    assert [said in str(fault) for fault in kdp.interior_faults(data, "")] == [True] * bool(said)


@pytest.mark.parametrize(
    ("planting", "pages", "said"),
    [
        ({"operators": WORD(9, 90)}, 32, None),
        ({}, 34, "not 17.33 x 11.25 in"),
        ({"pages": 2}, 32, "one page"),
        ({"operators": WORD(9, 17)}, 32, "too near the trim"),
        ({"operators": WORD(9, 620)}, 32, "or a fold"),
        ({"operators": "459 112 1 1 re f"}, 32, "barcode"),
    ],
)
def test_each_rule_of_the_cover(advent, planting, pages, said):
    faults = kdp.cover_faults(planted(advent[1], **planting), "", pages)
    assert [said in str(fault) for fault in faults] == [True] * bool(said)
