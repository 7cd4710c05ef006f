"""The front and back of a boxed game, for its tuck box and for the booklet inside."""

from collections.abc import Sequence
from functools import partial

from treepress.drawing.geometry import ORIGIN, Box
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Shape, at, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.paper import layout
from treepress.paper.binding import FACT_ICONS, HERO
from treepress.paper.blocks import Beside, Block, Figure, Panel, Paragraph, column, row
from treepress.paper.cards import CARD, TRIM
from treepress.paper.kit import Kit
from treepress.paper.logo import logo
from treepress.paper.pieces import Piece

GROUND = "box.ground"
TYPE_SIZE = 8
SCENE = Box(69.5, 0.8, 119, 116)  # the part of the cover that lies beside its empty sky
ROUNDING, OUTLINE = 3, 0.5
TAGLINE = Style(1, "bold", "words.tagline", CENTRE, leading=1.15)
SMALL = Style(0, leading=1.12)
ICON, MARK_WIDTH, MARK_HEIGHT, GAP = 4.6, 17, 12, 1.5
FAN_LEAST, FAN_TURN, FAN_PITCH, FAN_MARGIN = 12, 9, 0.27, 0.9


def front(kit: Kit, box: Box, top: float = 0) -> Group:
    """The logo, `top` below the box's edge, over a window onto the cover."""
    scale = min(box.width / SCENE.width, 2 / 3 * box.height / SCENE.height)
    above, below = box.cut_bottom(SCENE.height * scale)
    window = Box.around(below.centre, SCENE.width * scale, below.height)
    corner = window.corner.moved(*SCENE.corner.scaled(-scale))
    cover = kit.backdrop("page.cover", Box(*corner, HERO.width * scale, HERO.height * scale))
    outline, name = rect(window, ROUNDING), above.cut_top(top)[1].inset(1, 0.6)
    return group(
        Group([cover], clip=outline),
        Shape(outline, line=kit.line("box.title", OUTLINE)),
        logo(kit, name, ("logo.cover-first", "logo.cover-second"), any_size=True),
    )


def back(kit: Kit, cards: Sequence[Piece], box: Box) -> Group:
    """Long texts crowd out the cards, then the tagline and the imprint, but never the warning."""
    tagline, imprint = [Paragraph(kit.say("tagline"), TAGLINE)], _imprint(kit)
    for above, below in ((tagline, imprint), ([], imprint), (tagline, []), ([], [])):
        label = _label(kit, *below)
        laid = layout.lay(kit, column(*above, label, gap=GAP), box.width, TYPE_SIZE)
        if laid.fits(box):
            break
    spare = max(box.height - laid.height - GAP - 1e-6, 0)
    fan = [Figure(spare, partial(_fan, kit, cards))] if spare > FAN_LEAST else []
    whole = column(*above, *fan, label, gap=GAP, spread=True)
    return group(layout.fill(kit, whole, box, TYPE_SIZE, TYPE_SIZE))


def _label(kit: Kit, *imprint: Block) -> Block:
    """What a buyer must be told."""

    def signed(icon: str, *words: Span) -> Block:
        return Beside(kit.illustration(icon, ICON), Paragraph(words, SMALL), ICON, GAP)

    stated = (signed(icon, Span(kit.say(f"facts.{k}"), "bold")) for k, icon in FACT_ICONS.items())
    facts: Block = column(*stated, gap=0.4)
    if kit.publisher.logo:
        mark = kit.publisher_mark(MARK_HEIGHT)
        facts = row(facts, mark, widths=[None, MARK_WIDTH], gap=1, down=MIDDLE)
    warning = signed("icon-warning", *kit.spans("warning"))
    return Panel(column(facts, warning, *imprint, gap=1), "white", ends=2)


def _imprint(kit: Kit) -> list[Block]:
    name, notice = kit.publisher.name, kit.publisher.copyright
    lines = [notice] if name in notice else [name, notice]
    return [Paragraph([*filter(None, lines)], SMALL)] if any(lines) else []


def _fan(kit: Kit, cards: Sequence[Piece], box: Box) -> Group:
    """Three designs from across the deck. The middle one lies on top."""
    designs = list(dict.fromkeys(cards))
    scale = min(box.height * FAN_MARGIN / TRIM.height, box.width / 2.8 / TRIM.width)
    rim = rect(Box.around(ORIGIN, TRIM.width, TRIM.height).inset(-OUTLINE / scale), ROUNDING + 1)
    nodes = []
    for place in (-1, 1, 0):
        side = kit.shrunk(designs[(place + 1) * len(designs) // 4].front(), scale)
        centre, turn = box.point(0.5 + place * FAN_PITCH, 0.5), place * FAN_TURN
        nodes.append(at(centre, Shape(rim, "white"), scale=scale, turn=turn))
        nodes.append(CARD.finished(side, centre, scale, turn))
    return tagged("Artifact", *nodes)
