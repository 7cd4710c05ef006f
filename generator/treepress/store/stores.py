"""What each store takes, from stores.toml, and where its packages may send a buyer."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from treepress.content.publisher import Publisher
from treepress.content.templates import Templates
from treepress.faults import Fault, Faults
from treepress.paper.kit import Kit

FILE = "stores.toml"
ADDRESS = re.compile(r"(?i)(?:https?://|www\.)[^\s,;)]*\w")
# As prose or an address names them. Amazon and Shopify only as addresses: one is also a river.
STORE_NAMES = re.compile(
    r"(?i)\b(?:etsy|itch\.io|teachers ?pay ?teachers|tpt|gumroad|payhip|ko-fi|patreon|ebay|eduki"
    r"|drivethru\w+|(?:the ?)?game ?crafter|pnp ?arcade|boom ?learning"
    r"|amazon\.\w+|myshopify\.com)\b"
)


Limit = Annotated[int, Meta(ge=1, description="a whole number, 1 or more")]


class Menu(Struct, frozen=True):
    most: Limit
    choices: list[str]


class Store(Struct, frozen=True):
    label: str
    hosts: list[str]
    paper: Literal["a4", "letter"]
    longest_title: Limit
    most_pictures: Limit
    name: str = ""  # its table's: for --store, for its folder, and under [links] in publisher.toml
    once_in_title: str = ""
    plain_title: bool = False
    most_tags: Limit | None = None
    longest_tag: Limit = 20
    signs_in_tags: str | None = None
    menus: dict[str, Menu] = {}  # by the fields that it has in place of free tags
    chosen: dict[str, dict[str, list[str]]] = {}  # by game, and then by menu
    most_files: Limit | None = None
    largest_file: Limit | None = None
    longest_name: Limit | None = None
    has_banner: bool = False
    has_least_price: bool = False
    wants_lowest_price: bool = False
    others: Literal["allowed", "discouraged", "banned"] = "allowed"

    def hosts_link(self, link: str) -> bool:
        hosts = "|".join(map(re.escape, self.hosts))
        return bool(re.match(rf"(?i)(https?://)?([\w-]+\.)*({hosts})([/?#]|$)", link))

    def takes_tag(self, tag: str) -> bool:
        signs = self.signs_in_tags
        is_plain = signs is None or all(sign.isalnum() or sign in signs for sign in tag)
        return is_plain and len(tag) <= self.longest_tag


def load_stores(templates: Templates) -> dict[str, Store]:
    stores = templates.load(FILE, dict[str, Store])
    return {name: replace(store, name=name) for name, store in stores.items()}


def selling_at(store: Store, publisher: Publisher, faults: Faults) -> Publisher:
    """The publisher with the link that this store's files print."""
    link = publisher.links[store.name] or publisher.full_edition_link
    if link and store.others != "allowed" and not store.hosts_link(link):
        problem = f"this link leads away from {store.label}, whose rules forbid that"
        if store.others == "banned":
            problem = f"{store.label} allows no link to another store, so this one is left out"
            link = link.reworded("")
        faults.warn(link.fault(problem, f"Give your page there as links.{store.name}."))
    return replace(publisher, full_edition_link=link)


def mentions(store: Store, kits: Iterable[Kit]) -> Iterator[Fault]:
    """Of other stores and sites. Only the publisher can tell whether an address sells anything."""
    own_names = {_letters(store.name), _letters(store.label)}
    texts = (text for kit in kits for text in (*kit.publisher.printed, *kit.say.printed))
    for text in texts if store.others != "allowed" else ():
        for name in STORE_NAMES.findall(text):
            if _letters(name) not in own_names:
                problem = f'it names "{name}", and {store.label} wants no other store named'
                yield text.fault(problem, "Reword it.").but(warning=store.others != "banned")
        for address in ADDRESS.findall(text):
            if not store.hosts_link(address) and not STORE_NAMES.search(address):
                problem = f"{address} leads away from {store.label}"
                remedy = "Remove it if anything is sold there."
                yield text.fault(problem, remedy).but(warning=True)


def _letters(name: str) -> str:
    return re.sub(r"\W", "", name.casefold())
