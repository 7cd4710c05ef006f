"""A walk over all that a publisher's SVG shows, before anything is drawn from it."""

import re
from collections.abc import Mapping
from contextlib import suppress

from treepress.drawing.scene import IDENTITY, Matrix, then
from treepress.drawing.svg_art import values
from treepress.drawing.svg_art.document import Svg, shown_children
from treepress.drawing.svg_art.path_data import count_segments
from treepress.drawing.svg_art.reader import SLOT, WORDS, inherited, is_hidden
from treepress.drawing.svg_art.xml_tree import (
    DEEPEST,
    MOST_CHARACTERS,
    MOST_PARTS,
    NO_LINKS,
    Element,
    too_complex,
)
from treepress.faults import unfit

LONGEST_LINK = 1000
FONT = {"font-family": "", "font": ""}
OUTSIDE = re.compile(r"""url\(\s*+["']?+\s*+(?!#|data:)([^"')]*)""")
TO_PATHS = "Turn the text into paths (Create Outlines, Flatten, or Object to Path)."
# What resvg would leave out or misdraw without a word: the settings, and their values.
MISDRAWN = {
    **dict.fromkeys(
        ("fill", "stroke", "color", "stop-color", "flood-color"),
        re.compile(r"(ok)?l(ab|ch)\(|hwb\(|color(-mix)?\("),
    ),
    "clip-path": re.compile(r"(?!url)\w+\("),
    "transform": re.compile(r".*\d(deg|px|%)"),
    "transform-box": re.compile("fill-box|stroke-box"),
    "background": re.compile(r".*gradient\("),  # Figma's angular one, as HTML inside the SVG
}


class Survey:
    """Refuses a drawing that is too complex or links to another file, and notes what it holds."""

    def __init__(self, svg: Svg) -> None:
        self.texts: list[tuple[Element, str]] = []  # each with the fonts that it names
        self.pictures: dict[Element, Matrix] = {}  # each with what takes it onto the page
        self.slots: list[tuple[Element, Matrix]] = []  # likewise, less its own transform
        self._svg, self._parts, self._characters = svg, 0, 0
        self._followed: set[Element] = set()
        if "@import" in svg.style_sheet:
            raise unfit("it links to a style sheet", NO_LINKS)
        self._visit(svg.root, FONT, svg.to_mm, depth=0)

    def _visit(self, element: Element, font: Mapping[str, str], outer: Matrix, depth: int) -> None:
        settings, font = element.settings, inherited(font, element)
        outline = f"M{settings['points']}" if "points" in settings else settings.get("d", "")
        self._parts += 1 + count_segments(outline, MOST_PARTS)
        self._characters += sum(len(key) + len(settings[key]) for key in settings if key != "href")
        if depth > DEEPEST or self._parts > MOST_PARTS or self._characters > MOST_CHARACTERS:
            raise too_complex(element.line)
        matrix = outer
        with suppress(ValueError):  # a browser passes over it too
            matrix = then(values.transform(settings.get("transform", "")), outer)
        self._note(element, font, matrix)
        if SLOT in settings:
            self.slots.append((element, outer))
        for linked in self._links(element):
            # A clone is drawn again at each use; a gradient, clip or pattern counts once.
            if element.tag == "use" or linked not in self._followed:
                self._followed.add(linked)
                self._visit(linked, font, then(_units(element, linked), matrix), depth + 1)
        for child in shown_children(element):
            if element.tag == "foreignObject" or not is_hidden(child):
                self._visit(child, font, matrix, depth + 1)

    def _note(self, element: Element, font: Mapping[str, str], matrix: Matrix) -> None:
        if element.tag in WORDS - {"text"} and element.has_words:
            raise unfit("it has flowed text, which cannot be printed", TO_PATHS, element.line)
        if feature := _misdrawn(element):
            problem = f"it uses {feature[:60]!r}, which we cannot print"
            raise unfit(problem, "Save it as PNG instead.", element.line)
        if element.tag in ("text", "tspan", "textPath") and element.own_words:
            self.texts.append((element, font["font-family"] or font["font"]))
        if element.tag in ("image", "feImage") and _link(element).startswith("data:"):
            self.pictures[element] = matrix

    def _links(self, element: Element) -> list[Element]:
        link = "" if element.tag == "a" else _link(element)
        urls = [
            value for key, value in element.settings.items() if key != "href" and "url(" in value
        ]
        outside = [address for url in urls for address in OUTSIDE.findall(url)]
        if link and not link.startswith(("#", "data:")):
            outside.append(link)
        if outside:
            problem = f"it links to another file or address, {outside[0][:60]!r}"
            raise unfit(problem, NO_LINKS, element.line)
        return list(filter(None, map(self._svg.target, [link, *urls])))


def _misdrawn(element: Element) -> str:
    settings = element.settings
    if element.tag.lower() in ("meshgradient", "hatch"):
        return element.tag
    if "pathLength" in settings and settings.get("stroke-dasharray", "none") != "none":
        return "pathLength"
    keys = sorted(settings.keys() & MISDRAWN.keys())
    return next(
        (f"{key}: {settings[key]}" for key in keys if MISDRAWN[key].match(settings[key])), ""
    )


def _link(element: Element) -> str:
    """Its start, which is enough to tell a name, an address and a packed picture apart."""
    return element.attributes.get("href", "")[:LONGEST_LINK].strip()


def _units(user: Element, linked: Element) -> Matrix:
    """Figma puts a picture into a pattern, measured in fractions of the shape that it fills."""
    if linked.settings.get("patternContentUnits") != "objectBoundingBox":
        return IDENTITY
    with suppress(KeyError, ValueError):
        width, height = (values.length(user.settings[side]) for side in ("width", "height"))
        return width, 0, 0, height, 0, 0
    return 0, 0, 0, 0, 0, 0  # of unknown size, so never thought blurred
