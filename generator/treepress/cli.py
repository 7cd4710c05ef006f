"""The command line. Each command imports what it needs, so that --help is instant."""

import atexit
import gc
import io
import os
import re
import signal
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from treepress import console
from treepress.faults import Refusal
from treepress.games.catalogue import GAMES, game_named
from treepress.outputs import Output

PAPER_NAMES = ("a4", "letter")
MILLIMETRES = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?\s*"
FILE_OR_FOLDER = click.Path(path_type=Path)


def choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


game_option = click.option("--game", type=choice(*GAMES), help="Only this game.")
lang_option = click.option(
    "--lang",
    default="en",
    show_default=True,
    metavar="CODE",
    help="en, de, fr, es, one of your own, or all.",
)
out_option = click.option(
    "--out",
    type=FILE_OR_FOLDER,
    default="output",
    show_default=True,
    metavar="DIR",
    help="Where the files go.",
)
templates_option = click.option(
    "--templates", type=FILE_OR_FOLDER, metavar="DIR", help="Your own templates, laid over ours."
)


class Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")  # a console may lack a name's letters
        try:
            return super().invoke(context)
        except Refusal as refusal:
            console.report_faults(refusal.faults)
            context.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="treepress")
def commands() -> None:
    """Builds print-ready files for Star on Top and The Tree Trimming Game."""


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that drafts are cleared away
    # A run is short and keeps what it makes, so collecting, now or at exit, only costs time.
    gc.disable()
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads would spin
    try:
        commands(prog_name="treepress")
    except OSError as error:
        console.report_lost_output(error)
        sys.exit(1)


def read_offset(
    _context: click.Context, _option: click.Parameter, text: str
) -> tuple[float, float]:
    match = re.fullmatch(f"{MILLIMETRES},{MILLIMETRES}", text.replace("\N{MINUS SIGN}", "-"))
    if not match:
        raise click.BadParameter(
            "give two numbers of millimetres with a comma between, as in 1.5,-2"
        )
    return float(match[1]), float(match[2])


def read_edition(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    names = {edition.name for game in GAMES for edition in game_named(game).editions}
    return choice(*sorted(names)).convert(text, option, context)


def deliver(folder: Path, outputs: Iterable[Output]) -> None:
    from treepress.delivery.deliver import deliver

    deliver(folder, outputs)


@commands.command()
@game_option
@click.option(
    "--edition", callback=read_edition, metavar="NAME", help="Only this edition: free or full."
)
@click.option("--paper", type=choice(*PAPER_NAMES), help="Only this paper size.")
@lang_option
@click.option(
    "--back-offset",
    default="0,0",
    callback=read_offset,
    metavar="X,Y",
    help="Move the backs X mm right and Y mm down, as read from the printer test.",
)
@out_option
@templates_option
def build(
    game: str | None,
    edition: str | None,
    paper: str | None,
    lang: str,
    back_offset: tuple[float, float],
    out: Path,
    templates: Path | None,
) -> None:
    """Check the content, then write every file."""
    from treepress.commands.build import build
    from treepress.commands.check import Selection
    from treepress.drawing.geometry import Point
    from treepress.press import Press

    selection = Selection(edition, [paper] if paper else PAPER_NAMES, Point(*back_offset))
    deliver(out, build(Press(templates), game, lang, selection))


@commands.command()
@game_option
@click.option(
    "--lang", default="all", show_default=True, metavar="CODE", help="Only this language."
)
@templates_option
def check(game: str | None, lang: str, templates: Path | None) -> None:
    """Hold the content against the rules and the pages. Writes nothing."""
    from treepress.commands.check import check_all
    from treepress.press import Press

    check_all(Press(templates), game, lang)
    click.echo("No faults: the content agrees with the rules, and every text fits.")


@commands.command()
@click.option("--game", type=choice(*GAMES), help="The game to show first.")
@click.option(
    "--lang", default="en", show_default=True, metavar="CODE", help="The language to show first."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: a free one]"
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@templates_option
def proof(game: str | None, lang: str, port: int, no_browser: bool, templates: Path | None) -> None:
    """Show every page in the browser, following each save. Writes nothing."""
    from treepress.commands.proof import proof

    proof(templates, game, lang, port, browser=not no_browser)


@commands.command()
@game_option
@click.option(
    "--preset",
    default="standard",
    show_default=True,
    metavar="NAME",
    help="standard, drivethrucards, europe, thegamecrafter, makeplayingcards, or one of your own.",
)
@lang_option
@out_option
@templates_option
def shop(game: str | None, preset: str, lang: str, out: Path, templates: Path | None) -> None:
    """Write the cards for a print shop, with a job ticket."""
    from treepress.commands.shop import shop_files
    from treepress.press import Press

    deliver(out, shop_files(Press(templates), game, lang, preset.lower()))


@commands.command()
@click.argument("file", type=FILE_OR_FOLDER)
@click.option("--preset", metavar="NAME", help="[default: the one in the file's name, or standard]")
@templates_option
def preflight(file: Path, preset: str | None, templates: Path | None) -> None:
    """Judge a print-shop PDF as it stands on disk."""
    from treepress.commands.preflight import preflight_file

    sys.exit(preflight_file(file, preset and preset.lower(), templates))


@commands.command()
@click.option(
    "--names", type=FILE_OR_FOLDER, metavar="FILE", help="A list: text, CSV, .xlsx, .xls or .ods."
)
@click.option("--name", multiple=True, help="One player. Repeat it for more.")
@click.option("--copies", type=click.IntRange(1, 10_000), metavar="N", help="Sheets with no name.")
@click.option(
    "--spares",
    type=click.IntRange(0, 10_000),
    default=0,
    metavar="N",
    help="Sheets with no name, after the named ones.",
)
@click.option(
    "--column",
    multiple=True,
    help="The heading or number of the column with the names. Repeat it to join columns.",
)
@click.option(
    "--sheet", multiple=True, help="The name or number of a workbook's sheet. Repeat it for more."
)
@click.option("--encoding", default="utf-8", show_default=True, help="The list's encoding.")
@click.option(
    "--name-font",
    type=FILE_OR_FOLDER,
    multiple=True,
    metavar="FILE",
    help="A font to try first for the names. Repeat it for more.",
)
@click.option("--paper", type=choice(*PAPER_NAMES), default="a4", show_default=True)
@click.option("--ink-saver", is_flag=True, help="Black lines only, to colour in.")
@lang_option
@out_option
@templates_option
def sheets(
    names: Path | None,
    name: tuple[str, ...],
    copies: int | None,
    spares: int,
    column: tuple[str, ...],
    sheet: tuple[str, ...],
    encoding: str,
    name_font: tuple[Path, ...],
    paper: str,
    ink_saver: bool,
    lang: str,
    out: Path,
    templates: Path | None,
) -> None:
    """Write one PDF with a Star on Top sheet for each player."""
    if sum(map(bool, (names, name, copies))) != 1:
        raise click.UsageError("Give exactly one of --names FILE, --name NAME and --copies N.")
    if (column or sheet) and not names:
        raise click.UsageError(f"{'--column' if column else '--sheet'} goes with --names FILE.")
    if copies and spares:
        raise click.UsageError("--spares goes with --names FILE or --name NAME.")
    from treepress.commands.sheets import Party, sheet_files
    from treepress.names.lists import read_names, typed_names
    from treepress.press import Press

    press = Press(templates)
    roll = read_names(names, column, sheet, encoding) if names else typed_names(name)
    press.faults.warn(*roll.warnings)
    for line in roll.account():
        console.progress(console.printable(line))
    deliver(
        out,
        sheet_files(press, lang, Party(roll.names, copies or spares, paper, ink_saver, name_font)),
    )


@commands.command()
@click.option("--store", type=choice("etsy", "itch", "tpt"), required=True)
@game_option
@lang_option
@out_option
@templates_option
def package(store: str, game: str | None, lang: str, out: Path, templates: Path | None) -> None:
    """Write what gets uploaded to a store, with its listing's words, pictures and preview."""
    from treepress.commands.package import package
    from treepress.press import Press

    deliver(out, package(Press(templates), game, lang, store))


@commands.command()
@game_option
@templates_option
@click.option("--write", is_flag=True, help="Update the example game, dream tree and ladder.")
def balance(game: str | None, templates: Path | None, write: bool) -> None:
    """Simulate the games, and fit Star on Top to its golden baubles."""
    if write and not templates:
        raise click.UsageError("--write goes with --templates DIR: our own content is not changed.")
    from treepress.commands.balance import balance

    balance(templates, game, write)


@commands.command()
@click.argument("folder", metavar="DIR", type=FILE_OR_FOLDER)
def templates(folder: Path) -> None:
    """Copy the editable content and an illustrator's brief into DIR, replacing nothing."""
    from treepress.commands.copy_templates import copy_templates

    copied, kept = copy_templates(folder)
    also = f", and kept {kept} that were there" if kept else ""
    click.echo(f"Copied {copied} files to {folder}{also}.")
    click.echo(f'Edit them, then run: treepress build --templates "{folder}"')
