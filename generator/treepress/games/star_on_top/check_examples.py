"""Has the rules judge every picture and example that gets printed."""

from collections.abc import Iterator

from treepress.faults import Fault
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import (
    Content,
    Stack,
    WorkedExample,
    read_marks,
    read_move,
    write_marks,
)
from treepress.games.star_on_top.dream_tree import dream_tree
from treepress.games.star_on_top.rules import Bauble, Effect

REBALANCE = "Run 'treepress balance --templates DIR --write' on your folder."


def pictures(content: Content) -> Iterator[Fault]:
    shown = content.pictures
    yield from verdict("pictures.minute", shown.minute)
    for name, stacks in (("sheet", shown.sheet), ("table", shown.table), ("tall", shown.tall)):
        for number, stack in enumerate(stacks, start=1):
            yield from verdict(f"pictures.{name}[{number}]", stack)
    if not shown.minute.hangs:
        problem = "its caption tells how a bauble is hung, and this number does not hang"
        yield Fault.at("pictures.minute", problem, "Show one that does.")
    yield from _tall("pictures.tall", *shown.tall)
    if len(set(shown.lit_garland)) < len(shown.lit_garland):
        problem = "this garland would not light"
        yield Fault.at("pictures.lit_garland", problem, "Use different numbers.")
    yield from _worked_example("pictures.two_choices", shown.two_choices)
    yield from _worked_example("pictures.mistake", shown.mistake)
    if max(shown.mistake.dice) >= int(max(shown.mistake.beneath)):
        problem = "the story needs a die that is smaller than the bigger number beneath"
        yield Fault.at("pictures.mistake", problem, "Lower the dice, or raise that number.")


def dream(content: Content) -> Iterator[Fault]:
    key, tree = "pictures.dream_tree", content.tree
    marks, best = rules.hung(read_marks(content.pictures.dream_tree)), dream_tree(tree)
    remedy = f'Under [pictures], write dream_tree = "{write_marks(tree, best)}".'
    points, most = (rules.score(tree, each).total for each in (marks, best))
    if len(marks) < len(tree.baubles):
        yield Fault.at(key, "a dream tree has a number in every bauble", remedy)
    elif points < most:
        problem = f"it scores {points}, and with perfect luck a tree scores {most}"
        yield Fault.at(key, problem, remedy, warning=True)
    for bauble, number in marks.items():
        if not rules.can_hang(number, rules.beneath(marks, bauble)):
            problem = f"the {number} at {list(bauble)} cannot hang"
            yield Fault.at(key, problem, "Raise it, or lower one beneath.")


def replay(content: Content) -> Iterator[Fault]:
    example, tree = content.example, content.tree
    if len(example.rolls) != tree.rolls:
        problem = f"there are {len(example.rolls)} rolls"
        yield Fault.at("example.rolls", problem, f"List {tree.rolls}.")
        return
    for seat, player in enumerate(example.players):
        marks: dict[Bauble, int] = {}
        for number, roll in enumerate(example.rolls, start=1):
            move = "".join(roll.moves[seat : seat + 1])
            mark, bauble = read_move(move) if move else (None, tree.top)
            if mark is None or (mark, bauble) not in rules.moves(tree, marks, roll.dice):
                problem = f'"{move}" is not a legal move for {player} with {list(roll.dice)}'
                yield Fault.at(f"example.rolls[{number}]", problem, "Give one that is.")
                break
            marks[bauble] = mark
        else:
            if example.marks.get(player) != marks:
                problem = "this is not the tree that the moves make"
                remedy = f'Write "{write_marks(tree, marks)}".'
                yield Fault.at(f"example.trees.{player}", problem, remedy)


def scores(content: Content) -> Iterator[Fault]:
    example, trees = content.example, content.example.marks
    for player, marks in trees.items():
        score = rules.score(content.tree, marks)
        if example.scores.get(player) != (*score, score.total):
            problem = "with these golden baubles the tree does not score as stated"
            by_hand = f"Or, under [example.scores], write {player} = {[*score, score.total]}."
            remedy = f"{REBALANCE} {by_hand}"
            yield Fault.at(f"example.scores.{player}", problem, remedy)
    winners = rules.winners(content.tree, trees) if trees else []
    if len(winners) > 1:
        problem = f"{' and '.join(winners)} share the win, and the page names one winner"
        yield Fault.at("example.winner", problem, REBALANCE)
    elif winners and winners != [example.winner]:
        remedy = f'Under [example], write winner = "{winners[0]}".'
        yield Fault.at("example.winner", f"{example.winner} does not win this game", remedy)


def verdict(key: str, stack: Stack, effect: Effect = rules.USUAL) -> Iterator[Fault]:
    hangs = rules.can_hang(stack.number, stack.below, effect)
    if hangs != stack.hangs:
        does = "does" if hangs else "does not"
        problem = f"a {stack.number} {does} hang above {' and '.join(stack.beneath)}"
        yield Fault.at(key, problem, f"Write hangs = {str(hangs).lower()}, or change the numbers.")


def _tall(key: str, low: Stack, high: Stack) -> Iterator[Fault]:
    easy, hard = (min(mark or 0 for mark in each.below) for each in (low, high))
    remedy = 'Put low numbers beneath the first and high ones beneath the second, as "12" and "56".'
    if (low.hangs, high.hangs) != (True, False):
        problem = "the card tells of a number that hangs, then of one that does not"
        yield Fault.at(key, problem, "Show them in that order.")
    elif easy >= hard:
        problem = "its captions call the first easy to beat and the second hard, which is not so"
        yield Fault.at(key, problem, remedy)
    elif not easy < rules.AVERAGE_FACE < hard:
        problem = f"its captions call a {easy} low and a {hard} high"
        yield Fault.at(key, problem, remedy, warning=True)


def _worked_example(key: str, example: WorkedExample) -> Iterator[Fault]:
    if [Stack.judged(example.beneath, die).hangs for die in sorted(example.dice)] != [False, True]:
        problem = "the story needs a bigger die that hangs and a smaller one that does not"
        yield Fault.at(key, problem, "Change the dice or the numbers beneath.")
