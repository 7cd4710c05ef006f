"""A puzzle's pictures: its tree, its die or tray, its answer, and a sign for what to do."""

import math
from collections.abc import Collection, Sequence

from treepress.drawing import paths
from treepress.drawing.geometry import PT, Box, Point
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, Line, Node, Shape, described, group
from treepress.games.star_on_top import baubles, describe, pictures, rules
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.puzzles.puzzle import Kind, Puzzle
from treepress.games.star_on_top.rules import Bauble, Marks, Score, Tree
from treepress.games.star_on_top.small_tree import DIGIT_DROP, fitted, points_tags, small_tree
from treepress.paper import signs
from treepress.paper.kit import Kit

PENCIL, LOOP = 0.9, 1.13  # a line's width, and its radius in those of a garland's ring
CHIP, CHIP_GAP = 13, 1.6
LARGEST_PITCH, ROW_RISE, DISC = 8.4, 0.88, 0.46  # of bare baubles; the last two in pitches
PICKED_RIM = 0.6


def given_tree(kit: Kit, content: Content, puzzle: Puzzle, box: Box) -> Group:
    """Its description gives away no more than its picture does."""
    tree, say = puzzle.tree, kit.say
    garlands = content.garlands_on(tree)
    words = [say("books.describe.tree", rows=tree.height), *describe.rows(say, tree, puzzle.given)]
    if puzzle.kind in ("count", "fill"):
        words.append(describe.garlands(kit, garlands))
    drawn = [small_tree(kit, content, tree, puzzle.given, box)]
    if puzzle.kind == "count":
        drawn.append(Group([*points_tags(kit, fitted(tree, box), garlands, True, box)]))
    return described(run_on(words), box, *drawn)


def solved_tree(kit: Kit, content: Content, puzzle: Puzzle, box: Box) -> Group:
    """As a child would hand it in."""
    places, nodes = fitted(puzzle.tree, box), list[Node]()
    for bauble in found(puzzle):
        centre, scale = places.centre_of(bauble), places.scale
        if isinstance(puzzle.answer, dict):
            size = baubles.RINGED_RADIUS * scale * pictures.DIGIT_EM / PT
            digit = puzzle.answer[bauble], centre.moved(down=DIGIT_DROP * scale), size
            nodes.append(kit.label(*digit, "title", "book.pencil"))
        else:
            nodes.append(_loop(kit, centre, baubles.RING_RADIUS * scale * LOOP))
    return group(given_tree(kit, content, puzzle, box), *nodes)


def found(puzzle: Puzzle) -> Sequence[Bauble]:
    """The baubles that the child marks or fills."""
    match answer := puzzle.answer:
        case Score():
            return ()
        case list():
            return answer
        case tuple():
            return [answer]
        case _:
            return puzzle.empty


def die(kit: Kit, puzzle: Puzzle, box: Box) -> Group:
    face = pictures.die(kit, puzzle.tray[0], box.centre, min(box.width, box.height), picked=True)
    return described(describe.dice(kit.say, puzzle.tray), box, face)


def tray(kit: Kit, numbers: Sequence[int], box: Box) -> Group:
    """In even rows, as large as they can be."""

    def pitch(rows: int) -> float:
        across = box.width / math.ceil(len(numbers) / rows)
        return min(across, box.height / rows, CHIP + CHIP_GAP)

    rows = max(range(1, len(numbers) + 1), key=pitch)
    step, across, chips = pitch(rows), math.ceil(len(numbers) / rows), list[Node]()
    for row, line in enumerate(Box.around(box.centre, box.width, rows * step).rows(rows)):
        shown = numbers[row * across : (row + 1) * across]
        cells = Box.around(line.centre, step * len(shown), step).columns(len(shown))
        for number, cell in zip(shown, cells, strict=True):
            chips.append(pictures.disc(kit, number, cell.centre, step * DISC, "rule.new"))
    return described(kit.say("books.describe.tray", numbers=kit.say.listed(numbers)), box, *chips)


def bare_tree(kit: Kit, tree: Tree, marks: Marks, box: Box, picked: Collection[Bauble]) -> Group:
    """Only discs, which read well when small. A picked one that is empty gets a tick."""
    pitch = min(LARGEST_PITCH, box.width / tree.height, box.height / _tallness(tree))
    radius, rim, nodes = pitch * DISC, _pencil(kit, PICKED_RIM), list[Node]()
    for bauble in tree.baubles:
        centre = _bare_centre(tree, bauble, box, pitch)
        if bauble not in picked:
            nodes.append(pictures.disc(kit, marks.get(bauble), centre, radius))
            continue
        nodes.append(Shape(paths.circle(centre, radius), "book.found", rim))
        nodes.append(pictures.written(kit, marks.get(bauble), centre, radius))
        if bauble not in marks:
            tick = paths.polyline(*(centre.moved(*at.scaled(radius)) for at in signs.TICK))
            nodes.append(Shape(tick, line=rim))
    return Group(nodes)


def task_sign(kit: Kit, kind: Kind, box: Box) -> Group:
    """What to do, for a child who cannot read it yet."""
    draw = _counting if kind == "count" else _on_a_stack
    return described(kit.say(f"books.{kind}.picture"), box, draw(kit, kind, box))


def _on_a_stack(kit: Kit, kind: Kind, box: Box) -> Group:
    radius = min(box.height / 4.5, box.width / 7)
    top = box.centre.moved(0.1 * radius if kind == "mistake" else radius, -0.85 * radius)
    beside, low, high, number = top.moved(-3.4 * radius), 3, 5, 4
    left, right = (top.moved(*place.scaled(radius)) for place in pictures.BENEATH)
    pencil = Box.around(top.moved(1.75 * radius, -0.45 * radius), 2 * radius)
    arrow = signs.arrow(kit, Box.around(top.moved(-1.85 * radius), 1.5 * radius))
    loop = _loop(kit, top, 1.22 * radius)
    own: dict[Kind, list[Node]] = {
        "where": [pictures.die(kit, number, beside, 1.9 * radius, picked=True), arrow, loop],
        "mistake": [pictures.written(kit, low - 1, top, radius), loop],
        "fill": [
            pictures.disc(kit, number, beside, radius, "rule.new"),
            arrow,
            kit.label(number, top, radius * pictures.DIGIT_EM / PT, "title", "book.pencil"),
        ],
    }
    discs = zip((low, high, None), (left, right, top), strict=True)
    stack = (pictures.disc(kit, mark, centre, radius) for mark, centre in discs)
    return group(*stack, *own[kind], kit.figure("icon-pencil", pencil))


def _counting(kit: Kit, _: Kind, box: Box) -> Group:
    number, nodes = 4, list[Node]()
    lines = Box.around(box.centre, 1.3 * box.height, box.height).rows(2)
    for line, points in zip(lines, (rules.BAUBLE_POINTS, number), strict=True):
        bauble, arrow, score = line.columns(3)
        square = Shape(paths.rect(score.inset(0.3, 1.4), 1.5), "white", kit.line("line.box", 0.35))
        nodes += [
            pictures.hung(kit, number, bauble.inset(-1, -0.2), golden=points == number),
            signs.arrow(kit, arrow),
            square,
            kit.label(points, score.centre, line.height * 0.55 / PT, "title", "book.pencil"),
        ]
    return Group(nodes)


def _loop(kit: Kit, centre: Point, radius: float) -> Shape:
    return Shape(paths.circle(centre, radius), line=_pencil(kit, PENCIL))


def _pencil(kit: Kit, width: float) -> Line:
    """It keeps its full width in black, to stand out from the baubles' rims."""
    return kit.line("book.pencil", width)._replace(width=width)


def _tallness(tree: Tree) -> float:
    return 1 + ROW_RISE * (tree.height - 1)


def _bare_centre(tree: Tree, bauble: Bauble, box: Box, pitch: float) -> Point:
    across, up = baubles.offset(tree, bauble)
    foot = box.point(0.5, 1).moved(down=-pitch / 2)
    return foot.moved(across / baubles.PITCH.x * pitch, up / baubles.PITCH.y * pitch * ROW_RISE)
