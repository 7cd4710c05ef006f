"""A deck as a print shop wants it, with its job ticket."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from treepress.commands import console
from treepress.commands.legibility import Legibility, Place
from treepress.commands.outputs import Output
from treepress.commands.press import Job, Press
from treepress.commands.shop_presets import Shop, load_shops
from treepress.content import swatches
from treepress.content.presets import choose_preset
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Document, Page, Picture, Symbol, parts, swatches_in
from treepress.faults import Fault, Refusal
from treepress.paper.cards import IMAGE_DPI, Card, Deck, card_page
from treepress.paper.job_ticket import job_ticket, ticket_paper
from treepress.paper.leaves import Leaf, later, on_paper
from treepress.preflight.run import preflight

AUDIENCE = "the print shop"


@dataclass(frozen=True)
class Order:
    job: Job
    shop: Shop
    deck: Deck
    title: str
    ticket: Document

    @property
    def kind(self) -> str:
        """Of its card files."""
        return f"{self.deck.prefix}print-shop"

    @property
    def places(self) -> list[Place]:
        return [("the job ticket", page.content) for page in self.ticket.pages]


def shop_files(press: Press, game: str | None, language: str, preset: str) -> list[Output]:
    shop = choose_preset(load_shops(press.templates, press.faults), preset)
    orders = [
        prepare_order(press, job, deck, shop)
        for job in press.jobs(game, language)
        for deck in job.game.decks(job.kit, job.content)
    ]
    legibility = Legibility(press)
    for order in orders:
        legibility.cards(order.job, [order.deck])
        legibility.measure(order.job, order.places)
    press.conclude()
    if not orders:
        raise Refusal(Fault("--game", "", f"{game} has no cards", "Choose another game."))
    return [output for order in orders for output in order_files(press, order)]


def prepare_order(press: Press, job: Job, deck: Deck, shop: Shop) -> Order:
    if shop.standard:
        _check_ink(press, deck.cards, shop)
    say = job.kit.say
    title, ticket_title = (
        say("printing.file_title", game=deck.game_title(say), part=say(f"ticket.{key}"))
        for key in ("cards_file", "title")
    )
    file_name = _stem(job, deck, shop, "print-shop") + (".pdf" if shop.standard else "/")
    ticket = Leaf(
        "ticket",
        later(job_ticket, job.kit, deck, shop.preset, ticket_title, file_name),
        ticket_title,
    )
    page = on_paper(job.kit, ticket, ticket_paper(shop.preset))
    return Order(job, shop, deck, title, Document(ticket_title, job.language, [page], "one"))


def order_files(press: Press, order: Order) -> Iterator[Output]:
    job, shop = order.job, order.shop
    what = f"{job.game.name}-{order.deck.prefix}".rstrip("-")
    console.progress(f"Making {what} ({job.language}) for the {shop.name} preset")
    stem = f"{job.game.name}/{_stem(job, order.deck, shop, 'print-shop')}"
    if shop.standard:
        yield _card_pdf(press, order, f"{stem}.pdf")
    else:
        yield from _card_images(press, order, stem)
    yield Output(
        f"{job.game.name}/{_stem(job, order.deck, shop, 'job-ticket')}.pdf",
        press.pdf(order.ticket, "rgb"),
        AUDIENCE,
        kind=f"{order.deck.prefix}job-ticket",
        title=order.ticket.title,
    )


def _stem(job: Job, deck: Deck, shop: Shop, kind: str) -> str:
    return f"{job.game.name}-{deck.prefix}{kind}-{shop.name}-{job.language}"


def _sides(
    card: Card, shop: Shop, finish: Callable[[Symbol], Symbol] = lambda side: side
) -> list[Page]:
    """Front, then back."""
    return [
        card_page(finish(side()), shop.trim, shop.preset.bleed) for side in (card.front, card.back)
    ]


def _card_pdf(press: Press, order: Order, path: str) -> Output:
    pages: list[Page] = []
    inks = Inks(press.palette, "cmyk", order.shop.separation)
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
    return Output(path, pdf, AUDIENCE, len(pages), kind=order.kind, title=order.title)


def _card_images(press: Press, order: Order, folder: str) -> Iterator[Output]:
    from treepress.export import images  # a renderer is slow to load, and PDFs need none

    copies = Counter(order.deck.cards)
    pages = [page for card in copies for page in _sides(card, order.shop)]
    rendered = images.render(
        press.pdf(Document(order.title, order.job.language, pages), "rgb"), IMAGE_DPI
    )
    for number, (card, count) in enumerate(copies.items(), start=1):
        for side in ("front", "back"):
            name = f"{number:02}-{card.name}-x{count}-{side}.png"
            png = images.png(next(rendered), IMAGE_DPI)
            yield Output(f"{folder}/{name}", png, AUDIENCE, 0, kind=order.kind, title=order.title)


def _check_ink(press: Press, deck: Sequence[Card], shop: Shop) -> None:
    """Preflight would find this too, but could not name the swatch."""
    limit = shop.preset.ink_limit
    heavy = {
        name: sum(swatch.cmyk) for name, swatch in press.palette.items() if sum(swatch.cmyk) > limit
    }
    sides = {side() for card in deck for side in (card.front, card.back)} if heavy else ()
    for name in sorted(heavy.keys() & set(swatches_in(*sides))):
        problem = (
            f"its inks add up to {heavy[name]:g} %, and the {shop.name} preset allows {limit:g} %"
        )
        press.faults.add(
            Fault(press.templates.shown(swatches.FILE), f"{name}.cmyk", problem, "Lower them.")
        )
