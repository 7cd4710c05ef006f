"""Pictures as the plain data of PDF image objects."""

import io
from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

from PIL import Image, ImageChops

from treepress.drawing.palette import Inks
from treepress.drawing.raster import Raster, Size
from treepress.drawing.scene import Page, Picture
from treepress.drawing.separation import Separation
from treepress.export import pictures
from treepress.export.pdf_file import deflate

SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
PALEST = 0.9
INVERTED = "/Decode [1 0 1 0 1 0 1 0]"  # as a JPEG file holds inks


class PdfImage(NamedTuple):
    entries: str  # of the stream's dictionary, but for its length and its mask
    data: bytes
    mask: "tuple[str, PdfImage] | None" = None  # with its key: SMask, or Mask for a stencil


class Plates(Inks, frozen=True, eq=False):
    """Shows a press's inks to a renderer that knows only RGB: the three colours, or the black."""

    black: bool = False

    def fill(self, name: str) -> tuple[float, ...]:
        *colours, black = Inks(self.palette, "cmyk", self.separation).fill(name)
        return tuple(1 - ink for ink in ([black] * 3 if self.black else colours))

    def plate(self, image: Image.Image) -> Image.Image:

        assert self.separation
        *colours, black = self.separation.inks(image).split()
        return ImageChops.invert(black if self.black else Image.merge("RGB", colours))


class BlackInk(Inks, frozen=True, eq=False):
    """For a press that holds no pale grey and takes no transparency."""

    def fill(self, name: str) -> tuple[float, ...]:
        (grey,) = super().fill(name)
        return (1.0 if grey > (1 + PALEST) / 2 else min(grey, PALEST),)


class Separated(Raster):
    """A picture in a press's inks, finished for one place. `clear` is set where it has none."""

    def __init__(
        self,
        raster: Raster,
        inks: Image.Image,
        separation: Separation,
        clear: Image.Image | None = None,
    ) -> None:
        stored = _deflated(inks)
        if jpeg := separation.as_jpeg(inks, smaller_than=len(stored.data)):
            stored = PdfImage(f"{_entries(inks.size, 'DCT', 'CMYK')} {INVERTED}", jpeg)
        self.stored = stored._replace(mask=("Mask", _stencil(clear)) if clear else None)
        super().__init__(raster.name.encode() + stored.data, raster.aspect, raster.image)


class PdfImages:
    """The pictures of one file. It costs nothing until one is asked for."""

    def __init__(self, pages: Sequence[Page], inks: Inks) -> None:
        self._pages, self._inks = pages, inks

    def of(self, picture: Picture) -> PdfImage:
        raster = picture.raster
        if isinstance(raster, Separated):
            return raster.stored
        size = raster.size_for(self._widths[raster.name])
        encode = partial(_encoded, raster, size, self._inks)
        key = size, self._inks.space, isinstance(self._inks, BlackInk)
        return encode() if isinstance(self._inks, Plates) else raster.once(key, encode)

    @cached_property
    def _widths(self) -> dict[str, float]:
        return pictures.pixels_needed(page.content for page in self._pages)


def _encoded(raster: Raster, size: Size, inks: Inks) -> PdfImage:
    if isinstance(inks, BlackInk):
        return _on_paper(raster.image(size))
    if isinstance(inks, Plates) or inks.space == "grey":
        alpha, colours = pictures.opacity(image := raster.image(size)), pictures.spread(image)
        stored = _deflated(
            inks.plate(colours) if isinstance(inks, Plates) else colours.convert("L")
        )
    else:
        png = pictures.mask(raster, size)
        alpha = Image.open(io.BytesIO(png)) if png else None
        stored = PdfImage(_entries(size, "DCT", "RGB"), pictures.colours(raster, size))
    return stored._replace(mask=("SMask", _deflated(alpha)) if alpha else None)


def _on_paper(image: Image.Image) -> PdfImage:
    """In grey, blended with white. A stencil spares what is quite clear."""

    alpha = image.getchannel("A")
    grey = Image.composite(image.convert("L"), Image.new("L", image.size, 255), alpha)
    return _deflated(grey)._replace(mask=("Mask", _stencil(alpha.point([255] + [0] * 255, "1"))))


def _stencil(clear: Image.Image) -> PdfImage:
    return PdfImage(_entries(clear.size, "Flate", "1"), deflate(clear.tobytes()))


def _deflated(image: Image.Image) -> PdfImage:
    return PdfImage(_entries(image.size, "Flate", image.mode), deflate(image.tobytes()))


def _entries(size: Size, encoding: str, mode: str) -> str:
    kind = f"/Type /XObject /Subtype /Image /Width {size[0]} /Height {size[1]}"
    samples = (
        "/ImageMask true" if mode == "1" else f"/BitsPerComponent 8 /ColorSpace /{SPACES[mode]}"
    )
    return f"{kind} /Filter /{encoding}Decode {samples}"
