"""What PDF and SVG share in storing a picture: its size in pixels, and its bytes."""

from collections.abc import Iterable

from PIL.Image import Image, Resampling

from treepress.drawing.raster import STORED_DPI, Raster, Size, encoded
from treepress.drawing.scene import Group, Node, Picture, holding, pixels_across, placed

JPEG_QUALITY = 92
SPREAD = 8  # pixels: one JPEG block


def pixels_needed(contents: Iterable[Node]) -> dict[str, float]:
    """By each raster's name, how wide it must be for its largest place."""
    widths: dict[str, float] = {}
    for node, matrix, _ in placed(Group(list(contents)), enters=holding(Picture)):
        if isinstance(node, Picture):
            name = node.raster.name
            widths[name] = max(pixels_across(node, matrix, STORED_DPI), widths.get(name, 0))
    return widths


def colours(raster: Raster, size: Size) -> bytes:
    """The picture as a JPEG file, without its transparency."""
    return _files(raster, size)[0]


def mask(raster: Raster, size: Size) -> bytes | None:
    """Its transparency as a grey PNG file, if it has any."""
    return _files(raster, size)[1]


def _files(raster: Raster, size: Size) -> tuple[bytes, bytes | None]:
    def encode() -> tuple[bytes, bytes | None]:
        alpha = opacity(image := raster.image(size))
        jpeg = encoded(spread(image), "jpeg", quality=JPEG_QUALITY, subsampling=0)
        return jpeg, encoded(alpha, "png", compress_level=3) if alpha else None

    return raster.once(size, encode)


def opacity(image: Image) -> Image | None:
    """None for a picture that hides all that is behind it."""
    alpha = image.getchannel("A")
    return None if alpha.getextrema() == (255, 255) else alpha


def spread(image: Image) -> Image:
    """RGB with the colours carried on into the clear parts, or edges would get a dark fringe."""

    if (alpha := opacity(image)) is None:
        return image.convert("RGB")
    ground = image.reduce(SPREAD).convert("RGB").resize(image.size, Resampling.NEAREST)
    ground.paste(image.convert("RGB"), mask=alpha.point([0] + [255] * 255, "1"))
    return ground
