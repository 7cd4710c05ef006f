"""Users' own fonts: a publisher's, named in fonts.toml, and a teacher's for names."""

import io
import string
from collections.abc import Hashable, Iterator
from pathlib import Path

import uharfbuzz
from msgspec import Struct

from treepress.content.files import read_bytes
from treepress.content.layer import ENGLISH, serves
from treepress.content.templates import Templates
from treepress.drawing.faces import Faces
from treepress.drawing.font_files import (
    DAMAGED,
    OUTLINES,
    PICTURES,
    cut_to,
    faces_in,
    flaw,
    foreignness,
    misfit,
)
from treepress.drawing.fonts import FACES, WEIGHTS, Face, Font, describe
from treepress.drawing.prose import conventions
from treepress.faults import Fault, Faults, Refusal, some_of

FILE = "fonts.toml"
LARGEST_FONT = 50_000_000
# Tables that decide what is drawn. Careless tools leave a wrong checksum on others.
CHECKED = {*OUTLINES, "loca", "cmap", "hmtx", "gvar", "fvar", "HVAR", "GSUB", "GPOS"}
MOST_LETTERS_SHOWN = 12


class _Named(Struct):
    title: str = ""
    bold: str = ""
    regular: str = ""


class _Stated(_Named):
    languages: dict[str, _Named] = {}


class Typefaces:
    """The fonts of each language. Ours stands in for a refused one, so that other faults show."""

    def __init__(self, templates: Templates, faults: Faults) -> None:
        self._templates, self._faults = templates, faults
        self._files: dict[str, dict[Face, Path]] = {}  # by language; "" is for all
        self._loaded: dict[Hashable, Faces] = {}
        with faults.gathering():
            stated = templates.load(FILE, _Stated)
            self._find("", "", stated)
            for code, named in stated.languages.items():
                self._find(code, f"languages.{code}.", named)
        self.of(ENGLISH)  # a bad file is told of at once

    def of(self, language: str) -> Faces:
        """Languages that are set alike share their fonts, and all that those have shaped."""
        codes = sorted((c for c in self._files if not c or serves(c, language)), key=len)
        files = {face: path for code in codes for face, path in self._files[code].items()}
        forms = conventions(language)
        if (key := (forms, *files.items())) not in self._loaded:
            own: dict[Face, Font] = {}
            for face, path in files.items():
                with self._faults.gathering():
                    own[face] = load_font(path, WEIGHTS[face], forms)
            self._loaded[key] = Faces(own, forms)
        return self._loaded[key]

    def warnings(self) -> Iterator[Fault]:
        """Once the pages are laid out."""
        for faces in self._loaded.values():
            yield from _filled_in(self._templates.shown(FILE), faces)

    def _find(self, language: str, table: str, named: _Named) -> None:
        files = self._files[language] = {}
        for face in FACES:
            if name := getattr(named, face):
                with self._faults.gathering():
                    files[face] = self._templates.named_file(FILE, table + face, name)


def _filled_in(file: str, faces: Faces) -> Iterator[Fault]:
    for face, font in faces.own.items():
        borrowed = (letters for by, letters in faces.stack(face).used.items() if by != font)
        if letters := sorted(set[str]().union(*borrowed)):
            shown = some_of(map(describe, letters), MOST_LETTERS_SHOWN)
            problem = f"{font.name} lacks {shown}, so the built-in font fills in"
            yield Fault(file, face, problem, "Look at them, or use a fuller font.")


def load_font(path: Path, weight: int, language: str) -> Font:
    """Of a collection, the language's upright font that is nearest to the weight."""
    data = read_bytes(path, str(path), LARGEST_FONT)
    faces = faces_in(uharfbuzz.Blob(data))
    if not faces:
        problem = "it is not a TrueType or OpenType font, or it is damaged"
        raise Refusal(Fault(str(path), "", problem, "Use the font's .ttf, .otf or .ttc file."))
    fonts = (Font(face, weight, language) for face in faces if not flaw(face))
    font = min(fonts, key=lambda font: (foreignness(font), misfit(font)), default=None)
    if not (font and _is_whole(data, font)):
        raise Refusal((flaw(font.face if font else faces[0]) or DAMAGED).in_file(str(path)))
    if not any(font.ink(font.harfbuzz.get_nominal_glyph(each)) for each in font.face.unicodes):
        raise Refusal(PICTURES.in_file(str(path)))
    return font


def _is_whole(data: bytes, font: Font) -> bool:
    """HarfBuzz would quietly draw whatever is left of a cut or garbled file."""
    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.sfnt import SFNTReader, calcChecksum

    try:
        reader = SFNTReader(io.BytesIO(data), fontNumber=font.face.index)
        cut_to(font, string.printable)
    except (TTLibError, RuntimeError):
        return False
    return all(
        entry.offset + entry.length <= len(data)
        and (tag not in CHECKED or calcChecksum(reader[tag]) == entry.checkSum)
        for tag, entry in reader.tables.items()
    )
