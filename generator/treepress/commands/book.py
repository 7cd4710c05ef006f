"""One of Star on Top's books, or a list of them."""

from collections.abc import Iterator, Sequence

import click

from treepress import console
from treepress.games.star_on_top.books import cover
from treepress.games.star_on_top.books.plan import book_names
from treepress.outputs import Output
from treepress.paper.leaves import PAPERS
from treepress.press import Press
from treepress.production.books import Shelf, pdf_files


def run(
    press: Press,
    name: str | None,
    seed: int,
    paper: str | None,
    saver: bool,
    paperback: bool,
    language: str,
) -> Iterator[Output]:
    if not name:
        _list_books(press, language)
        click.get_current_context().exit()
    if not paperback:
        return _home_files(press, name, seed, language, [paper] if paper else list(PAPERS), saver)
    if paper not in (None, "letter"):
        raise click.UsageError(f"A paperback is 8.5 x 11 in, so leave out --paper {paper}.")
    return _paperback_files(press, name, seed, language)


def _home_files(
    press: Press, name: str, seed: int, language: str, papers: Sequence[str], saver: bool
) -> Iterator[Output]:
    books = Shelf.opened(press, language).printable(name, seed, [saver])
    press.forbid_leftovers()
    press.conclude()
    for job, book in books:
        yield from pdf_files(press, job, book, papers)
    yield Output(job.path(f"{book.home_file.name}.jsonl"), book.jsonl(), "your own use", pages=0)


def _paperback_files(press: Press, name: str, seed: int, language: str) -> Iterator[Output]:
    from treepress.production import paperback

    made = paperback.paperbacks(Shelf.opened(press, language), name, seed)
    press.forbid_leftovers()
    press.conclude()
    for job, book in made:
        yield from paperback.paperback_files(press, job, book)


def _list_books(press: Press, language: str) -> None:
    shelf = Shelf.opened(press, language)
    kit = shelf.jobs[0].kit
    rows = [
        [name, cover.title(kit, name), ", ".join(cover.facts(kit, plan).values())]
        for name, plan in shelf.plans.items()
        if name in book_names(press.templates)
    ]
    press.report()
    console.say(*console.columns(rows), "To make one, run: treepress book NAME")
