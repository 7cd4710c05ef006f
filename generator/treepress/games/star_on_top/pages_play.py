"""The rules pages that get a first game going: the summary, the sheet, and hanging."""

from string import ascii_uppercase

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, Symbol, group
from treepress.drawing.typeset import CENTRE, MIDDLE
from treepress.games.star_on_top import pictures, rules, sheet
from treepress.games.star_on_top.content import Content, Stack, WorkedExample, read_beneath
from treepress.paper import flow, signs
from treepress.paper.booklet import Booklet, RulesPage
from treepress.paper.flow import Block, Draw
from treepress.paper.leaves import AREA
from treepress.paper.qr import qr_code

IN_FREE_EDITION = {"sheet": True, "cards": False, "ladder": False, "dice": False, "saver": False}
SHEET_PICTURE = Box(0, 0, 102, 135)
QR_SIZE = 27


def summary_page(book: Booklet, content: Content, full: bool) -> RulesPage:
    kit, say = book.kit, book.kit.say
    shown = content.pictures

    def garland(box: Box) -> Node:
        cells = zip(shown.lit_garland, Box.around(box.centre, 52, 20).columns(3), strict=True)
        shortest = max(content.garlands, key=lambda garland: garland.row, default=None)
        return Group([pictures.hung(kit, mark, cell, garland=shortest) for mark, cell in cells])

    beats: dict[str, tuple[Draw, str]] = {
        "baubles": (lambda box: pictures.stack(kit, shown.minute, box.inset(0, 3)), "mint"),
        "garlands": (garland, "ice"),
        "star": (lambda box: kit.figure("star", box), "butter"),
    }
    panels = [
        book.highlight(f"summary.{beat}", book.picture(36, draw), tint)
        for beat, (draw, tint) in beats.items()
    ]
    steps = {"sheets": "icon-pencil", "dice": "icon-dice", "youngest": "icon-players"}
    steps |= {"events": "icon-card"} if full else {}
    set_up = [book.beside(icon, book.body(say(f"set_up.{step}"))) for step, icon in steps.items()]
    return RulesPage(
        say("summary.title"),
        [
            book.body(say("summary.text"), CENTRE),
            flow.row(*panels),
            flow.row(
                flow.stack(book.heading(say("set_up.title")), *set_up, gap=2.5, spread=True),
                _editions(book),
                gap=7,
            ),
            _needs(book, full),
        ],
    )


def _editions(book: Booklet) -> Block:
    kit, say = book.kit, book.kit.say

    def tick(present: bool) -> Block:
        if not present:
            return book.body("–", CENTRE)
        return flow.picture(5, lambda box: signs.verdict(kit, True, box.centre, 2.4))

    header = [
        book.strong(say("editions.piece")),
        *(book.strong(say(f"editions.{name}"), CENTRE) for name in ("free", "full")),
    ]
    rows = [
        [book.body(say(f"editions.{piece}")), tick(free), tick(True)]
        for piece, free in IN_FREE_EDITION.items()
    ]
    return flow.stack(
        book.heading(say("editions.title")), book.table([header, *rows], [None, 16, 15], 1.2)
    )


def _needs(book: Booklet, full: bool) -> Block:
    link = book.kit.publisher.full_edition_link
    if full:
        return book.panel(book.beside("owl-flying", book.point("summary.first_game"), 22))
    if not link:
        return book.panel(book.beside("owl-flying", book.point("editions.more"), 22))
    words = flow.stack(book.point("editions.more"), book.strong(link), gap=1)
    code = flow.picture(QR_SIZE, lambda box: qr_code(link, box))
    return book.panel(flow.row(words, code, widths=[None, QR_SIZE], down=MIDDLE))


def sheet_page(book: Booklet, content: Content, tree_sheet: Symbol) -> RulesPage:
    kit, say = book.kit, book.kit.say
    golden = [place for place in content.golden if place in rules.BAUBLES] or [rules.TOP]
    plain = [
        place
        for place in rules.BAUBLES
        if place not in golden and place[0] not in rules.GARLAND_POINTS
    ]
    callouts = {
        "name": sheet.NAME.point(0.75, 0.45),
        "rolls": sheet.ROLL_BOXES.centre,
        "star": sheet.STAR_TAG.moved(-31, -19),
        "plain": sheet.centre_of(plain[0]),
        "golden": sheet.centre_of(golden[0]),
        "garland": sheet.centre_of(rules.BAUBLES[0]),
        "score": sheet.SCORING.point(0.9, 0.76),
    }
    # Letters, since a number on a bauble would look like a move.
    letters = dict(zip(callouts, ascii_uppercase, strict=False))

    def annotated(box: Box) -> Node:
        inside = box.inset(3)
        scale = min(inside.width / AREA.width, inside.height / AREA.height)

        def shrunk(spot: Point) -> Point:
            return box.centre.moved(
                (spot.x - AREA.centre.x) * scale, (spot.y - AREA.centre.y) * scale
            )

        return group(
            Shape(paths.rect(box.inset(0.2), 2), "white", kit.line("leaf", 0.4)),
            kit.thumbnail(tree_sheet, inside),
            *(book.badge(letter, shrunk(callouts[key])) for key, letter in letters.items()),
        )

    legend = [book.numbered(letter, book.point(f"tour.{key}")) for key, letter in letters.items()]
    icons: dict[str, Draw] = {
        "roll": lambda box: kit.figure("icon-dice", box),
        "write": lambda box: pictures.hung(kit, content.pictures.minute.number, box),
        "tick": lambda box: kit.figure("icon-pencil", box),
        "pass": lambda box: kit.figure("icon-players", box),
    }
    steps = [
        book.panel(
            book.picture(17, draw),
            book.point(f"turn.{step}", CENTRE, own_line=True),
            gap=1,
            tint="ice",
        )
        for step, draw in icons.items()
    ]
    return RulesPage(
        say("tour.title"),
        [
            flow.row(
                flow.picture(SHEET_PICTURE.height, annotated),
                flow.stack(*legend, gap=1.5, spread=True),
                widths=[SHEET_PICTURE.width],
                gap=5,
            ),
            flow.stack(book.heading(say("turn.title")), flow.row(*steps, gap=2.5)),
        ],
    )


def hanging_page(book: Booklet, content: Content) -> RulesPage:
    kit, say = book.kit, book.kit.say
    shown = content.pictures
    laws = [
        book.numbered(n, book.point(f"hanging.{law}"), "pine")
        for n, law in enumerate(("bottom", "higher"), start=1)
    ]
    cross = flow.picture(13, lambda box: pictures.disc(kit, rules.CROSS, box.centre, 6))
    crossing = flow.stack(book.point("hanging.cross"), book.point("hanging.cross_tip"), gap=1.5)
    return RulesPage(
        say("hanging.title"),
        [
            flow.stack(*laws, gap=2),
            flow.row(*(_table_entry(book, stack) for stack in shown.table), gap=2.5),
            book.panel(flow.row(cross, crossing, widths=[13], down=MIDDLE)),
            flow.row(
                _worked_example(book, "two_choices", shown.two_choices),
                _worked_example(book, "mistake", shown.mistake),
            ),
        ],
    )


def _table_entry(book: Booklet, stack: Stack) -> Block:
    kit = book.kit
    below = [mark for mark in read_beneath(stack.beneath) if mark]
    if len(below) < len(stack.beneath):
        reason = "crossed" if "X" in stack.beneath else "empty"
    else:
        reason = "equal" if stack.number == min(below) else "bigger" if stack.hangs else "smaller"
    verdict = kit.say("hanging.hangs" if stack.hangs else "hanging.does_not")
    return book.panel(
        book.picture(29, lambda box: pictures.stack(kit, stack, box)),
        book.strong(verdict, CENTRE, "pine" if stack.hangs else "red"),
        book.body(
            kit.say(
                f"hanging.reasons.{reason}", number=stack.number, smaller=min(below, default=0)
            ),
            CENTRE,
        ),
        tint="butter",
        gap=0.6,
    )


def _worked_example(book: Booklet, key: str, example: WorkedExample) -> Block:
    kit = book.kit
    low, high = sorted(example.dice)
    smaller, bigger = sorted(example.beneath)

    def draw(box: Box) -> Node:
        dice, outcomes = box.cut_left(box.width * 0.15, gap=3)
        tries = [Stack(example.beneath, low, hangs=False), Stack(example.beneath, high, hangs=True)]
        rolled = zip((low, high), dice.rows(2), strict=True)
        return group(
            *(
                pictures.die(kit, number, cell.centre, cell.height * 0.85)
                for number, cell in rolled
            ),
            pictures.stacks(kit, tries, outcomes),
        )

    story = kit.say(f"hanging.{key}.text", low=low, high=high, smaller=smaller, bigger=bigger)
    return book.panel(
        book.heading(kit.say(f"hanging.{key}.title")),
        book.picture(26, draw),
        book.body(story),
        tint="mint",
    )
