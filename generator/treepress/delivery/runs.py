"""Runs that share an output folder. The system frees a lock when its run ends, however it does."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from filelock import FileLock

from treepress.delivery.record import FILE
from treepress.faults import Fault, Refusal
from treepress.outputs import DRAFTS, Drafts, writing

OURS = Path(FILE).parent
LOCK = "lock"


def turn(folder: Path) -> FileLock:
    """One run at a time holds it, to begin its drafts or to put them in place."""
    return FileLock(folder / OURS / LOCK)


@contextmanager
def drafting(folder: Path) -> Iterator[Drafts]:
    """Clears away the drafts of killed runs. A run that fails leaves no folder of its making."""
    ours = folder / OURS
    if os.path.islink(ours):  # noqa: PTH114 - Path's raises for a name that is too long
        raise Refusal(Fault(str(ours), "", "a link is in our record's place", "Remove it."))
    made = list(takewhile(lambda each: not os.path.lexists(each), [ours, *ours.parents]))
    with ExitStack() as stack:
        stack.callback(_remove_if_unused, made)
        with writing(folder), turn(folder):
            for room in filter(_is_abandoned, ours.glob(f"{DRAFTS}*")):
                shutil.rmtree(room, ignore_errors=True)
            drafts = stack.enter_context(Drafts(folder, within=ours))
            stack.enter_context(FileLock(drafts.room / LOCK))
        yield drafts


def _is_abandoned(room: Path) -> bool:
    with suppress(OSError):  # Timeout is one
        if not room.is_symlink():
            with FileLock(room / LOCK, blocking=False):
                return True
    return False


def _remove_if_unused(made: list[Path]) -> None:
    with suppress(OSError):
        if made and [file.name for file in made[0].iterdir()] == [LOCK]:
            (made[0] / LOCK).unlink()
            for folder in made:
                folder.rmdir()
