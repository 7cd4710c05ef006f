"""What preflight found, and on which pages."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from treepress.faults import Fault

REBUILD = "Build the file again with 'treepress shop'."
ASK_THE_SHOP = "Take it out, or ask the shop to check it."


def breach(problem: str, remedy: str = REBUILD) -> Fault:
    return Fault.at("", problem, remedy)


def unjudged(what: str, remedy: str = ASK_THE_SHOP) -> Fault:
    return Fault.at("", f"cannot judge {what}", remedy, warning=True)


def damaged(reason: object) -> Fault:
    return unjudged(f"damaged content ({reason!s:.100})", REBUILD)


class Report(Struct, frozen=True):
    faults: list[Fault]
    unjudged: list[Fault]
    pages: int
    peak_ink: float  # percent; an upper bound where inks overprint
    thinnest_line: float | None  # points; None if nothing is stroked


def located(shown: str, found: Mapping[Fault, Sequence[int]]) -> list[Fault]:
    """Each fault with its pages. One about the whole file has none."""
    return [fault.but(file=shown, where=_page_ranges(pages)) for fault, pages in found.items()]


def _page_ranges(pages: Sequence[int]) -> str:
    """As in "pages 1-3, 7"."""
    if len(pages) < 2:
        return f"page {pages[0]}" if pages else ""
    runs = groupby(enumerate(pages), lambda pair: pair[1] - pair[0])
    return "pages " + ", ".join(_span(page for _, page in run) for _, run in runs)


def _span(pages: Iterable[int]) -> str:
    first, *rest = pages
    return f"{first}-{rest[-1]}" if rest else str(first)
