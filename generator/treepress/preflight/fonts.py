"""Whether a font is embedded, and how wide its glyphs are."""

import re
import struct
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from treepress.faults import Fault
from treepress.preflight.limits import Budget
from treepress.preflight.reading import entry, items, unpacked
from treepress.preflight.report import breach, unjudged

FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
SPACE_ENTRY = re.compile(rb"(?im)^<([0-9a-f]{4})> ?(?:<[0-9a-f]{4}> ?)?<00(?:20|a0)>")
COMPOSITE_WIDTH = 1000  # of a glyph that a composite font does not list


class Font(Struct, frozen=True, eq=False):
    findings: list[Fault]  # they count only if text is set in it
    widths: dict[int, float]  # by code, in thousandths of an em
    other_width: float | None  # of a code not listed; None if the font cannot be measured
    is_composite: bool = False
    spaces: frozenset[int] = frozenset(b" ")  # the codes that leave no ink

    def codes(self, string: bytes) -> Sequence[int]:
        return struct.unpack(f">{len(string) // 2}H", string) if self.is_composite else string


def read_font(font: Any, budget: Budget) -> Font:
    kind = entry(font, "/Subtype")
    if kind == "/Type3":  # its glyphs are drawings, in any colour and of any size
        return Font([unjudged("text in a Type 3 font", "Use a TrueType font.")], {}, None)
    name = entry(font, "/BaseFont", default="with no name").removeprefix("/")
    face = items(entry(font, "/DescendantFonts"))[0] if kind == "/Type0" else font
    descriptor = entry(face, "/FontDescriptor")
    findings = list(_embedding(descriptor, name))
    if kind == "/Type0" and entry(font, "/Encoding") == "/Identity-H":
        widths = dict(_composite_widths(items(entry(face, "/W")), budget))
        other_width = entry(face, "/DW", default=COMPOSITE_WIDTH)
        return Font(findings, widths, other_width, True, _spaces(font))
    if kind != "/Type0" and (listed := items(entry(font, "/Widths"))):
        widths = dict(enumerate(map(float, listed), start=entry(font, "/FirstChar", default=0)))
        return Font(findings, widths, entry(descriptor, "/MissingWidth", default=0))
    unplaced = unjudged(f"where text in {name} ends", "Embed it as a TrueType font.")
    return Font([*findings, unplaced], {}, None)


def _spaces(font: Any) -> frozenset[int]:
    """A composite font's codes mean nothing, but its ToUnicode table may say which is a space."""
    table = entry(font, "/ToUnicode")
    lines = unpacked(table) if hasattr(table, "get_data") else b""
    return frozenset(int(code, 16) for code in SPACE_ENTRY.findall(lines))


def _embedding(descriptor: Any, name: str) -> Iterator[Fault]:
    files = (entry(descriptor, key) for key in FONT_FILES)
    if not any(unpacked(file) for file in files if file is not None):
        yield breach(f"the font {name} is not embedded", "Embed it, or make its text outlines.")


def _composite_widths(table: list[Any], budget: Budget) -> Iterator[tuple[int, float]]:
    """The table mixes `first [width ...]` with `first last width`."""
    rest = iter(table)
    for first in rest:
        second = next(rest)
        if isinstance(second, list):
            yield from enumerate(map(float, items(second)), start=first)
        else:
            codes, width = range(first, second + 1), float(next(rest))
            budget.steps.spend(len(codes))
            yield from ((code, width) for code in codes)
