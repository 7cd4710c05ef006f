"""The game in one minute, and the set-up."""

from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Symbol, described
from treepress.drawing.typeset import CENTRE
from treepress.games.tree_trimming import cards, describe, pictures
from treepress.games.tree_trimming.content import Content
from treepress.paper.blocks import Block, Draw, Figure, List, Section, column, row
from treepress.paper.kit import Kit
from treepress.paper.leaves import Later

BOARD_WIDTH, BOARD_HEIGHT = 82, 119
BEAT_HEIGHT, ICON, STEP_GAP = 32, 13, 4


def page(kit: Kit, content: Content, board: Later[Symbol]) -> Section:
    say = kit.say
    shown = content.pictures
    pictured: dict[str, tuple[Draw, str]] = {
        "hang": (partial(pictures.placement, kit, content, shown.hang), "panel.plain"),
        "twins": (partial(pictures.placement, kit, content, shown.twins), "panel.aside"),
        "star": (partial(kit.figure, "star.piece"), "panel.key"),
    }

    def miniature(box: Box) -> Node:
        return described(describe.tree(say, content.whole_board), box, kit.thumbnail(board(), box))

    beats = [
        kit.beat(f"summary.{beat}", kit.picture(BEAT_HEIGHT, draw), tint)
        for beat, (draw, tint) in pictured.items()
    ]
    set_up: dict[str, str | Figure] = {
        "board": "star.piece",
        "deck": Figure(ICON, partial(cards.pair_of_backs, kit)),
        "lid": "lid.full",
        "hands": Figure(ICON, partial(pictures.heap, kit, content)),
        "open": "icon-talk",
        "youngest": "icon-players",
    }
    steps = [kit.beside(icon, kit.body(say(f"set_up.{key}")), ICON) for key, icon in set_up.items()]
    get_ready = column(kit.heading(say("set_up.title")), List(steps, gap=STEP_GAP), gap=STEP_GAP)
    blocks: list[Block] = [
        kit.body(say("summary.text"), CENTRE),
        row(*map(kit.highlight, beats)),
        row(Figure(BOARD_HEIGHT, miniature), get_ready, widths=[BOARD_WIDTH], gap=7),
    ]
    return Section("summary", say("summary.title"), blocks, beats)
