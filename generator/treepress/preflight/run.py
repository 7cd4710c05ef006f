"""Preflight from start to finish: the file as a whole, then each page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from pypdf import PdfReader

from treepress.content.presets import Preset
from treepress.faults import Fault
from treepress.preflight.artwork import LEAST_DPI, artwork_findings, blurred, thinnest_line
from treepress.preflight.identity import identity_findings
from treepress.preflight.interpreter import Interpreter
from treepress.preflight.limits import Budget, LimitError
from treepress.preflight.marks import Marks
from treepress.preflight.page_setup import page_box, setup_findings
from treepress.preflight.reading import noting_repairs, open_pdf
from treepress.preflight.report import Report, breach, damaged, located, unjudged

WHOLE_FILE: tuple[int, ...] = ()


def preflight(data: bytes, preset: Preset, shown: str, least_dpi: float = LEAST_DPI) -> Report:
    """Raises Refusal for a file that cannot be opened at all."""
    with noting_repairs() as repairs:
        inspection = _Inspection(open_pdf(data, shown), preset, least_dpi)
        inspection.run()
    inspection.note(map(damaged, repairs[:1]), WHOLE_FILE)
    return inspection.report(shown)


class _Inspection:
    def __init__(self, reader: PdfReader, preset: Preset, least_dpi: float) -> None:
        self._reader, self._preset, self._least_dpi = reader, preset, least_dpi
        self._interpreter = Interpreter(Budget())
        self._found: dict[Fault, list[int]] = defaultdict(list)
        self._painted: list[Marks] = []

    def run(self) -> None:
        pages = self._reader.pages
        number = 1
        try:
            self.note(self._file_findings(), WHOLE_FILE)
            for number, page in enumerate(pages, start=1):
                self.note(self._page_findings(page), [number])
        except LimitError as limit:
            finding = unjudged(f"more than {limit}", "Simplify the file, or split it.")
            self.note([finding], range(number, len(pages) + 1))

    def note(self, findings: Iterable[Fault], pages: Iterable[int]) -> None:
        for finding in dict.fromkeys(_until_damage(findings)):
            self._found[finding] += pages

    def report(self, shown: str) -> Report:
        widths = [width for width in map(thinnest_line, self._painted) if width is not None]
        found = located(shown, self._found)
        return Report(
            faults=[fault for fault in found if not fault.warning],
            unjudged=[fault for fault in found if fault.warning],
            pages=len(self._reader.pages),
            peak_ink=max((marks.possible_ink for marks in self._painted), default=0),
            thinnest_line=min(widths, default=None),
        )

    def _file_findings(self) -> Iterator[Fault]:
        if (count := len(self._reader.pages)) % 2:
            problem = f"it has an odd number of pages ({count}), so a card lacks a side"
            yield breach(problem, "Give every card a front and a back.")
        yield from identity_findings(self._reader, self._preset, self._interpreter.budget)

    def _page_findings(self, page: Any) -> Iterator[Fault]:
        yield from setup_findings(page, self._preset)
        marks = self._interpreter.page(page)
        yield from artwork_findings(marks, page_box(page, "TrimBox"), self._preset)
        yield from blurred(marks, self._least_dpi)
        self._painted.append(marks)


def _until_damage(findings: Iterable[Fault]) -> Iterator[Fault]:
    """A check that trips over a broken object ends by saying so."""
    try:
        yield from findings
    except LimitError:
        raise
    except Exception as error:  # any object may be of the wrong kind
        yield damaged(error)
