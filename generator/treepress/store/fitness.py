"""Whether a game is fit to sell."""

from collections.abc import Iterator, Sequence

from treepress.faults import Fault
from treepress.store.offer import Offer
from treepress.store.stores import Store

USUAL_TERMS = "For your own home or classroom. Please do not share or resell."


def omissions(store: Store, offers: Sequence[Offer]) -> Iterator[Fault]:
    """What a publisher would be sorry to have left empty."""
    for offer in offers:
        terms, link = offer.kit.publisher.terms, offer.kit.publisher.full_edition_link
        if not terms:
            problem = "there are none, so nothing tells buyers what they may do with the files"
            yield terms.fault(problem, f'Write some, such as "{USUAL_TERMS}"')
        if not offer.is_largest and not link:
            problem = f"there is no link, so the {offer.name} edition leads nobody to the full one"
            yield link.fault(problem, f"Give its page as links.{store.name}.")
