"""What each store takes, and where its packages may send a buyer.

Etsy's figures are known at second hand. The others' titles and tags are cautious guesses.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from treepress.content.kit import Kit
from treepress.content.publisher import Publisher
from treepress.faults import Fault, Faults

ADDRESS = re.compile(r"(?i)(?:https?://|www\.)[^\s,;)]*\w")
# As prose or an address names them. Amazon and Shopify only as addresses: one is also a river.
STORE_NAMES = re.compile(
    r"(?i)\b(?:etsy|itch\.io|teachers ?pay ?teachers|tpt|gumroad|payhip|ko-fi|patreon|ebay|eduki"
    r"|drivethru\w+|(?:the ?)?game ?crafter|pnp ?arcade|boom ?learning"
    r"|amazon\.\w+|myshopify\.com)\b"
)


@dataclass(frozen=True)
class Store:
    name: str  # for --store, for its folder, and under [links] in publisher.toml
    label: str
    hosts: str  # a pattern
    paper: str  # of the read-me and the preview
    longest_title: int
    most_tags: int
    longest_tag: int
    most_files: int | None = None
    largest_file: int | None = None  # in bytes
    longest_name: int | None = None
    most_pictures: int | None = None
    has_banner: bool = False
    has_least_price: bool = False
    is_for_teachers: bool = False
    minds_others: bool = False  # it does not want its buyers sent to another store
    bans_others: bool = False  # nor another store so much as named

    def hosts_link(self, link: str) -> bool:
        return bool(re.match(rf"(?i)(https?://)?([\w-]+\.)*({self.hosts})([/?#]|$)", link))


STORES = {
    store.name: store
    for store in (
        Store(
            "etsy", "Etsy", r"etsy\.com|etsy\.me", "a4",
            longest_title=140, most_tags=13, longest_tag=20,
            most_files=5, largest_file=20_000_000, longest_name=70, minds_others=True,
            has_least_price=True,
        ),
        Store(
            "itch", "itch.io", r"itch\.io", "a4",
            longest_title=80, most_tags=10, longest_tag=20, has_banner=True,
        ),
        Store(
            "tpt", "Teachers Pay Teachers", r"teacherspayteachers\.com", "letter",
            longest_title=80, most_tags=13, longest_tag=20,
            most_files=1, most_pictures=4, minds_others=True, bans_others=True,
            is_for_teachers=True,
        ),
    )
}  # fmt: skip


def selling_at(store: Store, publisher: Publisher, faults: Faults) -> Publisher:
    """The publisher with the link that this store's files print."""
    link = publisher.links[store.name] or publisher.full_edition_link
    if link and store.minds_others and not store.hosts_link(link):
        remedy = f"Give your page there as links.{store.name}."
        if store.bans_others:
            problem = f"{store.label} allows no link to another store, so this one is left out"
        else:
            problem = f"this link leads away from {store.label}, whose rules forbid that"
        faults.warn(link.fault(problem, remedy))
        link = link.reworded("") if store.bans_others else link
    return replace(publisher, full_edition_link=link)


def mentions(store: Store, kits: Iterable[Kit]) -> Iterator[Fault]:
    """Of other stores and sites. Only the publisher can tell whether an address sells anything."""
    own_names = {_letters(store.name), _letters(store.label)}
    texts = (text for kit in kits for text in (*kit.publisher.printed, *kit.say.printed))
    for text in texts if store.minds_others else ():
        for name in STORE_NAMES.findall(text):
            if _letters(name) not in own_names:
                problem = f'it names "{name}", and {store.label} wants no other store named'
                yield replace(text.fault(problem, "Reword it."), warning=not store.bans_others)
        for address in ADDRESS.findall(text):
            if not store.hosts_link(address) and not STORE_NAMES.search(address):
                problem = f"{address} leads away from {store.label}"
                remedy = "Remove it if anything is sold there."
                yield replace(text.fault(problem, remedy), warning=True)


def _letters(name: str) -> str:
    return re.sub(r"\W", "", name.casefold())
