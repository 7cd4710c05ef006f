"""A file of art, in any format, as a figure."""

from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from treepress.drawing.extent import PREVIEW
from treepress.drawing.geometry import INCH, Box
from treepress.drawing.palette import Palette, names_by_colour
from treepress.drawing.raster import Raster
from treepress.drawing.scene import Group, Node, Picture
from treepress.drawing.svg_art.document import Svg
from treepress.drawing.svg_art.reader import SLOT, Reader, Swap, flat_shapes
from treepress.drawing.svg_art.settings import INITIAL
from treepress.drawing.svg_art.survey import Survey
from treepress.drawing.svg_art.xml_tree import Element

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff")
PRINT_DPI = 300
TRACED_PER_MM, LARGEST_TRACING = 10, 1800  # pixels


def unswapped(_figures: str, shapes: list[Node]) -> list[Node]:
    return shapes


class Bitmap:
    def __init__(self, data: bytes) -> None:

        from treepress.drawing.bitmaps import read_bitmap  # our own art has none

        self._raster = read_bitmap(data)
        width = self._raster.width / PRINT_DPI * INCH
        self.box = Box(0, 0, width, width * self._raster.aspect)

    def in_colour(self, swap: Swap) -> list[Node]:
        return [Picture(self.box, self._raster)]

    def in_lines(self, swap: Swap, side: float) -> list[Node]:
        return [_traced(self._raster, self.box, side)]


class Drawing:
    """An SVG file. Its text may be in our fonts, or in those of the publisher's folder.

    Any file but ours, whose settings are plain as written, needs its `survey` before it is drawn.
    """

    def __init__(self, data: bytes, shown: str, palette: Palette, folder: Path | None) -> None:
        self._svg, self._shown, self._folder = Svg(data), shown, folder
        self._swatches = names_by_colour(palette)
        self._printed = {drawn: palette[name].rgb for drawn, name in self._swatches.items()}
        self.box = self._svg.box
        self.survey = cache(lambda: Survey(self._svg))

    @cached_property
    def inner_figures(self) -> set[str]:
        """The other figures that it marks as drawn into it."""
        return {
            name for part in self._svg.elements for name in part.attributes.get(SLOT, "").split()
        }

    def has_part(self, name: str) -> bool:
        return name in self._svg.by_id

    def shapes(self, swap: Swap = unswapped) -> Group | None:
        """None unless it is flat art."""
        return self._read(swap) if swap is not unswapped and self.inner_figures else self._as_drawn

    @cached_property
    def _as_drawn(self) -> Group | None:
        return self._read(unswapped)

    def _read(self, swap: Swap) -> Group | None:
        with suppress(ValueError):
            return flat_shapes(self._svg, self._swatches, swap)
        return None

    def in_colour(self, swap: Swap) -> list[Node]:
        if shapes := self.shapes(swap):
            return [shapes]
        raster, swapped = self._as_raster(swap)
        return [Picture(self.box, raster), *swapped]

    def in_lines(self, swap: Swap, side: float) -> list[Node]:
        raster, swapped = self._as_raster(swap)
        return [_traced(raster, self.box, side), *swapped]

    def _as_raster(self, swap: Swap) -> tuple[Raster, list[Node]]:
        """Its pixels, and the figures that are to lie on them in the place of ours."""
        from treepress.drawing.svg_art.rendering import Renderer

        swapped: dict[Element, Node] = {}
        for slot, matrix in self.survey().slots:
            if not any(slot in outer.descendants() for outer in swapped):
                with suppress(ValueError):  # a slot that they have painted over is theirs
                    if nodes := self._swapped(slot, swap):
                        swapped[slot] = Group(nodes, matrix)
        renderer = Renderer(self._shown, self._folder, self._printed)
        return renderer.raster(self._svg, self.survey(), swapped), list(swapped.values())

    def _swapped(self, slot: Element, swap: Swap) -> list[Node]:
        outermost: list[bool] = []

        def noting(figures: str, shapes: list[Node]) -> list[Node]:
            nodes = swap(figures, shapes)
            outermost[:] = [nodes is not shapes]
            return nodes

        nodes = Reader(self._svg, self._swatches, noting).nodes(slot, INITIAL)
        return nodes if any(outermost) else []


def _traced(raster: Raster, box: Box, side: float) -> Node:
    """`side` is about how long it prints, which sets how much detail it can bear."""
    from treepress.drawing import colouring

    pixels = round(side * TRACED_PER_MM)
    return colouring.traced(raster.preview(min(max(pixels, PREVIEW), LARGEST_TRACING)), box)
