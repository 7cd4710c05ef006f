"""Cards that a publisher adds to a game. They get files of their own, and only the box changes.

The words are under `expansion`, in the shared text and in the game's.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, Symbol, described, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper.blocks import Figure
from treepress.paper.booklet import guide_page
from treepress.paper.cards import CARD, FULL, SAFE, TRIM, Deck, face, playing_card
from treepress.paper.imposition import duplex_sheets, fold_over_file
from treepress.paper.kit import Kit
from treepress.paper.leaves import HomeFile, Later, Leaf, blank, later, numbered
from treepress.paper.pieces import Piece, Side

NAME = "expansion"
PREFIX = f"{NAME}-"
TITLE_KEY = "expansion.title"
BLANK = "blank"
MOST_CARDS = 36  # more are a fault, and are not laid out
FIRST_CARD_PAGE = 3  # after the guide and its empty back

MOST_SHOWN = 4  # fronts in the guide's picture
FAN_HEIGHT, FAN_SCALE, FAN_PITCH = 72, 0.68, 42
FAN_TURN, FAN_DROP = 4, 1.5  # for each place from the middle

NAME_PANEL, _BELOW_NAME = SAFE.cut_top(11, gap=1.8)
DRAWING_PANEL, WRITING_PANEL = _BELOW_NAME.cut_top(33, gap=1.8)
PANEL_ROUNDING, PANEL_MARGIN, WRITING_LINES = 2.5, 2.5, 4
HINT_ICON = 6.5
SPRIG, SPRIG_TURN = Box.around(DRAWING_PANEL.point(0.91, 0.98), 12, 9), -15
LEAD_STYLE = Style(10, "bold", leading=1.1, smallest=8)


def decks(own: Sequence[Piece], added: Sequence[Piece]) -> list[Deck]:
    """The game's, and the expansion's if anything is added."""
    return [Deck(own), _deck(added)] if added else [Deck(own)]


def files(kit: Kit, cards: Sequence[Piece]) -> list[HomeFile]:
    """The double-sided file behind its guide, and the fold-over one. None, if nothing is added."""
    if not cards:
        return []
    title, sheets = kit.file_title(TITLE_KEY), duplex_sheets(kit, cards)
    guide = Leaf("guide", later(_guide, kit, cards, len(sheets)), kit.say(TITLE_KEY))
    sheets[0] = replace(sheets[0], bookmark=kit.say("expansion.cards"))
    leaves = numbered([guide, blank(kit), *sheets])
    folded = fold_over_file(kit, cards)
    fold_title = kit.say("printing.fold_title", game=_deck(cards).game_title(kit.say))
    return [
        HomeFile(kit, NAME, title, "owners of the game", leaves, "both"),
        replace(folded, name=PREFIX + folded.name, title=fold_title),
    ]


def blank_card(kit: Kit, frame: str, back: Side, extra: Later[Node] = group) -> Piece:
    """To draw and write on, in a frame of that colour."""
    title = kit.say("expansion.blank.title")
    return playing_card(BLANK, title, later(_blank_front, kit, frame, extra), back)


def _deck(cards: Sequence[Piece]) -> Deck:
    return Deck(cards, PREFIX, TITLE_KEY)


def _blank_front(kit: Kit, frame: str, extra: Later[Node]) -> Symbol:
    outlines = [
        paths.rect(box, PANEL_ROUNDING) for box in (NAME_PANEL, DRAWING_PANEL, WRITING_PANEL)
    ]
    rows = WRITING_PANEL.inset(PANEL_MARGIN).rows(WRITING_LINES, 0)
    written_on = [NAME_PANEL.inset(PANEL_MARGIN), *rows]
    lines = [paths.polyline(box.point(0, 1), box.point(1, 1)) for box in written_on]

    def hint(icon: str, panel: Box) -> Group:
        corner = panel.inset(PANEL_MARGIN / 2).corner
        return kit.figure(icon, Box(*corner, HINT_ICON, HINT_ICON))

    return face(
        f"card-{BLANK}",
        Shape(paths.rect(FULL), frame),
        described(
            kit.say("expansion.blank.description"),
            SAFE,
            Shape(paths.joined(outlines), "white", kit.edge(0.5)),
            Shape(paths.joined(lines), line=kit.line("line.divider", 0.3)),
            hint("icon-pencil", NAME_PANEL),
            hint("icon-crayons", DRAWING_PANEL),
            kit.figure("page.sprig", SPRIG, turn=SPRIG_TURN),
        ),
        kit.text(kit.say("expansion.blank.lead"), rows[0], LEAD_STYLE, MIDDLE),
        extra(),
    )


def _guide(kit: Kit, cards: Sequence[Piece], pages: int) -> Node:
    has_blanks = any(card.name == BLANK for card in cards)
    keys = ["write", "shuffle", "play"] if has_blanks else ["shuffle", "play"]
    steps = kit.steps(*(kit.point(f"expansion.{key}") for key in keys))
    last = FIRST_CARD_PAGE + pages - 1
    return guide_page(
        kit,
        TITLE_KEY,
        Figure(FAN_HEIGHT, lambda box: _fan(cards, box)),
        kit.strong(kit.say("expansion.count", count=len(cards)), CENTRE),
        kit.panel(steps, tint="panel.key"),
        kit.note("icon-printer", "expansion.print", first=FIRST_CARD_PAGE, last=last),
        kit.note("icon-glue", "expansion.no_duplex"),
        kit.warning(),
    )


def _fan(cards: Sequence[Piece], box: Box) -> Group:
    """The back, and the first few fronts."""
    sides = [cards[0].back(), *(card.front() for card in list(dict.fromkeys(cards))[:MOST_SHOWN])]
    pitch = min(FAN_PITCH, (box.width - TRIM.width * FAN_SCALE) / len(sides))
    places = (index - (len(sides) - 1) / 2 for index in range(len(sides)))

    def shown(place: float, side: Symbol) -> Group:
        centre = box.centre.moved(place * pitch, (place**2 - 1) * FAN_DROP)
        return CARD.finished(side, centre, FAN_SCALE, place * FAN_TURN)

    return tagged("Artifact", *map(shown, places, sides))
