"""A page that shows what is in an output folder, by whom it is for."""

import re
from collections.abc import Callable, Container, Sequence
from itertools import groupby
from pathlib import PurePosixPath
from urllib.parse import quote

from msgspec import Struct

from treepress.content.words import Words
from treepress.delivery.products import CLASS_SHEETS, SHELVES, Product
from treepress.delivery.record import Entry
from treepress.drawing.scene import language_tag
from treepress.paper.kit import Kit
from treepress.paper.leaves import LARGE_PAPERS, PAPERS
from treepress.web.markup import element
from treepress.web.page import WebPage, attribute

TEXTS = ("index.",)
PAPER_LABELS = {paper.name: paper.label for paper in (*PAPERS.values(), *LARGE_PAPERS.values())}
ICONS = {
    "play": "icon-dice",
    "sheets": "icon-pencil",
    "books": "icon-crayons",
    "cards": "icon-scissors",
    "shop": "icon-card",
    "store": "icon-talk",
    "designers": "icon-crayons",
    "other": "icon-paper",
}
IMAGES, FANNED = (".svg", ".png", ".jpg"), 3
PICTURE = re.compile(r'data-of="(\w+)" src="([^"]+)"')


def pictures_in(page: str) -> dict[str, str]:
    """By the hash of the file that each shows, so that the next page need not draw them again."""
    return dict(PICTURE.findall(page))


def index_page(
    kit: Kit,
    products: Sequence[Product],
    picture: Callable[[Entry], str],
    in_season: Container[str],
) -> bytes:
    """The kit's words may explain only the files in the folders that are `in_season`."""
    page = WebPage("index", kit)
    cards = _Cards(page, kit.say, products, picture, in_season)
    shelves = {name: on for name in SHELVES if (on := [p for p in products if p.shelf == name])}
    titles = {name: f"index.{name}.title" for name in shelves}
    links = (f'<li><a href="#{n}">{page.said(key, "bold")}</a></li>' for n, key in titles.items())
    sections = (
        f'<section id="{name}" class="sheet"><div class="about">{page.icon(ICONS[name])}'
        + element("h2", page.said(titles[name], "title"), "title")
        + element("p", page.said(f"index.{name}.text"))
        + f"</div>{cards.shelf(shelved)}</section>"
        for name, shelved in shelves.items()
    )
    title, lead = kit.say("index.title"), kit.say("index.lead")
    body = [
        page.masthead(title, lead),
        element("nav", element("ul", "".join(links), "bold")),
        element("main", "\n".join(sections)),
        element("footer", page.imprint(), "sheet"),
    ]
    return page.finished(title, lead, body, shows_neighbours=True)


class _Cards(Struct, frozen=True):
    page: WebPage
    say: Words
    products: Sequence[Product]
    picture: Callable[[Entry], str]
    in_season: Container[str]

    def shelf(self, products: Sequence[Product]) -> str:
        """The page's own language comes first, and each further one is folded away."""

        def language(product: Product) -> str:
            return "" if (code := product.first.language) == self.say.language else code

        parts: list[str] = []
        for code, alike in groupby(sorted(products, key=language), language):
            items = [self._card(product) for product in alike]
            cards = element("ul", "\n".join(items), "cards", count=len(items))
            name = self.page.words(f"{self.say('index.language')} {language_tag(code)}", "bold")
            folded = element("details", element("summary", name, "bold") + cards)
            parts.append(folded if parts else cards)
        return "".join(parts)

    def _card(self, product: Product) -> str:
        page, first = self.page, product.first
        title = first.title
        if product.kind == CLASS_SHEETS:
            title = f"{self.say('name_sheets.title')} {title}"
        name = product.name if product.is_folder else PurePosixPath(first.path).name
        if product.is_folder and product.shelf == "designers":
            title = ""  # that of its first piece
        parts = [
            element("h3", page.words(title or name, "bold"), "bold"),
            self._shown(product),
            element("p", page.words(self._purpose(product), "regular")),
            element("p", page.words(name * bool(title), "regular"), "name"),
            self._listed(product) if product.is_folder else self._links(product, title or name),
        ]
        return element("li", "".join(parts))

    def _purpose(self, product: Product) -> str:
        say, first = self.say, product.first
        key, top = f"read_me.files.{product.kind}", "".join(first.path.split("/")[:-1][:1])
        purpose = say(key) if key in say and top in self.in_season else ""
        if product.is_folder or not first.pages:
            return purpose
        unit = say("read_me.page" if first.pages == 1 else "read_me.pages")
        length = f"{first.pages}\N{NO-BREAK SPACE}{unit}"
        return f"{purpose} ({length})" if purpose else length

    def _shown(self, product: Product) -> str:
        """A PDF shows its first page, a folder some of its images, and a web page its PDF."""
        first, looks = product.first, [*product.looks.values()]
        if first.path.endswith(".html") and not product.is_folder:
            twin = (first.editions if product.kind == "web" else ("sheet",)), first.language
            printed = (
                other.first
                for other in self.products
                if ((other.first.kind,), other.first.language) == twin
                and PurePosixPath(other.name).parent == PurePosixPath(product.name).parent
            )
            pictures = element("span", "".join(map(self._image, printed)), "screen")
        elif images := [file for file in looks[0] if file.path.endswith(IMAGES)]:
            chosen = {images[len(images) * (n + 1) // (FANNED + 1)].path: n for n in range(FANNED)}
            pictures = "".join(f'<img alt="" loading="lazy" src="{quote(p)}">' for p in chosen)
        else:
            pictures = "".join(self._image(look[0]) for look in looks)
        pictures = pictures or self.page.icon("icon-paper")
        if product.is_folder:
            return element("div", pictures, "shown")
        hidden = 'tabindex="-1" aria-hidden="true"'
        return f'<a class="shown" href="{quote(first.path)}" {hidden}>{pictures}</a>'

    def _image(self, file: Entry) -> str:
        address = self.picture(file) if file.path.endswith(".pdf") else ""
        return address and f'<img alt="" data-of="{attribute(file.sha256)}" src="{address}">'

    def _links(self, product: Product, title: str) -> str:
        rows, looks = [], product.looks
        for saves, files in looks.items():
            is_named = len(looks) > 1 or (saves and product.first.editions)
            look = self.say("web.saver" if saves else "web.colour") if is_named else ""
            links = "".join(self._link(file, f"{title} {look}") for file in files)
            rows.append(element("p", element("span", self.page.words(look, "regular")) + links))
        return element("div", "".join(rows), "links")

    def _link(self, file: Entry, subject: str) -> str:
        label = PAPER_LABELS.get(file.paper) or self.say("index.open")
        heard = f'aria-label="{attribute(f"{label}: {subject}")}"'
        inside = self.page.words(label, "bold")
        return f'<a class="bold" href="{quote(file.path)}" {heard}>{inside}</a>'

    def _listed(self, product: Product) -> str:
        words = self.page.words
        links = (
            f'<li><a href="{quote(path)}">{words(PurePosixPath(path).name, "regular")}</a></li>'
            for path in sorted(file.path for file in product.files)
        )
        count = words(f"{self.say('index.files')} {len(product.files)}", "bold")
        inside = element("summary", count, "bold") + element("ul", "".join(links))
        return element("details", inside, "links")
