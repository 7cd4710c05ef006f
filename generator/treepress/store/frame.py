"""What surrounds a listing picture's stage. Every word stands where no store's crop reaches."""

from collections.abc import Sequence
from itertools import cycle, islice

from treepress.content.words import Phrase
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, group
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, Style
from treepress.paper import layout
from treepress.paper.blocks import Beside, Block, Paragraph, column
from treepress.paper.kit import Kit
from treepress.paper.tabletop import shadow
from treepress.store.offer import Offer

SQUARE = Box(0, 0, 200, 200)
SAFE = SQUARE.inset(25.5)  # a crop to 4:3 or to 3:4 takes an eighth from two sides
RIBBON, STAGE, FOOT = Box(0, 24.5, 200, 19), Box(26, 48, 148, 110), Box(0, 162, 200, 38)
GARLAND = Box(-65, 1, 330, 17)
STRAPLINE, LOGO_WIDTH = Box(35, 163, 130, 11.5), 28
FRIEND, PROPS = Box(1.5, 152, 32, 46), Box(50, 177.5, 100, 19.5)
SCALLOP, SCALLOP_DEPTH = 10, 2.2
STICKER_ROUNDING, STICKER_MARGIN, FACT_ICON, STICKER_LOGO = 4, 2.8, 7, 7

HEADLINE_STYLE = Style(46, "title", "words.reversed", CENTRE, leading=0.95, smallest=14)
STRAPLINE_STYLE = Style(17, "bold", align=CENTRE, leading=1, smallest=6)
SLOGAN_STYLE = Style(5, "title", "words.title", CENTRE, leading=0.95)


def ribbon(kit: Kit, headline: Phrase, box: Box, colour: str) -> Group:
    words = box.within(SAFE.inset(3.5, 0))
    return group(_scalloped(box, colour), kit.text(headline, words, HEADLINE_STYLE, MIDDLE))


def garland(kit: Kit) -> Group:
    return kit.figure("page.garland", GARLAND)


def ground(kit: Kit, colour: str, slot: str, box: Box = SQUARE) -> Group:
    return group(Shape(paths.rect(box.inset(-1)), colour), kit.backdrop(slot, box.inset(-1)))


def foot(kit: Kit) -> Group:
    """It is white, which a publisher's logo was most likely drawn for."""
    row = _cast(kit, "props")
    props = zip(row, PROPS.columns(len(row), gap=4), strict=True)
    return group(_scalloped(FOOT, "white"), *(kit.figure(*prop, BOTTOM) for prop in props))


def friends(kit: Kit, turn: int) -> Group:
    """One in each lower corner. They take turns from picture to picture."""
    corners = FRIEND, FRIEND.moved(SQUARE.width - FRIEND.right - FRIEND.x)
    standing = zip(islice(cycle(_cast(kit, "friends")), 2 * turn, None), corners, strict=False)
    return Group([kit.figure(name, corner, BOTTOM) for name, corner in standing])


def strapline(kit: Kit, text: Phrase) -> Group:
    words, corner = STRAPLINE.cut_right(LOGO_WIDTH, gap=3)
    logo = kit.publisher_logo(corner.inset(0, 0.5))
    line = kit.text(text, words if logo else STRAPLINE, STRAPLINE_STYLE, MIDDLE)
    return group(line, logo or group())


def sticker(offer: Offer, box: Box) -> Node:
    """The facts that a buyer looks for first."""
    kit = offer.kit

    def fact(icon: str, text: Phrase) -> Block:
        sign = kit.illustration(icon, FACT_ICON)
        return Beside(sign, Paragraph(text, Style(0, "bold", leading=1)), FACT_ICON, gap=2)

    words = column(
        Paragraph(offer.say("cover.headline"), SLOGAN_STYLE),
        column(*(fact(*each) for each in offer.facts.items()), gap=0.4),
        Paragraph(offer.say("cover.strapline"), Style(-4, "bold", "words.heading", CENTRE, 1.05)),
        *([kit.publisher_mark(STICKER_LOGO)] if kit.publisher.logo else []),
        gap=1,
        spread=True,
    )
    return group(
        shadow(box, box.centre, 1, 0, STICKER_ROUNDING),
        Shape(paths.rect(box, STICKER_ROUNDING), "white", kit.line("line.accent", 0.8)),
        layout.fill(kit, words, box.inset(STICKER_MARGIN), largest=16, smallest=6),
    )


def _cast(kit: Kit, role: str) -> Sequence[str]:
    slot = f"listing-{kit.say.folder}.{role}"
    return kit.theme.figures(slot) if slot in kit.theme.slots else ()


def _scalloped(box: Box, colour: str) -> Group:
    hems = (Box.around(box.point(0.5, end), box.width, 2 * SCALLOP_DEPTH) for end in (0, 1))
    scallops = [
        paths.ellipse(each) for hem in hems for each in hem.columns(round(box.width / SCALLOP))
    ]
    return group(Shape(paths.rect(box.inset(-1, 0)), colour), Shape(paths.joined(scallops), colour))
