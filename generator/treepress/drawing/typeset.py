"""Breaking text into lines and fitting it into boxes. Type sizes are in points."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from treepress.drawing import prose
from treepress.drawing.faces import Faces, Stretch
from treepress.drawing.fonts import Face
from treepress.drawing.geometry import PT, Box, Point
from treepress.drawing.lines import set_line, width_of
from treepress.drawing.scene import Group

LEFT = TOP = 0.0
CENTRE = MIDDLE = 0.5
RIGHT = BOTTOM = 1.0

SHRINK_STEP = 0.25
BASELINE_DROP = 0.32  # ems from the middle of a line down to its baseline


class Style(Struct, frozen=True):
    size: float
    face: Face = "regular"
    colour: str = "text"
    align: float = LEFT
    leading: float = 1.25
    smallest: float | None = None  # how far the text may shrink to fit


class Span(NamedTuple):
    """Part of a paragraph, in the paragraph's face and colour unless it has its own."""

    text: str
    face: Face | None = None
    colour: str | None = None


Wording = str | Span | Sequence[str | Span]


def spans_of(wording: Wording) -> list[Span]:
    parts = [wording] if isinstance(wording, str | Span) else wording
    return [Span(part) if isinstance(part, str) else part for part in parts]


class _Source(Struct, frozen=True, eq=False):
    """A span, with its fonts chosen."""

    wording: str
    stretches: Sequence[Stretch]
    colour: str


class _Word(NamedTuple):
    text: str
    source: _Source
    start: int  # in its source
    width: float
    advance: float  # with the space after it


class Paragraph(Struct, frozen=True):
    lines: Sequence[Sequence[_Word]]
    style: Style
    parts_a_phrase: bool = False  # since it was longer than a line

    @property
    def width(self) -> float:
        widest = max((_width(line) for line in self.lines if line), default=0)
        return widest * self.style.size * PT

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.size * PT * self.style.leading

    @property
    def widest_word(self) -> str:
        words = (word for line in self.lines for word in line)
        return max(words, key=lambda word: word.width).text.strip()

    def fits(self, box: Box) -> bool:
        return self.width <= box.width + 1e-6 and self.height <= box.height + 1e-6

    def draw(self, box: Box, down: float = TOP) -> Group:
        em = self.style.size * PT
        pitch = em * self.style.leading
        first = box.y + (box.height - self.height) * down + pitch / 2 + em * BASELINE_DROP
        texts = []
        for number, line in enumerate(self.lines):
            spans = [list(words) for _, words in groupby(line, attrgetter("source"))]
            parts = []
            for words in spans:
                (_, source, start, *_), text = words[0], "".join(word.text for word in words)
                end = start + len(text.rstrip(" ") if words is spans[-1] else text)
                parts.append((set_line(source.stretches, start, end), source))
            width = em * math.fsum(part.width for part, _ in parts)
            at = Point(box.x + (box.width - width) * self.style.align, first + number * pitch)
            for part, source in parts:
                texts += part.draw(at, em, source.colour, source.wording)
                at = at.moved(part.width * em)
        return Group(texts)


def wrap(faces: Faces, spans: Sequence[Span], style: Style, width: float) -> Paragraph:
    """A word wider than the measure is left whole, so the paragraph comes out too wide. A Japanese
    or Chinese phrase is parted between its letters instead."""
    measure = width / (style.size * PT)
    runs = pairwise([*spans, Span("")])
    whole = [word for span, after in runs for word in _words(faces, span, after.text, style)]
    words = [
        part for word in whole for part in (_letters(word) if word.width > measure else [word])
    ]
    lines = _break(words, measure)
    if style.align == CENTRE and len(lines) > 1:
        lines = _balance(words, lines, measure)
    elif len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 3:
        lines = _keep_company(words, lines, measure)
    return Paragraph(lines, style, len(words) > len(whole))


def fit(faces: Faces, spans: Sequence[Span], style: Style, box: Box) -> Paragraph:
    """The text at the largest size that fits, or at the smallest allowed if none does."""
    parted = None
    for size in shrinking(style.size, style.smallest or style.size):
        paragraph = wrap(faces, spans, replace(style, size=size), box.width)
        if paragraph.fits(box):
            if not paragraph.parts_a_phrase:
                return paragraph
            parted = parted or paragraph
    return parted or paragraph


def label(
    faces: Faces, text: str, centre: Point, size: float, face: Face = "bold", colour: str = "text"
) -> Group:
    """A number or a sign, with its capitals' height centred on a point."""
    stretches, em = faces.stack(face).stretches(text), size * PT
    line = set_line(stretches)
    start = centre.moved(-line.width * em / 2, stretches[0].font.cap_height * em / 2)
    return Group(line.draw(start, em, colour))


def shrinking(largest: float, smallest: float, step: float = SHRINK_STEP) -> Iterator[float]:
    return (largest - step * n for n in range(int((largest - smallest) / step) + 1))


def _words(faces: Faces, span: Span, following: str, style: Style) -> Iterator[_Word]:
    text, face = span.text + prose.gap(span.text, following), span.face or style.face
    fonts = faces.stack("bold" if face == "title" and style.size < faces.smallest_title else face)
    source = _Source(span.text, fonts.stretches(span.text + " "), span.colour or style.colour)
    return _measured(prose.words(text, faces.language), text, source)


def _letters(word: _Word) -> Iterator[_Word]:
    if not prose.HAS_UNSPACED.search(word.text):
        return iter([word])
    return _measured(prose.unparted(word.text), word.source.wording + " ", word.source, word.start)


def _measured(words: Iterable[str], text: str, source: _Source, start: int = 0) -> Iterator[_Word]:
    end = len(source.wording)
    space = width_of(source.stretches, end, end + 1)
    for word in words:
        start = text.index(word, start)
        width = width_of(source.stretches, start, start + len(word.rstrip(" \n")))
        yield _Word(word, source, start, width, width + space * (len(word) - len(word.rstrip(" "))))
        start += len(word)


def _break(words: Sequence[_Word], measure: float) -> list[list[_Word]]:
    lines: list[list[_Word]] = [[]]
    used = 0.0
    for word in words:
        closes = word.text[0] in prose.WIDE_CLOSING  # it opens a span, and needs the word before
        if word.text == "\n" or (len(lines[-1]) > closes and used + word.width > measure):
            lines.append([lines[-1].pop()] if closes else [])
            used = math.fsum(taken.advance for taken in lines[-1])
        if word.text != "\n":
            lines[-1].append(word)
            used += word.advance
    return lines


def _balance(words: Sequence[_Word], lines: list[list[_Word]], measure: float) -> list[list[_Word]]:
    """The narrowest setting with no more lines, so that no word is left alone on the last."""
    narrow, wide = measure / 2, measure
    for _ in range(5):
        middle = (narrow + wide) / 2
        if len(tighter := _break(words, middle)) == len(lines):
            lines, wide = tighter, middle
        else:
            narrow = middle
    return lines


def _keep_company(
    words: Sequence[_Word], lines: list[list[_Word]], measure: float
) -> list[list[_Word]]:
    """Takes a word down to the lone one on the last line."""
    *earlier, (*kept, taken), last = lines
    must_stay = words[-2].text == "\n" or taken.text[0] in prose.WIDE_CLOSING
    if must_stay or _width([taken, *last]) > measure / 2:
        return lines
    return [*earlier, kept, [taken, *last]]


def _width(line: Sequence[_Word]) -> float:
    return math.fsum(word.advance for word in line[:-1]) + line[-1].width
