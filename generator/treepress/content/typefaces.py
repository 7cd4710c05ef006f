"""Users' own fonts: a publisher's, named in fonts.toml, and a teacher's for names."""

import io
import string
from collections.abc import Iterator
from pathlib import Path

import uharfbuzz
from msgspec import Struct

from treepress.content.files import read_bytes
from treepress.content.templates import Templates
from treepress.drawing.font_files import DAMAGED, OUTLINES, cut_to, faces_in, flaw, misfit
from treepress.drawing.fonts import FACES, WEIGHTS, Face, Faces, Font, describe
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
        if letters := sorted(font.borrowed):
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
    if font and _is_whole(data, font):
        return font
    found = None if font else flaw(faces[0])
    raise Refusal((found or DAMAGED).in_file(str(path)))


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
