"""The proof's one worker: after a save the page that matters, then every page, then the check.

All of it gives way to the next save.
"""

import gc
import queue
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

from treepress.faults import Fault, Refusal
from treepress.proof.board import Board
from treepress.proof.folder import Change, Folder
from treepress.proof.pictures import Picture
from treepress.proof.presses import Presses
from treepress.proof.report import report
from treepress.proof.sheets import View, nearest_view

REST = 0.2  # seconds in which the server and the browser have the machine to themselves
TURN = 0.0002  # seconds; the watching thread waits so long for the worker after each file it sees

Watcher = Callable[[bytes], None]


class GiveWay(BaseException):
    """Ends work that newer work has overtaken."""


class Desk:
    """Other threads only leave errands, so nothing here needs a lock."""

    def __init__(self, presses: Presses, first: Mapping[str, str]) -> None:
        self._presses, self._offers = presses, presses.offers()
        self._first = first
        view = self.view_for({})
        self._boards = {view: Board(presses, view)}
        self._found: dict[tuple[str, str], list[Fault]] = {}  # by game and language
        self._checked: set[tuple[str, str]] = set()
        self._doubted: set[Fault] = set()  # found before a save that may have mended them
        self._errands = queue.SimpleQueue[Callable[[], None]]()
        self._next_errand: Callable[[], None] | None = None
        self._is_open = True

    def view_for(self, wanted: Mapping[str, str]) -> View:
        return nearest_view(self._offers, {**self._first, **wanted})

    def picture_at(self, address: str) -> Picture | None:
        pictures = (p for board in self._boards.values() for p in board.pictures.values())
        return next((picture for picture in pictures if picture.address == address), None)

    def look_at(self, view: View, page: str) -> None:
        if board := self._boards.get(view):
            board.in_view = page

    def follow(self, folder: Folder) -> None:
        """The worker reads the change itself, so that it never draws from a half-saved file."""
        self._errands.put(lambda: self._follow(folder.change()))

    @contextmanager
    def watching(self, view: View, page: str, watcher: Watcher) -> Iterator[None]:
        self._errands.put(partial(self._join, view, page, watcher))
        try:
            yield
        finally:
            self._errands.put(lambda: self._boards[view].watchers.discard(watcher))

    def close(self) -> None:
        self._errands.put(partial(setattr, self, "_is_open", False))

    def work(self) -> None:
        gc.freeze()  # what has been imported is never garbage
        sys.setswitchinterval(TURN)
        while self._is_open:
            with suppress(GiveWay):
                self._catch_up()
                self._pause(None)
            while self._next_errand:
                errand, self._next_errand = self._next_errand, None
                errand()
                with suppress(GiveWay):
                    self._pause()

    def _follow(self, change: Change) -> None:
        self._checked = {job for job in self._checked if not change.bears_on(job[1])}
        for board in self._boards.values():
            self._forget(board.notes)
            board.follow(change)
        for notes in self._found.values():
            notes[:] = [note for note in notes if not change.may_mend(note)]
            if not change.is_only_words:
                self._doubted.update(notes)

    def _forget(self, renewed: list[Fault]) -> None:
        """Many checks find one fault. Once it is mended, it must not wait for the last."""
        causes = set(map(_cause, renewed))
        for job in self._found.keys() - self._checked:
            self._found[job] = [note for note in self._found[job] if _cause(note) not in causes]

    def _join(self, view: View, page: str, watcher: Watcher) -> None:
        """A view that nobody watches is kept until another is chosen, for the sake of a reload."""
        board = self._boards.get(view) or Board(self._presses, view)
        board.watchers.add(watcher)
        board.in_view = page
        self._boards = {view: board} | {v: b for v, b in self._boards.items() if b.watchers}

    def _catch_up(self) -> None:
        behind = [board for board in self._boards.values() if not board.is_current]
        for board in behind:
            with _surviving(board.give_up):
                board.glance()
        self._tell()
        self._pause(REST * any(board.pictures for board in behind))
        for board in behind:
            self._make_room()
            with _surviving(board.give_up):
                for is_news in board.draw_all(self._pause):
                    if is_news:
                        self._tell()
                    self._pause()
        if behind:
            gc.collect()  # the stock that was replaced is old
        with suppress(Refusal):  # the pages have told of it
            self._offers = self._presses.offers()
        self._found = {job: self._found.get(job, []) for job in self._jobs()}
        self._checked &= self._found.keys()
        for job in [job for job in self._found if job not in self._checked]:
            self._tell()
            self._make_room()
            with _surviving(partial(self._found.__setitem__, job)):
                found = self._presses.check(*job, self._pause)
                self._forget(self._found[job])
                self._found[job] = found
                self._doubted -= set(found)
            self._checked.add(job)
        self._doubted.clear()
        self._tell(done=True)

    def _jobs(self) -> list[tuple[str, str]]:
        """Every game in every language, those in view first."""
        jobs = [(game, code) for game, offer in self._offers.items() for code in offer.languages]
        in_view = [(view.game, view.language) for view in self._boards]
        return sorted(jobs, key=lambda job: job not in in_view)

    def _make_room(self) -> None:
        """A run is full of cycles, and no more than one should lie about."""
        gc.collect(0)  # looking at older objects too would take longer than a page
        self._pause()

    def _pause(self, seconds: float | None = 0) -> None:
        with suppress(queue.Empty):
            self._next_errand = self._errands.get(timeout=seconds)
            raise GiveWay

    def _tell(self, done: bool = False) -> None:
        notes: list[Fault] = []
        for found in self._found.values():
            told = set(map(_cause, notes))
            notes += [note for note in found if _cause(note) not in told]
        for board in self._boards.values():
            if board.watchers:
                doing = "" if done else "checking" if board.is_current else "drawing"
                message = report(board, self._offers, notes, self._doubted, doing)
                for watcher in board.watchers:
                    watcher(message)


def _cause(note: Fault) -> object:
    """Each language has its own words for a clash of colours, but there is one thing to mend."""
    return (note.file, note.where, note.remedy, note.warning) if note.meeting else note


@contextmanager
def _surviving(keep: Callable[[list[Fault]], None]) -> Iterator[None]:
    """Nothing that is in the folder may end the proof."""
    try:
        yield
    except Refusal as refusal:
        keep(list(refusal.faults))
    except Exception as error:
        problem = f"the pages could not be laid out ({type(error).__name__}: {error})"
        fault = Fault("treepress", "", problem, "Undo your last change, and report this.")
        keep([fault])
