"""The safe zone lies 4 mm inside the trim: 20.34 to 177.66 pt across, 20.34 to 249.66 pt up."""

import pytest

OUTSIDE = "FAULT page 5: text reaches {} mm outside the safe zone at the {}"
LINE = "50 50 m 90 50 l S"
HELVETICA = {"/Subtype": "/Type1", "/BaseFont": "/Helvetica"}


@pytest.fixture
def font(cards):
    """Embedded. Its A is one em wide, and everything else half an em."""
    widths = [1000 if code == ord("A") else 500 for code in range(32, 127)]
    return {
        "/Subtype": "/TrueType",
        "/BaseFont": "/Stamp",
        "/FontDescriptor": cards.descriptor,
        "/FirstChar": 32,
        "/Widths": widths,
    }


@pytest.mark.parametrize(
    ("text", "beyond", "side"),
    [
        ("10 100 Td (A) Tj", 3.6, "left"),
        ("150 100 Td (AAAA) Tj", 4.4, "right"),
        ("150 100 Td (AA) Tj <41 41> Tj", 4.4, "right"),
        (r"150 100 Td (\101(%)\)A) Tj", 4.4, "right"),
        ("150 100 Td [(A) -2000 (A)] TJ", 4.4, "right"),
        ("150 100 Td 200 Tz (AA) Tj", 4.4, "right"),
        ("150 100 Td 20 Tc (AA) Tj", 4.4, "right"),
        ("150 100 Td 15 Tw (A A) Tj", 4.4, "right"),
        ('150 100 Td 15 0 (A A) "', 4.4, "right"),
        ("50 250 Td (A) Tj", 2.9, "top"),
        ("50 240 Td 10 Ts (A) Tj", 2.9, "top"),
        ("0 1 -1 0 50 228 Tm (AAA) Tj", 2.9, "top"),
        ("50 20 Td (A) Tj", 1.0, "bottom"),
        ("50 60 Td 20 TL T* (A) '", 1.0, "bottom"),
        ("50 60 Td 0 -20 TD T* (A) Tj", 1.0, "bottom"),
    ],
)
def test_text_outside_the_safe_zone(cards, font, text, beyond, side):
    cards.stamp(5, f"BT /S 10 Tf {text} ET", Font={"/S": font})
    assert cards.findings() == [OUTSIDE.format(beyond, side)]


@pytest.mark.parametrize("text", ["150 100 Td (iiiii) Tj", "21 23 Td (A) Tj", "3 Tr (A) Tj"])
def test_narrow_snug_or_invisible_text_passes(cards, font, text):
    cards.stamp(5, f"BT /S 10 Tf {text} ET", Font={"/S": font})
    assert cards.findings() == []


def test_text_is_followed_through_nested_forms(cards, font):
    inner = cards.form("BT (AA) Tj ET", Matrix=[2, 0, 0, 2, 0, 0])
    outer = cards.form("1 0 0 1 50 0 cm /In Do", Resources={"/XObject": {"/In": inner}})
    for page, x in ((4, 0), (5, 100)):
        content = f"/S 10 Tf 1 0 0 1 {x} 100 cm /Out Do"
        cards.stamp(page, content, Font={"/S": font}, XObject={"/Out": outer})
    assert cards.findings() == [OUTSIDE.format(4.4, "right")]


def test_spaces_at_the_ends_of_text_are_no_ink(cards, font):
    cards.stamp(5, f"BT /S 10 Tf 0 100 Td ({' ' * 9}A{' ' * 60}) Tj ET", Font={"/S": font})
    assert cards.findings() == []


def test_a_composite_fonts_widths(cards, font):
    face = {"/FontDescriptor": font["/FontDescriptor"], "/W": [1, [500], 300, 302, 2500]}
    composite = {"/Subtype": "/Type0", "/Encoding": "/Identity-H", "/DescendantFonts": [face]}
    cards.stamp(5, "BT /S 10 Tf 150 100 Td <0001012d0009> Tj ET", Font={"/S": composite})
    assert cards.findings() == [OUTSIDE.format(4.4, "right")]


def test_a_font_counts_only_where_it_is_used(cards):
    cards.stamp(4, "BT /S 10 Tf ET", Font={"/S": HELVETICA})
    cards.stamp(5, "BT /S 10 Tf 50 50 Td (Proof) Tj ET", Font={"/S": HELVETICA})
    assert cards.findings() == [
        "FAULT page 5: the font Helvetica is not embedded",
        "DOUBT page 5: cannot judge where text in Helvetica ends",
    ]


def test_one_of_our_fonts_stripped_out(cards):
    cards.set(cards.descriptor.get_object(), FontFile2=None)
    [fault] = cards.report().faults
    assert fault.where.startswith("pages 1")
    assert fault.problem == f"the font {cards.font['/BaseFont'][1:]} is not embedded"


def test_a_type_3_font(cards):
    cards.stamp(5, "BT /S 10 Tf 50 50 Td (A) Tj ET", Font={"/S": {"/Subtype": "/Type3"}})
    assert cards.findings() == ["DOUBT page 5: cannot judge text in a Type 3 font"]


@pytest.mark.parametrize(
    ("content", "width"),
    [
        (f".2 w {LINE}", 0.2),
        (f"0 w {LINE}", 0),
        (f".1 0 0 .1 0 0 cm 2 w {LINE}", 0.2),
        (f"1 0 0 .1 0 0 cm {LINE}", 0.1),
        (f".06 .08 -.08 .06 0 0 cm {LINE}", 0.1),
        ("1 0 0 .1 0 0 cm 50 50 m 50 90 l 90 90 l S", 0.1),
        (".1 0 0 1 0 0 cm 50 50 9 9 re S", 0.1),
        (".1 0 0 1 0 0 cm 50 50 m 60 90 70 90 80 50 c S", 0.1),
        (f"/Fine gs {LINE}", 0.15),
        ("/Half Do .4 w /Half Do", 0.2),
        ("/Half Do .1 0 0 .1 0 0 cm /Half Do", 0.05),
        (".1 w BT /Ours 9 Tf 1 Tr 50 50 Td <0005> Tj ET", 0.1),
    ],
)
def test_a_hairline(cards, content, width):
    half = cards.form(LINE, Matrix=[0.5, 0, 0, 0.5, 0, 0])
    cards.stamp(5, content, ExtGState={"/Fine": {"/LW": 0.15}}, XObject={"/Half": half})
    assert cards.findings() == [f"FAULT page 5: a line is {width} pt wide, too thin to print"]


def test_a_line_scaled_up_to_the_limit_passes(cards):
    cards.stamp(5, f"0 w 50 50 9 9 re f 2 0 0 2 0 0 cm .125 w [1 2] 0 d 1 J {LINE}")
    assert cards.findings() == []
    assert cards.report().thinnest_line == 0.25


def test_a_line_that_is_only_shortened_keeps_its_width(cards):
    cards.stamp(5, f".1 0 0 1 0 0 cm 1 w {LINE}")
    assert cards.findings() == []
