"""Each file is written as a draft, and none is put in place until all are ready."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock

from treepress.faults import Fault, Refusal
from treepress.outputs import Output

ROOM, ANY_ROOM = ".drafts-", ".drafts-" + "[0-9a-f]" * 32
LOCK = "lock"


def write_all(folder: Path, outputs: Iterable[Output]) -> None:
    """For a folder that is the user's own, in which we keep no record."""
    with drafting(folder, within=folder) as drafts:
        for output in outputs:
            drafts.add(output)
        drafts.place()


@contextmanager
def drafting(folder: Path, within: Path) -> Iterator["Drafts"]:
    """A run locks its room, and the system frees the lock however the run ends.

    So a room that is not locked was left by a killed run.
    """
    room = within / f"{ROOM}{uuid.uuid4().hex}"
    with ExitStack() as stack:
        with writing(folder):
            for old in filter(_is_abandoned, within.glob(ANY_ROOM)):
                shutil.rmtree(old, ignore_errors=True)
            room.mkdir(parents=True)
            stack.callback(shutil.rmtree, room, ignore_errors=True)
            stack.enter_context(FileLock(room / LOCK))
        yield Drafts(folder, room)


def _is_abandoned(room: Path) -> bool:
    with suppress(OSError):  # Timeout is one
        if not room.is_symlink():
            with FileLock(room / LOCK, blocking=False):
                return True
    return False


class Drafts:
    """A run's files for a folder, waiting in a room of their own."""

    def __init__(self, folder: Path, room: Path) -> None:
        self._folder, self.room = folder, room
        self._waiting: dict[str, Path] = {}

    def add(self, output: Output) -> None:
        draft = self._waiting.setdefault(output.path, self.room / str(len(self._waiting)))
        with writing(self._folder / output.path):
            if draft.exists() and draft.read_bytes() != output.data:
                remedy = "Give one of them another name in the templates."
                raise Refusal(Fault(output.path, "", "two files would have this name", remedy))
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


def numbered(file: Path) -> Iterator[Path]:
    """The file's name, then with -2, -3 and so on."""
    return (file.with_stem(f"{file.stem}-{n}") if n > 1 else file for n in count(1))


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
            standing = f"these files are new: {', '.join(new)};"
            standing += f" and these are still old, or missing: {', '.join(old)}"
        problem = f"it cannot be written ({error.strerror}), so {standing}"
        remedy = "Choose a folder that you can write to, and close the file if it is open."
        raise Refusal(Fault(str(target), "", problem, remedy)) from error
