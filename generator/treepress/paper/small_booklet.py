"""The rules as a stapled booklet the size of a card."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, count

from msgspec.structs import replace

from treepress.content.words import Phrase
from treepress.drawing import restyle
from treepress.drawing.geometry import Box
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Node, Shape, Symbol, at, centred, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style, Wording, spans_of
from treepress.paper import box_faces, layout
from treepress.paper.blocks import Block, Column, Figure, Heading, Section, Table
from treepress.paper.booklet import GARLAND
from treepress.paper.kit import Kit
from treepress.paper.leaves import later
from treepress.paper.narrow import Narrow
from treepress.paper.page_breaks import paginate
from treepress.paper.pieces import Form, Piece, Side

# Pages are laid out larger and then reduced, so that badges, padding and icons shrink too.
SCALE = 0.8
BODY = 8 / SCALE
MARGIN, GAP, WIDEST_GAP, NUMBER_HEIGHT = 4.3, 2, 4.5, 3
GARLAND_SCALE, GARLAND_DROP, SPRIG = 0.68, 3.6, 13
TITLE = Style(5, "title", "words.title", CENTRE, leading=1.1)
TALLEST_FIGURE = 0.86  # of a page, so that a title can stand above it
PAGES_A_SHEET, OTHER_PAGES = 4, 3  # the covers and the contents


def booklet(
    kit: Kit, sections: Sequence[Section], cards: Sequence[Piece], form: Form, margin: float = 0
) -> Piece:
    """Its sides are its pages. The cards' back fills those that make up the last four."""
    safe = form.trim.inset(max(MARGIN, margin))
    area = Box(0, 0, safe.width / SCALE, (safe.height - NUMBER_HEIGHT) / SCALE)
    ground = Shape(rect(form.full), box_faces.GROUND)

    def page(blocks: Sequence[Block], number: int) -> Node:
        spare = area.height - layout.lay(kit, Column(blocks, 0), area.width, BODY).height
        gap = min(max(spare / len(blocks), GAP), WIDEST_GAP)
        body = layout.fill(kit, Column(blocks, gap), area, BODY, BODY)
        unused = area.cut_bottom(spare - gap * (len(blocks) - 1))[1]
        is_roomy = unused.height > 2 * SPRIG
        sprig = kit.figure("page.sprig", Box.around(unused.centre, SPRIG)) if is_roomy else group()
        reduced = restyle.for_scale(group(body, sprig), SCALE, saver=False, keeps=lambda _: True)
        foot = safe.cut_bottom(NUMBER_HEIGHT)[1].centre
        folio = kit.label(number, foot, BODY * SCALE, colour="words.heading")
        return group(at(safe.corner, reduced, scale=SCALE), folio)

    chapters = {section: _pages(kit, section, area) for section in sections}
    rules = [blocks for chapter in chapters.values() for blocks in chapter]
    spare = -(len(rules) + OTHER_PAGES) % PAGES_A_SHEET
    endpaper, before = _endpaper(cards[0].back(), form), spare // 2
    starts = accumulate(map(len, chapters.values()), initial=OTHER_PAGES + before)
    contents = _contents(kit, [*zip(sections, starts, strict=False)])
    pages = [
        group(ground, _cover(kit, safe)),
        *[endpaper] * before,
        *map(page, [contents, *rules], count(2 + before)),
        *[endpaper] * (spare - before),
        group(ground, box_faces.back(kit, cards, safe)),
    ]
    title = kit.say("ticket.parts.booklet.name")
    named = {f"booklet-{number:02}": drawn for number, drawn in enumerate(pages, start=1)}
    sides = [Side(name, title, later(Symbol, name, form.full, [named[name]])) for name in named]
    return Piece("booklet", form, sides)


def _pages(kit: Kit, section: Section, area: Box) -> list[list[Block]]:
    def height_of(block: Block) -> float:
        return layout.lay(kit, block, area.width, BODY).height

    narrow = Narrow(kit, BODY, area.width, TALLEST_FIGURE * area.height, partial(_as_boxed, kit))
    blocks = [_titled(kit, section.title), narrow(Column(section.blocks))]
    return paginate(blocks, height_of, area.height - 1e-6, GAP)


def _as_boxed(kit: Kit, wording: Wording) -> Wording:
    """A text that speaks of a home-made piece has a second form, `KEY_boxed`."""

    def reworded(span: Span) -> Span:
        key = span.text.key if isinstance(span.text, Phrase) else ""
        has_variant = f"{key}_boxed" in kit.say
        return span._replace(text=kit.say.variant(key, "boxed")) if has_variant else span

    return [*map(reworded, spans_of(wording))]


def _cover(kit: Kit, safe: Box) -> Node:
    above, below = safe.cut_bottom(5, gap=1)
    style = replace(box_faces.TAGLINE, size=11, smallest=8)
    name = kit.text(kit.say("start.parts.rules.name"), below, style, MIDDLE)
    return group(box_faces.front(kit, above, top=1), name)


def _contents(kit: Kit, starts: Sequence[tuple[Section, int]]) -> list[Block]:
    rows = [[kit.body(s.title), kit.strong(str(page), CENTRE)] for s, page in starts]
    header: list[Block] = [kit.strong(kit.say("web.contents")), Column(())]
    return [
        _titled(kit, kit.say("title")),
        kit.point("booklet.has"),
        kit.point("booklet.needs"),
        Table(header, rows, [None, 6], padding=0.7),
    ]


def _titled(kit: Kit, title: str) -> Block:
    """Under a garland that hangs into the top margin, and runs off both edges."""

    def garland(box: Box) -> Node:
        width, height = GARLAND.width * GARLAND_SCALE, GARLAND.height * GARLAND_SCALE
        return kit.figure("page.garland", Box.around(box.point(0.5, -0.2), width, height))

    return Column([Figure(GARLAND_DROP, garland), Heading(title, TITLE, "H2")], gap=0)


def _endpaper(back: Symbol, form: Form) -> Group:
    return centred(form.full.centre, back, max(1, 1 / back.box.scale_to_hold(form.full)))
