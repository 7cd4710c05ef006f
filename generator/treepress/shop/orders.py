"""A deck ordered from a print shop, with its job ticket."""

from collections.abc import Sequence
from dataclasses import dataclass

from treepress.content import swatches
from treepress.drawing.scene import Document, swatches_in
from treepress.faults import Fault
from treepress.legibility.measure import Place
from treepress.paper.cards import Deck
from treepress.paper.job_ticket import job_ticket, ticket_paper
from treepress.paper.leaves import Leaf, later, on_paper
from treepress.paper.pieces import Piece
from treepress.press import Job, Press
from treepress.shop.presets import Shop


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


def prepare_order(press: Press, job: Job, deck: Deck, shop: Shop) -> Order:
    if shop.standard:
        _check_ink(press, deck.cards, shop)
    say = job.kit.say
    title, ticket_title = (
        say("printing.file_title", game=deck.game_title(say), part=say(f"ticket.{key}"))
        for key in ("cards_file", "title")
    )
    file_name = file_stem(job, deck, shop, "print-shop") + (".pdf" if shop.standard else "/")
    ticket = Leaf(
        "ticket",
        later(job_ticket, job.kit, deck, shop.preset, ticket_title, file_name),
        ticket_title,
    )
    page = on_paper(job.kit, ticket, ticket_paper(shop.preset))
    return Order(job, shop, deck, title, Document(ticket_title, job.language, [page], "one"))


def file_stem(job: Job, deck: Deck, shop: Shop, kind: str) -> str:
    return f"{job.name}-{deck.prefix}{kind}-{shop.name}-{job.language}"


def _check_ink(press: Press, deck: Sequence[Piece], shop: Shop) -> None:
    """Preflight would find this too, but could not name the swatch."""
    limit = shop.preset.ink_limit
    heavy = {
        name: sum(swatch.cmyk)
        for name, swatch in press.theme.swatches.items()
        if sum(swatch.cmyk) > limit
    }
    sides = {side() for card in deck for side in (card.front, card.back)} if heavy else ()
    used = map(press.inks["cmyk"].swatch_name, set(swatches_in(*sides)))
    for name in sorted(heavy.keys() & used):
        problem = (
            f"its inks add up to {heavy[name]:g} %, and the {shop.name} preset allows {limit:g} %"
        )
        press.faults.add(
            Fault(press.templates.shown(swatches.FILE), f"{name}.cmyk", problem, "Lower them.")
        )
