"""Blocks set on paper, each tagged with what it is."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from treepress.content.materials import Room
from treepress.content.words import Phrase
from treepress.drawing import typeset
from treepress.drawing.geometry import Box
from treepress.drawing.paths import polyline, rect
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, Node, Role, Shape, Tag, wordings
from treepress.drawing.typeset import MIDDLE, TOP
from treepress.faults import Fault
from treepress.paper import blocks, flow, signs
from treepress.paper.blocks import Block, shares
from treepress.paper.flow import Laid, Setting
from treepress.paper.kit import Kit

SIZE_STEP = 0.5
LEEWAY, LEAST_SIZE = 1, 8  # in points
FULL_SIZE = 13  # the type size beside which a figure has its stated height
PANEL_ROUNDING, PANEL_SIDES = 3.5, 4
PANEL_LINE, PANEL_INSET, TABLE_LINE, HEADER_ROUNDING = 0.4, 0.15, 0.3, 2
BADGE, BADGE_GAP, BADGE_DROP = 2 * signs.BADGE_RADIUS, 2.5, 0.6


def fill(kit: Kit, block: Block, box: Box, largest: float, smallest: float) -> Node:
    """The block at the largest type size that fits the box. If none does, that is a fault.

    A little too much is only warned of: a publisher's words, which fitted once, share the box with
    texts and pictures of ours that may have grown since.
    """
    if kit.rooms is not None:
        kit.rooms.extend(_rooms(kit, lay(kit, block, box.width, smallest), box))
    for size in typeset.shrinking(largest, smallest, SIZE_STEP):
        laid = lay(kit, block, box.width, size)
        if laid.fits(box):
            return laid.draw(box)
    overflow = partial(_overflow, laid, laid.height - box.height, smallest)
    for size in () if laid.too_wide else typeset.shrinking(smallest, smallest - LEEWAY, SIZE_STEP):
        tight = lay(kit, block, box.width, size)
        if tight.fits(box) and all(s.paragraph.style.size >= LEAST_SIZE for s in tight.settings):
            kit.faults.warn(overflow(f", so it is set at {size:g} pt"))
            return tight.draw(box)
    for spans, paragraph, width in laid.too_wide:
        kit.report_misfit(spans, paragraph, Box(0, 0, width, paragraph.height))
    if laid.height > box.height:
        kit.faults.add(overflow())
    return laid.draw(box._replace(height=max(box.height, laid.height)))


def lay(kit: Kit, block: Block, width: float, size: float) -> Laid:
    """The block at this width and type size."""

    def across(parts: Sequence[Block], widths: blocks.Widths, gap: float) -> list[Laid]:
        measures = zip(parts, shares(width, len(parts), widths, gap), strict=True)
        return [lay(kit, part, measure, size) for part, measure in measures]

    match block:
        case blocks.Heading(role=role):
            return _text(kit, block, width, size).as_role(role)
        case blocks.Paragraph(link=link, page=page):
            text = _text(kit, block, width, size)
            return (_linked(text, link or page) if link or page else text).as_role("P")
        case blocks.Figure(height, draw, shrinks):
            return flow.picture(width, height * (size / FULL_SIZE) ** (2 * shrinks), draw)
        case blocks.Beside(figure, words, measure, gap):
            return flow.row(across([figure, words], [measure], gap), width, gap, MIDDLE)
        case blocks.List():
            return _list(kit, block, width, size)
        case blocks.Table():
            return _table(kit, block, width, size)
        case blocks.Panel(inside, tint, ends):
            return _panel(kit, lay(kit, inside, width - 2 * PANEL_SIDES, size), tint, ends)
        case blocks.Column(parts, gap, spread):
            return flow.column([lay(kit, part, width, size) for part in parts], width, gap, spread)
        case blocks.Row(parts, widths, gap, down, is_list=True):
            items = [part.as_role("LBody").as_role("LI") for part in across(parts, widths, gap)]
            return flow.row(items, width, gap, down).as_role("L")
        case blocks.Row(parts, widths, gap, down):
            return flow.row(across(parts, widths, gap), width, gap, down)
        case blocks.Grid(parts, columns, gap):
            starts = range(0, len(parts), columns)
            rows = [blocks.Row(parts[start : start + columns], gap=gap) for start in starts]
            return lay(kit, blocks.Column(rows, gap), width, size)
        case blocks.PaperOnly(inside):
            return lay(kit, inside, width, size)


def _text(kit: Kit, text: blocks.Heading | blocks.Paragraph, width: float, size: float) -> Laid:
    spans, style = kit.prepared(text.wording, replace(text.style, size=size + text.style.size))
    paragraph = typeset.wrap(kit.faces, spans, style, width)
    return Laid(width, paragraph.height, paragraph.draw, [Setting(spans, paragraph, width)])


def _linked(text: Laid, address: str | int) -> Laid:
    def link(drawn: Node, box: Box) -> Node:
        words = run_on(wordings(drawn)) if isinstance(address, int) else ""
        return Group([drawn], tag=Tag("Link", words, box, address))

    return text.finished(link)


def _list(kit: Kit, listed: blocks.List, width: float, size: float) -> Laid:
    def labelled(label: int | str, body: Laid) -> Laid:
        badge = Laid(BADGE, BADGE, lambda box: signs.badge(kit, label, box.centre, listed.colour))
        return flow.row([badge.as_role("Lbl"), body.padded(0, BADGE_DROP)], width, BADGE_GAP, TOP)

    measure = width - BADGE_GAP - BADGE if listed.labels else width
    bodies = [lay(kit, item, measure, size).as_role("LBody") for item in listed.items]
    items = [item.as_role("LI") for item in list(map(labelled, listed.labels, bodies)) or bodies]
    return flow.column(items, width, listed.gap, listed.spread).as_role("L")


def _table(kit: Kit, table: blocks.Table, width: float, size: float) -> Laid:
    inner, divider = width - 2 * table.gap, kit.line("line.divider", TABLE_LINE)
    measures = shares(inner, len(table.header), table.widths, table.gap)

    def underline(box: Box) -> Node:
        return Shape(polyline(box.point(0, 1), box.point(1, 1)), line=divider)

    def band(box: Box) -> Node:
        tinted = Shape(rect(box, HEADER_ROUNDING), "panel.table-head")
        return tinted if kit.theme.has("panel.table-head") else underline(box)

    def line(cells: Sequence[Block], role: Role, behind: blocks.Draw) -> Laid:
        placed = zip(cells, measures, strict=True)
        laid = [lay(kit, cell, measure, size).as_role(role) for cell, measure in placed]
        inside = flow.row(laid, inner, table.gap, MIDDLE)
        return inside.padded(table.gap, table.padding).as_role("TR").over(behind)

    lines = [line(table.header, "TH", band), *(line(row, "TD", underline) for row in table.rows)]
    return flow.column(lines, width, gap=0).as_role("Table")


def _panel(kit: Kit, inside: Laid, tint: str, ends: float) -> Laid:
    def ground(box: Box) -> Node:
        return Shape(rect(box.inset(PANEL_INSET), PANEL_ROUNDING), tint, kit.edge(PANEL_LINE))

    return inside.padded(PANEL_SIDES, ends).over(ground)


def _rooms(kit: Kit, laid: Laid, box: Box) -> Iterator[Room]:
    """The spare height is shared out, so that every text may grow at once."""
    heights = math.fsum(setting.paragraph.height for setting in laid.settings)
    for spans, paragraph, width in laid.settings:
        height = paragraph.height * (1 + (box.height - laid.height) / heights)
        yield Room(kit.say.folder, spans, paragraph.style, width, height)


def _overflow(laid: Laid, excess: float, size: float, outcome: str = "") -> Fault:
    spans = (span for setting in laid.settings for span in setting.spans)
    phrases = sorted((s.text for s in spans if isinstance(s.text, Phrase)), key=len, reverse=True)
    others = ", ".join(dict.fromkeys(phrase.key for phrase in phrases[1:4]))
    problem = f"the text does not fit: its page or card is {excess:.1f} mm too full at {size:g} pt"
    return phrases[0].fault(problem + outcome, f"Shorten it, or its neighbours ({others}).")
