"""An edition's rules as a web page."""

from html import escape

from treepress.content.kit import Kit
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Group, tagged
from treepress.paper.binding import facts
from treepress.paper.blocks import List, Section
from treepress.paper.booklet import Booklet
from treepress.paper.editions import RuleBook
from treepress.web.markup import Place, element, link
from treepress.web.page import WebPage


def words(kit: Kit) -> dict[str, str]:
    """Those that no paper page has. The check asks for them, to find their faults."""
    say = kit.say
    return {
        "title": say("web.title", game=say("title")),
        "description": say("web.description", game=say("title"), tagline=say("tagline")),
        **{key: say(f"web.{key}") for key in ("contents", "more")},
    }


def rules_page(kit: Kit, rules: RuleBook, inks: Inks) -> bytes:
    page, book, said = WebPage("rules", kit, inks), Booklet(kit), words(kit)
    contents, garland = page.words(said["contents"], "bold"), page.garland()
    sections = [_section(page, section, garland, contents) for section in rules.sections]
    address = kit.publisher.full_edition_link if rules.extras else ""
    button = element("p", address and link(address, page.words(said["more"], "title")), "button")
    footer = page.each(rules.extras, Place()), button, page.block(book.warning(), Place())
    body = [
        element("header", _header(page, book, rules) + button, "sheet"),
        _contents(page, rules, said["contents"]),
        element("main", "\n".join(sections)),
        element("footer", "\n".join([*footer, page.imprint()]), "sheet"),
    ]
    title = f"{said['title']} \N{MIDDLE DOT} {kit.say(rules.edition.title_key)}"
    return page.finished(title, said["description"], body)


def _header(page: WebPage, book: Booklet, rules: RuleBook) -> str:
    """The cover's tagline is a layer of its own: on a phone, text below takes its place."""
    cover = rules.cover()
    tagline = [p for p in cover.children if isinstance(p, Group) and p.tag and p.tag.role == "P"]
    layers = [part for part in cover.children if part not in tagline], tagline
    picture = "".join(page.picture(tagged("Artifact", *parts), cover.box) for parts in layers)
    return "\n".join(
        [
            element("h1", picture + element("span", page.said("title", "title"), "unseen")),
            element("p", page.said("tagline", "title"), "tagline title"),
            element("div", page.block(List(facts(book)), Place()), "facts"),
            element("p", page.said(rules.edition.title_key, "title"), "edition title"),
        ]
    )


def _contents(page: WebPage, rules: RuleBook, title: str) -> str:
    entries = (
        f'<li><a href="#{escape(section.name)}">{page.words(section.title, "bold")}</a></li>'
        for section in rules.sections
    )
    return (
        '<nav class="sheet" aria-labelledby="contents">'
        f'<h2 id="contents" class="title">{page.words(title, "title")}</h2>'
        f'<ol class="bold">{"".join(entries)}</ol></nav>'
    )


def _section(page: WebPage, section: Section, garland: str, back: str) -> str:
    parts = [
        garland,
        element("h2", page.words(section.title, "title"), "title"),
        page.each(section.blocks, Place()),
        f'<a class="back bold" href="#contents">{back}</a>',
    ]
    return f'<section id="{escape(section.name)}" class="sheet">{"".join(parts)}</section>'
