"""Every file of the chosen games, and the printer test."""

from collections.abc import Iterator

from treepress import console
from treepress.drawing.geometry import Point
from treepress.faults import Fault, Refusal
from treepress.outputs import Output
from treepress.paper.leaves import PAPERS
from treepress.press import Press
from treepress.production.examination import Selection, examine
from treepress.production.files import check_offset, game_files, printer_test_files, svg_files


def run(
    press: Press,
    game: str | None,
    edition: str | None,
    paper: str | None,
    language: str,
    back_offset: tuple[float, float],
) -> Iterator[Output]:
    selection = Selection(edition, [paper] if paper else list(PAPERS), Point(*back_offset))
    layout = examine(press, game, language, console.progress, selection)
    press.conclude()
    games = [g for g in layout.games if selection.has_any([e.name for e in g.job.game.editions])]
    if not games:
        problem = f"{layout.games[0].job.name} has no {edition} edition"
        raise Refusal(Fault("--edition", "", problem, "Leave the option out."))
    check_offset(games, selection)
    for laid in games:
        yield from game_files(press, laid, selection)
        yield from svg_files(press, laid, selection)
    for test in layout.printer_tests.values():
        yield from printer_test_files(press, test, games, selection)
