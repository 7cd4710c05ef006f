"""Laid-out games as files: home PDFs, SVGs, the standard shop file and the printer test."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from treepress import console
from treepress.commands.check import LaidGame, Layout
from treepress.content.art import INK_SAVER
from treepress.drawing.geometry import ORIGIN, Point
from treepress.drawing.palette import Space
from treepress.drawing.scene import Document
from treepress.export.svg import write_svg
from treepress.faults import Fault, Refusal
from treepress.games.game import Printables
from treepress.outputs import Output
from treepress.paper.leaves import PAPERS, HomeFile, offset_limit
from treepress.press import Press
from treepress.shop.card_files import order_files
from treepress.web.page import LARGEST_PAGE, web_page


@dataclass(frozen=True)
class Selection:
    edition: str | None = None
    papers: Sequence[str] = tuple(PAPERS)
    back_offset: Point = ORIGIN

    def has_any(self, editions: Sequence[str]) -> bool:
        return self.edition is None or self.edition in editions


def build(press: Press, layout: Layout, selection: Selection) -> list[Output]:
    games = [g for g in layout.games if selection.has_any([e.name for e in g.job.game.editions])]
    if not games:
        problem = f"{layout.games[0].job.game.name} has no {selection.edition} edition"
        raise Refusal(Fault("--edition", "", problem, "Leave the option out."))
    files = [file for laid in games for file in _files(laid, laid.colour)]
    _check_offset(files, selection)
    outputs = [output for laid in games for output in game_files(press, laid, selection)]
    largest = tuple(name for laid in games for name in laid.job.game.largest)
    for test in layout.printer_tests.values():
        outputs += printer_test_files(press, replace(test, editions=largest), selection)
    return outputs


def game_files(press: Press, laid: LaidGame, selection: Selection) -> Iterator[Output]:
    game, language, largest = laid.job.game.name, laid.job.language, laid.job.game.largest
    console.progress(f"Drawing {game} ({language})")
    looks: tuple[tuple[Printables, str, Space], ...] = (
        (laid.colour, "", "rgb"),
        (laid.saver, INK_SAVER, "grey"),
    )
    for printables, suffix, space in looks:
        for file in _files(laid, printables):
            stem = f"{game}/{game}-{file.name}{suffix}"
            yield from _home_files(press, file, stem, space, selection)
        for piece, side in printables.sides:
            if selection.has_any(editions := piece.editions or largest):
                svg = write_svg(piece.form.cut_out(side()), side.title, press.inks[space])
                path = f"{game}/svg/{language}/{side.name}{suffix}.svg"
                yield Output(path, svg, "designers", editions=editions, kind="svg")
    yield from _web_pages(press, laid, selection)
    for order in laid.orders if selection.has_any(largest) else ():
        yield from (replace(file, editions=largest) for file in order_files(press, order))


def _web_pages(press: Press, laid: LaidGame, selection: Selection) -> Iterator[Output]:
    game = laid.job.game.name
    for rules in laid.colour.rule_books:
        if selection.has_any(editions := (rules.edition.name,)):
            page = web_page(laid.job.kit, rules, press.inks["rgb"])
            path = f"{game}/{game}-rules-{rules.edition.name}-{laid.job.language}.html"
            if len(page) > LARGEST_PAGE:
                problem = f"its art makes it {len(page) // 1000} kB, which loads slowly on a phone"
                console.warn([Fault(path, "", problem, "Give detailed figures as PNG or JPEG.")])
            yield Output(path, page, "phones, projectors and websites", 0, editions, "web")


def _files(laid: LaidGame, printables: Printables) -> list[HomeFile]:
    return [replace(f, editions=f.editions or laid.job.game.largest) for f in printables.files]


def printer_test_files(press: Press, test: HomeFile, selection: Selection) -> Iterator[Output]:
    return _home_files(press, test, test.name, "grey", selection)


def _home_files(
    press: Press, file: HomeFile, stem: str, space: Space, selection: Selection
) -> Iterator[Output]:
    language = file.kit.say.language
    for paper in selection.papers if selection.has_any(file.editions) else ():
        path = f"{stem}-{language}-{file.paper(paper).name}.pdf"
        pages = file.pages(paper, selection.back_offset)
        pdf = press.pdf(Document(file.title, language, pages, file.sides), space)
        yield Output(path, pdf, file.audience, len(pages), file.editions, file.name, file.title)


def _check_offset(files: Sequence[HomeFile], selection: Selection) -> None:
    limits = [
        limit
        for file in files
        for leaf in file.leaves
        for paper in selection.papers
        if selection.has_any(file.editions) and (limit := offset_limit(leaf, file.paper(paper)))
    ]
    if not limits:
        return
    across, down = (math.floor(min(axis) * 10 + 1e-6) / 10 for axis in zip(*limits, strict=True))
    if abs(selection.back_offset.x) > across or abs(selection.back_offset.y) > down:
        problem = (
            "this would push the backs off the printable area: the limit is "
            f"{across:g} mm left or right and {down:g} mm up or down"
        )
        raise Refusal(Fault("--back-offset", "", problem, "Print the cards-fold file instead."))
