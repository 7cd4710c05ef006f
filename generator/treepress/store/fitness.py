"""Whether a game is fit to sell."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from treepress.content.layer import ENGLISH, parent
from treepress.content.templates import Templates
from treepress.faults import Fault, some_of
from treepress.paper.kit import Kit
from treepress.store.offer import Offer
from treepress.store.stores import Store, load_stores
from treepress.store.words import breaches

USUAL_TERMS = "For your own home or classroom. Please do not share or resell."
UNPRINTED = "describe.", "index."  # for screen readers, and for the publisher alone
KEYS_NAMED = 8


def still_english(kits: Iterable[Kit]) -> Iterator[Fault]:
    """One fault for each file that keeps a translated edition from being sold."""
    found: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for kit in kits:
        yield from _english_terms(kit)
        for text in kit.say.left_in_english():
            if not text.key.startswith(UNPRINTED):
                found[text.file, kit.say.language][text.key] = None
    for (file, language), keys in found.items():
        named, remedy = some_of(keys, KEYS_NAMED), "Translate them."
        if len(keys) > KEYS_NAMED:
            remedy += f" 'treepress translate {language}' writes them into a workbook."
        problem = f"a half-translated game is not shipped, and these are still in English: {named}"
        yield Fault(file, "", problem, remedy)


def _english_terms(kit: Kit) -> Iterator[Fault]:
    """One text for all languages is the publisher's choice, unless it is just ours."""
    terms, language = kit.publisher.terms, kit.say.language
    english = USUAL_TERMS, kit.publisher.terms_by_language.get(ENGLISH)
    if terms and terms in english and parent(language) != ENGLISH:
        remedy = f'Give them in both, as in terms = {{ en = "...", {language} = "..." }}.'
        yield terms.fault(f'the "{language}" edition would print these English terms', remedy)


def unlistable(templates: Templates, offers: Sequence[Offer]) -> Iterator[Fault]:
    """What any store would object to. They are warnings, for a publisher may not sell there."""
    for store in load_stores(templates).values():
        for offer in offers:
            yield from (f.but(warning=True) for f in breaches(offer, store, templates))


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
