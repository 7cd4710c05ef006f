"""Each command's options. Its work is imported only when it runs, so that --help is instant."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import click
from click import IntRange, argument, option

from treepress import console
from treepress.commands import options
from treepress.commands.options import FILE_OR_FOLDER, choice, reads_content, writes_files
from treepress.faults import Refusal

flag, repeated = partial(option, is_flag=True), partial(option, multiple=True)
files = partial(repeated, type=FILE_OR_FOLDER, metavar="FILE")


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


def command(name: str, summary: str, *decorators: Callable[[Any], Any]) -> None:
    """Its options go to `run` in commands/NAME.py."""

    def run(**chosen: Any) -> Any:
        return import_module(f"treepress.commands.{name}").run(**chosen)

    for decorator in reversed(decorators):
        run = decorator(run)
    commands.command(name, help=summary)(run)


command(
    "build",
    "Check the content, then write every file.",
    options.game(),
    options.edition(),
    options.paper(help="Only this paper size."),
    options.language(),
    options.back_offset(),
    partial(writes_files, begins_index=True),
    reads_content,
)
command(
    "check",
    "Hold the content against the rules and the pages. Writes nothing.",
    options.game(),
    options.language(default="all", help="Only this language."),
    reads_content,
)
command(
    "proof",
    "Show every page in the browser, following each save. Writes nothing.",
    options.game(help="The game to show first."),
    options.language(help="The language to show first."),
    option("--port", type=IntRange(0, 65535), default=0, metavar="N", help="[default: a free one]"),
    flag("--no-browser", help="Only print the address."),
    reads_content,
)
command(
    "shop",
    "Write the cards for a print shop, with a job ticket.",
    options.game(),
    options.preset(
        default="standard",
        help="standard, drivethrucards, europe, thegamecrafter, makeplayingcards,"
        " or one of your own.",
    ),
    flag("--parts", "with_parts", help="Add the box, the booklet, and the pad or board and tiles."),
    options.language(),
    writes_files,
    reads_content,
)
command(
    "preflight",
    "Judge a print-shop PDF as it stands on disk.",
    argument("file", type=FILE_OR_FOLDER),
    options.preset(help="[default: the one in the file's name, or standard]"),
    options.templates(),
    options.theme(),
)
command(
    "sheets",
    "Write one PDF with a Star on Top sheet for each player.",
    files(
        "--names",
        "files",
        help="A list: text, CSV, .xlsx, .xls or .ods. Repeat it for more classes.",
    ),
    repeated("--name", "typed", help="One player. Repeat it for more."),
    option("--copies", type=IntRange(1, 10_000), metavar="N", help="Sheets with no name."),
    option(
        "--spares",
        type=IntRange(0, 10_000),
        default=0,
        metavar="N",
        help="Sheets with no name, after the named ones.",
    ),
    repeated(
        "--column",
        "columns",
        help="The heading or number of the column with the names. Repeat it to join columns.",
    ),
    repeated(
        "--sheet", "sheets", help="The name or number of a workbook's sheet. Repeat it for more."
    ),
    option("--encoding", default="utf-8", show_default=True, help="The list's encoding."),
    files("--name-font", "fonts", help="A font to try first for the names. Repeat it for more."),
    option(
        "--tree",
        metavar="NAME",
        help="small, medium, classic, giant or your own.  [default: classic]",
    ),
    options.paper(default="a4"),
    flag("--ink-saver", "saver", help="Black lines only, to colour in."),
    options.language(),
    options.out(),
    reads_content,
)
command(
    "book",
    "Write a book of Star on Top puzzles and new trees. With no NAME, list the books.",
    argument("name", required=False, type=str.lower),
    options.seed(),
    options.paper(help="Only this paper size."),
    flag("--ink-saver", "saver", help="Black lines only, for a photocopier."),
    flag("--paperback", help="The interior and the cover for Amazon KDP."),
    options.language(),
    writes_files,
    reads_content,
)
command(
    "package",
    "Write what gets uploaded to a store, with its listing's words, pictures and preview.",
    option("--store", "store_name", type=choice("etsy", "itch", "tpt"), required=True),
    options.game(),
    options.named("--book", help="This book, in place of the games."),
    options.seed(default=None),
    options.language(),
    writes_files,
    reads_content,
)
command(
    "balance",
    "Simulate the games, and fit Star on Top to its golden baubles.",
    options.game("only"),
    options.templates(),
    options.theme(),
    flag("--write", help="Update the example game, dream tree and ladder."),
)
command(
    "translate",
    "Write a workbook for a translator, or read one back. With en, reword the games.",
    argument("code"),
    options.path(
        "--from", "file", metavar="FILE", help="Read this workbook back into your templates."
    ),
    options.game(),
    options.templates(help="Your own templates. With --from, the folder is made if need be."),
    options.theme(),
    options.out(),
)
command(
    "templates",
    "Copy the editable content and an illustrator's brief into DIR, replacing nothing.",
    argument("folder", metavar="DIR", type=FILE_OR_FOLDER),
    flag("--changes", help="Copy nothing, and list the edits in DIR."),
    options.theme(help="Copy this theme in place of Christmas: cherry-on-top."),
)
