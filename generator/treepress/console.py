"""What a command tells its user: progress and warnings on stderr, results on stdout."""

import io
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

import click

from treepress.faults import Fault


def say(*lines: str) -> None:
    for line in lines:
        click.echo(printable(line))


def progress(*lines: str) -> None:
    for line in lines:
        click.echo(printable(line), err=True)


def note(notes: Iterable[str]) -> None:
    progress(*(f"Note: {text}" for text in notes))


def warn(warnings: Iterable[Fault]) -> None:
    for warning in warnings:
        click.echo(f"{click.style('Warning:', 'yellow')} {printable(warning)}", err=True)


def report_faults(faults: Sequence[Fault]) -> None:
    for fault in faults:
        click.echo(f"{click.style('Error:', 'red')} {printable(fault)}", err=True)
    if len(faults) > 1:
        click.echo(f"{len(faults)} faults.", err=True)


def report_lost_output(error: OSError) -> None:
    """Files report their own errors, so one that gets this far is from a full or closed stream."""
    with suppress(OSError):
        problem = f"it cannot be written ({error.strerror})"
        remedy = "Any files were written all the same."
        report_faults([Fault(error.filename or "standard output", "", problem, remedy)])
    # Python would try what is left in the buffers once more at exit, and print a traceback.
    sys.stdout = sys.stderr = io.StringIO()


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """The lines of an indented table."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["    " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def printable(message: object) -> str:
    """Messages quote users' files, which must not be able to steer the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(message))
