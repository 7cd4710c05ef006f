"""Symbols as PDF forms, each stored once in a file and, where it can be, made once in a run."""

import hashlib
import zlib
from dataclasses import dataclass
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObjectReference, PDFStream

from treepress.drawing.palette import Inks
from treepress.drawing.scene import Group, Node, Symbol, Text
from treepress.export.notation import numbers
from treepress.export.pdf_paint import operators
from treepress.export.pdf_text import text_operators


@dataclass(frozen=True, eq=False)
class Stream:
    """Compressed operators, named by their hash, and the forms that they draw."""

    name: str
    data: bytes
    box: str
    forms: dict[str, "Stream"]
    has_text: bool


# Text is encoded for one file's font subsets. Anything else can go into the next file as it is.
_wordless: dict[tuple[Symbol, Inks], Stream] = {}


class Streams:
    """Makes the content streams of one reportlab document."""

    def __init__(self, pdf: Any, inks: Inks) -> None:
        self._pdf, self._inks = pdf, inks
        self._forms: dict[Symbol, Stream] = {}
        self._stored: set[str] = set()

    def page(self, content: Node) -> tuple[Any, bytes]:
        """A page's Contents and its Resources."""
        stream = self._stream(content, box="")
        self._pdf.updateSignature(stream.name)  # the file's ID is a hash of what it draws
        return _pdf_stream(stream), self._resources(stream)

    def _stream(self, content: Node, box: str) -> Stream:
        forms: dict[str, Stream] = {}
        has_text = False

        def show(node: Text | Symbol) -> str:
            nonlocal has_text
            if isinstance(node, Text):
                has_text = True
                return text_operators(node, self._pdf)
            form = self._form(node)
            forms[form.name] = form
            has_text |= form.has_text
            return f"/{form.name} Do"

        data = operators(content, self._inks, show).encode()
        name = "X" + hashlib.sha256(box.encode() + data).hexdigest()[:12]
        return Stream(name, zlib.compress(data), box, forms, has_text)

    def _form(self, symbol: Symbol) -> Stream:
        form = self._forms.get(symbol) or _wordless.get((symbol, self._inks))
        if not form:
            box = numbers([*symbol.box.corner, symbol.box.right, symbol.box.bottom])
            form = self._forms[symbol] = self._stream(Group(symbol.children), box)
            if not form.has_text:
                _wordless[symbol, self._inks] = form
        return form

    def _resources(self, stream: Stream) -> bytes:
        forms = " ".join(f"/{name} {self._store(form)}" for name, form in stream.forms.items())
        fonts = f"/Font {self._reference('BasicFonts')}" if stream.has_text else ""
        return f"<< {fonts} /XObject << {forms} >> >>".encode()

    def _store(self, form: Stream) -> str:
        if form.name not in self._stored:
            self._stored.add(form.name)
            entries = {"Type": b"/XObject", "Subtype": b"/Form", "BBox": f"[{form.box}]".encode()}
            entries["Resources"] = self._resources(form)
            self._pdf.Reference(_pdf_stream(form, **entries), form.name)
        return self._reference(form.name)

    def _reference(self, name: str) -> str:
        return str(PDFObjectReference(name).format(self._pdf).decode())


def _pdf_stream(stream: Stream, **entries: bytes) -> Any:
    pdf_stream = PDFStream(content=stream.data, filters=[])
    pdf_stream.dictionary.dict.update(entries, Filter=b"/FlateDecode")
    return pdf_stream
