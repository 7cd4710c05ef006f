"""A deck ordered from a print shop, with its job ticket."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from treepress.content import swatches
from treepress.content.presets import DIE_LINE
from treepress.drawing.scene import Document, swatches_in
from treepress.faults import Fault
from treepress.legibility.measure import Place
from treepress.paper.cards import Deck
from treepress.paper.job_ticket import job_ticket, parts_ticket, still_needed, ticket_paper
from treepress.paper.leaves import Leaf, later, on_paper
from treepress.paper.pieces import Part, Piece, Side, distinct_sides
from treepress.press import Job, Press
from treepress.shop.presets import Shop


class Order(Struct, frozen=True):
    job: Job
    shop: Shop
    deck: Deck
    title: str
    ticket: Document
    parts: Sequence[Part] = ()

    @property
    def kind(self) -> str:
        """Of its card files."""
        return f"{self.deck.prefix}print-shop"

    @property
    def places(self) -> list[Place]:
        sides = distinct_sides(piece for part in self.parts for piece in part.pieces)
        ticket = [("the job ticket", page.content) for page in self.ticket.pages]
        return ticket + [(f"the shop's {side.name}", side()) for _, side in sides]


def prepare_order(
    press: Press,
    job: Job,
    deck: Deck,
    shop: Shop,
    parts: Sequence[Part] = (),
    added: Sequence[Deck] = (),
) -> Order:
    """With parts, its ticket begins with a list of all that the game needs, `added` decks too."""
    kit, say = job.kit, job.kit.say
    if shop.standard:
        _check_ink(press, [*deck.cards, *(piece for p in parts for piece in p.pieces)], shop)
    title, ticket_title = (
        say("printing.file_title", game=deck.game_title(say), part=say(f"ticket.{key}"))
        for key in ("cards_file", "title")
    )
    decks = {f"{each.prefix}cards": each for each in (deck, *added)}
    ending = ".pdf" if shop.standard else "/"
    files = {name: file_stem(job, d, shop, "print-shop") + ending for name, d in decks.items()}
    needed, own_file = still_needed(kit, parts) if parts else "", files[f"{deck.prefix}cards"]
    pages = [later(job_ticket, kit, deck, shop.preset, ticket_title, own_file, needed)]
    if parts:
        files |= {part.name: _listed(job, deck, shop, part) for part in parts if part.pieces}
        listed = [*(Part(name, each.cards) for name, each in decks.items()), *parts]
        pages.insert(0, later(parts_ticket, kit, listed, shop.preset, ticket_title, files))
    paper = ticket_paper(shop.preset)
    ticket = [on_paper(kit, Leaf("ticket", page, ticket_title), paper) for page in pages]
    return Order(job, shop, deck, title, Document(ticket_title, job.language, ticket, "one"), parts)


def file_stem(job: Job, deck: Deck, shop: Shop, kind: str) -> str:
    return f"{job.name}-{deck.prefix}{kind}-{shop.name}-{job.language}"


def image_names(job: Job, part: Part) -> dict[str, Side]:
    """A lone piece's sides have their own names. Otherwise a name says how many to order."""
    if len(part.pieces) == 1 and part.name != "cards":
        return {f"{side.name}.png": side for side in part.pieces[0].sides}
    prefix = "tile-" * (part.name == "tiles")
    return {
        f"{prefix}{number:02}-{job.season.file_name(piece.name)}-x{count}-{name}.png": side
        for number, (piece, count) in enumerate(Counter(part.pieces).items(), start=1)
        for name, side in zip(("front", "back"), piece.sides, strict=True)
    }


def _listed(job: Job, deck: Deck, shop: Shop, part: Part) -> str:
    """A part's files, as the ticket gives them."""
    if shop.standard:
        kinds = [part.name, DIE_LINE] if part.pieces[0].form.cuts else [part.name]
        return "\n".join(f"{file_stem(job, deck, shop, kind)}.pdf" for kind in kinds)
    first, *rest = image_names(job, part)
    return f"{file_stem(job, deck, shop, 'parts')}/" + " … ".join([first, *rest[-1:]])


def _check_ink(press: Press, deck: Sequence[Piece], shop: Shop) -> None:
    """Preflight would find this too, but could not name the swatch."""
    file, limit = press.templates.shown(swatches.FILE), shop.preset.ink_limit
    totals = {name: sum(swatch.cmyk) for name, swatch in press.theme.swatches.items()}
    heavy = {name for name, total in totals.items() if total > limit}
    sides = {side() for card in deck for side in card.sides} if heavy else ()
    used = map(press.theme.inks.swatch_name, set(swatches_in(*sides)))
    allowed = f"the {shop.name} preset allows {limit:g} %"
    for name in sorted(heavy.intersection(used)):
        problem = f"its inks add up to {totals[name]:g} %, and {allowed}"
        press.faults.add(Fault(file, f"{name}.cmyk", problem, "Lower them."))
