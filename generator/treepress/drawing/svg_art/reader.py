"""Elements into shapes, refusing whatever would not print as it looks."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

from PIL.ImageColor import getrgb

from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import IDENTITY, Group, Line, Node, Shape, Symbol, at, scale_of
from treepress.drawing.svg_art import values
from treepress.drawing.svg_art.xml_tree import DEEPEST, XLINK_HREF, ArtError, Element, parse

MOST_PARTS = 100_000  # elements and path segments; a clone's count again
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
UNSEEN = {"", "title", "desc", "metadata", "defs", "symbol"}
FLAT = "Use flat fills and lines only."
REMEDIES = {
    "text": "Turn it into paths (in Inkscape: Path > Object to Path).",
    "vector-effect": "Give hairlines a width in millimetres.",
    "image": "Trace it or draw it as paths.",
    "style": "Save with styles on the shapes themselves (in Inkscape: Plain SVG).",
}
EFFECTS = ("filter", "mask", "clip-path", "marker", "marker-start", "marker-mid", "marker-end")
HARMLESS = dict.fromkeys(EFFECTS, "none") | {"mix-blend-mode": "normal", "vector-effect": "none"}
INHERITED = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-dasharray": "none",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "visibility": "visible",
}


def read_art(name: str, data: bytes, swatches: Mapping[str, str]) -> tuple[Symbol, list[ArtError]]:
    """The figure in millimetres, and what was wrong with it. A hopeless file raises ArtError."""
    root, by_id = parse(data)
    box, unit = _canvas(root)
    reader = _Reader(by_id, swatches)
    drawing = at(Point(0, 0), *reader.nodes(root, INHERITED, depth=0), scale=unit)
    figure = Symbol(name, Box(*(unit * side for side in box)), [drawing])
    return figure, list(reader.errors.values())


def _canvas(root: Element) -> tuple[Box, float]:
    """The view box, and how many millimetres its unit is."""
    width = height = 0.0
    with suppress(KeyError, ValueError):  # a size in percent says nothing
        width, height = (values.length(root.attributes[side]) for side in ("width", "height"))
    with suppress(TypeError, ValueError):
        box = Box(*values.numbers(root.attributes.get("viewBox", f"0 0 {width} {height}")))
        if root.tag == "svg" and min(box.width, box.height) > 1e-3 and width >= 0:
            return box, (width / box.width or 1) / values.PIXELS_PER_UNIT["mm"]
    raise ArtError(root.line, "it is not an SVG drawing with a size", "Give <svg> a viewBox.")


class _Reader:
    def __init__(self, by_id: Mapping[str, Element], swatches: Mapping[str, str]) -> None:
        self.by_id, self.swatches = by_id, swatches
        self.errors: dict[str, ArtError] = {}  # each problem at the first line that has it
        self.parts_read = 0
        self._clones: dict[object, tuple[list[Node], int]] = {}  # with how many parts each has

    def nodes(self, element: Element, style: Mapping[str, str], depth: int) -> list[Node]:
        self.parts_read += 1
        self._check_size(element, depth)
        attributes = element.attributes
        if element.tag == "defs":  # unused gradients do no harm, but a style sheet acts from here
            for child in element.children:
                if child.tag == "style":
                    self.nodes(child, style, depth + 1)
        if element.tag in UNSEEN or attributes.get("display") == "none":
            return []
        own = {key: attributes[key] for key in attributes.keys() & INHERITED}
        style = {**style, **{key: value for key, value in own.items() if value != "inherit"}}
        try:
            self._refuse_effects(element)
            children = self._content(element, style, depth)
            matrix = values.transform(attributes.get("transform", ""))
        except ValueError as error:
            self._note(element, f"<{element.tag}> cannot be read: {error}", "Save the file again.")
            return []
        if matrix == IDENTITY:
            return children
        return [Group(children, matrix)] if scale_of(matrix) > 1e-5 else []

    def _check_size(self, element: Element, depth: int) -> None:
        if depth > DEEPEST or self.parts_read > MOST_PARTS:
            problem = f"with its clones it has over {MOST_PARTS:,} parts or {DEEPEST} levels"
            raise ArtError(element.line, problem, "Simplify the drawing.")

    def _content(self, element: Element, style: Mapping[str, str], depth: int) -> list[Node]:
        if element.tag in SHAPES:
            return self._shapes(element, style) if style["visibility"] == "visible" else []
        if element.tag == "use":
            return self._clone(element, style, depth)
        if element.tag in ("text", "flowRoot") and not element.has_words:
            return []  # left by a stray click, and invisible in the editor
        if element.tag in ("g", "a") or depth == 0:
            return [n for child in element.children for n in self.nodes(child, style, depth + 1)]
        self._note(element, f"<{element.tag}> cannot be printed", REMEDIES.get(element.tag, FLAT))
        return []

    def _clone(self, use: Element, style: Mapping[str, str], depth: int) -> list[Node]:
        link = use.attributes.get("href", use.attributes.get(XLINK_HREF, ""))
        original = self.by_id.get(link[1:]) if link.startswith("#") else None
        if original is None or original.tag == "symbol":
            problem = "<use> points to something other than a shape or group in this file"
            self._note(use, problem, "Unlink the clone, or paste the shape itself.")
            return []
        place = Point(*(values.length(use.attributes.get(axis, "0")) for axis in "xy"))
        key = link, depth, frozenset(style.items())
        if key in self._clones:
            self.parts_read += self._clones[key][1]
        else:
            before = self.parts_read
            self._clones[key] = self.nodes(original, style, depth + 1), self.parts_read - before
        nodes, _ = self._clones[key]
        self._check_size(use, depth)
        return [at(place, *nodes)] if any(place) else nodes

    def _shapes(self, element: Element, style: Mapping[str, str]) -> list[Node]:
        path = values.outline(element.tag, element.attributes)
        self.parts_read += len(path)
        fill, line = self._paint(element, style, "fill"), self._line(element, style)
        even_odd = style["fill-rule"] == "evenodd"
        if not path or not (fill or line):
            return []
        order = style["paint-order"].replace("normal", "fill")
        if fill and line and order.replace("markers", "").strip().startswith("stroke"):
            return [Shape(path, None, line), Shape(path, fill, None, even_odd)]
        return [Shape(path, fill, line, even_odd)]

    def _line(self, element: Element, style: Mapping[str, str]) -> Line | None:
        colour = self._paint(element, style, "stroke")
        if not colour or (width := values.length(style["stroke-width"])) <= 0:
            return None
        cap, join = style["stroke-linecap"], style["stroke-linejoin"]
        dash = tuple(map(abs, values.numbers(style["stroke-dasharray"])))
        if cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
            raise ValueError("its line has an unknown cap or join")
        return Line(colour, width, dash if any(dash) else (), cast(Any, cap), cast(Any, join))

    def _paint(self, element: Element, style: Mapping[str, str], part: str) -> str | None:
        paint = style["color"] if style[part] == "currentColor" else style[part]
        opacity = 0 if paint in ("none", "transparent") else _opacity(style[f"{part}-opacity"])
        if opacity == 0:
            return None
        if paint.startswith("url("):
            self._note(element, "a gradient or pattern cannot be printed", FLAT)
            return None
        red, green, blue, *alpha = getrgb(paint)
        colour = f"#{red:02X}{green:02X}{blue:02X}"
        if opacity < 1 or alpha not in ([], [255]):
            self._note(element, "transparency cannot be printed", "Set the opacity to 100 %.")
        elif colour not in self.swatches:
            nearest = min(self.swatches, key=lambda known: _distance(known, colour))
            remedy = f"The nearest is {self.swatches[nearest]}, {nearest}: use it, or add a swatch."
            self._note(element, f"the colour {colour} is not in palette.toml", remedy)
        return self.swatches.get(colour)

    def _refuse_effects(self, element: Element) -> None:
        attributes = element.attributes
        for key in sorted(attributes.keys() & HARMLESS):
            if attributes[key] != HARMLESS[key]:
                self._note(
                    element, f"a {key} cannot be printed", REMEDIES.get(key, f"Release it. {FLAT}")
                )
        if _opacity(attributes.get("opacity", "1")) < 1:
            self._note(element, "transparency cannot be printed", "Set the opacity to 100 %.")

    def _note(self, element: Element, problem: str, remedy: str) -> None:
        self.errors.setdefault(problem, ArtError(element.line, problem, remedy))


def _opacity(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def _distance(one: str, other: str) -> int:
    return sum((a - b) ** 2 for a, b in zip(getrgb(one), getrgb(other), strict=True))
