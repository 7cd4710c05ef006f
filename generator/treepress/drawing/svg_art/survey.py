"""A walk over all that a publisher's SVG shows, before anything is drawn from it."""

import math
from contextlib import suppress
from typing import NamedTuple

from treepress.drawing.scene import IDENTITY, Matrix, then
from treepress.drawing.svg_art import values, vocabulary
from treepress.drawing.svg_art.document import Svg, shown_children
from treepress.drawing.svg_art.path_data import count_segments
from treepress.drawing.svg_art.reader import SLOT
from treepress.drawing.svg_art.settings import (
    HIDDEN,
    INITIAL,
    Style,
    check_type,
    refuse_link,
    resolved,
    unscaled_stroke,
)
from treepress.drawing.svg_art.xml_tree import (
    DEEPEST,
    MOST_CHARACTERS,
    MOST_PARTS,
    Element,
    cannot_print,
    too_complex,
)
from treepress.faults import unfit

LONGEST_LINK = 1000
TO_PATHS = "Turn the text into paths (Create Outlines, Flatten, or Object to Path)."
MOVING = {"animate", "animateColor", "animateMotion", "animateTransform", "set"}
FLOWED = {"flowRoot", "foreignObject"}
PIXELS_PER_MM = values.PIXELS_PER_UNIT["mm"]


class Place(NamedTuple):
    style: Style
    matrix: Matrix  # onto the page, in millimetres
    is_exact: bool  # whether that matrix is the whole truth: not so in a symbol or a pattern
    depth: int


class Survey:
    """Puts the settings of all that shows into the vocabulary, or refuses the drawing."""

    def __init__(self, svg: Svg) -> None:
        self.shown: set[Element] = set()
        self.around: set[Element] = set()  # each holds a gradient, clip or pattern that shows
        self.texts: list[tuple[Element, Style]] = []
        self.pictures: dict[Element, Matrix] = {}  # each with what takes it onto the page
        self.slots: list[tuple[Element, Matrix]] = []  # likewise, less its own transform
        self._svg, self._parts, self._characters = svg, 0, 0
        self._followed: set[Element] = set()
        self._kept: dict[Element, Style] = {}
        for element in svg.elements:  # these act from anywhere
            if element.tag in MOVING or (element.tag == "script" and element.has_words):
                raise cannot_print(f"<{element.tag}>", element.line)
        self._visit(svg.root, Place(INITIAL, svg.to_mm, svg.has_size, depth=0))

    def _visit(self, element: Element, outer: Place) -> None:
        settings, style = resolved(self._svg, element, outer.style)
        if settings is HIDDEN or not _draws(element):
            self._keep(element, HIDDEN)
            return
        self._count(element, settings, outer.depth)
        matrix, is_exact = outer.matrix, False
        with suppress(ValueError):  # then it is left to resvg
            matrix = then(values.transform(settings.get("transform", "")), matrix)
            is_exact = outer.is_exact
        if element is self._svg.root and math.dist(matrix, outer.matrix) > 1e-9:
            raise cannot_print("a transform on <svg>", element.line)
        is_framed = element.tag in ("svg", *vocabulary.LINKED) and element is not self._svg.root
        place = Place(style, matrix, is_exact and not is_framed, outer.depth + 1)
        self._settle(element, settings, place)
        if SLOT in settings:
            self.slots.append((element, outer.matrix))
        if element.tag in ("image", "feImage") and _link(element).startswith("data:"):
            self.pictures[element] = matrix
        if element.tag in (*vocabulary.WORDS, "a") and element.own_words:
            check_type(element, style)
            self.texts.append((element, style))
        self._follow_links(element, place)
        for child in shown_children(element):
            if child.tag not in vocabulary.UNSEEN:
                self._visit(child, place)

    def _count(self, element: Element, settings: Style, depth: int) -> None:
        outline = f"M{settings['points']}" if "points" in settings else settings.get("d", "")
        self._parts += 1 + count_segments(outline, MOST_PARTS)
        self._characters += sum(len(key) + len(value) for key, value in settings.items())
        if depth > DEEPEST or self._parts > MOST_PARTS or self._characters > MOST_CHARACTERS:
            raise too_complex(element.line)

    def _settle(self, element: Element, settings: dict[str, str], place: Place) -> None:
        """Deals with the settings whose effect depends on others, and keeps the result."""
        style = place.style
        is_stroked = style["stroke"] != "none" and element.tag not in vocabulary.GROUPS
        if settings.pop("vector-effect", "none") != "none" and is_stroked:
            to_pixels = then(place.matrix, (PIXELS_PER_MM, 0, 0, PIXELS_PER_MM, 0, 0))
            is_plain = place.is_exact and element.tag in vocabulary.SHAPES
            settings["stroke-width"] = unscaled_stroke(
                element, style, to_pixels if is_plain else None
            )
        if settings.pop("pathLength", None) and style["stroke-dasharray"] != "none":
            raise cannot_print("pathLength", element.line)
        if element.tag != "image" and (link := _link(element)).startswith("#"):
            settings["href"] = link
        self._keep(element, settings)
        self.shown.add(element)

    def _keep(self, element: Element, settings: dict[str, str]) -> None:
        if self._kept.setdefault(element, settings) != settings:
            raise cannot_print("var() or vector-effect that differs between clones", element.line)
        element.settings = settings

    def _follow_links(self, element: Element, place: Place) -> None:
        link = _link(element)
        if link and not link.startswith("#") and element not in self.pictures:
            refuse_link(link, element)
        urls = [element.settings[key] for key in vocabulary.TARGETS if key in element.settings]
        if element.tag != "use":
            urls.append(element.settings.get("href", ""))
        elif original := self._svg.target(link):  # drawn again at each use, in that use's style
            self._visit(original, place)
        # A gradient, clip or pattern counts once, and has the style of where it is written.
        for linked in filter(None, map(self._svg.target, urls)):
            if linked not in self._followed and linked not in self.shown:
                self._followed.add(linked)
                style = self._style_in(linked.parent)
                matrix = then(_units(element, linked), place.matrix)
                self._visit(linked, Place(style, matrix, False, place.depth))

    def _style_in(self, element: Element | None) -> Style:
        if element is None:
            return INITIAL
        settings, style = resolved(self._svg, element, self._style_in(element.parent))
        if element not in self.shown:
            element.settings = settings
            self.around.add(element)
        return style


def _draws(element: Element) -> bool:
    """An element that we do not know is refused, unless there is nothing in it."""
    if element.tag in vocabulary.ELEMENTS:
        return True
    if element.tag in FLOWED and element.has_words:
        raise unfit("it has flowed text, which cannot be printed", TO_PATHS, element.line)
    if element.tag in ("", "flowRoot") or (
        not (element.children or element.styles or element.tag.startswith("fe"))
        and element.tag not in vocabulary.TARGETS["fill"]
    ):
        return False
    raise cannot_print(f"<{element.tag}>", element.line)


def _link(element: Element) -> str:
    """Its start, which is enough to tell a name, an address and a packed picture apart."""
    return "" if element.tag == "a" else element.attributes.get("href", "")[:LONGEST_LINK].strip()


def _units(user: Element, linked: Element) -> Matrix:
    """Figma puts a picture into a pattern, measured in fractions of the shape that it fills."""
    if linked.attributes.get("patternContentUnits") != "objectBoundingBox":
        return IDENTITY
    with suppress(KeyError, ValueError):
        width, height = (values.length(user.settings[side]) for side in ("width", "height"))
        return width, 0, 0, height, 0, 0
    return 0, 0, 0, 0, 0, 0  # of unknown size, so never thought blurred
