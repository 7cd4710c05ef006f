"""An order as files: its cards as PDF/X or as images, and its ticket."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from treepress import console
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Document, Page, Picture, Symbol, parts
from treepress.faults import Refusal
from treepress.outputs import Output
from treepress.paper.cards import IMAGE_DPI
from treepress.paper.pieces import Form, Piece
from treepress.preflight.run import preflight
from treepress.press import Press
from treepress.shop.orders import Order, file_stem
from treepress.shop.presets import Shop

AUDIENCE = "the print shop"


def order_files(press: Press, order: Order) -> Iterator[Output]:
    job, shop = order.job, order.shop
    what = f"{job.name}-{order.deck.prefix}".rstrip("-")
    console.progress(f"Making {what} ({job.language}) for the {shop.name} preset")
    stem = f"{job.name}/{file_stem(job, order.deck, shop, 'print-shop')}"
    if shop.standard:
        yield _card_pdf(press, order, f"{stem}.pdf")
    else:
        yield from _card_images(press, order, stem)
    path = f"{job.name}/{file_stem(job, order.deck, shop, 'job-ticket')}.pdf"
    ticket = _output(order, path, press.pdf(order.ticket, "rgb"), pages=1)
    yield replace(ticket, kind=f"{order.deck.prefix}job-ticket", title=order.ticket.title)


def _output(order: Order, path: str, data: bytes, pages: int = 0) -> Output:
    """`build` and `shop` make the same batch for the standard shop."""
    job, batch = order.job, order.job.batch("shop", order.shop.name)
    facts = job.game.largest, order.kind, order.title, job.language
    return Output(path, data, AUDIENCE, pages, *facts, batch=batch)


def _sides(
    card: Piece, shop: Shop, finish: Callable[[Symbol], Symbol] = lambda side: side
) -> list[Page]:
    """Front, then back."""
    return [Form(shop.trim, shop.preset.bleed).page(finish(side())) for side in card.sides]


def _card_pdf(press: Press, order: Order, path: str) -> Output:
    pages: list[Page] = []
    inks = Inks(press.theme.palette, "cmyk", order.shop.separation)
    sides = {card: _sides(card, order.shop) for card in dict.fromkeys(order.deck.cards)}
    if any(
        isinstance(part, Picture)
        for part in parts(*(p.content for two in sides.values() for p in two))
    ):
        from treepress.export.flatten import Flattener

        flat = cache(Flattener(inks, order.shop.separation, press.pdf).flat)
        sides = {card: _sides(card, order.shop, flat) for card in sides}
    for card in order.deck.cards:
        front, back = sides[card]
        first, second = (front, back) if order.shop.preset.order == "front-first" else (back, front)
        pages += [replace(first, bookmark=card.title), second]
    pdf = press.pdf(Document(order.title, order.job.language, pages), inks, order.shop.standard)
    report = preflight(pdf, order.shop.preset, path, least_dpi=0)  # the check has warned of it
    if report.faults or report.unjudged:
        raise Refusal(*report.faults, *report.unjudged)
    return _output(order, path, pdf, len(pages))


def _card_images(press: Press, order: Order, folder: str) -> Iterator[Output]:
    from treepress.export import images  # a renderer is slow to load, and PDFs need none

    copies = Counter(order.deck.cards)
    pages = [page for card in copies for page in _sides(card, order.shop)]
    rendered = images.render(
        press.pdf(Document(order.title, order.job.language, pages), "rgb"), IMAGE_DPI
    )
    for number, (card, count) in enumerate(copies.items(), start=1):
        for side in ("front", "back"):
            name = f"{number:02}-{order.job.season.file_name(card.name)}-x{count}-{side}.png"
            png = images.png(next(rendered), IMAGE_DPI)
            yield _output(order, f"{folder}/{name}", png)
