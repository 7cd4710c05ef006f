"""The panel on the board that reminds players of the twins' rule."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Shape, Symbol, described, spoken
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.tree_trimming import pictures
from treepress.games.tree_trimming.content import Content

ROUNDING, TITLE_HEIGHT, UPRIGHT_TITLE_HEIGHT, CAPTION_HEIGHT, GAP = 3.5, 7.4, 14, 5.4, 0.6
FRAME = 0.55
TITLE = Style(16, "title", "words.heading", CENTRE, leading=1.1, smallest=11)
CAPTION = Style(11, "bold", align=CENTRE, smallest=8)


def reminder(kit: Kit, content: Content, box: Box) -> Symbol:
    """Its pictures stand side by side, or one above another in an upright box."""
    shown, is_upright = content.pictures.board, box.height > box.width
    heading, rest = box.inset(2, 1.2).cut_top(
        UPRIGHT_TITLE_HEIGHT if is_upright else TITLE_HEIGHT, GAP
    )
    cells = (rest.rows if is_upright else rest.columns)(len(shown), gap=1)
    nodes: list[Node] = [
        Shape(paths.rect(box, ROUNDING), "white", kit.line("line.frame", FRAME)),
        kit.text(kit.say("board.reminder.title"), heading, TITLE, MIDDLE, "H3"),
    ]
    for placement, cell in zip(shown, cells, strict=True):
        picture, words = cell.cut_bottom(CAPTION_HEIGHT, GAP)
        drawn = pictures.placement(kit, content, placement, picture)
        caption = kit.text(kit.say(f"board.reminder.{placement.verdict}"), words, CAPTION, MIDDLE)
        nodes.append(described(spoken(drawn), cell, drawn, caption))  # the caption is no sentence
    return Symbol("reminder", box.inset(-FRAME), nodes)
