"""Named sheets, from lists as teachers save them."""

import unicodedata

import pytest

from support import MM, PAPER_SIZES, Picture, open_pdf, refused, render, treepress

CLASS = ["Zoë", "Łucja", "Ben", "Ben"]
TAG = (17, 61.2, 56.3, 15.6)  # inside its outline, on A4


@pytest.fixture
def sheets(tmp_path):
    def run(*arguments):
        result = treepress("sheets", *arguments, "--out", tmp_path / "out")
        assert result.exit_code == 0, result.output
        (pdf,) = (tmp_path / "out").rglob("*.pdf")
        return pdf

    return run


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def names_on(pdf):
    x, y, width, height = (side * MM for side in TAG)
    top = PAPER_SIZES["a4"][1] * MM - y
    texts = (page.get_textpage() for page in open_pdf(pdf))
    return [text.get_text_bounded(x, top - height, x + width, top).strip() for text in texts]


def tag(pdf, page):
    return Picture(render(pdf, page, 8).crop(*TAG), 8)


def typed(*names):
    return [word for name in names for word in ("--name", name)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Zoë\nŁucja\nBen\nBen\n"),
        ("a.txt", "\ufeff Zoë \r\n\r\nŁucja\t\rBen\nBen"),
        ("a.txt", "Name\nZoë\nŁucja\nBen\nBen"),
        ("a.txt", "Zoë\r\nŁucja\r\nBen\r\nBen".encode("utf-16")),
        ("a.txt", "Age\tName\r\n6\tZoë\r\n7\tŁucja\r\n6\tBen\r\n6\tBen".encode("utf-16")),
        ("a.csv", "Zoë\nŁucja\nBen\nBen"),
        ("a.csv", "No,NAME,Age\n1,Zoë,6\n2,Łucja,7\n3,Ben,6\n4,Ben,6"),
        (
            "A.CSV",
            "\ufeffClass 2b;;\r\n;;\r\nLast name; first_name ;Mark\r\n"
            "A;Zoë;1,5\r\n;;\r\nB;Łucja;2\r\nC;Ben;3\r\nC;Ben;4\r\n",
        ),
        ("a.csv", "Names\n\nStudent,Pupil's name\n1,Zoë\n2,Łucja\n3,Ben\n4,Ben"),
        ("a.csv", 'sep=;\nPrénom;Notes\nZoë;"two\nlines"\n"Łucja" ;\nBen\nBen;a, b'),
        ("a.csv", "Name,Age\n---,---\nZoë,6\nŁucja,7\nBen,6\nBen,6\nTotal,25"),
        ("a.txt", "Class 3B\n\nName\nZoë\nŁucja\nBen\nBen"),
        ("a.csv", "Name:,Mrs X,Class:,3B\n\nNo,Student\n1,Zoë\n2,Łucja\n3,Ben\n4,Ben\n5,#N/A"),
        ("a.csv", "Name\nZoë\nŁucja\nName\nBen\nBen\nTotal: 4"),
        ("a.csv", "Pupils\nName\nZoë\nŁucja\nBen\nBen"),
        ("a.tsv", "\tVorname\n\tZoë\n\tŁucja\n\tBen\n\tBen"),
    ],
)
def test_a_list_however_it_was_saved(sheets, saved, name, content):
    assert names_on(sheets("--names", saved(name, content))) == CLASS


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Smith, Al\nBo"),
        ("a.csv", "Name\nSmith, Al\nBo"),
        ("a.csv", 'Name,Age\n"Smith, Al",6\nBo,7'),
    ],
)
def test_a_comma_inside_a_name(sheets, saved, name, content):
    assert names_on(sheets("--names", saved(name, content))) == ["Smith, Al", "Bo"]


@pytest.mark.parametrize("column", ["call me", "2"])
def test_a_chosen_column(sheets, saved, column):
    file = saved("a.csv", "Name,Call me\nBenjamin,Ben")
    assert names_on(sheets("--names", file, "--column", column)) == ["Ben"]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_child_is_not_taken_for_a_heading(sheets, saved, name):
    assert names_on(sheets("--names", saved(name, "Al\nNino\nGuest"))) == ["Al", "Nino", "Guest"]


def test_spares_follow_the_names_and_all_that_was_read_is_shown(saved, tmp_path):
    file = saved("a.txt", "Name;Vorname\nQuill;Emma\nLi;Ben\nRoth;Emma")
    said = treepress("sheets", "--names", file, "--spares", 2, "--out", tmp_path).output
    assert "Names: 3\n  line 2  Emma Q.\n  line 3  Ben\n  line 4  Emma R.\n" in said
    (pdf,) = tmp_path.rglob("*.pdf")
    assert names_on(pdf) == ["Emma Q.", "Ben", "Emma R.", "Name", "Name"]


def test_a_named_encoding(sheets, saved):
    file = saved("a.txt", "Zoë\nŠárka".encode("cp1252"))
    assert names_on(sheets("--names", file, "--encoding", "windows-1252")) == ["Zoë", "Šárka"]


def test_a_row_without_a_name_is_told_of(saved, tmp_path):
    result = treepress("sheets", "--names", saved("a.csv", "Name,Age\nAl,6\n,7"), "--out", tmp_path)
    assert "line 3: there is no name here" in result.output


@pytest.mark.parametrize(
    ("name", "content", "messages"),
    [
        ("a.csv", "Guest,Phone,Name\nAl,555,Mrs X", ["--column", '1 "Guest"']),
        ("a.csv", "Al,Li\nBo,Wu", ["--column", '1 "Al", 2 "Li"']),
        ("a.csv", "Name,Age\nSmith, Al,6", ["line 2", "more cells than the header"]),
        ("a.csv", 'Name,Notes\nAl,"oops\nBo,', ["line 2", "never closed"]),
        ("a.csv", '"Al\nBo', ["line 1", "never closed"]),
        ("a.xlsx", b"PK\x03\x04", ["workbook", "as CSV"]),
        ("a.csv", b"\xd0\xcf\x11\xe0", ["workbook"]),
        ("a.txt", rb"{\rtf1 Al}", ["plain text"]),
        ("a.txt", "Al\nZoë".encode("cp1252"), ["line 2", "not valid UTF-8", "--encoding"]),
        ("a.txt", "Al".encode("utf-16-le"), ["control character (U+0000)", "--encoding"]),
        ("a.txt", "Al\n\x1b[31mBo", ["line 2", "control character (U+001B)"]),
        ("a.txt", " \n\n", ["no names"]),
        ("a.csv", "Name\n", ["no names"]),
        ("a.csv", "", ["no names"]),
        pytest.param("a.txt", "Al\n" * 10_001, ["more than 10,000 names"], id="too many"),
        pytest.param("a.txt", "A" * 5_000_001, ["larger than 5 MB"], id="too large"),
        pytest.param(
            "a.txt",
            "Al\n" + "W" * 60,
            ["line 2", "does not fit the name tag at 9 pt"],
            id="too long",
        ),
    ],
)
def test_a_list_that_is_refused(saved, tmp_path, name, content, messages):
    said = refused("sheets", "--names", saved(name, content), "--out", tmp_path / "out")
    assert all(message in said for message in messages), said
    assert "\x1b" not in said
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either names"),
        (["--name", "Al", "--copies", "2"], "either names"),
        (["--name", " "], "it is empty"),
        (["--name", "A\x07l"], "U+0007"),
        (["--copies", "10001"], "10000"),
        (["--names", "no such.txt"], "no such.txt: it cannot be read"),
        (["--names", "a.txt", "--encoding", "klingon"], "not a known encoding"),
        (["--name", "Al", "--name-font", __file__], "not a TrueType or OpenType font"),
    ],
)
def test_options_that_are_refused(arguments, message):
    assert message in refused("sheets", *arguments)


def test_names_print_as_typed_in_any_of_our_scripts(sheets):
    names = [
        "Zoë",
        "Łucja",
        "Nguyễn",
        "Ёлка",
        "Νίκος",
        "Dvořák",
        "<b>Al & Bo</b>",
        "{rolls}",
        "Ọ̀ṣun",
    ]
    composed = sheets(*typed(*names)).read_bytes()
    assert names_on(composed) == names
    decomposed = sheets(*typed(*(unicodedata.normalize("NFD", name) for name in names)))
    assert decomposed.read_bytes() == composed


def test_names_are_large_and_long_ones_shrink_to_stay_on_the_tag(sheets):
    pdf = sheets(*typed("Al", "Maximiliana-Theodora von Hohenzollern-Sigmaringen", "Ễg"))
    _, top, _, bottom = tag(pdf, 1).ink_box()
    assert bottom - top > 8
    for page in (2, 3):
        left, top, right, bottom = tag(pdf, page).ink_box()
        assert min(left, top, TAG[2] - right, TAG[3] - bottom) > 0


def test_copies_are_the_usual_sheet(sheets, built):
    pdf = sheets("--copies", 3, "--paper", "letter", "--ink-saver")
    assert pdf.name == "star-on-top-sheets-ink-saver-en-letter.pdf"
    assert len(open_pdf(pdf)) == 3
    usual = built / "star-on-top" / "star-on-top-sheet-ink-saver-en-letter.pdf"
    assert render(pdf, 3).image == render(usual, 1).image


def test_300_sheets_share_their_art(sheets, saved):
    pdf = sheets("--names", saved("a.txt", "\n".join(f"Player {n}" for n in range(300))))
    assert len(open_pdf(pdf)) == 300
    assert pdf.stat().st_size <= 600_000
