"""Figures that a publisher supplies."""

import pytest

from support import near, refused, render_svg, treepress

KITTEN = "star-on-top/art/kitten.svg"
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


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n{body}</svg>'


def test_a_figure_from_inkscape_replaces_ours_in_colour_and_as_a_line_drawing(own, tmp_path):
    folder = own({KITTEN: "\ufeff" + INKSCAPE.replace("\n", "\r\n")})
    result = treepress(
        "build", "--game", "star-on-top", "--paper", "a4", "--templates", folder, "--out", tmp_path
    )
    assert result.exit_code == 0, result.output
    cards = tmp_path / "star-on-top" / "svg" / "en"
    colour = render_svg(cards / "card-kitten.svg")
    assert near(colour.at(22, 35), "#D2352F")
    assert near(colour.at(41, 26), "#9C8BD9")
    assert near(colour.at(41, 43), "#9C8BD9")
    saver = render_svg(cards / "card-kitten-ink-saver.svg", 8)
    assert saver.crop(14, 20, 16, 28).convert("L").getextrema() == (255, 255)
    assert saver.crop(31, 30, 1.5, 5).convert("L").getextrema()[0] < 100


SQUARE = 'width="5" height="5"'
CLONES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 9))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            svg(f'<rect {SQUARE} fill="#D23530"/>'),
            "line 2: the colour #D23530 is not in palette.toml. The nearest is red",
        ),
        (svg(f'<rect {SQUARE} fill="url(#shine)"/>'), "a gradient or pattern"),
        (svg(f'<rect {SQUARE} style="fill-opacity:.5"/>'), "transparency"),
        (svg(f'<g opacity="50%"><rect {SQUARE}/></g>'), "transparency"),
        (svg(f'<rect {SQUARE} filter="url(#blur)"/>'), "a filter"),
        (svg(f'<rect {SQUARE} mask="url(#m)"/>'), "a mask"),
        (svg(f'<rect {SQUARE} clip-path="url(#c)"/>'), "a clip-path"),
        (svg("<text>Hi</text>"), "Object to Path"),
        (svg("<defs><style>rect { fill: red }</style></defs>"), "<style> cannot be printed"),
        (svg("<script>alert(1)</script>"), "<script> cannot be printed"),
        (svg('<image href="photo.png"/>'), "<image> cannot be printed"),
        (svg('<use href="owl.svg#owl"/>'), "other than a shape or group in this file"),
        ('<!DOCTYPE svg [<!ENTITY x SYSTEM "owl.svg">]>' + svg("&x;"), "XML entity"),
        (svg('<path d="M0 0 L5"/>'), "path data"),
        (svg('<path d="M0 0 L1e999 0"/>'), "a number beyond"),
        (svg(f'<rect {SQUARE} transform="spin(3)"/>'), "is not a transform"),
        (svg(f"<rect {SQUARE}/>")[:-4], "well-formed XML"),
        ("<html/>", "not an SVG drawing"),
        (svg('<g id="a"><use href="#a"/></g>'), "50 levels"),
        (svg(f'<rect id="g0" {SQUARE}/>{CLONES}'), "over 100,000 parts"),
        (svg("<g>" * 60 + "</g>" * 60), "nest more than 50 deep"),
        (svg(" " * 2_000_000), "larger than 2 MB"),
    ],
    ids=lambda value: value[-30:].strip(),
)
def test_art_that_we_cannot_print_is_refused(own, tmp_path, content, message):
    folder = own({KITTEN: content})
    said = refused(
        "shop", "--game", "star-on-top", "--templates", folder, "--out", tmp_path / "out"
    )
    assert f"{folder / KITTEN}: " in said
    assert message in said
    assert not (tmp_path / "out").exists()
