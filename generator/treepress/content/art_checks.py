"""A publisher's figures, held against the places where they print."""

import math
from collections.abc import Iterator, Mapping

from treepress.drawing.extent import PREVIEW
from treepress.drawing.figures import PRINT_DPI
from treepress.drawing.geometry import INCH, Box
from treepress.drawing.palette import Inks
from treepress.drawing.raster import STORED_DPI
from treepress.drawing.scene import (
    Picture,
    Shape,
    Symbol,
    bounds,
    pixels_across,
    placed,
    transformed,
)
from treepress.faults import Fault, Refusal

LEAST_SHARE = 0.5  # of its page, one way or the other, that a drawing should span
PAPER_WHITE = 0.88  # of full, in each channel; a scan's paper is darker than a screen's
NEARLY_ALL = 0.9  # of a page's area


def on_its_page(figure: Symbol, ink: Box | None) -> Iterator[Fault]:
    """Refuses a figure that draws nothing, and warns of one that its page dwarfs."""
    if ink is None:
        remedy = "Move the drawing onto its page, and show its layers."
        raise Refusal(Fault(figure.file, "", "this figure draws nothing", remedy))
    across, down = ink.width / figure.box.width, ink.height / figure.box.height
    if max(across, down) < LEAST_SHARE:
        problem = (
            f"the drawing is lost on a large page: it takes {across * 100:.0f} % of the width"
            f" and {down * 100:.0f} % of the height, so it prints small"
        )
        yield Fault(figure.file, "", problem, "Crop the page to the drawing.")


def boxed(figure: Symbol, inks: Inks) -> Iterator[Fault]:
    """A figure that lies on a scene, saved with the white page that it was drawn on."""
    if any(_covers(ground, figure.box) for ground in _white_grounds(figure, inks)):
        problem = "its white background prints as a box over whatever lies behind it"
        yield Fault(figure.file, "", problem, "Save it as PNG or SVG with a clear background.")


def _white_grounds(figure: Symbol, inks: Inks) -> Iterator[Box]:
    """White rectangles, and pictures with white corners. The drawing may reach into one."""
    for node, matrix, _ in placed(figure):
        if isinstance(node, Picture):
            image = node.raster.preview(PREVIEW)
            corners = (
                image.crop((x, y, x + 1, y + 1)).tobytes()
                for x in (image.width // 100, image.width * 99 // 100)
                for y in (image.height // 100, image.height * 99 // 100)
            )
            if sum(min(corner) >= 255 * PAPER_WHITE for corner in corners) >= 3:
                yield bounds(node.box, matrix)
        elif isinstance(node, Shape) and node.fill and min(inks.fill(node.fill)) >= PAPER_WHITE:
            points = [to[-2:] for _, to in transformed(node.path, matrix) if to]
            xs, ys = (sorted({round(point[axis], 3) for point in points}) for axis in (0, 1))
            if len(xs) == len(ys) == 2:
                yield Box(xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0])


def _covers(ground: Box, page: Box) -> bool:
    return ground.width * ground.height >= NEARLY_ALL * page.width * page.height


def blurred(scales: Mapping[Symbol, float]) -> Iterator[Fault]:
    """Pictures with too few pixels for their largest place, given each figure's scale."""
    largest: dict[Picture, tuple[float, str]] = {}
    for figure, scale in scales.items():
        for symbol, matrix, _ in placed(figure, (scale, 0, 0, scale, 0, 0)):
            for child in symbol.children if isinstance(symbol, Symbol) else ():
                if isinstance(child, Picture) and isinstance(symbol, Symbol):
                    inches = pixels_across(child, matrix, dpi=1)
                    largest[child] = max((inches, symbol.file), largest.get(child, (0, "")))
    for picture, (inches, file) in largest.items():
        raster = picture.raster
        if not raster.width:  # a drawing that resvg cannot finish must stop the check already
            raster.image(raster.size_for(inches * STORED_DPI))
        if round(min(raster.sharp_to / inches, PRINT_DPI)) < PRINT_DPI:
            width, height = inches * INCH, inches * INCH * raster.aspect
            problem = (
                f"it has {raster.sharp_to / inches:.0f} dpi where it prints largest"
                f" ({width:.0f} x {height:.0f} mm), and print needs {PRINT_DPI}"
            )
            across, down = (math.ceil(side / INCH * PRINT_DPI) for side in (width, height))
            yield Fault(file, "", problem, f"Save it with {across} x {down} px or more.")
