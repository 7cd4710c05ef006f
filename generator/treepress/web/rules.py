"""An edition's rules as a web page."""

from html import escape

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, tagged
from treepress.drawing.typeset import CENTRE
from treepress.paper.binding import facts
from treepress.paper.blocks import List, Section
from treepress.paper.editions import RuleBook
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, Leaf, Paper, on_paper
from treepress.web.markup import Place, element, link
from treepress.web.page import WebPage

ANY_PAPER = Paper("", "", Box(0, 0, AREA.width, 265), imperial=False)  # just a page and its footer


def words(kit: Kit) -> dict[str, str]:
    """Those that no paper page has. The check asks for them, to find their faults."""
    say = kit.say
    return {
        "title": say("web.title", game=say("title")),
        "description": say("web.description", game=say("title"), tagline=say("tagline")),
        **{key: say(f"web.{key}") for key in ("contents", "more")},
    }


def page_title(kit: Kit, rules: RuleBook) -> str:
    return f"{words(kit)['title']} \N{MIDDLE DOT} {kit.say(rules.edition.title_key)}"


def rules_page(kit: Kit, rules: RuleBook) -> bytes:
    page, said = WebPage("rules", kit), words(kit)
    back = page.words(said["contents"], "bold")
    written = [_section(page, section, back) for section in (*rules.sections, *rules.appendix)]
    if sheet := rules.sheet:
        to_print = _to_print(page, sheet)
        written.append(_section(page, Section("to-print", sheet.bookmark, ()), back, to_print))
    sections, entries = ("\n".join(parts) for parts in zip(*written, strict=True))
    heading = f'<h2 id="contents" class="title">{page.words(said["contents"], "title")}</h2>'
    address = kit.publisher.full_edition_link if rules.extras else ""
    button = element("p", address and link(address, page.words(said["more"], "title")), "button")
    footer = page.each(rules.extras, Place()), button, page.block(kit.warning(), Place())
    body = [
        element("header", _header(page, rules) + button, "sheet"),
        f'<nav class="sheet" aria-labelledby="contents">{heading}',
        element("ol", entries, "bold") + "</nav>",
        element("main", sections),
        element("footer", "\n".join([*footer, page.imprint()]), "sheet"),
    ]
    return page.finished(
        page_title(kit, rules), said["description"], body, "rules.js" if sheet else ""
    )


def _header(page: WebPage, rules: RuleBook) -> str:
    """The cover's tagline is a layer of its own: on a phone, text below takes its place."""
    cover = rules.cover()
    tagline = [p for p in cover.children if isinstance(p, Group) and p.tag and p.tag.role == "P"]
    layers = [part for part in cover.children if part not in tagline], tagline
    picture = "".join(page.picture(tagged("Artifact", *parts), cover.box) for parts in layers)
    return "\n".join(
        [
            element("h1", picture + element("span", page.said("title", "title"), "unseen")),
            element("p", page.said("tagline", "title"), "tagline title"),
            element("div", page.block(List(facts(page.kit)), Place()), "facts"),
            element("p", page.said(rules.edition.title_key, "title"), "edition title"),
        ]
    )


def _section(page: WebPage, section: Section, back: str, last: str = "") -> tuple[str, str]:
    """With its entry in the contents."""
    before, name = len(page.topics), escape(section.name)
    parts = [
        page.garland(),
        element("h2", page.words(section.title, "title"), "title"),
        page.each(section.blocks, Place()),
        last,
        f'<a class="back bold" href="#contents">{back}</a>',
    ]
    topics = (
        f'<li><a href="#topic-{number}">{page.words(topic, "regular")}</a></li>'
        for number, topic in enumerate(page.topics[before:], before + 1)
    )
    entry = f'<a href="#{name}">{page.words(section.title, "bold")}</a>'
    return (
        f'<section id="{name}" class="sheet">{"".join(parts)}</section>',
        element("li", entry + element("ol", "".join(topics), "regular")),
    )


def _to_print(page: WebPage, sheet: Leaf) -> str:
    """rules.js shows the button."""
    picture = page.picture(on_paper(page.kit, sheet, ANY_PAPER).content, ANY_PAPER.size)
    button = element("p", f"<button hidden>{page.said('web.print', 'title')}</button>", "button")
    advice = page.block(page.kit.point("start.settings", CENTRE), Place())
    return button + advice + element("div", picture, "printable")
