"""Folds the box that was written: its lines and its letters come from the PDF."""

import io
from itertools import pairwise

import numpy as np
import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from support import open_pdf, page_texts
from treepress.drawing.scene import Document
from treepress.press import Press

GAMES = {"star-on-top": ("Star on Top", 18), "tree-trimming": ("The Tree Trimming Game", 24)}
CARD = np.array([63.5, 88.9])


def strokes(pdf):
    """The net's folds and cuts, each as its points. They are the last two paths of its drawing."""
    reader = PdfReader(io.BytesIO(pdf))
    page = reader.pages[-1]
    forms = [form.get_object() for form in page["/Resources"]["/XObject"].values()]
    for stream in [page.get_contents(), *forms]:
        painted, path, dashed = [], [], False
        for operands, operator in ContentStream(stream, reader).operations:
            if operator == b"d":
                dashed = bool(operands[0])
            elif operator in (b"m", b"l", b"c"):
                path += [[]] if operator == b"m" else []
                path[-1].append(tuple(round(float(part), 2) for part in operands[-2:]))
            elif operator in (b"S", b"f", b"f*", b"B", b"n"):
                painted, path = [*painted, (dashed, path)], []
        for (is_fold, folds), (is_dashed, cuts) in pairwise(painted):
            if is_fold and len(folds) == 12:
                assert not is_dashed
                return folds, cuts
    raise AssertionError("no net")


class Folded:
    """Every fold is a right angle, away from the print. The back lies at z = 0, and faces +z."""

    def __init__(self, pdf):
        folds, self.cuts = strokes(pdf)
        self.xs = xs = sorted({a[0] for a, b in folds if a[0] == b[0]})
        self.ys = ys = sorted({a[1] for a, b in folds if a[1] == b[1]})
        self.left = min(x for cut in self.cuts for x, _ in cut)
        assert (len(xs), len(ys)) == (4, 4)

    def in_space(self, x, y):
        """Each fold between the point and the back turns it, the outermost first."""
        point, (xs, ys) = np.array([x, y, 0.0]), (self.xs, self.ys)
        beyond = [(1, at, -1) for at in ys[:2] if y < at]
        beyond += [(1, at, 1) for at in ys[:1:-1] if y > at]
        if not xs[0] <= x <= xs[1]:  # a dust flap has one fold, and a lid two
            beyond = beyond[-1:]
        beyond += [(0, xs[0], -1)] if x < xs[0] else [(0, at, 1) for at in xs[:0:-1] if x > at]
        for axis, at, way in beyond:
            point[axis], point[2] = at + way * point[2], -way * (point[axis] - at)
        return point

    @property
    def size(self):
        return np.diff(self.xs)[0], np.diff(self.ys)[1], np.diff(self.xs)[1]


def box_pdf(folder, game):
    press = Press(folder)
    (job,) = press.jobs(game, "en")
    files = [file for file in job.printables(job.kit).files if file.name == "box"]
    pdfs = [press.pdf(Document("Box", "en", file.pages("a4"), "one")) for file in files]
    press.report()
    return pdfs[0] if pdfs else None


@pytest.fixture(params=[(game, look) for game in GAMES for look in ("", "-ink-saver")], ids=str)
def written(request, built):
    game, look = request.param
    return game, (built / game / f"{game}-box{look}-en-letter.pdf").read_bytes()


def test_it_closes_with_every_flap_inside_and_the_deck_fits(written):
    game, pdf = written
    box = Folded(pdf)
    (width, height, depth), (xs, ys) = box.size, (box.xs, box.ys)
    assert [*([width, height] - CARD), depth - 0.42 * GAMES[game][1]] == pytest.approx(
        [2.5] * 3, abs=0.5
    )
    for y in ys[1:3]:  # the seam, and each lid's edge, meet the front's corners
        assert box.in_space(box.left, y) == pytest.approx(box.in_space(xs[3], y), abs=0.03)
    for lid, face in ((ys[0], ys[1]), (ys[3], ys[2])):
        assert box.in_space(xs[1], lid) == pytest.approx(box.in_space(xs[2], face), abs=0.03)
    outline = np.array([box.in_space(*point) for cut in box.cuts for point in cut])
    assert np.ptp(outline, axis=0) == pytest.approx([width, height, depth], abs=0.03)
    assert sorted(cut[0] for cut in box.cuts) == sorted(cut[-1] for cut in box.cuts)


def test_every_face_reads_upright_from_the_front(written):
    game, pdf = written
    box, text = Folded(pdf), open_pdf(pdf)[0].get_textpage()
    (width, _, _), (xs, ys) = box.size, (box.xs, box.ys)
    letters = [
        np.reshape(text.get_charbox(n, loose=True), (2, 2)) for n in range(text.count_chars())
    ]
    centres = np.array([letter.mean(axis=0) for letter in letters]) * [1, -1] * 25.4 / 72
    whole, title = text.get_text_range(), GAMES[game][0]
    found = [n for n in range(len(whole)) if whole.startswith(title, n)]
    spines = [(centres[n], centres[n + len(title) - 1]) for n in found]
    assert len(spines) >= 4
    # The lids' titles are centred on the back, which ties the page to the net's measures.
    level = [(a + b) / 2 for a, b in spines[:4] if abs(a[1] - b[1]) < 1]
    shift = np.array([xs[0] + width / 2, (ys[1] + ys[2]) / 2]) - np.mean(level, axis=0)

    def reads(first, last):
        way = box.in_space(*last + shift) - box.in_space(*first + shift)
        return tuple(np.round(way / np.linalg.norm(way)))

    rightwards, downwards = (-1, 0, 0), (0, 1, 0)  # to someone who faces the front
    assert sorted(reads(*spine) for spine in spines[:4]) == [rightwards] * 2 + [downwards] * 2
    warning = whole.index("Warning")
    assert reads(centres[warning], centres[warning + 6]) == (1, 0, 0)
    logo = whole.index(title.split()[-1], found[1] + len(title))
    assert centres[logo][0] + shift[0] > xs[2]
    assert reads(centres[logo], centres[logo + 2]) == rightwards


def test_its_depth_follows_from_the_thickness_and_the_expansion(own):
    files = {
        "publisher.toml": 'card_thickness = 0.9\nname = "Fir & Co"',
        "tree-trimming/game.toml": "[expansion]\nblank_cards = 10",
    }
    pdf = box_pdf(own(files), "tree-trimming")
    assert Folded(pdf).size[2] == pytest.approx(34 * 0.9 + 2.5, abs=0.02)
    steps, net = page_texts(pdf)
    assert "Cut and crease" in steps
    assert "Fir & Co" in net


def test_no_language_needs_a_box_that_is_too_deep_for_a_sheet(own):
    press = Press(own({"publisher.toml": "card_thickness = 2"}))
    for job in press.jobs("star-on-top", "all"):
        assert "box" not in [file.name for file in job.printables(job.kit).files]
    (fault,) = press.faults.errors
    assert (fault.where, "38.5 mm deep" in fault.problem) == ("card_thickness", True)


def test_long_texts_make_way_for_the_warning(own):
    warning = "Keep this game away from small children and pets. " * 9
    folder = own({"text/en.toml": f'warning.text = "{warning}"'})
    (page,) = page_texts(box_pdf(folder, "star-on-top"))
    assert page.count("pets") == 9
