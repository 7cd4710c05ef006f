"""A page's boxes and its other keys, held against the preset."""

from collections.abc import Iterator
from typing import Any

from treepress.content.presets import ANY_TRIM, Preset
from treepress.faults import Fault
from treepress.preflight.geometry import MM, Sides, margins
from treepress.preflight.identity import OTHER_PRESET
from treepress.preflight.reading import entry, items
from treepress.preflight.report import breach

TOLERANCE = 0.02  # mm; other programs round the boxes
NEEDED = ("TrimBox", "BleedBox", "MediaBox")
NESTING = (("TrimBox", "BleedBox"), ("BleedBox", "MediaBox"), ("BleedBox", "CropBox"))


def page_box(page: Any, name: str) -> Sides | None:
    """pypdf's own properties would make up a box that is missing."""
    corners = items(entry(page, f"/{name}"))
    if len(corners) != 4:
        return None
    x0, y0, x1, y1 = map(float, corners)
    return Sides(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def setup_findings(page: Any, preset: Preset) -> Iterator[Fault]:
    boxes = {name: box for name in (*NEEDED, "CropBox", "ArtBox") if (box := page_box(page, name))}
    yield from _nesting(boxes)
    if "TrimBox" in boxes and preset.trim != ANY_TRIM:
        yield from _trim(boxes["TrimBox"], preset)
    if "TrimBox" in boxes and "BleedBox" in boxes:
        yield from _bleed(margins(boxes["BleedBox"], boxes["TrimBox"]), preset)
    yield from _other_keys(page)


def _nesting(boxes: dict[str, Sides]) -> Iterator[Fault]:
    for name in NEEDED:
        if name not in boxes:
            yield breach(f"there is no {name}")
    if "TrimBox" in boxes and "ArtBox" in boxes:
        yield breach("there is an ArtBox as well as a TrimBox", "Remove the ArtBox.")
    for inner, outer in NESTING:
        if inner in boxes and outer in boxes:
            beyond = -min(margins(boxes[outer], boxes[inner])) / MM
            if beyond > TOLERANCE:
                yield breach(f"the {inner} reaches {beyond:.2f} mm outside the {outer}")


def _trim(trim: Sides, preset: Preset) -> Iterator[Fault]:
    width, height = (trim.right - trim.left) / MM, (trim.top - trim.bottom) / MM
    if max(abs(width - preset.trim[0]), abs(height - preset.trim[1])) > TOLERANCE:
        wanted = f"{preset.trim[0]:g} x {preset.trim[1]:g} mm"
        problem = f"the trim is {width:.2f} x {height:.2f} mm, and the preset needs {wanted}"
        yield breach(problem, OTHER_PRESET)


def _bleed(bleeds: Sides, preset: Preset) -> Iterator[Fault]:
    worst = max((bleed / MM for bleed in bleeds), key=lambda bleed: abs(bleed - preset.bleed))
    if abs(worst - preset.bleed) > TOLERANCE:
        problem = f"the bleed is {worst:.2f} mm, and the preset needs {preset.bleed:g} mm"
        yield breach(problem, OTHER_PRESET)


def _other_keys(page: Any) -> Iterator[Fault]:
    if turn := entry(page, "/Rotate", default=0) % 360:
        yield breach(f"the page is rotated by {turn} degrees", "Turn it back.")
    if (unit := entry(page, "/UserUnit", default=1)) != 1:
        yield breach(f"the page is scaled by a UserUnit of {unit}")
    if entry(page, "/AA"):
        yield breach("the page has an action, which PDF/X forbids", "Remove it.")
    for annotation in items(entry(page, "/Annots")):
        kind = entry(annotation, "/Subtype", default="of no kind").removeprefix("/")
        yield breach(f"there is an annotation ({kind})", "Delete it, or flatten it into the page.")
