"""A listing's title, tags and description, ready to paste."""

from collections.abc import Sequence

import tomlkit

from treepress.store.offer import Offer
from treepress.store.read_me import Entry, with_pages
from treepress.store.stores import Store

TITLE_JOINT = " | "
BULLET = "\N{BULLET} "


def listing_toml(offer: Offer, entries: Sequence[Entry], store: Store) -> bytes:
    listing = tomlkit.document()
    listing.add(tomlkit.comment(f"For {store.label}. Compare with its current rules."))
    if store.has_least_price and not offer.is_largest:
        advice = f"{store.label} has a minimum price, so this cannot be listed as free there."
        listing.add(tomlkit.comment(advice))
    if offer.kit.publisher.declare_model_made:
        listing.add(tomlkit.comment("If its form asks about AI-made art and text, answer yes."))
    listing["title"] = _title(offer, store)
    listing["tags"] = _tags(offer, store)
    if store.is_for_teachers:
        listing.update({field: held for field, held in offer.for_teachers.items() if held})
    listing["description"] = tomlkit.string(f"{_description(offer, entries)}\n", multiline=True)
    return tomlkit.dumps(listing).encode()


def _title(offer: Offer, store: Store) -> str:
    """As many of its parts as the store has room for."""
    title = offer.say("title")
    parts = [_one_line(part) for part in title.split(TITLE_JOINT.strip())]
    while len(parts) > 1 and len(TITLE_JOINT.join(parts)) > store.longest_title:
        parts.pop()
    if len(parts[0]) > store.longest_title:
        problem = f"{store.label} takes titles of at most {store.longest_title} characters"
        offer.kit.faults.add(title.fault(problem, "Shorten what comes before the first |."))
    return TITLE_JOINT.join(parts)


def _tags(offer: Offer, store: Store) -> list[str]:
    written = offer.say("tags")
    tags = list(dict.fromkeys(filter(None, map(_one_line, written.split(",")))))
    if long := [tag for tag in tags if len(tag) > store.longest_tag]:
        problem = f"these are over {store.longest_tag} characters, and left out: {', '.join(long)}"
        offer.kit.faults.warn(written.fault(problem, "Shorten them."))
    return [tag for tag in tags if tag not in long][: store.most_tags]


def _description(offer: Offer, entries: Sequence[Entry]) -> str:
    kit, say = offer.kit, offer.kit.say

    def listed(heading: str, *items: str) -> str:
        return "\n".join([offer.say(heading), *(BULLET + _one_line(item) for item in items)])

    files = (" ".join(with_pages(kit, entry)) for entry in entries)
    paragraphs = [
        _one_line(offer.opening),
        offer.say("download"),
        offer.say("pitch"),
        " \N{MIDDLE DOT} ".join(offer.facts.values()),
        listed("included", offer.say("inside.strapline"), *files),
        listed("needed", offer.say("to_print"), offer.say("to_play")),
        f"{say('warning.lead')} {say('warning.text')}",
        offer.say("model_made") if kit.publisher.declare_model_made else "",
        "\n".join(filter(None, (kit.publisher.terms, kit.publisher.copyright))),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _one_line(text: str) -> str:
    return text.replace("\n", " ").strip()
