"""Users' own fonts: a publisher's, named in fonts.toml, and a teacher's for names."""

import io
import string
from collections.abc import Iterator
from pathlib import Path

import uharfbuzz
from msgspec import Struct

from treepress.content.files import read_bytes
from treepress.content.templates import Templates
from treepress.drawing.faces import Faces
from treepress.drawing.font_files import DAMAGED, OUTLINES, PICTURES, cut_to, faces_in, flaw, misfit
from treepress.drawing.fonts import FACES, WEIGHTS, Face, Font, describe
from treepress.faults import Fault, Faults, Refusal

FILE = "fonts.toml"
LARGEST_FONT = 50_000_000
# Tables that decide what is drawn. Careless tools leave a wrong checksum on others.
CHECKED = {*OUTLINES, "loca", "cmap", "hmtx", "gvar", "fvar", "HVAR", "GSUB", "GPOS"}
MOST_LETTERS_SHOWN = 12


class _Stated(Struct):
    title: str
    bold: str
    regular: str


def load_faces(templates: Templates, faults: Faults) -> Faces:
    """Ours stands in for a font that is refused, so that the other faults are still found."""
    own: dict[Face, Font] = {}
    with faults.gathering():
        stated = templates.load(FILE, _Stated)
        for face in FACES:
            if name := getattr(stated, face):
                with faults.gathering():
                    own[face] = load_font(templates.named_file(FILE, face, name), WEIGHTS[face])
    return Faces(own)


def filled_in(templates: Templates, faces: Faces) -> Iterator[Fault]:
    """Warnings, once the pages are laid out."""
    for face, font in faces.own.items():
        borrowed = (letters for by, letters in faces.stack(face).used.items() if by != font)
        if letters := sorted(set[str]().union(*borrowed)):
            shown = ", ".join(map(describe, letters[:MOST_LETTERS_SHOWN]))
            if letters[MOST_LETTERS_SHOWN:]:
                shown += f" and {len(letters) - MOST_LETTERS_SHOWN} more"
            problem = f"{font.name} lacks {shown}, so the built-in font fills in"
            yield Fault(templates.shown(FILE), face, problem, "Look at them, or use a fuller font.")


def load_font(path: Path, weight: int) -> Font:
    """Of a collection, the upright font that is nearest to the weight."""
    data = read_bytes(path, str(path), LARGEST_FONT)
    faces = faces_in(uharfbuzz.Blob(data))
    if not faces:
        problem = "it is not a TrueType or OpenType font, or it is damaged"
        raise Refusal(Fault(str(path), "", problem, "Use the font's .ttf, .otf or .ttc file."))
    font = min((Font(face, weight) for face in faces if not flaw(face)), key=misfit, default=None)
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
