import pytest
from PIL import ImageChops, ImageOps

from support import MM, PAPER_SIZES, Picture, darkness, open_pdf, page_texts, render

PER_MM = 10
DRIFTS = [(0, 0), (3, -2), (-5, 4)]


def window(paper):
    """The band with the scales, as seen from the back: its top left corner."""
    width, height = PAPER_SIZES[paper]
    return width / 2 - 95, height / 2 - 40


def against_the_light(built, paper, drift):
    """Where both sides have ink, when the printer puts the back `drift` too far right and down."""
    pdf = built / f"printer-test-en-{paper}.pdf"
    front = ImageOps.mirror(render(pdf, 1, PER_MM).image)
    back = ImageChops.offset(render(pdf, 2, PER_MM).image, *(PER_MM * mm for mm in drift))
    return Picture(ImageChops.lighter(front, back), PER_MM)


def label_beside(built, paper, x, y):
    text = open_pdf(built / f"printer-test-en-{paper}.pdf")[1].get_textpage()
    y = PAPER_SIZES[paper][1] - y
    found = text.get_text_bounded((x - 2.4) * MM, (y - 1) * MM, (x + 2.4) * MM, (y + 1) * MM)
    return int(found.replace("−", "-"))


@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("drift", DRIFTS)
def test_the_covered_dashes_read_as_the_offset_that_undoes_the_drift(built, paper, drift):
    both = against_the_light(built, paper, drift)
    left, top = window(paper)
    readings = []
    for zone, kernel, to_label in (
        ((0, 0, 50, 86), (1, 35), (4.5, 0)),
        ((52, 0, 104, 86), (35, 1), (0, -3.5)),
    ):
        x, y = left + zone[0], top + zone[1]
        ink = both.crop(x, y, *zone[2:]).convert("L").point(lambda grey: 255 * (grey < 128))
        # Only a dash that the line covers along its length survives this.
        for _ in range(max(kernel) - 1):
            ink = ImageChops.darker(
                ink, ImageChops.offset(ink, *(int(side > 1) for side in kernel))
            )
        box = ink.getbbox()
        middle = [(box[n] + box[n + 2] - kernel[n] + 1) / 2 / PER_MM for n in (0, 1)]
        spot = (x + middle[0] - drift[0] + to_label[0], y + middle[1] - drift[1] + to_label[1])
        readings.append(label_beside(built, paper, *spot))
    assert readings == [-drift[0], -drift[1]]


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_the_stars_meet_on_the_long_edge_only(built, paper):
    pdf = built / f"printer-test-en-{paper}.pdf"
    front, back = (render(pdf, page, PER_MM) for page in (1, 2))
    left, top = window(paper)
    zone = (left + 156, top + 16, 34, 32)

    def star_centre(image):
        box = Picture(Picture(image, PER_MM).crop(*zone), PER_MM).ink_box()
        return box and ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)

    assert star_centre(ImageOps.mirror(front.image)) == pytest.approx(
        star_centre(back.image), abs=1
    )
    assert star_centre(ImageOps.flip(front.image)) != pytest.approx(star_centre(back.image), abs=5)


def test_it_uses_almost_no_ink_and_says_what_to_do(built):
    pdf = built / "printer-test-en-a4.pdf"
    assert darkness(pdf) < 2 * 3
    front, back = page_texts(pdf)
    assert "must measure 150 mm" in front
    assert "cards-fold" in back
    assert "treepress" not in back
