"""Shaped runs as PDF text operators, in fonts that reportlab subsets and embeds."""

import io
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from treepress.drawing.fonts import Font, Run
from treepress.drawing.scene import Text
from treepress.export.notation import numbers

TEXT_UNITS = 1000  # to the em


class _Stretch(NamedTuple):
    """Characters that follow each other at their natural widths."""

    back: float  # how far to step left first, in text units
    down: float
    characters: str


@cache
def embeddable(font: Font) -> Any:
    embedded = TTFont(font.name, io.BytesIO(font.data), asciiReadable=False)
    embedded.face.name = font.name.encode()  # a user's font may call itself what one of ours does
    embedded.hbFont()  # sets up hbAddPrivate
    registerFont(embedded)
    return embedded


def text_operators(text: Text, pdf: Any) -> str:
    font, em = embeddable(text.run.font), numbers([text.em])
    stretches, obscured = _stretches(text.run)
    operators = [f"BT 1 0 0 -1 {numbers(text.start)} Tm"]
    for (subset, down), alike in groupby(_encoded(stretches, font, pdf), key=itemgetter(0)):
        shown = f"[{''.join(codes for _, codes in alike)}] TJ"
        raised = f"{numbers([-down * text.em])} Ts {shown} 0 Ts" if down else shown
        operators.append(f"{font.getSubsetInternalName(subset, pdf)} {em} Tf {raised}")
    body = " ".join([*operators, "ET"])
    if not obscured:
        return body
    # Search would find other letters, or spaces round an accent.
    return f"/Span <</ActualText <feff{text.run.text.encode('utf-16-be').hex()}>>> BDC {body} EMC"


def _encoded(
    stretches: list[_Stretch], font: Any, pdf: Any
) -> Iterator[tuple[tuple[int, float], str]]:
    """Parts of a TJ array, each with the font subset and the height that it needs."""
    for back, down, characters in stretches:
        step = numbers([back], 1) if back else ""
        for subset, codes in font.splitString(characters, pdf):
            yield (subset, down), f"{step}<{codes.hex()}>"
            step = ""


@cache
def _stretches(run: Run) -> tuple[list[_Stretch], bool]:
    """The run cut at each kerning step, and whether it has swapped or overlaid glyphs."""
    font = embeddable(run.font)
    stretches: list[_Stretch] = []
    obscured, ahead = False, 0.0
    for glyph in run.glyphs:
        code = ord(glyph.letters) if len(glyph.letters) == 1 else None
        if code is None or code > 0xFFFF or font.face.charToGlyph.get(code) != glyph.id:
            if glyph.letters.isspace():
                code = ord(" ")
            else:
                width = font.pdfScale(font.face.hmetrics[glyph.id][0])
                code, obscured = font.hbAddPrivate(glyph.id, glyph.id, width), True
        obscured |= not glyph.advance
        back = round(ahead - glyph.right * TEXT_UNITS, 1)
        if stretches and not back and glyph.down == stretches[-1].down:
            stretches[-1] = stretches[-1]._replace(characters=stretches[-1].characters + chr(code))
        else:
            stretches.append(_Stretch(back, glyph.down, chr(code)))
        ahead = font.face.getCharWidth(code) + (glyph.right - glyph.advance) * TEXT_UNITS
    return stretches, obscured
