"""Documents as PDFs. The same input gives the same bytes, whatever else the run has written.

A file for printing at home is PDF/UA-1. One for a shop is PDF/X, and has no tags.
"""

from functools import cache

from treepress.drawing.geometry import PT
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Document, Group, Page, language_tag, then
from treepress.export.pdf_file import PdfFile, deflate, stream
from treepress.export.pdf_forms import Forms, Needs, Resources
from treepress.export.pdf_metadata import Imprint, add_info, add_xmp
from treepress.export.pdf_pictures import PdfImages
from treepress.export.pdf_structure import Structure
from treepress.export.pdf_tags import MCID, Marker
from treepress.export.pdf_text import Typeface
from treepress.export.pdfx import PressStandard

DUPLEX = {"one": "Simplex", "both": "DuplexFlipLongEdge"}
HOME_VERSION = (1, 7)  # the first with Duplex
PLAIN_VERSION = (1, 4)


class PdfExporter:
    """Writes a run's files, and keeps what they share: fonts, forms and the drawings of pages."""

    def __init__(self, imprint: Imprint) -> None:
        self._imprint = imprint
        self.typeface = typeface = cache(Typeface)
        self._forms = forms = cache(lambda inks: Forms(inks, typeface))
        self._marker = cache(lambda inks: Marker(forms(inks)))

    def write(self, document: Document, inks: Inks, standard: PressStandard | None = None) -> bytes:
        version = standard.pdf_version if standard else PLAIN_VERSION
        language = language_tag(document.language)
        file = PdfFile(HOME_VERSION if document.sides else version, language)
        resources = Resources(file, self.typeface, PdfImages(document.pages, inks))
        structure = Structure(file) if document.sides else None
        for page in document.pages:
            width, height, bleed = (
                round(mm / PT, 3) for mm in (page.width, page.height, page.bleed)
            )
            number = file.add_page(width, height, bleed, " ".join(page.bookmark.split()))
            needs: Needs = {}
            if structure:
                marked, read = self._marker(inks).page(_in_points(page))
                operators, needs = _numbered("\n".join(marked.operators)), marked.needs
                structure.add_page(number, read)
            else:
                operators = self._forms(inks).operators([_in_points(page)], needs)
            file.identify(operators)
            contents = file.add(stream(deflate(operators.encode())))
            file.set_page(Contents=contents, Resources=resources.meeting(needs))
        resources.embed_fonts()

        file.identify(f"{document.title} {language} {self._imprint} {standard}")
        add_info(file, document.title, self._imprint)
        file.prefer(DisplayDocTitle="true")
        if structure and document.sides:
            structure.finish()
            file.prefer(PrintScaling="None", Duplex=DUPLEX[document.sides])
            add_xmp(file, document.title, self._imprint, {"pdfuaid:part": "1"})
        elif standard:
            standard.declare(file, document.title, self._imprint)
        return file.finish()


def _in_points(page: Page) -> Group:
    """One group takes the page's parts to PDF's coordinates."""
    content, flip = page.content, (1 / PT, 0, 0, -1 / PT, 0, page.height / PT)
    if isinstance(content, Group) and not content.tag:
        return Group(content.children, then(content.transform, flip), content.clip)
    return Group([content], flip)


def _numbered(operators: str) -> str:
    first, *rest = operators.split(MCID)
    return "".join([first, *(f"{number}{after}" for number, after in enumerate(rest))])
