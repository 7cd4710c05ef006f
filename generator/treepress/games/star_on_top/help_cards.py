"""The fronts of the four help cards."""

from collections.abc import Callable

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Symbol
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.games.star_on_top import pictures, rules
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.ladder import ladder_table
from treepress.paper import flow
from treepress.paper.booklet import Booklet
from treepress.paper.cards import FULL, SAFE, face
from treepress.paper.flow import Block, Draw

# The scenes leave these places free.
TITLE = Box(SAFE.x, SAFE.y, 41, 10.3)
BODY = SAFE.cut_top(16.2)[1].cut_bottom(0.6)[0]

LARGEST, SMALLEST = 10, 9
ICON = 10
LEADING = 1.16


def help_front(kit: Kit, content: Content, name: str) -> Symbol:
    title = Style(16, "title", "white", leading=1.03, smallest=11)
    body = flow.stack(*BODIES[name](kit, content), gap=1, spread=True)
    return face(
        f"card-help-{name}",
        kit.backdrop(f"help-{name}", FULL),
        kit.text(kit.say(f"help.{name}.title"), TITLE, title, MIDDLE),
        flow.fill(kit, body, BODY, LARGEST, SMALLEST),
    )


def _item(
    kit: Kit, icon: Draw, lead: str, text: str, size: float = ICON, width: float = ICON
) -> Block:
    words = flow.text(kit, [Span(lead, "bold"), text], Style(0, leading=LEADING))
    return flow.row(flow.picture(size, icon), words, widths=[width], gap=2, down=MIDDLE)


def _note(kit: Kit, key: str, bold: bool = False) -> Block:
    return flow.text(
        kit, kit.say(key), Style(0, "bold" if bold else "regular", align=CENTRE, leading=LEADING)
    )


def _minute(kit: Kit, content: Content) -> list[Block]:
    icons: dict[str, Draw] = {
        "roll": lambda box: kit.figure("icon-dice", box),
        "hang": lambda box: pictures.stack(kit, content.pictures.minute, box),
        "cross": lambda box: pictures.disc(kit, rules.CROSS, box.centre, 3.8),
        "end": lambda box: pictures.score_icon(kit, content, "star", box),
    }
    return [
        _item(
            kit,
            icon,
            kit.say(f"help.minute.{key}.lead"),
            kit.say(f"help.minute.{key}.text"),
            width=12,
        )
        for key, icon in icons.items()
    ]


def _tall(kit: Kit, content: Content) -> list[Block]:
    low, high = content.pictures.tall
    icons: dict[str, Draw] = {
        "plain": lambda box: pictures.hung(kit, min(rules.FACES), box),
        "golden": lambda box: pictures.hung(kit, max(rules.FACES), box, golden=True),
    }
    return [
        _note(kit, "help.tall.why"),
        flow.row(
            flow.stack(
                flow.picture(13, lambda box: pictures.stack(kit, low, box)),
                _note(kit, "help.tall.low", bold=True),
                gap=0.4,
            ),
            flow.stack(
                flow.picture(13, lambda box: pictures.stack(kit, high, box)),
                _note(kit, "help.tall.high", bold=True),
                gap=0.4,
            ),
            gap=2,
        ),
        *(
            _item(kit, icon, kit.say(f"help.tall.{key}.lead"), kit.say(f"help.tall.{key}.text"))
            for key, icon in icons.items()
        ),
    ]


def _alone(kit: Kit, content: Content) -> list[Block]:
    return [_note(kit, "help.alone.text"), ladder_table(Booklet(kit), content, compact=True)]


def _count(kit: Kit, content: Content) -> list[Block]:
    def icon(part: str) -> Draw:
        if part == "garlands":  # three in a row would be too small here
            return lambda box: pictures.hung(
                kit, None, box, garland=next(iter(content.garlands), None)
            )
        return lambda box: pictures.score_icon(kit, content, part, box)

    items = [
        _item(
            kit,
            icon(part),
            kit.say(f"help.count.{part}.lead"),
            kit.say(f"help.count.{part}.text"),
            9.5,
            9.5,
        )
        for part in rules.Score._fields
    ]
    return [*items, _note(kit, "help.count.winner", bold=True)]


BODIES: dict[str, Callable[[Kit, Content], list[Block]]] = {
    "minute": _minute,
    "tall": _tall,
    "alone": _alone,
    "count": _count,
}
