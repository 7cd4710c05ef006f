"""A page's pictures as inline SVG. They share one set of definitions and paints, to stay small."""

import base64
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import cycle
from operator import sub

from treepress.drawing.palette import Inks
from treepress.drawing.paths import Path, rect
from treepress.drawing.raster import Raster, Size
from treepress.drawing.restyle import outlined
from treepress.drawing.scene import (
    IDENTITY,
    Group,
    Line,
    Matrix,
    Node,
    Picture,
    Shape,
    Symbol,
    Text,
    scale_of,
)
from treepress.export import pictures
from treepress.export.notation import numbers
from treepress.web.colours import css

OUTLINE = re.compile(r"<outline (\w+)")  # stands in for a path until its uses have been counted
REFERENCE_LENGTH = 28  # characters
SMALL_OUTLINE = 4  # one that stays this near its origin is likely to be enlarged
SHARPNESS = (0.5, 0.35, 0.25, 0.15)  # of what print needs; the first that fits the room is taken
QUALITY = 75
EFFORT = 2  # of WebP's 6: the default takes several times as long, to save 3 %


class Gallery:
    def __init__(self, inks: Inks) -> None:
        self._inks = inks
        self._shown: list[Node] = []
        self._definitions: list[str] = []
        self._paints: dict[tuple[str | None, Line | None, bool], int] = {}
        self._outlines: dict[Path, str] = {}
        self._rasters: dict[str, Raster] = {}
        self._define, self._symbol = cache(self._add_definition), cache(self._define_symbol)

    def markup(self, node: Node) -> str:
        self._shown.append(node)
        return self._element(node)

    def completed(self, html: str, room: int) -> bytes:
        """The markup with its outlines filled in, and followed by all that it refers to.

        Pictures made of pixels get coarser until the whole has at most `room` bytes.
        """
        paints = f"<style>{''.join(self._paint_rules())}</style>"
        start = "\n".join([html, '<svg class="definitions" aria-hidden="true"><defs>', paints])
        draft = "\n".join([start, *self._definitions, ""])
        uses, shapes, shared = Counter(OUTLINE.findall(draft)), {}, []
        for path, key in self._outlines.items():
            shapes[key] = f'<path d="{_path_data(path)}"'
            if (uses[key] - 1) * len(shapes[key]) > uses[key] * REFERENCE_LENGTH:
                shared.append(f'{shapes[key]} id="{key}"/>\n')
                shapes[key] = f'<use href="#{key}"'
        vectors = OUTLINE.sub(lambda found: shapes[found[1]], draft) + "".join(shared)
        for sharpness in SHARPNESS:
            whole = f"{vectors}{''.join(self._images(sharpness))}</defs></svg>".encode()
            if len(whole) <= room:
                break
        return whole

    def _element(self, node: Node) -> str:
        match node:
            case Shape():
                return self._shape(node)
            case Text():
                return self._element(outlined(node, node.colour))
            case Symbol():
                return f'<use href="#{self._symbol(node)}"/>'
            case Picture(box, raster):
                self._rasters[raster.name] = raster
                place = numbers([box.width, 0, 0, box.height, *box.corner])
                return f'<use href="#{raster.name}" transform="matrix({place})"/>'
            case Group():
                return self._group(node)

    def _shape(self, shape: Shape) -> str:
        paint = self._paints.setdefault((shape.fill, shape.line, shape.even_odd), len(self._paints))
        key = self._outlines.setdefault(shape.path, f"o{len(self._outlines)}")
        return f'<outline {key} class="p{paint}"/>'

    def _group(self, group: Group) -> str:
        inside, attributes = "".join(map(self._element, group.children)), ""
        if group.transform != IDENTITY:
            attributes = f' transform="{_transform(group.transform)}"'
        if group.clip:
            clip = self._define("clipPath", f'><path d="{_path_data(group.clip)}"/>')
            attributes += f' clip-path="url(#{clip})"'
        if inside.count("<") == 1 and not (group.clip or " transform=" in inside):
            return f"{inside.removesuffix('/>')}{attributes}/>"
        return f"<g{attributes}>{inside}</g>" if inside and attributes else inside

    def _define_symbol(self, symbol: Symbol) -> str:
        return self._define("g", f">{self._group(Group(symbol.children, clip=rect(symbol.box)))}")

    def _add_definition(self, name: str, rest: str) -> str:
        key = f"d{len(self._definitions)}"
        self._definitions.append(f'<{name} id="{key}"{rest}</{name}>')
        return key

    def _paint_rules(self) -> Iterator[str]:
        yield "svg{stroke-linecap:round;stroke-linejoin:round}"
        for (fill, line, even_odd), number in self._paints.items():
            rule = f"fill:{css(self._inks.fill(fill)) if fill else 'none'}"
            rule += ";fill-rule:evenodd" * even_odd
            if line:
                rule += f";stroke:{css(self._inks.line(line.colour))}"
                rule += f";stroke-width:{numbers([line.width], 4)}"
                rule += f";stroke-linecap:{line.cap}" * (line.cap != "round")
                rule += f";stroke-linejoin:{line.join}" * (line.join != "round")
                rule += f";stroke-miterlimit:{line.miter_limit:g}" * (line.join == "miter")
                rule += f";stroke-dasharray:{numbers(line.dash)}" * bool(line.dash)
            yield f".p{number}{{{rule}}}"

    def _images(self, sharpness: float) -> Iterator[str]:
        widths = pictures.pixels_needed(self._shown) if self._rasters else {}
        for name, raster in self._rasters.items():
            address = _data_address(raster, raster.size_for(widths[name] * sharpness))
            size = 'width="1" height="1" preserveAspectRatio="none"'
            yield f'<image id="{name}" {size} href="{address}"/>'


def _data_address(raster: Raster, size: Size) -> str:
    def encode() -> str:
        raster.image(size).save(file := io.BytesIO(), "WEBP", quality=QUALITY, method=EFFORT)
        return f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}"

    return raster.once(("webp", size), encode)


@lru_cache(4096)
def _transform(matrix: Matrix) -> str:
    shift = numbers(matrix[4:])
    if matrix[:4] == IDENTITY[:4]:
        return _tight(f"translate({shift})")
    places = 4 if scale_of(matrix) > 0.5 else 7  # glyphs are drawn thousands of units high
    return _tight(f"matrix({numbers(matrix[:4], places)} {shift})")


@lru_cache(4096)  # a game's editions share most of their art
def _path_data(path: Path) -> str:
    """In steps from point to point, which are shorter. Points are rounded first, so none drifts."""
    is_small = all(abs(value) < SMALL_OUTLINE for _, values in path for value in values)
    unit, data, before = 1000 if is_small else 100, [], ""
    here = start = [0, 0]
    for verb, values in path:
        points = [round(value * unit) for value in values]
        steps = list(map(sub, points, cycle(here)))
        here = points[-2:] or start
        start = here if verb == "M" else start
        letter = verb.lower()
        if verb == "L" and 0 in steps:
            letter, steps = "v" if steps[1] else "h", [sum(steps)]
        data.append(" " if letter == before and letter in "clhv" else letter)
        data.append(numbers([step / unit for step in steps]))
        before = letter
    return _tight("".join(data))


def _tight(values: str) -> str:
    return values.replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")
