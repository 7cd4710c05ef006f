"""Flat shapes, in plain settings, into a scene. What it cannot draw exactly raises ValueError."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, cast

from treepress.drawing.geometry import Point
from treepress.drawing.paths import Path
from treepress.drawing.scene import (
    IDENTITY,
    Group,
    Line,
    Matrix,
    Node,
    Shape,
    at,
    scale_of,
    then,
    transformed,
)
from treepress.drawing.svg_art import values, vocabulary
from treepress.drawing.svg_art.document import Svg, shown_children
from treepress.drawing.svg_art.settings import INITIAL, Style
from treepress.drawing.svg_art.vocabulary import GROUPS, IS_TYPE, SHAPES, UNSEEN
from treepress.drawing.svg_art.xml_tree import MOST_PARTS, Element

# Given the figures that a group stands for, and its shapes, gives what to draw.
Swap = Callable[[str, list[Node]], list[Node]]

SLOT = "data-figure"
UNDERSTOOD = {
    *INITIAL,
    *("id", SLOT, "display", "opacity", "transform", "clip-path", "href", "d", "points"),
    *("x", "y", "width", "height", "r", "rx", "ry", "cx", "cy", "x1", "y1", "x2", "y2"),
    *("viewBox", "preserveAspectRatio"),
    # None of these moves or colours a flat shape.
    *("xml:space", "overflow", "isolation", "font-size", "image-rendering", "color-scheme"),
    *("stop-color", "stop-opacity", "flood-color", "flood-opacity"),
    *("color-interpolation", "color-interpolation-filters", "transform-box", "clip"),
}
CLEAR = "00"  # after a colour's six digits
OFF = ("none", "normal", "#000000" + CLEAR)  # any other setting is harmless at these
SCALES = (1e-3, 100)  # outside these, the few decimals that our files keep would show
SMALLEST_VIEW = 2
MOST_DASHES = 2000  # across the page


def flat_shapes(svg: Svg, swatches: Mapping[str, str], swap: Swap) -> Group:
    """The drawing in millimetres."""
    view = svg.view
    if max(view.width, view.height) < SMALLEST_VIEW:
        raise ValueError("units that we do not follow")
    return Group(Reader(svg, swatches, swap).nodes(svg.root, INITIAL), svg.to_mm)


class Reader:
    def __init__(self, svg: Svg, swatches: Mapping[str, str], swap: Swap) -> None:
        self._svg, self._swatches, self._swap = svg, swatches, swap
        self._clones: dict[object, list[Node]] = {}
        self._clip_segments = 0  # a file repeats a clip for each use

    def nodes(self, element: Element, style: Style) -> list[Node]:
        if _is_hidden(element):
            return []
        settings = element.settings
        style = _inherited(style, element)
        for key in settings.keys() - UNDERSTOOD:
            if settings[key] not in OFF and not IS_TYPE.fullmatch(key):
                raise ValueError(key)
        if any(len(settings[key]) > values.LONGEST_VALUE for key in settings.keys() & INITIAL):
            raise ValueError("a style that would be slow to read for each shape")
        if "opacity" in settings and not _shows(settings["opacity"]):
            return []
        children = self._content(element, style)
        if SLOT in settings:
            children = self._swap(settings[SLOT], children)
        matrix, clip = _transform(element), self._clip(element)
        if matrix == IDENTITY and clip is None:
            return children
        return [Group(children, matrix, clip)] if scale_of(matrix) and clip != () else []

    def _content(self, element: Element, style: Style) -> list[Node]:
        if element.tag in SHAPES and not any(child.tag not in UNSEEN for child in element.children):
            return self._shapes(element, style) if style["visibility"] == "visible" else []
        if element.tag == "use":
            return self._clone(element, style)
        if element.tag in vocabulary.WORDS and not element.has_words:
            return []
        if element.tag in GROUPS or element is self._svg.root:
            return [node for child in shown_children(element) for node in self.nodes(child, style)]
        raise ValueError(element.tag)

    def _clone(self, use: Element, style: Style) -> list[Node]:
        original = self._svg.target(use.settings.get("href", ""))
        if original is None:
            return []
        if original.tag in ("symbol", "svg"):
            raise ValueError("a clone of something that is no shape or group")
        key = original, frozenset(style.items())
        if key not in self._clones:
            self._clones[key] = self.nodes(original, style)
        place = _place(use)
        return [at(place, *self._clones[key])] if any(place) else self._clones[key]

    def _clip(self, element: Element) -> Path | None:
        """Only a clip of one shape, or of a clone of one."""
        if (link := element.settings.get("clip-path", "none")) == "none":
            return None
        part, style, matrix = self._svg.target(link), _inherited(INITIAL, self._svg.root), IDENTITY
        for tags in ({"clipPath"}, {"use", *SHAPES}, SHAPES):
            if part is None or part.tag not in tags:
                break
            settings, style = part.settings, _inherited(style, part)
            in_fractions = settings.get("clipPathUnits") == "objectBoundingBox"
            is_plain = not {"clip-path", "display", "transform-origin"} & settings.keys()
            if in_fractions or not is_plain or style["visibility"] != "visible":
                break
            matrix = then(_transform(part), matrix)
            if part.tag in SHAPES:
                path = values.outline(part.tag, settings, self._svg.view)
                self._clip_segments += len(path)
                holed = style["clip-rule"] == "evenodd" and sum(verb == "M" for verb, _ in path) > 1
                if holed or self._clip_segments > MOST_PARTS:
                    break
                return transformed(path, matrix)
            if part.tag == "use":
                matrix = then((1, 0, 0, 1, *_place(part)), matrix)
                part = self._svg.target(settings.get("href", ""))
            else:
                part = part.children[0] if len(part.children) == 1 else None
        raise ValueError("a clip that is more than one shape")

    def _shapes(self, element: Element, style: Style) -> list[Node]:
        fill, line = self._paint(style, "fill"), self._line(style)
        path = values.outline(element.tag, element.settings, self._svg.view)
        even_odd = style["fill-rule"] == "evenodd"
        if len(path) < 2 or not (line or (fill and _has_area(path))):
            return []
        order = style["paint-order"].replace("normal", "fill")
        if fill and line and order.replace("markers", "").strip().startswith("stroke"):
            return [Shape(path, None, line), Shape(path, fill, None, even_odd)]
        return [Shape(path, fill, line, even_odd)]

    def _line(self, style: Style) -> Line | None:
        colour = self._paint(style, "stroke")
        if not colour or (width := values.length(style["stroke-width"])) <= 0:
            return None
        cap, join = style["stroke-linecap"], style["stroke-linejoin"]
        miter = max(1, values.length(style["stroke-miterlimit"]))
        return Line(colour, width, self._dash(style), cast(Any, cap), cast(Any, join), miter)

    def _dash(self, style: Style) -> tuple[float, ...]:
        if style["stroke-dasharray"] == "none":
            return ()
        dash = tuple(map(values.length, style["stroke-dasharray"].replace(",", " ").split()))
        if not any(dash):
            return ()
        too_fine = sum(dash) * MOST_DASHES < self._svg.view.width
        if too_fine or min(dash) < 0 or values.length(style["stroke-dashoffset"]):
            raise ValueError("dashes")
        return dash

    def _paint(self, style: Style, part: str) -> str | None:
        paint = style["color"] if style[part] == "currentColor" else style[part]
        if paint == "none" or paint[7:] == CLEAR or not _shows(style[f"{part}-opacity"]):
            return None
        if not paint.startswith("#") or paint[7:]:
            raise ValueError("a paint that is not one opaque colour")
        return self._swatches.get(paint, paint)


def _is_hidden(element: Element) -> bool:
    return element.tag in UNSEEN or element.settings.get("display") == "none"


def _inherited(style: Style, element: Element) -> Style:
    own = element.settings
    changed = {key: own[key] for key in own.keys() & style.keys()}
    return {**style, **changed} if changed else style


def _has_area(path: Path) -> bool:
    """A PDF would show a filled straight line as a hair, where a browser shows nothing."""
    return any(verb == "C" or before == verb == "L" for (before, _), (verb, _) in pairwise(path))


def _transform(element: Element) -> Matrix:
    text = element.settings.get("transform")
    if text is None:
        return IDENTITY
    matrix = values.transform(text)
    if 0 < scale_of(matrix) < SCALES[0] or scale_of(matrix) > SCALES[1]:
        raise ValueError("a transform")
    return matrix


def _place(use: Element) -> Point:
    return Point(*(values.length(use.settings.get(axis, "0")) for axis in "xy"))


def _shows(opacity: str) -> bool:
    """All or nothing; editors write 0.99999994 for all."""
    if 0 < (share := float(opacity)) < 0.998:
        raise ValueError("transparency")
    return share > 0
