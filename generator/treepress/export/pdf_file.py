"""All that we use of reportlab, most of it from below the canvas. Its pin guards this file."""

import io
import struct
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas
from zlib_ng import zlib_ng

Body = str | bytes  # of an object: a stream is bytes, anything else is text

OBJECT_STREAMS_SINCE = (1, 7)  # readers have had them since 1.5, but a shop's tools may be older
OBJECTS_IN_A_STREAM = 1000
QUICK = 3  # of zlib's levels: the higher ones take far longer, and save little
XREF_ROW = struct.Struct(">BIH")
FREE, PLAIN, PACKED = range(3)


def deflate(data: bytes) -> bytes:
    return zlib_ng.compress(data, QUICK)


def stream(deflated: bytes, entries: str = "") -> bytes:
    return plain_stream(deflated, f"{entries}/Filter/FlateDecode")


def plain_stream(data: bytes, entries: str) -> bytes:
    return f"<<{entries}/Length {len(data)}>>\nstream\n".encode() + data + b"\nendstream"


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's would bring an unembedded Helvetica along


class _Info(pdfdoc.PDFDictionary):  # type: ignore[misc]
    """Stands in for reportlab's, which invents an author and takes no further keys."""

    def digest(self, signature: Any) -> None:
        """The file's ID is made by `PdfFile.identify`."""


class PdfFile:
    """One file being written. Objects are known by number, and entries are in PDF's syntax."""

    def __init__(self, version: tuple[int, int], language: str) -> None:
        self._canvas = _Canvas(io.BytesIO(), invariant=True, pdfVersion=version, lang=language)
        self._pdf, self._version = self._canvas._doc, version
        self._pdf.info = _Info({})
        self._bodies: dict[int, Body] = {}
        self._shared: dict[Body, int] = {}

    def reserve(self) -> int:
        self._pdf.objectcounter += 1
        return int(self._pdf.objectcounter)

    def define(self, number: int, body: Body) -> None:
        self._bodies[number] = body

    def add(self, body: Body) -> str:
        """A reference to the object, which is stored once however often it is added."""
        if body not in self._shared:
            self._shared[body] = self.reserve()
            self.define(self._shared[body], body)
        return f"{self._shared[body]} 0 R"

    def add_page(self, width: float, height: float, bleed: float, bookmark: str) -> int:
        """Lengths are in points."""
        canvas, name = self._canvas, self._pdf.thisPageName()
        canvas.setPageSize((width, height))
        if bleed:
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        if bookmark:
            canvas.bookmarkPage(name)
            canvas.addOutlineEntry(bookmark, name)
        canvas.showPage()
        self._pdf.Pages[-1].Trans = None  # an empty slide transition
        return int(self._pdf.idToObjectNumberAndVersion[name][0])

    def set_page(self, **entries: str) -> None:
        """Entries of the page that was added last."""
        _extend(self._pdf.Pages[-1], entries)

    def annotate(self, references: Sequence[str]) -> None:
        self._pdf.Pages[-1].Annots = [reference.encode() for reference in references]

    def set_catalog(self, **entries: str) -> None:
        _extend(self._pdf.Catalog, entries)

    def set_info(self, **entries: str) -> None:
        self._pdf.info.dict.update({key: value.encode() for key, value in entries.items()})

    def prefer(self, **settings: str) -> None:
        for name, value in settings.items():
            self._canvas.setViewerPreference(name, value)

    def identify(self, content: str) -> None:
        """The file's ID is a hash of all that it is told here."""
        self._pdf.updateSignature(content)

    @property
    def identity(self) -> bytes:
        return bytes(self._pdf.signature.digest())

    def finish(self) -> bytes:
        pdf = self._pdf
        if self._version >= OBJECT_STREAMS_SINCE:
            pdf.format = self._packed
        else:
            for number, body in self._bodies.items():
                name = pdf.numberToId[number] = f"ours{number}"
                pdf.idToObject[name], pdf.idToObjectNumberAndVersion[name] = body, (number, 0)
        return bytes(self._canvas.getpdfdata())

    def _packed(self) -> bytes:
        """With object streams, which reportlab lacks. Without them tags would double a file."""
        pdf, bodies, number = self._pdf, self._bodies, 0
        while (number := number + 1) <= pdf.objectcounter:  # formatting one may number more
            if number not in bodies:
                theirs = pdf.idToObject[pdf.numberToId[number]]
                bodies[number] = pdfdoc.format(theirs, pdf, toplevel=True).decode("latin-1")
        rows = {0: XREF_ROW.pack(FREE, 0, 0xFFFF)}
        texts = [(number, body) for number, body in sorted(bodies.items()) if isinstance(body, str)]
        streams = {number: body for number, body in bodies.items() if isinstance(body, bytes)}
        for start in range(0, len(texts), OBJECTS_IN_A_STREAM):
            batch, holder = texts[start : start + OBJECTS_IN_A_STREAM], self.reserve()
            streams[holder] = _object_stream(batch)
            for index, (number, _) in enumerate(batch):
                rows[number] = XREF_ROW.pack(PACKED, holder, index)

        file = pdfdoc.PDFFile(self._version)
        for number, body in streams.items():
            rows[number] = XREF_ROW.pack(PLAIN, file.add(_indirect(number, body)), 0)
        last, offset = self.reserve(), file.offset
        rows[last] = XREF_ROW.pack(PLAIN, offset, 0)
        root, info = (pdf.Reference(part).format(pdf).decode() for part in (pdf.Catalog, pdf.info))
        trailer = f"/Type/XRef/W[1 4 2]/Size {len(rows)}/Root {root}/Info {info}"
        trailer += f"/ID[{f'<{self.identity.hex()}>' * 2}]"
        table = deflate(b"".join([rows[number] for number in range(len(rows))]))
        file.add(_indirect(last, stream(table, trailer)) + b"startxref\n%d\n%%%%EOF\n" % offset)
        return bytes(file.format(pdf))


def _extend(dictionary: Any, entries: dict[str, str]) -> None:
    """reportlab writes only the keys that it lists."""
    dictionary.__NoDefault__ = list(dict.fromkeys([*dictionary.__NoDefault__, *entries]))
    for key, value in entries.items():
        setattr(dictionary, key, value.encode())


def _object_stream(objects: Sequence[tuple[int, str]]) -> bytes:
    offsets = accumulate((len(body) + 1 for _, body in objects), initial=0)
    index = " ".join([f"{number} {at}" for (number, _), at in zip(objects, offsets, strict=False)])
    data = "\n".join([index, *(body for _, body in objects), ""]).encode("latin-1")
    return stream(deflate(data), f"/Type/ObjStm/N {len(objects)}/First {len(index) + 1}")


def _indirect(number: int, body: bytes) -> bytes:
    return b"%d 0 obj\n%s\nendobj\n" % (number, body)
