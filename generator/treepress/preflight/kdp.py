"""A paperback's two files, held against Amazon KDP's rules for 8.5 x 11 in, black on white."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, floor, hypot

import pypdfium2
from PIL import ImageOps
from PIL.Image import Image

from treepress.faults import Fault
from treepress.preflight.geometry import Sides, bounds, margins
from treepress.preflight.interpreter import Interpreter
from treepress.preflight.limits import Budget, LimitError
from treepress.preflight.marks import Marks
from treepress.preflight.page_setup import page_box
from treepress.preflight.reading import entry, items, open_pdf
from treepress.preflight.report import breach, located, unjudged
from treepress.preflight.text import ASCENT, DESCENT

# In points, each of which is drawn as one pixel.
WIDTH, HEIGHT, BLEED, OUTSIDE, TOLERANCE = 612, 792, 9, 18, 0.02
GUTTERS = {0: 27, 151: 36, 301: 45, 501: 54}  # from so many pages
SPINE_A_PAGE, FROM_FOLD, FROM_TRIM = 0.002252 * 72, 4.5, 9
BARCODE_WIDTH, BARCODE_HEIGHT = 144, 86.4
SMALLEST_TYPE, THINNEST_LINE, PALEST_GREY = 7, 0.75, 10
FEWEST_PAGES, MOST_PAGES, FEWEST_FOR_SPINE_WORDS, MOST_BLANKS = 24, 590, 80, 2

_breach = partial(breach, remedy="KDP would refuse it. Look at what your templates change there.")


def interior_faults(data: bytes, shown: str) -> list[Fault]:
    count, blanks = len(open_pdf(data, shown).pages), 0
    gutter = max(width for fewest, width in GUTTERS.items() if count >= fewest)

    def findings(number: int, marks: Marks, picture: Image) -> Iterator[Fault]:
        nonlocal blanks
        if number == count and (count % 2 or not FEWEST_PAGES <= count <= MOST_PAGES):
            yield _breach(f"its pages are no even number from {FEWEST_PAGES} to {MOST_PAGES}")
        if any(any(inks[:3]) for inks in marks.tones):
            yield _breach("it has colour")
        if any(0 < sum(inks) < PALEST_GREY - TOLERANCE for inks in marks.tones):
            yield _breach(f"a grey is paler than {PALEST_GREY} %")
        blanks = 0 if (ink := picture.getbbox()) else blanks + 1
        if blanks > MOST_BLANKS:
            yield _breach(f"more than {MOST_BLANKS} pages in a row are blank")
        left, right = (gutter, OUTSIDE) if number % 2 else (OUTSIDE, gutter)
        live = Sides(left, OUTSIDE, WIDTH - right, HEIGHT - OUTSIDE)
        if ink and min(margins(live, Sides(*ink))) < 0:
            yield _breach("there is ink in the margin")

    return _judged(data, shown, (WIDTH, HEIGHT), findings)


def cover_faults(data: bytes, shown: str, pages: int) -> list[Fault]:
    """Of the cover for an interior of so many pages."""
    left, right = BLEED + WIDTH, BLEED + WIDTH + pages * SPINE_A_PAGE  # the folds
    edge, top = BLEED + FROM_TRIM, BLEED + HEIGHT - FROM_TRIM
    panels = [
        Sides(edge, edge, left - FROM_TRIM, top),
        Sides(right + FROM_TRIM, edge, right + WIDTH - FROM_TRIM, top),
    ]
    if pages >= FEWEST_FOR_SPINE_WORDS:
        panels.append(Sides(left + FROM_FOLD, edge, right - FROM_FOLD, top))
    x, y = left - OUTSIDE, BLEED + HEIGHT - OUTSIDE
    barcode = floor(x - BARCODE_WIDTH), floor(y - BARCODE_HEIGHT), ceil(x), ceil(y)

    def findings(number: int, marks: Marks, picture: Image) -> Iterator[Fault]:
        if number > 1:
            yield _breach("a cover is one page")
        for text in map(bounds, marks.texts):
            if all(min(margins(panel, text)) < -TOLERANCE for panel in panels):
                yield _breach("words are too near the trim or a fold, or on a spine too thin")
        if picture.crop(barcode).getbbox():
            yield _breach("the barcode's place is not clear")

    return _judged(data, shown, (right + WIDTH + BLEED, HEIGHT + 2 * BLEED), findings)


def _judged(
    data: bytes,
    shown: str,
    size: tuple[float, float],
    findings: Callable[[int, Marks, Image], Iterator[Fault]],
) -> list[Fault]:
    """By the rules for both files, and by `findings`, whose picture is black where no ink is."""
    reader, interpreter = open_pdf(data, shown), Interpreter(Budget())
    found: dict[Fault, list[int]] = defaultdict(list)
    if entry(reader.root_object, "/Outlines", "/First"):
        found[_breach("it has bookmarks")] = []
    with pypdfium2.PdfDocument(data) as document:
        for number, page in enumerate(reader.pages, start=1):
            interpreter.budget = Budget()  # a page's, since a book has hundreds
            try:
                marks = interpreter.page(page)
            except LimitError as limit:
                marks = Marks({unjudged(f"more than {limit}", "Simplify its figures.")})
            picture = ImageOps.invert(document[number - 1].render(grayscale=True).to_pil())
            faults = [*_content(marks), *findings(number, marks, picture)]
            box = page_box(page, "MediaBox")
            if not box or max(map(abs, margins(Sides(0, 0, *size), box))) > TOLERANCE:
                faults.append(_breach(f"it is not {size[0] / 72:.4g} x {size[1] / 72:.4g} in"))
            if items(entry(page, "/Annots")):
                faults.append(_breach("it has annotations"))
            for fault in dict.fromkeys(faults):
                found[fault.but(warning=False)].append(number)
    return located(shown, found)


def _content(marks: Marks) -> Iterator[Fault]:
    yield from (_breach(fault.problem) for fault in sorted(marks.findings, key=str))
    yield from (_breach(f"it has transparency: {kind}") for kind in sorted(marks.transparency))
    if marks.has_unseen_text:
        yield _breach("it has unseen text")
    if (width := marks.thinnest_line) is not None and width < THINNEST_LINE:
        yield _breach(f"a line is {width:g} pt wide, under {THINNEST_LINE}")
    sizes = (round(hypot(*text[2:4]) / (ASCENT + DESCENT), 2) for text in marks.texts)
    if (size := min(sizes, default=SMALLEST_TYPE)) < SMALLEST_TYPE:
        yield _breach(f"it has type of {size:g} pt, under {SMALLEST_TYPE}")
