"""All that the vocabulary of figures lets through prints as Chromium shows it."""
# ruff: noqa: E501

import base64
import io
import struct

import pytest
from PIL import Image, ImageChops, PngImagePlugin

from support import render
from treepress.content.templates import BUILT_IN
from treepress.drawing.figures import Bitmap, Drawing, unswapped
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Document, Page, Symbol, centred
from treepress.press import Press

SIDE, COLUMNS = 200, 12  # pixels of one figure; figures in a row
BOX = 'x="20" y="20" width="50" height="40"'
GREEN = f'{BOX} fill="#289646"'
BALL = '<circle cx="60" cy="60" r="25" fill="#c33"/>'
PEN = 'd="M10 80 30 20 60 70 90 30" fill="none" stroke="#236" stroke-width="6"'
STOPS = '<stop stop-color="gold"/><stop offset="100%" stop-color="#03c" stop-opacity="70%"/>'
WORD = 'x="10" y="55" font-family="Andika" font-size="30"'
ARROW = '<path d="M0 0 4 2 0 4z" fill="context-stroke"/>'


def svg(body, page='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{body}</svg>'.encode()


def address(data):
    kind = "svg+xml" if data.startswith(b"<") else "png"
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def png(mode="RGB", **chunks):
    image, info = Image.new("RGB", (4, 4), (40, 150, 70)), PngImagePlugin.PngInfo()
    image.paste((200, 60, 90), (0, 0, 2, 4))
    for name, data in chunks.items():
        info.add(name.encode(), data)
    side = (SIDE, SIDE) if chunks else image.size
    image.convert(mode).resize(side, 0).save(file := io.BytesIO(), "png", pnginfo=info)
    return file.getvalue()


def styled(css, more=""):
    return f'<style>{css}</style><g id="g"><rect class="a" {BOX} {more}/>{BALL}</g>'


def filtered(steps, more=""):
    shapes = f"<rect {GREEN}/>{BALL}"
    return f'<filter id="f" {more}>{steps}</filter><g filter="url(#f)">{shapes}</g>'


PHOTO = f'<image {BOX} href="{address(png(sRGB=bytes(1)))}"/>'
FLAT = address(png(gAMA=struct.pack(">I", 45455)))
SHEETS = [
    ".a{fill:red!important} #g .a{fill:blue}",
    "g>:first-child{FILL:Teal} circle:not(.a){display:none !important} rect:hover{fill:red}",
    "@media print{.a{fill:red}} @media only screen{.a{stroke:teal;stroke-width:9px}}",
    ".a{fill:gold} @media (prefers-color-scheme: dark){.a{fill:blue}}",
    ":root{--a:teal;--b:var(--a)} g{--a:red} .a{fill:var(--b)} circle{fill:var(--no,var(--a))}",
    "g{fill:teal} circle{fill:var(--missing)} .a{fill:light-dark(gold,red)}",
    "g{--a:var(--missing)} .a{fill:var(--a,teal)}",
    "g{fill:teal;opacity:.6} circle{fill:initial;opacity:inherit} .a{fill:unset}",
    ".a{fill:oklch(.7 .15 150)} circle{fill:color(display-p3 .9 .2 .4)}",
    ".a{fill:hwb(200 10% 20%)} circle{fill:lab(50 40 30 / .5)}",
    "g{color:hsl(.3turn 60% 40%)} .a{fill:currentcolor} circle{fill:#f008}",
    "svg{background:#fe9} .a{transition:fill 1s;cursor:pointer;background:red}",
    ".a{transform:translateX(9px) rotate(.03turn) scaleY(1.2) skewX(9deg)}",
    ".a{transform:rotate(30deg);transform-origin:center} circle{transform:scale(.5);transform-origin:top right}",
    ".a{x:5px;width:80%;rx:12px} circle{r:10px}",
    *(f".a{{fill:#4ac}} circle{{mix-blend-mode:{m}}}" for m in ("multiply", "hue", "color-burn")),
    "circle{filter:drop-shadow(6px 6px 2px #00f)} .a{filter:blur(2px)}",
    "circle{filter:hue-rotate(90deg) brightness(1.4)} .a{fill:red;filter:grayscale(80%)}",
    "circle{filter:sepia(.8) contrast(1.3)} .a{fill:red;filter:invert(1) opacity(.6) saturate(.4)}",
    "g{visibility:collapse} circle{visibility:visible;stroke:teal;stroke-width:1em;paint-order:stroke}",
]
FILTERS = [
    '<feDropShadow dx="6" dy="4" stdDeviation="1" flood-color="blue"/>',
    '<feColorMatrix type="hueRotate" values="120"/><feOffset dx="-5"/>',
    '<feComponentTransfer><feFuncR type="table" tableValues="1 0"/></feComponentTransfer>',
    '<feMorphology operator="dilate" radius="3"/>',
    '<feTurbulence baseFrequency=".05" seed="3"/><feComposite operator="in" in2="SourceAlpha"/>',
    '<feFlood flood-color="gold"/><feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge>',
    '<feFlood flood-color="gold"/><feBlend mode="multiply" in2="SourceGraphic"/>',
    '<feOffset x="40" y="40" width="20" height="20"/><feTile/>',
    f'<feImage href="{FLAT}"/>',
    "",
]
BODIES = [
    *map(styled, SHEETS),
    *map(filtered, FILTERS),
    *(
        f'<g id="odd"/><rect {GREEN} {key}="url(#{name})"/>{BALL}'
        for key in ("filter", "mask", "clip-path", "marker-end")
        for name in ("lost", "odd")
    ),
    f'<rect {BOX} fill="url(#lost) teal" stroke="url(#lost)"/><use href="#lost"/>',
    f'<rect {GREEN} stroke="null" opacity="" mix-blend-mode="multiply" p-id="3" transform="scale(NaN)"/>',
    f'<switch><rect systemLanguage="de" {BOX}/><rect requiredFeatures="x" {GREEN}/><g/></switch>',
    f'<radialGradient id="r" fx=".3" fr=".2" spreadMethod="reflect" r=".4">{STOPS}</radialGradient>'
    f'<rect {BOX} fill="url(#r)"/>',
    f'<radialGradient id="r" fx="1.2">{STOPS}</radialGradient><rect {BOX} fill="url(#r)"/>',
    f'<defs><linearGradient id="s">{STOPS}</linearGradient></defs><rect {BOX} fill="url(\'#r\')"/>'
    '<linearGradient id="r" href="#s" gradientTransform="rotate(40)"/>',
    '<g fill="teal"><defs><pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">'
    f'<circle cx="10" cy="10" r="8"/></pattern></defs></g><rect {BOX} fill="url(#p)"/>',
    f'<g display="none"><linearGradient id="s">{STOPS}</linearGradient></g><rect {BOX} fill="url(#s)"/>',
    f'<linearGradient id="s" display="none">{STOPS}</linearGradient><rect {BOX} fill="url(#s)"/>',
    f'<mask id="m" style="mask-type:alpha">{BALL}</mask><rect {GREEN} mask="url(#m)"/>',
    f'<mask id="m">{BALL}</mask><rect {GREEN} mask="url(#m)"/>',
    f'<mask id="m" display="none">{BALL}</mask><rect {GREEN} mask="url(#m)"/>',
    f'<clipPath id="m" display="none">{BALL}</clipPath><rect {GREEN} clip-path="url(#m)"/>',
    f'<g display="none"><clipPath id="m">{BALL}</clipPath></g><rect {GREEN} clip-path="url(#m)"/>',
    f'<clipPath id="c">{BALL}<rect width="40" height="40" visibility="hidden"/></clipPath>'
    f'<rect {GREEN} clip-path="url(#c)"/>',
    f'<marker id="m" orient="auto-start-reverse" refY="2" overflow="visible">{ARROW}</marker>'
    f'<path {PEN} style="marker:url(#m)"/>',
    f'<symbol id="s"><rect {BOX} fill="var(--c)"/></symbol><use href="#s" style="--c:teal"/>',
    f'<symbol id="s" viewBox="0 0 100 100" width="50" height="50"><rect {GREEN}/></symbol><use href="#s"/>',
    f'<symbol id="s" x="20" y="20"><rect {GREEN}/></symbol><use href="#s"/>',
    f'<symbol id="s" transform="scale(.5)"><rect {GREEN}/></symbol><use href="#s"/>',
    f'<symbol id="s" viewBox="20 20 40 40" x="5" width="9" height="9"><rect {GREEN}/></symbol>'
    '<use href="#s" x="20" width="60" height="80" transform="rotate(9)" opacity=".6"/>',
    '<symbol id="s" overflow="visible"><circle r="30"/></symbol><use href="#s" x="50" y="50"/>',
    '<symbol id="s"><circle r="30"/></symbol><use href="#s" x="50" y="50" fill="teal"/>',
    f'<symbol id="s" viewBox="20 20 40 40"><rect {GREEN}/></symbol><use href="#s" x="30" width="40"/>',
    '<symbol id="s" viewBox="-1 -1 2 2" style="overflow:visible"><circle r="2"/></symbol><use href="#s" x="-20" y="-20" width="40" height="40" transform="matrix(1 0 0 -1 50 50)"/>',
    f'<svg id="s" viewBox="20 20 40 40" width="30" height="30"><rect {GREEN}/></svg><use href="#s" x="40" width="50" height="70"/>',
    f'<symbol id="s" opacity=".5"><rect {GREEN}/></symbol><use href="#s"/>',
    f'<svg x="10" width="50" height="90" viewBox="0 0 60 60"><rect {GREEN}/></svg>',
    f'<svg x="10" transform="rotate(20)"><rect {GREEN}/></svg>',
    f'<g display="none"><rect id="r" {GREEN}/></g><use href="#r" x="10%"/>',
    f'<path {PEN} stroke-dasharray="10%,4" stroke-dashoffset="3" stroke-linecap="Round"/>',
    f'<image {BOX} style="image-rendering:pixelated" href="{address(png())}"/>',
    f'<image {BOX} href="{address(svg(styled(SHEETS[4])))}"/>',
    f'<image {BOX} preserveAspectRatio="none" href="{address(svg(styled(SHEETS[4])))}"/>',
    f'<image {BOX} href="{address(svg(PHOTO))}"/>',
    f'<text {WORD} letter-spacing="3">A <tspan dy="9">b</tspan></text>',
    '<text x="50" y="50" text-anchor="middle" dominant-baseline="central" '
    'style="font:bold 2em Andika">Ho</text>',
    f'<text {WORD} dominant-baseline="middle" style="white-space:pre">a   b</text>',
    f'<text {WORD} textLength="80" rotate="20">ab</text>',
    f'<text {WORD} textLength="80" lengthAdjust="spacingAndGlyphs">ab</text>',
    '<path id="p" d="M10 70Q50 10 90 70" fill="none"/><text font-family="Andika">'
    '<textPath href="#p" startOffset="20%">Winter</textPath></text>',
]
ADOBE_RGB = struct.pack(">8I", 31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000)
WARM_WHITE = struct.pack(">8I", 34570, 35850, 73470, 26530, 15960, 84040, 3660, 10)
LINEAR = struct.pack(">I", 100_000)
FIGURES = [
    *map(svg, BODIES),
    svg(
        '<g transform="scale(10)"><path d="M5 1 9 9H1z" fill="#9d9" stroke="#123" stroke-width="4"'
        ' vector-effect="non-scaling-stroke"/></g>',
        f'viewBox="0 0 100 100" width="{SIDE}" height="{SIDE}"',
    ),
    svg(styled(SHEETS[12]), 'viewBox="-20 -10 100 100"'),
    svg(BALL, 'viewBox="0 0 100 100" opacity=".5"'),
    png(gAMA=LINEAR),
    png("L", gAMA=LINEAR),
    png("P", gAMA=struct.pack(">I", 55555)),
    png(gAMA=LINEAR, sRGB=bytes(1)),
    png(gAMA=struct.pack(">I", 45455), cHRM=ADOBE_RGB),
    png(gAMA=struct.pack(">I", 55555), cHRM=WARM_WHITE),
    png(cHRM=ADOBE_RGB),
    png(cICP=bytes([12, 13, 0, 1])),
]


@pytest.fixture(scope="module")
def shown(browser):
    """All the figures in one screenshot. A drawing that is a picture cannot load our font."""
    fonts = "".join(
        f"@font-face{{font-family:Andika;font-weight:{weight};src:url(data:font/ttf;base64,"
        f"{base64.b64encode((BUILT_IN.parent / f'fonts/Andika-{cut}.ttf').read_bytes()).decode()})}}"
        for cut, weight in (("Regular", 400), ("Bold", 700))
    )
    cells = "".join(
        f'<div style="float:left;width:{SIDE}px;height:{SIDE}px">{figure.decode()}</div>'
        if b"<text" in figure
        else f'<img style="float:left" width={SIDE} height={SIDE} src="{address(figure)}">'
        for figure in FIGURES
    )
    page = browser.new_page(viewport={"width": SIDE * COLUMNS, "height": SIDE})
    page.set_content(f"<style>{fonts} body{{margin:0}}</style>{cells}")
    page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB")


@pytest.fixture(scope="module")
def press():
    return Press(None)


def printed(figure, press):
    if figure.startswith(b"<"):
        art = Drawing(figure, "figure.svg", press.theme.inks.palette, None)
        art.survey()
    else:
        art = Bitmap(figure)
    paper, symbol = Box(0, 0, 40, 40), Symbol("figure", art.box, art.in_colour(unswapped))
    page = Page(40, 40, centred(paper.centre, symbol, paper.scale_to_hold(art.box)))
    pdf = press.pdf(Document("", "en", [page]))
    return render(pdf, 1, per_mm=20).image.resize((SIDE, SIDE), Image.Resampling.BOX)


@pytest.mark.parametrize("number", range(len(FIGURES)))
def test_a_figure_prints_as_chromium_shows_it(shown, press, number):
    top, left = (SIDE * place for place in divmod(number, COLUMNS))
    wanted, figure = shown.crop((left, top, left + SIDE, top + SIDE)), FIGURES[number]
    ours = printed(figure, press)
    apart = ImageChops.difference(wanted.reduce(10), ours.reduce(10))
    most = 28 if figure.startswith(b"<") else 8  # edges differ, and flat colours must not
    assert max(high for _, high in apart.getextrema()) < most, figure[60:400]
