"""The fronts of the four help cards."""

from collections.abc import Callable
from functools import partial

from treepress.drawing.fonts import Face
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Symbol, described
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import pictures, rules
from treepress.games.star_on_top.content import Content, Stack
from treepress.games.star_on_top.ladder import ON_A_CARD, ladder_table
from treepress.games.star_on_top.score_signs import score_sign
from treepress.paper import layout
from treepress.paper.blocks import Beside, Block, Column, Draw, Figure, List, Paragraph, column, row
from treepress.paper.cards import FULL, SAFE, face
from treepress.paper.kit import Kit

# The scenes leave these places free.
TITLE = Box(SAFE.x, SAFE.y, 41, 10.3)
BODY = Box(SAFE.x, 20.7, SAFE.width, 63)

TITLE_STYLE = Style(16, "title", "words.reversed", leading=1.03, smallest=11)
LARGEST, SMALLEST, LEADING, GAP = 10, 9, 1.16, 1
ICON, WIDE_ICON, STACK_HEIGHT, CROSS_RADIUS = 9.8, 12, 13, 3.8


def help_front(kit: Kit, content: Content, name: str) -> Symbol:
    blocks = BODIES[name](kit, content)
    body = Column(blocks, GAP, spread=True) if len(blocks) > 1 else blocks[0]
    scene = f"help-card.{name}"
    return face(
        f"card-help-{name}",
        described(kit.description(scene), SAFE, kit.backdrop(scene, FULL)),
        kit.text(kit.say(f"help.{name}.title"), TITLE, TITLE_STYLE, MIDDLE, "H3"),
        layout.fill(kit, body, BODY, LARGEST, SMALLEST),
    )


def _item(kit: Kit, key: str, icon: Draw, width: float = ICON) -> Block:
    words = Paragraph(kit.spans(f"help.{key}"), Style(0, leading=LEADING))
    return Beside(Figure(ICON, icon), words, width, gap=2)


def _note(kit: Kit, key: str, weight: Face = "regular") -> Block:
    return Paragraph(kit.say(f"help.{key}"), Style(0, weight, align=CENTRE, leading=LEADING))


def _minute(kit: Kit, content: Content) -> list[Block]:
    icons: dict[str, Draw] = {
        "roll": partial(kit.figure, "icon-dice"),
        "hang": partial(pictures.stack, kit, content.pictures.minute),
        "cross": lambda box: pictures.disc(kit, rules.CROSS, box.centre, CROSS_RADIUS),
        "end": partial(score_sign, kit, content, content.tree, "star"),
    }
    items = [_item(kit, f"minute.{key}", icon, WIDE_ICON) for key, icon in icons.items()]
    return [List(items, gap=GAP, spread=True)]


def _tall(kit: Kit, content: Content) -> list[Block]:
    def captioned(stack: Stack, key: str) -> Block:
        picture = Figure(STACK_HEIGHT, partial(pictures.stack, kit, stack))
        return column(picture, _note(kit, key, "bold"), gap=0.4)

    low, high = content.pictures.tall
    return [
        _note(kit, "tall.why"),
        row(captioned(low, "tall.low"), captioned(high, "tall.high"), gap=2),
        _item(kit, "tall.plain", partial(pictures.hung, kit, min(rules.FACES))),
        _item(kit, "tall.golden", partial(pictures.hung, kit, max(rules.FACES), golden=True)),
    ]


def _alone(kit: Kit, content: Content) -> list[Block]:
    return [_note(kit, "alone.text"), ladder_table(kit, content, ON_A_CARD)]


def _count(kit: Kit, content: Content) -> list[Block]:
    items = [
        _item(kit, f"count.{part}", partial(score_sign, kit, content, content.tree, part))
        for part in rules.Score._fields
    ]
    return [*items, _note(kit, "count.winner", "bold")]


BODIES: dict[str, Callable[[Kit, Content], list[Block]]] = {
    "minute": _minute,
    "tall": _tall,
    "alone": _alone,
    "count": _count,
}
