"""Each distinct English page and card beside its reference picture, which shows what it says.

`make references` renews the pictures that differ. Look at each before you commit it.
"""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from support import open_pdf, render, render_svg

REFERENCES = Path(__file__).with_name("reference")
FAILURES = REFERENCES.parent.parent / "build" / "looks"
RENEWING = bool(os.environ.get("RENEW_REFERENCES"))
PAGE_PER_MM, CARD_PER_MM, COLOURS = 2, 3.5, 48
FINER = 3  # pdfium snaps letters to whole pixels, so pages are drawn larger and then reduced
NOTICEABLE, STRAY_PIXELS = 64, 1  # of 255; a pip of the smallest die changes more pixels


def pictures(built, game):
    """A page that looks like an earlier one is left out, and so are later fold-over sheets."""
    folder, seen = built / game, set()
    for file in sorted(folder.glob("*-a[34].pdf")) + sorted(folder.glob("*-job-ticket-*")):
        name = file.stem.removeprefix(f"{game}-").replace("-en", "").removesuffix("-a4")
        for page in range(1, 2 if "-fold-" in file.name else len(open_pdf(file)) + 1):
            image = render(file, page, PAGE_PER_MM * FINER).image.reduce(FINER)
            if image.tobytes() not in seen:
                seen.add(image.tobytes())
                yield f"{name}-{page:02}", image
    for file in sorted(folder.glob("svg/en/card-*.svg")):
        yield file.stem, render_svg(file, CARD_PER_MM).image


def difference_from(reference, image):
    """White where the two differ, or None if they are alike."""
    if not reference.exists():
        return Image.new("L", image.size, 255)
    with Image.open(reference) as stored:
        bands = ImageChops.difference(stored.convert("RGB").resize(image.size), image).split()
    largest = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2])
    differing = largest.point(lambda level: 255 * (level > NOTICEABLE))
    return differing if differing.histogram()[255] > STRAY_PIXELS else None


def renew(reference, image):
    """With as few colours as keep it alike."""
    reference.parent.mkdir(parents=True, exist_ok=True)
    for colours in (COLOURS // 3, COLOURS, 256):
        few = image.quantize(colours, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        few.save(reference, optimize=True)
        errors = ImageChops.difference(few.convert("RGB"), image).getextrema()
        if max(high for _, high in errors) <= NOTICEABLE / 2:
            return


@pytest.mark.parametrize("game", ["", "star-on-top", "tree-trimming"], ids=lambda g: g or "shared")
def test_pages_and_cards_look_as_they_did(built, game):
    folder, changed = REFERENCES / game, []
    left_over = set(folder.glob("*.png"))
    for name, image in pictures(built, game):
        reference = folder / f"{name}.png"
        left_over.discard(reference)
        if differing := difference_from(reference, image):
            changed.append(name)
            (FAILURES / game).mkdir(parents=True, exist_ok=True)
            image.save(FAILURES / game / f"{name}.png")
            differing.save(FAILURES / game / f"{name}-difference.png")
            if RENEWING:
                renew(reference, image)
    if RENEWING:
        for reference in left_over:
            reference.unlink()
    else:
        assert not changed, f"The new pictures and their differences are in {FAILURES}."
        assert not left_over
