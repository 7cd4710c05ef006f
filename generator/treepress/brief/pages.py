"""The illustrator's brief: every figure with its size, its places, and what text covers."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.resources import files

import tomli
from msgspec import Struct

from treepress.content.toml import flat
from treepress.content.words import Phrase
from treepress.drawing.geometry import INCH, Box
from treepress.drawing.paths import joined, rect
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, centred, described, group
from treepress.drawing.typeset import MIDDLE, Style
from treepress.paper import layout
from treepress.paper.blocks import Heading, List, Paragraph, column
from treepress.paper.cards import IMAGE_DPI
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, HomeFile, Leaf, later

NAME, WORDS = "illustrator-brief", "words.toml"
TEXTS = dict(flat(tomli.loads((files(__package__) / WORDS).read_text("utf-8"))))
TITLE, BODY = AREA.cut_top(12, gap=3)
CELLS = BODY.grid(2, 4, gap=5)
PICTURE_SHARE, PLACES_LISTED = 0.46, 5
TITLE_STYLE = Style(22, "title", "words.title", smallest=14)
PAGE_EDGE, COVERED, COVERED_HALO = Line("text", 0.2), Line("line.accent", 0.35), Line("white", 0.8)


class Entry(Struct):
    figure: Symbol
    name: str
    folder: str
    slots: Sequence[str]
    scale: float = 0  # of its largest place
    places: dict[str, None] = {}
    covered: set[Box] = set()  # in the figure's own measures


def say(key: str, **values: object) -> Phrase:
    return Phrase(str(TEXTS[key]).format(**values), WORDS, key)


def brief(kit: Kit, chapters: dict[str, Sequence[Entry]]) -> HomeFile:
    title = say("title")
    leaves = [Leaf("advice", later(_advice, kit, title), title)]
    for chapter, entries in chapters.items():
        for start in range(0, len(entries), len(CELLS)):
            page = later(_page, kit, chapter, entries[start : start + len(CELLS)])
            leaves.append(Leaf(f"{chapter}-{start}", page, "" if start else chapter))
    return HomeFile(kit, NAME, title, say("audience"), leaves, "one")


def _advice(kit: Kit, title: str) -> Node:
    points = [Paragraph(say(key, dpi=IMAGE_DPI), Style(0)) for key in TEXTS if "advice." in key]
    empty = [slot for slot in kit.theme.slots if not kit.theme.figures(slot)]
    points.append(Paragraph(say("empty_slots", slots=", ".join(empty)), Style(0)))
    advice = List(points, range(1, len(points) + 1), "badge.rule", gap=5)
    return group(
        kit.text(title, TITLE, TITLE_STYLE, MIDDLE, "H1"), layout.fill(kit, advice, BODY, 13, 11)
    )


def _page(kit: Kit, chapter: str, entries: Sequence[Entry]) -> Node:
    heading = kit.text(chapter, TITLE, TITLE_STYLE, MIDDLE, "H2")
    return group(heading, *map(partial(_entry, kit), entries, CELLS))


def _entry(kit: Kit, entry: Entry, cell: Box) -> Group:
    picture, words = cell.cut_left(cell.width * PICTURE_SHARE, gap=3)
    name = Heading(entry.name, Style(2, "bold", "words.heading"))
    facts = column(name, *(Paragraph(fact, Style(0)) for fact in _facts(entry)), gap=0.8)
    return group(layout.fill(kit, facts, words, 10, 8), _picture(entry, picture))


def _facts(entry: Entry) -> Iterator[str]:
    width, height = (side * (entry.scale or 1) for side in entry.figure.box[2:])
    across, down = (math.ceil(side / INCH * IMAGE_DPI) for side in (width, height))
    places, more = list(entry.places)[:PLACES_LISTED], len(entry.places) - PLACES_LISTED
    yield f"{entry.folder}/"
    if entry.slots:
        yield say("slots", slots=", ".join(entry.slots))
    yield say("size", width=width, height=height, across=across, down=down)
    told = "some" if more > 0 else "all" if places else "none"
    yield say(f"places.{told}", places=", ".join(places), more=more)


def _picture(entry: Entry, box: Box) -> Group:
    page, scale = entry.figure.box, box.inset(PAGE_EDGE.width).scale_to_hold(entry.figure.box)
    frame = Box.around(
        box.point(0.5, 0).moved(down=page.height * scale / 2),
        page.width * scale,
        page.height * scale,
    )
    areas = (Box(*(side * scale for side in area)) for area in sorted(entry.covered))
    covered = joined([rect(area) for area in areas])
    marks = [Shape(covered, line=line) for line in (COVERED_HALO, COVERED) if covered]
    return described(
        say("described", figure=entry.name, count=len(entry.covered) or say("none")),
        frame,
        Shape(rect(frame), "panel.plain"),
        centred(frame.centre, entry.figure, scale),
        Group([at(frame.corner.moved(*page.corner.scaled(-scale)), *marks)], clip=rect(frame)),
        Shape(rect(frame), line=PAGE_EDGE),
    )
