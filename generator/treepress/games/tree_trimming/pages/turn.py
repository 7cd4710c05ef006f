"""The rules page on drawing tiles, with a turn in pictures."""

from collections.abc import Sequence
from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, group
from treepress.drawing.typeset import CENTRE, MIDDLE, RIGHT, Style
from treepress.games.tree_trimming import pictures
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.pages.placing import numbered_rules
from treepress.games.tree_trimming.rules import Tile, Verdict
from treepress.paper import signs
from treepress.paper.blocks import Block, Draw, Figure, List, Section, column, row
from treepress.paper.kit import Kit
from treepress.paper.pieces import Piece

STEP_PICTURE_HEIGHT, STEP_GAP, ICON = 35, 3, 12
TREE_SHARE = 0.55  # of a step's picture, beside the hand
ARROW_WIDTH, CARDS_SHAPE = 9, 1.4  # in millimetres; the width of two cards, in heights
HAND_TILE = 14
LABEL, LABEL_HEIGHT = Style(10, "bold", "words.heading", CENTRE, leading=1.1, smallest=8), 4.4


def page(kit: Kit, content: Content, deck: Sequence[Piece]) -> Section:
    say, height = kit.say, kit.theme.size("page.turn", STEP_PICTURE_HEIGHT)
    stuck, draw, *rest = (
        kit.panel(kit.picture(height, picture), caption, gap=1.5)
        for picture, caption in _steps(kit, content, deck)
    )
    steps = column(row(stuck, draw, gap=STEP_GAP), row(*rest, gap=STEP_GAP), gap=STEP_GAP)
    rules = numbered_rules(kit, content, "refill", "keep", "stuck", "starred")
    example = column(kit.heading(say("turn.example")), steps)
    return Section("turn", say("turn.title"), [rules, example, _house_rules(kit, content)])


def _house_rules(kit: Kit, content: Content) -> Block:
    say, twins = kit.say, Figure(ICON, partial(pictures.twins, kit, content))
    title, text = kit.heading(say("house_rules.title")), kit.body(say("house_rules.text"), RIGHT)
    rules = [
        kit.note("lid.empty", "house_rules.passing", ICON),
        kit.note(twins, "house_rules.late_twins", ICON),
    ]
    return kit.panel(row(title, text, down=MIDDLE), List(rules), tint="panel.key", gap=1)


def _steps(kit: Kit, content: Content, deck: Sequence[Piece]) -> list[tuple[Draw, Block]]:
    """Mia's card gives another turn only if the picture and the deck let her take one."""
    turn = content.pictures.turn
    extra = turn.extra if any(card.another_turn for card in content.cards) else None
    pairs = zip(deck, content.cards, strict=True)
    shown = next((card for card, listed in pairs if listed.another_turn == bool(extra)), deck[0])

    def table(on_tree: Draw, held: Sequence[Tile], fitting: Sequence[bool], box: Box) -> Node:
        tree, hand = box.cut_left(box.width * TREE_SHARE, gap=1)
        tree, tree_label = tree.cut_bottom(LABEL_HEIGHT)
        tiles = _level(hand.cut_bottom(LABEL_HEIGHT)[0])
        hand_label = hand._replace(y=tiles.bottom, height=2 * LABEL_HEIGHT)
        return group(
            kit.text(kit.say("turn.tree"), tree_label, LABEL),
            on_tree(tree),
            kit.text(kit.say("turn.hand"), hand_label, LABEL),
            pictures.hand(kit, content, held, tiles, fitting) if held else group(),
        )

    def draw(box: Box) -> Node:
        lid, rest = box.columns(2)
        arrow, hand = rest.cut_left(ARROW_WIDTH)
        fitting = [turn.judge(tile) is Verdict.FITS for tile in turn.drawn]
        return group(
            kit.figure("lid.full", lid),
            signs.arrow(kit, arrow),
            pictures.hand(kit, content, turn.drawn, _level(hand), fitting),
        )

    def card(box: Box) -> Node:
        pile, front = Box.around(box.centre, CARDS_SHAPE * box.height, box.height - 2).columns(2)
        return group(
            pictures.card(kit, shown.back(), pile, turn=-7),
            pictures.card(kit, shown.front(), front, turn=5),
        )

    patch = partial(pictures.patch, kit, content, turn)
    steps: dict[str, Draw] = {
        "stuck": partial(table, patch, turn.hand, [False] * len(turn.hand)),
        "draw": draw,
        "place": partial(table, partial(patch, tried=turn.drawn[-1]), turn.kept, ()),
        "card": card,
    }
    if extra:
        left = turn.kept
        left.remove(extra.tile)
        steps["again"] = partial(table, partial(pictures.placement, kit, content, extra), left, ())
    return [(picture, kit.point(f"turn.{step}", CENTRE)) for step, picture in steps.items()]


def _level(box: Box) -> Box:
    """A strip in which tiles have one size, however few there are."""
    return Box.around(box.centre, box.width, min(HAND_TILE, box.width / 2))
