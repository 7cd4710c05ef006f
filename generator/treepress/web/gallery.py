"""A page's pictures as inline SVG. They share one set of definitions and paints, to stay small."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from operator import sub

from treepress.drawing.palette import Inks
from treepress.drawing.paths import Path
from treepress.drawing.raster import Raster, encoded
from treepress.drawing.scene import (
    IDENTITY,
    Group,
    Holder,
    Line,
    Matrix,
    Node,
    Shape,
    parts,
)
from treepress.export.notation import numbers
from treepress.export.pictures import pixels_needed
from treepress.export.svg import USUAL, Element, Writer, markup, tight

PLACEHOLDER = re.compile(r"<drawing (\d+)>")  # words cannot look like one, since they are escaped
REFERENCE_LENGTH = 20  # characters
SMALL_OUTLINE = 4  # one that stays this near its origin is likely to be enlarged
SLOTS = [" ".join(["%s"] * count) for count in range(7)]  # for so many numbers
FOR_PRINT, FOR_SCREENS = 1, 0.5
SHARPNESS = (FOR_PRINT, 0.7, FOR_SCREENS, 0.35, 0.25, 0.15)  # the first that fits is taken
QUALITY = 75
EFFORT = 2  # of WebP's 6: the default takes several times as long, to save 3 %


class Gallery:
    """Drawings are written last, when it is known what they share."""

    def __init__(self, inks: Inks) -> None:
        self._inks = inks
        self._drawings: list[Node] = []

    def placeholder(self, drawing: Node) -> str:
        """Empty if there is nothing to see."""
        if all(isinstance(part, Holder) for part in parts(drawing)):
            return ""
        self._drawings.append(drawing)
        return f"<drawing {len(self._drawings) - 1}>"

    def completed(self, html: str, room: int, sharpest: float = FOR_SCREENS) -> bytes:
        """The markup with its drawings filled in, and followed by all that they refer to.

        Pictures made of pixels get coarser until the whole has at most `room` bytes.
        """
        for sharpness in SHARPNESS[SHARPNESS.index(sharpest) :]:
            whole = _WebWriter(self._inks, self._drawings, sharpness).filled_in(html).encode()
            if len(whole) <= room or not pixels_needed(self._drawings):
                break
        return whole


class _WebWriter(Writer):
    """It spells paints, outlines and pictures as briefly as a browser allows."""

    has_titles, id_form = False, "d{number}"

    def __init__(self, inks: Inks, drawings: Sequence[Node], sharpness: float) -> None:
        super().__init__(inks, drawings)
        self._sharpness, self._rules = sharpness, [_css("svg", USUAL)]
        holders = (part for part in parts(Group(drawings)) if isinstance(part, Holder))
        placed = [child for holder in holders for child in holder.children]
        self._uses = Counter(placed)
        self._outline_uses = Counter(node.path for node in placed if isinstance(node, Shape))

    def filled_in(self, html: str) -> str:
        drawn = [_inline(self.element(drawing)) for drawing in self._drawings]
        shared = f"<style>{''.join(self._rules)}</style>{_inline(self.svg.defs)}"
        filled = PLACEHOLDER.sub(lambda found: drawn[int(found[1])], html)
        return f'{filled}\n<svg class="definitions" aria-hidden="true">{shared}</svg>'

    def element(self, node: Node, place: Matrix = IDENTITY) -> Element:
        if isinstance(node, Group) and self._uses[node] > 1:
            return self.placed(self.use(self.once(self._share_group, node)), place)
        return super().element(node, place)

    def placed(self, element: Element, place: Matrix) -> Element:
        return super().placed(element, _rounded(place))

    def outline(self, path: Path) -> Element:
        address = self.once(self._share_outline, path)
        return self.use(address) if address else self.path(path)

    def _share_group(self, group: Group) -> str:
        return self.define(super().element(group), "group")

    def _share_outline(self, path: Path) -> str | None:
        uses = self._outline_uses[path]
        is_shorter = uses > 1 and (uses - 1) * len(self.path_data(path)) > uses * REFERENCE_LENGTH
        return self.define(self.path(path), "outline") if is_shorter else None

    def paint(self, fill: str | None, line: Line | None, even_odd: bool) -> dict[str, str]:
        name = f"p{len(self._rules)}"
        self._rules.append(_css(f".{name}", super().paint(fill, line, even_odd)))
        return {"class": name}

    def path_data(self, path: Path) -> str:
        return _relative(path)

    def picture(self, raster: Raster, width: float) -> Element:
        size = raster.size_for(width * self._sharpness)

        def encode() -> bytes:
            return encoded(raster.image(size), "webp", quality=QUALITY, method=EFFORT)

        return self.image("webp", raster.once(("webp", size), encode), (1, 1))


@lru_cache(4096)
def _rounded(place: Matrix) -> Matrix:
    """Four digits move no point by more than 0.05 % of its drawing's size."""
    a, b, c, d = (float(f"{value:.4g}") for value in place[:4])
    return a, b, c, d, *place[4:]


def _inline(element: Element) -> str:
    return markup(element.get_xml()).replace("xlink:href", "href")


def _css(selector: str, paint: dict[str, str]) -> str:
    return f"{selector}{{{';'.join(map(':'.join, paint.items()))}}}"


@lru_cache(4096)  # a game's editions share most of their art
def _relative(path: Path) -> str:
    """In steps from point to point, which are shorter. Points are rounded first, so none drifts."""
    is_small = all(abs(value) < SMALL_OUTLINE for _, values in path for value in values)
    unit, form, steps, before = 1000 if is_small else 100, "", [], ""
    here = start = [0, 0]
    for verb, values in path:
        points = [round(value * unit) for value in values]
        step = list(map(sub, points, here * 3))
        here = points[-2:] or start
        start = here if verb == "M" else start
        letter = verb.lower()
        if verb == "L" and 0 in step:
            letter, step = "v" if step[1] else "h", [sum(step)]
        form += (" " if letter == before and letter in "clhv" else letter) + SLOTS[len(step)]
        steps += step
        before = letter
    return tight(form % tuple(numbers([step / unit for step in steps]).split()))
