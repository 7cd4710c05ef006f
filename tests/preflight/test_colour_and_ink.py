import io
import zlib

import pytest
from PIL import Image

SQUARE = "50 50 9 9 re"
TOO_MUCH = "FAULT page 3: the ink reaches {} %, and the preset allows 240 %"
OVERPRINT = {"/Over": {"/OP": True, "/OPM": 1}}


@pytest.mark.parametrize(
    ("content", "what"),
    [
        (f"1 0 0 rg {SQUARE} f", "a fill"),
        (f"1 0 0 RG {SQUARE} S", "a line"),
        ("1 0 0 rg BT /Ours 9 Tf 50 50 Td <0005> Tj ET", "text"),
        (f"/DeviceRGB cs 1 0 0 sc {SQUARE} f", "a fill"),
        (f"/Profiled cs 1 0 0 scn {SQUARE} f", "a fill"),
        (f"/Listed CS 0 SC {SQUARE} S", "a line"),
        ("/Photo Do", "an image"),
        ("BI /W 1 /H 1 /BPC 8 /CS /RGB ID ((( EI", "an image"),
        ("/Fade sh", "a shading"),
    ],
)
def test_rgb(cards, content, what):
    cards.stamp(
        3,
        content,
        ColorSpace={
            "/Profiled": ["/ICCBased", cards.stream("", N=3)],
            "/Listed": ["/Indexed", ["/CalRGB", {}], 0, "abc"],
        },
        XObject={"/Photo": cards.image(bytes(6), ColorSpace="/DeviceRGB")},
        Shading={"/Fade": {"/ColorSpace": "/DeviceRGB"}},
    )
    assert cards.findings() == [f"FAULT page 3: {what} is RGB"]


def test_a_group_in_x4_is_a_fault_only_in_rgb(europe):
    europe.set(europe.page(1), Group={"/S": "/Transparency", "/CS": "/DeviceCMYK"})
    europe.set(europe.page(2), Group={"/S": "/Transparency", "/CS": "/DeviceRGB"})
    assert europe.findings() == ["FAULT page 2: a transparency group is RGB"]


@pytest.mark.parametrize(
    ("parameters", "kind"),
    [
        ({"/ca": 0.5}, "an opacity of 50 %"),
        ({"/CA": 0.25}, "an opacity of 25 %"),
        ({"/BM": "/Multiply"}, "the blend mode Multiply"),
        ({"/SMask": {"/S": "/Alpha"}}, "a soft mask"),
    ],
)
def test_transparency_fails_x1a_and_hides_the_ink_in_x4(cards, europe, parameters, kind):
    for file in (cards, europe):
        file.stamp(3, f"/Sheer gs {SQUARE} B", ExtGState={"/Sheer": parameters})
    assert cards.findings() == [
        f"FAULT page 3: PDF/X-1a:2003 allows no transparency, and there is {kind}"
    ]
    assert europe.findings() == [f"DOUBT page 3: cannot judge the ink under {kind}"]


def test_transparency_in_images_and_forms(cards):
    mask = cards.image(bytes(2), ColorSpace="/DeviceGray")
    cards.stamp(3, "/X Do", XObject={"/X": cards.image(bytes(8), SMask=mask)})
    cards.stamp(4, "/X Do", XObject={"/X": cards.form("", Group={"/S": "/Transparency"})})
    assert cards.findings() == [
        f"FAULT page {page}: PDF/X-1a:2003 allows no transparency, and there is {kind}"
        for page, kind in ((3, "an image with a soft mask"), (4, "a transparency group"))
    ]


def test_parameters_that_change_nothing(cards):
    plain = {"/ca": 1, "/BM": "/Normal", "/SMask": "/None", "/OP": False, "/TR2": "/Default"}
    cards.stamp(3, f"/Plain gs 0 0 0 0 k {SQUARE} f", ExtGState={"/Plain": plain})
    assert cards.findings() == []


@pytest.mark.parametrize(
    "content",
    [
        f".7 .6 .6 .9 k {SQUARE} f*",
        f".7 .6 .6 .9 K {SQUARE} s",
        f"/DeviceCMYK cs .7 .6 .6 .9 scn {SQUARE} b",
        ".7 .6 .6 .9 k BT /Ours 9 Tf 50 50 Td <0005> Tj ET",
        f".7 .6 .6 .9 k q 0 g Q {SQUARE} f",
        ".7 .6 .6 .9 k /Stencil Do",
    ],
)
def test_too_much_ink(cards, content):
    stencil = cards.stream(b"\0", Subtype="/Image", Width=1, Height=1, ImageMask=True)
    cards.stamp(3, content, XObject={"/Stencil": stencil})
    assert cards.findings() == [TOO_MUCH.format(280)]


def test_ink_at_the_limit_passes_and_unused_colour_does_not_count(cards):
    cards.stamp(3, f"1 1 1 1 k {SQUARE} n 1 1 .4 0 k {SQUARE} f")
    assert cards.findings() == []
    assert cards.report().peak_ink == pytest.approx(240)


def test_a_shared_form_inherits_each_pages_colour(cards):
    shared = {"/X": cards.form(f"{SQUARE} f")}
    for page, colour in ((2, "0 0 0 1"), (3, "1 1 1 0"), (4, "0 0 0 1")):
        cards.stamp(page, f"{colour} k /X Do", XObject=shared)
    assert cards.findings() == [TOO_MUCH.format(300)]


def test_an_images_ink_is_that_of_its_heaviest_pixel(cards):
    pixels = bytes([255, 255, 255, 0, 0, 0, 51, 255])
    image = cards.image(zlib.compress(pixels), Filter="/FlateDecode")
    cards.stamp(3, "/X Do", XObject={"/X": image})
    assert cards.findings() == [TOO_MUCH.format(300)]


@pytest.mark.parametrize(("level", "decode", "ink"), [(204, [1, 0], 320), (0, [0, 1], 400)])
def test_a_jpegs_ink_follows_its_decode_array(cards, level, decode, ink):
    jpeg = io.BytesIO()
    Image.new("CMYK", (2, 1), (level,) * 4).save(jpeg, "JPEG", quality=100)  # stored inverted
    image = cards.image(jpeg.getvalue(), Filter="/DCTDecode", Decode=decode * 4)
    cards.stamp(3, "/X Do", XObject={"/X": image})
    assert cards.findings() == [TOO_MUCH.format(ink)]


@pytest.mark.parametrize("bits", [1, 8])
def test_a_grey_image_passes(cards, bits):
    image = cards.image(bytes(2), ColorSpace="/DeviceGray", BitsPerComponent=bits)
    cards.stamp(3, "/X Do", XObject={"/X": image})
    assert cards.findings() == []


def test_overprint_is_bounded_by_the_heaviest_ground(cards, europe):
    for file in (cards, europe):
        file.stamp(3, f"1 1 .3 0 k {SQUARE} f /Over gs 0 0 0 .5 k {SQUARE} f", ExtGState=OVERPRINT)
    assert cards.findings() == [
        "DOUBT page 3: cannot judge overprinted ink, which may reach 280 % of 240 % allowed"
    ]
    assert europe.findings() == []
    assert europe.report().peak_ink == pytest.approx(280)


def test_white_must_not_overprint(cards):
    cards.stamp(3, f"/Over gs 0 0 0 0 k {SQUARE} f", ExtGState=OVERPRINT)
    assert cards.findings() == ["FAULT page 3: a fill is white and overprints, so it would vanish"]


@pytest.mark.parametrize(
    ("content", "what"),
    [
        (f"/Gold cs 1 scn {SQUARE} f", "the ink of a fill in a spot colour"),
        (f"/Pattern CS /Tiles SCN {SQUARE} S", "the ink of a line in a pattern"),
        (f"/Odd cs {SQUARE} f", "the ink of a fill in the colour space /Odd"),
        ("/Fade sh", "the ink of a shading"),
        ("/Curved gs", "ink that a transfer curve will change"),
        ("/Over gs /Blank Do", "the ink of an image that overprints"),
        ("/Wavelets Do", "an image that cannot be decoded (it is compressed with /JPXDecode)"),
        ("/Short Do", "an image that cannot be decoded (not enough image data)"),
        ("BI /W 1 /H 1 /BPC 8 /CS /G ID x EI", "an inline image"),
        ("/Program Do", "the object /Program, which is no image or plain form"),
        ("/Converted Do", "ink that a default colour space will convert"),
        ("1 2 sparkle", 'the unknown operator "sparkle"'),
    ],
)
def test_what_cannot_be_judged_is_not_passed(cards, content, what):
    cards.stamp(
        3,
        content,
        ColorSpace={"/Gold": ["/Separation", "/Gold", "/DeviceCMYK", {}]},
        Shading={"/Fade": {"/ColorSpace": "/DeviceCMYK"}},
        ExtGState=OVERPRINT | {"/Curved": {"/TR": {"/FunctionType": 2}}},
        XObject={
            "/Blank": cards.image(bytes(8)),
            "/Wavelets": cards.image(bytes(8), Filter="/JPXDecode"),
            "/Short": cards.image(bytes(3)),
            "/Program": cards.stream("", Subtype="/PS"),
            "/Converted": cards.form("", Resources={"/ColorSpace": {"/DefaultCMYK": []}}),
        },
    )
    assert cards.findings() == [f"DOUBT page 3: cannot judge {what}"]


@pytest.mark.parametrize(("points", "dpi"), [(24, None), (36, 200), (100, 72)])
def test_a_pictures_resolution_is_judged_where_it_is_placed(cards, points, dpi):
    image = cards.image(bytes(100 * 100 * 4), Width=100, Height=100)
    form = cards.form("/X Do", Resources={"/XObject": {"/X": image}})
    cards.stamp(3, f"0 10 -{points} 0 150 50 cm /Form Do", XObject={"/Form": form})
    blurred = f"FAULT page 3: a picture has {dpi} dpi, and print needs 300"
    assert cards.findings() == ([blurred] if dpi else [])
