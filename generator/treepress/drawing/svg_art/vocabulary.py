"""All of SVG and CSS that resvg is known to draw as a browser does. Nothing else gets through.

Each setting has a function that gives its value in one plain spelling, or raises ValueError.
To add one, add a case to the test that compares us with Chromium.
"""

import re
from collections.abc import Callable

from treepress.drawing.svg_art import values
from treepress.drawing.svg_art.path_data import NUMBER

Plain = Callable[[str], str]


def like(pattern: str) -> Plain:
    def plain(text: str) -> str:
        if not re.fullmatch(pattern, text := text.lower()):
            raise ValueError(text)
        return text

    return plain


def one_of(words: str) -> Plain:
    spellings = {word.lower(): word for word in words.split()}
    known = like("|".join(spellings))
    return lambda text: spellings[known(text)]


def each(keys: str, plain: Plain) -> dict[str, Plain]:
    return dict.fromkeys(keys.split(), plain)


def several(pattern: str) -> str:
    return rf"{pattern}(?:[\s,]*+{pattern})*+,?"


def _link(text: str) -> str:
    match = values.URL.fullmatch(text)
    return f"url({match[1]})" if match and not match[2] else one_of("none")(text)


def _colour(text: str) -> str:
    return "currentColor" if text.lower() == "currentcolor" else values.colour(text)


def _paint(text: str) -> str:
    if match := values.URL.fullmatch(text):
        fallback = match[2].partition("icc-color")[0].strip() or "none"
        return f"url({match[1]}) {_paint(fallback)}"
    is_word = text.lower() in ("none", "context-fill", "context-stroke")
    return text.lower() if is_word else _colour(text)


def _filter(text: str) -> str:
    return _link(text) if text.lower().startswith(("url", "none")) else FILTER_FUNCTIONS(text)


def _input(text: str) -> str:
    if text in ("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint"):
        raise ValueError(text)
    return text


def _transform(text: str) -> str:
    step = rf"(?:matrix|translate|scale|rotate|skewX|skewY)\s*\(\s*{several(NUMBER)}\s*\)[\s,]*+"
    if not re.fullmatch(f"none|(?:{step})*+", text):
        raise ValueError(text)
    return text.removeprefix("none")


def _font_size(text: str) -> str:
    return NAMED_SIZES[text] if text in NAMED_SIZES else LENGTH(text)


SIZE = rf"{NUMBER}(?:px|pt|pc|mm|cm|in|em|%)?"
LENGTH, NUMBERS = like(SIZE), like(several(NUMBER))
NAMED_SIZES = {"none": "", "x-small": "10", "small": "13", "medium": "16", "large": "18"}
UNITS = one_of("userSpaceOnUse objectBoundingBox")
SIDE = rf"(?:{SIZE}|left|center|right)(?: (?:{SIZE}|top|center|bottom))?"
CORNER = "(?:top|bottom)(?: (?:left|center|right))?"
BLENDS = (
    "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light"
    " difference exclusion hue saturation color luminosity"
)
FILTER_FUNCTIONS = like(
    rf"(?:(?:(?:grayscale|sepia|invert|opacity|brightness|contrast|saturate)\({NUMBER}%?\)"
    rf"|blur\({NUMBER}px\)|hue-rotate\({NUMBER}deg\)"
    rf"|drop-shadow\((?:(?:0|{NUMBER}px) ){{2,3}}(?:#\w+|black|rgba?\([\d., ]+\))\)) ?)+"
)

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
GROUPS = {"g", "a", "switch"}
WORDS = {"text", "tspan", "textPath"}
PAINTS = {"linearGradient", "radialGradient", "pattern"}
PARTS = {  # of a gradient or a filter, to which `display` does not apply
    *("stop", "feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feDropShadow"),
    *("feFlood", "feFuncA", "feFuncB", "feFuncG", "feFuncR", "feGaussianBlur", "feImage"),
    *("feMerge", "feMergeNode", "feMorphology", "feOffset", "feTile", "feTurbulence"),
}
LINKED = {*PAINTS, "clipPath", "mask", "filter", "marker", "symbol"}  # seen only through a link
ELEMENTS = {*SHAPES, *GROUPS, *WORDS, *PARTS, *LINKED, "svg", "use", "image", "defs"}
UNSEEN = {*LINKED, "", "title", "desc", "metadata", "defs", "style", "script", "color-profile"}
UNSEEN |= {"font", "view", "namedview", "meshgradient", "hatch"}
# What each kind of link may point to. A browser passes over one that points to anything else.
TARGETS = {
    **dict.fromkeys(("fill", "stroke"), PAINTS | {"meshgradient", "hatch", "solidColor"}),
    **{key: {"marker"} for key in ("marker-start", "marker-mid", "marker-end")},
    **{"clip-path": {"clipPath"}, "mask": {"mask"}, "filter": {"filter"}},
}

# Properties, which are written as attributes or in CSS. These pass from a group to its parts.
INHERITED: dict[str, Plain] = {
    **each("fill stroke", _paint),
    **each("fill-opacity stroke-opacity", values.opacity),
    **each("fill-rule clip-rule", one_of("nonzero evenodd")),
    **each("marker-start marker-mid marker-end", _link),
    **each("stroke-width stroke-dashoffset", LENGTH),
    "stroke-dasharray": like(f"none|{several(SIZE)}"),
    "stroke-linecap": one_of("butt round square"),
    "stroke-linejoin": one_of("miter round bevel"),
    "stroke-miterlimit": like(NUMBER),
    "paint-order": like(r"normal|(?:(?:fill|stroke|markers) ?)+"),
    "color": _colour,
    "color-interpolation": one_of("auto sRGB"),
    "color-interpolation-filters": one_of("sRGB linearRGB"),
    "color-scheme": like(r"normal|.*\blight\b.*"),
    "image-rendering": like(r"auto|smooth|pixelated|optimize(?:speed|quality)"),
    "font-size": _font_size,
    "visibility": one_of("visible hidden collapse"),
}
PROPERTIES: dict[str, Plain] = {
    **INHERITED,
    **each("stop-color flood-color", _colour),
    **each("opacity stop-opacity flood-opacity", values.opacity),
    **each("clip-path mask", _link),
    "filter": _filter,
    "mask-type": one_of("alpha luminance"),
    "clip": one_of("auto"),
    "display": like(r"inline|(?:inline-)?(?:block|flex|grid)"),
    "overflow": one_of("visible hidden auto scroll"),
    "transform-origin": like(f"{SIDE}|{CORNER}"),
    "vector-effect": one_of("none non-scaling-stroke"),
}
IN_CSS: dict[str, Plain] = {
    **PROPERTIES,
    **each("x y width height cx cy r rx ry", like(rf"0|{NUMBER}(?:px|%)")),
    "transform": lambda text: _transform(values.as_attribute(text)),
    "transform-box": one_of("view-box"),
    "background-color": lambda text: "#00000000" if text == "none" else values.colour(text),
    "mix-blend-mode": one_of(BLENDS),
    "isolation": one_of("auto isolate"),
}
# A browser knows no other attribute that changes a picture, so any other is passed over.
ATTRIBUTES: dict[str, Plain] = {
    **PROPERTIES,
    **each("id data-figure d points result xml:space", str),
    **each("x y dx dy", like(several(SIZE))),
    **each("width height rx ry", like(f"{SIZE}|auto")),
    **each("cx cy r fx fy fr x1 y1 x2 y2 offset startOffset textLength", LENGTH),
    **each("refX refY markerWidth markerHeight", LENGTH),
    **each("transform gradientTransform patternTransform", _transform),
    **each("gradientUnits patternUnits patternContentUnits clipPathUnits maskUnits", UNITS),
    **each("maskContentUnits filterUnits primitiveUnits", UNITS),
    **each("viewBox rotate pathLength values tableValues slope intercept amplitude", NUMBERS),
    **each("exponent k1 k2 k3 k4 stdDeviation radius baseFrequency numOctaves seed", NUMBERS),
    **each("in in2", _input),
    "preserveAspectRatio": str,
    "spreadMethod": one_of("pad reflect repeat"),
    "markerUnits": one_of("strokeWidth userSpaceOnUse"),
    "orient": like(rf"auto|auto-start-reverse|{NUMBER}(?:deg)?"),
    "mode": one_of(BLENDS),
    "operator": one_of("over in out atop xor arithmetic erode dilate"),
    "type": one_of(
        "matrix saturate hueRotate luminanceToAlpha identity table discrete linear gamma"
        " fractalNoise turbulence"
    ),
    "stitchTiles": one_of("stitch noStitch"),
    "edgeMode": one_of("none"),
    "lengthAdjust": one_of("spacing spacingAndGlyphs"),
    "side": one_of("left"),
    **each("path onload", like("")),
}
# Editors write type's settings on everything, so they are judged only where they reach words.
IS_TYPE = re.compile(
    r"(?!font-size$|text-(?:align|indent|rendering|decoration-[cs]))(?:(?:font|text)(?:-.*)?"
    r"|.*-(?:spacing|baseline|shift)|writing-mode|direction|unicode-bidi|white-space.*)"
)
TYPE: dict[str, Plain] = {
    **each("letter-spacing word-spacing", like(f"normal|{SIZE}")),
    "font-family": str,
    "font-style": one_of("normal italic"),
    "font-weight": like("normal|bold|[1-9]00"),
    "font-kerning": one_of("auto normal none"),
    "text-anchor": one_of("start middle end"),
    "text-decoration": one_of("none underline"),
    "dominant-baseline": one_of("auto alphabetic central middle"),
    "baseline-shift": like("baseline|0"),
    "writing-mode": one_of("lr lr-tb horizontal-tb"),
    "direction": one_of("ltr"),
    "text-orientation": one_of("mixed"),
    "white-space": one_of("normal nowrap pre"),
}
# CSS that changes nothing in a still picture: hints, layout for HTML, and editors' own notes.
IDLE = re.compile(
    r"(?:-(?:inkscape|ms|moz)|solid|shape|text|transition|animation|margin|max|min|flex|user)-.*"
    r"|.*-(?:rendering|select|events|action|profile|progression|orientation-\w+)|enable-background"
    r"|cursor|margin|transition|position|top|left|right|bottom|z-index|float|flex|vertical-align"
    r"|line-height|inline-size|box-sizing|will-change|kerning|lighting-color"
    r"|word-wrap|-webkit-(?:tap|font|user|touch)-.*"
)
OFF = like("none|normal|auto|0(?:px)?")  # any other property is harmless at these
VOID = re.compile(r"|.*\b(?:null|undefined|NaN)\b.*")  # a program's slips, which a browser drops
