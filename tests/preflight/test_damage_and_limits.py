import zlib

import pytest

from treepress.preflight import limits


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("BT (never closed Tj", "a stray ("),
        ("Q", "a Q has no q"),
        ("1 2 w", "wrong operands for w"),
        ("1 1 1 k", "3 values for a colour in /DeviceCMYK"),
        ("/Gone Do", "/XObject /Gone is missing"),
        ("BT (A) Tj ET", "text has no font"),
    ],
)
def test_damaged_instructions(cards, content, reason):
    cards.stamp(2, content)
    assert cards.findings() == [f"DOUBT page 2: cannot judge damaged content ({reason})"]


@pytest.mark.parametrize("ending", [b"", b"\0" * 4], ids=["cut off", "wrong checksum"])
def test_a_damaged_stream_spoils_only_its_page(cards, ending):
    cards.stamp(2, cards.stream(zlib.compress(b"q Q")[:-4] + ending, Filter="/FlateDecode"))
    cards.set(cards.page(3), Rotate=90)
    fault, doubt = cards.findings()
    assert fault.startswith("FAULT page 3")
    assert doubt.startswith("DOUBT page 2: cannot judge damaged content")


def test_a_box_that_is_not_numbers(cards):
    cards.set(cards.page(2), TrimBox=["/A", 0, 9, 9])
    [finding] = cards.findings()
    assert finding.startswith("DOUBT page 2: cannot judge damaged content")


def test_comments_names_and_marked_content_hide_nothing(cards):
    content = "% 1 0 0 rg f (\n/Span<</On true/Alt(f)>>BDC/A#20b gs 0 0 m 9 9 l S%\nEMC"
    cards.stamp(2, content, ExtGState={"/A b": {"/LW": 0.1}})
    assert cards.findings() == ["FAULT page 2: a line is 0.1 pt wide, too thin to print"]


def test_forms_that_draw_each_other(cards):
    cards.stamp(2, "/A Do", XObject={"/A": cards.form("/B Do"), "/B": cards.form("/A Do")})
    assert cards.findings() == ["FAULT page 2: a form draws itself, so the page would never finish"]


def chain(cards, depth, content):
    form = cards.form("0 0 m 9 9 l S")
    for _ in range(depth):
        form = cards.form(content, Resources={"/XObject": {"/X": form}})
    return {"/X": form}


def test_forms_nested_too_deep(cards):
    cards.stamp(2, "/X Do", XObject=chain(cards, 50, "/X Do"))
    assert cards.findings() == ["DOUBT page 2: cannot judge forms nested more than 50 deep"]


def test_a_form_drawn_a_billion_times_is_analysed_once(cards):
    cards.stamp(2, ".1 w /X Do", XObject=chain(cards, 30, "/X Do 1 0 0 1 1 0 cm /X Do"))
    assert cards.findings() == ["FAULT page 2: a line is 0.1 pt wide, too thin to print"]


def test_too_many_steps(cards, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STEPS", 100_000)
    cards.stamp(30, "q Q " * 50_000)
    assert cards.findings() == ["DOUBT pages 30-36: cannot judge more than 100,000 drawing steps"]


def test_too_much_content(cards):
    cards.stamp(36, cards.stream(zlib.compress(b" " * 20_000_000), Filter="/FlateDecode"))
    assert cards.findings() == [
        "DOUBT page 36: cannot judge more than 20,000,000 bytes of drawing instructions"
    ]


def test_too_many_pixels(cards):
    cards.stamp(36, "/X Do", XObject={"/X": cards.image(b"", Width=20_000, Height=20_000)})
    assert cards.findings() == [
        "DOUBT page 36: cannot judge more than 100,000,000 pixels of images"
    ]
