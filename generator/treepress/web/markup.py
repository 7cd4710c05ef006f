"""Blocks as HTML. Measures on paper become ems, so that pictures grow with the reader's type."""

import re
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from treepress.drawing.fonts import Face
from treepress.drawing.geometry import PT, Box
from treepress.drawing.palette import Inks, as_hex
from treepress.drawing.prose import gap, one_line
from treepress.drawing.scene import Node, spoken
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, RIGHT, Style, Wording, spans_of
from treepress.export.notation import numbers
from treepress.paper import blocks
from treepress.paper.blocks import Block, shares
from treepress.paper.layout import BADGE, BADGE_GAP, FULL_SIZE, PANEL_SIDES
from treepress.paper.leaves import AREA
from treepress.web.colours import legible
from treepress.web.gallery import Gallery

EM = FULL_SIZE * PT
HALF_A_PHONE = 62  # the widest on paper that still reads well two abreast on a phone
SMALL_FIGURES = 55  # the most that can stay beside words there
PHONE_FIGURES = 5  # in a row there
PHONE_COLUMNS = 3  # a table with more is turned on its side there
SPREAD = 1.5  # added to the gaps that on paper take up a page's spare height
HIDDEN = 'aria-hidden="true"'
ALIGNMENTS = {CENTRE: "centre", RIGHT: "right"}
LEVELS = {MIDDLE: "middle", BOTTOM: "bottom"}


class Place(NamedTuple):
    width: float = AREA.width  # on paper
    ground: str = "white"


def element(name: str, inside: str, *classes: str | None, **style: object) -> str:
    """Nothing, if nothing is inside. Styles are set as custom properties for rules.css."""
    named = " ".join(filter(None, classes))
    styled = ";".join(f"--{key}:{value}" for key, value in style.items() if value)
    attributes = f' class="{named}"' * bool(named) + f' style="{styled}"' * bool(styled)
    return inside and f"<{name}{attributes}>{inside}</{name}>"


def link(address: str, inside: str) -> str:
    is_web = re.fullmatch(r"(?i)https?://\S+", address)
    return f'<a href="{escape(address)}">{inside}</a>' if is_web else inside


def ems(millimetres: float) -> str:
    return f"{numbers([millimetres / EM], 2)}em"


class Markup:
    """Writes one page's blocks, and notes which pictures and letters they need."""

    def __init__(self, inks: Inks) -> None:
        self._inks = inks
        self.gallery = Gallery(inks)
        self.letters: dict[Face, set[str]] = defaultdict(set)
        self.topics: list[str] = []  # the words of each heading that a list of contents can name

    def words(self, text: str, face: Face) -> str:
        line = one_line(text)  # the browser knows better where to break
        self.letters[face].update(line, " -")
        return escape(line, quote=False)

    def picture(self, node: Node, box: Box) -> str:
        drawn, description = self.gallery.placeholder(node), spoken(node)
        role = f'role="img" aria-label="{escape(description)}"' if description else HIDDEN
        size = f'viewBox="{numbers(box)}" style="--width:{ems(box.width)}"'
        return drawn and f"<svg {size} {role}>{drawn}</svg>"

    def each(self, parts: Sequence[Block], place: Place) -> str:
        return "\n".join(filter(None, (self.block(part, place) for part in parts)))

    def block(self, block: Block, place: Place) -> str:
        match block:
            case blocks.Heading(wording, style, role):
                return self._heading(role.lower(), wording, style, place)
            case blocks.Paragraph(wording, style, address):
                return self._text("p", wording, style, place, address)
            case blocks.Figure(height, draw):
                box = Box(0, 0, place.width, height)
                return self.picture(draw(box), box)
            case blocks.Beside(figure, words, width, gap):
                left = self.block(figure, place._replace(width=width))
                right = self.block(words, place._replace(width=place.width - width - gap))
                return element("div", right + left, "beside", gap=ems(gap))
            case blocks.List():
                return self._list(block, place)
            case blocks.Table():
                return self._table(block, place)
            case blocks.Panel(inside, tint):
                inner = self.block(inside, Place(place.width - 2 * PANEL_SIDES, tint))
                return element("div", inner, "panel", tint=as_hex(self._inks.fill(tint)))
            case blocks.Column(parts, gap, spread):
                inner = self._heading_first(parts, place)
                return element("div", inner, "column", gap=ems(gap + SPREAD * spread))
            case blocks.Row(parts, widths, gap, down, is_list):
                stated = zip(parts, [*widths, *[None] * len(parts)], strict=False)
                kept = [pair for pair in stated if not isinstance(pair[0], blocks.PaperOnly)]
                measures = shares(place.width, len(kept), [width for _, width in kept], gap)
                return self._cells([part for part, _ in kept], measures, gap, place, down, is_list)
            case blocks.Grid(parts, columns, gap):
                return self._cells(parts, shares(place.width, columns, (), gap), gap, place)
            case blocks.PaperOnly():
                return ""

    def _heading_first(self, parts: Sequence[Block], place: Place) -> str:
        """A picture is heard after its heading, though rules.css shows it above or beside it."""
        match parts:
            case [blocks.Figure() as figure, blocks.Heading() as heading, *rest]:
                above = element("div", self.block(figure, place), "above")
                return self.block(heading, place) + above + self.each(rest, place)
        return self.each(parts, place)

    def _heading(self, name: str, wording: Wording, style: Style, place: Place) -> str:
        """A topic is an H2, or a large heading that is in no panel."""
        heading = self._text(name, wording, style, place)
        is_topic = name == "h2" or (style.face == "title" and place.ground == "white")
        if not is_topic or not isinstance(wording, str):
            return heading
        self.topics.append(wording)
        return heading.replace(name, f'{name} id="topic-{len(self.topics)}"', 1)

    def _text(
        self, name: str, wording: Wording, style: Style, place: Place, address: str = ""
    ) -> str:
        def colour(swatch: str | None) -> str | None:
            is_inherited = not swatch or (swatch, place.ground) == ("text", "white")
            return None if is_inherited else legible(self._inks, swatch or "text", place.ground)

        usual, inside, before = style.face, "", ""
        for text, face, swatch in spans_of(wording):
            inside, before = inside + (before and text and gap(before, text)), text or before
            words = self.words(text.replace("\n", "") if address else text, face or usual)
            tag = "strong" if face == "bold" else "span"
            inside += element(tag, words, face, ink=colour(swatch)) if face or swatch else words
        size = style.size and numbers([1 + style.size / FULL_SIZE], 2)
        classes = usual if usual != "regular" else None, ALIGNMENTS.get(style.align)
        return element(name, link(address, inside), *classes, size=size, ink=colour(style.colour))

    def _cells(
        self,
        parts: Sequence[Block],
        widths: Sequence[float],
        gap: float,
        place: Place,
        down: float | None = None,
        is_list: bool = False,
    ) -> str:
        placed = [(part, widths[index % len(widths)]) for index, part in enumerate(parts)]
        cells = [self.block(part, place._replace(width=width)) for part, width in placed]
        cells = [element("li", cell) for cell in cells] if is_list else cells
        narrow = _on_a_phone(placed)
        inside = "\n".join(cell or "<div></div>" for cell in cells) if any(cells) else ""
        columns = " ".join(f"minmax(0,{width:.0f}fr)" for width in widths)
        level = LEVELS.get(down or 0)
        across = narrow == "wraps" and min(PHONE_FIGURES, (len(parts) + 1) // 2)
        style = {"columns": columns, "gap": ems(gap), "across": across}
        return element("ol" if is_list else "div", inside, "cells", narrow, level, **style)

    def _list(self, listed: blocks.List, place: Place) -> str:
        labels = [
            element("span", self.words(str(label), "bold"), "badge bold") + " "
            for label in listed.labels
        ]
        inner = place._replace(width=place.width - (BADGE + BADGE_GAP) * bool(labels))
        bodies = (self.block(item, inner) for item in listed.items)
        items = zip(labels or [""] * len(listed.items), bodies, strict=True)
        return element(
            "ol" if labels else "ul",
            "\n".join(element("li", label + body) for label, body in items if body),
            "column",
            gap=ems(listed.gap + SPREAD * (1 + listed.spread)),
            badge=labels and legible(self._inks, listed.colour, "white"),
        )

    def _table(self, table: blocks.Table, place: Place) -> str:
        count = len(table.header)
        widths = shares(place.width - 2 * table.gap, count, table.widths, table.gap)

        def line(cells: Sequence[Block], ground: str, scopes: Sequence[str]) -> str:
            written = ""
            for cell, width, scope in zip(cells, widths, scopes, strict=True):
                snug = min(width, 2 * cell.height) if isinstance(cell, blocks.Figure) else width
                inside = self.block(cell, Place(snug, ground))
                written += f'<th scope="{scope}">{inside}</th>' if scope else f"<td>{inside}</td>"
            return f"<tr>{written}</tr>\n"

        head = line(table.header, "panel.key", ["col"] * count)
        rows = "".join(line(row, place.ground, ["row", *[""] * (count - 1)]) for row in table.rows)
        turns = count > max(PHONE_COLUMNS, len(table.rows) + 1)
        inside = element("thead", head) + element("tbody", rows)
        whole = element("table", inside, "turns" * turns, count=turns and count)
        return element("div", whole, "table")


def _on_a_phone(cells: Sequence[tuple[Block, float]]) -> str:
    """What becomes of a row of blocks, each given with its width on paper."""
    drawn = [width for block, width in cells if _is_wordless(block)]
    if len(drawn) == len(cells):
        return "wraps" if len(cells) > PHONE_FIGURES else "stays"
    if len(drawn) == len(cells) - 1 and sum(drawn) < SMALL_FIGURES:
        return "stays"
    are_narrow = all(width < HALF_A_PHONE for _, width in cells)
    return "pairs" if are_narrow and len(cells) not in (1, 3) else "stacks"


def _is_wordless(block: Block) -> bool:
    return isinstance(block, blocks.Figure) or block == blocks.NOTHING
