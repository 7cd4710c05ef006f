"""Each distinct English page, card and web figure, and what a screen reader says of the pages.

`make references` renews the references that differ. Look at each before you commit it.
"""

import re
from itertools import islice

import pytest

from references import hold_pictures, hold_text
from support import open_pdf, render_page, render_svg
from tags import structure

GAMES = ["star-on-top", "tree-trimming"]
PAGE_PER_MM, CARD_PER_MM = 2, 3.5
FINER = 3  # pdfium snaps letters to whole pixels, so pages are drawn larger and then reduced
FIGURES_A_ROW, FIGURE_SIDE = 8, 50  # in mm


def pages_and_cards(built, game):
    """A page that looks like an earlier one is left out, and so are later fold-over sheets."""
    folder, seen = built / game, set()
    for file in sorted(folder.glob("*-a[34].pdf")) + sorted(folder.glob("*-job-ticket-*")):
        name = file.stem.removeprefix(f"{game}-").replace("-en", "").removesuffix("-a4")
        pages = islice(open_pdf(file), 1 if "-fold-" in file.name else None)
        for number, page in enumerate(pages, start=1):
            image = render_page(page, PAGE_PER_MM * FINER).image.reduce(FINER)
            if image.tobytes() not in seen:
                seen.add(image.tobytes())
                yield f"{name}-{number:02}", image
    for file in sorted(folder.glob("svg/en/card-*.svg")):
        yield file.stem, render_svg(file, CARD_PER_MM).image


def contact_sheet(web_page):
    """All the page's inline pictures in one SVG, with the definitions that they share."""
    svgs = re.findall(r"<svg([^>]*)>(.*?)</svg>", web_page, re.DOTALL)
    boxes = [(re.search(r'viewBox="[^"]*"', attributes), inside) for attributes, inside in svgs]
    figures = dict.fromkeys((box[0], inside) for box, inside in boxes if box)
    cells = [
        f'<svg x="{n % FIGURES_A_ROW}" y="{n // FIGURES_A_ROW}" width="1" height="1" {box}>'
        f"{inside}</svg>"
        for n, (box, inside) in enumerate(figures)
    ]
    shared = [inside for box, inside in boxes if not box]
    across, down = FIGURES_A_ROW, -(-len(cells) // FIGURES_A_ROW)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}"'
        f' width="{across * FIGURE_SIDE}mm" height="{down * FIGURE_SIDE}mm">'
        f'<rect width="{across}" height="{down}" fill="#fff"/>{"".join(shared + cells)}</svg>'
    )


@pytest.mark.parametrize("game", ["", *GAMES], ids=lambda game: game or "shared")
def test_pages_and_cards_look_as_they_did(built, game):
    hold_pictures(game, pages_and_cards(built, game))


def test_the_web_pages_figures_look_as_they_did(built, tmp_path):
    def figures(game):
        page, sheet = built / game / f"{game}-rules-full-en.html", tmp_path / f"{game}.svg"
        sheet.write_text(contact_sheet(page.read_text("utf-8")), "utf-8")
        return render_svg(sheet, CARD_PER_MM).image

    hold_pictures("web", [(game, figures(game)) for game in GAMES])


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_reader_says_what_it_did(built, game):
    book = structure(built / game / f"{game}-full-en-a4.pdf")
    hold_text(f"{game}/tags.txt", list(book.transcript()))
