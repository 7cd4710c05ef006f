"""Which font sets each letter, and in which direction."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple

from treepress.drawing.fonts import ANY_LANGUAGE, FACES, Face, Font, bundled, has_right_to_left

SMALLEST_TITLE = 14  # points; below this our title font's u reads as a v
SMALLEST_OWN_TITLE = 7
SHARED = {"Zyyy", "Zinh", "Zzzz"}  # the "scripts" of spaces, digits, punctuation and accents


class Stretch(NamedTuple):
    """Letters of one font, script and direction."""

    text: str
    font: Font
    script: str = ""
    level: int = 0  # how deep it lies in changes of direction; odd runs from right to left


class FontStack:
    """A user's own fonts, then ours. Each letter is set in the first that can print it.

    Letters stay together where that looks better: a whole text in one of ours, if the user has no
    font, and in a player's name all those of one script. Only names may use installed fonts.
    """

    def __init__(
        self, own: Sequence[Font], ours: Sequence[Font], language: str, for_names: bool
    ) -> None:
        self.own, self.fonts = own, [*own, *ours]
        self._language, self._for_names = language, for_names
        self.used: dict[Font, set[str]] = {}  # for texts that no one font could take whole
        self.stretches, self.lacks = cache(self._stretches), cache(self._lacks)

    def _stretches(self, text: str) -> list[Stretch]:
        """In the order read. What no font has is left to the first, and `lacks` tells of it."""
        for font in self.own[:1] or self.fonts:
            is_simple = text.isascii() or not self.own
            if not text or (is_simple and all(map(font.has, [" ", *text.split()]))):
                return [Stretch(text, font)]
        return [
            Stretch("".join(letter.text for letter in alike), *look)
            for look, alike in groupby(self._letters(text), attrgetter("font", "script", "level"))
        ]

    def _lacks(self, text: str) -> list[str]:
        """The letters that would print as boxes or blanks."""
        words = ((font, word) for part, font, *_ in self.stretches(text) for word in part.split())
        return list(dict.fromkeys(bad for font, word in words for bad in font.lacks(word)))

    def _letters(self, text: str) -> Iterator[Stretch]:
        import regex  # slow to import, and text in one font never needs it

        letters = regex.findall(r"\X", text)  # each with its marks
        levels, earlier = iter(_levels(letters)), list[Font]()
        for script, alike in groupby(_in_scripts(letters), lambda found: found[0]):
            stretch = [(letter, is_own) for _, letter, is_own in alike]
            together = [letter for letter, is_own in stretch if is_own and self._for_names]
            whole = together and self._first_with([*together, "".join(together)], earlier)
            for letter, _ in stretch:
                font = whole if whole and whole.has(letter) else self._first_with([letter], earlier)
                if font and not letter.isspace():
                    self.used.setdefault(font, set()).add(letter)
                    earlier += [font] * (font not in earlier)
                yield Stretch(letter, font or self.fonts[0], script, next(levels))

    def _first_with(self, letters: Sequence[str], earlier: Sequence[Font]) -> Font | None:
        def fonts() -> Iterator[Font]:
            yield from (*self.fonts, *earlier)
            if self._for_names:
                yield from self._installed_with(letters[0][0])

        return next((font for font in fonts() if all(map(font.has, letters))), None)

    @cached_property
    def _installed_with(self) -> Callable[[str], list[Font]]:
        from treepress.drawing.installed_fonts import InstalledFonts

        return InstalledFonts(self._language).with_letter


class Faces:
    """A language's fonts: the publisher's own where there are any, and ours."""

    def __init__(
        self, own: Mapping[Face, Font] | None = None, language: str = ANY_LANGUAGE
    ) -> None:
        self.language = language  # as `prose.conventions` gives it
        self.own, self._bundled, self.stack = own or {}, cache(bundled), cache(self._stack)
        self.smallest_title = SMALLEST_OWN_TITLE if "title" in self.own else SMALLEST_TITLE

    def lighter(self, face: Face) -> Face:
        """The face for ink-saver files. Our title font is very black; a publisher's is a brand."""
        return "bold" if face == "title" and face not in self.own else face

    def _stack(self, face: Face, *given: Font, for_names: bool = False) -> FontStack:
        own = [*given, self.own[face]] if face in self.own else given
        return FontStack(own, list(map(self._bundled, FACES[face])), self.language, for_names)


def _in_scripts(letters: Sequence[str]) -> Iterator[tuple[str, str, bool]]:
    """Each letter's script, the letter, and whether that is its own script or a neighbour's."""
    from fontTools.unicodedata import script

    scripts = [script(letter[0]) for letter in letters]
    current = next((found for found in scripts if found not in SHARED), "")
    for letter, found in zip(letters, scripts, strict=True):
        current = current if found in SHARED else found
        yield current, letter, found == current


def _levels(letters: Sequence[str]) -> list[int]:
    """By Unicode's bidirectional algorithm. The library reports one for each byte of UTF-8."""
    if not has_right_to_left(text := "".join(letters)):
        return [0] * len(letters)
    import bidi

    report = str(bidi.get_display(text, debug=True)).rpartition("levels: [")[2]
    levels = re.findall(r"Level\(\s*(\d+)", report)
    starts = accumulate((len(letter.encode()) for letter in letters[:-1]), initial=0)
    return [int(levels[start]) for start in starts]
