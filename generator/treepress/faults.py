"""A user's mistakes, gathered so that all of them can be told at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any


@dataclass(frozen=True)
class Fault:
    file: str
    where: str  # a key, a line or a page; empty for the whole file
    problem: str
    remedy: str
    warning: bool = field(default=False, kw_only=True)  # doubtful, not wrong: the command goes on
    # If it shows only where certain texts and figures meet: the file and key of each.
    meeting: tuple[tuple[str, str], ...] = field(default=(), kw_only=True, compare=False)

    @classmethod
    def at(cls, where: str, problem: str, remedy: str, warning: bool = False) -> "Fault":
        """From code that does not know the file. Whoever opened it adds its name."""
        return cls("", where, problem, remedy, warning=warning)

    def but(self, **changes: Any) -> "Fault":
        return replace(self, **changes)

    def in_file(self, file: str) -> "Fault":
        return replace(self, file=self.file or file)

    def __str__(self) -> str:
        place = ": ".join(part for part in (self.file, self.where) if part)
        return f"{place}: {self.problem}. {self.remedy}"


class Refusal(Exception):  # noqa: N818 - it is the program's answer, not its error
    """Stops a command. The command line prints the faults, with no traceback."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def unfit(problem: str, remedy: str, line: int = 0) -> Refusal:
    """A reader's refusal of what it was given, to be raised inside `blaming`."""
    return Refusal(Fault.at(f"line {line}" if line else "", problem, remedy))


@contextmanager
def blaming(file: str = "", line: int = 0) -> Iterator[None]:
    """Gives a place to refusals that have none."""
    try:
        yield
    except Refusal as refusal:
        where = f"line {line}" if line else ""
        placed = (
            fault if fault.file else replace(fault, file=file, where=where or fault.where)
            for fault in refusal.faults
        )
        raise Refusal(*placed) from refusal


class Faults:
    """Faults in the order found, each once however many pages meet it."""

    def __init__(self) -> None:
        self._found: dict[Fault, None] = {}

    def add(self, *faults: Fault) -> None:
        self._found.update(dict.fromkeys(faults))

    def warn(self, *faults: Fault) -> None:
        self.add(*(replace(fault, warning=True) for fault in faults))

    def soften(self, *faults: Fault) -> None:
        """Turns errors that have been found into warnings."""
        for fault in faults:
            del self._found[fault]
        self.warn(*faults)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Notes a refusal and carries on after the block."""
        try:
            yield
        except Refusal as refusal:
            self.add(*refusal.faults)

    def __iter__(self) -> Iterator[Fault]:
        return iter(self._found)

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self if not fault.warning]

    @property
    def warnings(self) -> list[Fault]:
        return [fault for fault in self if fault.warning]

    def refuse_if_any(self) -> None:
        """Warnings stop nothing."""
        if self.errors:
            raise Refusal(*self.errors)


def suggestion(wrong: str, known: Iterable[str], otherwise: str = "") -> str:
    """The remedy for a name we do not know: the nearest one, or else all of them."""
    names = sorted(known)
    if nearest := get_close_matches(wrong.lower(), names, n=1):
        return f'Did you mean "{nearest[0]}"?'
    return otherwise or f"Use one of: {', '.join(names)}."


def some_of(names: Iterable[str], most: int) -> str:
    """As in "a, b and 3 more"."""
    named = list(names)
    return ", ".join(named[:most]) + f" and {len(named) - most} more" * (len(named) > most)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
