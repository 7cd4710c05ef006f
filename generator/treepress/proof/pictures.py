"""One page as the browser gets it: the SVG that a build would write, and what is on it."""

import hashlib
import re
from collections.abc import Iterable
from itertools import starmap
from pathlib import PurePath

import msgspec
from msgspec import Struct

from treepress.drawing.geometry import Box
from treepress.export.svg import write_svg
from treepress.faults import Fault
from treepress.proof.folder import TEXT_FILE, Change
from treepress.proof.presses import Run
from treepress.proof.sheets import Guides, Sheet
from treepress.proof.spots import Spot, spots_on

KEY = re.compile(r"[\w-]+(?:\.[\w-]+)+")


class Picture(Struct, eq=False):
    sheet_name: str
    section: str
    title: str
    size: tuple[float, float]
    guides: Guides | None
    svg: bytes
    spots: list[Spot]
    address: str  # differs whenever the drawing or its spots do
    sources: set[tuple[str, str]]
    raised: list[Fault]  # while it was laid out
    sound: bool = True  # drawn with no file broken
    old: bool = False
    changed_in: int = 0  # the number of the round of saves
    marks: list[Box] = []

    @classmethod
    def of(cls, run: Run, sheet: Sheet) -> "Picture":
        known = set(run.faults)
        page = sheet.page()
        raised = [note for note in run.faults if note not in known]
        svg, spots = write_svg(page, sheet.name, sheet.inks), spots_on(page, run.own_copy)
        address = hashlib.sha256(svg + msgspec.json.encode(spots)).hexdigest()[:20]
        sources = {_source(spot.file, spot.key) for spot in spots}
        names = sheet.name, str(sheet.section), str(sheet.title)
        size = page.width, page.height
        return cls(*names, size, sheet.guides, svg, spots, address, sources, raised)

    def prints(self, sources: Iterable[tuple[str, str]]) -> bool:
        return not self.sources.isdisjoint(sources)

    def shows(self, fault: Fault) -> bool:
        """A fault belongs to the pages that print what it is about, or else to what raised it."""
        if fault.meeting:
            return self.sources.issuperset(starmap(_source, fault.meeting))
        return fault in self.raised or self.prints(sources_of(fault))

    def is_touched_by(self, change: Change) -> bool:
        figures = {_source(file, "") for file in change.files}
        return self.prints(figures) or not change.keys.isdisjoint(key for _, key in self.sources)

    def mark(self, was: "Picture | None", change: Change, saves: int) -> None:
        """Notes what has changed since an earlier picture of the page."""
        printed = {(spot.key, spot.text) for spot in was.spots} if was else set()
        self.changed_in = saves
        self.marks = [
            spot.box
            for spot in (self.spots if was else ())
            if ((spot.key, spot.text) not in printed if spot.key else change.has(spot.file))
        ]


def sources_of(fault: Fault) -> set[tuple[str, str]]:
    """The texts or the figure that a fault is about. Some warnings list their keys."""
    keys = filter(None, [fault.where, *KEY.findall(fault.problem) * (not fault.where)])
    return {_source(fault.file, ""), *(_source(fault.file, key) for key in keys)}


def spoils(note: Fault) -> bool:
    """Whether stand-ins may be drawn because of it. A faulty text is shown as it is."""
    return not note.warning and not TEXT_FILE.search(note.file)


def _source(file: str, key: str) -> tuple[str, str]:
    """A figure goes by its name, because a publisher's file takes the place of ours."""
    return (file, key) if key else (PurePath(file).stem.casefold(), "")
