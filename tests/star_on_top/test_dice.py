"""Folds the net that was written: its lines come from the SVG, its pips from a rendering."""

import re
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import ImageDraw

from support import near, render, render_svg

SIDES = {
    (0, -1): ((0, 0), (1, 0)),
    (1, 0): ((1, 0), (1, 1)),
    (0, 1): ((0, 1), (1, 1)),
    (-1, 0): ((0, 0), (0, 1)),
}


class Net:
    def __init__(self, file):
        root = ElementTree.parse(file).getroot()
        *_, folds, cuts = (
            p
            for p in root.findall(".//{*}path")
            if p.get("stroke-width") in ("0.25", "0.3")
            and p.get("fill") == "none"
            and p.get("d").count("M") > 10
        )
        assert folds.get("stroke-dasharray")
        assert not cuts.get("stroke-dasharray")
        folds, cuts = self.polylines(folds), self.polylines(cuts)
        self.edge = max(abs(a - b) for a, b in zip(*folds[0], strict=True))
        self.folds = {self.on_grid(line) for line in folds}
        self.tabs = {self.on_grid([line[0], line[-1]]): line for line in cuts if len(line) == 4}
        drawn = self.folds | {self.on_grid(line) for line in cuts if len(line) == 2}
        cells = [(x, y) for x in range(-1, 5) for y in range(-1, 5)]
        self.faces = [cell for cell in cells if all(side(cell, way) in drawn for way in SIDES)]
        self.picture = render_svg(file)
        self.shift = -min(x for line in cuts for x, _ in line) + 1

    @staticmethod
    def polylines(path):
        lines = (
            re.findall(r"(-?[\d.]+) (-?[\d.]+)", part) for part in path.get("d").split("M")[1:]
        )
        return [[(float(x), float(y)) for x, y in line] for line in lines]

    def on_grid(self, line):
        return frozenset((round(x / self.edge), round(y / self.edge)) for x, y in line)

    def pips(self, cell):
        left, top = (self.shift + index * self.edge + 4 for index in cell)
        face = self.picture.crop(left, top, self.edge - 8, self.edge - 8)
        ink, count = face.convert("L").point(lambda grey: 255 * (grey < 140)), 0
        while (found := ink.tobytes().find(255)) >= 0:
            ImageDraw.floodfill(ink, divmod(found, ink.width)[::-1], 0)
            count += 1
        return count

    def folded(self):
        """Each face's corner and two axes in space, after a right angle at every fold."""
        placed = {self.faces[0]: ((0, 0, 0), (1, 0, 0), (0, 1, 0))}
        for _ in self.faces:
            for cell, (corner, across, down) in list(placed.items()):
                inward = cross(across, down)
                turned = {
                    (1, 0): (plus(corner, across), inward, down),
                    (-1, 0): (plus(corner, inward), minus(inward), down),
                    (0, 1): (plus(corner, down), across, inward),
                    (0, -1): (plus(corner, inward), across, minus(inward)),
                }
                for way, frame in turned.items():
                    neighbour = plus(cell, way)
                    if neighbour in self.faces and side(cell, way) in self.folds:
                        placed.setdefault(neighbour, frame)
        return placed


def side(cell, way):
    return frozenset(plus(cell, corner) for corner in SIDES[way])


def plus(*vectors):
    return tuple(map(sum, zip(*vectors, strict=True)))


def minus(vector):
    return tuple(-part for part in vector)


def cross(a, b):
    return tuple(a[i] * b[j] - a[j] * b[i] for i, j in ((1, 2), (2, 0), (0, 1)))


def in_space(frame, x, y):
    corner, across, down = frame
    return plus(corner, *[across] * x, *[down] * y)


@pytest.fixture(params=["red", "green", "red-ink-saver", "green-ink-saver"])
def net(request, built):
    return Net(built / "star-on-top" / "svg" / "en" / f"dice-{request.param}.svg")


def test_it_folds_into_a_closed_cube_whose_opposite_faces_make_seven(net):
    assert 30 <= net.edge <= 35
    frames = net.folded()
    corners = Counter(in_space(f, x, y) for f in frames.values() for x in (0, 1) for y in (0, 1))
    assert list(corners.values()) == [3] * 8
    pips = {cross(*frame[1:]): net.pips(cell) for cell, frame in frames.items()}
    assert sorted(pips.values()) == [1, 2, 3, 4, 5, 6]
    assert {pips[facing] + pips[minus(facing)] for facing in pips} == {7}


def test_each_seam_has_one_tapered_tab(net):
    seams = {}
    for cell, frame in net.folded().items():
        for way, ends in SIDES.items():
            if plus(cell, way) not in net.faces:
                seam = frozenset(in_space(frame, *end) for end in ends)
                seams.setdefault(seam, []).append(side(cell, way) in net.tabs)
    assert [sorted(tabbed) for tabbed in seams.values()] == [[False, True]] * 7
    for hinge, corners in net.tabs.items():
        assert hinge in net.folds
        assert (
            max(abs(a - b) for ends in pairwise(corners) for a, b in zip(*ends, strict=True))
            < net.edge
        )


def test_the_two_nets_do_not_touch(built):
    page = render(built / "star-on-top" / "star-on-top-full-en-a4.pdf", 17, per_mm=2).image
    ink = page.convert("L").point(lambda grey: 255 * (grey < 250))
    middle = [(x, y) for y in range(180, 420) for x in range(page.width)]
    red, green = (
        next(spot for spot in middle if near(page.getpixel(spot), ground, 1))
        for ground in ("#F7B9B0", "#CBE9CB")
    )
    ImageDraw.floodfill(ink, red, 0)
    assert ink.getpixel(green) == 255
