"""What a run did to its output folder, on standard output."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path, PurePosixPath

from treepress import console
from treepress.delivery.products import BY_THE_DOZEN
from treepress.delivery.record import Entry
from treepress.faults import counted

MOST_PER_FOLDER = 8


def wrote(folder: Path, entries: Sequence[Entry]) -> None:
    by_path = {entry.path: entry for entry in entries}
    rows = {name: [by_path[path] for path in paths] for name, paths in _rows(by_path)}
    width = max(map(len, rows), default=0)
    console.say(f"Wrote {counted(len(entries), 'file')} in {folder}:")
    for name, (first, *more) in rows.items():
        pages = counted(first.pages, "page") if first.pages else ""
        extent = counted(1 + len(more), "file") if more else pages
        size = f"{max(1, round(sum(entry.size for entry in rows[name]) / 1000))} kB"
        console.say(f"  {name:<{width}}  {extent:>9}  {size:>8}  for {first.audience}")


def removed(paths: Sequence[str]) -> None:
    _list(f"Removed {counted(len(paths), 'file')} that this no longer makes:", paths)


def kept(place: Path, paths: Sequence[str]) -> None:
    files = counted(len(paths), "old file")
    _list(f"Moved {files} that you may have changed to {place}:", paths)


def _list(heading: str, paths: Sequence[str]) -> None:
    if paths:
        console.say(heading)
    for name, (_, *more) in _rows(paths):
        console.say(f"  {name}" + f"  {1 + len(more)} files" * bool(more))


def _rows(paths: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    for (parent, suffix), alike in groupby(sorted(paths, key=_place), key=_place):
        files = list(alike)
        if suffix in BY_THE_DOZEN and len(files) > MOST_PER_FOLDER:
            yield f"{parent}/*{suffix}", files
        else:
            yield from ((file, [file]) for file in files)


def _place(path: str) -> tuple[PurePosixPath, str]:
    return PurePosixPath(path).parent, PurePosixPath(path).suffix
