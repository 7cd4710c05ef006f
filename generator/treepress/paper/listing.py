"""A store's pictures, composed from the real pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import TypeVar

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Line, Node, Page, Shape, Symbol, centred, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper.binding import FACT_ICONS
from treepress.paper.booklet import Booklet
from treepress.paper.cards import TRIM, Card, finished
from treepress.paper.editions import RuleBook
from treepress.paper.leaves import AREA, Leaf

Item = TypeVar("Item")

SQUARE = Box(0, 0, 200, 200)
HEADLINE = Box(10, 11, 180, 20)
STAGE = Box(8, 36, 184, 138)
STRAPLINE = Box(12, 177, 176, 15)
COVER, FACTS = STAGE.cut_bottom(18, gap=3)
BANNER = Box(0, 0, 189, 150)  # the shape of itch.io's cover
BANNER_COVER, BANNER_HEADLINE = BANNER.inset(4).cut_bottom(26, gap=2)

HEADLINE_STYLE = Style(40, "title", "red", CENTRE, leading=1.1, smallest=22)
STRAPLINE_STYLE = Style(17, "bold", align=CENTRE, smallest=12)
FACT_STYLE = Style(15, "bold", smallest=11)

SHEET = AREA.inset(-8, -10)
SHADOW, EDGE, TILT = 1, 0.2, 3
SHEET_BEHIND_WIDTH = 76
CARDS_A_ROW = 6
FAN_RADIUS, FAN_STEP, FAN_SCALE = 250, 6.3, 0.68
CARD_ROW = STAGE.cut_bottom(54)[1]


@dataclass(frozen=True)
class Listing:
    squares: dict[str, Page]
    banner: Page


def listing_pictures(
    kit: Kit, book: RuleBook, components: Sequence[Leaf], deck: Sequence[Card]
) -> Listing:
    cover, rules = book.cover(), Booklet(kit).pages(*book.sections)

    def headline(key: str, box: Box) -> Node:
        return kit.text(kit.say(f"listing.{key}.headline"), box, HEADLINE_STYLE, MIDDLE)

    def square(key: str, ground: str, *stage: Node) -> Page:
        strap = kit.text(kit.say(f"listing.{key}.strapline"), STRAPLINE, STRAPLINE_STYLE, MIDDLE)
        return _page(SQUARE, ground, *stage, headline(key, HEADLINE), strap)

    squares = {
        "cover": square("cover", "butter", _fitted(cover, COVER), _facts(kit)),
        "inside": square("inside", "ice", _spread(components)),
        "how-to-play": square("how", "mint", _overlapped(rules)),
    }
    if deck:
        squares["cards"] = square("cards", "butter", _fanned(deck))
    banner = [_fitted(cover, BANNER_COVER), headline("cover", BANNER_HEADLINE)]
    return Listing(squares, _page(BANNER, "butter", *banner))


def _page(box: Box, ground: str, *content: Node) -> Page:
    return Page(box.width, box.height, group(Shape(rect(box.inset(-1)), ground), *content))


def _fitted(picture: Symbol, box: Box) -> Group:
    return centred(box.centre, picture, box.scale_to_hold(picture.box))


def _facts(kit: Kit) -> Group:
    nodes: list[Node] = []
    cells = FACTS.inset(4, 2).columns(len(FACT_ICONS), gap=4)
    for (fact, icon), cell in zip(FACT_ICONS.items(), cells, strict=True):
        picture, words = cell.cut_left(cell.height, gap=2.5)
        nodes.append(kit.figure(icon, picture))
        nodes.append(kit.text(kit.say(f"facts.{fact}"), words, FACT_STYLE, MIDDLE))
    return Group(nodes)


def _sheet(leaf: Leaf, box: Box, turn: float) -> Group:
    """A page lying on the table."""
    scale = box.scale_to_hold(SHEET)
    shadow = Shape(rect(SHEET.moved(SHADOW / scale, SHADOW / scale)), "night")
    paper = Shape(rect(SHEET), "white", Line("ink", EDGE / scale))
    lying = Symbol("sheet", SHEET.inset(-2 * SHADOW / scale), [shadow, paper, leaf.content()])
    return centred(box.centre, lying, scale, turn)


def _spread(leaves: Sequence[Leaf]) -> Group:
    """The first sheet large, and four more beside it."""
    main, others = STAGE.columns(2, gap=3)
    shown = zip(_sample(leaves[1:], 4), others.grid(2, 2, gap=2), cycle((-TILT, TILT)))
    return group(*(_sheet(*one) for one in shown), _sheet(leaves[0], main, -TILT))


def _overlapped(leaves: Sequence[Leaf]) -> Group:
    """The first sheet in front, between the next two."""
    sides = STAGE.cut_left(SHEET_BEHIND_WIDTH)[0], STAGE.cut_right(SHEET_BEHIND_WIDTH)[1]
    behind = zip(leaves[1:], sides, (-2 * TILT, 2 * TILT), strict=False)
    return group(*(_sheet(*one) for one in behind), _sheet(leaves[0], STAGE.inset(2), 0))


def _fanned(deck: Sequence[Card]) -> Group:
    """A fan of fronts, over a row of other fronts and the backs."""
    fronts = list(dict.fromkeys(card.front() for card in deck))
    backs = list(dict.fromkeys(card.back() for card in deck))
    fan = fronts[:: max(len(fronts) // CARDS_A_ROW, 1)][:CARDS_A_ROW]
    row = _sample([front for front in fronts if front not in fan], CARDS_A_ROW - len(backs)) + backs
    pivot = STAGE.point(0.5, 0.25).moved(down=FAN_RADIUS)
    nodes = []
    for number, front in enumerate(fan):
        turn = (number - (len(fan) - 1) / 2) * FAN_STEP
        nodes.append(finished(front, pivot.towards(turn - 90, FAN_RADIUS), FAN_SCALE, turn))
    for side, cell in zip(row, CARD_ROW.columns(len(row), gap=1.5), strict=True):
        nodes.append(finished(side, cell.centre, cell.scale_to_hold(TRIM)))
    return Group(nodes)


def _sample(items: Sequence[Item], count: int) -> list[Item]:
    """Evenly spaced, from the first to the last."""
    if len(items) <= count:
        return list(items)
    return [items[round(n * (len(items) - 1) / (count - 1))] for n in range(count)]
