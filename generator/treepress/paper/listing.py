"""A store's pictures, composed from the real pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from treepress.content.kit import Kit
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Line, Node, Page, Shape, Symbol, at, centred, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper.binding import FACT_ICONS
from treepress.paper.cards import Card, finished
from treepress.paper.leaves import AREA, Leaf

SQUARE = Box(0, 0, 200, 200)
BANNER = Box(0, 0, 189, 150)  # the shape of itch.io's cover
HEADLINE = Box(10, 11, 180, 20)
STAGE = Box(8, 36, 184, 138)
STRAPLINE = Box(12, 177, 176, 15)
SHEET = AREA.inset(-8, -10)
MOST_FANNED = 6


@dataclass(frozen=True)
class Listing:
    squares: dict[str, Page]
    banner: Page


def listing_pictures(
    kit: Kit, cover: Symbol, rules: Sequence[Leaf], components: Sequence[Leaf], deck: Sequence[Card]
) -> Listing:
    def square(name: str, ground: str, *stage: Node) -> Page:
        return _page(
            SQUARE,
            ground,
            *stage,
            kit.text(
                kit.say(f"listing.{name}.headline"),
                HEADLINE,
                Style(40, "title", "red", CENTRE, 1.1, smallest=22),
                MIDDLE,
            ),
            kit.text(
                kit.say(f"listing.{name}.strapline"),
                STRAPLINE,
                Style(17, "bold", align=CENTRE, smallest=12),
                MIDDLE,
            ),
        )

    picture, facts = STAGE.cut_bottom(18, gap=3)
    top, foot = BANNER.inset(4).cut_bottom(26, gap=2)
    return Listing(
        squares={
            "cover": square("cover", "butter", _fitted(cover, picture), _facts(kit, facts)),
            "inside": square("inside", "ice", _spread(_sampled(components, 6), STAGE)),
            "how-to-play": square("how", "mint", _overlapped(rules[:3], STAGE)),
            "cards": square("cards", "butter", _fans(deck, STAGE)),
        },
        banner=_page(
            BANNER,
            "butter",
            _fitted(cover, top),
            kit.text(
                kit.say("listing.cover.headline"),
                foot,
                Style(40, "title", "red", CENTRE, 1.1, smallest=22),
                MIDDLE,
            ),
        ),
    )


def _page(box: Box, ground: str, *content: Node) -> Page:
    return Page(box.width, box.height, group(Shape(rect(box.inset(-1)), ground), *content))


def _fitted(picture: Symbol, box: Box) -> Group:
    scale = min(box.width / picture.box.width, box.height / picture.box.height)
    outline = rect(Box.around(box.centre, picture.box.width * scale, picture.box.height * scale), 4)
    return Group([centred(box.centre, picture, scale)], clip=outline)


def _facts(kit: Kit, box: Box) -> Group:
    nodes: list[Node] = []
    for (fact, icon), cell in zip(
        FACT_ICONS.items(), box.inset(4, 2).columns(len(FACT_ICONS), 2), strict=True
    ):
        picture, words = cell.cut_left(cell.height, gap=2.5)
        nodes += [
            kit.figure(icon, picture),
            kit.text(kit.say(f"facts.{fact}"), words, Style(16, "bold", smallest=11), MIDDLE),
        ]
    return Group(nodes)


def _sheet(leaf: Leaf, place: Point, height: float, turn: float) -> Group:
    scale = height / SHEET.height
    paper = [
        Shape(rect(SHEET.moved(1 / scale, 1 / scale)), "night"),
        Shape(rect(SHEET), "white", Line("ink", 0.2 / scale)),
    ]
    return at(
        place,
        at(ORIGIN.moved(-AREA.centre.x, -AREA.centre.y), *paper, leaf.content),
        scale=scale,
        turn=turn,
    )


def _sampled(leaves: Sequence[Leaf], most: int) -> Sequence[Leaf]:
    return leaves if len(leaves) <= most else [*leaves[: most - 1], leaves[-1]]


def _spread(leaves: Sequence[Leaf], box: Box) -> Group:
    """The first sheet large, and the others beside it."""
    main, others = box.cut_left(box.width * 0.5, gap=1)
    cells = others.grid(2, 2) if len(leaves) <= 5 else others.grid(2, 3)
    small = (
        _sheet(
            leaf, cell.centre, min(cell.height * 0.94, cell.width * 1.26), 3 if number % 2 else -3
        )
        for number, (leaf, cell) in enumerate(zip(leaves[1:], cells, strict=False))
    )
    return group(*small, _sheet(leaves[0], main.centre, main.width * 1.26, -2))


def _overlapped(leaves: Sequence[Leaf], box: Box) -> Group:
    """The first sheet in front, between the others."""
    front, *behind = leaves
    sides = (
        _sheet(leaf, box.point(0.5 + way * 0.28, 0.53), box.height * 0.7, way * 6)
        for leaf, way in zip(behind, (-1, 1), strict=False)
    )
    return group(*sides, _sheet(front, box.centre, box.height * 0.97, 0))


def _fans(deck: Sequence[Card], box: Box) -> Group:
    """A fan of fronts, over a row of the remaining fronts and the backs."""
    designs = list(dict.fromkeys(deck))
    step = (
        max(len(designs) // (2 * MOST_FANNED), 1)
        if len(designs) < 2 * MOST_FANNED
        else len(designs) // MOST_FANNED
    )
    fanned = designs[::step][:MOST_FANNED]
    backs = list(dict.fromkeys(card.back for card in deck))
    others = [card.front for card in designs if card not in fanned]
    lower = [
        *others[:: max(len(others) // (MOST_FANNED - len(backs)), 1)][: MOST_FANNED - len(backs)],
        *backs,
    ]
    radius, spread, scale = 250, 6.3, 0.68
    pivot = box.point(0.5, 0.25).moved(down=radius)
    nodes = []
    for number, card in enumerate(fanned):
        turn = (number - (len(fanned) - 1) / 2) * spread
        nodes.append(finished(card.front, pivot.towards(turn - 90, radius), scale, turn))
    row = box.cut_bottom(54)[1].columns(len(lower))
    nodes += [finished(side, cell.centre, 0.46) for side, cell in zip(lower, row, strict=True)]
    return Group(nodes)
