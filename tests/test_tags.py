"""Home PDFs as a screen reader meets them."""

import gc
import io
import weakref

import pytest
from pypdf import PdfReader

from support import MM, difference, render, treepress
from tags import passages, structure
from treepress.drawing.geometry import Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import (
    Document,
    Group,
    Page,
    Shape,
    Symbol,
    Tag,
    at,
    described,
    group,
    tagged,
)
from treepress.drawing.typeset import Style
from treepress.press import Press

BOX = Box(0, 0, 30, 20)
SQUARE = Shape(rect(BOX), "red")


@pytest.fixture(scope="module")
def press():
    return Press(None)


@pytest.fixture(scope="module")
def say(press):
    kit = press.kit("star-on-top", "en", {})
    return lambda text, role="P": kit.text(text, BOX, Style(11), role=role)


@pytest.fixture
def write(press):
    def pdf(*nodes, sides="one"):
        pages = [Page(100, 100, node) for node in nodes]
        return press.pdf(Document("Test", "en", pages, sides))

    return pdf


def test_only_tagged_words_are_read(write, say):
    page = group(
        SQUARE,
        *say("loose").children,
        tagged("Artifact", say("footer")),
        tagged("H1", SQUARE, say("Title")),
        tagged("L", tagged("LI", tagged("LBody", SQUARE))),
        described("A red square", BOX, SQUARE, say("4")),
    )
    assert structure(write(page)).outline == "Document(H1(Title) Figure(4))"


@pytest.mark.parametrize(
    "text",
    ["Every line ends before it is full", "Please print double-sided", "Die ganzen Haupt- und"],
)
def test_a_paragraph_reads_as_written_wherever_its_lines_break(write, say, text):
    paragraph = say(text)
    assert len(paragraph.children) > 1
    assert structure(write(paragraph)).text == text


def test_headings_skip_no_level(write, say):
    pages = (say("Title", role) for role in ("H3", "H2", "H3", "H3", "H2"))
    assert [kid.role for kid in structure(write(*pages)).kids] == ["H1", "H1", "H2", "H2", "H1"]


def test_a_pages_title_is_read_first_wherever_it_is_painted(write, say):
    pages = (group(described("A tree", BOX, SQUARE), say(name, "H2")) for name in ("Mia", "Ben"))
    assert structure(write(*pages)).outline == "Document(H1(Mia) Figure() H1(Ben) Figure())"


def test_a_picture_before_its_heading_is_read_under_it(write, say):
    picture = at(Point(5, 5), described("A badge", BOX, say("!")))
    panels = group(say("Snowflake", "H3"), say("Up")), group(picture, say("Elf", "H3"), say("One"))
    read = structure(write(group(*panels)))
    assert read.outline == "Document(H1(Snowflake) P(Up) H1(Elf) Figure(!) P(One))"


def test_a_table_keeps_empty_cells_and_says_what_its_headers_head(write, say):
    rows = [tagged("TD"), say("Points", "TH")], [say("Mia", "TD"), tagged("TD", SQUARE)]
    read = structure(write(tagged("Table", *(tagged("TR", *cells) for cells in rows))))
    assert read.outline == "Document(Table(TR(TD() TH(Points)) TR(TH(Mia) TD())))"
    assert [cell.entries["/A"]["/Scope"] for cell in read.find("TH")] == ["/Column", "/Row"]


def test_a_symbol_is_read_at_each_use_and_stored_once(write, say):
    wide = Shape(rect(BOX.inset(-5)), "mint")
    card = Symbol("card", BOX, [wide, say("Owl"), at(Point(10, 9), described("Red", BOX, SQUARE))])
    page = group(at(Point(10, 10), card), at(Point(50, 50), card, scale=0.5))
    pdf = write(page, page)
    read = structure(pdf)
    assert read.outline == f"Document({' '.join(['P(Owl) Figure()'] * 4)})"
    assert pdf.count(b"/Subtype/Form") == write(card).count(b"/Subtype/Form")
    box = [side / MM for side in read.find("Figure")[1].entries["/A"]["/BBox"]]
    assert box == pytest.approx([55, 35.5, 70, 45.5], abs=0.05)
    assert difference(render(pdf, 1).image, render(write(page, sides=None), 1).image) < 0.05


def test_a_link_can_be_clicked_where_it_is_printed(write, say):
    link = Group([say("Our shop")], tag=Tag("Link", "", BOX, "https://example.org/bäume?(a)&b=%20"))
    pdf = write(at(Point(10, 20), link))
    assert structure(pdf).outline == "Document(Link(Our shop))"
    (annotation,) = PdfReader(io.BytesIO(pdf)).pages[0]["/Annots"]
    assert annotation["/A"]["/URI"] == "https://example.org/b%C3%A4ume?(a)&b=%20"
    assert [side / MM for side in annotation["/Rect"]] == pytest.approx([10, 60, 40, 80], abs=0.05)


def test_home_files_claim_pdf_ua_and_shop_files_have_no_tags(built):
    for file in built.rglob("*.pdf"):
        reader, for_home = PdfReader(file), "print-shop" not in file.name
        assert ("/StructTreeRoot" in reader.root_object) == for_home
        if for_home:
            assert reader.pdf_header == "%PDF-1.7"
            assert b"<pdfuaid:part>1<" in reader.root_object["/Metadata"].get_data()
            assert file.stat().st_size < 600_000
        else:
            assert not any("/Annots" in page for page in reader.pages)
            assert b"BDC" not in reader.pages[0].get_contents().get_data()


def test_the_full_edition_reads_as_a_rule_book(built):
    book = structure(built / "star-on-top/star-on-top-full-en-a4.pdf")
    assert [heading.text for heading in book.find("H1")] == ["Star on Top"]
    titles = [heading.text for heading in book.find("H2")]
    assert titles[:3] == ["Start here", "The game in 1 minute", "Your tree sheet"]
    descriptions = [figure.entries["/Alt"] for figure in book.find("Figure")]
    assert any(text.startswith("A 4 on a 3 and a 5: it hangs") for text in descriptions)
    assert any(card.text.startswith("Northern Lights") for card in book.find("Sect"))
    for table in book.find("Table"):
        assert len({len(row.kids) for row in table.kids}) == 1


def test_300_named_sheets_stay_small_and_each_name_is_read(tmp_path):
    names = [f"Zoë {first}{rest}" for first in "BDFGHKLMNP" for rest in range(30)]
    (tmp_path / "names.txt").write_text("\n".join(names), encoding="utf-8")
    treepress("sheets", "--names", tmp_path / "names.txt", "--paper", "a4", "--out", tmp_path)
    (file,) = tmp_path.rglob("*.pdf")
    assert file.stat().st_size < 600_000
    reader = PdfReader(file)
    assert any(names[-1] in text for text in passages(reader.pages[-1]).values())


def test_a_file_is_the_same_whatever_else_the_run_wrote(built, tmp_path):
    treepress("build", "--game", "tree-trimming", "--paper", "letter", "--out", tmp_path)
    for file in [*tmp_path.rglob("*-letter.pdf"), next(tmp_path.glob("*/*.html"))]:
        assert file.read_bytes() == (built / file.relative_to(tmp_path)).read_bytes()


def test_the_writer_keeps_nothing_once_the_run_is_over():
    press = Press(None)
    text = press.kit("star-on-top", "en", {}).text("Gone", BOX, Style(11))
    press.pdf(Document("Test", "en", [Page(50, 50, Symbol("s", BOX, [text]))], "one"))
    kept = [weakref.ref(press.theme.inks), weakref.ref(text.children[0].run.font)]
    del press, text
    gc.collect()
    assert [reference() for reference in kept] == [None, None]
