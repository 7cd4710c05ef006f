"""Pictures as the plain data of PDF image objects."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from treepress.drawing.palette import Inks
from treepress.drawing.raster import Raster, Size
from treepress.drawing.scene import Page, Picture
from treepress.export import pictures
from treepress.export.pdf_file import deflate

if TYPE_CHECKING:
    from PIL.Image import Image

STENCIL = "stencil"  # in the `info` of a flattened picture: set where it is clear
SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}


class PdfImage(NamedTuple):
    entries: str  # of the stream's dictionary, but for its length and its mask
    data: bytes
    mask: "tuple[str, PdfImage] | None" = None  # with its key: SMask, or Mask for a stencil


@dataclass(frozen=True, eq=False)
class Plates(Inks):
    """Shows a press's inks to a renderer that knows only RGB: the three colours, or the black."""

    black: bool = False

    def fill(self, name: str) -> tuple[float, ...]:
        *colours, black = Inks(self.palette, "cmyk", self.separation).fill(name)
        return tuple(1 - ink for ink in ([black] * 3 if self.black else colours))

    def plate(self, inks: "Image") -> "Image":
        from PIL import Image, ImageChops

        *colours, black = inks.split()
        return ImageChops.invert(black if self.black else Image.merge("RGB", colours))


class PdfImages:
    """The pictures of one file. It costs nothing until one is asked for."""

    def __init__(self, pages: Sequence[Page], inks: Inks) -> None:
        self._pages, self._inks = pages, inks

    def of(self, picture: Picture) -> PdfImage:
        raster = picture.raster
        size = raster.size_for(self._widths[raster.name])
        return raster.once((size, self._inks), lambda: _encoded(raster, size, self._inks))

    @cached_property
    def _widths(self) -> dict[str, float]:
        return pictures.pixels_needed(page.content for page in self._pages)


def _encoded(raster: Raster, size: Size, inks: Inks) -> PdfImage:
    image = raster.image(size)
    if image.mode == "CMYK":
        stencil = image.info.get(STENCIL)
        image = inks.plate(image) if isinstance(inks, Plates) else image
        return _deflated(image)._replace(mask=stencil and ("Mask", _stencil(stencil)))
    alpha = pictures.opacity(image)
    mask = ("SMask", _deflated(alpha)) if alpha else None
    if inks.space == "grey":
        return _deflated(pictures.spread(image).convert("L"))._replace(mask=mask)
    entries = f"{_entries(size, 'DCT')} /BitsPerComponent 8 /ColorSpace /DeviceRGB"
    return PdfImage(entries, pictures.colours(raster, size), mask)


def _stencil(clear: "Image") -> PdfImage:
    return PdfImage(f"{_entries(clear.size)} /ImageMask true", deflate(clear.tobytes()))


def _deflated(image: "Image") -> PdfImage:
    samples = f"/BitsPerComponent 8 /ColorSpace /{SPACES[image.mode]}"
    return PdfImage(f"{_entries(image.size)} {samples}", deflate(image.tobytes()))


def _entries(size: Size, encoding: str = "Flate") -> str:
    kind = "/Type /XObject /Subtype /Image"
    return f"{kind} /Width {size[0]} /Height {size[1]} /Filter /{encoding}Decode"
