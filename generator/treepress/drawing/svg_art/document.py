"""An SVG file with its styles applied and its page measured."""

import math
import re
from contextlib import suppress
from urllib.parse import unquote

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Matrix, bounds
from treepress.drawing.svg_art import values
from treepress.drawing.svg_art.vocabulary import UNSEEN
from treepress.drawing.svg_art.xml_tree import HTML_NAMESPACE, Element, parse
from treepress.faults import unfit

ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}


class Svg:
    def __init__(self, data: bytes) -> None:
        self.elements = parse(data)
        self.root = self.elements[0]
        self.by_id = {e.attributes["id"]: e for e in self.elements[::-1] if "id" in e.attributes}
        if any(e.tag == "style" or "style" in e.attributes for e in self.elements):
            from treepress.drawing.svg_art import styles  # our own art has none

            links = (e.attributes.get("href", "") for e in self.elements if e.tag == "use")
            styles.apply(self.elements, filter(None, map(self.target, dict.fromkeys(links))))
        self.view, width, height, self.has_size = self._size()
        self.box, self.to_mm = self._page(width, height)

    def target(self, link: str) -> Element | None:
        """What "#name" or "url(#name)" points to."""
        name = url[1] if (url := values.URL.fullmatch(link)) else link.strip()
        found = self.by_id.get(name[1:]) or self.by_id.get(unquote(name[1:]))
        return found if name.startswith("#") else None

    def _size(self) -> tuple[Box, float, float, bool]:
        """The view box, the page's width and height in pixels, and whether it states them."""
        settings, stated = self.root.settings, [0.0, 0.0]
        for index, side in enumerate(("width", "height")):
            with suppress(KeyError, ValueError):  # a size in percent says nothing
                stated[index] = values.length(settings[side])
        with suppress(TypeError, ValueError):
            view = Box(*values.numbers(settings.get("viewBox", "")) or (0, 0, *stated))
            if self.root.tag == "svg" and min(view.width, view.height) > 1e-3 and min(stated) >= 0:
                unit = stated[0] / view.width or stated[1] / view.height or 1
                width, height = stated[0] or view.width * unit, stated[1] or view.height * unit
                return view, width, height, any(stated)
        problem = "it is not an SVG drawing with a size"
        raise unfit(problem, "Give <svg> a viewBox.", self.root.line)

    def _page(self, width: float, height: float) -> tuple[Box, Matrix]:
        """The page in millimetres, and what takes the drawing's units there."""
        view, fit = self.view, self.root.settings.get("preserveAspectRatio", "")
        across, down = width / view.width, height / view.height
        if math.isclose(across, down, rel_tol=2e-3):  # editors round the size
            down = across
        elif "none" not in fit:
            across = down = (max if "slice" in fit else min)(across, down)
            sides = re.findall("Min|Mid|Max", fit + "MidMid")
            left, top = (ALIGNMENTS[side] for side in sides[:2])
            seen = Box(*view.point(left, top), width / across, height / down)
            view = seen.moved(-left * seen.width, -top * seen.height)
        per_mm = values.PIXELS_PER_UNIT["mm"]
        to_mm = (across / per_mm, 0, 0, down / per_mm, 0, 0)
        return bounds(view, to_mm), to_mm


def shown_children(element: Element) -> list[Element]:
    """Of a <switch>, only the first that needs no plug-in: Illustrator hides its own data so."""
    children = [child for child in element.children if _is_wanted(child.attributes)]
    if element.tag == "switch":
        return [child for child in children if child.tag not in UNSEEN][:1]
    return children


def _is_wanted(conditions: dict[str, str]) -> bool:
    """By a browser that is set to English."""
    if conditions.get("requiredExtensions", HTML_NAMESPACE) != HTML_NAMESPACE:
        return False
    return "systemLanguage" not in conditions or bool(
        re.search(r"(?:^|,)\s*en\b", conditions["systemLanguage"])
    )
