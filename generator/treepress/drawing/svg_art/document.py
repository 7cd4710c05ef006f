"""An SVG file with its styles applied and its page measured."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Matrix, bounds
from treepress.drawing.svg_art import colours, values
from treepress.drawing.svg_art.xml_tree import Element, parse
from treepress.faults import unfit

SIMPLE_SELECTOR = re.compile(r"[.#]?[\w-]+")
ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}
LONGEST_RULE = 200  # declarations; drawing programs write a dozen


class Svg:
    def __init__(self, data: bytes) -> None:
        self.elements = parse(data)
        self.root = self.elements[0]
        self.by_id = {e.attributes["id"]: e for e in self.elements[::-1] if "id" in e.attributes}
        if colours.may_be_newer(data):
            colours.spell_out(self.elements)
        self.style_sheet = _uncommented("".join(e.text for e in self.elements if e.tag == "style"))
        self.has_plain_styles = self._apply_styles()
        self.view, width, height = self._size()
        self.box, self.to_mm = self._page(width, height)

    def target(self, link: str) -> Element | None:
        """What "#name" or "url(#name)" points to."""
        match = re.fullmatch(r"""\s*(?:url\(\s*["']?)?#([^"')]+)(?:["']?\s*\).*)?""", link)
        return self.by_id.get(match[1]) if match else None

    def _apply_styles(self) -> bool:
        """Whether every rule was for a plain tag, class or id, and so has been applied."""
        rules: dict[str, dict[str, tuple[int, str]]] = defaultdict(dict)
        plain = "!" not in self.style_sheet
        for order, rule in enumerate(self.style_sheet.split("}")[:-1]):
            selectors, _, body = rule.partition("{")
            declared = {key: (order, value) for key, value in _declarations(body)}
            for selector in map(str.strip, selectors.split(",")):
                short = len(rules[selector]) + len(declared) < LONGEST_RULE
                if short and SIMPLE_SELECTOR.fullmatch(selector):
                    rules[selector].update(declared)
                else:
                    plain = False
        for element in self.elements:
            if rules or "style" in element.attributes:
                _cascade(element, rules)
        return plain

    def _size(self) -> tuple[Box, float, float]:
        """The view box, and the page's width and height in pixels."""
        settings, stated = self.root.settings, [0.0, 0.0]
        for index, side in enumerate(("width", "height")):
            with suppress(KeyError, ValueError):  # a size in percent says nothing
                stated[index] = values.length(settings[side])
        with suppress(TypeError, ValueError):
            view = Box(*values.numbers(settings.get("viewBox", "")) or (0, 0, *stated))
            if self.root.tag == "svg" and min(view.width, view.height) > 1e-3 and min(stated) >= 0:
                unit = stated[0] / view.width or stated[1] / view.height or 1
                return view, stated[0] or view.width * unit, stated[1] or view.height * unit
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
    children = [child for child in element.children if "requiredExtensions" not in child.settings]
    if element.tag == "switch":
        return [child for child in children if child.tag not in ("", "title", "desc")][:1]
    return children


def _cascade(element: Element, rules: dict[str, dict[str, tuple[int, str]]]) -> None:
    settings = element.settings = dict(element.attributes)
    classes = {f".{name}" for name in settings.get("class", "").split()}
    for selectors in ([element.tag], classes, [f"#{settings.get('id')}"]):
        found = [pair for selector in selectors for pair in rules.get(selector, {}).items()]
        settings.update((key, value) for key, (_, value) in sorted(found, key=lambda p: p[1]))
    settings.update(_declarations(_uncommented(settings.pop("style", ""))))


def _declarations(text: str) -> Iterator[tuple[str, str]]:
    for declaration in text.split(";"):
        key, colon, value = declaration.partition(":")
        if colon:
            yield key.strip(), value.strip()


def _uncommented(css: str) -> str:
    return re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", css)
