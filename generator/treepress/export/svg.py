"""A page as an SVG at true size. Text becomes outlines, so no font need be installed."""

import base64
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

import svgwrite

from treepress.drawing.fonts import Font
from treepress.drawing.palette import Inks, as_hex
from treepress.drawing.paths import Path, rect
from treepress.drawing.raster import MOST_PIXELS, Raster
from treepress.drawing.scene import IDENTITY, Group, Line, Node, Page, Picture, Shape, Symbol, Text
from treepress.export import pictures
from treepress.export.notation import matrix, numbers, outline

SVG_MITER_LIMIT = 4
VERBS = {"M": "M%s %s", "L": "L%s %s", "C": "C%s %s %s %s %s %s", "Z": "Z"}


def write_svg(page: Page, title: str, inks: Inks) -> bytes:
    width, height = numbers([page.width]), numbers([page.height])
    svg = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    svg.set_desc(title=" ".join(title.split()))
    svg.add(svg.rect(size=(width, height), fill="#FFFFFF"))
    svg.add(Translator(svg, inks, [page.content]).element(page.content))
    markup = _Spelt.revealed(svg.tostring())
    return f'<?xml version="1.0" encoding="utf-8"?>\n{markup}\n'.encode()


class _Spelt:
    """A run of shapes or glyphs, as markup. An element for each would take five times as long.

    It holds only our numbers and colours. It passes through svgwrite as a comment, which is not
    escaped; a user's text is, so it cannot look like one.
    """

    def __init__(self, parts: Iterable[str]) -> None:
        self._markup = "".join(parts)

    def get_xml(self) -> Any:
        return ElementTree.Comment(self._markup)

    @staticmethod
    def revealed(document: str) -> str:
        return document.replace("<!--", "").replace("-->", "")


class Translator:
    """Makes svgwrite's elements, and keeps what they share in the drawing's <defs>.

    A picture is sized for its largest place in `contents`, up to `most_pixels`.
    """

    def __init__(
        self, svg: Any, inks: Inks, contents: Sequence[Node], most_pixels: int = MOST_PIXELS
    ) -> None:
        self._svg, self._inks = svg, inks
        self._contents, self._most_pixels = contents, most_pixels
        self._raster = cache(self._define_raster)
        self._symbol = cache(self._define_symbol)
        self._glyph, self._paint = cache(self._define_glyph), cache(self._spell_paint)

    def element(self, node: Node) -> Any:
        match node:
            case Shape():
                return _Spelt([self._shape(node)])
            case Text():
                return self._text(node)
            case Picture():
                x, y, width, height = node.box
                place = f"matrix({matrix((width, 0, 0, height, x, y))})"
                return self._svg.use(self._raster(node.raster), transform=place)
            case Symbol():
                return self._svg.use(self._symbol(node))
            case Group():
                return self._group(node)

    def _group(self, group: Group) -> Any:
        match group:
            case Group([only], transform, None) if transform == IDENTITY:
                return self.element(only)
            case Group([Shape() as only], transform, None):
                return _Spelt([self._shape(only, f' transform="matrix({matrix(transform)})"')])
        element = self._svg.g()
        if group.transform != IDENTITY:
            element["transform"] = f"matrix({matrix(group.transform)})"
        if group.clip:
            clip = self._svg.clipPath()
            clip.add(self._svg.path(_outline(group.clip)))
            element["clip-path"] = f"url({self._define(clip, 'clip')})"
        for kind, alike in groupby(group.children, type):
            run: Any = alike
            element.elements += (
                [_Spelt(map(self._shape, run))] if kind is Shape else map(self.element, run)
            )
        return element

    def _text(self, text: Text) -> Any:
        font = text.run.font
        em, x, glyphs = font.units_per_em, 0.0, []
        element = self._svg.g(
            fill=as_hex(self._inks.fill(text.colour)),
            transform=f"matrix({matrix((text.em / em, 0, 0, -text.em / em, *text.start))})",
        )
        element.set_desc(title=text.run.text)
        for glyph in text.run.glyphs:
            if font.outline(glyph.id):
                place = f'x="{round((x + glyph.right) * em)}" y="{round(-glyph.down * em)}"'
                glyphs.append(f'<use {place} xlink:href="{self._glyph(font, glyph.id)}"/>')
            x += glyph.advance
        element.add(_Spelt(glyphs))
        return element

    def _shape(self, shape: Shape, place: str = "") -> str:
        paint = self._paint(shape.fill, shape.line, shape.even_odd)
        return f'<path d="{_outline(shape.path)}"{paint}{place}/>'

    def _spell_paint(self, fill: str | None, line: Line | None, even_odd: bool) -> str:
        paint = {"fill": as_hex(self._inks.fill(fill)) if fill else "none"}
        if even_odd:
            paint["fill-rule"] = "evenodd"
        if line:
            paint["stroke"] = as_hex(self._inks.line(line.colour))
            paint["stroke-width"] = numbers([line.width], 4)
            paint["stroke-linecap"], paint["stroke-linejoin"] = line.cap, line.join
            if line.join == "miter" and line.miter_limit != SVG_MITER_LIMIT:
                paint["stroke-miterlimit"] = numbers([line.miter_limit])
            if line.dash:
                paint["stroke-dasharray"] = numbers(line.dash)
        return "".join(f' {name}="{value}"' for name, value in paint.items())

    def _define_symbol(self, symbol: Symbol) -> str:
        return self._define(self._group(Group(symbol.children, clip=rect(symbol.box))), symbol.name)

    def _define_raster(self, raster: Raster) -> str:
        """In a unit square. A JPEG with a mask is a fraction of the size of a PNG."""
        size = raster.size_for(self._widths.get(raster.name, raster.width), self._most_pixels)
        picture = self._svg.g()
        picture.add(self._image("jpeg", pictures.colours(raster, size), size))
        if opacity := pictures.mask(raster, size):
            mask = self._svg.mask()
            mask.add(self._image("png", opacity, size))
            picture["mask"] = f"url({self._define(mask, 'mask')})"
        picture["transform"] = f"scale({1 / size[0]:.9g} {1 / size[1]:.9g})"
        return self._define(picture, "picture")

    def _image(self, kind: str, file: bytes, size: tuple[int, int]) -> Any:
        return self._svg.image(
            f"data:image/{kind};base64,{base64.b64encode(file).decode()}", size=size
        )

    @cached_property
    def _widths(self) -> dict[str, float]:
        return pictures.pixels_needed(self._contents)

    def _define_glyph(self, font: Font, glyph_id: int) -> str:
        key = f"glyph-{len(self._svg.defs.elements)}"
        self._svg.defs.add(_Spelt([f'<path d="{_outline(font.outline(glyph_id))}" id="{key}"/>']))
        return f"#{key}"

    def _define(self, element: Any, name: str) -> str:
        element["id"] = f"{name}-{len(self._svg.defs.elements)}"
        self._svg.defs.add(element)
        return f"#{element['id']}"


@lru_cache(8192)
def _outline(path: Path) -> str:
    return outline(path, VERBS)
