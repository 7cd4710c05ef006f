"""A paperback for Amazon KDP: its two files, judged before they are written."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from treepress import console
from treepress.content.publisher import FILE as PUBLISHER
from treepress.drawing import restyle
from treepress.drawing.geometry import Box
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Document, Group, Page, Symbol
from treepress.export.flatten import Flattener
from treepress.export.pdf_pictures import BlackInk
from treepress.faults import Fault, Refusal
from treepress.games.star_on_top.books import FILE
from treepress.games.star_on_top.books.book import BOOK
from treepress.games.star_on_top.books.paperback import FIRST_PAGE, THINNEST_LINE, Paperback
from treepress.legibility.measure import Legibility
from treepress.outputs import Output
from treepress.preflight import kdp
from treepress.press import Job, Press
from treepress.production.books import Shelf
from treepress.shop.presets import usual_separation

AUDIENCE = "Amazon KDP"


def paperbacks(shelf: Shelf, name: str, seed: int) -> list[tuple[Job, Paperback]]:
    """Laid out in each language. What is wrong is left with the press."""
    press, legibility = shelf.press, Legibility(shelf.press)
    ((job, unmade), *_) = shelf.books(shelf.stock(name, seed), [True])
    _check_length(press, name, Paperback(unmade, job.kit).page_count)
    made = [(job, Paperback(book, job.kit)) for job, book in shelf.printable(name, seed, [True])]
    for job, paperback in made:
        for saver, places in paperback.specimens().items():
            legibility.measure(job, places, saver)
    if not press.publisher.name:
        problem = "it is empty, so the book names nobody as its publisher"
        press.faults.warn(Fault(press.templates.shown(PUBLISHER), "name", problem, "Give yours."))
    return made


def paperback_files(press: Press, job: Job, paperback: Paperback) -> Iterator[Output]:
    book, count, language = paperback.book, paperback.page_count, job.language
    console.progress(f"Drawing and checking {count} pages and their cover ({language})")

    def output(part: str, pages: Sequence[Page], inks: Inks) -> Output:
        path = job.path(f"{BOOK}{book.stock.name}-{part}-{language}.pdf")
        pdf = press.pdf(Document(book.title, language, _fit_to_print(press, pages)), inks)
        return Output(
            path, pdf, AUDIENCE, len(pages), (), f"paperback-{part}", book.title, language
        )

    separation, palette, wrap = usual_separation(), press.theme.palette, paperback.cover
    # The puzzles on the back are in black ink alone, which stays sharp when the plates shift.
    inks = Inks({**palette, "#000000": palette["black"]}, "cmyk", separation)
    drawn = Symbol("cover", Box(0, 0, wrap.width, wrap.height), [wrap.content])
    flat = replace(wrap, content=Flattener(inks, separation, press.pdf).flat(drawn))
    cover = output("cover", [flat], inks)
    interior = output("interior", paperback.interior(), BlackInk(book.kit.theme.palette, "grey"))
    press.faults.add(*kdp.interior_faults(interior.data, interior.path))
    press.faults.add(*kdp.cover_faults(cover.data, cover.path, count))
    yield from (interior, cover)
    lines = interior.path.removesuffix(".pdf") + ".jsonl"
    yield Output(lines, book.jsonl(FIRST_PAGE), "your own use", pages=0, language=language)


def _check_length(press: Press, name: str, count: int) -> None:
    pages = "pages: each holds one game or day, or two to four puzzles."
    if count < kdp.FEWEST_PAGES:
        limit, remedy = f"needs at least {kdp.FEWEST_PAGES}", f"Add {kdp.FEWEST_PAGES - count}"
    elif count > kdp.MOST_PAGES:
        limit, remedy = f"takes at most {kdp.MOST_PAGES}", f"Take out {count - kdp.MOST_PAGES}"
    else:
        return
    problem = f"as a paperback it has {count} pages, and KDP {limit}"
    raise Refusal(Fault(press.templates.shown(FILE), name, problem, f"{remedy} {pages}"))


def _fit_to_print(press: Press, pages: Sequence[Page]) -> list[Page]:
    """With no line too thin and no unseen letters. Done together, so that shared parts stay so."""
    whole = Group([page.content for page in pages])
    redrawn = restyle.for_scale(whole, 1, False, press.shows_letters, THINNEST_LINE).children
    return [replace(page, content=content) for page, content in zip(pages, redrawn, strict=True)]
