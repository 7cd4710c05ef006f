"""An edition's listing pictures. Their words are fitted at once, and the rest when asked for."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Page, Shape, centred, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style, wrap
from treepress.games.game import Printables
from treepress.paper.blocks import Draw
from treepress.paper.leaves import Later, later
from treepress.store import stages
from treepress.store.offer import Offer, offers

SQUARE = Box(0, 0, 200, 200)
BAND = SQUARE.cut_top(29)[0]
STAGE = Box(8, 37, 184, 137)
TABLE, FOOT = SQUARE.cut_top(BAND.height)[1].cut_bottom(22)  # a page may run off the table
HERO = Box(6, 35, 188, 116)
SLOGAN, FACTS = Box(8, 152.5, 184, 30.5).cut_top(14, gap=1.5)
COVER_FOOT = SQUARE.cut_top(FACTS.bottom)[1]
BANNER = Box(0, 0, 189, 150)  # the shape of itch.io's cover
BANNER_BAND, BANNER_HERO = BANNER.cut_top(26, gap=3)
LOGO_WIDTH = 34
ICON_GAP, FACT_GAP = 2, 6
SCALLOPS, SCALLOP_DEPTH = 20, 2.4

HEADLINE_STYLE = Style(50, "title", "words.reversed", CENTRE, leading=1, smallest=22)
SLOGAN_STYLE = Style(32, "title", "words.title", CENTRE, leading=1, smallest=14)
STRAPLINE_STYLE = Style(20, "bold", align=CENTRE, leading=1.15, smallest=10)
STRAPLINE_FILL = 1.45  # points of type for each millimetre of a foot's height
FACT_STYLE = Style(17, "bold", leading=1.1, smallest=11)

Stage = tuple[str, str, Draw]  # the key of its words and its ribbon, its ground, and what it shows


@dataclass(frozen=True)
class Pictures:
    squares: dict[str, Later[Page]]  # by their files' names, the one most easily spared last
    banner: Later[Page]

    @property
    def places(self) -> list[tuple[str, Node]]:
        return [(f"the picture {name}", page().content) for name, page in self.squares.items()]


def listings(kit: Kit, colour: Printables, saver: Printables) -> list[tuple[Offer, Pictures]]:
    """One for each edition."""
    return [(offer, _pictures(offer)) for offer in offers(kit, colour, saver)]


def _pictures(offer: Offer) -> Pictures:
    # The pictures are drawn after the check, which must find a missing or broken figure.
    offer.kit.backdrop("listing.table", SQUARE)
    offer.kit.figure("listing.pencil", FACTS)
    shown: dict[str, Stage] = {
        "2-inside": ("inside", "panel.plain", partial(stages.contents, offer))
    }
    if offer.cards:
        shown["4-cards"] = "cards", "panel.aside", partial(stages.cards, offer)
    if in_play := offer.colour.in_play:
        shown["5-in-play"] = "play", "panel.aside", lambda _: _table(offer.kit, in_play, TABLE)
    shown["3-how-to-play"] = "how", "panel.key", partial(stages.how_to_play, offer)
    return pictures_of(offer, partial(_hero, offer), shown)


def pictures_of(offer: Offer, hero: Draw, shown: Mapping[str, Stage]) -> Pictures:
    """The cover, with its `hero`, and then those `shown`."""
    kit = offer.kit
    kit.backdrop("listing.backdrop", SQUARE)

    def square(key: str, ground: str, draw: Draw) -> Later[Page]:
        headline = _band(kit, offer.say(f"{key}.headline"), BAND, f"listing.{key}")
        foot = _foot(kit, offer.say(f"{key}.strapline"), FOOT, ground)
        return later(_page, kit, SQUARE, ground, partial(draw, STAGE), headline, foot)

    kind = offer.say("cover.kind")
    ribbon = "listing.cover" if offer.is_largest else "listing.free-cover"
    cover = [
        _band(kit, kind, BAND, ribbon),
        kit.text(offer.say("cover.headline"), SLOGAN, SLOGAN_STYLE, MIDDLE),
        _facts(kit, offer.facts),
        _foot(kit, offer.say("cover.strapline"), COVER_FOOT, "panel.aside"),
    ]
    squares = {"1-cover": later(_page, kit, SQUARE, "panel.aside", partial(hero, HERO), *cover)}
    squares |= {name: square(*stage) for name, stage in shown.items()}
    return Pictures(squares, _banner(offer, hero, _band(kit, kind, BANNER_BAND, ribbon)))


def _banner(offer: Offer, draw: Draw, band: Group) -> Later[Page]:
    """It is small, so it has a foot only if there is a logo to show."""
    hero, foot = BANNER_HERO, group()
    if offer.kit.publisher.logo:
        hero, strip = hero.cut_bottom(COVER_FOOT.height)
        foot = _foot(offer.kit, offer.say("cover.strapline"), strip, "panel.aside")
    return later(_page, offer.kit, BANNER, "panel.aside", partial(draw, hero.inset(3)), band, foot)


def _page(kit: Kit, box: Box, ground: str, stage: Later[Node], *over: Node) -> Page:
    behind = Shape(paths.rect(box.inset(-1)), ground)
    backdrop = kit.backdrop("listing.backdrop", box.inset(-1))
    return Page(box.width, box.height, group(behind, backdrop, stage(), *over))


def _table(kit: Kit, in_play: Draw, box: Box) -> Group:
    return group(kit.backdrop("listing.table", box.inset(-1)), in_play(box))


def _hero(offer: Offer, box: Box) -> Group:
    picture = offer.rules.cover()
    return centred(box.centre, picture, box.scale_to_hold(picture.box))


def _band(kit: Kit, headline: Phrase, box: Box, colour: str) -> Group:
    """A scalloped ribbon across the top."""
    hem = Box.around(box.point(0.5, 1), box.width, 2 * SCALLOP_DEPTH)
    return group(
        Shape(paths.rect(box.inset(-1, 0).moved(down=-1)._replace(height=box.height + 1)), colour),
        Shape(paths.joined([paths.ellipse(each) for each in hem.columns(SCALLOPS)]), colour),
        kit.text(headline, box.inset(10, 3).moved(down=1), HEADLINE_STYLE, MIDDLE),
    )


def _foot(kit: Kit, strapline: Phrase, box: Box, ground: str) -> Group:
    """The logo lies on white, which it was most likely drawn for."""
    whole = box.inset(8, 2.5).moved(down=-0.8)
    words, corner = whole.cut_right(LOGO_WIDTH, gap=4)
    logo = kit.publisher_logo(corner.inset(1.2))
    style = replace(STRAPLINE_STYLE, size=min(STRAPLINE_STYLE.size, STRAPLINE_FILL * whole.height))
    return group(
        Shape(paths.rect(box.inset(-1).moved(down=1)), ground),
        kit.text(strapline, words if logo else whole, style, MIDDLE),
        group(Shape(paths.rect(corner, 2), "white"), logo) if logo else group(),
    )


def _facts(kit: Kit, facts: Mapping[str, Phrase]) -> Group:
    """Each is as wide as its words need, so that the gaps between them are equal."""
    line, words = FACTS.inset(2, 1), list(facts.values())
    needs = [wrap(kit.faces, [Span(text)], FACT_STYLE, math.inf).width + 1 for text in words]
    room = line.width - len(words) * (line.height + ICON_GAP) - (len(words) - 1) * FACT_GAP
    widths = [need * min(1, room / math.fsum(needs)) for need in needs]
    rest = line.inset((room - math.fsum(widths)) / 2, 0)
    nodes: list[Node] = []
    for icon, text, width in zip(facts, words, widths, strict=True):
        picture, rest = rest.cut_left(line.height, gap=ICON_GAP)
        cell, rest = rest.cut_left(width, gap=FACT_GAP)
        nodes += [kit.figure(icon, picture), kit.text(text, cell, FACT_STYLE, MIDDLE)]
    return Group(nodes)
