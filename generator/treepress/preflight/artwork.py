"""What a page paints, held against the preset."""

from collections.abc import Iterator
from math import hypot

from treepress.content.presets import Preset
from treepress.faults import Fault
from treepress.preflight.geometry import MM, Sides, bounds, margins
from treepress.preflight.identity import X4
from treepress.preflight.marks import Marks
from treepress.preflight.operators import GROUP
from treepress.preflight.report import breach, unjudged

LEAST_DPI = 300
HAIRLINE = 0.25  # points
INK_TOLERANCE = 0.5  # percent; other programs round each ink to 8 bits


def artwork_findings(marks: Marks, trim: Sides | None, preset: Preset) -> Iterator[Fault]:
    yield from sorted(marks.findings, key=str)
    yield from _transparency(marks, preset)
    yield from _ink(marks, preset.ink_limit)
    if trim:
        yield from _safe_zone(marks, trim, preset.safe)
    if (width := marks.thinnest_line) is not None and width < HAIRLINE:
        problem = f"a line is {width:g} pt wide, too thin to print"
        yield breach(problem, f"Make it {HAIRLINE} pt or more.")


def blurred(marks: Marks, least_dpi: float) -> Iterator[Fault]:
    coarsest = max((hypot(*side) for p in marks.pixels for side in (p[:2], p[2:4])), default=0)
    if coarsest and (dpi := round(72 / coarsest)) < least_dpi:
        problem = f"a picture has {dpi} dpi, and print needs {least_dpi:g}"
        yield breach(problem, "Use one with more pixels.")


def _transparency(marks: Marks, preset: Preset) -> Iterator[Fault]:
    for kind in sorted(marks.transparency):
        if preset.format != X4:
            problem = f"{preset.format} allows no transparency, and there is {kind}"
            yield breach(problem, "Flatten it.")
        elif kind != GROUP:  # a group of opaque things mixes no inks
            yield unjudged(f"the ink under {kind}", "Flatten it, or ask the shop to check it.")


def _ink(marks: Marks, limit: float) -> Iterator[Fault]:
    if marks.certain_ink > limit + INK_TOLERANCE:
        problem = f"the ink reaches {marks.certain_ink:.0f} %, and the preset allows {limit:g} %"
        yield breach(problem, "Use a colour with less ink.")
    elif marks.possible_ink > limit + INK_TOLERANCE:
        what = f"overprinted ink, which may reach {marks.possible_ink:.0f} % of {limit:g} % allowed"
        yield unjudged(what, "Turn overprint off, or ask the shop to check it.")


def _safe_zone(marks: Marks, trim: Sides, safe: float) -> Iterator[Fault]:
    clearances = [margins(trim, bounds(text)) for text in marks.texts]
    for side, distances in zip(Sides._fields, zip(*clearances, strict=True), strict=False):
        beyond = round(safe - min(distances) / MM, 1)
        if beyond > 0:
            problem = f"text reaches {beyond} mm outside the safe zone at the {side}"
            yield breach(problem, f"Keep it {safe:g} mm inside the trim.")
