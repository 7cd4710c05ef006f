"""Puzzles cut at random from legal trees. A draft aims at a level, and may miss it."""

from collections.abc import Container, Iterable

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.puzzles.chance import Chance
from treepress.games.star_on_top.puzzles.levels import Level, fits, level_of
from treepress.games.star_on_top.puzzles.puzzle import Puzzle
from treepress.games.star_on_top.rules import CROSS, FACES, Bauble, Marks, Tree

# How often a number is smaller than one of the two beneath it.
DARING = {"easy": 0.0, "medium": 0.3, "hard": 0.75}
THROWS = {"easy": 3, "medium": 2, "hard": 1}  # for a `mistake`: safe numbers need a low start
COMMONEST = 0.5  # the share of its baubles that one number may have
CLIMBING = 0.7  # how often it is above the smaller one, so that a tree does not fill with ones
LEAPS = 2.2  # on the way up a tree, about so many numbers may be bigger than they need be
NEAR_MISSES = 2  # a wrong number is one of so many just under the least that would hang
TRIES_TO_LIGHT = 6
# The empty baubles of a `fill`: the fewest and the most, beyond the tree's height.
GAPS = {"easy": (-1, 0), "medium": (0, 1), "hard": (1, 4)}


def where(tree: Tree, level: Level, chance: Chance, dice: Iterable[int]) -> Puzzle | None:
    numbers, given = _grown(tree, chance, daring=0.5, throws=1), dict[Bauble, int]()
    for bauble in tree.baubles:
        stands = None not in rules.beneath(given, bauble)
        if stands and bauble != tree.top and chance.happens(0.93 if bauble[0] == 1 else 0.5):
            given[bauble] = numbers[bauble]
    if level != "easy" and chance.happens(0.5):
        crossed = chance.pick(tree.rows[2])
        if None not in rules.beneath(given, crossed) and _can_be_crossed(tree, given, crossed):
            given[crossed] = CROSS
    below = {b: rules.beneath(given, b) for b in tree.baubles if b not in given}
    ready = {bauble for bauble, marks in below.items() if marks and None not in marks}
    for die in chance.shuffled(dice) if ready else ():
        places = [bauble for bauble in below if rules.can_hang(die, below[bauble])]
        # The child must compare, and meet a yes and, where there is room for one, a no.
        has_a_no = ready.difference(places) or tree.height == min(rules.HEIGHTS)
        puzzle = Puzzle("where", tree, given, places, (die,))
        is_worthwhile = ready.intersection(places) and has_a_no and len(places) < len(below)
        if is_worthwhile and level_of(puzzle) == level:
            return puzzle
    return None


def mistake(tree: Tree, level: Level, chance: Chance) -> Puzzle | None:
    wrong = chance.pick(tree.baubles[tree.height :])
    given = _grown(tree, chance, DARING[level], wrong=wrong, throws=THROWS[level])
    numbers = list(given.values())
    if not given or max(map(numbers.count, FACES)) > COMMONEST * len(numbers):
        return None
    stands_out = sum(number <= given[wrong] for number in numbers) == 1
    return None if stands_out and level != "easy" else Puzzle("mistake", tree, given, wrong)


def count(tree: Tree, level: Level, chance: Chance) -> Puzzle | None:
    lit = [row for row in tree.garland_points if chance.happens(0.6)]
    tries = (_grown(tree, chance, daring=0.6, lit=lit) for _ in range(TRIES_TO_LIGHT))
    if not (numbers := next(filter(None, tries), None)):
        return None
    lost = 0 if level == "easy" else chance.pick(range(tree.height - 1))
    first_crosses, given = chance.shuffled(tree.baubles[tree.height :])[:lost], dict(numbers)
    for bauble in tree.baubles:
        if bauble in first_crosses or CROSS in rules.beneath(given, bauble):
            given[bauble] = CROSS
    hung, crossed = rules.hung(given), [bauble for bauble in given if given[bauble] == CROSS]
    if len(crossed) <= tree.rolls // 3 and all(_can_be_crossed(tree, hung, b) for b in crossed):
        return Puzzle("count", tree, given, rules.score(tree, given))
    return None


def lit_tree(tree: Tree, chance: Chance, throws: int) -> Marks:
    """The answer of a `fill`. It is empty if it ran out of numbers."""
    return _grown(tree, chance, daring=0.7, lit=tree.garlands, throws=throws)


def fill(tree: Tree, level: Level, chance: Chance, answer: Marks) -> Puzzle | None:
    """Takes numbers off a lit tree, as long as they can go back in only one way."""
    fewest, most = (tree.height + more for more in GAPS[level])
    given, cuts = answer, list[Puzzle]()
    for bauble in chance.shuffled(answer):
        fewer = {other: number for other, number in given.items() if other != bauble}
        empty = [other for other in answer if other not in fewer]
        tray = sorted(answer[other] for other in empty)
        is_varied = max(map(tray.count, tray)) <= (len(tray) + 1) // 2
        if len(empty) <= most and is_varied and not _has_rival(tree, fewer, empty, tray, answer):
            given = fewer
            cuts.append(Puzzle("fill", tree, fewer, answer, tuple(tray)))
    return next((cut for cut in reversed(cuts[fewest - 1 :]) if level_of(cut) == level), None)


def _grown(
    tree: Tree,
    chance: Chance,
    daring: float,
    lit: Container[int] = (),
    wrong: Bauble | None = None,
    throws: int = 2,
) -> dict[Bauble, int]:
    """A full tree, legal but for the wrong bauble. It is empty if it ran out of numbers."""
    numbers: dict[Bauble, int] = {}
    for bauble in tree.baubles:
        row = bauble[0]
        taken = [numbers.get(other) for other in tree.rows[row]] if row in lit else []
        free = [number for number in FACES if number not in taken]
        if row == 1:
            # The lowest of the throws, or the tree's top would be all sixes.
            numbers[bauble] = min(chance.pick(free) for _ in range(throws))
            continue
        low, high = sorted(numbers[row - 1, bauble[1] + step] for step in (0, 1))
        legal = [number for number in free if number >= low]
        between = [number for number in legal if number < high]
        safe = legal[len(between) :]
        if bauble == wrong:
            options = [number for number in free if number < low][-NEAR_MISSES:]
        elif between and (chance.happens(daring) or not safe):
            options = between[1:] if between[1:] and chance.happens(CLIMBING) else between
        else:
            options = safe[:3] if chance.happens(LEAPS / tree.height) else safe[:1]
        if not options:
            return {}
        numbers[bauble] = chance.pick(options)
    return numbers


def _can_be_crossed(tree: Tree, marks: Marks, bauble: Bauble) -> bool:
    """A real game could come to this, since some roll would hang nowhere."""
    return (CROSS, bauble) in rules.moves(tree, marks, [min(FACES)])


def _has_rival(
    tree: Tree, marks: dict[Bauble, int], empty: list[Bauble], tray: list[int], answer: Marks
) -> bool:
    """Whether the tray fits in another way too. Quicker than the proof, and apart from it."""
    if not empty:
        return marks != answer
    bauble, *rest = empty
    for index, number in enumerate(tray):
        if number not in tray[:index] and fits(tree, marks, bauble, number):
            left = tray[:index] + tray[index + 1 :]
            if _has_rival(tree, {**marks, bauble: number}, rest, left, answer):
                return True
    return False
