"""The `book` command, and its pages read back as a child sees them."""

import json
import re
import tomllib
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader

import solver
from references import hold_pictures
from support import MM, near, open_pdf, page_texts, refused, render_page, treepress
from tags import structure

BOOKS = "star-on-top/books.toml"
GOLD, FOUND = "#FFD256", "#FFF0BE"
SORTS = [(3, "easy", 3), (5, "medium", 1), (7, "hard", 2)]
MIXED = ", ".join(
    f'{{ kind = "{kind}", rows = {rows}, count = {count}, level = "{level}" }}'
    for kind in ("where", "mistake", "count", "fill")
    for rows, level, count in SORTS
)
HARD = '{{ kind = "where", rows = 3, count = {}, level = "hard" }}'.format


def book(out, *options):
    """The PDF, and the lines of the file beside it."""
    result = treepress("book", *options, "--paper", "a4", "--out", out)
    assert result.exit_code == 0, result.output
    (pdf,), (data,) = out.glob("*/*.pdf"), out.glob("*/*.jsonl")
    return pdf, [json.loads(line) for line in data.read_text("utf-8").splitlines()]


def winter(own, sections):
    return "winter", "--templates", own({BOOKS: f"[winter]\nsections = [{sections}]"})


class Seen:
    """A figure as it prints. The tags say only where it is."""

    def __init__(self, figure, pages):
        self.number, self.picture, letters = pages[figure.entries.raw_get("/Pg").idnum]
        left, bottom, right, top = (float(side) / MM for side in figure.entries["/A"]["/BBox"])
        self.left, self.top, self.width, self.height = left, 297 - top, right - left, top - bottom
        self.digits = [
            (x, y, digit) for x, y, digit in letters if left < x < right and bottom < 297 - y < top
        ]

    def is_dark(self, x, y):
        return max(self.picture.at(x, y)) < 130

    def digit(self, x, y, reach):
        return "".join(d for dx, dy, d in self.digits if abs(dx - x) + abs(dy - y) < reach)

    def tree(self, rows):
        """Its marks and its golden baubles."""
        scale = round(min(self.width / (27 * rows + 30), self.height / (25.5 * rows + 37)), 2)
        foot = self.top + self.height / 2 + (12.75 * rows + 0.5) * scale
        marks, golden = [""] * rows, []
        for row, column, x in self.places(rows, 27 * scale):
            y = foot - (row - 1) * 25.5 * scale + 0.8 * scale
            marks[row - 1] += self.digit(x, y, 5 * scale) or ("X" if self.is_dark(x, y) else ".")
            golden += [[row, column]] * near(self.picture.at(x + 6.5 * scale, y - scale), GOLD)
        return "/".join(marks), golden

    def answer(self, rows):
        """Its marks, and the baubles that are picked out."""
        pitch = min(8.4, self.width / rows, self.height / (0.12 + 0.88 * rows))
        marks, picked = [""] * rows, []
        for row, column, x in self.places(rows, pitch):
            y = self.top + self.height - pitch / 2 - (row - 1) * 0.88 * pitch
            marks[row - 1] += self.digit(x, y, pitch / 3)
            around = self.picture.crop(x - pitch / 4, y - pitch / 4, pitch / 2, pitch / 2)
            picked += [[row, column]] * near(max(around.getcolors(1 << 16))[1], FOUND)
        return "/".join(marks), picked

    def places(self, rows, pitch):
        for row in range(1, rows + 1):
            for column in range(1, rows + 2 - row):
                yield (
                    row,
                    column,
                    self.left + self.width / 2 + (column - (rows - row + 2) / 2) * pitch,
                )

    def pips(self):
        step, x, y = 0.247 * min(self.width, self.height), self.width / 2, self.height / 2
        cells = [(across * step, down * step) for across in (-1, 0, 1) for down in (-1, 0, 1)]
        return sum(self.is_dark(self.left + x + dx, self.top + y + dy) for dx, dy in cells)


def read_back(pdf):
    """What follows each heading such as "Puzzle 3", and each page with its digits."""
    pages, after = {}, {}
    for number, (page, shown) in enumerate(
        zip(PdfReader(pdf).pages, open_pdf(pdf), strict=True), 1
    ):
        text, letters = shown.get_textpage(), []
        for index in range(text.count_chars()):
            if (letter := text.get_text_range(index, 1)).isdigit():
                left, bottom, right, top = text.get_charbox(index)
                letters.append(((left + right) / 2 / MM, 297 - (bottom + top) / 2 / MM, letter))
        pages[page.indirect_reference.idnum] = number, render_page(shown, 5), letters
    current = []
    for element in structure(pdf).find("Figure", "L"):
        heading = element.entries["/Alt"] if element.role == "Figure" else ""
        if re.fullmatch(r"(Puzzle|Answer) \d+", heading):
            current = after[heading] = []
        else:
            current.append(element)
    return after, pages


def test_the_printed_puzzles_have_just_the_printed_answers(own, tmp_path):
    pdf, lines = book(tmp_path / "out", *winter(own, MIXED))
    after, pages = read_back(pdf)
    assert [line["number"] for line in lines] == list(range(1, 25))
    for line in lines:
        kind, rows = line["kind"], line["rows"]
        shown, (answer, *_) = (after[f"{part} {line['number']}"] for part in ("Puzzle", "Answer"))
        tree = Seen(shown[0], pages)
        read = dict(zip(("given", "golden"), tree.tree(rows), strict=True), page=tree.number)
        if kind == "where":
            read["die"] = Seen(shown[1], pages).pips()
        elif kind == "fill":
            read["tray"] = sorted(int(digit) for *_, digit in Seen(shown[1], pages).digits)
        assert read.items() <= line.items()
        if kind == "count":
            printed = [int(points.text) for points in answer.find("LBody")]
        else:
            marks, picked = Seen(answer, pages).answer(rows)
            printed = {"where": [picked], "mistake": picked, "fill": [marks]}[kind]
        solved = solver.answers(line | read)
        assert solved == [line["answer"]] == ([printed] if kind == "count" else printed)


@pytest.mark.parametrize(
    ("name", "options", "kinds", "shown"),
    [
        ("puzzles", [], {"where": 26, "mistake": 26, "count": 16, "fill": 32}, [1, 3, 4, 8, 43]),
        ("trees", [], {"game": 12}, [1, 3, 4, 16]),
        ("advent", [], {"where": 5, "mistake": 5, "count": 4, "fill": 6, "game": 4}, [1, 5, 28]),
        (
            "classroom",
            ["--ink-saver"],
            {"where": 24, "mistake": 24, "count": 12, "fill": 12},
            [2, 3, 11, 13, 15, 32, 33],
        ),
    ],
)
def test_our_books(tmp_path, name, options, kinds, shown):
    pdf, lines = book(tmp_path, name, *options)
    assert pdf.name == f"star-on-top-book-{name}{'-ink-saver' * bool(options)}-en-a4.pdf"
    assert Counter(line["kind"] for line in lines) == kinds
    texts = page_texts(pdf)
    assert ("Ignore the small card signs" in " ".join(" ".join(texts).split())) == (
        name != "puzzles"
    )
    for line in lines:
        assert f"page {line['page']} " in (text := texts[line["page"] - 1])
        if line["kind"] == "game":
            assert f"0–{line['ladder'][1] - 1}" in text
            assert f"{line['ladder'][-1]}+" in text
        else:
            assert solver.answers(line) == [line["answer"]]
    pages = open_pdf(pdf)
    pictures = ((f"{page:02}", render_page(pages[page - 1], 6).image.reduce(3)) for page in shown)
    hold_pictures(f"books/{name}", pictures)


def test_a_seed_gives_its_own_bytes(own, tmp_path):
    options = winter(own, '{ kind = "game", rows = 3 }, { kind = "fill", rows = 4, count = 2 }')
    first, again, other = (
        book(tmp_path / str(n), *options, "--seed", seed) for n, seed in enumerate((5, 5, 6))
    )
    assert first[0].read_bytes() == again[0].read_bytes()
    assert first[1] == again[1] != other[1]
    assert "Winter" in page_texts(first[0])[0]


def test_the_example_in_the_docs_with_a_title_of_its_own(own, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/books.md").read_text("utf-8")
    title = 'books.named.winter.title = "Snow Days"'
    folder = own({BOOKS: re.search(r"(?s)```toml\n(.*?)```", manual)[1]})
    own({"star-on-top/text/en.toml": title})
    listed = treepress("book", "--templates", folder).stdout
    assert re.findall(r"(?m)^ +(\w+)", listed) == [
        "trees",
        "advent",
        "classroom",
        "puzzles",
        "winter",
    ]
    assert re.search("Snow Days +Ages 6 and up, 12 puzzles, 3 games", listed)


def test_the_number_in_a_refusal_builds(own, tmp_path):
    options = winter(own, HARD(500))
    said = refused("book", *options, "--out", tmp_path / "out")
    assert "books.toml: winter.sections[1]: only" in said
    assert not (tmp_path / "out").exists()
    most = int(re.search(r"count to (\d+)", said)[1])
    assert len(book(tmp_path / "out", *winter(own, HARD(most)))[1]) == most
    assert f"count to {most} " in refused("book", *winter(own, HARD(most + 1)))


@pytest.mark.parametrize(
    ("sections", "said"),
    [
        ("", "there are none"),
        ('{ kind = "fil", rows = 4 }', 'Did you mean "fill"?'),
        ('{ kind = "fill" }', 'lacks the key "rows"'),
        ('{ kind = "fill", rows = 8 }', "3 to 7 rows"),
        ('{ kind = "fill", rows = 4, count = 0 }', "1 or more"),
        ('{ kind = "fill", rows = 7, count = 1001 }', "at most 1,000"),
        ('{ kind = "game", rows = 4, level = "hard" }', "has no level"),
        ('{ kind = "sheet", tree = "smal" }', 'Did you mean "small"?'),
    ],
)
def test_a_wrong_section_is_refused(own, sections, said):
    assert said in refused("book", *winter(own, sections))


def test_slow_work_tells_how_far_it_is(own, tmp_path, monkeypatch):
    monkeypatch.setattr("treepress.production.books.SECONDS_BETWEEN_REPORTS", -1)
    options = winter(own, '{ kind = "mistake", rows = 4, count = 3 }')
    assert "2 of 3 made" in treepress("book", *options, "--paper", "a4", "--out", tmp_path).stderr


def test_an_unknown_book_is_refused():
    assert 'Did you mean "puzzles"?' in refused("book", "puzzle")


def test_the_check_refuses_what_is_the_books_own_and_warns_of_what_suits_the_game(own):
    options = winter(own, HARD(500))
    too_many = refused("book", *options).splitlines()[-1]
    date = "On which day of which month of the year was it?"
    words = f'books.fill.task = "{"Long words " * 40}"\nlog.date = "{date}"'
    folder = own({"star-on-top/text/en.toml": words})
    said = refused("check", "--game", "star-on-top", "--lang", "en", "--templates", folder)
    errors = re.findall(r"(?m)^Error: .*", said)
    errors.remove(too_many)
    assert {"books.fill.task: the text does not fit" in error for error in errors} == {True}
    assert re.search(r"(?m)^Warning: .*log\.date: the text does not fit", said)


def test_the_classroom_pack_for_teachers(tmp_path):
    result = treepress("package", "--store", "tpt", "--book", "classroom", "--out", tmp_path)
    assert result.exit_code == 0, result.output
    folder = tmp_path / "tpt/star-on-top-book-classroom-en"
    listing = tomllib.loads((folder / "listing/listing-book-classroom.toml").read_text("utf-8"))
    assert listing["grades"] == ["Kindergarten", "1st Grade", "2nd Grade"]
    assert 1 <= len(listing["subjects"]) <= 3
    with zipfile.ZipFile(next(folder.glob("book-classroom/*.zip"))) as archive:
        assert sum("-book-classroom-" in name for name in archive.namelist()) == 4
        teacher = page_texts(archive.read("star-on-top-book-classroom-en-letter.pdf"))[1]
    codes = [code.removeprefix("CCSS.Math.Content.") for code in listing["standards"]]
    assert codes == re.findall(r"[K12]\.[A-Z]+\.[A-Z]\.\d", teacher)
    assert len(codes) == 5
    assert len(list(folder.glob("listing/*.jpg"))) == 4
    assert len(open_pdf(next(folder.glob("listing/*preview*.pdf")))) == 6
