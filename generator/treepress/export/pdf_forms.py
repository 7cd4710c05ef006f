"""Symbols as PDF forms, each made once in a run and stored once in a file."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from msgspec import Struct

from treepress.drawing.fonts import Font, Run
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Node, Picture, Symbol, Text
from treepress.export.notation import numbers
from treepress.export.pdf_file import PdfFile, deflate, plain_stream, stream
from treepress.export.pdf_paint import Painter, Stored
from treepress.export.pdf_pictures import PdfImage, PdfImages
from treepress.export.pdf_text import Typeface

Needs = dict["Form | Run | Picture", None]  # what operators refer to, as a set that keeps its order


class Form(Struct, frozen=True, eq=False):
    name: str  # a hash of what it draws
    entries: str
    deflated: bytes
    needs: Needs


class Forms:
    """Draws scenes in one set of inks, paying no heed to tags."""

    def __init__(self, inks: Inks, typeface: Callable[[Font], Typeface]) -> None:
        self._painter, self._typeface = Painter(inks), typeface
        self._form = cache(self._make_form)

    def operators(self, nodes: Sequence[Node], needs: Needs) -> str:
        """Adds to `needs` what the operators refer to."""

        def show(node: Stored) -> str:
            if isinstance(node, Text):
                needs[node.run] = None
                return self._typeface(node.run.font).operators(node)
            if isinstance(node, Picture):
                needs[node] = None
                x, y, width, height = node.box
                place = numbers([width, 0, 0, -height, x, y + height], places=5)
                return f"q {place} cm /{node.raster.name} Do Q"
            needs[form := self._form(node)] = None
            return f"/{form.name} Do"

        return self._painter.operators(nodes, show)

    def _make_form(self, symbol: Symbol) -> Form:
        needs: Needs = {}
        data, box = self.operators(symbol.children, needs).encode(), symbol.box
        entries = f"/Subtype/Form/BBox[{numbers([*box.corner, box.right, box.bottom])}]"
        name = "X" + hashlib.sha256(entries.encode() + data).hexdigest()[:12]
        return Form(name, entries, deflate(data), needs)


class Resources:
    """The forms, pictures and fonts of one file."""

    def __init__(
        self, file: PdfFile, typeface: Callable[[Font], Typeface], images: PdfImages
    ) -> None:
        self._file, self._typeface, self._images = file, typeface, images
        self._fonts = file.reserve()
        self._stored: dict[str, str] = {}
        self._runs: dict[Font, set[Run]] = defaultdict(set)

    def meeting(self, needs: Needs) -> str:
        """A reference to a resource dictionary."""
        objects = {}
        for need in needs:
            if isinstance(need, Run):
                self._runs[need.font].add(need)
            else:
                name = need.name if isinstance(need, Form) else need.raster.name
                if name not in self._stored:
                    self._stored[name] = f"/{name} {self._store(need)}"
                objects[name] = self._stored[name]
        return self._file.add(f"<</Font {self._fonts} 0 R/XObject<<{''.join(objects.values())}>>>>")

    def embed_fonts(self) -> None:
        faces = [(self._typeface(font), runs) for font, runs in self._runs.items()]
        entries = "".join(face.embed(self._file, runs) for face, runs in faces)
        self._file.define(self._fonts, f"<<{entries}>>")

    def _store(self, need: Form | Picture) -> str:
        if isinstance(need, Picture):
            return self._store_image(self._images.of(need))
        entries = f"/Type/XObject{need.entries}/Resources {self.meeting(need.needs)}"
        return self._file.add(stream(need.deflated, entries))

    def _store_image(self, image: PdfImage) -> str:
        mask = f"/{image.mask[0]} {self._store_image(image.mask[1])}" if image.mask else ""
        return self._file.add(plain_stream(image.data, image.entries + mask))
