"""Where a number hangs: the rule, its table, crossing out, and two worked examples."""

from functools import partial

from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, described, group
from treepress.drawing.typeset import CENTRE
from treepress.games.star_on_top import describe, pictures, rules
from treepress.games.star_on_top.content import Content, Stack, WorkedExample
from treepress.paper import layout
from treepress.paper.blocks import Block, Figure, List, Section, column, row
from treepress.paper.booklet import BODY, SMALLEST_BODY
from treepress.paper.kit import Kit

TABLE_HEIGHT, EXAMPLE_HEIGHT = 29, 26
TABLE_GAP, FEWEST_ENTRIES = 2, 4
CROSS_RADIUS = 6
DICE_WIDTH, DICE_GAP = 12, 2


def page(kit: Kit, content: Content) -> Section:
    blocks = [*rule(kit, content), crossing_out(kit), worked_examples(kit, content)]
    return Section("placing", kit.say("hanging.title"), blocks)


def rule(kit: Kit, content: Content) -> list[Block]:
    laws = kit.point("hanging.bottom"), kit.point("hanging.higher")
    return [List(laws, [1, 2], "badge.rule"), _table(kit, content.pictures.table)]


def worked_examples(kit: Kit, content: Content) -> Block:
    examples = {"two_choices": content.pictures.two_choices, "mistake": content.pictures.mistake}
    return row(*(_worked_example(kit, key, example) for key, example in examples.items()))


def _table(kit: Kit, stacks: list[Stack]) -> Block:
    """A language with long words has room for only four."""
    entries = [_table_entry(kit, stack) for stack in stacks]
    laid = layout.lay(kit, row(*entries, gap=TABLE_GAP), BODY.width, SMALLEST_BODY)
    if laid.too_wide and entries[FEWEST_ENTRIES:]:
        problem = f"a word is too wide for {len(entries)} pictures, so only {FEWEST_ENTRIES} show"
        texts = (span.text for setting in laid.too_wide for span in setting.spans)
        wide = (text for text in texts if isinstance(text, Phrase))
        kit.faults.warn(*(text.fault(problem, "Use shorter words.") for text in wide))
        del entries[FEWEST_ENTRIES:]
    return row(*entries, gap=TABLE_GAP)


def _table_entry(kit: Kit, stack: Stack) -> Block:
    say = kit.say
    below = [mark for mark in stack.below if mark]
    if len(below) < len(stack.beneath):
        reason = "crossed" if "X" in stack.beneath else "empty"
    else:
        reason = "equal" if stack.number == min(below) else "bigger" if stack.hangs else "smaller"
    because = say(f"hanging.reasons.{reason}", number=stack.number, smaller=min(below, default=0))
    verdict, colour = ("hangs", "rule.yes") if stack.hangs else ("does_not", "rule.no")
    return kit.panel(
        kit.picture(TABLE_HEIGHT, partial(pictures.stack, kit, stack)),
        kit.strong(say(f"hanging.{verdict}"), CENTRE, colour),
        kit.body(because, CENTRE),
        tint="panel.aside",
        gap=1.3,
    )


def crossing_out(kit: Kit) -> Block:
    def cross(box: Box) -> Group:
        return pictures.disc(kit, rules.CROSS, box.centre, CROSS_RADIUS)

    words = column(kit.point("hanging.cross"), kit.point("hanging.cross_tip"), gap=1.5)
    return kit.panel(kit.beside(Figure(2 * CROSS_RADIUS, cross), words, 2 * CROSS_RADIUS))


def _worked_example(kit: Kit, key: str, example: WorkedExample) -> Block:
    say = kit.say
    low, high = sorted(example.dice)
    smaller, bigger = sorted(example.beneath)
    picture = partial(_example_picture, kit, example, key == "mistake")
    return kit.panel(
        kit.heading(say(f"hanging.{key}.title")),
        kit.picture(EXAMPLE_HEIGHT, picture),
        kit.body(say(f"hanging.{key}.text", low=low, high=high, smaller=smaller, bigger=bigger)),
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
