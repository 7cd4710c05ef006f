"""The pictures of one view, kept up with the templates."""

from collections.abc import Callable, Iterator

from treepress.faults import Fault
from treepress.proof.folder import Change
from treepress.proof.pictures import Picture, sources_of, spoils
from treepress.proof.presses import Presses, Run, Stock, reworded
from treepress.proof.sheets import Sheet, View


class Board:
    def __init__(self, presses: Presses, view: View) -> None:
        self._presses, self.view = presses, view
        self.pictures: dict[str, Picture] = {}
        self.in_view = ""  # the name of the page that is being looked at
        self.watchers: set[Callable[[bytes], None]] = set()
        self.is_current = False
        self.is_held = False  # a file that every page needs is broken
        self._opening: list[Fault] = []
        self._change = Change()  # since every page was last drawn
        self._touched: Change | None = None  # since the last glance
        self._round = 1  # saves that come before every page is drawn again count as one
        self.lead = 0, ""  # the page to bring into view, with a number that each new lead raises
        self._stock: Stock | None = None
        self._is_filled = False

    @property
    def notes(self) -> list[Fault]:
        return [*self._opening, *(note for p in self.pictures.values() for note in p.raised)]

    def follow(self, change: Change) -> None:
        if not change.bears_on(self.view.language):
            return
        self._change, self._touched = self._change | change, (self._touched or Change()) | change
        self._round, self.is_current = self._round + self.is_current, False
        self._opening = [note for note in self._opening if not change.may_mend(note)]
        for picture in self.pictures.values():
            picture.raised = [note for note in picture.raised if not change.may_mend(note)]

    def glance(self) -> None:
        """Draws the one page that matters most, from the last run's stock if it is still good."""
        if not (change := self._touched):
            return
        self._touched = None
        touched = [picture for picture in self.pictures.values() if picture.is_touched_by(change)]
        first = min(touched, key=lambda p: (p.sheet_name != self.in_view, p.size), default=None)
        name = first.sheet_name if first else self.in_view
        run = self._borrow() or self._open()
        if sheet := next((sheet for sheet in run.sheets if sheet.name == name), None):
            self._draw(run, sheet, leads=True)

    def draw_all(self, pause: Callable[[], None]) -> Iterator[bool]:
        """Borrows nothing, so no mistake can outlast it. Yields whether a step made any news."""
        run = self._open(pause)
        sheets = {sheet.name: sheet for sheet in run.sheets}
        self._opening = list(run.faults)
        self.is_held = self.is_held or any(map(spoils, self._opening))
        yield True
        waiting = sorted(sheets, key=lambda name: not self._is_touched(name))
        while waiting:
            name = self.in_view if self.in_view in waiting else waiting[0]
            waiting.remove(name)
            is_news = self._draw(run, sheets[name])
            self.pictures = self._in_order(sheets)
            yield is_news
        if all(note.warning for note in self._opening):
            self.pictures = {name: self.pictures[name] for name in sheets}
        for name in self.pictures.keys() - sheets.keys():  # perhaps gone only for the fault
            self.pictures[name].old = True
        if not self.is_held:
            self._change = Change()
        self._stock = None if any(map(spoils, run.faults)) else run.stock
        self.is_current, self._is_filled = True, bool(self.pictures)

    def give_up(self, notes: list[Fault]) -> None:
        self._opening += notes
        self.is_held = True

    def _borrow(self) -> Run | None:
        if not (self._stock and self._change.is_only_words and not self.is_held):
            return None
        texts = [text for text in self._change.texts.values() if text is not None]
        if run := reworded(self._stock, texts, self.view):
            self._opening += run.faults
        return run

    def _open(self, pause: Callable[[], None] = lambda: None) -> Run:
        run = self._presses.open(self.view, pause)
        self._opening = list(run.faults)
        self.is_held = run.stock is None or any(map(spoils, self._opening))
        return run

    def _draw(self, run: Run, sheet: Sheet, leads: bool = False) -> bool:
        was = self.pictures.get(sheet.name)
        if self.is_held and was and was.sound:
            return False
        new = Picture.of(run, sheet)
        broken = {source for n in filter(spoils, run.faults) for source in sources_of(n)}
        new.old = any(map(spoils, new.raised)) or any(p.prints(broken) for p in (was, new) if p)
        new.sound = not (new.old or self.is_held)
        if new.old and was and was.sound:
            was.old, was.raised = True, new.raised
            return True
        if was and was.svg == new.svg:
            new.changed_in, new.marks = was.changed_in, was.marks
        elif was or self._is_filled:
            if leads or all(picture.changed_in < self._round for picture in self.pictures.values()):
                self.lead = self.lead[0] + 1, sheet.name
            new.mark(was, self._change, self._round)
        self.pictures = self.pictures | {sheet.name: new}  # whole, for the server reads it too
        return not was or (was.address, was.raised, was.old) != (new.address, new.raised, new.old)

    def _is_touched(self, name: str) -> bool:
        return name in self.pictures and self.pictures[name].is_touched_by(self._change)

    def _in_order(self, sheets: dict[str, Sheet]) -> dict[str, Picture]:
        return {
            name: self.pictures[name] for name in sheets if name in self.pictures
        } | self.pictures
