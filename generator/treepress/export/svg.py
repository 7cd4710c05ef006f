"""Scenes as SVG. Text becomes outlines, so no font need be installed."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from html import escape
from typing import Any, TypeVar
from xml.etree import ElementTree

import svgwrite

from treepress.drawing.fonts import Font
from treepress.drawing.palette import Inks, as_hex
from treepress.drawing.paths import Path, rect
from treepress.drawing.prose import one_line
from treepress.drawing.raster import Raster, Size, data_address
from treepress.drawing.scene import (
    IDENTITY,
    Group,
    Line,
    Matrix,
    Node,
    Page,
    Picture,
    Shape,
    Symbol,
    Text,
    then,
)
from treepress.export import pictures
from treepress.export.notation import matrix, numbers, outline

Element = Any  # svgwrite has no types
Made = TypeVar("Made")

USUAL = {"stroke-linecap": "round", "stroke-linejoin": "round"}  # set once, on the <svg>
VERBS = {"M": "M%s %s", "L": "L%s %s", "C": "C%s %s %s %s %s %s", "Z": "Z"}


def write_svg(page: Page, title: str, inks: Inks) -> bytes:
    """A file of the page's true size."""
    writer, size = Writer(inks, [page.content]), numbers([page.width, page.height])
    svg, (width, height) = writer.svg, size.split()
    svg.update({"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {size}", **USUAL})
    svg.set_desc(title=one_line(title))
    svg.elements += [svg.rect(size=(width, height), fill="#FFFFFF"), writer.element(page.content)]
    return f'<?xml version="1.0" encoding="utf-8"?>\n{markup(svg.get_xml())}\n'.encode()


def markup(xml: ElementTree.Element) -> str:
    """ElementTree's own `tostring` takes far longer. No attribute holds a user's text."""
    attributes = "".join([f' {name}="{value}"' for name, value in xml.items()])
    inside = escape(xml.text) if xml.text else "".join(map(markup, xml))
    return f"<{xml.tag}{attributes}>{inside}</{xml.tag}>" if inside else f"<{xml.tag}{attributes}/>"


def tight(spelt: str) -> str:
    """Numbers without the spaces and noughts that SVG can do without."""
    return spelt.replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")


class Writer:
    """Makes the elements of some drawings, and keeps what they share in its <defs>."""

    has_titles = True  # which give the words of each text
    id_form = "{name}-{number}"

    def __init__(self, inks: Inks, drawings: Sequence[Node]) -> None:
        self.svg = svgwrite.Drawing(debug=False)
        self._inks, self._drawings = inks, drawings
        self._made: dict[Hashable, Any] = {}

    def once(self, make: Callable[..., Made], *arguments: Hashable) -> Made:
        """A `cache` of a method would tie the writer in a cycle, which a run never collects."""
        if (key := (make.__name__, arguments)) not in self._made:
            self._made[key] = make(*arguments)
        made: Made = self._made[key]
        return made

    def element(self, node: Node, place: Matrix = IDENTITY) -> Element:
        match node:
            case Shape(path, fill, line, even_odd):
                element = self.outline(path)
                element.attribs |= self.once(self.paint, fill, line, even_odd)
            case Text(run, start, em):
                unit = em / run.font.units_per_em
                element, place = self._text(node), then((unit, 0, 0, -unit, *start), place)
            case Picture((x, y, width, height), raster):
                element = self.use(self.once(self._define_raster, raster))
                place = then((width, 0, 0, height, x, y), place)
            case Symbol():
                element = self.use(self.once(self._define_symbol, node))
            case Group([only], transform, None):
                return self.element(only, then(transform, place))
            case Group(children, transform, clip):
                element, place = self._group(map(self.element, children)), then(transform, place)
                if clip:
                    element["clip-path"] = f"url({self.once(self._define_clip, clip)})"
        return self.placed(element, place)

    def placed(self, element: Element, place: Matrix) -> Element:
        if place != IDENTITY:
            element["transform"] = _transform(place)
        return element

    def outline(self, path: Path) -> Element:
        """Of a shape, without its paint."""
        return self.path(path)

    def path_data(self, path: Path) -> str:
        return _absolute(path)

    def path(self, path: Path) -> Element:
        element = svgwrite.path.Path(factory=self.svg)
        element.commands = self.path_data(path)  # as one string, which needs no flattening
        return element

    def paint(self, fill: str | None, line: Line | None, even_odd: bool) -> dict[str, str]:
        paint = {"fill": as_hex(self._inks.fill(fill)) if fill else "none"}
        if even_odd:
            paint["fill-rule"] = "evenodd"
        if line:
            paint["stroke"] = as_hex(self._inks.line(line.colour))
            paint["stroke-width"] = numbers([line.width], 4)
            paint["stroke-linecap"], paint["stroke-linejoin"] = line.cap, line.join
            if line.join == "miter":
                paint["stroke-miterlimit"] = numbers([line.miter_limit])
            if line.dash:
                paint["stroke-dasharray"] = numbers(line.dash)
        return {name: value for name, value in paint.items() if USUAL.get(name) != value}

    def picture(self, raster: Raster, width: float) -> Element:
        """In a unit square. A JPEG with a mask is a fraction of the size of a PNG."""
        size = raster.size_for(width)
        picture = self._group([self.image("jpeg", pictures.colours(raster, size), size)])
        if opacity := pictures.mask(raster, size):
            mask = self.svg.mask()
            mask.add(self.image("png", opacity, size))
            picture["mask"] = f"url({self.define(mask, 'mask')})"
        picture["transform"] = f"scale({1 / size[0]:.9g} {1 / size[1]:.9g})"
        return picture

    def image(self, kind: str, file: bytes, size: Size) -> Element:
        address = data_address(f"image/{kind}", file)
        return self.svg.image(address, size=size, preserveAspectRatio="none")

    def use(self, address: str) -> Element:
        return svgwrite.container.Use(address, factory=self.svg)

    def define(self, element: Element, name: str) -> str:
        element["id"] = self.id_form.format(name=name, number=len(self.svg.defs.elements))
        self.svg.defs.add(element)
        return f"#{element['id']}"

    def _text(self, text: Text) -> Element:
        """In its font's units."""
        font, x, glyphs = text.run.font, 0.0, []
        for glyph in text.run.glyphs:
            if address := self.once(self._define_glyph, font, glyph.id):
                glyphs.append(use := self.use(address))
                use.attribs["x"] = str(round((x + glyph.right) * font.units_per_em))
                if glyph.down:
                    use["y"] = round(-glyph.down * font.units_per_em)
            x += glyph.advance
        element = self._group(glyphs)
        element.attribs |= self.once(self.paint, text.colour, None, False)
        element.set_desc(title=text.run.text if self.has_titles else None)
        return element

    def _group(self, elements: Iterable[Element]) -> Element:
        group = svgwrite.container.Group(factory=self.svg)
        group.elements += elements
        return group

    def _define_symbol(self, symbol: Symbol) -> str:
        clipped = self.element(Group(symbol.children, clip=rect(symbol.box)))
        return self.define(clipped, "drawing")  # its own name may be of another season

    def _define_glyph(self, font: Font, glyph_id: int) -> str | None:
        path = font.outline(glyph_id)
        return self.define(self.path(path), "glyph") if path else None

    def _define_clip(self, path: Path) -> str:
        clip = self.svg.clipPath()
        clip.add(self.path(path))
        return self.define(clip, "clip")

    def _define_raster(self, raster: Raster) -> str:
        return self.define(self.picture(raster, self._widths[raster.name]), "picture")

    @cached_property
    def _widths(self) -> dict[str, float]:
        return pictures.pixels_needed(self._drawings)


@lru_cache(8192)
def _absolute(path: Path) -> str:
    return outline(path, VERBS)


@lru_cache(8192)
def _transform(values: Matrix) -> str:
    if values[:4] == IDENTITY[:4]:
        return tight(f"translate({numbers(values[4:])})")
    return tight(f"matrix({matrix(values)})")
