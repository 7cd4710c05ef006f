"""Simulates the games as a templates folder has them, and can bring the folder up to date."""

import os
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from treepress import console
from treepress.commands import balance_report
from treepress.content.files import decode, read_bytes
from treepress.content.templates import Templates
from treepress.content.toml import LARGEST_FILE, Table
from treepress.content.toml_edit import edited
from treepress.faults import Fault, Faults, Refusal
from treepress.games.catalogue import GAMES, game_named
from treepress.games.game import Game
from treepress.games.star_on_top import balance as star_balance
from treepress.games.star_on_top.content import Content as StarContent
from treepress.games.star_on_top.game import GAME as STAR
from treepress.games.tree_trimming import rules, simulation
from treepress.games.tree_trimming.content import Content as TrimmingContent
from treepress.games.tree_trimming.content import all_tiles, whole_board
from treepress.games.tree_trimming.game import GAME as TRIMMING
from treepress.outputs import Output, write_all

Step = TypeVar("Step")

GAMES_AT_A_TABLE = 2000


def balance(folder: Path | None, game: str | None, write: bool) -> None:
    templates, faults, contents = Templates(folder), Faults(), {}
    for chosen in map(game_named, [game] if game else GAMES):
        with faults.gathering():
            content = contents[chosen.name] = templates.load(chosen.file, chosen.content)
            faults.add(*_faults(templates, chosen, content, star_balance.KEYS))
    faults.refuse_if_any()

    sections = []
    changes: Table = {}
    if STAR.name in contents:
        report, changes = _star_on_top(templates, contents[STAR.name])
        sections.append(report)
    if TRIMMING.name in contents:
        sections.append(_tree_trimming(contents[TRIMMING.name]))
    if folder and write and changes:
        _write(folder / STAR.file, changes)
    click.echo("\n\n".join([*sections, balance_report.CAUTION]))
    if folder and STAR.name in contents:
        file = console.printable(folder / STAR.file)
        click.echo(balance_report.outcome(file, changes, write))


def _star_on_top(templates: Templates, content: StarContent) -> tuple[str, Table]:
    study = star_balance.study(content, partial(_with_progress, "Playing Star on Top"))
    mended = star_balance.rebalanced(content, study)
    if mended is None:
        problem = "no example game was found for these baubles"
        raise Refusal(Fault(templates.shown(STAR.file), "golden", problem, "Move one of them."))
    if left := _faults(templates, STAR, mended):
        raise Refusal(*left)
    return balance_report.star_on_top(mended, study), star_balance.changes(content, mended)


def _tree_trimming(content: TrimmingContent) -> str:
    simulator, tiles = simulation.Simulator(whole_board(content)), all_tiles(content)
    deck, seeds = [card.sign for card in content.cards], range(GAMES_AT_A_TABLE)
    tables = [
        simulation.fairness(simulator.games(players, tiles, deck, seeds))
        for players in _with_progress("Playing Tree Trimming", rules.PLAYERS)
    ]
    return balance_report.tree_trimming(tables, GAMES_AT_A_TABLE)


def _faults(
    templates: Templates, game: Game[Any], content: Any, but_for: tuple[str, ...] = ()
) -> list[Fault]:
    return [
        fault.in_file(templates.shown(game.file))
        for fault in game.check(content)
        if not fault.warning and not fault.where.startswith(but_for)
    ]


def _with_progress(label: str, steps: Sequence[Step]) -> Iterator[Step]:
    with click.progressbar(steps, label=label, file=sys.stderr, show_eta=False) as bar:
        yield from bar


def _write(file: Path, changes: Table) -> None:
    """Reads the file afresh, so that what was saved during the games is not lost."""
    shown, target = str(file), file.resolve()
    text = decode(read_bytes(target, shown, LARGEST_FILE), shown, "Save it as UTF-8.")
    if not os.access(target, os.W_OK):
        raise Refusal(Fault(shown, "", "it is read-only", "Allow writing, or leave out --write."))
    mode = target.stat().st_mode
    write_all(target.parent, [Output(target.name, edited(text, changes, shown).encode(), "you")])
    target.chmod(mode)
