"""The rules pages that get a first game going: the summary with the set-up, and placing."""

from functools import partial

from treepress.drawing.scene import Symbol, group
from treepress.drawing.typeset import CENTRE
from treepress.games.tree_trimming.content import RULE_NUMBERS, Content, Placement
from treepress.games.tree_trimming.pictures import Painter
from treepress.games.tree_trimming.rules import Verdict
from treepress.paper import flow
from treepress.paper.booklet import Booklet, RulesPage
from treepress.paper.flow import Block, Draw

BOARD_PICTURE_WIDTH, BOARD_PICTURE_HEIGHT = 82, 119
SET_UP = {
    "board": "star-piece",
    "deck": "icon-card",
    "lid": "lid",
    "hands": "bauble",
    "open": "icon-talk",
    "youngest": "icon-players",
}
PLACEMENTS_IN_A_ROW = 3
FOOT_ROOM = 4


def above_the_footer(block: Block) -> Block:
    """The last block of a full page, with air under it."""
    return flow.stack(block, flow.picture(FOOT_ROOM, lambda _: group()), gap=0)


def numbered_rules(book: Booklet, *names: str) -> Block:
    return flow.stack(
        *(book.numbered(RULE_NUMBERS[name], book.point(f"rules.{name}"), "pine") for name in names)
    )


def summary_page(book: Booklet, content: Content, board: Symbol) -> RulesPage:
    kit, say = book.kit, book.kit.say
    paint, shown = Painter(kit, content), content.pictures
    beats: dict[str, tuple[Draw, str]] = {
        "hang": (partial(paint.placement, shown.hang), "ice"),
        "twins": (partial(paint.placement, shown.twins), "butter"),
        "star": (partial(kit.figure, "star-piece"), "mint"),
    }
    panels = [
        book.highlight(f"summary.{beat}", book.picture(32, draw), tint)
        for beat, (draw, tint) in beats.items()
    ]
    steps = [book.beside(icon, book.body(say(f"set_up.{key}")), 13) for key, icon in SET_UP.items()]
    return RulesPage(
        say("summary.title"),
        [
            book.body(say("summary.text"), CENTRE),
            flow.row(*panels),
            above_the_footer(
                flow.row(
                    flow.picture(BOARD_PICTURE_HEIGHT, partial(kit.thumbnail, board)),
                    flow.stack(book.heading(say("set_up.title")), *steps, gap=1.5, spread=True),
                    widths=[BOARD_PICTURE_WIDTH],
                    gap=7,
                )
            ),
        ],
    )


def placing_page(book: Booklet, content: Content) -> RulesPage:
    paint = Painter(book.kit, content)
    panels = [_placement(book, paint, placement) for placement in content.pictures.placing]
    return RulesPage(
        book.kit.say("placing.title"),
        [
            numbered_rules(book, "first", "beside", "twins"),
            flow.grid(panels, PLACEMENTS_IN_A_ROW, gap=4),
            _ornaments(book, content),
        ],
    )


def _placement(book: Booklet, paint: Painter, placement: Placement) -> Block:
    say, fits = book.kit.say, placement.fits
    return book.panel(
        book.picture(book.kit.either(35, 42), partial(paint.placement, placement)),
        book.strong(
            say("placing.yes" if fits else "placing.no"), CENTRE, "pine" if fits else "red"
        ),
        book.body(say(f"placing.reasons.{_reason(placement)}"), CENTRE),
        tint="ice" if fits else "butter",
        gap=0.6,
    )


def _reason(placement: Placement) -> str:
    """The caption comes from the rules, so that it cannot disagree with the picture."""
    match placement.judge(placement.tile):
        case Verdict.FITS if not placement.tree:
            return "first"
        case Verdict.FITS:
            return "twin_apart" if placement.tile in placement.tree.values() else "beside"
        case Verdict.TWIN_BESIDE | Verdict.TWIN_AT_CORNER as verdict:
            return verdict
        case _:
            return Verdict.ALONE


def _ornaments(book: Booklet, content: Content) -> Block:
    figures = [book.picture(16, partial(book.kit.figure, name)) for name in content.ornaments]
    return flow.stack(flow.row(*figures, gap=3), book.point("placing.ornaments", CENTRE))
