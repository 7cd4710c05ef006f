"""PDF pages as pictures."""

import zlib
from collections.abc import Iterator

import pypdfium2
from PIL.Image import Image

from treepress.drawing.geometry import INCH, PT
from treepress.drawing.raster import encoded


def render(pdf: bytes, dpi: float) -> Iterator[Image]:
    """Each page, its size rounded to whole pixels."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            scale = dpi * PT / INCH
            size = tuple(round(side * scale) for side in page.get_size())
            # pdfium rounds up, then fits the page to that size
            fitting = min(pixels / side for pixels, side in zip(size, page.get_size(), strict=True))
            yield page.render(scale=fitting * (1 - 1e-6)).to_pil()


def png(image: Image, dpi: float) -> bytes:
    """Packing only runs of one value takes half the time, for a few percent more bytes."""
    return encoded(image, "png", dpi=(dpi, dpi), compress_type=zlib.Z_RLE)
