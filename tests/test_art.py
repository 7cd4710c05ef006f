"""Figures that a publisher supplies, read back from the files that print them."""

import base64
import io
import os
import re
import subprocess
import sys
import tarfile
import zlib
from functools import cache, cached_property, partial
from pathlib import Path

import numpy as np
import openpyxl
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageFilter, PngImagePlugin
from pypdf import PdfReader

from support import difference, near, page_texts, refused, render, render_svg, treepress
from treepress.content.layer import BUILT_IN, read_layer
from treepress.drawing.bitmaps import read_bitmap
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Document, Page, Picture, centred, parts
from treepress.drawing.separation import Separation
from treepress.drawing.svg_art import rendering
from treepress.export.pdf_pictures import Separated
from treepress.export.svg import write_svg
from treepress.press import Press

INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape -->
<svg width="380" height="325" viewBox="0 0 100.54 85.99" version="1.1" id="svg1"
   inkscape:version="1.4" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
   xmlns:xlink="http://www.w3.org/1999/xlink" xmlns="http://www.w3.org/2000/svg">
  <sodipodi:namedview id="view" pagecolor="#ffffff"><inkscape:grid id="grid"/></sodipodi:namedview>
  <defs id="defs1"><linearGradient id="unused"><stop offset="0"/></linearGradient></defs>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer" transform="translate(-10,-20)">
    <rect id="left" x="10" y="20" width="50" height="86" ry="2"
       style="opacity:1;fill:#d2352f;fill-opacity:1;stroke:none;stroke-width:0.26;paint-order:markers fill stroke"/>
    <use xlink:href="#dot" transform="rotate(180,85,63)"/>
    <path id="dot" style="fill:rgb(156,139,217)" d="m 70,40 a 15,15 0 1 0 30,0 15,15 0 1 0 -30,0 z"/>
  </g>
  <text x="5" y="5"><tspan/></text>
  <g style="display:none"><image href="sketch.png"/></g>
</svg>"""  # noqa: E501

ART = "star-on-top/art"
KITTEN = f"{ART}/kitten.svg"
SIDE = 40  # millimetres, at which a figure is printed on its own
PINK = "#FF00FF"
SQUARE = 'width="8" height="8"'
FADE = '<linearGradient id="f"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'  # noqa: E501


def svg(body, page='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page}>\n{body}</svg>'


def saved(image, kind="png", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def disc(colour=PINK, side=900):
    image = Image.new("RGBA", (side, side))
    ImageDraw.Draw(image).ellipse((0, 0, side - 1, side - 1), colour)
    return image


PINK_DISC = saved(disc())


def inline(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def drawn(source, width):
    png = resvg_py.svg_to_bytes(
        source, background="white", width=width, dpi=96, skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


class Printed:
    """One figure on a page of its own."""

    def __init__(self, folder, name="kitten", saver=False, side=SIDE, game="star-on-top"):
        self.press = Press(folder)
        kit = self.press.kit(game, "en", {})
        kit = kit.ink_saver() if saver else kit
        self.page = Page(side, side, kit.figure(name, Box(0, 0, side, side)))
        self.warnings = " ".join(map(str, [*kit.art.doubts(), *self.press.faults.warnings]))
        self.faults = " ".join(map(str, self.press.faults.errors))
        self.is_vector = not any(isinstance(part, Picture) for part in parts(self.page.content))
        self.pdf = self.press.pdf(Document("", "en", [self.page]), kit.theme.inks)

    @cached_property
    def picture(self):
        return render(self.pdf, 1, per_mm=10)


def check(folder, game="star-on-top"):
    return treepress("check", "--game", game, "--lang", "en", "--templates", folder)


def count(image, colour):
    """The pixels that are near it."""
    apart = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    return np.logical_and.reduce([np.asarray(band) <= 30 for band in apart.split()]).sum()


LINE = 'fill="none" stroke="#123456" stroke-width="1.5"'
FLAT = {
    "any colour": f'<rect {SQUARE} fill="#123456"/>',
    "classes": "<defs><g><style>.b{fill:red}.a,.c{fill:teal}#i{stroke:blue}</style></g></defs>"
    f'<rect class="a b" id="i" fill="gold" {SQUARE}/>',
    "a deep selector": f"<style>g > rect {{ fill: red }}</style><g><rect {SQUARE}/></g>",
    "a comment": f'<rect {SQUARE} style="/* red */ fill:rgba(210,53,47,1)"/>',
    "percent": '<rect width="100%" height="60%" fill="rgb(13.3%,48.8%,31%)"/>',
    "a clip": f'<defs><circle id="o" cx="5" cy="5" r="4"/></defs><clipPath id="c"><use href="#o"/>'
    f'</clipPath><g clip-path="url(#c)" transform="rotate(9)"><rect {SQUARE}/></g>',
    "dashes": f'<circle cx="5" cy="5" r="3" {LINE} stroke-dasharray="2.5mm 9"/>',
    "one radius": '<ellipse cx="5" cy="5" rx="4"/>',
    "odd paths": f'<path {LINE} d="M02 02A0 1 0 1 0 8 2a1 1 0 000 4l-1.5.5-3 1zl1 5t2 1s1 1 2 0"/>',
    "lines after a move": '<path d="M1 1 9 2 5 4z m0 4 8 1-4 3z"/>',
    "a mitre": f'<path {LINE} stroke-miterlimit="10" d="M0 4.2L5 5L0 5.8"/>',
    "Illustrator": '<switch><foreignObject requiredExtensions="ai" width="1" height="1">'
    f'<ref xmlns="ai" href="#pgf"/></foreignObject><g><rect {SQUARE}/></g></switch>',
}
INNER = svg(FLAT["dashes"]).encode()
PAINTED = {
    "a gradient": f'{FADE}<rect {SQUARE} fill="url(#f)"/>',
    "opacity": f'<rect {SQUARE}/><circle cx="6" cy="6" r="4" fill="red" opacity=".5"/>',
    "a filter": '<filter id="b"><feGaussianBlur stdDeviation=".4"/></filter>'
    '<circle cx="5" cy="5" r="4" filter="url(#b)"/>',
    "a masked picture": '<mask id="m"><circle cx="5" cy="5" r="4" fill="#fff"/></mask>'
    f'<image {SQUARE} mask="url(#m)" href="{inline(PINK_DISC)}"/>',
    "a drawing inside": f'<image {SQUARE} href="{inline(INNER, "svg+xml")}"/>',
    "a clip of itself": f'<clipPath id="c"><clipPath><use href="#c"/></clipPath></clipPath>'
    f'<rect {SQUARE} clip-path="url(#c)"/><circle r="5"/>',
    "a dash offset": f'<path d="M0 5H10" {LINE} stroke-dasharray="4" stroke-dashoffset="2"/>',
    "a symbol": '<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>'
    f'<use href="#s" {SQUARE}/>',
}
PAGES = {
    "sliced": 'width="9" height="9" viewBox="0 0 5 10" preserveAspectRatio="xMidYMax slice"',
    "stretched": 'width="9mm" height="9mm" viewBox="0 0 8 12" preserveAspectRatio="none"',
    "padded": 'width="1in" height="1in" viewBox="1 0 5 10"',
}
DRAWINGS = {name: svg(body) for name, body in (FLAT | PAINTED).items()}
DRAWINGS |= {name: svg('<circle cx="4" cy="6" r="3.5"/>', page) for name, page in PAGES.items()}
DRAWINGS["entities"] = (
    '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#F80">]>'
    f'<svg xmlns="&ns;" viewBox="0 0 10 10"><rect style="&st0;" {SQUARE}/></svg>'
)


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_prints_as_a_browser_shows_it(own, tmp_path, name):
    printed = Printed(own({KITTEN: DRAWINGS[name]}))
    assert (printed.faults, printed.is_vector) == ("", name not in PAINTED)
    wanted = drawn(DRAWINGS[name], 400)
    (file := tmp_path / "page.svg").write_bytes(
        write_svg(printed.page, "", printed.press.theme.inks)
    )
    for image in (printed.picture.image, render_svg(file, 10).image):
        unlike = ImageChops.difference(image.reduce(8), wanted.reduce(8))
        assert max(high for _, high in unlike.getextrema()) < 50


def test_a_figure_from_inkscape(own):
    picture = Printed(own({KITTEN: "\ufeff" + INKSCAPE.replace("\n", "\r\n")})).picture
    assert near(picture.at(10, 20), "#D2352F")
    assert near(picture.at(30, 11), "#9C8BD9")
    assert near(picture.at(30, 29), "#9C8BD9")


@pytest.mark.parametrize("more", ["", '<circle r="1" opacity=".5"/>'])
@pytest.mark.parametrize(
    "paint",
    [
        'style="fill:red;fill:color(display-p3 .918 .2 .969);fill-opacity:1"',
        'style="fill: light-dark(#F0F, var(--night, #111))"',
        'style="fill: #F0F !important; fill: red"',
        'fill="oklch(70.2% .322 328.4)"',
        'fill="#F0F" filter="url(#deleted)"',
        'fill="var(--fill-0, #F0F)"',
        'style="--mine: rgb(255,0,255); fill: var(--mine, red)"',
        'style="fill:#ff00ff icc-color(FOGRA39, 0, 1, 0, 0)"',
        'color="#F0F" fill="currentcolor"',
        'fill="hsl(300deg 100% 50%)"',
        'fill="rgb(255 0 255 / 99%)"',
    ],
)
def test_newer_ways_to_write_a_colour(own, paint, more):
    assert near(
        Printed(own({KITTEN: svg(f"<rect {SQUARE} {paint}/>{more}")})).picture.at(20, 20), PINK
    )


def test_a_line_with_only_a_fill_leaves_no_hair(own):
    picture = Printed(own({KITTEN: svg(f'<line y1="9" x2="9" y2="9"/><rect {SQUARE}/>')})).picture
    assert picture.ink_box()[3] < 33


def test_our_own_figures_print_as_a_browser_shows_them():
    press, unlike = Press(None), []
    shown = cache(partial(drawn, width=200))  # the games share many figures
    for game in ("star-on-top", "tree-trimming"):
        art = press.kit(game, "en", {}).art
        for file in [*(BUILT_IN / game).glob("art/*.svg"), *BUILT_IN.glob("art/*.svg")]:
            name = file.stem.removesuffix("-ink-saver")
            figure = art.figure(name, name != file.stem)
            box = Box(0, 0, *figure.box[2:])
            page = Page(box.width, box.height, centred(box.centre, figure, 1))
            ours = shown(write_svg(page, "", press.theme.inks).decode())
            apart = ImageChops.difference(ours, shown(file.read_text("utf-8"))).reduce(4)
            if max(high for _, high in apart.getextrema()) > 60:
                unlike.append((game, file.name))
    assert not unlike


def test_a_painted_drawing_follows_a_changed_swatch(own):
    drawing = svg(f'<rect {SQUARE} style="fill:#d2352f"/><circle r="1" opacity=".5"/>')
    printed = Printed(own({KITTEN: drawing, "palette.toml": 'red.rgb = "#00AA00"'}))
    assert near(printed.picture.at(20, 20), "#00AA00")


def test_text_in_a_font_of_ours_is_drawn(own):
    text = '<text y="9" font-size="11" style="font-family: Andika-Bold, \'Andika\'">M</text>'
    assert count(Printed(own({KITTEN: svg(text)})).picture.image, "#000000") > 5000


def halves(mode, left, right):
    image = Image.new(mode, (600, 600), right)
    image.paste(Image.new(mode, (300, 600), left))
    return image


def turned(kind="jpeg"):
    (exif := Image.Exif())[0x0112] = 6
    image = halves("RGB", "red", "blue").transpose(Image.Transpose.ROTATE_90)
    return saved(image, kind, exif=exif)


def with_red_and_blue_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"xXYZ").replace(b"bXYZ", b"rXYZ").replace(b"xXYZ", b"bXYZ")
    return saved(halves("RGBA", "blue", (0, 0, 0, 0)), icc_profile=profile)


def with_gamma(gamma):
    (chunks := PngImagePlugin.PngInfo()).add(b"gAMA", (gamma * 100_000).to_bytes(4))
    return saved(halves("L", 128, 255), pnginfo=chunks)


def in_press_inks():
    profile = (BUILT_IN / "icc/FOGRA39L_coated.icc").read_bytes()
    return saved(halves("CMYK", (255, 0, 0, 0), (0, 0, 0, 0)), "jpeg", icc_profile=profile)


RED_BLUE = halves("RGB", "red", "blue")
INDEXED = RED_BLUE.quantize(2)
BITMAPS = {
    "alpha.png": (saved(halves("RGBA", (255, 0, 0, 128), (0, 0, 0, 0))), "#FF7F7F", "#FFFFFF"),
    "palette.PNG": (saved(INDEXED, transparency=INDEXED.getpixel((599, 0))), "#FF0000", "#FFFFFF"),
    "keyed.png": (saved(RED_BLUE, transparency=(0, 0, 255)), "#FF0000", "#FFFFFF"),
    "deep.png": (saved(halves("I;16", 0x4000, 0xC000)), "#404040", "#C0C0C0"),
    "bits.png": (saved(halves("1", 0, 1)), "#000000", "#FFFFFF"),
    "profile.png": (with_red_and_blue_swapped(), "#FF0000", "#FFFFFF"),
    "misnamed.png": (saved(RED_BLUE, "jpeg", progressive=True), "#FF0000", "#0000FF"),
    "turned.JPG": (turned(), "#FF0000", "#0000FF"),
    "inks.jpeg": (saved(RED_BLUE.convert("CMYK"), "jpeg"), "#E71822", "#33348E"),
    "gamma.png": (with_gamma(1), "#BCBCBC", "#FFFFFF"),
    "other.webp": (saved(RED_BLUE, "webp"), "#FF0000", "#0000FF"),
    "scan.tif": (saved(RED_BLUE, "tiff", compression="tiff_lzw"), "#FF0000", "#0000FF"),
    "turned.TIFF": (turned("tiff"), "#FF0000", "#0000FF"),
    "press.jpg": (in_press_inks(), "#00A0E4", "#FFFFFF"),
    "inside.svg": (
        svg(f'<image width="10" height="10" href="{inline(turned(), "jpeg")}"/>'),
        "#FF0000",
        "#0000FF",
    ),
}


@pytest.mark.parametrize("name", BITMAPS)
def test_a_picture_of_any_kind(own, name):
    data, left, right = BITMAPS[name]
    printed = Printed(own({f"{ART}/Kitten{Path(name).suffix}": data}))
    assert near(printed.picture.at(10, 5), left)
    assert near(printed.picture.at(30, 35), right)


BLACK_GROUND = '<rect width="10" height="10"/><circle cx="5" cy="5" r="4" fill="#fff"/>'


@pytest.mark.parametrize(
    "files",
    [
        {KITTEN: svg('<circle cx="5" cy="5" r="4" fill="red"/>')},
        {KITTEN: svg('<circle cx="900" cy="900" r="720" fill="#fff"/>', 'viewBox="0 0 1800 1800"')},
        {KITTEN: svg('<circle cx="5" cy="5" r="4" fill="none" stroke="#000" stroke-width=".2"/>')},
        {KITTEN: svg(BLACK_GROUND)},
        {f"{ART}/kitten.png": saved(disc("black", 800).crop((-100, -100, 900, 900)))},
    ],
)
@pytest.mark.parametrize("side", [20, 70])
def test_the_ink_saver_version_is_one_fine_line(own, files, side):
    picture = Printed(own(files), saver=True, side=side).picture
    across = picture.crop(1, side / 2, side - 2, 0.1).convert("L").tobytes()
    ink = sum(255 - grey for grey in across) / 255 / picture.per_mm
    assert ink == pytest.approx(2 * 0.3, abs=0.08)
    assert picture.image.convert("L").filter(ImageFilter.MaxFilter(7)).getextrema()[0] > 200


def test_their_own_ink_saver_twin_is_used(own):
    twin = saved(halves("L", 0, 255))
    folder = own({f"{ART}/kitten.png": PINK_DISC, f"{ART}/kitten-ink-saver.png": twin})
    assert near(Printed(folder, saver=True).picture.at(10, 20), "#000000")
    own({f"{ART}/elf-ink-saver.svg": svg(f'<rect {SQUARE} fill="#231F20"/>')})
    assert near(Printed(folder, "elf", saver=True).picture.at(10, 20), "#202020")


@pytest.mark.parametrize(
    ("game", "name", "inside"),
    [
        ("star-on-top", "owl", "cover"),
        ("star-on-top", "star", "help-tall"),
        ("star-on-top", "kitten-asleep", "sheet-scene"),
        ("tree-trimming", "heart", "cover"),
        ("tree-trimming", "fox", "scene-sing"),
        ("tree-trimming", "mouse", "train"),
    ],
)
def test_a_replaced_figure_gives_way_inside_others(own, game, name, inside):
    folder = own({f"{game}/art/{name}.png": PINK_DISC})
    colour, saver, stock = (
        Printed(where, inside, saver, 100, game).picture.image
        for where, saver in ((folder, False), (folder, True), (None, True))
    )
    assert count(colour, PINK) > 1000
    assert difference(saver, stock) > 0.02


def test_a_first_release_folder_takes_a_new_figure_beside_its_copies(own):
    folder = own({f"{ART}/elf.png": PINK_DISC})
    with tarfile.open(Path(__file__).parent / "saved_templates/format-1-whole.tar.xz") as whole:
        copies = (file for file in whole if f"{ART}/" in file.name and file.isfile())
        own({f"{ART}/{Path(file.name).name}": whole.extractfile(file).read() for file in copies})
    assert b"data-figure" not in (folder / ART / "cover.svg").read_bytes()
    printed = Printed(folder, "cover", side=100)
    assert (printed.faults, printed.warnings) == ("", "")
    assert count(printed.picture.image, PINK) > 1000


def test_their_painted_cover_still_takes_their_character(own):
    ours = (BUILT_IN / ART / "cover.svg").read_text("utf-8")
    cover = ours.replace("</svg>", '<circle r="9" opacity=".5"/></svg>')
    folder = own({f"{ART}/cover.svg": cover, f"{ART}/elf.png": PINK_DISC})
    assert count(Printed(folder, "cover", side=100).picture.image, PINK) > 1000
    own({f"{ART}/cover.svg": cover.replace('data-figure="elf"', "")})
    assert 'our "elf" is drawn into it' in Printed(folder, "cover").warnings


def test_the_check_warns_with_names_and_numbers_and_of_a_white_box_round_a_character(own):
    a4 = 'width="210mm" height="297mm" viewBox="0 0 210 297"'
    on_white = Image.alpha_composite(Image.new("RGBA", (900, 900), "#FAF8F2"), disc())
    jpeg, dot = saved(on_white.convert("RGB"), "jpeg"), '<circle cx="5" cy="5" r="5" fill="{}"/>'
    doubtful = {
        f"{ART}/owl.png": saved(disc(side=100)),
        f"{ART}/elf.svg": svg('<rect x="9" y="9" width="42" height="30"/>', a4),
        f"{ART}/bell.svg": svg(f'<image {SQUARE} href="{inline(saved(disc(side=80)))}"/>'),
        f"{ART}/kiten.png": PINK_DISC,
        f"{ART}/gifts.avif": b"",
        "logo.png": PINK_DISC,
    }
    boxed = {
        f"{ART}/topper.jpg": jpeg,
        f"{ART}/robin.png": saved(on_white),  # which prints only inside our other figures
        KITTEN: svg('<rect width="10" height="10" fill="#fff"/>' + dot.format("red")),
    }
    sound = {
        f"{ART}/star.png": saved(disc("white")),
        f"{ART}/snowflake.svg": svg(dot.format("white")),
        f"{ART}/back-help.jpg": jpeg,
        f"{ART}/header.jpg": jpeg,
        "mark.jpg": jpeg,
        "publisher.toml": 'logo = "mark.jpg"',
    }
    result = check(folder := own(doubtful | boxed | sound))
    assert result.exit_code == 0, result.output
    for words in (
        r"owl.png: it has \d\d dpi where it prints largest \(\d\d x \d\d mm\).* with \d+ x \d+ px",
        r"bell.svg: it has \d\d dpi",
        'owl.png: the same character has another pose, "owl-flying"',
        "elf.svg: the drawing is lost on a large page: it takes 20 % of the width and 10 %",
        'kiten.png: this figure is not used. Did you mean "kitten.png"',
        "gifts.avif: this file is not used. Save it as one of .svg, .png.*, .webp, .tif",
        'logo.png: this file is not used.* logo = "logo.png"',
    ):
        assert re.search(words, result.output), result.output
    assert "star.png" not in result.output
    named = re.findall(r"Warning: (.*): its white background prints as a box", result.output)
    assert sorted(named) == sorted(str(folder / name) for name in boxed)


def shop_pdf(folder, out, preset):
    result = treepress(
        "shop", "--game", "star-on-top", "--preset", preset, "--templates", folder, "--out", out
    )
    assert result.exit_code == 0, result.output
    return next(out.rglob(f"star-on-top-print-shop-{preset}-en.pdf"))


@pytest.mark.parametrize("preset", ["standard", "europe"])
def test_a_shop_gets_flat_pictures_within_its_ink_limit(own, tmp_path, preset):
    shadowed = Image.new("RGBA", (900, 900), (0, 0, 0, 1))  # so faint that it must not show
    shadowed.alpha_composite(disc("#000020", 500), (200, 200))
    squashed = '<circle transform="scale(1 .7)" cx="5" cy="7" r="4" fill="#001" stroke="#000" stroke-width=".02"/>'  # noqa: E501
    limits = "standard.ink_limit = 210\neurope.ink_limit = 210"
    files = {f"{ART}/owl.png": saved(shadowed), KITTEN: svg(squashed), "print-shops.toml": limits}
    file = shop_pdf(folder := own(files), tmp_path / "one", preset)
    assert treepress("preflight", file, "--templates", folder).exit_code == 0
    assert b"/SMask" not in file.read_bytes()
    assert "Northern Lights" in page_texts(file)[0]
    [picture] = {image.name: image.image for image in PdfReader(file).pages[0].images}.values()
    assert picture.width >= 350

    own({f"{ART}/owl.png": saved(disc("#000020", 500).crop((-200, -200, 700, 700)))})
    clear = shop_pdf(folder, tmp_path / "two", preset)
    assert difference(*(render(pdf, 1, 8).image.reduce(8) for pdf in (file, clear))) < 0.6


def test_a_painting_reaches_a_shop_small_true_and_within_the_ink_limit():
    random = np.random.default_rng(1)
    patches = Image.fromarray(random.integers(0, 200, (30, 30, 3), dtype="u1")).resize(
        (600, 600), 0
    )
    grain = random.integers(0, 10, (600, 600, 1), dtype="u1")
    painting = Image.fromarray(np.asarray(patches) + grain)
    separation = Separation((BUILT_IN / "icc/FOGRA39L_coated.icc").read_bytes, 240)
    inks = separation.inks(painting)
    jpeg = Separated(read_bitmap(saved(painting)), inks, separation).stored.data
    decoded = np.asarray(Image.open(io.BytesIO(jpeg)), int)
    assert len(jpeg) < 0.6 * 600 * 600
    assert decoded.sum(axis=2).max() <= 2.4 * 255
    assert abs(decoded - np.asarray(inks)).mean() < 5


def test_a_file_stores_a_picture_once_and_fine_enough(own):
    press = Press(own({f"{ART}/kitten.png": saved(disc(side=3000), compress_level=1)}))
    kit = press.kit("star-on-top", "en", {})
    pages = [Page(200, 200, kit.figure("kitten", Box(0, 0, side, side))) for side in (9, 127, 50)]
    pdf = press.pdf(Document("", "en", pages))
    assert pdf.count(b"/DCTDecode") == 1
    assert 1500 <= PdfReader(io.BytesIO(pdf)).pages[0].images[0].image.width < 2400


def test_neither_a_sliver_on_the_web_page_nor_an_unused_preset_stops_a_build(own, tmp_path):
    sliver = saved(Image.new("RGB", (1, 20_000), "red"))
    folder = own({f"{ART}/elf.png": sliver, "print-shops.toml": "europe.ink_limit = 195"})
    options = ["--game", "star-on-top", "--edition", "free", "--paper", "a4", "--out", tmp_path]
    assert treepress("build", *options, "--templates", folder).exit_code == 0


def test_the_logo_is_a_figure_from_inside_the_folder(own):
    folder = own({"publisher.toml": 'logo = "brand/Mine.PNG"', "brand/Mine.PNG": PINK_DISC})
    press, box = Press(folder), Box(0, 0, SIDE, SIDE)
    page = Page(SIDE, SIDE, press.kit("star-on-top", "en", {}).publisher_logo(box))
    assert near(render(press.pdf(Document("", "en", [page])), 1).at(20, 20), PINK)
    assert not press.faults.warnings
    assert Press(None).kit("star-on-top", "en", {}).publisher_logo(box) is None
    for name, problem in (("../logo.png", "outside"), ("a.png", "no file"), ("a.ai", "must be")):
        own({"publisher.toml": f'logo = "{name}"'})
        assert problem in str(*Press(folder).faults.errors)


def claiming_size(width, height):
    png = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + width.to_bytes(4) + height.to_bytes(4) + png[24:29]
    return png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]


CLONES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 9))
LINKING = svg('<use href="a.svg"/>').encode()
ANGULAR = '<div xmlns="http://www.w3.org/1999/xhtml" style="background:conic-gradient(red,blue)"/>'
TINTED = f'<rect id="a" {SQUARE} fill="var(--c, blue)"/>'
UNKNOWN_STYLES = [
    "fill: color-mix(in srgb, red, blue)",
    "stroke-width: calc(1px + 2%)",
    "animation: spin 2s",
    "rotate: 9deg",
    "clip-path: circle(40%)",
    "transform: rotate3d(1, 1, 1, 9deg)",
    "mix-blend-mode: plus-lighter",
    "a-property-of-tomorrow: 1",
]
UNKNOWN_RULES = ["@supports", "@layer", "@media (min-width: 9px)", "text::first-letter"]
UNFIT = [
    ("svg", svg(f"<foreignObject>{ANGULAR}</foreignObject>"), "<foreignObject>"),
    ("svg", svg(f'<meshgradient id="m"/><rect {SQUARE} fill="url(#m)"/>'), "meshgradient"),
    *(("svg", svg(f'<rect {SQUARE} style="{css}"/>'), css) for css in UNKNOWN_STYLES),
    *(("svg", svg(f"<style>{rule} {{}}</style>"), rule) for rule in UNKNOWN_RULES),
    ("svg", svg(f'<rect {SQUARE}><set attributeName="fill" to="red"/></rect>'), "<set>"),
    ("svg", svg('<filter id="f"><feDisplacementMap/></filter><g filter="url(#f)"/>'), "<feDisp"),
    ("svg", svg(f'<rect {SQUARE} {LINE} vector-effect="non-scaling-stroke"/>'), "non-scaling"),
    ("svg", svg(f'<rect {SQUARE} {LINE} pathLength="9" stroke-dasharray="1"/>'), "pathLength"),
    ("svg", svg('<style>g a{fill:red}</style><g><a id="a"/></g><use href="#a"/>'), "its clone"),
    ("svg", svg(f'{TINTED}<use href="#a" style="--c:red"/>'), "differs between clones"),
    ("svg", svg('<g style="--a:var(--b);--b:var(--a)"/>'), "var(--b)"),
    ("svg", svg('<text font-family="Andika" font-style="italic">Hi</text>'), "no italic Andika"),
    ("svg", svg('<g style="text-transform:uppercase"><text>Hi</text></g>'), "text-transform"),
    ("webp", saved(disc(), "webp", save_all=True, append_images=[disc("red")]), "an animation"),
    ("svg", svg("<text>Hi</text>"), "line 2: its text is in no named font"),
    ("svg", svg('<g font-family="Arial"><text><tspan>Hi</tspan></text></g>'), "'Arial'"),
    ("svg", svg('<text font-family="Andika">雪</text>'), "Andika has no"),
    ("svg", svg("<flowRoot><flowPara>Hi</flowPara></flowRoot>"), "Object to Path"),
    ("svg", svg('<image href="photo.png"/>'), "another file or address, 'photo.png'"),
    ("svg", svg('<use href="owl.svg#owl"/>'), "another file"),
    ("svg", svg(f"<rect {SQUARE} style=\"fill:url('owl.svg#f')\"/>"), "another file"),
    ("svg", svg('<filter id="f"><feImage href="a.png"/></filter><g filter="url(#f)"/>'), "a.png"),
    ("svg", svg('<style>@import "more.css";</style>'), "links to a style sheet"),
    ("svg", '<!DOCTYPE svg [<!ENTITY x SYSTEM "owl.svg">]>' + svg("&x;"), "XML entity"),
    ("svg", '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "XML entity"),
    ("svg", svg(f'<image href="{inline(b"no picture")}"/>'), "line 2: the picture is damaged"),
    ("svg", svg(f"<rect {SQUARE}/>")[:-4], "well-formed XML"),
    ("svg", svg(f'<image href="{inline(LINKING, "svg+xml")}"/>'), "a.svg"),
    ("svg", "<html/>", "not an SVG drawing"),
    ("svg", svg('<g id="a"><use href="#a"/></g>'), "50 levels"),
    ("svg", svg(f'<rect id="g0" {SQUARE}/>{CLONES}'), "over 100,000 parts"),
    ("svg", svg(f'<path d="M0 0{" 1 1" * 990_000}"/>'), "over 100,000 parts"),
    ("svg", svg("<g>" * 60 + "</g>" * 60), "nest more than 50 deep"),
    ("svg", svg('<circle cx="50" r="3"/>'), "draws nothing"),
    ("png", saved(Image.new("RGBA", (9, 9))), "draws nothing"),
    ("jpg", saved(Image.new("RGB", (90, 90), "white"), "jpeg"), "draws nothing"),
    ("png", PINK_DISC[:2000], "damaged, cut off"),
    ("jpg", b"", "damaged, cut off"),
    ("png", claiming_size(9000, 9000), "over 64 megapixels"),
    ("png", claiming_size(90_000, 90_000), "over 64 megapixels"),
]


@pytest.mark.parametrize(("suffix", "content", "message"), UNFIT, ids=[case[2] for case in UNFIT])
@pytest.mark.parametrize("saver", [False, True])
def test_art_that_we_cannot_print_is_a_fault(own, suffix, content, message, saver):
    folder = own({f"{ART}/kitten.{suffix}": content})
    faults = Printed(folder, saver=saver).faults
    assert faults.count(f"{folder / ART}/kitten.{suffix}: ") == 1
    assert message in faults


def test_two_files_for_one_figure_stop_the_build(own, tmp_path):
    folder = own({KITTEN: svg(FLAT["any colour"]), f"{ART}/kitten.png": PINK_DISC})
    said = refused("shop", "--game", "star-on-top", "--templates", folder, "--out", tmp_path / "o")
    assert "kitten.png and kitten.svg are files for one figure" in said
    assert not (tmp_path / "o").exists()


def test_a_drawing_that_would_take_hours_is_given_up(own, monkeypatch):
    monkeypatch.setattr(rendering, "PATIENCE", 1)
    slow = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="9999999"/></filter>'
    folder = own({KITTEN: svg(f'{slow}<rect {SQUARE} filter="url(#f)"/>')})
    assert "kitten.svg: it takes over 1 seconds to draw" in Printed(folder).faults


@pytest.mark.parametrize("lacking", ["library", "python"])
def test_a_helper_that_cannot_start_blames_no_file(own, monkeypatch, tmp_path, lacking):
    if lacking == "python":
        monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    for library in ("resvg_py", "python_calamine"):
        (tmp_path / f"{library}.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    openpyxl.Workbook().save(names := tmp_path / "names.xlsx")
    folder = own({KITTEN: svg(f'<rect {SQUARE} opacity=".5"/>')})
    for said in (Printed(folder).faults, refused("sheets", "--names", names, "--out", tmp_path)):
        assert "cannot start" in said
        assert "kitten.svg" not in said
        assert "names.xlsx" not in said


def test_our_own_figures_are_flat_and_load_no_renderer():
    paths = [Path(name) for name in read_layer(BUILT_IN).editable if name.endswith(".svg")]
    wanted = [(path.parts[0], path.stem) for path in paths]
    program = f"""
import sys
from treepress.press import Press
press = Press(None)
art = {{game: press.kit(game, "en", {{}}).art for game in ("star-on-top", "tree-trimming")}}
for game, name in {wanted}:
    art["star-on-top" if game == "art" else game].at_scale(name, False, 1)
press.faults.refuse_if_any()
heavy = {{"numpy", "resvg_py", "tinycss2", "coloraide", "treepress.drawing.svg_art.rendering"}}
assert not heavy & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
