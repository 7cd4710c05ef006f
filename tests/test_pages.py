"""What must hold on every page of every file, in every language."""

import math
import re
from itertools import combinations

import pypdfium2.raw as pdfium
import pytest
from pypdf import PdfReader

from support import MM, PAPER_SIZES, drawings, open_pdf, page_text, render, render_page

LANGUAGES = ["en", "de", "fr", "es"]
WARNINGS = {
    "en": "under 3 years",
    "de": "unter 3 Jahren",
    "fr": "moins de 3 ans",
    "es": "menores de 3 años",
}
MARGIN = 6.35
COLOUR_OPERATORS = re.compile(rb"(?m)^[\d. ]+ (rg|RG|k|K|g|G)\b")


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def home_files(language, built, run_once):
    folder = built
    if language != "en":
        folder, said = run_once("build", "--lang", language, "--paper", "a4")
        assert "Warning" not in said
    files = [file for paper in PAPER_SIZES for file in folder.rglob(f"*-{language}-{paper}.pdf")]
    assert len(files) == 18 * (2 if language == "en" else 1)
    return files


@pytest.fixture(scope="module")
def home_pages(home_files):
    """Kept open, since pdfium takes longer to load a page than to answer for it."""
    return [
        (file, number, page)
        for file in home_files
        for number, page in enumerate(open_pdf(file), start=1)
    ]


@pytest.fixture(scope="module")
def readers(home_files):
    return {file: PdfReader(file) for file in home_files}


def letters(page):
    """Each letter with its size in points and its box."""
    text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
    raw = text.raw
    for index in range(text.count_chars()):
        letter = chr(pdfium.FPDFText_GetUnicode(raw, index))
        if not letter.isspace() and not pdfium.FPDFText_IsGenerated(raw, index):
            pdfium.FPDFText_GetMatrix(raw, index, matrix)
            size = pdfium.FPDFText_GetFontSize(raw, index) * math.hypot(matrix.a, matrix.b)
            yield letter, size, text.get_charbox(index)


def test_true_paper_size_and_margins(home_pages):
    for file, number, page in home_pages:
        width, height = PAPER_SIZES[file.stem.rpartition("-")[2]]
        assert page.get_size() == pytest.approx((width * MM, height * MM), abs=0.01)
        x, y = (side - MARGIN - 0.25 for side in (width, height))  # a crop loses its last pixel
        for rest in (x, 0, 0, 0), (0, y, 0, 0), (0, 0, x, 0), (0, 0, 0, y):
            margin = render_page(page, without=rest)
            assert min(margin.image.size) / margin.per_mm >= MARGIN
            assert margin.ink_box() is None, (file.name, number)


def test_title_language_bookmarks_print_settings_and_fonts(readers, language):
    for file, reader in readers.items():
        root = reader.trailer["/Root"]
        assert reader.metadata.title
        assert reader.metadata.author is None
        assert root["/Lang"] == language
        assert reader.outline
        one_sided = re.search("-(sheet|more-trees|fold|box)-", file.name)
        assert root["/ViewerPreferences"]["/PrintScaling"] == "/None"
        assert root["/ViewerPreferences"]["/Duplex"] == (
            "/Simplex" if one_sided else "/DuplexFlipLongEdge"
        )
        for font in reader.pages[0]["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_ink_saver_files_are_black_only(readers):
    for file, reader in readers.items():
        used = {op for data in drawings(*reader.pages) for op in COLOUR_OPERATORS.findall(data)}
        black_only = "ink-saver" in file.name or "printer-test" in file.name
        assert used == ({b"g", b"G"} if black_only else {b"rg", b"RG"})


def test_no_text_is_tiny_or_printed_over_other_text(home_pages):
    for file, number, page in home_pages:
        if file.stem.endswith("a4") and "-fold-" not in file.name:
            cells = {}
            for letter, size, (left, bottom, right, top) in letters(page):
                assert size > 7.95, (file.name, number, letter)
                x, y = (left + right) / 2, (bottom + top) / 2
                if letter.isalnum():
                    cells.setdefault((x // 12, y // 12), []).append((x, y, letter))
            for cell in cells.values():
                for one, other in combinations(cell, 2):
                    assert math.dist(one[:2], other[:2]) > 1.5, (file.name, number, one, other)


def test_every_edition_has_its_safety_warning_and_no_placeholder_is_left(home_pages, language):
    for file, number, page in home_pages:
        text = page_text(page)
        assert not re.search(r"[{}\ue000-\uf8ff]", text), (file.name, number)
        if number == 1 and ("-full-" in file.name or "-free-" in file.name):
            assert WARNINGS[language] in text


def test_every_sheet_that_is_cut_has_a_ruler_that_measures_50_mm(built):
    full = built / "star-on-top" / "star-on-top-full-en-a4.pdf"
    fold = built / "star-on-top" / "star-on-top-cards-fold-en-a4.pdf"
    for file, number in [(full, 11), (full, 13), (full, 15), (full, 17), (fold, 1), (fold, 6)]:
        ticks = render(file, number, per_mm=10).crop(140, 265.7, 62, 0.8).convert("L")
        left, _, right, _ = ticks.point(lambda grey: 255 * (grey < 160)).getbbox()
        assert (right - left) / 10 == pytest.approx(50.2, abs=0.15)


def test_every_page_names_its_paper_and_none_is_blank_without_saying_why(home_pages):
    for file, number, page in home_pages:
        text, label = page_text(page), "A4" if file.stem.endswith("a4") else "US Letter"
        assert label in text, (file.name, number)
        if re.fullmatch(rf"([^.]* · page \d+ · )?{label}", text):  # a page of backs
            assert render_page(page, 1).ink_box()[1] < 100, (file.name, number)


def test_each_cover_fits_its_paper_and_says_what_the_cutting_takes(built):
    for file in built.rglob("*-full-*.pdf"):
        cover = page_text(open_pdf(file)[0])
        assert ("80 lb cardstock" in cover) == file.stem.endswith("letter")
        assert ("200 g/m² card" in cover) == file.stem.endswith("a4")
        assert re.search(r"about \d+ minutes", cover)
        assert "ink-saver" in cover
