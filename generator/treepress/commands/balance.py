"""Simulates the games as a templates folder has them, and can bring the folder up to date."""

import os
from collections.abc import Iterator
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

import click
from msgspec import json

from treepress import console
from treepress.content.templates import Templates
from treepress.content.toml import Table, nested, read_text
from treepress.content.toml_edit import edited
from treepress.delivery.drafts import write_all
from treepress.faults import Fault, Faults, Refusal, blaming
from treepress.games.catalogue import GAMES, game_named
from treepress.games.game import Game
from treepress.outputs import Output

CAUTION = "A computer player is not a child: try the games at a real table too."


def run(folder: Path | None, theme: str, only: str | None, write: bool) -> None:
    if write and not folder:
        raise click.UsageError("--write goes with --templates DIR: our own content is not changed.")
    templates, faults, games = Templates(folder, theme), Faults(), []
    for game in map(game_named, templates.games(only, GAMES)):
        with faults.gathering(), blaming(templates.shown(game.file)):
            content = templates.load(game.file, game.content)
            _refuse_faults(game, content, but_for=game.balance.keys)
            mended = game.balance.mended(content)
            _refuse_faults(game, mended)
            games.append((game, mended, dict(_changes(game, content, mended))))
    console.note(templates.notes())
    faults.refuse_if_any()

    outcomes = [
        _update(folder / game.file, changes, write)
        for game, _, changes in games
        if folder and game.balance.keys
    ]
    for game, mended, _ in games:
        console.progress(f"Playing {game.name}")
        click.echo("\n".join(game.balance.report(mended)) + "\n")
    console.say(CAUTION, *outcomes)


def _refuse_faults(game: Game[Any], content: Any, but_for: tuple[str, ...] = ()) -> None:
    faults = [f for f in game.check(content) if not f.warning and not f.where.startswith(but_for)]
    if faults:
        raise Refusal(*faults)


def _changes(game: Game[Any], *contents: Any) -> Iterator[tuple[str, Any]]:
    """The keys that differ between two contents, each with its later value."""
    tables = json.decode(json.encode(contents))  # with lists for tuples, as TOML has them
    for key in game.balance.keys:
        before, after = (reduce(getitem, key.split("."), table) for table in tables)
        if after != before:
            yield key, after


def _update(file: Path, changes: dict[str, Any], write: bool) -> str:
    """Says what it did, or would do."""
    if not changes:
        return f"{file} needs no change."
    if not write:
        return f"Nothing was written. Add --write to update {', '.join(changes)} in {file}."
    _write(file, nested({tuple(key.split(".")): value for key, value in changes.items()}))
    return f"Updated {', '.join(changes)} in {file}."


def _write(file: Path, changes: Table) -> None:
    text, shown, target = read_text(file), str(file), file.resolve()
    if not os.access(target, os.W_OK):
        raise Refusal(Fault(shown, "", "it is read-only", "Allow writing, or leave out --write."))
    mode = target.stat().st_mode
    write_all(target.parent, [Output(target.name, edited(text, changes, shown).encode(), "you")])
    target.chmod(mode)
