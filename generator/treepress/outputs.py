"""Finished files. Each is written as a draft, and none is put in place until all are ready."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from treepress.faults import Fault, Refusal

DRAFTS = ".drafts-"


@dataclass(frozen=True)
class Output:
    path: str  # inside the output folder
    data: bytes
    audience: str
    pages: int = 1
    editions: tuple[str, ...] = ()
    kind: str = ""  # shared by its other papers and looks; a buyer's read-me explains each kind
    title: str = ""
    language: str = ""
    paper: str = ""
    # Names the files that are only ever made together, so it holds every option that picks them.
    # What a batch had last time and lacks now is removed. A file with none is a batch of its own.
    batch: str = ""


def write_all(folder: Path, outputs: Iterable[Output]) -> None:
    """For a folder that is the user's own, in which we keep no record."""
    with Drafts(folder, within=folder) as drafts:
        for output in outputs:
            drafts.add(output)
        drafts.place()


class Drafts:
    """A run's files for a folder. They wait in one of their own, which goes when the run ends."""

    def __init__(self, folder: Path, within: Path) -> None:
        self._folder, self.room = folder, within / f"{DRAFTS}{uuid.uuid4().hex}"
        self._waiting: dict[str, Path] = {}

    def __enter__(self) -> "Drafts":
        with writing(self._folder):
            self.room.mkdir(parents=True)
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self.room, ignore_errors=True)

    def add(self, output: Output) -> None:
        draft = self._waiting.setdefault(output.path, self.room / str(len(self._waiting)))
        with writing(self._folder / output.path):
            draft.write_bytes(output.data)

    def make_way(self) -> None:
        """Finds what would stop the placing half-way, while nothing has changed."""
        for target in (self._folder / path for path in self._waiting):
            with writing(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                if not os.access(target.parent, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                if target.is_dir():
                    problem = "a folder is in this file's place"
                    raise Refusal(Fault(str(target), "", problem, "Move it."))

    def place(self) -> None:
        self.make_way()
        paths = list(self._waiting)
        for placed, path in enumerate(paths):
            with writing(self._folder / path, new=paths[:placed], old=paths[placed:]):
                move(self._waiting[path], self._folder / path)


def move(file: Path, target: Path) -> None:
    try:
        file.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        target.unlink(missing_ok=True)  # a folder on the way is a link to another disk
        shutil.move(file, target)


@contextmanager
def writing(target: Path, new: Iterable[str] = (), old: Iterable[str] = ()) -> Iterator[None]:
    """Refuses on an error of the system's, and says how far the folder has got."""
    try:
        yield
    except OSError as error:
        standing = "no file has changed"
        if new:
            standing = (
                f"these files are new: {', '.join(new)};"
                f" and these are still old, or missing: {', '.join(old)}"
            )
        problem = f"it cannot be written ({error.strerror}), so {standing}"
        remedy = "Choose a folder that you can write to, and close the file if it is open."
        raise Refusal(Fault(str(target), "", problem, remedy)) from error
