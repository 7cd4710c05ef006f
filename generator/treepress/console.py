"""What a command tells its user: progress and warnings on stderr, results on stdout."""

import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path, PurePosixPath

import click

from treepress.faults import Fault
from treepress.outputs import Output

LISTED_BY_FOLDER = (".svg", ".png")  # they come by the dozen
MOST_PER_FOLDER = 8


def progress(message: str) -> None:
    click.echo(message, err=True)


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


def printable(message: object) -> str:
    """Messages quote users' files, which must not be able to steer the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(message))


def list_outputs(folder: Path, outputs: Sequence[Output]) -> None:
    rows = list(_rows(outputs))
    width = max((len(name) for name, _, _ in rows), default=0)
    click.echo(f"Wrote {_count(len(outputs), 'file')} in {printable(folder)}:")
    for name, extent, files in rows:
        click.echo(f"  {name:<{width}}  {extent:>9}  {_size(files):>8}  for {files[0].audience}")


def _rows(outputs: Sequence[Output]) -> Iterator[tuple[str, str, list[Output]]]:
    for (parent, suffix), alike in groupby(sorted(outputs, key=_place), key=_place):
        files = list(alike)
        if suffix in LISTED_BY_FOLDER and len(files) > MOST_PER_FOLDER:
            yield f"{parent}/*{suffix}", _count(len(files), "file"), files
        else:
            for file in files:
                yield file.path, _count(file.pages, "page") if file.pages else "", [file]


def _place(output: Output) -> tuple[PurePosixPath, str]:
    path = PurePosixPath(output.path)
    return path.parent, path.suffix


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _size(outputs: Sequence[Output]) -> str:
    return f"{max(1, round(sum(len(output.data) for output in outputs) / 1000))} kB"
