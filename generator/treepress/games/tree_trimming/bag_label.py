"""What the last sheet of tiles has room for: a label for the bag that the game is kept in."""

from functools import partial

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.tree_trimming.content import Content
from treepress.paper import marks
from treepress.paper.kit import Kit
from treepress.paper.logo import logo

WIDTH, HEIGHT, ROUNDING, PADDING = 170, 76, 5, 5
NOTE_HEIGHT, NOTE_GAP, ICON = 10, 4, 9
LOGO_WIDTH, FRIEND_WIDTH, SHELF_HEIGHT, COUNT_HEIGHT, COUNT_SIZE = 66, 30, 21, 6, 11
PARTS = "board", "tiles", "cards", "star"
CONTENTS, CONTENTS_MARGIN = Style(13, align=CENTRE, leading=1.1, smallest=8), 6


def bag_label(kit: Kit, content: Content, room: Box, has_spares: bool) -> Node:
    """With a word on the blank tiles above it. What has no room is left out."""
    nodes = []
    if has_spares and room.height > NOTE_HEIGHT:
        place, room = room.cut_top(NOTE_HEIGHT, NOTE_GAP)
        nodes.append(marks.note(kit, "icon-pencil", kit.spans("tiles.spares"), place, ICON, gap=2))
    if room.height > NOTE_HEIGHT + NOTE_GAP + HEIGHT:
        place, room = room.cut_top(NOTE_HEIGHT, NOTE_GAP)
        nodes.append(marks.note(kit, "icon-scissors", kit.spans("tiles.label"), place, ICON, gap=2))
        nodes.append(_label(kit, content, Box.around(room.centre, WIDTH, HEIGHT)))
    return Group(nodes)


def _label(kit: Kit, content: Content, box: Box) -> Group:
    top, shelf = box.inset(PADDING).cut_bottom(SHELF_HEIGHT, gap=3)
    name, rest = top.cut_left(LOGO_WIDTH, gap=2)
    words, friend = rest.cut_right(FRIEND_WIDTH, gap=2)
    parts = (kit.say(f"start.parts.{part}.name") for part in PARTS)
    cells = shelf.columns(len(content.ornaments), gap=2)
    lines = words.inset(0, CONTENTS_MARGIN).rows(len(PARTS))
    return group(
        Shape(paths.rect(box, ROUNDING), "panel.plain", marks.CUT),
        logo(kit, name, ("logo.second", "logo.first")),
        *(kit.text(part, line, CONTENTS, MIDDLE) for part, line in zip(parts, lines, strict=True)),
        kit.figure("friends.second", friend),
        *map(partial(_counted, kit, content.tiles_of_each), content.ornaments, cells),
    )


def _counted(kit: Kit, count: int, ornament: str, box: Box) -> Group:
    picture, number = box.cut_bottom(COUNT_HEIGHT)
    return described(
        f"{count} × {kit.say(f'ornaments.{ornament}')}",
        box,
        kit.figure(ornament, picture),
        kit.label(f"× {count}", number.centre, COUNT_SIZE),
    )
