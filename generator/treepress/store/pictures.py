"""An edition's listing pictures. Their words are fitted at once, and the rest when asked for."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Page, at, group
from treepress.games.game import Printables
from treepress.paper.blocks import Draw
from treepress.paper.kit import Kit
from treepress.paper.leaves import Later, later
from treepress.paper.tabletop import Lying, fan
from treepress.store import frame, stages
from treepress.store.frame import RIBBON, SQUARE, STAGE
from treepress.store.offer import Offer, offers

MOST, FIRST_FREE_NUMBER = 10, 6
COVER_RIBBON = RIBBON._replace(height=32)
HERO, FAN, STICKER = Box(25, 60, 92, 114), Box(102, 61, 71, 57), Box(117, 119, 56, 54)
BANNER = Box(0, 21, 200, 200 * 500 / 630)  # the part of the cover that has itch.io's shape
BACKDROP, TABLE = "listing.backdrop", "listing.table"


class Stage(NamedTuple):
    name: str  # of its file
    key: str  # of its words, and of its ribbon's colour
    ground: str
    draw: Draw
    number: int = 0  # before its name; with none, it gets the next that is free
    backdrop: str = BACKDROP


class Pictures(Struct, frozen=True):
    squares: dict[str, Later[Page]]  # by their files' names, the one most easily spared last
    banner: Later[Page]

    @property
    def places(self) -> list[tuple[str, Node]]:
        return [(f"the picture {name}", page().content) for name, page in self.squares.items()]


def listings(kit: Kit, colour: Printables, saver: Printables) -> list[tuple[Offer, Pictures]]:
    """One for each edition."""
    kit.figure("listing.pencil", STAGE)  # it is drawn after the check, which must find its faults
    return [
        (offer, pictures_of(offer, stages.hero(offer), stages.fanned(offer), [*_stages(offer)]))
        for offer in offers(kit, colour, saver)
    ]


def _stages(offer: Offer) -> Iterator[Stage]:
    """Only of what the edition holds."""
    scenes, designs = offer.colour.scenes, stages.designs(offer.cards)
    yield Stage("inside", "inside", "panel.plain", partial(stages.contents, offer), 2)
    if designs:
        yield Stage("cards", "cards", "panel.aside", partial(stages.cards, designs), 4)
    if scenes:
        yield Stage("in-play", "play", "panel.aside", scenes.in_play, 5, TABLE)
    yield Stage("how-to-play", "how", "panel.key", partial(stages.how_to_play, offer), 3)
    if scenes:
        yield Stage("finished", "finished", "box.ground", scenes.finished)
    if len(designs) > stages.READABLE_CARDS:
        few = stages.sample(designs, stages.READABLE_CARDS)
        yield Stage("close-up", "closeup", "panel.plain", partial(stages.cards, few))
    if offer.is_largest and offer.colour.variants:
        yield Stage("levels", "levels", "panel.key", partial(stages.variants, offer))
    if offer.added_cards:
        yield Stage("expansion", "expansion", "panel.aside", partial(stages.expansion, offer))
    if offer.rules.edition.has_ink_saver and offer.components:
        yield Stage("ink-saver", "saver", "panel.plain", partial(stages.to_colour, offer))
    if offer.box:
        yield Stage("box", "box", "panel.aside", partial(stages.gift, offer, offer.box))


def pictures_of(
    offer: Offer, hero: Draw, beside: Sequence[Lying], shown: Sequence[Stage]
) -> Pictures:
    """The cover, with a fan `beside` its `hero`; those `shown`; and the steps, if there is room."""
    kit = offer.kit
    garland, foot = frame.garland(kit), frame.foot(kit)

    def square(turn: int, stage: Stage) -> Later[Page]:
        headline, strapline = (offer.say(f"{stage.key}.{k}") for k in ("headline", "strapline"))
        under = frame.ground(kit, stage.ground, stage.backdrop), garland
        ribbon = frame.ribbon(kit, headline, RIBBON, f"listing.{stage.key}")
        over = ribbon, foot, frame.friends(kit, turn), frame.strapline(kit, strapline)
        return later(lambda: _page(SQUARE, *under, stage.draw(STAGE), *over))

    colour = "listing.cover" if offer.is_largest else "listing.free-cover"
    ribbon = frame.ribbon(kit, offer.say("cover.kind"), COVER_RIBBON, colour)
    sky, sticker = frame.ground(kit, "box.ground", BACKDROP), frame.sticker(offer, STICKER)
    cover = later(lambda: group(ribbon, hero(HERO), fan(beside, FAN), sticker))
    friends = frame.friends(kit, 0)
    squares = {"1-cover": later(lambda: _page(SQUARE, sky, garland, foot, friends, cover()))}
    steps = Stage("download", "steps", "panel.key", stages.steps(offer))
    numbers = count(FIRST_FREE_NUMBER)
    for stage in [*shown, steps][: MOST - 1]:
        number = stage.number or next(numbers)
        squares[f"{number}-{stage.name}"] = square(number - 1, stage)
    return Pictures(squares, later(lambda: _page(BANNER, sky, cover())))


def _page(box: Box, *nodes: Node) -> Page:
    return Page(box.width, box.height, at(box.corner.scaled(-1), *nodes))
