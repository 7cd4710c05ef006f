"""What our web pages share. Each is one file, with its fonts, art and script inside."""

import base64
import hashlib
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from treepress.drawing.fonts import Face
from treepress.drawing.geometry import Box
from treepress.drawing.palette import as_hex
from treepress.drawing.prose import one_line
from treepress.drawing.raster import data_address
from treepress.drawing.scene import language_tag
from treepress.drawing.typeset import CENTRE, Style
from treepress.export.font_subsets import web_fonts
from treepress.paper.blocks import Paragraph, column
from treepress.paper.booklet import GARLAND
from treepress.paper.kit import Kit
from treepress.web.colours import legible
from treepress.web.gallery import FOR_SCREENS
from treepress.web.markup import Markup, Place, element

LARGEST_PAGE = 600_000  # bytes
GROUNDS = ("white", "panel.plain", "panel.key", "panel.aside", "line.divider")  # for the CSS
LETTERING = ("text", "words.title", "words.heading")  # what it writes with, on white
LOGO = Box(0, 0, 50, 16)
SMALL_PRINT = Style(-1, align=CENTRE)
POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; "
    "style-src 'unsafe-inline'; font-src data:; img-src {images}; script-src {script}"
)
START = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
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


class WebPage(Markup):
    """Its looks are in page.css, and in the style sheet of its own name."""

    def __init__(self, name: str, kit: Kit) -> None:
        super().__init__(kit.theme.inks)
        self._name, self.kit = name, kit
        self._garland = kit.figure("page.garland", GARLAND)

    def said(self, key: str, face: Face = "regular", **values: object) -> str:
        return self.words(self.kit.say(key, **values), face)

    def icon(self, name: str) -> str:
        box = Box(0, 0, 10, 10)
        return self.picture(self.kit.figure(name, box), box)

    def garland(self) -> str:
        return element("div", self.picture(self._garland, GARLAND), "frieze")

    def masthead(self, title: str, lead: str) -> str:
        heading = element("h1", self.words(title, "title"), "title")
        words = element("p", self.words(lead, "regular"), "centre")
        return element("header", self.garland() * 2 + heading + words, "sheet masthead")

    def imprint(self) -> str:
        """The publisher's logo and small print, if they have any."""
        publisher, version = self.kit.publisher, self.kit.publisher.version
        lines = [
            Paragraph(publisher.name, Style(0, "bold", align=CENTRE)),
            Paragraph(publisher.copyright, SMALL_PRINT),
            Paragraph(publisher.terms, SMALL_PRINT),
            Paragraph(version and self.kit.say("printing.version", version=version), SMALL_PRINT),
        ]
        logo = self.kit.publisher_logo(LOGO)
        return (self.picture(logo, LOGO) if logo else "") + self.block(column(*lines), Place())

    def finished(
        self,
        title: str,
        description: str,
        body: Iterable[str],
        script: str = "",
        room: int = LARGEST_PAGE,
        sharpest: float = FOR_SCREENS,
        shows_neighbours: bool = False,
    ) -> bytes:
        """The browser is told to run no other script than the one named, and to fetch nothing."""
        code = script and _source(script)
        digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
        images = "data: 'self' file:" if shows_neighbours else "data: blob:"
        start = START.format(
            language=escape(language_tag(self.kit.say.language)),
            policy=POLICY.format(images=images, script=f"'sha256-{digest}'" if code else "'none'"),
            title=attribute(title),
            description=attribute(description),
            style=self._style(),
            body="\n".join(body),
        )
        end = f"\n{element('script', code)}\n</body>\n</html>\n".encode()
        return self.gallery.completed(start, room - len(end), sharpest) + end

    def _style(self) -> str:
        settings = {swatch: as_hex(self._inks.fill(swatch)) for swatch in GROUNDS}
        settings |= {swatch: legible(self._inks, swatch, "white") for swatch in LETTERING}
        rules = []
        for face, letters in sorted(self.letters.items()):
            fonts = web_fonts(self.kit.faces, face, "".join(sorted(letters)))
            rules += [_font_face(f"{face}{number}", font) for number, font in enumerate(fonts)]
            settings[face] = "".join(f"{face}{n}," for n in range(len(fonts))) + "sans-serif"
        variables = (f"--{name.replace('.', '-')}:{value}" for name, value in settings.items())
        rules.append(f":root{{{';'.join(variables)}}}")
        return "\n".join([*rules, _source("page.css"), _source(f"{self._name}.css")])


def attribute(text: str) -> str:
    return escape(one_line(text))


def _font_face(family: str, font: bytes) -> str:
    """It serves as it is for any weight, so that only a stand-in for it is made bolder."""
    source = f"url({data_address('font/woff', font)})"
    return f"@font-face{{font-family:{family};font-weight:1 1000;src:{source}}}"


def _source(name: str) -> str:
    return (files("treepress.web") / name).read_text(encoding="utf-8")
