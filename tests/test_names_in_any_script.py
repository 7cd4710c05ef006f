"""Names in any script, on a machine whose installed fonts are those that the test gives it."""

import io
import subprocess
import sys
from itertools import groupby

import find_system_fonts_filename
import pypdf
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString

from support import Picture, page_texts, refused, render, treepress
from tiny_fonts import ASCII, KINDS, coloured, font, saved

TAG = (17, 61.2, 56.3, 15.6)  # inside its outline, on A4
PER_MM = 8
EM = 32 * 25.4 / 72
ALEF, BET, GIMEL = "אבג"
HEIGHTS = {ALEF: 200, BET: 400, GIMEL: 600, "A": 300, "B": 500, "1": 100, "2": 700, ".": 800}


@pytest.fixture(autouse=True)
def install(tmp_path, monkeypatch):
    paths = set()
    monkeypatch.setattr(find_system_fonts_filename, "get_system_fonts_filename", lambda: paths)

    def add(*fonts):
        for made in fonts:
            path = tmp_path / f"installed-{len(paths)}.ttf"
            paths.add(str(path))
            if made is not None:
                path.write_bytes(made if isinstance(made, bytes) else saved(made))

    return add


@pytest.fixture
def sheets(tmp_path):
    """The PDF, and what the command said."""

    def run(*names, given=()):
        options = [word for name in names for word in ("--name", name)]
        for number, made in enumerate(given):
            (path := tmp_path / f"given-{number}.ttf").write_bytes(saved(made))
            options += "--name-font", path
        result = treepress("sheets", *options, "--out", tmp_path / "out")
        assert result.exit_code == 0, result.output
        return next((tmp_path / "out").rglob("*.pdf")).read_bytes(), result.output

    return run


def tag(pdf, page=1):
    return Picture(render(pdf, page, PER_MM).crop(*TAG), PER_MM)


def bars(pdf, page=1):
    """From left to right, the width and height of each in thousandths of the largest type's em."""
    image = tag(pdf, page).image.convert("L").point(lambda grey: grey < 150)
    columns = [sum(image.crop((x, 0, x + 1, image.height)).tobytes()) for x in range(image.width)]
    found = [list(heights) for inked, heights in groupby(columns, bool) if inked]
    return [(len(bar) * 1000 / PER_MM / EM, max(bar) * 1000 / PER_MM / EM) for bar in found]


def test_letters_stand_in_the_order_of_the_bidirectional_algorithm(sheets):
    seen = {
        f"{ALEF}{BET}{GIMEL}": [GIMEL, BET, ALEF],
        f"{ALEF}{BET} {GIMEL}.": [".", GIMEL, BET, ALEF],
        f"AB {ALEF}{BET}": ["A", "B", BET, ALEF],
        f"{ALEF}{BET} AB": ["A", "B", BET, ALEF],
        f"{ALEF}{BET} 12": ["1", "2", BET, ALEF],
        f"A {ALEF} 12 {BET} B": ["A", BET, "1", "2", ALEF, "B"],
    }
    graded = font(HEIGHTS, bars={letter: (0, height) for letter, height in HEIGHTS.items()})
    pdf, _ = sheets(*seen, given=[graded])
    for page, letters in enumerate(seen.values(), start=1):
        assert [round(height, -2) for _, height in bars(pdf, page)] == [*map(HEIGHTS.get, letters)]


def test_fonts_fall_back_within_a_name_and_every_name_can_be_found(sheets, install):
    install(font("עמרשהכ", "Right"), font("प्रिया", "Indic"), font("李明𠮷", "Han", cff=True))
    install(font("ሰ", "Idle"))
    names = ["Omar עמר", "שרה כ", "Priya प्रिया", "李明 Li", "𠮷明"]
    pdf, said = sheets(*names)
    assert "Installed fonts used for names: Han, Indic, Right\n" in said
    by_pypdf = [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages]
    for name, *texts in zip(names, page_texts(pdf), by_pypdf, strict=True):
        assert all(name in text for text in texts)
    assert sheets(*names)[0] == pdf


def test_a_joined_script_keeps_the_features_that_ours_turn_off(sheets):
    joining = font("कखग", bars={"ग": (0, 300)})
    addOpenTypeFeaturesFromString(joining, "feature calt { sub u00915' u00916 by u00917; } calt;")
    pdf, _ = sheets("कख", given=[joining])
    assert [round(height, -2) for _, height in bars(pdf)] == [300, 700]
    assert "कख" in page_texts(pdf)[0]


@pytest.mark.parametrize("kind", KINDS)
def test_a_name_font_of_any_kind_comes_first_and_is_bold(sheets, install, kind):
    install(font("李", weight=100))
    pdf, said = sheets("A李", given=[KINDS[kind]("A李", 700)])
    assert [width for width, _ in bars(pdf)] == pytest.approx([233, 233], abs=20)
    assert "A李" in page_texts(pdf)[0]
    assert "Installed" not in said


def test_a_bold_sans_is_preferred(sheets, install):
    install(font("א", "A Serif"), font("א", "A Sans Thin", weight=100), font("א", "A Sans Mono"))
    install(font("א", "Any Sans"), font("א", "Z Sans Hebrew"), font("א", "B Sans", weight=400))
    assert "for names: Z Sans Hebrew\n" in sheets("א")[1]


def test_fonts_that_cannot_print_are_passed_over(sheets, install):
    painted, bitmap = font("א", "Colour Sans"), font("א", "Bitmap Sans")
    painted["COLR"] = buildCOLR({"u005D0": [("u005D0", 0)]})
    painted["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])
    del bitmap["glyf"], bitmap["loca"]
    install(painted, bitmap, font("א", "Locked Sans", licence=2), None, b"", b"no font at all")
    install(saved(font("א", "Cut Sans"))[:300], font("א", "Blank Sans", bars={"א": None}))
    install(saved(font("א", "Garbled Sans")).replace(b"post", b"p\xffst", 1))
    assert "U+05D0" in refused("sheets", "--name", "א")
    install(font("א", "Light Serif", weight=300))
    assert "for names: Light Serif\n" in sheets("א")[1]


def test_a_letter_with_no_outline_never_prints_as_a_blank(sheets, tmp_path):
    half = coloured("Al李", "A李")
    assert tag(sheets("Al", given=[half])[0]).image == tag(sheets("Al")[0]).image
    (file := tmp_path / "half.ttf").write_bytes(saved(half))
    assert "U+674E" in refused("sheets", "--name", "李", "--name-font", file)


def test_a_ligature_with_no_outline_is_not_used(sheets):
    joining = coloured("ABC", "C")
    addOpenTypeFeaturesFromString(joining, "feature ccmp { sub u00041 u00042 by u00043; } ccmp;")
    assert len(bars(sheets("AB", given=[joining])[0])) == 2


def test_only_the_letter_that_no_font_has_is_refused(install):
    install(font("李"), font("明"))
    said = refused("sheets", "--name", "李明", "--name", "Li 李華")
    assert 'number 2: "Li 李華" has "華" (U+83EF), which no font' in said
    assert said.count("Error") == 1


def test_installed_fonts_serve_names_only(install, own):
    install(font("李"))
    folder = own({"publisher.toml": 'copyright = "李"'})
    said = refused("sheets", "--name", "李", "--templates", folder)
    assert 'copyright: the fonts have no "李"' in said
    assert said.count("Error") == 1


def test_tall_letters_stay_inside_the_tag(sheets):
    tall = font("אב", bars={ALEF: (0, 2200), BET: (-1100, 0)})
    pdf, _ = sheets(ALEF, BET, ALEF + BET, (ALEF + BET) * 9, given=[tall])
    for page in range(1, 5):
        left, top, right, bottom = tag(pdf, page).ink_box()
        assert min(left, top, TAG[2] - right, TAG[3] - bottom) > 0
        assert bottom - top > 7


def test_a_large_font_costs_only_the_letters_used(sheets):
    many = "".join(map(chr, range(0x4E00, 0x4E00 + 3000)))
    small, large = (
        sheets("一丁", given=[font(letters)])[0] for letters in (many[:2], many + ASCII)
    )
    assert len(large) < len(small) + 200


def test_a_list_in_our_fonts_looks_for_no_others(tmp_path):
    command = ["sheets", "--name", "Łucja Ёлка", "--name", "Νίκος", "--out", tmp_path]
    program = "from treepress.cli import main; main()"
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", program, *command],
        capture_output=True,
        check=True,
    ).stderr
    assert b"drawing.faces" in imports
    assert b"find_system_fonts" not in imports
    assert b" bidi" not in imports
