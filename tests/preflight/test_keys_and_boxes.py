import re

import pytest

SCRIPT = {"/S": "/JavaScript", "/JS": "print()"}


@pytest.mark.parametrize("key", ["Title", "CreationDate", "ModDate", "GTS_PDFXVersion"])
def test_a_missing_info_key(cards, key):
    cards.set(cards.info, **{key: None})
    assert cards.findings() == [f"FAULT file: the document information has no {key}"]


@pytest.mark.parametrize("trapped", [None, "False", "/Unknown", False])
def test_trapped_must_be_a_name(cards, trapped):
    cards.set(cards.info, Trapped=trapped)
    assert cards.findings() == ["FAULT file: Trapped is not the name /False or /True"]


def test_trapped_as_pypdf_writes_it(cards):
    cards.writer.add_metadata({"/Trapped": "/False"})
    assert cards.findings() == ["FAULT file: Trapped is not the name /False or /True"]


def test_the_wrong_header(cards):
    cards.writer.pdf_header = "%PDF-1.7"
    assert cards.findings() == ["FAULT file: it is PDF 1.7, and PDF/X-1a:2003 needs PDF 1.4"]


def test_a_later_version_in_the_catalog(europe):
    europe.set(europe.catalog, Version="/2.0")
    assert europe.findings() == ["FAULT file: it is PDF 2.0, and PDF/X-4 needs PDF 1.6"]


def test_another_standard(cards):
    cards.set(cards.info, GTS_PDFXVersion="PDF/X-3")
    assert cards.findings() == [
        "FAULT file: it declares PDF/X-3, and the preset needs PDF/X-1a:2003"
    ]


def test_no_trailer_id(cards):
    without = cards.data().replace(b"/ID [", b"/XX [")  # pypdf always writes one
    assert cards.findings(without) == ["FAULT file: the trailer has no ID"]


@pytest.mark.parametrize(("count", "has"), [(0, "none"), (2, "/GTS_PDFX, /GTS_PDFX")])
def test_exactly_one_output_intent(cards, count, has):
    cards.set(cards.catalog, OutputIntents=[cards.intent] * count)
    assert cards.findings() == [
        f"FAULT file: it needs exactly one output intent, /GTS_PDFX, and has {has}"
    ]


def test_an_output_intent_for_another_press(cards):
    cards.set(cards.intent, OutputConditionIdentifier="FOGRA51", RegistryName=None)
    assert cards.findings() == [
        'FAULT file: the output intent is "FOGRA51", and the preset needs "CGATS TR 001"',
        "FAULT file: the output intent has neither a registry nor a profile",
    ]


def test_x4_needs_a_press_profile(europe):
    europe.set(europe.intent, DestOutputProfile=europe.stream("no profile", N=4))
    assert europe.findings() == [
        "FAULT file: the output intent's profile is not that of a CMYK press"
    ]
    europe.set(europe.intent, DestOutputProfile=None)
    assert europe.findings() == ["FAULT file: the output intent has no embedded profile"]


def test_x4_needs_xmp(europe):
    europe.set(europe.catalog, Metadata=None)
    assert europe.findings() == ["FAULT file: it has no XMP metadata, which PDF/X-4 needs"]


@pytest.mark.parametrize(
    "key", ["GTS_PDFXVersion", "DocumentID", "InstanceID", "VersionID", "RenditionClass"]
)
def test_a_missing_xmp_key(europe, key):
    xmp = europe.catalog["/Metadata"].get_data().decode()
    europe.set(europe.catalog, Metadata=europe.stream(re.sub(rf"<\w+:{key}>.*", "", xmp)))
    [finding] = europe.findings()
    assert re.match(rf"FAULT file: the XMP metadata .*{key}", finding)


def test_xmp_keys_may_be_attributes(europe):
    xmp = re.sub("<pdfxid:.*", "", europe.catalog["/Metadata"].get_data().decode())
    xmp = xmp.replace('rdf:about=""', 'rdf:about="" pdfxid:GTS_PDFXVersion="PDF/X-4"')
    europe.set(europe.catalog, Metadata=europe.stream(xmp))
    assert europe.findings() == []


@pytest.mark.parametrize(
    "entries",
    [
        {"OpenAction": SCRIPT},
        {"AA": {"/WP": SCRIPT}},
        {"Names": {"/JavaScript": {"/Names": ["hello", SCRIPT]}}},
        {"Outlines": {"/First": {"/Title": "One", "/Next": {"/Title": "Two", "/A": SCRIPT}}}},
    ],
)
def test_an_action(cards, entries):
    cards.set(cards.catalog, **entries)
    assert cards.findings() == ["FAULT file: it has an action or a script, which PDF/X forbids"]


def test_an_opening_view_is_no_action(cards):
    cards.set(cards.catalog, OpenAction=[cards.page(1).indirect_reference, "/Fit"])
    assert cards.findings() == []


def test_an_odd_page_count(cards):
    cards.writer.remove_page(35)
    assert cards.findings() == [
        "FAULT file: it has an odd number of pages (35), so a card lacks a side"
    ]


@pytest.mark.parametrize(
    ("entries", "problem"),
    [
        ({"TrimBox": None}, "there is no TrimBox"),
        ({"BleedBox": None}, "there is no BleedBox"),
        ({"ArtBox": [9, 9, 189, 261]}, "there is an ArtBox as well as a TrimBox"),
        ({"MediaBox": [0, 0, 192, 270]}, "the BleedBox reaches 2.12 mm outside the MediaBox"),
        ({"CropBox": [0, 0, 198, 252]}, "the BleedBox reaches 6.35 mm outside the CropBox"),
        ({"BleedBox": [0, 0, 198, 267]}, "the bleed is 2.12 mm, and the preset needs 3.175 mm"),
        ({"Rotate": 90}, "the page is rotated by 90 degrees"),
        ({"UserUnit": 2}, "the page is scaled by a UserUnit of 2"),
        ({"AA": {"/O": SCRIPT}}, "the page has an action, which PDF/X forbids"),
        ({"Annots": [{"/Subtype": "/FreeText"}]}, "there is an annotation (FreeText)"),
    ],
)
def test_a_page_set_up_wrongly(cards, entries, problem):
    cards.set(cards.page(4), **entries)
    assert cards.findings() == [f"FAULT page 4: {problem}"]


def test_a_trim_outside_the_bleed(cards):
    cards.set(cards.page(4), TrimBox=[9, 9, 189, 276])
    assert cards.findings() == [
        "FAULT page 4: the TrimBox reaches 2.12 mm outside the BleedBox",
        "FAULT page 4: the trim is 63.50 x 94.19 mm, and the preset needs 63.5 x 88.9 mm",
        "FAULT page 4: the bleed is -2.12 mm, and the preset needs 3.175 mm",
    ]


def test_like_findings_are_merged_into_ranges(cards):
    for number in (1, 2, 3, 7, 35, 36):
        cards.set(cards.page(number), Rotate=180)
    assert cards.findings() == ["FAULT pages 1-3, 7, 35-36: the page is rotated by 180 degrees"]
