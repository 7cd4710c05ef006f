"""A user's mistakes, gathered so that all of them can be told at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Fault:
    file: str
    where: str  # a key, a line or a page; empty for the whole file
    problem: str
    remedy: str

    def __str__(self) -> str:
        place = ": ".join(part for part in (self.file, self.where) if part)
        return f"{place}: {self.problem}. {self.remedy}"


class Refusal(Exception):  # noqa: N818 - it is the program's answer, not its error
    """Stops a command. The command line prints the faults, with no traceback."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


class Faults:
    """Faults in the order found, each once however many pages meet it."""

    def __init__(self) -> None:
        self._found: dict[Fault, None] = {}

    def add(self, *faults: Fault) -> None:
        self._found.update(dict.fromkeys(faults))

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Notes a refusal and carries on after the block."""
        try:
            yield
        except Refusal as refusal:
            self.add(*refusal.faults)

    def __iter__(self) -> Iterator[Fault]:
        return iter(self._found)

    def refuse_if_any(self) -> None:
        if self._found:
            raise Refusal(*self._found)


def suggestion(wrong: str, known: Iterable[str], otherwise: str = "") -> str:
    """The remedy for a name we do not know: the nearest one, or else all of them."""
    names = sorted(known)
    if nearest := get_close_matches(wrong.lower(), names, n=1):
        return f'Did you mean "{nearest[0]}"?'
    return otherwise or f"Use one of: {', '.join(names)}."
