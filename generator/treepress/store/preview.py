"""A look into the paid file, as watermarked pixels from which nothing can be played."""

import math
from collections.abc import Callable, Sequence

from PIL import Image

from treepress.drawing.geometry import ORIGIN, Box
from treepress.drawing.raster import Raster
from treepress.drawing.scene import Document, Group, Node, Page, Picture, at, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.export import images
from treepress.paper.booklet import TITLE_STYLE
from treepress.paper.leaves import AREA
from treepress.paper.tabletop import lying_sheet
from treepress.store.offer import Offer
from treepress.store.stages import sample

DPI = 110
FINER = 3  # pdfium draws no line thinner than a pixel, which would blacken the small pages
MOST_PAGES = 64  # at a glance
FEWEST_COLUMNS = 5  # at this size and resolution, a card's letters are two pixels high
HEADING_HEIGHT, NOTE_HEIGHT = 16, 14
NOTE_STYLE = Style(13, "bold", align=CENTRE, smallest=8)
MARK = Box.around(ORIGIN, 170, 40)
MARK_STYLE = Style(90, "title", "black", CENTRE, leading=1, smallest=14)
MARK_TURN, MARK_ROWS, MARK_STRENGTH = -25, 3, 0.3
MARK_COLOUR = (128, 128, 128)  # it shows on the night sky and on white


def preview(offer: Offer, paper: str, as_pdf: Callable[[Document], bytes]) -> Document:
    kit, pages = offer.kit, offer.bound.pages(paper)
    title, size = kit.file_title("listing.preview.mark"), Box(0, 0, pages[0].width, pages[0].height)
    leaves = zip(pages, offer.bound.leaves, strict=True)
    filled = [(page, leaf.turn) for page, leaf in leaves if leaf.name != "blank"]
    own = [_watermark(offer, size), _overview(offer, sample(filled, MOST_PAGES), size)]
    watermark, overview = (Page(size.width, size.height, drawn) for drawn in own)
    shown = [*(pages[number - 1] for number in offer.previewed), overview]
    names = [*(page.bookmark for page in shown[:-1]), offer.say("preview.headline")]
    source = as_pdf(Document(title, kit.say.language, [watermark, *shown]))
    mark, *rendered = (image.reduce(FINER) for image in images.render(source, DPI * FINER))
    mask = mark.convert("L").point(lambda grey: round((255 - grey) * MARK_STRENGTH))
    flat = []
    for name, image in zip(names, rendered, strict=True):
        image.paste(Image.new("RGB", image.size, MARK_COLOUR), mask=mask)
        draw = image.convert("RGBA").resize
        picture = Picture(
            size, Raster(image.tobytes(), size.height / size.width, draw, image.width)
        )
        flat.append(Page(size.width, size.height, described(name, size, picture), bookmark=name))
    return Document(title, kit.say.language, flat, "one")


def _watermark(offer: Offer, size: Box) -> Group:
    word = offer.kit.text(offer.say("preview.mark"), MARK, MARK_STYLE, MIDDLE)
    return Group([at(strip.centre, word, turn=MARK_TURN) for strip in size.rows(MARK_ROWS)])


def _overview(offer: Offer, pages: Sequence[tuple[Page, float]], size: Box) -> Node:
    """A page whose pieces lie sideways is turned back, so that they stand upright."""
    kit = offer.kit
    heading, rest = Box.around(size.centre, AREA.width, AREA.height).cut_top(HEADING_HEIGHT)
    note, rest = rest.cut_top(NOTE_HEIGHT, gap=3)
    columns = max(FEWEST_COLUMNS, math.ceil(math.sqrt(len(pages))))
    cells = rest.grid(columns, math.ceil(len(pages) / columns), gap=3)
    last = (len(pages) - 1) // columns * columns  # the last row is centred
    spare = (cells[-1].x - cells[len(pages) - 1].x) / 2
    cells[last:] = [cell.moved(spare) for cell in cells[last:]]
    scale = cells[0].scale_to_hold(Box(0, 0, size.height, size.height))
    return group(
        kit.text(offer.say("preview.headline"), heading, TITLE_STYLE, MIDDLE),
        kit.text(offer.say("inside.strapline"), note, NOTE_STYLE, MIDDLE),
        *(
            lying_sheet(page.content, cell.centre, scale, -turn, size)
            for (page, turn), cell in zip(pages, cells, strict=False)
        ),
    )
