"""Japanese and Chinese editions: their line breaks, their joints and their letter forms."""

import html
import re
import tomllib
from zlib import crc32

import pytest
import tomlkit
from pypdf import PdfReader

from support import open_pdf, page_texts, treepress
from tags import structure
from tiny_fonts import collection, font, saved
from treepress.content.templates import BUILT_IN
from treepress.drawing import typeset
from treepress.drawing.faces import Faces
from treepress.drawing.typeset import Span, Style

SENTENCE = "サイコロを振ったら、出た目のどちらかを選んで、ツリーの飾りに書きましょう。"
CHINESE = "每次掷骰后，每位玩家从两个数字中选一个（15–20分钟），写在“空的”Star彩球里。"
KANJI = "".join(map(chr, range(0x5000, 0x6000)))
LETTERS = re.sub("[ -~–“”]", "", "".join(sorted({*SENTENCE, *CHINESE, *KANJI})))


def in_japanese(table):
    """Each text becomes a letter of its own, and then a sentence cut to its length."""

    def translated(text):
        parts = re.split(r"(\{\w+\}|\n)", text)
        return KANJI[crc32(text.encode()) % len(KANJI)] + "".join(
            part if number % 2 else (SENTENCE * 20)[: len(part) // 2]
            for number, part in enumerate(parts)
        )

    return {
        key: in_japanese(value) if isinstance(value, dict) else translated(value)
        for key, value in table.items()
    }


def write_japanese(folder):
    for english in BUILT_IN.glob("**/text/en.toml"):
        if "themes" not in (name := english.relative_to(BUILT_IN).with_stem("ja")).parts:
            texts = in_japanese(tomllib.loads(english.read_text("utf-8")))
            if "list" in texts:
                texts["list"]["comma"] = "{first}、{last}"
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(tomlkit.dumps(texts), "utf-8")
    (folder / "kana.ttf").write_bytes(saved(font(LETTERS, advance=700)))
    faces = "".join(f'{face} = "kana.ttf"\n' for face in ("title", "bold", "regular"))
    (folder / "fonts.toml").write_text(f"[languages.ja]\n{faces}")
    (folder / "tree-trimming/game.toml").write_text("[expansion]\nblank_cards = 1")


@pytest.fixture(scope="module")
def edition(once, run_once):
    folder = once("japanese", write_japanese)
    return run_once("build", "--lang", "ja", "--paper", "a4", "--templates", folder).folder


def spaces_in(text):
    """But for those of "5 × bell"."""
    return re.findall(f".{{0,12}}(?:[{LETTERS}] +[^\\s·]|[^\\s·×] +[{LETTERS}]).{{0,12}}", text)


@pytest.mark.parametrize("game", ["star-on-top", "tree-trimming"])
def test_no_space_is_added_and_no_line_opens_with_a_closing_mark(edition, game):
    pdf = edition / game / f"{game}-full-ja-a4.pdf"
    said = [line.strip().partition(" ")[2] for line in structure(pdf).transcript()]
    assert SENTENCE in "".join(said)
    assert not spaces_in("\n".join(said))
    lines = [page.get_textpage().get_text_range().split("\r\n") for page in open_pdf(pdf)]
    assert not [line for page in lines for line in page if line.startswith(tuple("、。っょー"))]
    page = (edition / game / f"{game}-rules-full-ja.html").read_text("utf-8")
    inline = re.sub("</?(strong|span|a)\\b[^>]*>", "", page.split("<body")[1])
    assert not spaces_in(html.unescape(re.sub("<[^>]*>", "\n", inline)))


def test_no_space_parts_the_signs_of_a_blank_card(edition):
    pdf = edition / "tree-trimming/tree-trimming-expansion-ja-a4.pdf"
    said = [line.strip().partition(" ")[2] for line in structure(pdf).transcript()]
    assert said
    assert not spaces_in("\n".join(said))


def test_pages_are_listed_with_the_languages_own_comma(edition):
    assert "7、9" in page_texts(edition / "tree-trimming/tree-trimming-full-ja-a4.pdf")[0]


def lines_of(spans, language, ems):
    paragraph = typeset.wrap(Faces(language=language), spans, Style(10), ems * 10 * 25.4 / 72)
    return ["".join(word.text for word in line) for line in paragraph.lines]


def test_lines_break_between_phrases():
    phrases = [
        "サイコロを",
        "振ったら、",
        "出た",
        "目の",
        "どちらかを",
        "選んで、",
        "ツリーの",
        "飾りに",
    ]
    ends = {"".join(phrases[:count]) for count in range(1, len(phrases) + 1)}
    for ems in range(8, 20):
        assert lines_of([Span(SENTENCE)], "ja", ems)[0] in ends


@pytest.mark.parametrize("ems", range(1, 30))
def test_at_any_width_marks_numbers_and_latin_words_stay_together(ems):
    spans = [Span("「ツリー」", "bold"), Span("：" + SENTENCE), Span(CHINESE)]
    lines = lines_of(spans, "zh-Hans", ems + 2)
    assert "".join(lines) == "".join(span.text for span in spans)
    assert not [line for line in lines if line[0] in "、。，）」”ーっょ：" or line[-1] in "（「“"]
    assert sum(("15–20" in line) + ("Star" in line) for line in lines) == 2


@pytest.mark.parametrize(("language", "made_for"), [("ja", "JP"), ("zh", "SC"), ("zh-tw", "TC")])
def test_a_name_has_the_letter_forms_of_its_edition(own, tmp_path, language, made_for):
    fonts = {name: font("骨", f"Tiny {name}") for name in ("JP", "SC", "TC")}
    for made, code_page in zip(fonts.values(), (17, 18, 20), strict=True):
        made["OS/2"].ulCodePageRange1 = 1 << code_page
    (tmp_path / "han.ttc").write_bytes(saved(collection(*fonts.values())))
    folder = own({f"star-on-top/text/{language}.toml": 'title = "Star"'})
    options = ["--lang", language, "--templates", folder, "--name-font", tmp_path / "han.ttc"]
    result = treepress("sheets", "--name", "骨", *options, "--out", tmp_path)
    assert result.exit_code == 0, result.output
    pdf = PdfReader(next(tmp_path.glob("star-on-top/*.pdf")))
    used = pdf.pages[0]["/Resources"]["/Font"].values()
    assert [name for name in fonts if any(name in f["/BaseFont"][7:] for f in used)] == [made_for]
