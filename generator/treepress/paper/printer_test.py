"""One double-sided sheet that shows a printer's scale, flip edge and drift.

The front has two long lines, and the back a scale for each. A back that prints too far right
shows the front's line on the scale's left, so the reading is the correction itself.
"""

from functools import partial

from treepress.drawing.geometry import INCH, Box
from treepress.drawing.paths import Path, joined, polyline
from treepress.drawing.scene import Group, Line, Node, Shape, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper import layout, marks
from treepress.paper.blocks import Block, Figure, column
from treepress.paper.imposition import flipped
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, HomeFile, Leaf, later

FOLDER = "printer-test"
READINGS = range(-6, 7)
HARMLESS_DRIFT = 2  # the backs' bleed hides this much
LONG_RULER = 150

# As seen from the back. Neither side has text in the window, so that light comes through.
TITLE = AREA.cut_top(14)[0]
ABOVE = Box(0, 17, AREA.width, 66)
WINDOW = Box(0, 86, AREA.width, 84)
BELOW = AREA.cut_top(WINDOW.bottom, gap=4)[1]
ACROSS = Box(10, WINDOW.y + 9, 36, 72)
DOWN = Box(60, WINDOW.centre.y - 14, 91, 36)
TARGET = Box(159, WINDOW.y + 19, 26, 26)
TURN_OVER = BELOW.cut_top(24)[0]

SHOWS_THROUGH = Line("black", 0.45, cap="butt")
GAUGE = Line("black", 0.3, cap="butt")
TITLE_STYLE = Style(22, "title", align=CENTRE, smallest=14)
LARGEST, SMALLEST, NUMBER_SIZE, AXIS_SIZE = 12, 10, 10, 16
GAP = 3.5
RULER_HEIGHT, TICK, LONG_TICK = 9, 1.5, 2.5
BESIDE_DASH, ABOVE_DASH = 4.5, 3.5


def sheet(kit: Kit) -> HomeFile:
    front, back = kit.say("front.title"), kit.say("back.title")
    leaves = [
        Leaf("front", later(_front, kit, front), front),
        Leaf("back", later(_back, kit, back), back, back_trim=WINDOW),
    ]
    return HomeFile(kit, FOLDER, kit.say("title"), "anyone about to print cards", leaves, "both")


def _fill(kit: Kit, box: Box, *blocks: Block) -> Node:
    return layout.fill(kit, column(*blocks, gap=GAP), box, LARGEST, SMALLEST)


def _front(kit: Kit, title: str) -> Group:
    settings = kit.beside("icon-printer", kit.body(kit.say("front.print")))
    ruler = Figure(RULER_HEIGHT, partial(_long_ruler, kit))
    size = kit.steps(column(kit.point("front.size", length=LONG_RULER), ruler))
    lines = _upright(flipped(ACROSS)) + _level(flipped(DOWN))
    marked = Shape(lines, line=SHOWS_THROUGH), kit.figure("test.target", flipped(TARGET))
    return group(
        kit.text(title, TITLE, TITLE_STYLE, MIDDLE, "H2"),
        _fill(kit, ABOVE, settings, size),
        described(kit.say("describe.front"), WINDOW, *marked),
        _fill(kit, TURN_OVER, kit.beside("icon-tip", kit.point("front.turn"))),
    )


def _long_ruler(kit: Kit, box: Box) -> Group:
    """Centimetres on top and inches below. Over this length a 2 % shrink is plain to see."""
    start, inches = box.point(0, 0.5), int(LONG_RULER // INCH)
    end, last_inch = start.moved(LONG_RULER), start.moved(inches * INCH)
    ticks = {mm: -TICK if mm % 10 else -LONG_TICK for mm in range(0, LONG_RULER + 1, 5)}
    places = [*ticks.items(), *((inch * INCH, LONG_TICK) for inch in range(inches + 1))]
    drawn = [polyline(start.moved(along), start.moved(along, length)) for along, length in places]
    metric, imperial = f"{LONG_RULER} mm", f"{inches}\N{DOUBLE PRIME}"
    return described(
        kit.say("describe.ruler", length=LONG_RULER, inches=inches),
        box,
        Shape(polyline(start, end) + joined(drawn), line=marks.MARK),
        kit.label(metric, end.moved(2 * BESIDE_DASH, -TICK), NUMBER_SIZE),
        kit.label(imperial, last_inch.moved(BESIDE_DASH, LONG_TICK), NUMBER_SIZE),
    )


def _back(kit: Kit, title: str) -> Group:
    steps = kit.steps(kit.point("back.flip"), kit.point("back.drift"), first=2, gap=GAP)
    scales = kit.say("describe.back", furthest=max(READINGS))
    cases = ("fine", "parent")
    advice = [kit.point(f"advice.{case}", harmless=HARMLESS_DRIFT) for case in cases]
    return group(
        kit.text(title, TITLE, TITLE_STYLE, MIDDLE, "H2"),
        _fill(kit, ABOVE, steps),
        described(scales, WINDOW, _scales(kit), kit.figure("test.mark", TARGET)),
        _fill(kit, BELOW, kit.heading(kit.say("advice.title")), *advice),
    )


def _scales(kit: Kit) -> Group:
    """Each reading has a dash to itself, so that millimetres can be told apart and labelled."""
    nodes: list[Node] = [
        kit.label(axis, scale.point(0.5, 0).moved(down=-ABOVE_DASH), AXIS_SIZE)
        for axis, scale in (("X", ACROSS), ("Y", DOWN))
    ]
    rows, columns = ACROSS.rows(len(READINGS), gap=1), DOWN.columns(len(READINGS), gap=1.5)
    for reading, level, upright in zip(READINGS, rows, columns, strict=True):
        across, down = level.moved(reading), upright.moved(down=reading)
        number = str(reading).replace("-", "\N{MINUS SIGN}")
        nodes += [
            Shape(_upright(across) + _level(down), line=GAUGE),
            kit.label(number, across.centre.moved(BESIDE_DASH), NUMBER_SIZE),
            kit.label(number, down.centre.moved(down=-ABOVE_DASH), NUMBER_SIZE),
        ]
    return Group(nodes)


def _upright(box: Box) -> Path:
    return polyline(box.point(0.5, 0), box.point(0.5, 1))


def _level(box: Box) -> Path:
    return polyline(box.point(0, 0.5), box.point(1, 0.5))
