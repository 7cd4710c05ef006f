"""A net's lines, from the tables of a box that has every kind of edge."""

import math

import pytest

from treepress.drawing.geometry import Box
from treepress.paper.nets import DOWN, RIGHT, UP, Net, Notch, Panel, Tab

TUCK, DUST = Tab(14, 1, rounding=5, glued=False), Tab(12, 2, glued=False)
BOX = Net(
    [10, 66, 10, 66],
    [10, 91, 10],
    {
        "left": Panel(0, 1),
        "back": Panel(1, 1),
        "right": Panel(2, 1),
        "front": Panel(3, 1),
        "top": Panel(1, 0),
        "bottom": Panel(1, 2),
    },
    {
        ("top", UP): TUCK,
        ("bottom", DOWN): TUCK,
        **{(side, way): DUST for side in ("left", "right") for way in (UP, DOWN)},
        ("front", RIGHT): Tab(9, 3),
        ("front", UP): Notch(15),
    },
)


def strokes(path):
    """The first and the last point of each."""
    starts = [index for index, (verb, _) in enumerate(path) if verb == "M"]
    return [
        (path[start][1], path[end - 1][1][-2:])
        for start, end in zip(starts, [*starts[1:], len(path)], strict=True)
    ]


def test_the_cuts_go_once_round_and_each_hinge_is_one_fold():
    assert BOX.form.trim == Box(0, -14, 161, 139)
    starts, ends = zip(*strokes(BOX.form.cuts), strict=True)
    assert sorted(starts) == sorted(ends)
    folds = strokes(BOX.form.folds)
    assert len(set(map(frozenset, folds))) == len(folds) == 5 + 7


def test_a_notch_is_half_a_circle_into_its_panel():
    centre = BOX.box("front").point(0.5, 0)
    bends = [to[-2:] for verb, to in BOX.form.cuts if verb == "C" and to[-2] > centre.x - 15]
    assert [math.dist(centre, end) for end in bends] == pytest.approx([7.5, 7.5])
    assert bends[0] == pytest.approx(centre.moved(down=7.5))
