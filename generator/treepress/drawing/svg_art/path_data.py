"""A path's `d`. fontTools' own parser misreads leading zeros and flat arcs."""

import re
from collections.abc import Callable
from functools import lru_cache

from fontTools.svgLib.path.arc import EllipticalArc

from treepress.drawing.paths import Pair, Path, Pen

NUMBER = r"[-+]?(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?"
LARGEST_NUMBER = 1e6
SIZES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
COMMANDS = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
NUMBERS = re.compile(NUMBER)
_NEXT, _FLAG = rf"[\s,]*+((?>{NUMBER}))", r"[\s,]*+([01])"  # a flag needs no space after it
ARCS = re.compile(_NEXT * 3 + _FLAG * 2 + _NEXT * 2)
PEN_MOVES: dict[str, Callable[..., None]] = {
    "M": Pen.moveTo,
    **dict.fromkeys("LHV", Pen.lineTo),
    **dict.fromkeys("CS", Pen.curveTo),
    **dict.fromkeys("QT", Pen.qCurveTo),
    "Z": Pen.closePath,
}
WELL_FORMED = re.compile(r"\s*(?:[Mm][-+.,\s\deEMLHVCSQTAZmlhvcsqtaz]*)?")


def count_segments(data: str, most: int) -> int:
    """Gives up a little past `most`."""
    count = 0
    for command in COMMANDS.finditer(data):
        size = SIZES[command[1].upper()] or 1
        numbers = len(NUMBERS.split(command[2], maxsplit=size * (most + 1))) - 1
        if (count := count + max(1, numbers // size)) > most:
            break
    return count


@lru_cache(2048)  # a figure and its ink-saver twin share most of their paths
def read_path(data: str) -> Path:
    """Raises ValueError on nonsense."""
    if not WELL_FORMED.fullmatch(data):
        raise ValueError("malformed path data")
    pen = Pen()
    here = start = handle = 0j
    last = ""
    for letter, text in COMMANDS.findall(data):
        verb = letter.upper()
        for numbers in _arguments(verb, text):
            origin = 0j if letter.isupper() else here
            if last == "Z" and verb != "M":
                pen.moveTo(_pair(here))
            if verb == "H":
                points = [complex(origin.real + numbers[0], here.imag)]
            elif verb == "V":
                points = [complex(here.real, origin.imag + numbers[0])]
            else:
                places = numbers[5:] if verb == "A" else numbers
                points = [origin + complex(*places[n : n + 2]) for n in range(0, len(places), 2)]
            if verb in "ST":
                smooth = last in (("C", "S") if verb == "S" else ("Q", "T"))
                points.insert(0, 2 * here - handle if smooth else here)
            if verb == "A":
                _arc(pen, here, numbers, points[0])
            else:
                PEN_MOVES[verb](pen, *map(_pair, points))
            start = points[0] if verb == "M" else start
            handle, here = [here, here, *(points or [start])][-2:]
            last, verb = verb, "L" if verb == "M" else verb
    return pen.path


def _arguments(verb: str, text: str) -> list[list[float]]:
    size = SIZES[verb]
    if verb == "A":
        words = [word for arc in ARCS.findall(text) for word in arc]
    else:
        words = NUMBERS.findall(text)
    numbers = list(map(float, words))
    if not size:
        return [[]]
    if not numbers or len(numbers) % size or max(map(abs, numbers)) > LARGEST_NUMBER:
        raise ValueError("malformed path data")
    return [numbers[n : n + size] for n in range(0, len(numbers), size)]


def _arc(pen: Pen, here: complex, numbers: list[float], end: complex) -> None:
    across, down, turn, large, sweep = numbers[:5]
    if min(abs(across), abs(down), abs(end - here)) > 1e-6:
        EllipticalArc(here, abs(across), abs(down), turn, large, sweep, end).draw(pen)
    elif end != here:
        pen.lineTo(_pair(end))


def _pair(point: complex) -> Pair:
    return point.real, point.imag
