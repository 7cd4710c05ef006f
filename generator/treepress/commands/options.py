"""The options that commands share, each declared once. Nothing heavy is imported until a run."""

import re
from collections.abc import Callable, Iterable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from treepress.games.catalogue import GAMES, game_named
from treepress.games.star_on_top.books import USUAL_SEED
from treepress.outputs import Output

PAPER_NAMES = ("a4", "letter")
MILLIMETRES = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?\s*"
FILE_OR_FOLDER = click.Path(path_type=Path)


def choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


def _edition(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    names = {edition.name for game in GAMES for edition in game_named(game).editions}
    return choice(*sorted(names)).convert(text, option, context)


def _offset(_context: click.Context, _option: click.Parameter, text: str) -> tuple[float, float]:
    match = re.fullmatch(f"{MILLIMETRES},{MILLIMETRES}", text.replace("\N{MINUS SIGN}", "-"))
    if not match:
        remedy = "give two numbers of millimetres with a comma between, as in 1.5,-2"
        raise click.BadParameter(remedy)
    return float(match[1]), float(match[2])


# A command calls one of these, and may give it its own default or help.
defaulted = partial(click.option, show_default=True)
named = partial(click.option, type=str.lower, metavar="NAME")
path = partial(defaulted, type=FILE_OR_FOLDER, metavar="DIR")
game = partial(click.option, "--game", type=choice(*GAMES), help="Only this game.")
paper = partial(defaulted, "--paper", type=choice(*PAPER_NAMES))
preset = partial(named, "--preset", show_default=True)
theme = partial(
    named, "--theme", default="", help="Another season in place of Christmas: cherry-on-top."
)
templates = partial(path, "--templates", "folder", help="Your own templates, laid over ours.")
out = partial(path, "--out", default="output", help="Where the files go.")
language = partial(
    defaulted,
    "--lang",
    "language",
    default="en",
    metavar="CODE",
    help="en, en-us, de, fr, es, one of your own, or all.",
)
edition = partial(
    click.option,
    "--edition",
    callback=_edition,
    metavar="NAME",
    help="Only this edition: free or full.",
)
back_offset = partial(
    click.option,
    "--back-offset",
    default="0,0",
    callback=_offset,
    metavar="X,Y",
    help="Move the backs X mm right and Y mm down, as read from the printer test.",
)
seed = partial(
    defaulted,
    "--seed",
    type=int,
    default=USUAL_SEED,
    metavar="N",
    help="Another number gives a book other puzzles and trees.",
)


def reads_content(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options that choose the content, and hands the command a `press` in their place."""

    @templates()
    @theme()
    @wraps(command)
    def run(folder: Path | None, theme: str, **others: Any) -> Any:
        from treepress.press import Press

        press = click.get_current_context().obj = Press(folder, theme)
        return command(press=press, **others)

    return run


def writes_files(command: Callable[..., Iterable[Output]], begins_index: bool = False) -> Any:
    """Adds --out, and delivers there what the command returns."""

    @out()
    @wraps(command)
    def run(out: Path, **others: Any) -> None:
        from treepress.delivery.deliver import deliver
        from treepress.production.index import update_index, write_index

        outputs, press = command(**others), click.get_current_context().obj
        deliver(out, press.reporting(outputs))
        (write_index if begins_index else update_index)(press, out)

    return run
