"""The Holiday Spirit cards."""

from functools import partial

from msgspec.structs import replace

from treepress.content.layer import INK_SAVER
from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Symbol, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.tree_trimming import pictures, signs
from treepress.games.tree_trimming.content import FILE, Content, SpiritCard, built_in
from treepress.paper import expansion, layout
from treepress.paper.blocks import Paragraph, column, row
from treepress.paper.cards import FULL, SAFE, card_back, face, playing_card
from treepress.paper.kit import Kit
from treepress.paper.leaves import later
from treepress.paper.pieces import Piece, Side

# The pictures leave these places free.
KIND, TITLE = SAFE.inset(1.5, 0).cut_top(10.9)[0].cut_top(3.6)
PANEL = SAFE.cut_top(46.3)[1]

TASK_ABOVE_BANNER, FOOT = PANEL.cut_bottom(7.4, gap=0.8)
BANNER = FOOT.inset(1, 0.3).moved(down=0.3)
PAIR_HEIGHT, PAIR_SHIFT, PAIR_TURN = 0.86, 0.13, 10  # in sizes of its box; in degrees
SIGNS_TO_TICK = expansion.WRITING_PANEL.inset(1.5, 0.7).cut_bottom(8)[1]  # over the last line
LARGEST_TASK = 12.5  # four lines keep clear of the sign, so that all cards have one size
SMALLEST_TASK = 9  # what filled a card with no sign at 11 pt still fits above one
TASK = Style(0, align=CENTRE, leading=1.15)
TITLE_STYLE = Style(18, "title", align=CENTRE, leading=1.1, smallest=12)
KIND_STYLE = Style(9, align=CENTRE, leading=1.1, smallest=8)


def whole_deck(kit: Kit, content: Content) -> list[Piece]:
    def piece(card: SpiritCard) -> Piece:
        title = kit.say(f"cards.{card.id}.title")
        return playing_card(card.name, title, later(_front, kit, content, card), back(kit))

    return [*map(piece, content.cards)]


def added_cards(kit: Kit, content: Content) -> list[Piece]:
    """Blank ones, with the signs to tick."""
    count = content.expansion.blank_cards
    if not 0 < count <= expansion.MOST_CARDS:
        return []
    signs_to_tick = partial(signs.to_tick, kit, SIGNS_TO_TICK)
    return [expansion.blank_card(kit, "card.blank-spirit", back(kit), signs_to_tick)] * count


def back(kit: Kit) -> Side:
    return card_back(kit, "back.card")


def pair_of_backs(kit: Kit, box: Box) -> Group:
    """Stands for the deck, beside a line of the rules."""
    drawn, cell = back(kit).draw(), Box.around(box.centre, box.width, PAIR_HEIGHT * box.height)
    places = {side * PAIR_TURN: cell.moved(side * PAIR_SHIFT * box.width) for side in (-1, 1)}
    return Group([pictures.card(kit, drawn, place, turn) for turn, place in places.items()])


def _picture(kit: Kit, card: SpiritCard, scene: str) -> str:
    """Ours suits our scene and our task. A new title with a new lead is another task."""
    picture, art = f"card-{card.name}", kit.art
    is_redrawn = art.is_own(scene) or art.is_own(scene + INK_SAVER)
    is_rewritten = all(kit.say.is_reworded(f"cards.{card.id}.{part}") for part in ("title", "lead"))
    suits = scene == kit.once(_our_scenes).get(card.id) and not is_redrawn and not is_rewritten
    return picture if suits or art.is_own(picture) else scene


def _our_scenes(_: Kit) -> dict[str, str]:
    ours = built_in()
    return {card.id: ours.card_kinds[card.kind].scene for card in ours.cards}


def _front(kit: Kit, content: Content, card: SpiritCard) -> Symbol:
    # The check reports an unknown kind; until it is mended, the first one stands in.
    name = card.kind if card.kind in content.card_kinds else next(iter(content.card_kinds))
    kind = content.card_kinds[name]
    lines = kit.spans(f"cards.{card.id}")
    task = row(column(*(Paragraph(line, TASK) for line in lines), gap=1), down=MIDDLE)
    place = TASK_ABOVE_BANNER if card.sign else PANEL
    colour = Phrase(kind.colour, FILE, f"card_kinds.{name}.colour")
    title = replace(kit.sized("card.title", TITLE_STYLE), colour=colour)
    picture = _picture(kit, card, kind.scene)
    return face(
        f"card-{card.name}",
        described(kit.description(picture), SAFE, kit.backdrop(picture, FULL)),
        kit.text(kit.say(f"cards.{card.id}.title"), TITLE, title, MIDDLE, "H3"),
        kit.text(kit.say(f"card_kinds.{name}"), KIND, KIND_STYLE),
        layout.fill(kit, task, place, kit.theme.size("card.task", LARGEST_TASK), SMALLEST_TASK),
        kit.once(signs.banner, card.sign, BANNER) if card.sign else group(),
    )
