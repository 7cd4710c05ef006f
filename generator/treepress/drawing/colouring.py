"""Any art as a drawing to colour in: its edges and its dark strokes, traced as lines of one pen."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import compress, pairwise
from typing import Any

import contourpy
import numpy as np
from PIL import Image, ImageDraw

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.restyle import PEN
from treepress.drawing.scene import Group, Shape

Array = np.ndarray[Any, Any]

# Lengths are pixels, about ten to the printed millimetre.
# Steps in a channel. A faint edge counts only where it goes on from a clear one.
FAINT, CLEAR = 9, 17
MOST_EDGES = 0.045  # of all pixels, so that a photograph or a texture does not turn grey
DARK = 100  # of 255, in the brightest channel
WIDEST_STROKE = 8  # half its width; a wider dark area is drawn round
EYES = (7, 75)  # a dark, plump spot of this size stays black
SHORTEST_SPUR, SHORTEST_LINE = 7, 12
STEP = 5  # between the points of a curve
MARGIN = WIDEST_STROKE + 4


def traced(image: Image.Image, box: Box) -> Group:
    """An RGBA image that fills the box."""
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    alpha = np.asarray(image.getchannel("A"))
    # Round it lies paper, which is no different from a scan's own white ground.
    sharp = [np.pad(np.asarray(band), MARGIN, constant_values=255) for band in on_white.split()[:3]]
    sharp.append(np.pad(alpha, MARGIN, constant_values=255 * (alpha.min() == 255)))
    dark = np.maximum.reduce(sharp[:3]) < DARK
    eyes, in_eyes = _eyes(dark)
    strokes = dark & ~_grown(_shrunk(dark, WIDEST_STROKE), WIDEST_STROKE + 2)
    inked = _shrunk(_grown(_edges(sharp) | strokes, 2), 1) & ~in_eyes
    lines = paths.joined([_curve(line) for line in _lines(_thinned(inked))])
    covered = np.pad(alpha > 127, MARGIN)[::2, ::2]  # the pen hides an edge that is a pixel out
    ground = paths.joined([_curve(2 * loop) for loops in _areas(covered) for loop in loops])
    shapes = [Shape(ground, "white", even_odd=True), Shape(lines, line=PEN)]
    shapes += [Shape(paths.joined([*map(_curve, eye)]), "black", PEN, True) for eye in eyes]
    across, down = box.width / image.width, box.height / image.height
    corner = box.corner.moved((0.5 - MARGIN) * across, (0.5 - MARGIN) * down)
    return Group([shape for shape in shapes if shape.path], (across, 0, 0, down, *corner))


def _edges(bands: list[Array]) -> Array:
    """Canny's, in whichever channel changes most at each pixel."""
    soft, width = np.array([_blurred(band).ravel() for band in bands], np.int16), bands[0].shape[1]
    right = soft[:, width + 1 : 1 - width] - soft[:, width - 1 : -1 - width]
    down = soft[:, 2 * width :] - soft[:, : -2 * width]
    changing = np.flatnonzero((abs(right) + abs(down)).max(axis=0) >= FAINT)
    right, down = (steps.take(changing, axis=1).astype(np.int32) for steps in (right, down))
    band = (right * right + down * down).argmax(axis=0), np.arange(changing.size)
    steepest = right[band] + 1j * down[band]
    at, angle, strength = changing + width, np.angle(steepest), np.zeros(bands[0].size)
    strength[at] = abs(steepest)
    across = np.array([1, width + 1, width, width - 1])[np.rint(angle * 4 / np.pi).astype(int) % 4]
    at = at[(strength[at] >= strength[at + across]) & (strength[at] > strength[at - across])]
    at = at[strength[at] >= FAINT]
    at = at[np.argsort(-strength[at], kind="stable")[: int(MOST_EDGES * strength.size)]]
    waiting, found = np.zeros((2, strength.size), bool)
    waiting[at] = True
    front = at[strength[at] >= CLEAR]
    while front.size:
        found[front], waiting[front] = True, False
        near = (front[:, None] + _ring(width)).ravel()
        front = np.unique(near[waiting[near]])
    return found.reshape(bands[0].shape)


def _blurred(band: Array) -> Array:
    """Adding neighbours four times each way weighs them 1, 4, 6, 4, 1: 256 in all."""
    sums = np.pad(band.astype(np.uint16), 2, "edge")
    for _ in range(4):
        sums = sums[1:] + sums[:-1]
        sums = sums[:, 1:] + sums[:, :-1]
    return (sums + 128) >> 8


def _eyes(dark: Array) -> tuple[list[list[Array]], Array]:
    """The outlines of small dark spots, and the pixels that they take."""
    eyes, taken = [], Image.new("1", dark.shape[::-1])
    for loops in _areas(dark):
        (x, y), sides = loops[0].T, np.ptp(loops[0], axis=0)
        area, *holes = (abs(a[:-1, 0] @ a[1:, 1] - a[1:, 0] @ a[:-1, 1]) / 2 for a in loops)
        if EYES[0] <= sides.max() <= EYES[1] and area - sum(holes) > sides.max() ** 2 / 3:
            eyes.append(loops)
            ImageDraw.Draw(taken).polygon(list(zip(x, y, strict=True)), 1)
    return eyes, _grown(np.asarray(taken), 4)


def _areas(mask: Array) -> Iterator[list[Array]]:
    """Each patch as its outline, then its holes."""
    contours: Any = contourpy.contour_generator(z=mask, fill_type="OuterOffset")
    for points, starts in zip(*contours.filled(0.5, 2), strict=True):
        if starts[1] > SHORTEST_LINE:
            yield [points[start:end] for start, end in pairwise(starts)]


def _grown(mask: Array, steps: int) -> Array:
    """Square and diamond by turns, which is nearly round."""
    for step in range(steps):
        before, mask = mask, mask.copy()
        mask[1:] |= before[:-1]
        mask[:-1] |= before[1:]
        before = before if step % 2 else mask.copy()
        mask[:, 1:] |= before[:, :-1]
        mask[:, :-1] |= before[:, 1:]
    return mask


def _shrunk(mask: Array, steps: int) -> Array:
    return ~_grown(~mask, steps)


def _ring(width: int) -> Array:
    """The steps to a pixel's neighbours, clockwise from the one above."""
    return np.array([-width, 1 - width, 1, width + 1, width, width - 1, -1, -1 - width])


def _thinned(mask: Array) -> Array:
    """Down to lines one pixel wide, by Guo and Hall's rule."""
    pixels = np.pad(mask[1:-1, 1:-1], 1).ravel()
    at, ring, before = np.flatnonzero(pixels), _ring(mask.shape[1]), -1
    neighbours = np.zeros(pixels.size, np.uint8)  # a bit for each, in the ring's order
    neighbours[at] = np.packbits(pixels[at[:, None] + ring].ravel())
    while at.size != before:
        before = at.size
        for turn in (0, 4):
            spare = _spare(turn)[neighbours[at]]
            gone, at = at[spare], at[~spare]
            pixels[gone] = False
            for bit, step in enumerate(ring):
                neighbours[gone - step] ^= 0x80 >> bit
    return pixels.reshape(mask.shape)


@cache
def _spare(turn: int) -> Array:
    """For each byte of neighbours, whether a line holds without the pixel."""
    bits = np.unpackbits(np.arange(256, dtype=np.uint8)[None], axis=0) > 0
    n, ne, e, se, s, sw, w, nw = np.roll(bits, turn, axis=0)
    joins = sum((~n & (ne | e), ~e & (se | s), ~s & (sw | w), ~w & (nw | n)))
    sides = np.minimum(sum((nw | n, ne | e, se | s, sw | w)), sum((n | ne, e | se, s | sw, w | nw)))
    return np.array((joins == 1) & (sides >= 2) & (sides <= 3) & ~((s | sw | ~nw) & w))


def _lines(mask: Array) -> Iterator[Array]:
    """The points of each line from end or fork to end or fork, without specks and spurs."""
    width, at = mask.shape[1], np.flatnonzero(mask)
    around = at[:, None] + _ring(width)
    linked = mask.ravel()[around]
    # A corner neighbour is left out if a side neighbour leads to it.
    linked[:, 1::2] &= ~(linked[:, ::2] | np.roll(linked[:, ::2], -1, axis=1))
    neighbours = map(list, map(compress, around.tolist(), linked.tolist()))
    links = dict(zip(at.tolist(), neighbours, strict=True))
    forks = {pixel: len(others) for pixel, others in links.items()}
    for start in sorted(links, key=lambda pixel: forks[pixel] == 2):  # rings come last
        while links[start]:
            line = [start]
            while links[here := line[-1]] and (len(line) == 1 or forks[here] == 2):
                line.append(links[here].pop())
                links[line[-1]].remove(here)
            loose_ends = (forks[start] == 1) + (forks[line[-1]] == 1)
            if len(line) >= (0, SHORTEST_SPUR, SHORTEST_LINE)[loose_ends]:
                yield np.column_stack(np.divmod(line, width)[::-1]).astype(float)


def _curve(points: Array) -> paths.Path:
    """Smooths the pixels' stairs away, and keeps the ends where they are."""
    points = points.copy()
    for _ in range(4):
        points[1:-1] = (points[:-2] + points[1:-1] + points[2:]) / 3
    picks = np.linspace(0, len(points) - 1, math.ceil(len(points) / STEP) + 2).round().astype(int)
    start, handles, end = points[:1], points[picks[1:-1]], points[-1:]
    ends = np.vstack([start, (handles[:-1] + handles[1:]) / 2, end])  # of quadratic curves
    cubics = np.hstack([(ends[:-1] + 2 * handles) / 3, (ends[1:] + 2 * handles) / 3, ends[1:]])
    first: paths.Segment = ("M", tuple(start[0].tolist()))
    return (first, *(("C", tuple(numbers)) for numbers in cubics.round(1).tolist()))
