"""Questions, and ways to play."""

from collections.abc import Sequence
from itertools import cycle

from treepress.drawing.typeset import BOTTOM
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.pages.scoring import dream
from treepress.paper.blocks import NOTHING, Block, List, PaperOnly, Section, column, row
from treepress.paper.kit import Kit

BASIC = ["repeat", "climb", "bigger", "choose_cross", "top", "printing"]
ON_EVENTS = ["star_die", "bell_dice", "bell_numbers", "elf", "gap"]
ON_EVENTS += ["event_cross", "kitten", "kitten_double", "useless"]
WAYS = {"young": "age", "golden": "tip", "sleeve": "sleeve", "colour": "crayons", "talk": "talk"}
ICON_SIZE = 9
FRIEZE_HEIGHTS = (21, 17, 13)


def page(kit: Kit, content: Content, full: bool) -> Section:
    say = kit.say
    if full:
        every = BASIC + ON_EVENTS
        half = len(every) // 2
        left, right = _answers(kit, every[:half]), _answers(kit, every[half:])
    else:
        alone = column(kit.topic(say("alone.title")), kit.body(say("alone.free")))
        left, right = _answers(kit, BASIC), column(alone, dream(kit, content), gap=6)
    ways = [kit.note(f"icon-{icon}", f"ways.{way}", ICON_SIZE) for way, icon in WAYS.items()]
    panel = kit.panel(kit.topic(say("ways.title")), List(ways), tint="panel.aside")
    blocks: list[Block] = [row(left, right, gap=7), panel]
    return Section("questions", say("questions.title"), blocks if full else [*blocks, _frieze(kit)])


def _frieze(kit: Kit) -> Block:
    """Stands in the room that the events' questions take in the full edition."""
    figures = map(kit.illustration, kit.theme.figures("helpers.frieze"), cycle(FRIEZE_HEIGHTS))
    return row(NOTHING, *figures, NOTHING, down=BOTTOM)


def _answers(kit: Kit, keys: Sequence[str]) -> Block:
    def answer(key: str) -> Block:
        block = kit.question(f"questions.{key}")
        return PaperOnly(block) if key == "printing" else block

    return column(*map(answer, keys), gap=2.6, spread=True)
