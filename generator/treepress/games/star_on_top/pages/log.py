"""A page for a family's best scores. It fills what would be the blank back of the rules."""

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Shape
from treepress.drawing.typeset import CENTRE, MIDDLE
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.pages.scoring import dream
from treepress.paper.blocks import NOTHING, Block, Figure, Section, Table, column, row
from treepress.paper.kit import Kit

COLUMNS = {"name": None, "date": 30, "points": 24, "earned": 44}
TICK_COLUMN, TICK_BOX = 28, 5.5
LINES, LINE_HEIGHT = 12, 9
GUIDE_HEIGHT = 52


def page(kit: Kit, content: Content) -> Section:
    say = kit.say

    def tick_box(box: Box) -> Shape:
        square = paths.rect(Box.around(box.centre, TICK_BOX), TICK_BOX / 5)
        return Shape(square, "white", kit.line("line.box", 0.35))

    header = [kit.strong(say(f"log.{name}")) for name in COLUMNS]
    header.append(kit.strong(say("log.events"), CENTRE))
    line: list[Block] = [*[NOTHING] * len(COLUMNS), Figure(LINE_HEIGHT, tick_box)]
    welcome = column(
        kit.illustration("helpers.guide", GUIDE_HEIGHT), kit.body(say("log.text"), CENTRE)
    )
    blocks: list[Block] = [
        row(welcome, dream(kit, content), gap=8, down=MIDDLE),
        Table(header, [line] * LINES, [*COLUMNS.values(), TICK_COLUMN]),
    ]
    return Section("log", say("log.title"), blocks)
