"""The command line. Each command imports what it needs, so that --help is instant."""

from __future__ import annotations

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from treepress import console
from treepress.commands import options
from treepress.commands.options import FILE_OR_FOLDER, choice, reads_content, writes_files
from treepress.faults import Refusal
from treepress.games.star_on_top.books import GAME as BOOKS_GAME
from treepress.games.star_on_top.books import USUAL_SEED
from treepress.outputs import Output

if TYPE_CHECKING:
    from treepress.press import Press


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


@commands.command()
@options.game()
@options.edition()
@options.paper(help="Only this paper size.")
@options.language()
@options.back_offset()
@writes_files
@reads_content
def build(
    press: Press,
    game: str | None,
    edition: str | None,
    paper: str | None,
    lang: str,
    back_offset: tuple[float, float],
) -> Iterable[Output]:
    """Check the content, then write every file."""
    from treepress.commands.build import build
    from treepress.drawing.geometry import Point
    from treepress.production.examination import Selection

    papers = [paper] if paper else options.PAPER_NAMES
    return build(press, game, lang, Selection(edition, papers, Point(*back_offset)))


@commands.command()
@options.game()
@options.language(default="all", help="Only this language.")
@reads_content
def check(press: Press, game: str | None, lang: str) -> None:
    """Hold the content against the rules and the pages. Writes nothing."""
    from treepress.commands.check import check_all

    check_all(press, game, lang)
    click.echo("No faults: the content agrees with the rules, and every text fits.")


@commands.command()
@options.game(help="The game to show first.")
@options.language(help="The language to show first.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: a free one]"
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@reads_content
def proof(press: Press, game: str | None, lang: str, port: int, no_browser: bool) -> None:
    """Show every page in the browser, following each save. Writes nothing."""
    from treepress.commands.proof import proof

    proof(press, game, lang, port, browser=not no_browser)


@commands.command()
@options.game()
@options.preset(
    default="standard",
    help="standard, drivethrucards, europe, thegamecrafter, makeplayingcards, or one of your own.",
)
@click.option(
    "--parts", is_flag=True, help="Add the box, the booklet, and the pad or board and tiles."
)
@options.language()
@writes_files
@reads_content
def shop(press: Press, game: str | None, preset: str, parts: bool, lang: str) -> Iterable[Output]:
    """Write the cards for a print shop, with a job ticket."""
    from treepress.commands.shop import shop_files

    return shop_files(press, game, lang, preset, parts)


@commands.command()
@click.argument("file", type=FILE_OR_FOLDER)
@options.preset(help="[default: the one in the file's name, or standard]")
@options.templates()
@options.theme()
def preflight(file: Path, preset: str | None, templates: Path | None, theme: str) -> None:
    """Judge a print-shop PDF as it stands on disk."""
    from treepress.commands.preflight import preflight_file

    sys.exit(preflight_file(file, preset, templates, theme))


@commands.command()
@click.option(
    "--names",
    type=FILE_OR_FOLDER,
    multiple=True,
    metavar="FILE",
    help="A list: text, CSV, .xlsx, .xls or .ods. Repeat it for more classes.",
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
@click.option(
    "--tree", metavar="NAME", help="small, medium, classic, giant or your own.  [default: classic]"
)
@options.paper(default="a4")
@click.option("--ink-saver", is_flag=True, help="Black lines only, to colour in.")
@options.language()
@options.out()
@reads_content
def sheets(
    press: Press,
    names: tuple[Path, ...],
    name: tuple[str, ...],
    copies: int | None,
    spares: int,
    column: tuple[str, ...],
    sheet: tuple[str, ...],
    encoding: str,
    name_font: tuple[Path, ...],
    tree: str | None,
    paper: str,
    ink_saver: bool,
    lang: str,
    out: Path,
) -> None:
    """Write one PDF with a Star on Top sheet for each player."""
    if tree and not (names or name or copies or spares):
        copies = 1
    if bool(names or name) == bool(copies):
        raise click.UsageError("Give either names (--names FILE, --name NAME) or --copies N.")
    if (column or sheet) and not names:
        raise click.UsageError(f"{'--column' if column else '--sheet'} goes with --names FILE.")
    if copies and spares:
        raise click.UsageError("--spares goes with --names FILE or --name NAME.")
    from treepress.commands.roll_call import call_roll
    from treepress.commands.sheets import Party, write_sheets

    players = call_roll(names, name, column, sheet, encoding, press.faults)
    party = Party(players, copies or spares, paper, ink_saver, name_font, tree)
    write_sheets(press, lang, party, out)


@commands.command()
@click.argument("name", required=False, type=str.lower)
@options.seed()
@options.paper(help="Only this paper size.")
@click.option("--ink-saver", is_flag=True, help="Black lines only, for a photocopier.")
@click.option("--paperback", is_flag=True, help="The interior and the cover for Amazon KDP.")
@options.language()
@writes_files
@reads_content
def book(
    press: Press,
    name: str | None,
    seed: int,
    paper: str | None,
    ink_saver: bool,
    paperback: bool,
    lang: str,
) -> Iterable[Output]:
    """Write a book of Star on Top puzzles and new trees. With no NAME, list the books."""
    from treepress.commands.book import book_files, list_books, paperback_files

    if not name:
        list_books(press, lang)
        click.get_current_context().exit()
    if paperback:
        if paper not in (None, "letter"):
            raise click.UsageError(f"A paperback is 8.5 x 11 in, so leave out --paper {paper}.")
        return paperback_files(press, name, seed, lang)
    return book_files(press, name, seed, lang, [paper] if paper else options.PAPER_NAMES, ink_saver)


@commands.command()
@click.option("--store", type=choice("etsy", "itch", "tpt"), required=True)
@options.game()
@click.option("--book", type=str.lower, metavar="NAME", help="This book, in place of the games.")
@options.seed(default=None)
@options.language()
@writes_files
@reads_content
def package(
    press: Press, store: str, game: str | None, book: str | None, seed: int | None, lang: str
) -> Iterable[Output]:
    """Write what gets uploaded to a store, with its listing's words, pictures and preview."""
    if seed is not None and book is None:
        raise click.UsageError("--seed goes with --book NAME.")
    if book is not None and game not in (None, BOOKS_GAME):
        raise click.UsageError(f"{game} has no books. Leave --game out.")
    from treepress.commands.package import package, package_book

    if book is not None:
        return package_book(press, book, USUAL_SEED if seed is None else seed, lang, store)
    return package(press, game, lang, store)


@commands.command()
@options.game()
@options.templates()
@options.theme()
@click.option("--write", is_flag=True, help="Update the example game, dream tree and ladder.")
def balance(game: str | None, templates: Path | None, theme: str, write: bool) -> None:
    """Simulate the games, and fit Star on Top to its golden baubles."""
    if write and not templates:
        raise click.UsageError("--write goes with --templates DIR: our own content is not changed.")
    from treepress.commands.balance import balance

    balance(templates, theme, game, write)


@commands.command()
@click.argument("language", metavar="CODE")
@click.option(
    "--from",
    "file",
    type=FILE_OR_FOLDER,
    metavar="FILE",
    help="Read this workbook back into your templates.",
)
@options.game()
@options.templates(help="Your own templates. With --from, the folder is made if need be.")
@options.theme()
@options.out()
def translate(
    language: str,
    file: Path | None,
    game: str | None,
    templates: Path | None,
    theme: str,
    out: Path,
) -> None:
    """Write a workbook for a translator, or read one back. With en, reword the games."""
    from treepress.commands.translate import Desk

    desk = Desk(templates, theme, game, language)
    if not file:
        desk.send(out)
    elif templates:
        desk.receive(file, templates)
    else:
        raise click.UsageError("--from goes with --templates DIR: our own texts are not changed.")


@commands.command()
@click.argument("folder", metavar="DIR", type=FILE_OR_FOLDER)
@click.option("--changes", is_flag=True, help="Copy nothing, and list the edits in DIR.")
@options.theme(help="Copy this theme in place of Christmas: cherry-on-top.")
def templates(folder: Path, theme: str, changes: bool) -> None:
    """Copy the editable content and an illustrator's brief into DIR, replacing nothing."""
    from treepress.commands.copy_templates import copy_templates, list_changes

    if changes:
        list_changes(folder, theme)
        return
    copied, kept = copy_templates(folder, theme)
    also = f", and kept {kept} that were there" if kept else ""
    click.echo(f"Copied {copied} files to {folder}{also}.")
    click.echo(f'Edit them, then run: treepress build --templates "{folder}"')
