"""A page as an SVG at true size. Text becomes outlines, so no font need be installed."""

from functools import cache
from typing import Any

import svgwrite

from treepress.drawing.fonts import Font
from treepress.drawing.palette import Inks
from treepress.drawing.paths import Path, rect
from treepress.drawing.scene import IDENTITY, Group, Node, Page, Shape, Symbol, Text
from treepress.export.notation import matrix, numbers


def write_svg(page: Page, title: str, inks: Inks) -> bytes:
    width, height = numbers([page.width]), numbers([page.height])
    svg = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    svg.set_desc(title=" ".join(title.split()))
    svg.add(svg.rect(size=(width, height), fill="#FFFFFF"))
    svg.add(_Translator(svg, inks).element(page.content))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg.tostring()}\n'.encode()


class _Translator:
    def __init__(self, svg: Any, inks: Inks) -> None:
        self._svg, self._inks = svg, inks
        self._symbol = cache(self._define_symbol)
        self._glyph = cache(self._define_glyph)

    def element(self, node: Node) -> Any:
        match node:
            case Shape():
                return self._svg.path(_outline(node.path), **self._paint(node))
            case Text():
                return self._text(node)
            case Symbol():
                return self._svg.use(self._symbol(node))
            case Group():
                return self._group(node)

    def _group(self, group: Group) -> Any:
        element = self._svg.g()
        if group.transform != IDENTITY:
            element["transform"] = f"matrix({matrix(group.transform)})"
        if group.clip:
            clip = self._svg.clipPath()
            clip.add(self._svg.path(_outline(group.clip)))
            element["clip-path"] = f"url({self._define(clip, 'clip')})"
        for child in group.children:
            element.add(self.element(child))
        return element

    def _text(self, text: Text) -> Any:
        font = text.run.font
        em, x = font.units_per_em, 0.0
        element = self._svg.g(
            fill=_hex(self._inks.fill(text.colour)),
            transform=f"matrix({matrix((text.em / em, 0, 0, -text.em / em, *text.start))})",
        )
        element.set_desc(title=text.run.text)
        for glyph in text.run.glyphs:
            if font.outline(glyph.id):
                place = round((x + glyph.right) * em), round(-glyph.down * em)
                element.add(self._svg.use(self._glyph(font, glyph.id), insert=place))
            x += glyph.advance
        return element

    def _paint(self, shape: Shape) -> dict[str, str]:
        paint = {"fill": _hex(self._inks.fill(shape.fill)) if shape.fill else "none"}
        if shape.even_odd:
            paint["fill-rule"] = "evenodd"
        if line := shape.line:
            paint["stroke"] = _hex(self._inks.line(line.colour))
            paint["stroke-width"] = numbers([line.width], 4)
            paint["stroke-linecap"], paint["stroke-linejoin"] = line.cap, line.join
            if line.dash:
                paint["stroke-dasharray"] = numbers(line.dash)
        return paint

    def _define_symbol(self, symbol: Symbol) -> str:
        return self._define(self._group(Group(symbol.children, clip=rect(symbol.box))), symbol.name)

    def _define_glyph(self, font: Font, glyph_id: int) -> str:
        return self._define(self._svg.path(_outline(font.outline(glyph_id))), "glyph")

    def _define(self, element: Any, name: str) -> str:
        element["id"] = f"{name}-{len(self._svg.defs.elements)}"
        self._svg.defs.add(element)
        return f"#{element['id']}"


@cache
def _outline(path: Path) -> str:
    return "".join([verb + numbers(points) for verb, points in path])


@cache
def _hex(components: tuple[float, ...]) -> str:
    rgb = components * 3 if len(components) == 1 else components
    return "#" + bytes(round(part * 255) for part in rgb).hex().upper()
