"""The fonts on this machine. They serve players' names only, so all else is alike everywhere."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import find_system_fonts_filename as system
import uharfbuzz
from fontTools import unicodedata

from treepress.drawing.font_files import faces_in, flaw, foreignness, misfit, scripts_shaped
from treepress.drawing.fonts import WEIGHTS, Font

COLOUR_TABLES = {"COLR", "CBDT", "sbix", "SVG "}
# Words in fonts' names. Few fonts fill in the tables that would say so.
SANS = ("sans", "gothic", "hei", "arial", "helvetica", "segoe", " ui", "pingfang", "sangam")
UNFITTING = ("mono", "code", "math", "unifont")
PLACEHOLDERS = ("lastresort", "last resort", "notdef")  # they draw a box for every letter
LIGHTEST = 300
HAN = {"Hani", "Hira", "Kana"}


class InstalledFonts:
    def __init__(self, language: str) -> None:
        self._fonts = list(_usable(language))
        self.with_letter = cache(self._with_letter)
        self._ranked = cache(self._rank)

    def _with_letter(self, letter: str) -> list[Font]:
        """The best first."""
        ranked = self._ranked(unicodedata.script(letter))
        return [font for font in ranked if font.harfbuzz.get_nominal_glyph(ord(letter))]

    def _rank(self, script: str) -> list[Font]:
        tags = set(unicodedata.ot_tags_from_script(script)) - {"DFLT"}
        made_for = unicodedata.script_name(script).lower()

        def demerits(font: Font) -> tuple[object, ...]:
            name, (slanted, off_weight, off_width) = font.name.lower(), misfit(font)
            can_join = tags & scripts_shaped(font.face) or "morx" in font.face.table_tags
            return (
                foreignness(font) if script in HAN else 0,
                not can_join,
                font.harfbuzz.get_style_value(uharfbuzz.StyleTag.WEIGHT) < LIGHTEST,
                slanted or any(word in name for word in UNFITTING),
                not any(word in name for word in SANS),
                off_weight,
                off_width,
                made_for not in name,
                font.face.index,
                len(name),  # the plainest of its family
                name,
            )

        return sorted(self._fonts, key=demerits)


def _usable(language: str) -> Iterator[Font]:
    for path in _files():
        with suppress(uharfbuzz.HarfBuzzError):  # it cannot be read
            for face in faces_in(uharfbuzz.Blob.from_file_path(path)):
                if not flaw(face) and COLOUR_TABLES.isdisjoint(face.table_tags):
                    font = Font(face, WEIGHTS["bold"], language)
                    if not any(word in font.name.lower() for word in PLACEHOLDERS):
                        yield font


def _files() -> list[str]:
    try:
        return sorted(system.get_system_fonts_filename())
    except system.FindSystemFontsFilenameException:  # a bare server has no font service
        return []
