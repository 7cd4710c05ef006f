"""Fonts cut down to the glyphs that a file uses."""

import io
from collections.abc import Collection
from contextlib import suppress

import uharfbuzz

from treepress.drawing.faces import Faces
from treepress.drawing.font_files import NOTICES, cut_to
from treepress.drawing.fonts import MISSING_GLYPH, Face, Font

UNUSED_IN_A_PDF = (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL", b"SVG ", b"sbix", b"CBDT", b"CBLC")
CURVE_TOLERANCE = 0.0005  # ems
WEB_NAMES = {1: "Web Subset", 2: "Regular", 3: "WebSubset", 4: "Web Subset", 6: "WebSubset"}
WINDOWS_ENGLISH = 3, 1, 0x409


def truetype_subset(font: Font, glyph_ids: Collection[int]) -> tuple[bytes, dict[int, int]]:
    """For a PDF: a plain TrueType font, whatever the original is, and each glyph's new number."""
    if "glyf" in font.face.table_tags and not font.axes:
        with suppress(RuntimeError):  # HarfBuzz draws some faulty fonts that it cannot cut
            program, renumbered = _cut(font, glyph_ids)
            if renumbered.keys() >= set(glyph_ids):
                return program, renumbered
    return _redrawn(font, sorted({MISSING_GLYPH, *glyph_ids}))


def web_fonts(faces: Faces, face: Face, text: str) -> list[bytes]:
    """WOFF files that hold just the text's letters, in the order for a CSS font-family."""
    files, left, stack = [], set(text), faces.stack(face)
    for font in stack.fonts:
        letters = left & set(map(chr, font.face.unicodes))
        if font in stack.own:  # theirs may list a letter and leave it blank
            letters = set(filter(font.has, letters))
        if letters:
            files.append(_woff(font, letters))
            left -= letters
    return files


def _woff(font: Font, letters: Collection[str]) -> bytes:
    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    tables, file = SFNTReader(io.BytesIO(cut_to(font, letters))), io.BytesIO()
    woff = SFNTWriter(file, tables.numTables, tables.sfntVersion, "woff")
    for tag in tables.tables:
        woff[tag] = _renamed(tables[tag]) if tag == "name" else tables[tag]
    woff.close()
    return file.getvalue()


def _renamed(table: bytes) -> bytes:
    """A licence may reserve the font's name for the whole font. Its notices stay."""
    from fontTools.ttLib.tables._n_a_m_e import table__n_a_m_e

    names = table__n_a_m_e()
    names.decompile(table, None)
    names.names = [record for record in names.names if record.nameID in NOTICES]
    for number, name in WEB_NAMES.items():
        names.setName(name, number, *WINDOWS_ENGLISH)
    return bytes(names.compile(None))


def _cut(font: Font, glyph_ids: Collection[int]) -> tuple[bytes, dict[int, int]]:
    wanted = uharfbuzz.SubsetInput()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.glyph_set.update(glyph_ids)
    wanted.drop_table_tag_set.update(map(int.from_bytes, UNUSED_IN_A_PDF))
    plan = uharfbuzz.SubsetPlan(font.face, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def _redrawn(font: Font, glyph_ids: list[int]) -> tuple[bytes, dict[int, int]]:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs, metrics, em = {}, {}, font.units_per_em
    for glyph_id in glyph_ids:
        pen, name = TTGlyphPen(None), f"glyph{glyph_id}"
        font.harfbuzz.draw_glyph_with_pen(glyph_id, Cu2QuPen(pen, CURVE_TOLERANCE * em))
        glyphs[name] = glyph = pen.glyph()
        glyph.recalcBounds(None)
        metrics[name] = max(font.harfbuzz.get_glyph_h_advance(glyph_id), 0), glyph.xMin
    builder = FontBuilder(em)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupCharacterMap({})
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue(), {old: new for new, old in enumerate(glyph_ids)}
