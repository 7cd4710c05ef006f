"""One way of printing, as the colours and the pixels that it gives."""

from collections.abc import Callable
from functools import cache, lru_cache

from PIL.Image import Image

from treepress.drawing.geometry import PT, Point
from treepress.drawing.palette import Colour, Inks, as_bytes
from treepress.drawing.scene import Document, Page, Symbol, centred

PIXELS = 320  # along a drawing's longer side
PAGE = 25  # millimetres, likewise: so small a page asks few pixels of a publisher's picture
CLEAR = (0, 0, 0, 0)

Write = Callable[[Document, Inks], bytes]


class Look:
    def __init__(self, phrase: str, inks: Inks, write: Write) -> None:
        self.phrase = phrase  # as in "in the ink-saver look"
        self.inks, self._write = inks, write
        self.colour, self.picture = cache(self._colour), cache(self._picture)

    def _colour(self, name: str) -> Colour:
        return as_bytes(self.inks.fill(name))

    def _picture(self, drawing: Symbol) -> Image:
        """The drawing's box as a PDF reader shows it, clear where nothing is drawn."""

        scale = PAGE / max(drawing.box[2:])
        width, height = (max(side * scale, PAGE / PIXELS) for side in drawing.box[2:])
        page = Page(width, height, centred(Point(width / 2, height / 2), drawing, scale))
        return _rendered(self._write(Document("", "en", [page]), self.inks))


@lru_cache(maxsize=256)  # a proof checks each language after each save, and few figures change
def _rendered(data: bytes) -> Image:
    import pypdfium2  # slow to load, and our own content needs none

    with pypdfium2.PdfDocument(data) as pdf:
        image: Image = pdf[0].render(PIXELS / PAGE * PT, fill_color=CLEAR).to_pil()
        return image.convert("RGBA")
