"""Pictures as the plain data of PDF image objects."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from treepress.drawing.palette import Inks
from treepress.drawing.raster import Raster, Size
from treepress.drawing.scene import Page, Picture
from treepress.export import pictures

if TYPE_CHECKING:
    from PIL.Image import Image

QUICK = 2  # of zlib's levels: the higher ones take thrice the time to save a tenth
SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}


class PdfImage(NamedTuple):
    entries: str  # of the stream's dictionary, but for its length and its mask
    data: bytes
    mask: "tuple[str, PdfImage] | None" = None  # with its key: SMask, or Mask for a stencil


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
    alpha = pictures.opacity(image)
    mask = ("SMask", _deflated(alpha)) if alpha else None
    entries = f"{_entries(size, 'DCT')} /BitsPerComponent 8 /ColorSpace /DeviceRGB"
    return PdfImage(entries, pictures.colours(raster, size), mask)


def _deflated(image: "Image") -> PdfImage:
    samples = f"/BitsPerComponent 8 /ColorSpace /{SPACES[image.mode]}"
    return PdfImage(f"{_entries(image.size)} {samples}", zlib.compress(image.tobytes(), QUICK))


def _entries(size: Size, encoding: str = "Flate") -> str:
    kind = "/Type /XObject /Subtype /Image"
    return f"{kind} /Width {size[0]} /Height {size[1]} /Filter /{encoding}Decode"
