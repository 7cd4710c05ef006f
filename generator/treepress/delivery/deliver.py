"""Puts a run's files in place, and takes away those that the same request no longer makes."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import filterfalse, takewhile
from pathlib import Path, PurePosixPath

from filelock import FileLock

from treepress import console
from treepress.delivery import report, unrecorded
from treepress.delivery.drafts import LOCK, Drafts, drafting, move, numbered, writing
from treepress.delivery.record import FILE, Entry, digest, entry_for, read_record, write_record
from treepress.faults import Fault, Faults, Refusal
from treepress.outputs import Output

KEPT = "kept"  # the folder for what had to make way, and may be the user's


def deliver(
    folder: Path, outputs: Iterable[Output], rescue: Callable[[], None] = lambda: None
) -> None:
    """If making the outputs ends in a refusal, the folder stays as it was.

    `rescue` may move old files out of the way, just before the new ones take their places.
    """
    with _our_corner(folder) as ours, ExitStack() as stack:
        turn = FileLock(ours / LOCK)  # one run at a time begins its drafts, or puts them in place
        with writing(folder), turn:
            drafts = stack.enter_context(drafting(folder, within=ours))
        made = []
        for output in outputs:
            drafts.add(output)
            made.append(entry_for(output))
        with writing(folder / FILE), turn:
            rescue()
            delivery = _Delivery(folder, made)
            delivery.settle(drafts)
    report.wrote(folder, made)
    report.removed(delivery.removed)
    report.kept(folder / KEPT, delivery.kept)
    console.warn(delivery.faults.warnings)
    delivery.faults.refuse_if_any()


@contextmanager
def _our_corner(folder: Path) -> Iterator[Path]:
    """Where the record and the drafts are. A run that fails leaves no folder of its making."""
    ours = (folder / FILE).parent
    if os.path.islink(ours):  # noqa: PTH114 - Path's raises for a name that is too long
        raise Refusal(Fault(str(ours), "", "a link is in our record's place", "Remove it."))
    missing = list(takewhile(lambda each: not os.path.lexists(each), [ours, *ours.parents]))
    try:
        yield ours
    finally:
        with suppress(OSError):
            if missing and all(file.name == LOCK for file in ours.iterdir()):
                (ours / LOCK).unlink(missing_ok=True)
                for each in missing:
                    each.rmdir()


class _Delivery:
    def __init__(self, folder: Path, made: Sequence[Entry]) -> None:
        self._folder, self._made = folder, {entry.path: entry for entry in made}
        self._before = read_record(folder)
        self._hashes = {(entry.path, entry.sha256) for entry in self._before}
        self._recorded = {entry.batch for entry in self._before}
        self.removed: list[str] = []
        self.kept: list[str] = []
        self.faults = Faults()

    def settle(self, drafts: Drafts) -> None:
        folder, made, record = self._folder, self._made, drafts.room / "record"
        drafts.make_way()
        self._clear_unrecorded({entry.path for entry in self._before} | made.keys())
        # Until the end it has both, so that a run that is killed now disowns no file.
        write_record(folder, [*self._before, *made.values()], record)
        for path in filter(self._is_theirs, made):
            with writing(folder / path):
                self._keep(path)
        drafts.place()
        batches = {entry.batch for entry in made.values()}
        others = [entry for entry in self._before if entry.path not in made]
        stale = {entry.path for entry in others if entry.batch in batches}
        gone = set(filter(self._let_go, sorted(stale)))
        staying = [entry for entry in others if entry.path not in gone]
        with self._clearing(FILE):
            write_record(folder, [*staying, *made.values()], record)

    def _is_ours(self, path: str) -> bool:
        return (path, digest(self._folder / path)) in self._hashes

    def _is_theirs(self, path: str) -> bool:
        """Of a file in a new one's place. With no record of its batch, its name makes it ours."""
        file, new = self._folder / path, self._made[path]
        if new.batch not in self._recorded or not os.path.lexists(file):
            return False
        found = digest(file)
        return found != new.sha256 and (path, found) not in self._hashes

    def _let_go(self, path: str) -> bool:
        """Whether the record is done with a file that is no longer made."""
        with self._clearing(path):
            if self._is_inside(path) and self._is_ours(path):
                self._remove(path)
                self.removed.append(path)
            else:
                problem = "it is no longer made, but it stays, since it was changed or is linked"
                remedy = "Move it before you send this folder to anyone."
                self.faults.warn(Fault(str(self._folder / path), "", problem, remedy))
            return True
        return False

    def _clear_unrecorded(self, known: set[str]) -> None:
        first = [path for path, entry in self._made.items() if entry.batch not in self._recorded]
        for path in unrecorded.lookalikes(self._folder, set(first)):
            with self._clearing(path):
                if path not in known and self._is_inside(path):
                    self._keep(path)
                    self._remove(path)
        for path in filter(self._is_inside, unrecorded.old_drafts(self._folder, self._made)):
            with self._clearing(path):
                self._remove(path)

    def _is_inside(self, path: str) -> bool:
        """A linked folder may lead anywhere."""
        parent = Path(os.path.realpath((self._folder / path).parent))
        return parent.is_relative_to(os.path.realpath(self._folder))

    def _keep(self, path: str) -> None:
        place = next(filterfalse(os.path.lexists, numbered(self._folder / KEPT / path)))
        place.parent.mkdir(parents=True, exist_ok=True)
        move(self._folder / path, place)
        self.kept.append(path)

    def _remove(self, path: str) -> None:
        """With the folders that it leaves empty."""
        (self._folder / path).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in PurePosixPath(path).parents[:-1]:
                (self._folder / parent).rmdir()

    @contextmanager
    def _clearing(self, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            problem = f"the new files are in place, but this old one stays ({error.strerror})"
            remedy = "Close it if it is open, and run the command again."
            self.faults.add(Fault(str(self._folder / path), "", problem, remedy))
