"""Where a number hangs: the rule, its table, crossing out, and two worked examples."""

from functools import partial

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, described, group
from treepress.drawing.typeset import CENTRE
from treepress.games.star_on_top import describe, pictures, rules
from treepress.games.star_on_top.content import Content, Stack, WorkedExample
from treepress.paper import layout
from treepress.paper.blocks import Block, Figure, List, Section, column, row
from treepress.paper.booklet import BODY, SMALLEST_BODY, Booklet

TABLE_HEIGHT, EXAMPLE_HEIGHT = 29, 26
TABLE_GAP, FEWEST_ENTRIES = 2, 4
CROSS_RADIUS = 6
DICE_WIDTH, DICE_GAP = 12, 2


def page(book: Booklet, content: Content) -> Section:
    blocks = [*rule(book, content), crossing_out(book), worked_examples(book, content)]
    return Section("placing", book.kit.say("hanging.title"), blocks)


def rule(book: Booklet, content: Content) -> list[Block]:
    laws = book.point("hanging.bottom"), book.point("hanging.higher")
    return [List(laws, [1, 2], "badge.rule"), _table(book, content.pictures.table)]


def worked_examples(book: Booklet, content: Content) -> Block:
    examples = {"two_choices": content.pictures.two_choices, "mistake": content.pictures.mistake}
    return row(*(_worked_example(book, key, example) for key, example in examples.items()))


def _table(book: Booklet, stacks: list[Stack]) -> Block:
    """A language with long words has room for only four."""
    entries = [_table_entry(book, stack) for stack in stacks]
    laid = layout.lay(book.kit, row(*entries, gap=TABLE_GAP), BODY.width, SMALLEST_BODY)
    if laid.too_wide and entries[FEWEST_ENTRIES:]:
        problem = f"a word is too wide for {len(entries)} pictures, so only {FEWEST_ENTRIES} show"
        texts = (span.text for setting in laid.too_wide for span in setting.spans)
        wide = (text for text in texts if isinstance(text, Phrase))
        book.kit.faults.warn(*(text.fault(problem, "Use shorter words.") for text in wide))
        del entries[FEWEST_ENTRIES:]
    return row(*entries, gap=TABLE_GAP)


def _table_entry(book: Booklet, stack: Stack) -> Block:
    say = book.kit.say
    below = [mark for mark in stack.below if mark]
    if len(below) < len(stack.beneath):
        reason = "crossed" if "X" in stack.beneath else "empty"
    else:
        reason = "equal" if stack.number == min(below) else "bigger" if stack.hangs else "smaller"
    because = say(f"hanging.reasons.{reason}", number=stack.number, smaller=min(below, default=0))
    verdict, colour = ("hangs", "rule.yes") if stack.hangs else ("does_not", "rule.no")
    return book.panel(
        book.picture(TABLE_HEIGHT, partial(pictures.stack, book.kit, stack)),
        book.strong(say(f"hanging.{verdict}"), CENTRE, colour),
        book.body(because, CENTRE),
        tint="panel.aside",
        gap=1.3,
    )


def crossing_out(book: Booklet) -> Block:
    def cross(box: Box) -> Group:
        return pictures.disc(book.kit, rules.CROSS, box.centre, CROSS_RADIUS)

    words = column(book.point("hanging.cross"), book.point("hanging.cross_tip"), gap=1.5)
    return book.panel(book.beside(Figure(2 * CROSS_RADIUS, cross), words, 2 * CROSS_RADIUS))


def _worked_example(book: Booklet, key: str, example: WorkedExample) -> Block:
    say = book.kit.say
    low, high = sorted(example.dice)
    smaller, bigger = sorted(example.beneath)
    picture = partial(_example_picture, book.kit, example, key == "mistake")
    return book.panel(
        book.heading(say(f"hanging.{key}.title")),
        book.picture(EXAMPLE_HEIGHT, picture),
        book.body(say(f"hanging.{key}.text", low=low, high=high, smaller=smaller, bigger=bigger)),
        tint="panel.key",
    )


def _example_picture(kit: Kit, example: WorkedExample, mistaken: bool, box: Box) -> Group:
    """The dice; what does not hang, or what Leo thinks; and what hangs."""
    low, high = rolled = sorted(example.dice)
    dice, outcomes = box.cut_left(DICE_WIDTH, gap=3)
    left, right = outcomes.columns(2, gap=1.5)

    def tried(number: int, place: Box) -> Group:
        return pictures.stack(kit, Stack.judged(example.beneath, number), place)

    cells = zip(rolled, dice.inset(0, 1).rows(len(rolled), DICE_GAP), strict=True)
    faces = (pictures.die(kit, number, cell.centre, cell.height) for number, cell in cells)
    doubted = partial(pictures.wrong_comparison, kit, example.beneath)
    first = doubted(high, left) if mistaken else tried(low, left)
    return group(described(describe.dice(kit.say, rolled), dice, *faces), first, tried(high, right))
