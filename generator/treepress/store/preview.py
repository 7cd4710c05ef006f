"""A look into the paid file, as watermarked pixels from which nothing can be played."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PIL import Image

from treepress.drawing.geometry import ORIGIN, Box
from treepress.drawing.raster import Raster
from treepress.drawing.scene import Document, Group, Node, Page, Picture, at, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.export import images
from treepress.paper.booklet import TITLE_STYLE
from treepress.paper.leaves import AREA, PAPERS, Leaf, later, on_paper
from treepress.paper.tabletop import SHEET, cells, page
from treepress.store.offer import Offer
from treepress.store.stages import sample

DPI = 110
FINER = 3  # pdfium draws no line thinner than a pixel, which would blacken the small pages
OVERVIEWS, AT_A_GLANCE = 3, 4  # which leaves a card a third of its size, too coarse to print
HEADING_HEIGHT, NOTE_HEIGHT = 16, 10
NOTE_STYLE = Style(13, "bold", align=CENTRE, smallest=8)
MARK = Box.around(ORIGIN, 170, 40)
MARK_STYLE = Style(90, "title", "black", CENTRE, leading=1, smallest=14)
MARK_TURN, MARK_ROWS, MARK_STRENGTH = -25, 3, 0.3
MARK_COLOUR = (128, 128, 128)  # it shows on the night sky and on white


def preview(offer: Offer, paper: str, as_pdf: Callable[[Document], bytes]) -> Document:
    kit, size = offer.kit, PAPERS[paper].size
    title = kit.file_title("listing.preview.mark")
    fronts = [leaf for leaf in offer.bound.leaves if leaf.name != "blank" and not leaf.back_trim]
    count = min(OVERVIEWS, max(1, len(fronts) // AT_A_GLANCE))
    fronts, headline = sample(fronts, count * AT_A_GLANCE), offer.say("preview.headline")
    shares = (fronts[n : n + AT_A_GLANCE] for n in range(0, len(fronts), AT_A_GLANCE))
    overviews = (Leaf("overview", later(_overview, offer, share), headline) for share in shares)
    leaves = [*offer.previewed, *overviews]
    shown = [on_paper(kit, replace(leaf, number=0), PAPERS[paper]) for leaf in leaves]
    watermark = Page(size.width, size.height, _watermark(offer, size))
    names = [leaf.bookmark or offer.title for leaf in leaves]
    source = as_pdf(Document(title, kit.say.language, [watermark, *shown]))
    mark, *rendered = (image.reduce(FINER) for image in images.render(source, DPI * FINER))
    mask = mark.convert("L").point(lambda grey: round((255 - grey) * MARK_STRENGTH))
    flat = []
    for name, image in zip(names, rendered, strict=True):
        image.paste(Image.new("RGB", image.size, MARK_COLOUR), mask=mask)
        draw, aspect = image.convert("RGBA").resize, size.height / size.width
        picture = Picture(size, Raster(image.tobytes(), aspect, draw, image.width))
        flat.append(Page(size.width, size.height, described(name, size, picture), bookmark=name))
    return Document(title, kit.say.language, flat, "one")


def _watermark(offer: Offer, size: Box) -> Group:
    word = offer.kit.text(offer.say("preview.mark"), MARK, MARK_STYLE, MIDDLE)
    return Group([at(strip.centre, word, turn=MARK_TURN) for strip in size.rows(MARK_ROWS)])


def _overview(offer: Offer, leaves: Sequence[Leaf]) -> Node:
    """A page whose pieces lie sideways is turned back, so that they stand upright."""
    kit = offer.kit
    heading, rest = AREA.cut_top(HEADING_HEIGHT)
    note, rest = rest.cut_top(NOTE_HEIGHT, gap=2)
    laid = zip(leaves, cells(len(leaves), rest, SHEET), strict=True)
    return group(
        kit.text(offer.say("preview.headline"), heading, TITLE_STYLE, MIDDLE),
        kit.text(offer.say("inside.strapline"), note, NOTE_STYLE, MIDDLE),
        *(page(leaf.content)(cell.inset(1), -leaf.turn) for leaf, cell in laid),
    )
