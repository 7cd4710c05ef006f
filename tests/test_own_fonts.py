"""A publisher's fonts, named in fonts.toml."""

import gc
import io
import weakref

import pypdf
import pytest
from fontTools.ttLib import TTFont

from support import difference, link, page_texts, refused, render, render_svg, treepress
from tiny_fonts import ASCII, KINDS, coloured, font, saved
from treepress.drawing import typeset
from treepress.drawing.faces import Faces
from treepress.drawing.geometry import Box
from treepress.drawing.lines import set_line
from treepress.drawing.typeset import Span, Style
from treepress.export.font_subsets import web_fonts
from treepress.faults import Refusal
from treepress.press import Press

STAR = ("--game", "star-on-top")
WHOLE = saved(font(ASCII))


def using(data, *faces):
    return {
        "fonts/Mine.otf": data,
        "fonts.toml": "".join(f'{f} = "fonts/Mine.otf"\n' for f in faces),
    }


def fonts_in(path):
    fonts = pypdf.PdfReader(path).pages[0]["/Resources"]["/Font"].values()
    return {entry.get_object()["/BaseFont"].partition("+")[2] for entry in fonts}


def test_a_whole_game_prints_in_them(own, tmp_path, built):
    lacking_q = KINDS["variable cff"](ASCII.replace("q", "").replace("S", ""), None)
    folder = own(using(saved(lacking_q), "title", "bold", "regular"))
    result = treepress("build", *STAR, "--paper", "a4", "--templates", folder, "--out", tmp_path)
    assert result.exit_code == 0, result.output
    assert 'fonts.toml: title: Tiny 800 lacks "S" (U+0053)' in result.output

    def file(pattern, within=tmp_path):
        return min((within / "star-on-top").rglob(pattern))

    sheet, shop = file("*-sheet-en-a4.pdf"), file("*-print-shop-*.pdf")
    assert {"Tiny-800", "Tiny-700", "Grandstander-ExtraBold"} <= fonts_in(sheet)
    assert "Tiny-800" in fonts_in(file("*-full-ink-saver-en-a4.pdf"))
    assert "Tiny-400" in fonts_in(shop)
    ours = page_texts(file("*-print-shop-*.pdf", built))
    assert [text.split() for text in page_texts(shop)] == [text.split() for text in ours]
    assert treepress("preflight", shop).exit_code == 0
    drawn = render_svg(file("sheet.svg")).image
    stock = render(file("*-sheet-en-a4.pdf", built), 1).image
    assert difference(drawn, render(sheet, 1).image) < difference(drawn, stock) / 2


@pytest.mark.parametrize("kind", ["variable", "variable cff", "collection"])
def test_one_file_serves_each_face_at_its_weight(own, kind):
    faces = Press(own(using(saved(KINDS[kind]("I", None)), "bold", "regular"))).fonts.of("en")
    for face, weight in (("bold", 700), ("regular", 400)):
        run = faces.own[face].shape("I")
        assert run.font.ink(run.glyphs[0].id).width == pytest.approx(weight / 3000, abs=0.003)


@pytest.mark.parametrize("kind", KINDS)
def test_a_web_font_holds_just_the_letters_of_the_text(own, kind):
    faces = Press(own(using(saved(KINDS[kind]("abc", 700)), "bold"))).fonts.of("en")
    theirs, ours = (TTFont(io.BytesIO(data)) for data in web_fonts(faces, "bold", "a bZ"))
    assert [sorted(map(chr, each.getBestCmap())) for each in (theirs, ours)] == [[*" ab"], ["Z"]]
    assert theirs.flavor == "woff"
    assert "fvar" not in theirs


def test_their_title_font_is_kept_in_small_sizes(own):
    def set_in(faces):
        paragraph = typeset.wrap(faces, [Span("Owl")], Style(10, "title"), 50)
        return paragraph.draw(Box(0, 0, 50, 10)).children[0].run.font.name

    assert set_in(Press(own(using(WHOLE, "title"))).fonts.of("en")) == "Tiny"
    assert set_in(Faces()) == "Andika Bold"


def test_text_must_still_fit(own):
    folder = own(using(saved(font(ASCII, advance=1500)), "regular"))
    said = refused("sheets", "--copies", 1, "--templates", folder)
    assert "Or use a narrower font in fonts.toml." in said
    assert 'fonts.toml: "21" does not fit' in said


def test_each_script_of_a_text_is_shaped_by_its_own_rules(own):
    faces = Press(own(using(saved(font("Aकि")), "bold"))).fonts.of("en")
    shape, line = faces.own["bold"].shape, set_line(faces.stack("bold").stretches("A कि"))
    ids = [glyph.id for run, _ in line.runs for glyph in run.glyphs]
    assert ids[2:] == [shape("कि").glyphs[0].id, shape("क").glyphs[0].id]  # the vowel goes first


def test_right_to_left_text_is_refused_though_their_font_has_it(own):
    files = using(saved(font(ASCII + "אב")), "regular") | {
        "publisher.toml": 'copyright = "אב 2026"'
    }
    said = refused("sheets", "--copies", 1, "--templates", own(files))
    assert "copyright: only players' names can be set from right to left" in said


def test_a_letter_that_is_only_a_picture_is_filled_in(own):
    faces = Press(own(using(saved(coloured(ASCII, "w")), "bold"))).fonts.of("en")
    set_in = [(part.text, part.font.name) for part in faces.stack("bold").stretches("Owl")]
    assert set_in == [("O", "Tiny"), ("w", "Andika Bold"), ("l", "Tiny")]


def garbled(data):
    start = TTFont(io.BytesIO(data)).reader.tables["glyf"].offset + 100
    return data[:start] + bytes(100) + data[start + 100 :]


BAD = {
    "colour": (saved(coloured(ASCII, ASCII)), "pictures of its letters"),
    "restricted": (saved(font(ASCII, licence=0x2)), "licence bits forbid embedding"),
    "bitmaps only": (saved(font(ASCII, licence=0x204)), "licence bits forbid embedding"),
    "whole only": (saved(font(ASCII, licence=0x100)), "only the letters used"),
    "cut": (WHOLE[:-200], "damaged"),
    "cut early": (WHOLE[:40], "damaged"),
    "garbled": (garbled(WHOLE), "damaged"),
    "garbled tag": (WHOLE.replace(b"post", b"p\xffst", 1), "damaged"),
    "empty": (b"", "not a TrueType or OpenType font"),
    "woff": (b"wOFF" + WHOLE[4:], "not a TrueType or OpenType font"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_font_that_cannot_be_used_is_refused_with_the_reason(own, case):
    data, reason = BAD[case]
    with pytest.raises(Refusal, match=f"Mine.otf: .*{reason}"):
        Press(own(using(data, "title"))).conclude()


@pytest.mark.parametrize("licence", [0x4, 0x8, 0x6])
def test_a_licence_to_print_is_enough(own, licence):
    assert (
        "title"
        in Press(own(using(saved(font(ASCII, licence=licence)), "title"))).fonts.of("en").own
    )


def test_a_link_does_not_bring_a_file_into_the_folder(own, tmp_path):
    (outside := tmp_path / "Out.ttf").write_bytes(WHOLE)
    folder = own({"fonts.toml": 'bold = "Link.ttf"'})
    link(folder / "Link.ttf", outside)
    assert "is outside" in Press(folder).faults.errors[0].problem


def test_the_file_must_be_in_the_folder_and_within_the_limit(own, tmp_path):
    (outside := tmp_path / "Out.ttf").write_bytes(WHOLE)
    folder = own({"fonts/Big.ttf": WHOLE})
    with (folder / "fonts/Big.ttf").open("ab") as big:
        big.truncate(50_000_001)
    for name, problem in {
        "../Out.ttf": "is outside",
        outside.as_posix(): "is outside",
        "fonts": "has no file",
        "Arial": "has no file",
        "fonts/Big.ttf": "larger than 50 MB",
    }.items():
        (fault,) = Press(own({"fonts.toml": f'bold = "{name}"'})).faults.errors
        assert problem in fault.problem


def test_a_font_that_is_not_named_gets_a_warning(own):
    folder = own(using(WHOLE, "title") | {"fonts/Other.TTF": WHOLE, "fonts/._Mine.otf": b""})
    (warning,) = Press(folder).faults.warnings
    assert warning.file.endswith("Other.TTF")


def test_a_line_of_several_texts_is_spaced_and_kerned_like_one():
    def places(*texts):
        paragraph = typeset.wrap(Faces(), [*map(Span, texts)], Style(20, "title"), 200)
        for text in paragraph.draw(Box(0, 0, 200, 20)).children:
            x = text.start.x
            for glyph in text.run.glyphs:
                yield x
                x += glyph.advance * text.em

    whole = list(places("AVA To. Way AV"))
    assert len(whole) == len("AVA To. Way AV")
    assert list(places("AVA To.", "Way", "AV")) == pytest.approx(whole)


def test_what_a_run_has_shaped_goes_with_it():
    shaper = weakref.ref(Faces().stack("bold").stretches("An edited text")[0].font)
    gc.collect()
    assert shaper() is None
