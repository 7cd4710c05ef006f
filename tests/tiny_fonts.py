"""Small fonts for tests. Every letter is a bar, so a picture of one can be measured."""

import io

from fontTools import varLib
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.designspaceLib import AxisDescriptor, DesignSpaceDocument, SourceDescriptor
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection

ADVANCE = 400
ASCII = "".join(map(chr, range(33, 127)))


def font(letters, name="Tiny", *, cff=False, weight=700, licence=0, bars=(), advance=ADVANCE):
    """A bar is `weight` / 3 wide. `bars` gives a letter's bottom and top, or None for no ink."""
    letters = "".join(letters)
    builder = FontBuilder(1000, isTTF=not cff)
    names = {letter: f"u{ord(letter):05X}" for letter in f" {letters}"}
    spans = {".notdef": (0, 700), names[" "]: None}
    spans |= {names[letter]: dict(bars).get(letter, (0, 700)) for letter in letters}
    builder.setupGlyphOrder(list(spans))
    builder.setupCharacterMap({ord(letter): glyph for letter, glyph in names.items()})
    pens = {glyph: T2CharStringPen(advance, None) if cff else TTGlyphPen(None) for glyph in spans}
    for glyph, span in spans.items():
        if span:
            pens[glyph].moveTo((50, span[0]))
            for corner in ((50, span[1]), (50 + weight // 3, span[1]), (50 + weight // 3, span[0])):
                pens[glyph].lineTo(corner)
            pens[glyph].closePath()
    if cff:
        builder.setupCFF(
            "Tiny", {}, {glyph: pen.getCharString() for glyph, pen in pens.items()}, {}
        )
    else:
        builder.setupGlyf({glyph: pen.glyph() for glyph, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(spans, (advance, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name})
    builder.setupOS2(usWeightClass=weight, fsType=licence)
    builder.setupPost()
    return builder.font


def coloured(letters, pictures):
    """The `pictures` have colour layers, and for an outline only a line that gives their size."""
    made = font(letters)
    glyphs = [made.getBestCmap()[ord(letter)] for letter in pictures]
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        pen.lineTo((ADVANCE, 700))
        pen.endPath()
        made["glyf"][glyph] = pen.glyph()
    made["COLR"] = buildCOLR({glyph: [(".notdef", 0)] for glyph in glyphs})
    made["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])
    return made


def variable(letters, name="Tiny", cff=False):
    """Its default is its thinnest."""
    space = DesignSpaceDocument()
    space.addAxis(AxisDescriptor(tag="wght", name="Weight", minimum=90, default=90, maximum=900))
    for weight in (90, 900):
        master = font(letters, name, weight=weight, cff=cff)
        space.addSource(SourceDescriptor(font=master, location={"Weight": weight}))
    return varLib.build(space)[0]


def collection(*fonts):
    together = TTCollection()
    together.fonts = list(fonts)
    return together


def saved(made):
    file = io.BytesIO()
    made.save(file)
    return file.getvalue()


KINDS = {
    "truetype": lambda letters, weight: font(letters, weight=weight),
    "cff": lambda letters, weight: font(letters, weight=weight, cff=True),
    "variable": lambda letters, _: variable(letters),
    "variable cff": lambda letters, _: variable(letters, cff=True),
    "collection": lambda letters, _: collection(*(font(letters, weight=n) for n in (90, 400, 700))),
}
