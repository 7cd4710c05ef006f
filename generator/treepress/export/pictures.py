"""What PDF and SVG share in storing a picture: its size in pixels, and its bytes."""

import io
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from treepress.drawing.raster import STORED_DPI, Raster, Size
from treepress.drawing.scene import (
    IDENTITY,
    Group,
    Matrix,
    Node,
    Picture,
    Shape,
    Symbol,
    Text,
    pixels_across,
    then,
)

if TYPE_CHECKING:
    from PIL.Image import Image

JPEG_QUALITY = 92
SPREAD = 8  # pixels: one JPEG block


def pixels_needed(contents: Iterable[Node]) -> dict[str, float]:
    """By each raster's name, how wide it must be for its largest place."""

    @cache  # one tree sheet may be on a thousand pages
    def pictures_in(node: Node) -> list[tuple[Picture, Matrix]]:
        if not isinstance(node, Group | Symbol):
            return [(node, IDENTITY)] if isinstance(node, Picture) else []
        moved = node.transform if isinstance(node, Group) else IDENTITY
        inner = (child for child in node.children if not isinstance(child, Shape | Text))
        return [(one, then(matrix, moved)) for child in inner for one, matrix in pictures_in(child)]

    widths: dict[str, float] = {}
    for picture, matrix in pictures_in(Group(list(contents))):
        name = picture.raster.name
        widths[name] = max(pixels_across(picture, matrix, STORED_DPI), widths.get(name, 0))
    return widths


def colours(raster: Raster, size: Size) -> bytes:
    """The picture as a JPEG file, without its transparency."""

    def encode() -> bytes:
        file = io.BytesIO()
        spread(raster.image(size)).save(file, "jpeg", quality=JPEG_QUALITY, subsampling=0)
        return file.getvalue()

    return raster.once(("jpeg", size), encode)


def mask(raster: Raster, size: Size) -> bytes | None:
    """Its transparency as a grey PNG file, if it has any."""

    def encode() -> bytes | None:
        if (alpha := opacity(raster.image(size))) is None:
            return None
        alpha.save(file := io.BytesIO(), "png", compress_level=3)
        return file.getvalue()

    return raster.once(("mask", size), encode)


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
