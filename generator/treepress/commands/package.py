"""What gets uploaded to a store: each edition's files, and its listing."""

from collections.abc import Iterator, Sequence

import click

from treepress import console
from treepress.games.star_on_top.books import GAME as BOOKS_GAME
from treepress.games.star_on_top.books import USUAL_SEED
from treepress.legibility.measure import Legibility
from treepress.outputs import Output
from treepress.paper.kit import Kit
from treepress.paper.leaves import PAPERS
from treepress.press import Press
from treepress.production.books import BOTH_LOOKS, Shelf, listings, pdf_files
from treepress.production.examination import EVERYTHING, examine
from treepress.production.files import game_files, printer_test_files, svg_files
from treepress.store.fitness import omissions, still_english
from treepress.store.offer import Offer
from treepress.store.packing import pack
from treepress.store.stores import Store, load_stores, mentions, selling_at
from treepress.store.words import breaches


def run(
    press: Press,
    store_name: str,
    game: str | None,
    book: str | None,
    seed: int | None,
    language: str,
) -> Iterator[Output]:
    if seed is not None and book is None:
        raise click.UsageError("--seed goes with --book NAME.")
    if book is not None and game not in (None, BOOKS_GAME):
        raise click.UsageError(f"{game} has no books. Leave --game out.")
    store = load_stores(press.templates)[store_name]
    press.publisher = selling_at(store, press.publisher, press.faults)
    if book is None:
        return _games(press, store, game, language)
    return _book(press, store, book, USUAL_SEED if seed is None else seed, language)


def _games(press: Press, store: Store, game: str | None, language: str) -> Iterator[Output]:
    layout = examine(press, game, language, console.progress)
    offers = [offer for laid in layout.games for offer, _ in laid.listings]
    _conclude(press, store, layout.kits, offers)
    for laid in layout.games:
        job, test = laid.job, layout.printer_tests[laid.job.language]
        files = [
            *game_files(press, laid, EVERYTHING),
            *(svg_files(press, laid, EVERYTHING) if press.publisher.include_svgs else ()),
            *printer_test_files(press, test, [laid], EVERYTHING),
        ]
        console.progress(f"Packing {job.name} ({job.language}) for {store.label}")
        for offer, pictures in laid.listings:
            layout.legibility.listing(job, pictures.places)
            yield from pack(press, store, job, offer, pictures, files)


def _book(press: Press, store: Store, name: str, seed: int, language: str) -> Iterator[Output]:
    shelf, legibility = Shelf.opened(press, language), Legibility(press)
    books = shelf.printable(name, seed, BOTH_LOOKS)
    listed = listings(books)
    _conclude(press, store, [job.kit for job in shelf.jobs], [offer for offer, _ in listed])
    for job, (offer, pictures) in zip(shelf.jobs, listed, strict=True):
        console.progress(f"Packing {job.name} {offer.name} ({job.language}) for {store.label}")
        legibility.listing(job, pictures.places)
        looks = (book for its_job, book in books if its_job is job)
        files = [file for book in looks for file in pdf_files(press, job, book, list(PAPERS))]
        yield from pack(press, store, job, offer, pictures, files)


def _conclude(press: Press, store: Store, kits: Sequence[Kit], offers: Sequence[Offer]) -> None:
    """Refuses what is not fit to sell."""
    press.faults.add(*still_english(kits))
    press.forbid_leftovers()
    press.faults.refuse_if_any()  # before the warnings, which would list every key
    press.faults.warn(*omissions(store, offers))
    press.faults.add(*mentions(store, kits))
    press.faults.add(*(f for offer in offers for f in breaches(offer, store, press.templates)))
    press.conclude()
