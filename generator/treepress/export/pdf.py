"""A document as a PDF. The same input gives the same bytes."""

import datetime
import io
from dataclasses import dataclass
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFString
from reportlab.pdfgen.canvas import Canvas

from treepress.drawing.fonts import bundled
from treepress.drawing.geometry import PT
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Document, Group, Page
from treepress.export.pdf_forms import Streams
from treepress.export.pdf_text import embeddable
from treepress.export.pdfx import PRODUCER, PressStandard

DUPLEX = {"one": "Simplex", "both": "DuplexFlipLongEdge"}


@dataclass(frozen=True)
class Imprint:
    author: str
    date: datetime.datetime


class _Info(PDFDictionary):  # type: ignore[misc]
    """Stands in for reportlab's, which invents an author and takes no further keys."""

    def digest(self, signature: Any) -> None:
        """Nothing to add: write_pdf has already put these entries into the file's ID."""


def write_pdf(
    document: Document, inks: Inks, imprint: Imprint, standard: PressStandard | None = None
) -> bytes:
    canvas = Canvas(
        io.BytesIO(),
        invariant=True,
        pageCompression=True,
        pdfVersion=standard.pdf_version if standard else (1, 4),
        initialFontName=embeddable(bundled("Andika-Bold")).fontName,  # or Helvetica comes along
        lang=document.language.replace("_", "-"),
    )
    pdf = canvas._doc
    streams = Streams(pdf, inks)
    for number, page in enumerate(document.pages):
        _add_page(canvas, page, number)
        in_points = Group([page.content], (1 / PT, 0, 0, -1 / PT, 0, page.height / PT))
        added = pdf.Pages.pages[-1]
        added.Contents, added.Resources = streams.page(in_points)

    canvas.setViewerPreference("DisplayDocTitle", "true")
    if document.sides:
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", DUPLEX[document.sides])
    pdf.updateSignature(f"{document.title} {document.language} {imprint} {standard}")
    pdf.info = _Info(_info(document.title, imprint))
    if standard:
        standard.declare(pdf, document.title, imprint.author, imprint.date)
    return bytes(canvas.getpdfdata())


def _add_page(canvas: Any, page: Page, number: int) -> None:
    width, height, bleed = (round(side / PT, 3) for side in (page.width, page.height, page.bleed))
    canvas.setPageSize((width, height))
    if bleed:
        canvas.setBleedBox((0, 0, width, height))
        canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
    if page.bookmark:
        canvas.bookmarkPage(f"page{number}")
        canvas.addOutlineEntry(" ".join(page.bookmark.split()), f"page{number}")
    canvas.showPage()


def _info(title: str, imprint: Imprint) -> dict[str, Any]:
    date = f"D:{imprint.date:%Y%m%d%H%M%S}+00'00'"
    texts = {
        "Title": title,
        "Author": imprint.author,
        "Creator": PRODUCER,
        "Producer": PRODUCER,
        "CreationDate": date,
        "ModDate": date,
    }
    entries = {key: PDFString(str(text)) for key, text in texts.items() if text}
    return entries | {"Trapped": PDFName("False")}
