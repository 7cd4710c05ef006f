"""What we have written into an output folder. It has no times and no absolute paths."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import asdict, replace

from treepress import console
from treepress.content.files import read_bytes
from treepress.faults import Fault, Refusal
from treepress.outputs import Output

FILE = ".treepress/record.json"
LARGEST_FILE = 50_000_000
NAME = r"[^./\\:\x00][^/\\:\x00]*"  # so that a path stays inside, and off hidden files


class Entry(msgspec.Struct, frozen=True, order=True, omit_defaults=True):
    """An `Output`, without its bytes."""

    path: Annotated[str, msgspec.Meta(pattern=rf"^{NAME}(/{NAME})*\Z")]
    sha256: str
    size: int
    batch: str
    audience: str = ""
    title: str = ""
    kind: str = ""
    language: str = ""
    paper: str = ""
    editions: tuple[str, ...] = ()
    pages: int = 0


def entry_for(output: Output) -> Entry:
    facts = asdict(replace(output, title=str(output.title), batch=output.batch or output.path))
    data = facts.pop("data")
    return Entry(sha256=hashlib.sha256(data).hexdigest(), size=len(data), **facts)


def digest(file: Path) -> str | None:
    """None for whatever is not a plain file that we can read."""
    try:
        if file.is_symlink() or not file.is_file():
            return None
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return None


def read_record(folder: Path) -> list[Entry]:
    """The files that are still there."""
    file = folder / FILE
    if not os.path.lexists(file):
        return []
    try:
        entries = msgspec.json.decode(read_bytes(file, str(file), LARGEST_FILE), type=list[Entry])
    except (Refusal, msgspec.DecodeError, UnicodeError, RecursionError):
        problem = "this record of the folder's files is damaged, so a new one is begun"
        console.warn([Fault(str(file), "", problem, "Look for old files yourself, this once.")])
        return []
    return [entry for entry in entries if os.path.lexists(folder / entry.path)]


def write_record(folder: Path, entries: Iterable[Entry], draft: Path) -> None:
    lines = b",\n".join(map(msgspec.json.encode, sorted(set(entries))))
    draft.write_bytes(b"[\n" + lines + b"\n]\n")
    draft.replace(folder / FILE)
