"""Pictures made fit for a press: in its inks, and blended with whatever shows through them.

Only a picture's own pixels are replaced. A stencil spares the rest, so text and shapes stay sharp.
"""

from collections.abc import Callable, Sequence
from typing import cast

from msgspec.structs import replace
from PIL import Image, ImageChops

from treepress.drawing.geometry import INCH, PT
from treepress.drawing.palette import Inks
from treepress.drawing.raster import STORED_DPI, Raster, Size
from treepress.drawing.scene import (
    IDENTITY,
    Document,
    Group,
    Holder,
    Matrix,
    Node,
    Page,
    Picture,
    Symbol,
    holding,
    inverse,
    pixels_across,
    then,
)
from treepress.drawing.separation import Separation
from treepress.export import images, pictures
from treepress.export.pdf_pictures import Plates, Separated


class Flattener:
    def __init__(
        self, inks: Inks, separation: Separation, write: Callable[[Document, Inks], bytes]
    ) -> None:
        self._separation, self._write = separation, write
        self._has_picture = holding(Picture)
        self._plates = [Plates(inks.palette, "rgb", separation, black) for black in (False, True)]

    def flat(self, side: Symbol) -> Symbol:
        return cast(Symbol, self._flat(side, IDENTITY, ()))

    def _flat(self, node: Node, matrix: Matrix, beneath: Sequence[Node]) -> Node:
        """`beneath` is what has been painted so far, in the page's measures."""
        if isinstance(node, Picture):
            return Picture(node.box, self._blended(node, matrix, beneath))
        if not isinstance(node, Holder) or not self._has_picture(node):
            return node
        matrix = then(node.transform, matrix) if isinstance(node, Group) else matrix
        children = [
            self._flat(child, matrix, [*beneath, Group(node.children[:number], matrix)])
            for number, child in enumerate(node.children)
        ]
        return replace(node, children=children)

    def _blended(self, picture: Picture, matrix: Matrix, beneath: Sequence[Node]) -> Raster:
        raster, box = picture.raster, picture.box
        size = raster.size_for(pixels_across(picture, matrix, STORED_DPI), in_steps=False)
        image, separation = raster.image(size), self._separation
        if not (alpha := pictures.opacity(image)):
            return raster.once(
                (size, separation), lambda: Separated(raster, separation.inks(image), separation)
            )
        across, down = size[0] * PT / box.width, size[1] * PT / box.height
        onto_pixels = (across, 0, 0, down, -box.x * across, -box.y * down)
        ground = self._printed(Group(beneath, then(inverse(matrix), onto_pixels)), size)
        inks = separation.limited(Image.composite(separation.inks(image), ground, alpha))
        return Separated(raster, inks, separation, clear=alpha.point([255] + [0] * 255, "1"))

    def _printed(self, content: Node, size: Size) -> Image.Image:
        """In CMYK, a pixel to the point."""
        document = Document("", "en", [Page(size[0] * PT, size[1] * PT, content)])
        colours, black = (
            ImageChops.invert(next(images.render(self._write(document, plates), INCH / PT)))
            for plates in self._plates
        )
        return Image.merge("CMYK", [*colours.split(), black.getchannel(0)])
