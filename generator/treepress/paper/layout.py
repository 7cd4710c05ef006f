"""Blocks set on paper, each tagged with what it is."""

from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing import typeset
from treepress.drawing.geometry import Box
from treepress.drawing.paths import polyline, rect
from treepress.drawing.scene import Group, Node, Role, Shape, Tag
from treepress.drawing.typeset import MIDDLE, TOP
from treepress.paper import blocks, flow, signs
from treepress.paper.blocks import Block
from treepress.paper.flow import Flow, Laid

SIZE_STEP = 0.5
FULL_SIZE = 13  # the type size beside which a figure has its stated height
PANEL_ROUNDING, PANEL_SIDES, PANEL_ENDS = 3.5, 4, 3.2
PANEL_LINE, TABLE_LINE, HEADER_ROUNDING = 0.4, 0.3, 2
BADGE, BADGE_GAP, BADGE_DROP = 2 * signs.BADGE_RADIUS, 2.5, 0.6


def fill(kit: Kit, block: Block, box: Box, largest: float, smallest: float) -> Node:
    """The block at the largest type size that fits the box. If none does, that is a fault."""
    flowing = _flow(kit, block)
    for size in typeset.shrinking(largest, smallest, SIZE_STEP):
        laid = flowing(box.width, size)
        too_wide = [s for s in laid.settings if s.paragraph.width > s.width + 1e-6]
        if laid.height <= box.height and not too_wide:
            return laid.draw(box)
    for spans, paragraph, width in too_wide:
        kit.report_misfit(spans, paragraph, Box(0, 0, width, paragraph.height))
    if laid.height > box.height:
        _report_overflow(kit, laid, laid.height - box.height, smallest)
    return laid.draw(box._replace(height=max(box.height, laid.height)))


def fits(kit: Kit, block: Block, box: Box, size: float) -> bool:
    return _flow(kit, block)(box.width, size).height <= box.height


def _flow(kit: Kit, block: Block) -> Flow:
    def each(parts: Sequence[Block]) -> list[Flow]:
        return [_flow(kit, part) for part in parts]

    match block:
        case blocks.Heading(wording, style, role):
            return flow.as_role(role, flow.text(kit, wording, style))
        case blocks.Paragraph(wording, style, link):
            text = flow.text(kit, wording, style)
            return flow.as_role("P", _linked(text, link) if link else text)
        case blocks.Figure(height, draw, shrinks):
            return flow.picture(lambda size: height * (size / FULL_SIZE) ** (2 * shrinks), draw)
        case blocks.Beside(figure, words, width, gap):
            return flow.row(each([figure, words]), [width], gap, MIDDLE)
        case blocks.List():
            return _list(kit, block)
        case blocks.Table():
            return _table(kit, block)
        case blocks.Panel(inside, tint):
            return _panel(kit, _flow(kit, inside), tint)
        case blocks.Column(parts, gap, spread):
            return flow.column(each(parts), gap, spread)
        case blocks.Row(parts, widths, gap, down):
            return flow.row(each(parts), widths, gap, down)
        case blocks.Grid(parts, columns, gap):
            rows = (parts[start : start + columns] for start in range(0, len(parts), columns))
            return flow.column([flow.row(each(cells), (), gap) for cells in rows], gap)
        case blocks.PaperOnly(inside):
            return _flow(kit, inside)


def _linked(text: Flow, address: str) -> Flow:
    return flow.finished(text, lambda drawn, box: Group([drawn], tag=Tag("Link", "", box, address)))


def _list(kit: Kit, listed: blocks.List) -> Flow:
    def labelled(label: int | str, body: Flow) -> Flow:
        badge = flow.picture(
            lambda _: BADGE, lambda box: signs.badge(kit, label, box.centre, listed.colour)
        )
        parts = [flow.as_role("Lbl", badge), flow.padded(body, 0, BADGE_DROP)]
        return flow.row(parts, [BADGE], BADGE_GAP, TOP)

    items = [flow.as_role("LBody", _flow(kit, item)) for item in listed.items]
    items = list(map(labelled, listed.labels, items)) or items
    whole = flow.column([flow.as_role("LI", item) for item in items], listed.gap, listed.spread)
    return flow.as_role("L", whole)


def _table(kit: Kit, table: blocks.Table) -> Flow:
    def underline(box: Box) -> Node:
        foot = polyline(box.point(0, 1), box.point(1, 1))
        return Shape(foot, line=kit.line("line.divider", TABLE_LINE))

    def band(box: Box) -> Node:
        tinted = Shape(rect(box, HEADER_ROUNDING), "panel.table-head")
        return tinted if kit.theme.has("panel.table-head") else underline(box)

    def line(cells: Sequence[Block], role: Role, behind: blocks.Draw) -> Flow:
        flows = [flow.as_role(role, _flow(kit, cell)) for cell in cells]
        inside = flow.row(flows, table.widths, table.gap, MIDDLE)
        return flow.over(behind, flow.as_role("TR", flow.padded(inside, table.gap, table.padding)))

    lines = [line(table.header, "TH", band), *(line(row, "TD", underline) for row in table.rows)]
    return flow.as_role("Table", flow.column(lines, gap=0))


def _panel(kit: Kit, inside: Flow, tint: str) -> Flow:
    outline = kit.edge(PANEL_LINE)
    return flow.over(
        lambda box: Shape(rect(box.inset(0.15), PANEL_ROUNDING), tint, outline),
        flow.padded(inside, PANEL_SIDES, PANEL_ENDS),
    )


def _report_overflow(kit: Kit, laid: Laid, excess: float, size: float) -> None:
    spans = (span for setting in laid.settings for span in setting.spans)
    phrases = sorted((s.text for s in spans if isinstance(s.text, Phrase)), key=len, reverse=True)
    others = ", ".join(dict.fromkeys(phrase.key for phrase in phrases[1:4]))
    problem = f"the text does not fit: its page or card is {excess:.1f} mm too full at {size:g} pt"
    kit.faults.add(phrases[0].fault(problem, f"Shorten it, or its neighbours ({others})."))
