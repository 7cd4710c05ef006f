"""An order as files: its cards and other parts as PDF/X or as images, and its ticket."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from treepress import console
from treepress.content.presets import DIE_LINE
from treepress.delivery.products import SHOP
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Document, Page, Picture, Symbol, parts
from treepress.faults import Refusal
from treepress.outputs import Output
from treepress.paper.cards import IMAGE_DPI
from treepress.paper.pieces import Form, Part, Piece
from treepress.preflight.run import preflight
from treepress.press import Press
from treepress.shop.orders import Order, file_stem, image_names
from treepress.shop.presets import Shop


def order_files(press: Press, order: Order) -> Iterator[Output]:
    job, shop = order.job, order.shop
    what = f"{job.name}-{order.deck.prefix}".rstrip("-")
    console.progress(f"Making {what} ({job.language}) for the {shop.name} preset")
    cards, stem = order.deck.cards, _stem(order, "print-shop")
    if shop.standard:
        pages = _pages(press, shop, cards, shop.card)
        yield _checked_pdf(press, order, f"{stem}.pdf", order.title, pages)
    else:
        yield from _images(press, order, Part("cards", cards), shop.card, stem)
    for part in (part for part in order.parts if part.pieces):
        for output in _part_files(press, order, part):
            yield replace(output, kind=part.name, batch=job.batch("shop", shop.name, "parts"))
    path = f"{_stem(order, 'job-ticket')}.pdf"
    ticket = _output(order, path, press.pdf(order.ticket), len(order.ticket.pages))
    yield replace(ticket, kind=f"{order.deck.prefix}job-ticket", title=order.ticket.title)


def _output(order: Order, path: str, data: bytes, pages: int = 0) -> Output:
    """`build` and `shop` make the same batch for the standard shop."""
    job, batch = order.job, order.job.batch("shop", order.shop.name)
    facts = job.game.largest, order.kind, order.title, job.language
    return Output(path, data, SHOP, pages, *facts, batch=batch)


def _stem(order: Order, kind: str) -> str:
    return f"{order.job.name}/{file_stem(order.job, order.deck, order.shop, kind)}"


def _part_files(press: Press, order: Order, part: Part) -> Iterator[Output]:
    form, kit = part.pieces[0].form, order.job.kit
    if not order.shop.standard:
        yield from _images(press, order, part, form, _stem(order, "parts"))
        return
    files = {part.name: _pages(press, order.shop, part.pieces, form)}
    if form.cuts:
        files[DIE_LINE] = [form.page(Symbol(DIE_LINE, form.full, form.lines))]
    title = kit.file_title(f"ticket.parts.{part.name}.name")
    for kind, pages in files.items():
        yield _checked_pdf(press, order, f"{_stem(order, kind)}.pdf", title, pages, kind)


def _pages(press: Press, shop: Shop, pieces: Sequence[Piece], form: Form) -> list[Page]:
    """Every copy of every piece. One with two sides has them in the shop's order."""
    way = -1 if shop.preset.order == "back-first" and len(pieces[0].sides) == 2 else 1
    sides = {side: side() for piece in pieces for side in piece.sides}
    if any(isinstance(node, Picture) for node in parts(*sides.values())):
        from treepress.export.flatten import Flattener

        flat = cache(Flattener(_inks(press, shop), shop.separation, press.pdf).flat)
        sides = {side: flat(drawn) for side, drawn in sides.items()}
    pages = {side: form.page(drawn) for side, drawn in sides.items()}
    return [
        pages[side] if number else replace(pages[side], bookmark=piece.title)
        for piece in pieces
        for number, side in enumerate(piece.sides[::way])
    ]


def _inks(press: Press, shop: Shop) -> Inks:
    return Inks(press.theme.palette, "cmyk", shop.separation)


def _checked_pdf(
    press: Press, order: Order, path: str, title: str, pages: Sequence[Page], part: str = ""
) -> Output:
    shop = order.shop
    pdf = press.pdf(Document(title, order.job.language, pages), _inks(press, shop), shop.standard)
    report = preflight(pdf, shop.preset, path, 0, part)  # the check has warned of coarse pictures
    if report.faults or report.unjudged:
        raise Refusal(*report.faults, *report.unjudged)
    return replace(_output(order, path, pdf, len(pages)), title=title)


def _images(press: Press, order: Order, part: Part, form: Form, folder: str) -> Iterator[Output]:
    from treepress.export import images  # a renderer is slow to load, and PDFs need none

    sides = image_names(order.job, part)
    pages = [form.page(side()) for side in sides.values()]
    pdf = press.pdf(Document(order.title, order.job.language, pages))
    for name, image in zip(sides, images.render(pdf, IMAGE_DPI), strict=True):
        yield _output(order, f"{folder}/{name}", images.png(image, IMAGE_DPI))
