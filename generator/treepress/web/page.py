"""An edition's rules as one HTML file, which needs no other file, no network and no script."""

import base64
from html import escape
from importlib.resources import files
from typing import NamedTuple

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing.faces import Faces
from treepress.drawing.fonts import Face
from treepress.drawing.geometry import Box
from treepress.drawing.palette import Inks, as_hex
from treepress.drawing.scene import Group, language_tag, tagged
from treepress.drawing.typeset import CENTRE, Style
from treepress.export.font_subsets import web_fonts
from treepress.paper.binding import facts
from treepress.paper.blocks import List, Paragraph, Section, column
from treepress.paper.booklet import GARLAND, Booklet
from treepress.paper.editions import RuleBook
from treepress.web.colours import legible
from treepress.web.markup import Markup, Place, element, link

LARGEST_PAGE = 600_000  # bytes
GROUNDS = ("white", "panel.plain", "panel.key", "line.divider")  # what rules.css paints with,
LETTERING = ("text", "words.title", "words.heading")  # and what it writes with, on white
LOGO = Box(0, 0, 50, 16)
SMALL_PRINT = Style(-1, align=CENTRE)
PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<meta name="description" content="{description}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<link rel="icon" href="data:,">
<style>
{style}</style>
</head>
<body>
{body}"""
END = b"\n</body>\n</html>\n"


class WebWords(NamedTuple):
    """The words that no paper page has. The check asks for them, to find their faults."""

    title: Phrase
    description: Phrase
    contents: Phrase
    more: Phrase


def web_words(kit: Kit) -> WebWords:
    say = kit.say
    return WebWords(
        say("web.title", game=say("title")),
        say("web.description", game=say("title"), tagline=say("tagline")),
        say("web.contents"),
        say("web.more"),
    )


def web_page(kit: Kit, rules: RuleBook, inks: Inks) -> bytes:
    markup, book, words = Markup(inks), Booklet(kit), web_words(kit)
    garland = markup.picture(kit.figure("page.garland", GARLAND), GARLAND)
    sections = [_section(markup, section, garland, words) for section in rules.sections]
    body = [
        element("header", _header(markup, book, rules), "sheet"),
        _contents(markup, rules, words),
        element("main", "\n".join(sections)),
        element("footer", _footer(markup, book, rules, words), "sheet"),
    ]
    start = PAGE.format(
        language=escape(language_tag(kit.say.language)),
        title=_line(f"{words.title} \N{MIDDLE DOT} {kit.say(rules.edition.title_key)}"),
        description=_line(words.description),
        style=_style(markup, kit.faces, inks),
        body="\n".join(body),
    )
    return markup.gallery.completed(start, LARGEST_PAGE - len(END)) + END


def _header(markup: Markup, book: Booklet, rules: RuleBook) -> str:
    """The cover's tagline is a layer of its own: on a phone, text below takes its place."""
    say, cover = book.kit.say, rules.cover()
    tagline = [p for p in cover.children if isinstance(p, Group) and p.tag and p.tag.role == "P"]
    layers = [part for part in cover.children if part not in tagline], tagline
    picture = "".join(markup.picture(tagged("Artifact", *parts), cover.box) for parts in layers)
    return "\n".join(
        [
            element("h1", picture + element("span", markup.words(say("title"), "title"), "unseen")),
            element("p", markup.words(say("tagline"), "title"), "tagline title"),
            element("div", markup.block(List(facts(book)), Place()), "facts"),
            element("p", markup.words(say(rules.edition.title_key), "title"), "edition title"),
        ]
    )


def _contents(markup: Markup, rules: RuleBook, words: WebWords) -> str:
    entries = (
        f'<li><a href="#{escape(section.name)}">{markup.words(section.title, "bold")}</a></li>'
        for section in rules.sections
    )
    return (
        '<nav class="sheet" aria-labelledby="contents">'
        f'<h2 id="contents" class="title">{markup.words(words.contents, "title")}</h2>'
        f'<ol class="bold">{"".join(entries)}</ol></nav>'
    )


def _section(markup: Markup, section: Section, garland: str, words: WebWords) -> str:
    back = markup.words(words.contents, "bold")
    parts = [
        element("div", garland, "garland"),
        element("h2", markup.words(section.title, "title"), "title"),
        markup.each(section.blocks, Place()),
        f'<a class="back bold" href="#contents">{back}</a>',
    ]
    return f'<section id="{escape(section.name)}" class="sheet">{"".join(parts)}</section>'


def _footer(markup: Markup, book: Booklet, rules: RuleBook, words: WebWords) -> str:
    publisher = book.kit.publisher
    address, version = publisher.full_edition_link, publisher.version
    button = address and link(address, markup.words(words.more, "title"))
    small_print = [
        book.strong(publisher.name, CENTRE),
        Paragraph(publisher.copyright, SMALL_PRINT),
        Paragraph(publisher.terms, SMALL_PRINT),
        Paragraph(version and book.kit.say("printing.version", version=version), SMALL_PRINT),
    ]
    parts = [
        markup.each(rules.extras, Place()),
        element("p", button, "button title"),
        markup.block(book.warning(), Place()),
        markup.picture(logo, LOGO) if (logo := book.kit.publisher_logo(LOGO)) else "",
        markup.block(column(*small_print, gap=1), Place()),
    ]
    return "\n".join(filter(None, parts))


def _style(markup: Markup, faces: Faces, inks: Inks) -> str:
    settings = {swatch: as_hex(inks.fill(swatch)) for swatch in GROUNDS}
    settings |= {swatch: legible(inks, swatch, "white") for swatch in LETTERING}
    rules = []
    for face, letters in sorted(markup.letters.items()):
        fonts = web_fonts(faces, face, "".join(sorted(letters)))
        rules += [_font_face(face, number, font) for number, font in enumerate(fonts)]
        settings[face] = "".join(f"{face}{number}," for number in range(len(fonts))) + "sans-serif"
    variables = (f"--{name.replace('.', '-')}:{value}" for name, value in settings.items())
    rules.append(f":root{{{';'.join(variables)}}}")
    return "\n".join([*rules, (files("treepress.web") / "rules.css").read_text(encoding="utf-8")])


def _font_face(face: Face, number: int, font: bytes) -> str:
    source = f"url(data:font/woff;base64,{base64.b64encode(font).decode()})"
    return f"@font-face{{font-family:{face}{number};src:{source}}}"


def _line(text: str) -> str:
    return escape(" ".join(text.split()))
