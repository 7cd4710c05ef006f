"""Preflight from start to finish: the file as a whole, then each page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from treepress.content.presets import Preset
from treepress.faults import Fault
from treepress.preflight.artwork import LEAST_DPI, artwork_findings, blurred
from treepress.preflight.identity import identity_findings
from treepress.preflight.interpreter import Interpreter
from treepress.preflight.limits import Budget, LimitError
from treepress.preflight.marks import Marks
from treepress.preflight.page_setup import page_box, setup_findings
from treepress.preflight.reading import noting_repairs, open_pdf
from treepress.preflight.report import Report, breach, damaged, located, unjudged

WHOLE_FILE: tuple[int, ...] = ()


def preflight(
    data: bytes, preset: Preset, shown: str, least_dpi: float = LEAST_DPI, part: str = ""
) -> Report:
    """Of cards, unless a part is named. Raises Refusal for a file that cannot be opened at all."""
    preset = preset.of_part(part)
    found: dict[Fault, list[int]] = defaultdict(list)
    interpreter, painted = Interpreter(Budget()), list[Marks]()

    def note(findings: Iterable[Fault], pages: Iterable[int]) -> None:
        for finding in dict.fromkeys(_until_damage(findings)):
            found[finding] += pages

    def page_findings(page: Any) -> Iterator[Fault]:
        yield from setup_findings(page, preset)
        marks = interpreter.page(page)
        yield from artwork_findings(marks, page_box(page, "TrimBox"), preset)
        yield from blurred(marks, least_dpi)
        painted.append(marks)

    with noting_repairs() as repairs:
        reader = open_pdf(data, shown)
        number, count = 1, len(reader.pages)
        try:
            note(_unpaired(count, part), WHOLE_FILE)
            note(identity_findings(reader, preset, interpreter.budget), WHOLE_FILE)
            for number, page in enumerate(reader.pages, start=1):
                note(page_findings(page), [number])
        except LimitError as limit:
            finding = unjudged(f"more than {limit}", "Simplify the file, or split it.")
            note([finding], range(number, count + 1))
    note((damaged(repair.getMessage()) for repair in repairs[:1]), WHOLE_FILE)
    faults = located(shown, found)
    widths = [width for marks in painted if (width := marks.thinnest_line) is not None]
    return Report(
        faults=[fault for fault in faults if not fault.warning],
        unjudged=[fault for fault in faults if fault.warning],
        pages=count,
        peak_ink=max((marks.possible_ink for marks in painted), default=0),
        thinnest_line=min(widths, default=None),
    )


def _unpaired(pages: int, part: str) -> Iterator[Fault]:
    if part == "booklet" and pages % 4:
        yield breach(f"it has {pages} pages, and a folded sheet has four", "Add or remove pages.")
    if part in ("", "tiles") and pages % 2:
        problem = f"it has an odd number of pages ({pages}), so a card lacks a side"
        yield breach(problem, "Give every card a front and a back.")


def _until_damage(findings: Iterable[Fault]) -> Iterator[Fault]:
    """A check that trips over a broken object ends by saying so."""
    try:
        yield from findings
    except LimitError:
        raise
    except Exception as error:  # any object may be of the wrong kind
        yield damaged(error)
