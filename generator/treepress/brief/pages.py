"""The illustrator's brief: every figure with its size, its places, and what text covers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing.geometry import INCH, Box
from treepress.drawing.paths import joined, rect
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, centred, described, group
from treepress.drawing.typeset import MIDDLE, Style
from treepress.paper import layout
from treepress.paper.blocks import Heading, List, Paragraph, column
from treepress.paper.cards import IMAGE_DPI
from treepress.paper.leaves import AREA, HomeFile, Leaf, later

NAME = "illustrator-brief"
TITLE, BODY = AREA.cut_top(12, gap=3)
CELLS = BODY.grid(2, 4, gap=5)
PICTURE_SHARE, PLACES_LISTED = 0.46, 5
TITLE_STYLE = Style(22, "title", "words.title", smallest=14)
PAGE_EDGE, COVERED, COVERED_HALO = Line("text", 0.2), Line("line.accent", 0.35), Line("white", 0.8)
ADVICE = (
    "Save each figure under the name given, in the folder given, as .svg, .png or .jpg. Any figure"
    " that you leave out stays as it is.",
    "The thin frame is the figure’s page, with pale blue where it is clear."
    " Keep its proportions and fill it: the whole page is"
    " fitted into each place. Scenes, covers and backs fill theirs, and include 3 mm of bleed"
    " where they are cut.",
    f"The size is that of the figure’s largest place, and the pixels give {IMAGE_DPI} dpi there."
    " Give a character a clear background. Flat vector art stays sharp at any size.",
    "Red boxes show where text or a number is printed over the figure. Keep those areas calm, and"
    " about as light or dark as ours. Translations can run wider.",
    "In an SVG, turn text into paths and embed any picture.",
    "A line drawing for the ink-saver files is made from yours. To draw it yourself, add"
    " -ink-saver to the name.",
)


@dataclass
class Entry:
    figure: Symbol
    name: str
    folder: str
    scale: float = 0  # of its largest place
    places: dict[str, None] = field(default_factory=dict)
    covered: set[Box] = field(default_factory=set)  # in the figure's own measures


def brief(kit: Kit, chapters: dict[str, Sequence[Entry]]) -> HomeFile:
    title = "A brief for the illustrator"
    leaves = [Leaf("advice", later(_advice, kit, title), title)]
    for chapter, entries in chapters.items():
        for start in range(0, len(entries), len(CELLS)):
            page = later(_page, kit, chapter, entries[start : start + len(CELLS)])
            leaves.append(Leaf(f"{chapter}-{start}", page, "" if start else chapter))
    return HomeFile(kit, NAME, title, "an illustrator", leaves, "one")


def _advice(kit: Kit, title: str) -> Node:
    points = [Paragraph(_own(text), Style(0)) for text in ADVICE]
    advice = List(points, range(1, len(points) + 1), "badge.rule", gap=5)
    return group(
        kit.text(title, TITLE, TITLE_STYLE, MIDDLE, "H1"), layout.fill(kit, advice, BODY, 13, 11)
    )


def _page(kit: Kit, chapter: str, entries: Sequence[Entry]) -> Node:
    heading = kit.text(chapter, TITLE, TITLE_STYLE, MIDDLE, "H2")
    return group(heading, *map(partial(_entry, kit), entries, CELLS))


def _entry(kit: Kit, entry: Entry, cell: Box) -> Group:
    picture, words = cell.cut_left(cell.width * PICTURE_SHARE, gap=3)
    name = Heading(_own(entry.name), Style(2, "bold", "words.heading"))
    facts = column(name, *(Paragraph(_own(fact), Style(0)) for fact in _facts(entry)), gap=0.8)
    return group(layout.fill(kit, facts, words, 10, 8), _picture(entry, picture))


def _facts(entry: Entry) -> Iterator[str]:
    width, height = (side * entry.scale for side in entry.figure.box[2:])
    across, down = (math.ceil(side / INCH * IMAGE_DPI) for side in (width, height))
    places, more = list(entry.places)[:PLACES_LISTED], len(entry.places) - PLACES_LISTED
    yield f"{entry.folder}/"
    if not places:
        yield "Printed only where theme.toml or game.toml calls for it."
        return
    yield f"{width:.0f} × {height:.0f} mm\n{across} × {down} px"
    yield f"On {', '.join(places)}{f' and {more} more' * (more > 0)}."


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
        f"Our {entry.name}, with {len(entry.covered) or 'no'} areas that text covers.",
        frame,
        Shape(rect(frame), "panel.plain"),
        centred(frame.centre, entry.figure, scale),
        Group([at(frame.corner.moved(*page.corner.scaled(-scale)), *marks)], clip=rect(frame)),
        Shape(rect(frame), line=PAGE_EDGE),
    )


def _own(text: str) -> Phrase:
    return Phrase(text, NAME, "")
