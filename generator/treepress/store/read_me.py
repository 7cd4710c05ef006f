"""One page that tells a buyer which file is for what."""

from collections.abc import Sequence

from msgspec import Struct

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, centred, described
from treepress.drawing.typeset import MIDDLE, Span, Style
from treepress.paper import layout
from treepress.paper.blocks import Beside, Block, Figure, Heading, Paragraph, Table, column, row
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, HomeFile, Leaf, later
from treepress.store.offer import Offer

COVER_WIDTH, COVER_HEIGHT = 62, 38
LOGO_WIDTH, LOGO_HEIGHT = 36, 12
COLUMNS = {"file": 72, "purpose": None, "place": 35}
TITLE_STYLE = Style(14, "title", "words.title", leading=1.1)


class Entry(Struct, frozen=True):
    """Files that differ only in their paper, or that are alike and many."""

    kind: str
    names: Sequence[str]
    purpose: str
    pages: int  # of each; 0 if that says nothing
    place: str


def with_pages(kit: Kit, purpose: str, pages: int) -> list[str]:
    """The purpose, and then how long the file is."""
    unit = kit.say("read_me.page" if pages == 1 else "read_me.pages")
    return [purpose, f"({pages}\N{NO-BREAK SPACE}{unit})"][: 1 + bool(pages)]


def read_me(offer: Offer, entries: Sequence[Entry]) -> HomeFile:
    title = offer.kit.file_title("read_me.title")
    leaf = Leaf("read-me", later(_page, offer, entries), title)
    return HomeFile(offer.kit, leaf.name, title, "buyers", [leaf], "one")


def _page(offer: Offer, entries: Sequence[Entry]) -> Node:
    kit, say = offer.kit, offer.kit.say
    steps, rows = [], []
    for key in ("paper", "open", "print"):
        lead, text = (offer.word(f"read_me.{key}.{part}") for part in ("lead", "text"))
        steps.append(kit.body([Span(lead, "bold"), text]))
    header = [kit.strong(say(f"read_me.columns.{key}")) for key in COLUMNS]
    for entry in entries:
        style = Style(-1, "bold" if entry is entries[0] else "regular")
        names, place = Paragraph("\n".join(entry.names), style), Paragraph(entry.place, Style(-1))
        rows.append([names, kit.body(with_pages(kit, entry.purpose, entry.pages)), place])
    page = column(
        _welcome(offer),
        kit.panel(kit.steps(*steps), tint="panel.aside"),
        Table(header, rows, list(COLUMNS.values()), padding=1.1, gap=3.5),
        _imprint(kit),
        gap=3,
        spread=True,
    )
    return layout.fill(kit, page, AREA, largest=12, smallest=8)


def _welcome(offer: Offer) -> Block:
    kit, say, cover = offer.kit, offer.kit.say, offer.rules.cover()

    def picture(box: Box) -> Node:
        fitted = centred(box.centre, cover, box.scale_to_hold(cover.box))
        return described(say("title"), box, fitted)

    words = column(
        Heading(say("read_me.title"), TITLE_STYLE, "H2"),
        kit.strong(offer.title, colour="words.heading"),
        kit.body(offer.word("read_me.thanks")),
    )
    return row(Figure(COVER_HEIGHT, picture), words, widths=[COVER_WIDTH], gap=6, down=MIDDLE)


def _imprint(kit: Kit) -> Block:
    publisher = kit.publisher
    spans = [span for span in (Span(publisher.name, "bold"), Span(publisher.terms)) if span.text]
    lines = column(*(Paragraph(span, Style(-1)) for span in spans), gap=0)
    if not publisher.logo:
        return lines
    return Beside(kit.publisher_mark(LOGO_HEIGHT), lines, LOGO_WIDTH)
