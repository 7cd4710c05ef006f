"""What applies to one element, in the vocabulary's words."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from treepress.drawing.scene import Matrix, scale_of
from treepress.drawing.svg_art import values, vocabulary
from treepress.drawing.svg_art.document import Svg
from treepress.drawing.svg_art.vocabulary import ATTRIBUTES, IN_CSS, IS_TYPE, PROPERTIES, Plain
from treepress.drawing.svg_art.xml_tree import NO_LINKS, Element, cannot_print
from treepress.faults import unfit

Style = Mapping[str, str]  # what an element inherits, with CSS's variables

INITIAL = {
    "clip-rule": "nonzero",
    "color": "#000000",
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "visibility": "visible",
}
HIDDEN = {"display": "none"}
COMPUTED = re.compile(r"(?i)\b(?:var|light-dark)\(")
OUTSIDE = re.compile(r"""(?i)url\(\s*+["']?+\s*+(?!#|data:)([^"')]*)""")
GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
SIZED_BY_CSS = {"rect", "circle", "ellipse", "image"}
AS_WRITTEN = {"id", "data-figure", "d", "points", "result", "in", "in2"}
MOST_CHARACTERS = 100 * values.LONGEST_VALUE
_is_type = lru_cache(256)(IS_TYPE.fullmatch)  # asked several times of every setting


def resolved(svg: Svg, element: Element, outer: Style) -> tuple[dict[str, str], Style]:
    """Its settings, and the style that its parts inherit. Refuses what is not in the vocabulary."""
    variables = _variables(element, outer)
    written = {k: v for k, v in element.attributes.items() if k in ATTRIBUTES or _is_type(k)}
    in_css = {k: v for k, v in element.styles.items() if not vocabulary.VOID.fullmatch(v)}
    written |= {key: value for key, value in in_css.items() if key not in variables}
    for key, value in written.items():
        if (key in in_css or key in PROPERTIES or _is_type(key)) and COMPUTED.search(value):
            written[key] = _substituted(element, value, {**outer, **variables})
    if written.get("display", "").strip().lower() == "none":
        if element.tag in vocabulary.PARTS:
            del written["display"]
        elif element.tag != "filter":  # which would hide what it filters, and is refused
            return HIDDEN, outer
    settings = {}
    for key, value in written.items():
        if key in AS_WRITTEN and key not in in_css:
            settings[key] = value
        elif not _is_idle(svg, element, key, written, key in in_css):
            plain = (IN_CSS if key in in_css else ATTRIBUTES).get(key)
            if value := _plain(svg, element, key, value.strip(), plain):
                settings[key] = value
    passed_on = {k: v for k, v in settings.items() if k in vocabulary.INHERITED or _is_type(k)}
    return settings, {**outer, **variables, **passed_on}


def check_type(element: Element, style: Style) -> None:
    for key in filter(_is_type, style):
        _spelt(element, key, style[key], vocabulary.TYPE.get(key, vocabulary.OFF))


def unscaled_stroke(element: Element, style: Style, to_pixels: Matrix | None) -> str:
    """The width that gives a non-scaling stroke its stated width on the page."""
    if to_pixels and style["stroke-dasharray"] == "none" and (scale := scale_of(to_pixels)):
        is_even = math.isclose(math.hypot(*to_pixels[:4]), scale * math.sqrt(2), rel_tol=1e-3)
        with suppress(ValueError):
            if is_even:
                return repr(values.length(style["stroke-width"]) / scale)
    raise cannot_print("vector-effect: non-scaling-stroke", element.line)


def refuse_link(address: str, element: Element) -> None:
    problem = f"it links to another file or address, {address[:60]!r}"
    raise unfit(problem, NO_LINKS, element.line)


def _is_idle(svg: Svg, element: Element, key: str, written: Style, in_css: bool) -> bool:
    if key in ("transform-origin", "transform-box"):
        return not any(other.lower().endswith("transform") for other in written)
    if key in GEOMETRY:  # the root's have been read as the page's size
        return element is svg.root or (in_css and element.tag in vocabulary.GROUPS | {"path"})
    if key == "type":  # of a filter's step; Inkscape once wrote it on arcs and stars too
        return element.tag not in vocabulary.PARTS
    if key == "background-color":
        return element is not svg.root
    return (
        key not in IN_CSS and not _is_type(key) and in_css and bool(vocabulary.IDLE.fullmatch(key))
    )


def _plain(svg: Svg, element: Element, key: str, value: str, plain: Plain | None) -> str:
    """Empty if the setting has no effect."""
    word, inherits = value.lower(), key in vocabulary.INHERITED or _is_type(key)
    if len(value) > MOST_CHARACTERS:
        raise cannot_print(f"{key}: {value}", element.line)
    if outside := OUTSIDE.search(value):
        refuse_link(outside[1], element)
    if word == "inherit" and not inherits and element.parent:
        return element.parent.settings.get(key, "")
    if word == "initial" and (key in INITIAL or not inherits):
        return INITIAL.get(key, "")
    if word in ("inherit", "unset", "revert") or (key, word) == ("color", "currentcolor"):
        return ""
    if vocabulary.VOID.fullmatch(value) and "#" not in value:
        return ""
    if _is_type(key):
        return value
    if plain is None or (
        key in GEOMETRY & element.styles.keys() and element.tag not in SIZED_BY_CSS
    ):
        _spelt(element, key, value, vocabulary.OFF)
        return ""
    value = _spelt(element, key, value, plain)
    if value.startswith("url(") and key in vocabulary.TARGETS:
        target = svg.target(value)
        if not target or target.tag not in vocabulary.TARGETS[key]:
            return value.partition(") ")[2] or "none"
    return "" if key == "display" or (value == "auto" and key in GEOMETRY) else value


def _spelt(element: Element, key: str, value: str, plain: Plain) -> str:
    try:
        return plain(value)
    except ValueError as error:
        raise cannot_print(f"{key}: {value}", element.line) from error


def _variables(element: Element, outer: Style) -> Style:
    own = {key: value for key, value in element.styles.items() if key.startswith("--")}
    return {key: _substituted(element, value, {**outer, **own}) for key, value in own.items()}


def _substituted(element: Element, value: str, variables: Style) -> str:
    from treepress.drawing.svg_art.styles import substituted

    try:
        return substituted(value, variables) if COMPUTED.search(value) else value
    except ValueError as error:
        raise cannot_print(value, element.line) from error
