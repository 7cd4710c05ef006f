"""A name in any mix of scripts and directions, as runs that each have one font."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, NamedTuple

from treepress.drawing.fonts import Faces, Font, Run, graphemes, in_scripts

if TYPE_CHECKING:
    from treepress.drawing.installed_fonts import InstalledFonts


class Letter(NamedTuple):
    text: str  # with its marks
    font: Font | None  # None if no font has it
    script: str = ""
    level: int = 0  # how deep it lies in changes of direction; odd runs from right to left


class NameFonts:
    """The fonts given for names, then the bold face's, then those installed."""

    def __init__(self, faces: Faces, given: Sequence[Font]) -> None:
        self._ours = faces.ours("bold")
        self._at_hand = [*given, *faces.stack("bold")]
        self._taken: set[Font | None] = set()

    @property
    def installed_used(self) -> list[str]:
        return sorted(font.name for font in self._taken - {*self._at_hand} if font)

    def letters(self, name: str) -> list[Letter]:
        """In the order read."""
        if self._at_hand == self._ours:  # as most names are; they need no library and no search
            for ours in self._ours:
                if ours.has(name):
                    return [Letter(text, ours) for text in name]
        texts, letters = graphemes(name), list[Letter]()
        levels = iter(_levels(texts))
        for script, alike in groupby(in_scripts(texts), itemgetter(0)):
            stretch = [(text, is_own) for _, text, is_own in alike]
            earlier = list(dict.fromkeys(letter.font for letter in letters if letter.font))
            # One font for all the letters of a script looks best, and lets them join.
            whole = self._first_with([text for text, is_own in stretch if is_own], earlier)
            for text, is_own in stretch:
                fits = whole and (is_own or whole.has(text))
                font = whole if fits else self._first_with([text], earlier)
                letters.append(Letter(text, font, script, next(levels)))
        self._taken.update(letter.font for letter in letters)
        return letters

    def _first_with(self, texts: list[str], earlier: list[Font]) -> Font | None:
        def fonts() -> Iterator[Font]:
            yield from (*self._at_hand, *earlier)
            yield from self._installed.with_letter(texts[0][0])

        return (
            next((font for font in fonts() if all(map(font.has, texts))), None) if texts else None
        )

    @cached_property
    def _installed(self) -> "InstalledFonts":
        from treepress.drawing.installed_fonts import InstalledFonts

        return InstalledFonts()


def set_line(letters: Sequence[Letter]) -> list[tuple[Run, float]]:
    """Runs in the order read, each with how many ems it starts from the line's left end."""
    runs, levels = [], []
    for (font, _, level), alike in groupby(letters, attrgetter("font", "script", "level")):
        runs.append(font.shape("".join(one.text for one in alike), "rtl" if level % 2 else "ltr"))
        levels.append(level)
    order = list(range(len(runs)))
    for depth in range(max(levels), 0, -1):  # each change of direction turns round all within it
        nested = groupby(order, [level >= depth for level in levels].__getitem__)
        order = [n for inside, part in nested for n in list(part)[:: -1 if inside else 1]]
    starts = dict(zip(order, accumulate((runs[n].width for n in order), initial=0.0), strict=False))
    return [(run, starts[n]) for n, run in enumerate(runs)]


def _levels(texts: Sequence[str]) -> list[int]:
    """By Unicode's bidirectional algorithm. The library reports one for each byte of UTF-8."""
    import bidi

    report = str(bidi.get_display("".join(texts), debug=True)).rpartition("levels: [")[2]
    levels = re.findall(r"Level\(\s*(\d+)", report)
    starts = accumulate((len(text.encode()) for text in texts[:-1]), initial=0)
    return [int(levels[start]) for start in starts]
