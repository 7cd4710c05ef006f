"""A listing's title, tags and description, ready to paste."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import tomlkit

from treepress.content.templates import Templates
from treepress.drawing.prose import one_line, run_on
from treepress.faults import Fault, suggestion
from treepress.store.offer import Offer
from treepress.store.read_me import Entry, with_pages
from treepress.store.stores import FILE, Store

TITLE_JOINT = " | "
BULLET = "\N{BULLET} "
SYMBOLS, MARKS_OF_TRADE = ("Sc", "So"), "™©®"  # Unicode's currency signs, and emoji with their like
# The kinds of file that a family would buy it for. The read-me lists them all.
WORTH_A_LINE = ("more-trees", "board", "expansion", "ink-saver", "box", "name-sheets", "svg")
BONUSES = ("print-shop", "web")  # the text of each names those after it too


def listing_toml(offer: Offer, entries: Sequence[Entry], store: Store) -> bytes:
    listing = tomlkit.document()
    for advice in _advice(offer, store):
        listing.add(tomlkit.comment(advice))
    listing["title"] = _title(offer, store)
    if store.menus:
        listing.update(_chosen(offer, store))
    else:
        listing["tags"] = [tag for tag in _tags(offer) if store.takes_tag(tag)][: store.most_tags]
    listing["description"] = tomlkit.string(f"{_description(offer, entries)}\n", multiline=True)
    return tomlkit.dumps(listing).encode()


def breaches(offer: Offer, store: Store, templates: Templates) -> Iterator[Fault]:
    """Of the store's rules. Only a warning where the listing can do without what breaks them."""
    yield from _in_title(offer, store)
    if store.menus:
        yield from _in_menus(offer, store, templates)
    elif unfit := [tag for tag in _tags(offer) if not store.takes_tag(tag)]:
        text, signs = offer.say("tags"), store.signs_in_tags
        problem = f"{store.label} does not take these, so they are left out: {', '.join(unfit)}"
        allowed = f', and to letters, digits and the signs in "{signs}"' if signs else ""
        remedy = f"Keep each to {store.longest_tag} characters{allowed}."
        yield Fault(text.file, text.key, problem, remedy, warning=True)


def _in_title(offer: Offer, store: Store) -> Iterator[Fault]:
    text, title = offer.say("title"), _title(offer, store)
    if len(title) > store.longest_title:
        problem = f"{store.label} takes titles of at most {store.longest_title} characters"
        yield text.fault(problem, "Shorten what comes before the first |.")
    for sign in dict.fromkeys(title):
        if sign in store.once_in_title and title.count(sign) > 1:
            yield text.fault(f'{store.label} takes "{sign}" only once in a title', "Reword it.")
        is_symbol = unicodedata.category(sign) in SYMBOLS and sign not in MARKS_OF_TRADE
        if store.plain_title and is_symbol:
            yield text.fault(f'{store.label} takes no "{sign}" in a title', "Remove it.")


def _in_menus(offer: Offer, store: Store, templates: Templates) -> Iterator[Fault]:
    file, season = templates.shown(FILE), templates.season
    for field, menu in store.menus.items():
        chosen = _chosen(offer, store).get(field, [])
        key = f"{store.name}.chosen.{offer.kit.say.folder}.{field}"
        place = offer.chosen_in(templates, field) or (file, key)
        if not 1 <= len(chosen) <= menu.most:
            problem = f"{store.label} wants 1 to {menu.most} {field}, and there are {len(chosen)}"
            yield Fault(*place, problem, "Choose from its menu.", warning=not chosen)
        for choice in chosen:
            if season.name and season.strays(choice):
                problem = f'"{choice}" is from outside the theme {season.name}'
                yield Fault(*place, problem, "Choose another.")
            elif choice not in menu.choices:
                problem = f'"{choice}" is not known to be on the menu of {store.label}'
                remedy = f"If it is, add it to {store.name}.menus.{field} in {FILE}."
                yield Fault(*place, problem, suggestion(choice, menu.choices, remedy), warning=True)


def _advice(offer: Offer, store: Store) -> Iterator[str]:
    yield f"For {store.label}. Compare with its current rules."
    if store.has_least_price and not offer.is_largest:
        yield f"{store.label} has a minimum price, so this cannot be listed as free there."
        yield f'To sell it, take "free" out of the texts {offer.rules.edition.title_key}'
        yield f"and listing.{offer.name}.cover.kind, which are in its title and its first picture."
    if store.wants_lowest_price:
        yield "It may cost no more here than anywhere else. What is free elsewhere is free here."
    if offer.kit.publisher.declare_model_made:
        yield "If its form asks about AI-made art and text, answer yes."


def _title(offer: Offer, store: Store) -> str:
    """As many of its parts as the store has room for."""
    parts = [one_line(part) for part in offer.say("title").split(TITLE_JOINT.strip())]
    while len(parts) > 1 and len(TITLE_JOINT.join(parts)) > store.longest_title:
        parts.pop()
    return TITLE_JOINT.join(parts)


def _tags(offer: Offer) -> list[str]:
    """A word processor curls an apostrophe, and stores take only the straight one."""
    written = offer.say("tags").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return list(
        dict.fromkeys(filter(None, map(one_line, re.split("[,、\N{FULLWIDTH COMMA}]", written))))
    )


def _chosen(offer: Offer, store: Store) -> dict[str, list[str]]:
    return store.chosen.get(offer.kit.say.folder, {}) | offer.for_teachers


def _description(offer: Offer, entries: Sequence[Entry]) -> str:
    kit, say = offer.kit, offer.kit.say

    def listed(heading: str, *items: str) -> str:
        lines = (BULLET + one_line(item) for item in items if item)
        return "\n".join([offer.say(heading), *lines])

    paragraphs = [
        *offer.opening,
        " \N{MIDDLE DOT} ".join(offer.facts.values()),
        listed("occasions", *offer.say("uses").splitlines()),
        listed("included", *_contents(offer, entries)),
        listed("needed", offer.say("to_print"), offer.say("to_play")),
        offer.say("download"),
        run_on([say("warning.lead"), say("warning.text")]),
        offer.say("model_made") if kit.publisher.declare_model_made else "",
        "\n".join(filter(None, (kit.publisher.terms, kit.publisher.copyright))),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _contents(offer: Offer, entries: Sequence[Entry]) -> list[str]:
    kinds = {entry.kind: entry for entry in entries}
    lines = [
        with_pages(offer.kit, offer.say("inside.strapline"), entries[0].pages),
        *([kinds[kind].purpose] for kind in WORTH_A_LINE if kind in kinds),
    ]
    bonuses = [offer.say(f"bonus.{kind}") for kind in BONUSES if kind in kinds]
    return [*map(run_on, lines), *bonuses[:1]]
