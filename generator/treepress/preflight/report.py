"""What preflight found, and on which pages."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from treepress.faults import Fault

REBUILD = "Build the file again with 'treepress shop'."
ASK_THE_SHOP = "Take it out, or ask the shop to check it."


class Finding(NamedTuple):
    problem: str
    remedy: str = REBUILD
    is_fault: bool = True


def unjudged(what: str, remedy: str = ASK_THE_SHOP) -> Finding:
    return Finding(f"cannot judge {what}", remedy, is_fault=False)


def damaged(reason: object) -> Finding:
    return unjudged(f"damaged content ({reason!s:.100})", REBUILD)


@dataclass(frozen=True)
class Report:
    faults: list[Fault]
    unjudged: list[Fault]
    pages: int
    peak_ink: float  # percent; an upper bound where inks overprint
    thinnest_line: float | None  # points; None if nothing is stroked


def located(shown: str, found: Mapping[Finding, Sequence[int]], *, faults: bool) -> list[Fault]:
    """The faults or else the unjudged, each with its pages. One about the whole file has none."""
    return [
        Fault(shown, _page_ranges(pages), finding.problem, finding.remedy)
        for finding, pages in found.items()
        if finding.is_fault == faults
    ]


def _page_ranges(pages: Sequence[int]) -> str:
    """As in "pages 1-3, 7"."""
    if len(pages) < 2:
        return f"page {pages[0]}" if pages else ""
    runs = groupby(enumerate(pages), lambda pair: pair[1] - pair[0])
    return "pages " + ", ".join(_span(page for _, page in run) for _, run in runs)


def _span(pages: Iterable[int]) -> str:
    first, *rest = pages
    return f"{first}-{rest[-1]}" if rest else str(first)
