"""The last rules page: the end, and who wins."""

from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE
from treepress.games.tree_trimming import cards, pictures, rules, tiles
from treepress.games.tree_trimming.content import Content, FinalHand
from treepress.games.tree_trimming.pages.placing import numbered_rules
from treepress.paper import signs
from treepress.paper.blocks import Block, Draw, Figure, List, Section, column, row
from treepress.paper.kit import Kit

TREE_WIDTH, TREE_HEIGHT = 74, 104
FINAL_TILE, ICON = 13, 11
CARD_SHAPE, PIECE_GAP = 0.72, 0.6  # a card's width in heights; in millimetres
EMPTY_HAND_WIDTH, EMPTY_HAND_HEIGHT = 40, 11
COUNT_SIZE = 20


def page(kit: Kit, content: Content) -> Section:
    """In the order in which a table needs it: count, break a tie, crown the winner."""
    say = kit.say
    hands = [_final_hand(kit, content, hand) for hand in content.pictures.ending]
    finished = kit.picture(TREE_HEIGHT, partial(pictures.finished_tree, kit, content))
    backs = Figure(ICON, partial(cards.pair_of_backs, kit))
    ties = [
        kit.note(backs, "ending.tie", ICON),
        kit.note("star.piece", "ending.still_tied", ICON),
    ]
    example = row(column(*hands), finished, widths=[None, TREE_WIDTH], gap=7, down=MIDDLE)
    blocks = [
        numbered_rules(kit, content, "end"),
        _empty_hands(kit),
        List(ties, gap=1),
        column(kit.heading(say("ending.example")), example),
    ]
    return Section("ending", say("ending.title"), blocks)


def _final_hand(kit: Kit, content: Content, hand: FinalHand) -> Block:
    say = kit.say
    name = say(f"ending.players.{hand.player}")
    heading = (say("ending.wins", name=name), "words.accent") if hand.wins else (name, "text")
    caption: list[Block] = [kit.heading(*heading)]

    def counted(key: str, count: int, draw: Draw) -> Block:
        words = kit.strong(say(f"ending.{key}", count=count))
        return column(words, kit.picture(FINAL_TILE, draw), gap=0.8)

    held = [counted("tiles", len(hand.tiles), partial(_held_tiles, kit, content, hand))]
    if hand.cards is not None:
        held.append(counted("cards", hand.cards, partial(_kept_cards, kit, hand.cards)))
        if hand.wins:
            caption.append(kit.body(say(f"ending.because.{_reason(content, hand)}")))
    tint = "panel.aside" if hand.wins else "panel.plain"
    return kit.panel(*caption, row(*held), tint=tint, gap=0.6)


def _reason(content: Content, winner: FinalHand) -> str:
    others = (hand for hand in content.pictures.ending if hand is not winner)
    rivals = [hand for hand in others if len(hand.tiles) == len(winner.tiles)]
    return "shared" if any(h.wins for h in rivals) else "cards" if rivals else "tiles"


def _held_tiles(kit: Kit, content: Content, hand: FinalHand, box: Box) -> Node:
    room, _ = box.cut_left(min(len(hand.tiles) * box.height, box.width))
    return pictures.hand(kit, content, hand.tiles, room)


def _kept_cards(kit: Kit, count: int, box: Box) -> Node:
    room, _ = box.cut_left(min(count * (CARD_SHAPE * box.height + PIECE_GAP), box.width))
    back = cards.back(kit).draw()
    return group(*(pictures.card(kit, back, cell) for cell in room.columns(count, PIECE_GAP)))


def _empty_hands(kit: Kit) -> Block:

    def case(key: str, count: int, pieces: list[Draw]) -> Block:
        picture = kit.picture(EMPTY_HAND_HEIGHT, partial(_counted_as, kit, count, pieces))
        return column(picture, kit.body(kit.say(f"ending.empty_hand.{key}"), CENTRE), gap=1)

    arrow = partial(signs.arrow, kit, tail=0)
    cases = (
        case("last", 0, [arrow, partial(kit.figure, "star.piece")]),
        case("other", rules.HAND, [partial(tiles.face_down, kit)] * rules.HAND),
    )
    widths = [None, EMPTY_HAND_WIDTH, EMPTY_HAND_WIDTH]
    rule = kit.point("house_rules.fair_count")
    return kit.panel(row(rule, *cases, widths=widths, gap=3), tint="panel.key")


def _counted_as(kit: Kit, count: int, pieces: list[Draw], box: Box) -> Node:
    size = box.width / (rules.HAND + 1)
    number, *cells = Box.around(box.centre, (len(pieces) + 1) * size, size).columns(len(pieces) + 1)
    return described(
        kit.say("describe.counted_as", count=count),
        box,
        kit.label(count, number.centre, COUNT_SIZE),
        *(draw(cell.inset(PIECE_GAP)) for draw, cell in zip(pieces, cells, strict=True)),
    )
