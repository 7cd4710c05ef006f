"""A book as a product of its own."""

from collections.abc import Sequence
from functools import partial

from treepress.content.templates import Templates
from treepress.content.words import Phrase
from treepress.drawing.scene import Node
from treepress.games.game import Printables
from treepress.games.star_on_top.books import FILE, cover
from treepress.games.star_on_top.books.book import Book
from treepress.games.star_on_top.books.classroom import STANDARDS
from treepress.games.star_on_top.editions import COVER_SKY
from treepress.paper.binding import FIRST_PAGE, hero
from treepress.paper.blocks import Draw
from treepress.paper.editions import Edition, RuleBook
from treepress.paper.leaves import Later, Leaf, later
from treepress.paper.tabletop import TILT, page, spread
from treepress.store.offer import Offer
from treepress.store.pictures import Pictures, Stage, pictures_of
from treepress.store.stages import printed_black, sample

COMMON_CORE = "CCSS.Math.Content."
PAGES_INSIDE = 8


class BookOffer(Offer, frozen=True, kw_only=True):
    book: Book

    @property
    def opening(self) -> list[Phrase]:
        return [cover.blurb(self.kit, self.book.stock.name), self.say("pitch")]

    @property
    def previewed(self) -> Sequence[Leaf]:
        with_items = [number for number, p in enumerate(self.book.pages, FIRST_PAGE) if p.slots]
        return [self.bound.leaves[number - 1] for number in (1, FIRST_PAGE, *with_items[:1])]

    @property
    def for_teachers(self) -> dict[str, list[str]]:
        plan = self.book.stock.plan
        codes = [COMMON_CORE + code for codes in STANDARDS.values() for code in codes]
        standards = codes if "teacher" in plan.kinds else []
        fields = {"grades": plan.grades, "subjects": plan.subjects, "standards": standards}
        return {field: held for field, held in fields.items() if held}

    def chosen_in(self, templates: Templates, field: str) -> tuple[str, str] | None:
        key = f"{self.book.stock.name}.{field}"
        return (templates.shown(FILE), key) if field in self.for_teachers else None

    def word(self, key: str) -> Phrase:
        """This book's own wording, or else that of all books, or else the game's."""
        say, name = self.kit.say, self.book.stock.name
        if key == "listing.cover.headline":
            return cover.title(self.kit, name)
        found = next(k for k in (f"books.named.{name}.{key}", f"books.{key}", key) if k in say)
        return say(found, game=self.title)


def book_listing(colour: Book, saver: Book) -> tuple[Offer, Pictures]:
    kit, name = colour.kit, colour.home_file.name
    rules = RuleBook(Edition(name, "title", ""), later(hero, kit, COVER_SKY), sections=())
    looks = (Printables([book.home_file], [rules], {}) for book in (colour, saver))
    about = colour.title, cover.facts(kit, colour.stock.plan), f"-{name}"
    offer = BookOffer(kit, rules, next(looks), next(looks), *about, book=colour)
    for key in kit.say:  # so that the check finds their faults
        if key.startswith(("books.listing.", "books.read_me.")):
            offer.word(key.removeprefix("books."))

    pages = colour.pages
    varied = {page.bookmark.lstrip("0123456789. "): page.draw for page in reversed(pages)}
    varied = {name: draw for name, draw in reversed(varied.items()) if name}
    at = [n for n, page in enumerate(pages) if page.slots] or [len(pages) - 1]
    first, middle, last = (pages[at[n]].draw for n in (0, len(at) // 2, -1))
    rules_page = [page for page in pages if page.part == kit.say("books.parts.rules")][-1]
    answers = next((p for p in pages if p.part == kit.say("books.parts.answers")), pages[-1])

    def showing(*drawn: Later[Node]) -> Draw:
        return partial(spread, [*map(page, drawn)])

    photocopy = printed_black(kit, saver.pages[at[-1]].draw)
    inside = list(varied.values()) if len(varied) >= PAGES_INSIDE else [p.draw for p in pages]
    stages = [
        Stage("inside", "inside", "panel.plain", showing(*sample(inside, PAGES_INSIDE)), 2),
        Stage("pages", "play", "panel.aside", showing(first, middle), 3),
        Stage("ink-saver", "saver", "panel.plain", showing(last, photocopy), 4),
        Stage("rules-and-answers", "how", "panel.key", showing(rules_page.draw, answers.draw), 5),
    ]
    front = partial(page(offer.showpiece.content), turn=-TILT)
    return offer, pictures_of(offer, front, [*map(page, (first, last, middle))], stages)
