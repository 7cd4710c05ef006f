"""Books: made and proven, laid out and checked, and then written as files."""

import time
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import PurePath

from msgspec import Struct

from treepress import console
from treepress.content.layer import BUILT_IN, shown
from treepress.content.templates import Templates
from treepress.content.theme import Theme
from treepress.faults import Fault, Refusal, suggestion
from treepress.games.star_on_top.books import FILE, USUAL_SEED
from treepress.games.star_on_top.books.book import Book
from treepress.games.star_on_top.books.paperback import Paperback
from treepress.games.star_on_top.books.plan import Plan, book_names, check_plan, load_plans
from treepress.games.star_on_top.books.stock import Stock
from treepress.games.star_on_top.game import GAME
from treepress.legibility.measure import Legibility, Place
from treepress.outputs import Output
from treepress.press import Job, Press
from treepress.production.examination import THEME_FILES, Layout
from treepress.store.books import book_listing
from treepress.store.fitness import unlistable
from treepress.store.offer import Offer
from treepress.store.pictures import Pictures

SECONDS_BETWEEN_REPORTS = 1.5
BOTH_LOOKS = False, True


class Shelf(Struct, frozen=True, dict=True):
    """The books of one run. `jobs` are their game's, one for each language."""

    press: Press
    jobs: Sequence[Job]

    @classmethod
    def opened(cls, press: Press, language: str) -> "Shelf":
        jobs = press.jobs(GAME.name, language)
        press.faults.refuse_if_any()  # no puzzle is made on a tree that breaks the rules
        return cls(press, jobs)

    @cached_property
    def plans(self) -> dict[str, Plan]:
        return load_plans(self.press.templates)

    def stock(self, name: str, seed: int) -> Stock:
        templates, content = self.press.templates, self.jobs[0].content
        if name not in self.plans:
            problem, remedy = f'there is no book "{name}"', suggestion(name, book_names(templates))
            raise Refusal(Fault(templates.shown(FILE), "", problem, remedy))
        check_plan(templates, name, self.plans[name], content.trees)
        return Stock(name, self.plans[name], content, seed, templates.shown(FILE))

    def books(self, stock: Stock, looks: Sequence[bool] = BOTH_LOOKS) -> list[tuple[Job, Book]]:
        """In each language, and in each look, which is true for the ink-saver."""
        return [
            (job, Book(job.kit.ink_saver() if saver else job.kit, job.content, stock))
            for job in self.jobs
            for saver in looks
        ]

    def printable(self, name: str, seed: int, looks: Sequence[bool]) -> list[tuple[Job, Book]]:
        """Every item made and every page laid out. What is wrong is left with the press."""
        stock, legibility = self.stock(name, seed), Legibility(self.press)
        console.progress(f"Making the book {name}")
        _work_through(stock.making(), len(stock.slots), "made")
        books = self.books(stock, looks)
        for job, book in books:
            leaves = book.home_file.leaves
            pages = (leaf.content() for leaf in leaves)
            _work_through(pages, len(leaves), f"pages laid out ({job.language})")
            legibility.measure(job, book.specimens(set()), book.kit.theme.is_ink_saver)
        return books

    def check(self, legibility: Legibility) -> list[Place]:
        """A page of each look will do. Only a book that differs from ours may be unfillable."""
        press, checked = self.press, list[Place]()
        seen: dict[tuple[str, Theme], set[Hashable]] = defaultdict(set)
        looks_differ = _has_own_look(press.templates)
        # New trees are slow to find, so a page that books share is tried in one with few.
        for name in sorted(book_names(press.templates), key=lambda name: self.plans[name].games):
            with press.faults.gathering():
                for job, places, saver in self._specimens(name, seen, as_paperback=not checked):
                    if looks_differ:
                        legibility.measure(job, places, saver)
                    checked += places
        return checked

    def _specimens(
        self, name: str, seen: Mapping[tuple[str, Theme], set[Hashable]], as_paperback: bool
    ) -> Iterator[tuple[Job, list[Place], bool]]:
        """Each lot of pages with whether it is in black lines."""
        press, templates, stock = self.press, self.press.templates, self.stock(name, USUAL_SEED)
        is_ours = templates.table(FILE)[name] == templates.built_in(FILE).get(name)
        for _ in () if is_ours else stock.making():
            press.pause()
        books = self.books(stock)
        if templates.own:  # the tests fit our own listings
            press.faults.add(*unlistable(templates, [offer for offer, _ in listings(books)]))
        for job, book in books:
            theme = book.kit.theme
            yield job, book.specimens(seen[job.language, theme]), theme.is_ink_saver
        for job, book in self.books(stock, [True]) if as_paperback else ():
            for saver, places in Paperback(book, job.kit).specimens().items():
                yield job, places, saver


def listings(books: Sequence[tuple[Job, Book]]) -> list[tuple[Offer, Pictures]]:
    """One for each language, of books that come in both looks."""

    return [book_listing(a, b) for (_, a), (_, b) in zip(books[::2], books[1::2], strict=True)]


def check_books(press: Press, layout: Layout, regardless: bool = False) -> list[Place]:
    """Apart from the rest of the check, so that a build need not wait for it. Gives the pages.

    Words, colours and fonts that suit the games but not a book are only warned of here, since a
    publisher may want no book. Making that book refuses them.
    """
    jobs = [laid.job for laid in layout.games if laid.job.game is GAME]
    known, pages = press.faults.errors, []
    if jobs and (regardless or not known):
        with press.faults.gathering():
            pages = Shelf(press, jobs).check(layout.legibility)
    press.faults.soften(*(f for f in press.faults.errors if f not in known and not _is_of_books(f)))
    return pages


def _is_of_books(fault: Fault) -> bool:
    """In books.toml, or in a publisher's own wording of a book."""
    is_theirs = not fault.file.startswith(f"{shown(BUILT_IN / GAME.name)}/")
    return fault.file.endswith(PurePath(FILE).name) or (
        is_theirs and fault.where.startswith("books.")
    )


def _has_own_look(templates: Templates) -> bool:
    return any(map(templates.stack[-1].table, THEME_FILES)) or templates.has_own_art


def pdf_files(press: Press, job: Job, book: Book, papers: Sequence[str]) -> Iterator[Output]:
    for paper in papers:
        console.progress(f"Drawing {len(book.home_file.leaves)} pages ({job.language}, {paper})")
        yield press.home_pdf(book.home_file, paper, job.stem(book.home_file))


def _work_through(steps: Iterable[object], total: int, done: str) -> None:
    told = time.monotonic()
    for count, _ in enumerate(steps, start=1):
        if time.monotonic() - told > SECONDS_BETWEEN_REPORTS:
            console.progress(f"  {count} of {total} {done}")
            told = time.monotonic()
