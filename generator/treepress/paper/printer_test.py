"""One double-sided sheet that shows a printer's scale, flip edge and drift.

The front has two long lines, and the back a scale for each. A back that prints too far right
shows the front's line on the scale's left, so the reading is the correction itself.
"""

from treepress.content.kit import Kit
from treepress.drawing.geometry import INCH, Box, Point
from treepress.drawing.paths import joined, polyline, star
from treepress.drawing.scene import Group, Line, Node, Shape, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper import flow, marks
from treepress.paper.booklet import Booklet
from treepress.paper.imposition import flipped
from treepress.paper.leaves import AREA, HomeFile, Leaf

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
STAR = Box(160, WINDOW.y + 20, 24, 24)
SHOWS_THROUGH = Line("black", 0.45, cap="butt")
GAUGE = Line("black", 0.3, cap="butt")


def sheet(kit: Kit) -> HomeFile:
    front, back = kit.say("front.title"), kit.say("back.title")
    leaves = [
        Leaf(group(_title(kit, front), _front(kit)), bookmark=front),
        Leaf(group(_title(kit, back), _back(kit)), bookmark=back, back_trim=WINDOW),
    ]
    return HomeFile(FOLDER, kit.say("title"), "anyone about to print cards", leaves, "both")


def _title(kit: Kit, title: str) -> Group:
    return kit.text(title, TITLE, Style(22, "title", align=CENTRE, smallest=14), MIDDLE)


def _front(kit: Kit) -> Group:
    book, say = Booklet(kit), kit.say
    ruler = flow.picture(9, lambda box: _long_ruler(kit, box))
    size = book.numbered(
        1,
        flow.stack(
            book.point("front.size", length=LONG_RULER, inches=f"{LONG_RULER // INCH:g}"), ruler
        ),
    )
    above = flow.stack(book.beside("icon-printer", book.body(say("front.print"))), size, gap=4)
    across, down = flipped(ACROSS), flipped(DOWN)
    lines = polyline(across.point(0.5, 0), across.point(0.5, 1)) + polyline(
        down.point(0, 0.5), down.point(1, 0.5)
    )
    return group(
        flow.fill(kit, above, ABOVE, largest=12, smallest=10),
        Shape(lines, line=SHOWS_THROUGH),
        Shape(star(flipped(STAR).centre, STAR.width / 2), None, SHOWS_THROUGH),
        flow.fill(
            kit,
            book.beside("icon-tip", book.point("front.turn")),
            BELOW.cut_top(24)[0],
            largest=12,
            smallest=10,
        ),
    )


def _long_ruler(kit: Kit, box: Box) -> Group:
    """Centimetres on top and inches below. Over this length a 2 % shrink is plain to see."""
    start = box.point(0, 0.5).moved(2)
    ticks = [
        polyline(start.moved(mm), start.moved(mm, -1.5 if mm % 10 else -2.5))
        for mm in range(0, LONG_RULER + 1, 5)
    ]
    ticks += [
        polyline(start.moved(inch * INCH), start.moved(inch * INCH, 2.5))
        for inch in range(int(LONG_RULER // INCH) + 1)
    ]
    return group(
        Shape(polyline(start, start.moved(LONG_RULER)) + joined(ticks), line=marks.MARK),
        kit.label(f"{LONG_RULER} mm", start.moved(LONG_RULER + 9, -1.5), 10),
        kit.label(
            f"{LONG_RULER // INCH:g} in", start.moved(LONG_RULER // INCH * INCH + 5, 2.5), 10
        ),
    )


def _back(kit: Kit) -> Group:
    book = Booklet(kit)
    steps = flow.stack(
        book.numbered(2, book.point("back.flip")), book.numbered(3, book.point("back.drift")), gap=4
    )
    advice = flow.stack(
        book.heading(kit.say("advice.title")),
        *(
            book.point(f"advice.{case}", harmless=HARMLESS_DRIFT)
            for case in ("fine", "parent", "command")
        ),
        gap=2.5,
    )
    return group(
        flow.fill(kit, steps, ABOVE, largest=12, smallest=10),
        _scales(kit),
        Shape(star(STAR.centre, STAR.width / 5), "black"),
        flow.fill(kit, advice, BELOW, largest=12, smallest=10),
    )


def _scales(kit: Kit) -> Group:
    """Each reading has a dash to itself, so that millimetres can be told apart and labelled."""
    dashes = []
    nodes: list[Node] = [
        kit.label("X", ACROSS.point(0.5, 0).moved(down=-5), 16),
        kit.label("Y", DOWN.point(0.5, 0).moved(down=-2), 16),
    ]
    cells = zip(
        READINGS, ACROSS.rows(len(READINGS), 1), DOWN.columns(len(READINGS), 1.5), strict=True
    )
    for reading, row, column in cells:
        number = str(reading).replace("-", "−")
        dashes.append(polyline(row.point(0.5, 0).moved(reading), row.point(0.5, 1).moved(reading)))
        dashes.append(
            polyline(
                column.point(0, 0.5).moved(down=reading), column.point(1, 0.5).moved(down=reading)
            )
        )
        nodes.append(kit.label(number, Point(row.centre.x + reading + 4.5, row.centre.y), 10))
        nodes.append(kit.label(number, Point(column.centre.x, column.centre.y + reading - 3.5), 10))
    return group(Shape(joined(dashes), line=GAUGE), *nodes)
