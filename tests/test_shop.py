import re

import pytest
from PIL import Image
from pypdf import PdfReader

from support import MM, difference, page_texts, refused, render, treepress


def order(run_once, preset, *more):
    folder, _ = run_once("shop", "--game", "star-on-top", "--preset", preset, *more)
    stem = folder / "star-on-top" / "star-on-top"
    ticket = stem.with_name(f"{stem.name}-job-ticket-{preset}-en.pdf")
    return stem.with_name(f"{stem.name}-print-shop-{preset}-en"), page_texts(ticket)


@pytest.mark.parametrize(
    ("preset", "header", "version", "condition", "trim", "bleed", "front"),
    [
        ("standard", "%PDF-1.4", "PDF/X-1a:2003", "CGATS TR 001", (63.5, 88.9), 3.175, 0),
        ("drivethrucards", "%PDF-1.4", "PDF/X-1a:2003", "CGATS TR 001", (63.5, 88.9), 3.175, 1),
        ("europe", "%PDF-1.6", "PDF/X-4", "FOGRA39", (63, 88), 3, 0),
    ],
)
def test_pdf_presets(run_once, preset, header, version, condition, trim, bleed, front):
    stem, (ticket,) = order(run_once, preset)
    pdf = stem.with_suffix(".pdf")
    reader = PdfReader(pdf)
    info = reader.trailer["/Info"]
    assert reader.pdf_header == header
    assert info["/GTS_PDFXVersion"] == version
    assert b"/Trapped /False" in pdf.read_bytes()
    assert info["/CreationDate"] == info["/ModDate"] == "D:20261225000000+00'00'"
    assert len(reader.trailer["/ID"]) == 2
    (intent,) = reader.trailer["/Root"]["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", condition)
    if version == "PDF/X-4":
        assert intent["/DestOutputProfile"].get_data()[16:20] == b"CMYK"
        assert reader.xmp_metadata.xmpmm_document_id.startswith("uuid:")
    assert len(reader.pages) == 36
    size = [(side + 2 * bleed) * MM for side in trim]
    for page in reader.pages:
        assert list(page.mediabox) == list(page.bleedbox) == pytest.approx([0, 0, *size], abs=0.01)
        edge = bleed * MM
        assert list(page.trimbox) == pytest.approx(
            [edge, edge, size[0] - edge, size[1] - edge], abs=0.01
        )
    assert [bool(text) for text in page_texts(pdf)] == [side == front for side in (0, 1)] * 18
    for words in ("18 cards", f"{trim[0]} × {trim[1]}", version, "3 mm", "300–350", "No. 10 × 1"):
        assert words in ticket
    assert ("each back, then its front" in ticket) == bool(front)


def test_the_shop_file_is_cmyk_only_within_240_percent_with_black_text(built):
    reader = PdfReader(built / "star-on-top" / "star-on-top-print-shop-standard-en.pdf")
    objects = [reader.get_object(number) for number in reader.xref[0] if number]
    drawing = b"\n".join(
        o.get_data() for o in objects if hasattr(o, "get_data") and o.get("/Subtype") == "/Form"
    )
    colours = re.findall(rb"(?m)^([\d. ]+) (rg|RG|k|K|g|G)\b", drawing)
    assert {operator for _, operator in colours} == {b"k", b"K"}
    assert max(sum(map(float, inks.split())) for inks, _ in colours) <= 2.4
    assert b"\n0 0 0 1 k\nBT" in drawing


def test_a_smaller_trim_crops_about_the_centre_and_never_scales(run_once):
    standard, europe = (
        render(order(run_once, preset)[0].with_suffix(".pdf"), 1, 20)
        for preset in ("standard", "europe")
    )
    assert difference(standard.crop(0.425, 0.625, 69, 94).reduce(10), europe.image.reduce(10)) < 2


@pytest.mark.parametrize(
    ("preset", "size"), [("thegamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122))]
)
def test_image_presets(run_once, preset, size):
    folder, (ticket,) = order(run_once, preset)
    names = sorted(file.name for file in folder.iterdir())
    assert names[:2] == ["01-northern-lights-x2-back.png", "01-northern-lights-x2-front.png"]
    assert sum(int(re.search(r"-x(\d+)-", name)[1]) for name in names) == 36
    for name in names:
        with Image.open(folder / name) as image:
            assert (image.size, image.mode, round(image.info["dpi"][0])) == (size, "RGB", 300)
            if name.endswith("back.png"):  # the art reaches the very edge
                edge = image.crop((size[0] - 1, 0, *size)).convert("L")
                assert sorted(edge.tobytes())[size[1] // 2] < 235
    assert f"{size[0]} × {size[1]} px" in ticket


def test_shop_alone_writes_the_same_file_as_build(built, run_once):
    pdf = order(run_once, "standard")[0].with_suffix(".pdf")
    assert pdf.read_bytes() == (built / "star-on-top" / pdf.name).read_bytes()
    assert len(list(pdf.parents[1].glob("[!.]*/*"))) == 2


def test_a_publisher_adds_a_preset(own, run_once):
    preset = 'local = { format = "PDF/X-1a:2003", trim = [63, 88], bleed = 2, safe = 3, condition = "FOGRA51" }'  # noqa: E501
    stem, (ticket,) = order(run_once, "local", "--templates", own({"print-shops.toml": preset}))
    assert PdfReader(stem.with_suffix(".pdf")).pages[0].mediabox.width == pytest.approx(
        67 * MM, abs=0.01
    )
    assert "FOGRA51" in ticket


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("print-shops.toml", "standard.bleed = 5", "standard.trim: trim and bleed need more"),
        ("print-shops.toml", "standard.bleed = 0", "standard.bleed: expected a number > 0"),
        ("print-shops.toml", "standard.trim = [2.5, 3.5]", "Give millimetres"),
        ("print-shops.toml", "standard.safe = 6", "standard.safe: the safe zone is smaller"),
        ("print-shops.toml", 'standard.condition = ""', "PDF/X needs a press condition"),
        (
            "print-shops.toml",
            'europe.profile = "../secret.icc"',
            "europe.profile: there is no profile",
        ),
        ("print-shops.toml", "standard.bleed = 0.125", "standard.bleed: 0.125 mm is next to"),
        ("print-shops.toml", 'standard.condition = "FOGRA39"', 'names the press "SWOP'),
        (
            "print-shops.toml",
            'europe.condition = "FOGRA51"\neurope.description = "PSO Coated v3"',
            'europe.profile: it names the press "FOGRA39',
        ),
        ("print-shops.toml", "standard.blead = 3", 'Did you mean "bleed"?'),
        (
            "print-shops.toml",
            '"../up" = { format = "PNG", trim = [63, 88], bleed = 2, safe = 3 }',
            "cannot be a preset's name",
        ),
        ("palette.toml", "night.cmyk = [100, 90, 30, 60]", "night.cmyk: its inks add up to 280 %"),
    ],
)
def test_what_no_shop_could_print_is_refused(own, tmp_path, name, content, message):
    assert message in refused(
        "shop", "--templates", own({name: content}), "--out", tmp_path / "out"
    )
    assert not (tmp_path / "out").exists()


def test_a_doubtful_preset_is_questioned(own, tmp_path):
    folder = own({"print-shops.toml": 'standard.safe = 0.125\nstandard.condition = "Our press"'})
    result = treepress("shop", "--game", "star-on-top", "--templates", folder, "--out", tmp_path)
    assert result.exit_code == 0
    assert "0.125 in is 3.175" in result.output
    assert 'but the condition is "Our press"' in result.output


def test_an_unknown_preset_gets_a_suggestion():
    assert 'Did you mean "europe"?' in refused("shop", "--preset", "europa")
