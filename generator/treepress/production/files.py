"""Laid-out games as files: home PDFs, SVGs, the standard shop file and the printer test."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from treepress import console
from treepress.export.svg import write_svg
from treepress.faults import Fault, Refusal
from treepress.games.game import PlayerSheet
from treepress.outputs import Output
from treepress.paper.leaves import HomeFile, offset_limit
from treepress.press import Job, Press
from treepress.production.examination import LaidGame, Selection
from treepress.shop.order_files import order_files
from treepress.web.name_sheets import Choice, name_sheets_page
from treepress.web.page import LARGEST_PAGE
from treepress.web.rules import page_title, rules_page

WEB_AUDIENCE = "phones, projectors and websites"


def game_files(press: Press, laid: LaidGame, selection: Selection) -> Iterator[Output]:
    """All but the SVGs."""
    job = laid.job
    console.progress(f"Drawing {job.name} ({job.language})")
    for file in (*laid.colour.files, *laid.saver.files):
        for paper in selection.papers if selection.has_any(file.editions) else ():
            pdf = press.home_pdf(file, paper, job.stem(file), selection.back_offset)
            yield replace(pdf, batch=job.batch("build", paper, *file.editions))
    yield from _web_pages(press, laid, selection)
    if job.game.player_sheet and selection.has_any(job.game.largest):
        yield name_sheets_file(job, job.game.player_sheet)
    for order in laid.orders if selection.has_any(job.game.largest) else ():
        yield from order_files(press, order)


def printer_test_files(
    press: Press, test: HomeFile, games: Sequence[LaidGame], selection: Selection
) -> Iterator[Output]:
    """It belongs to each game's largest edition."""
    largest = tuple(dict.fromkeys(name for laid in games for name in laid.job.game.largest))
    test, theme = replace(test, editions=largest), press.templates.season.name
    stem = f"{theme}/{theme}-{test.name}" if theme else test.name
    for paper in selection.papers if selection.has_any(largest) else ():
        yield press.home_pdf(test, paper, stem, selection.back_offset)


def svg_files(press: Press, laid: LaidGame, selection: Selection) -> Iterator[Output]:
    job = laid.job
    for printables, theme in (laid.colour, press.theme), (laid.saver, press.theme.ink_saver):
        for piece, side in printables.sides:
            if selection.has_any(editions := piece.editions or job.game.largest):
                name = job.season.file_name(side.name) + theme.suffix
                path = f"{job.name}/svg/{job.language}/{name}.svg"
                svg = write_svg(piece.form.cut_out(side()), side.title, theme.inks)
                output = Output(path, svg, "designers", 1, editions, "svg", side.title)
                yield _for_screens(job, output)


def _web_pages(press: Press, laid: LaidGame, selection: Selection) -> Iterator[Output]:
    job = laid.job
    for rules in laid.colour.rule_books:
        if selection.has_any(editions := (rules.edition.name,)):
            page, title = rules_page(job.kit, rules), page_title(job.kit, rules)
            path = job.path(f"rules-{rules.edition.name}-{job.language}.html")
            if len(page) > LARGEST_PAGE and press.templates.has_own_art:
                problem = f"its art makes it {len(page) // 1000} kB, which loads slowly on a phone"
                press.faults.warn(Fault(path, "", problem, "Give detailed figures as PNG or JPEG."))
            yield _for_screens(job, Output(path, page, WEB_AUDIENCE, 0, editions, "web", title))


def name_sheets_file(job: Job, sheet: PlayerSheet[Any]) -> Output:
    kit, say = job.kit, job.kit.say

    def choice(tree: str) -> Choice:
        name, hint = (f"trees.{tree}.{part}" for part in ("name", "suits"))
        title = say(name) if name in say else sheet.title(kit, tree)
        looks = (sheet.untagged(look, job.content, tree) for look in (kit, kit.ink_saver()))
        return Choice(title, say(hint) if hint in say else "", *looks)

    choices = [choice(tree) for tree in sheet.trees(job.content)]
    page = name_sheets_page(kit, choices, sheet.tag)
    path, title = job.path(f"name-sheets-{job.language}.html"), kit.file_title("name_sheets.title")
    return _for_screens(
        job, Output(path, page, "a class or a party", 0, job.game.largest, "name-sheets", title)
    )


def _for_screens(job: Job, output: Output) -> Output:
    """It is made whichever paper is asked for."""
    batch = job.batch("build", "screen", *output.editions)
    return replace(output, language=job.language, batch=batch)


def check_offset(games: Sequence[LaidGame], selection: Selection) -> None:
    limits = [
        limit
        for laid in games
        for file in laid.colour.files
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
