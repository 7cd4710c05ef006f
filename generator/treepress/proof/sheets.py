"""What a proof shows: the pages and cards of one view."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import starmap
from typing import NamedTuple

from msgspec import Struct

from treepress.drawing.palette import Inks
from treepress.drawing.scene import Page
from treepress.paper.cards import CARD, SAFE, Deck
from treepress.paper.leaves import PAPERS, HomeFile, Later, on_paper
from treepress.paper.pieces import Piece, Side, distinct_sides

LOOKS = {"colour": "Colour", "ink-saver": "Ink saver"}

Options = Mapping[str, str]  # what each choice is called, the usual one first


class View(NamedTuple):
    game: str
    language: str
    edition: str
    paper: str
    look: str


class Offer(NamedTuple):
    """What there is of a game."""

    languages: Sequence[str]
    editions: Sequence[str]


class Guides(NamedTuple):
    """How far in from a picture's edges, in millimetres."""

    trim: float
    safe: float


class Sheet(Struct, frozen=True):
    name: str
    section: str
    title: str
    page: Later[Page]
    inks: Inks
    guides: Guides | None = None


def choices(offers: Mapping[str, Offer], game: str) -> dict[str, Options]:
    """The options for each part of a view."""
    offer = offers.get(game) or next(iter(offers.values()))
    return {
        "game": {name: _titled(name) for name in offers},
        "language": {code: code for code in offer.languages},
        "edition": {e: _titled(e).replace("Book ", "Book: ") for e in reversed(offer.editions)},
        "paper": {name: paper.label for name, paper in PAPERS.items()},
        "look": LOOKS,
    }


def nearest_view(offers: Mapping[str, Offer], wanted: Mapping[str, str]) -> View:
    """The usual choice stands in for one that is not on offer."""
    parts = choices(offers, wanted.get("game", "")).items()
    return View(*(wanted[p] if wanted.get(p) in known else next(iter(known)) for p, known in parts))


def file_sheets(file: HomeFile, paper: str) -> Iterator[Sheet]:
    for number, leaf in enumerate(file.leaves, start=1):
        # A name holds its place when pages are added, but only blank pages may share one.
        twins = sum(other.name == leaf.name for other in file.leaves[: number - 1])
        name = f"{file.name}/{leaf.name}" + f"-{twins + 1}" * bool(twins)
        title = f"Page {number}: {leaf.bookmark or leaf.name.replace('-', ' ').capitalize()}"
        page = partial(on_paper, file.kit, leaf, file.paper(paper))
        yield Sheet(name, file.title, title, page, file.kit.theme.inks)


def card_sheets(deck: Deck, inks: Inks) -> Iterator[Sheet]:
    """Each different side, with its bleed."""
    guides, section = Guides(CARD.bleed, CARD.bleed + SAFE.x), _titled(f"{deck.prefix}cards")

    def sheet(card: Piece, side: Side) -> Sheet:
        name = f"{deck.prefix}card/{side.name.removeprefix('card-')}"
        return Sheet(name, section, side.title, lambda: card.form.page(side()), inks, guides)

    return starmap(sheet, distinct_sides(deck.cards))


def _titled(name: str) -> str:
    return name.replace("-", " ").title().replace(" On ", " on ")
