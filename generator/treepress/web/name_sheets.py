"""A page on which a teacher pastes names, and prints a sheet for each. name_sheets.js does that."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from html import escape
from itertools import chain
from typing import NamedTuple

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Symbol, group, tagged
from treepress.paper import name_tag
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, PAPERS, Leaf, on_paper
from treepress.web.gallery import FOR_PRINT
from treepress.web.markup import Markup, element
from treepress.web.page import WebPage, attribute

TABLE = "name_sheets"  # of its texts
TEXTS = f"{TABLE}.", "trees.classic.", "web.colour", "web.saver", "web.print"  # on no paper page
ROOM = 8_000_000  # bytes
MOST_NAMES = 1000
LETTER_REGIONS = ("-us", "-ca", "-mx")
# Latin and Cyrillic with their accents. For other scripts the browser finds an installed font.
ALPHABETS = range(0x20, 0x370), range(0x400, 0x500), range(0x1E00, 0x1F00), range(0x2010, 0x2027)
SCRIPT_WORDS = ("count", "headings", "heading", "twice", "tiny", "no_font", "too_many")


class Choice(NamedTuple):
    """One of the game's sheets, with nothing on its name tag."""

    title: str
    hint: str
    colour: Symbol
    saver: Symbol


def name_sheets_page(kit: Kit, sheets: Sequence[Choice], tag: Box) -> bytes:
    page, say = WebPage("name_sheets", kit), kit.say
    page.letters["bold"].update(filter(str.isprintable, map(chr, chain(*ALPHABETS))))
    settings = {
        "words": {key: say(f"{TABLE}.{key}") for key in SCRIPT_WORDS},
        "area": AREA._asdict(),
        "tag": tag._asdict(),
        "largest": name_tag.LARGEST,
        "smallest": name_tag.SMALLEST,
        "mostLines": name_tag.MOST_LINES,
        "mostNames": MOST_NAMES,
    }
    for key in SCRIPT_WORDS:
        page.said(f"{TABLE}.{key}")  # for their letters
    title = kit.file_title(f"{TABLE}.title")
    preview = f'aria-label="{attribute(say(f"{TABLE}.preview"))}"'
    body = [
        page.masthead(title, say(f"{TABLE}.lead")),
        f'<main><form class="sheet" data-settings="{escape(json.dumps(settings))}">',
        *_steps(page, sheets),
        '</form><div class="result"><div class="sheet go"><div id="notes" role="status"></div>',
        element("p", page.said(f"{TABLE}.settings"), "settings"),
        f'<p class="button"><button>{page.said("web.print", "title")}</button></p></div>',
        f'<ol id="preview" class="bold" translate="no" {preview}></ol></div></main>',
        element("footer", page.imprint(), "sheet"),
        element("template", _pages(page, kit, [sheet.colour for sheet in sheets])),
        element("template", _saver_pages(kit.ink_saver(), [sheet.saver for sheet in sheets])),
    ]
    return page.finished(title, say(f"{TABLE}.lead"), body, "name_sheets.js", ROOM, FOR_PRINT)


def _steps(page: WebPage, sheets: Sequence[Choice]) -> list[str]:
    def step(name: str, key: str, number: int, attributes: str = "") -> str:
        badge = element("span", page.words(str(number), "bold"), "badge bold")
        title = page.said(f"{TABLE}.{key}", "title")
        return f'<{name} class="step title"{attributes}>{badge} {title}</{name}>'

    def pictured(sheet: Choice) -> str:
        picture = page.picture(tagged("Artifact", sheet.colour), AREA)
        hint = element("small", page.words(sheet.hint, "regular"), "regular")
        return picture + element("span", f"{page.words(sheet.title, 'bold')} {hint}")

    kinds = {str(number): pictured(sheet) for number, sheet in enumerate(sheets)}
    looks = {str(n): page.said(f"web.{key}", "bold") for n, key in enumerate(("colour", "saver"))}
    papers = {name: page.words(paper.label, "bold") for name, paper in PAPERS.items()}
    is_american = page.kit.say.language.lower().replace("_", "-").endswith(LETTER_REGIONS)
    return [
        element("noscript", element("p", page.said(f"{TABLE}.no_script", "bold"), "bold")),
        "<div>" + step("label", "names", 1, ' for="names"'),
        '<textarea id="names" class="bold" rows="7" dir="auto" aria-describedby="hint" '
        'spellcheck="false" autocomplete="off" autocorrect="off" translate="no"></textarea>',
        f'<p id="hint">{page.said(f"{TABLE}.hint")}</p></div>',
        element("fieldset", step("legend", "sheet", 2) + _options("kind", kinds)),
        '<div class="pair">',
        element("fieldset", step("legend", "look", 3) + _options("look", looks)),
        element(
            "fieldset",
            step("legend", "paper", 4) + _options("paper", papers, "letter" * is_american),
        ),
        "</div>",
    ]


def _options(name: str, labels: Mapping[str, str], usual: str = "") -> str:
    checked = usual or next(iter(labels))
    options = (
        f'<label><input type="radio" name="{name}" value="{value}"'
        f"{' checked' * (value == checked)}>{label}</label>"
        for value, label in labels.items()
    )
    return element("div", "".join(options), "options bold")


def _pages(markup: Markup, kit: Kit, sheets: Sequence[Symbol]) -> str:
    """Each sheet on each paper, as the PDF has it."""
    pictures = []
    for number, sheet in enumerate(sheets):
        for name, paper in PAPERS.items():
            drawn = on_paper(kit, Leaf("sheet", partial(group, sheet)), paper).content
            picture = markup.picture(drawn, paper.size)
            pictures.append(f'<div id="{name}-{number}">{picture}</div>')
    return "".join(pictures)


def _saver_pages(kit: Kit, sheets: Sequence[Symbol]) -> str:
    """They have other inks, and so definitions of their own."""
    markup = Markup(kit.theme.inks)
    return markup.gallery.completed(_pages(markup, kit, sheets), ROOM // 2, FOR_PRINT).decode()
