"""Real card files, and ways to plant faults in them."""

import io
from functools import cache

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from treepress.content.presets import load_presets
from treepress.content.templates import Templates
from treepress.preflight.run import preflight

PDF_PRESETS = ("standard", "drivethrucards", "europe")
PRESETS = load_presets(Templates())
parsed = cache(PdfReader)  # a writer edits only its clone


def pdf_object(value):
    """Plain Python as pypdf's objects. Text that starts with a slash is a name."""
    match value:
        case _ if isinstance(value, PdfObject):
            return value
        case dict():
            return DictionaryObject({NameObject(k): pdf_object(v) for k, v in value.items()})
        case list():
            return ArrayObject(map(pdf_object, value))
        case str():
            return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return {bool: BooleanObject, int: NumberObject, float: FloatObject}[type(value)](value)


class CardFile:
    """A built file, open for editing. Pages count from 1."""

    def __init__(self, path, preset):
        self.preset = preset
        self.writer = PdfWriter(clone_from=parsed(path))
        self.writer.pdf_header = path.read_bytes()[:8]
        self.catalog = self.writer.root_object
        self.info = self.writer._info
        self.intent = self.catalog["/OutputIntents"][0].get_object()
        fonts = self.page(1)["/Resources"]["/Font"]
        self.font = fonts[next(iter(fonts))]  # the first that the cards use; stamps call it /Ours
        self.descriptor = self.font["/DescendantFonts"][0].get_object().raw_get("/FontDescriptor")
        self.set(fonts, Ours=fonts.raw_get(next(iter(fonts))))

    def page(self, number):
        return self.writer.pages[number - 1]

    def set(self, holder, **entries):
        """None removes a key."""
        for key, value in entries.items():
            if value is None:
                del holder[f"/{key}"]
            else:
                holder[NameObject(f"/{key}")] = pdf_object(value)

    def stream(self, data, **entries):
        stream = DecodedStreamObject()
        stream.set_data(data if isinstance(data, bytes) else data.encode())
        self.set(stream, **entries)
        return self.writer._add_object(stream)

    def form(self, content, **entries):
        return self.stream(content, Subtype="/Form", BBox=[-500, -500, 500, 500], **entries)

    def image(self, data, **entries):
        usual = {"Width": 2, "Height": 1, "BitsPerComponent": 8, "ColorSpace": "/DeviceCMYK"}
        return self.stream(data, Subtype="/Image", **usual | entries)

    def stamp(self, number, content, **resources):
        """Draws over a page, in points from its bottom left."""
        page = self.page(number)
        for kind, added in resources.items():
            had = page["/Resources"].get(f"/{kind}", pdf_object({})).get_object()
            self.set(page["/Resources"], **{kind: {**had, **added}})
        stamp = self.stream(content) if isinstance(content, str | bytes) else content
        self.set(page, Contents=[page.raw_get("/Contents"), stamp])

    def data(self):
        saved = io.BytesIO()
        self.writer.write(saved)
        return saved.getvalue()

    def report(self, data=None):
        return preflight(data or self.data(), PRESETS[self.preset], "cards.pdf")

    def findings(self, data=None):
        """A line each, so that a test shows that there is nothing else."""
        report = self.report(data)
        return [
            f"{verdict} {found.where or 'file'}: {found.problem}"
            for verdict, group in (("FAULT", report.faults), ("DOUBT", report.unjudged))
            for found in group
        ]


@pytest.fixture(scope="session")
def shop_pdfs(run_once):
    def pdf(preset):
        folder, _ = run_once("shop", "--game", "star-on-top", "--preset", preset)
        return next(folder.rglob(f"*-print-shop-{preset}-en.pdf"))

    return {preset: pdf(preset) for preset in PDF_PRESETS}


@pytest.fixture
def cards(shop_pdfs):
    """PDF/X-1a. A page is 198 x 270 pt, and its trim lies 9 pt inside."""
    return CardFile(shop_pdfs["standard"], "standard")


@pytest.fixture
def europe(shop_pdfs):
    """PDF/X-4."""
    return CardFile(shop_pdfs["europe"], "europe")


@pytest.fixture(params=PDF_PRESETS)
def any_cards(request, shop_pdfs):
    return CardFile(shop_pdfs[request.param], request.param)
