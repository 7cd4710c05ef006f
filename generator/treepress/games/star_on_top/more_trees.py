"""The sheets of all trees but the classic one, in a file of their own behind a guide."""

import math
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Shape, Symbol, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top.content import CLASSIC_NAME, Content
from treepress.games.star_on_top.sheet import sheet, tree_name
from treepress.paper.blocks import Block, Figure, row
from treepress.paper.booklet import guide_page
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, HomeFile, Later, Leaf, later, numbered

NAME, TITLE_KEY = "more-trees", "more_trees.title"
AUDIENCE = "younger, older and practised players"
MOST_SHOWN = 4  # on one page of the guide
TINTS = ("panel.key", "panel.plain", "panel.aside", "panel.plain")
THUMBNAIL, CROWDED_THUMBNAIL, PAPER_MARGIN = 72, 52, 6  # the margin is at the sheet's own size
NAME_HEIGHT, NAME_STYLE = 7, Style(17, "title", "words.heading", CENTRE, leading=1.1, smallest=8)
SMALLEST_BODY = 9


def files(kit: Kit, content: Content) -> list[HomeFile]:
    """From the smallest tree up. None, if there is only the classic one."""
    trees = content.trees
    names = sorted((name for name in trees if name != CLASSIC_NAME), key=lambda n: trees[n].height)
    if not names:
        return []
    drawings = {name: later(sheet, kit, content, name) for name in names}
    count = math.ceil(len(names) / MOST_SHOWN)
    shares = [names[n * len(names) // count : (n + 1) * len(names) // count] for n in range(count)]
    pages = {name: number for number, name in enumerate(names, start=count + 1)}
    title = kit.say(TITLE_KEY)
    guides = [
        Leaf(f"guide-{number}", later(_guide, kit, content, shown, drawings, pages), title)
        for number, shown in enumerate(shares, start=1)
    ]
    sheets = [Leaf(f"tree-{name}", drawings[name], tree_name(kit, name)) for name in names]
    leaves = numbered([*guides, *sheets])
    return [HomeFile(kit, NAME, kit.file_title(TITLE_KEY), AUDIENCE, leaves, "one")]


def _guide(
    kit: Kit,
    content: Content,
    names: Sequence[str],
    drawings: Mapping[str, Later[Symbol]],
    pages: Mapping[str, int],
) -> Node:
    height = THUMBNAIL if len(names) < MOST_SHOWN else CROWDED_THUMBNAIL

    def offer(name: str, tint: str) -> Block:
        tree, suits = content.trees[name], f"trees.{name}.suits"
        called = tree_name(kit, name)
        facts = kit.say("more_trees.facts", rows=tree.height, rolls=tree.rolls, page=pages[name])
        return kit.panel(
            Figure(height, lambda box: _on_paper(kit, drawings[name](), box)),
            Figure(NAME_HEIGHT, lambda box: kit.text(called, box, NAME_STYLE, MIDDLE, "H2")),
            replace(kit.strong(facts, CENTRE), page=pages[name]),
            *([kit.body(kit.say(suits), CENTRE)] if suits in kit.say else []),
            tint=tint,
        )

    return guide_page(
        kit,
        TITLE_KEY,
        kit.body(kit.say("more_trees.text"), CENTRE),
        row(*map(offer, names, TINTS), gap=3),
        kit.note("icon-dice", "more_trees.rules"),
        kit.note("icon-players", "more_trees.together"),
        kit.note("icon-printer", "more_trees.print"),
        smallest=SMALLEST_BODY,
    )


def _on_paper(kit: Kit, drawing: Symbol, box: Box) -> Node:
    paper = AREA.inset(-PAPER_MARGIN)
    scale = box.scale_to_hold(paper)
    shown = Box.around(box.centre, paper.width * scale, paper.height * scale)
    return tagged(
        "Artifact",
        Shape(paths.rect(shown), "white", kit.line("ink", 0.25)),
        kit.thumbnail(drawing, shown.inset(PAPER_MARGIN * scale)),
    )
