"""What PDF and SVG share in storing a picture: its size in pixels, and its bytes."""

import io
import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from treepress.drawing.geometry import INCH
from treepress.drawing.raster import Raster, Size
from treepress.drawing.scene import Node, Picture, placed

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 320  # at least; the steps between sizes give up to 450
JPEG_QUALITY = 92
SPREAD = 8  # pixels: one JPEG block


def pixels_needed(contents: Iterable[Node]) -> dict[str, float]:
    """By each raster's name, how wide it must be for its largest place."""
    widths: dict[str, float] = {}
    for content in contents:
        for node, matrix in placed(content):
            if isinstance(node, Picture):
                stretch = max(math.hypot(*matrix[:2]), math.hypot(*matrix[2:4]))
                width = node.box.width * stretch / INCH * DPI
                widths[node.raster.name] = max(width, widths.get(node.raster.name, 0))
    return widths


def colours(raster: Raster, size: Size) -> bytes:
    """The picture as a JPEG file, without its transparency."""

    def encode() -> bytes:
        file = io.BytesIO()
        spread(raster.image(size)).save(file, "jpeg", quality=JPEG_QUALITY, subsampling=0)
        return file.getvalue()

    return raster.once(("jpeg", size), encode)


def opacity(image: "Image") -> "Image | None":
    """None for a picture that hides all that is behind it."""
    alpha = image.getchannel("A")
    return None if alpha.getextrema() == (255, 255) else alpha


def spread(image: "Image") -> "Image":
    """RGB with the colours carried on into the clear parts, or edges would get a dark fringe."""
    from PIL.Image import Resampling

    if (alpha := opacity(image)) is None:
        return image.convert("RGB")
    ground = image.reduce(SPREAD).convert("RGB").resize(image.size, Resampling.NEAREST)
    ground.paste(image.convert("RGB"), mask=alpha.point([0] + [255] * 255, "1"))
    return ground
