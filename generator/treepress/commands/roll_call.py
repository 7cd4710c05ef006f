"""Gathers the players from every list, asks what a list leaves open, and shows who was read."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from treepress import console
from treepress.content.words import Phrase
from treepress.drawing.fonts import describe
from treepress.faults import Faults, Refusal
from treepress.names.cells import clean
from treepress.names.columns import Unclear
from treepress.names.lists import CLASS_SIZED, Roll, read_names
from treepress.names.rows import MOST_NAMES, column_numbers, too_many
from treepress.spreadsheets.files import CONTROL

VALUES_SHOWN = 4  # of each column, in a question


class Party(NamedTuple):
    """The options of `sheets`."""

    files: Sequence[Path]
    typed: Sequence[str]
    columns: Sequence[str]
    sheets: Sequence[str]
    encoding: str
    copies: int | None
    spares: int
    fonts: Sequence[Path]
    tree: str | None
    paper: str
    saver: bool


class Player(NamedTuple):
    name: Phrase
    class_: str  # empty unless there are several
    list_name: str


def call_roll(party: Party, faults: Faults) -> list[Player]:
    """A child's class is the one that the list gives, or else the list's own name."""
    files = list({file.absolute(): file for file in party.files}.values())
    rolls = [_read(file, party) for file in files] + [_typed(party.typed)]
    stated = [set(roll.classes) - {""} for roll in rolls]
    players = []
    for roll, title, classes in zip(rolls, [*_titles(files), ""], stated, strict=True):
        is_ambiguous = len(classes) == 1 and stated.count(classes) > 1  # two lists of "Year 3"
        for name, class_ in zip(roll.names, roll.classes, strict=True):
            by_file = title if len(files) > 1 else ""
            class_ = f"{class_}, {by_file}" if is_ambiguous else class_ or by_file
            players.append(Player(name, class_, title))
    if len(players) > MOST_NAMES:
        raise too_many(", ".join(map(str, files)) or "--name")
    if len({player.class_ for player in players} - {""}) < 2:
        players = [player._replace(class_="") for player in players]
    console.progress(*_account(players))
    for roll in rolls:
        faults.warn(*roll.warnings)
        for note in roll.notes:
            place = f"{note.file}: " * (len(files) > 1) + note.where
            console.note([f"{place}: {note.problem}."])
    return players


def _read(file: Path, party: Party) -> Roll:
    try:
        return read_names(file, party.columns, party.sheets, party.encoding)
    except Unclear as doubt:
        if party.columns or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            raise
        return read_names(file, [_ask(doubt)], party.sheets, party.encoding)


def _typed(typed: Sequence[str]) -> Roll:
    names = [Phrase(name, "--name", f"number {n}") for n, name in enumerate(typed, start=1)]
    for name in names:
        if control := CONTROL.search(name):
            problem = f"it has the unprintable character {describe(control[0])}"
            raise Refusal(name.fault(problem, "Type it again, or use a UTF-8 file and --names."))
        if not clean(name):
            raise Refusal(name.fault("it is empty", "For sheets with no name, use --copies."))
    return Roll([name.reworded(clean(name)) for name in names], [""] * len(names))


def _ask(doubt: Unclear) -> str:
    def among_them(answer: str) -> str:
        answer = ",".join(answer.replace(",", " ").split())
        if not {n + 1 for n in column_numbers(answer) or [-1]} <= doubt.columns.keys():
            raise click.BadParameter("Give one of the numbers above.")
        return answer

    (fault,) = doubt.faults
    console.progress(f"{fault.file}: {fault.where}: {fault.problem}.")
    for number, values in doubt.columns.items():
        shown = " | ".join(value[:30] for value in values[:VALUES_SHOWN])
        console.progress(f"  {number:>2}  {shown}")
    question = "Which column has the players? (Such as 2, or 2,3 if each has a player)"
    return str(click.prompt(question, value_proc=among_them, err=True))


def _titles(files: Sequence[Path]) -> list[str]:
    """Each list's name, with as much of its path as tells it from the others."""
    names = [file.stem for file in files]
    for tried in ([f"{f.absolute().parent.name} {f.stem}" for f in files], map(str, files)):
        names = names if len(set(names)) == len(names) else list(tried)
    return [clean("".join(filter(str.isprintable, name))) for name in names]


def _account(players: Sequence[Player]) -> Iterator[str]:
    if len(players) > CLASS_SIZED:
        first, last = (f'"{name[:40]}" ({name.key})' for name, *_ in (players[0], players[-1]))
        yield f"Names: {len(players)}, from {first} to {last}"
        classes = [player.class_ for player in players if player.class_]
        yield from (f"  {each}: {classes.count(each)}" for each in dict.fromkeys(classes))
    elif players:
        yield f"Names: {len(players)}"
        width = max(len(player.name.key) for player in players)
        for name, class_, _ in players:
            yield f"  {name.key:<{width}}  {name[:60]}" + f"  ({class_})" * bool(class_)
