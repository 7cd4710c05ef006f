"""What each picture shows, in words, from the data that it is drawn from."""

from collections.abc import Iterable, Sequence

from treepress.content.words import Words
from treepress.drawing.hues import hue_name
from treepress.drawing.prose import run_on
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import Choice, Content, Garland, Stack
from treepress.games.star_on_top.rules import Bauble, Effect, Marks, Tree
from treepress.paper.kit import Kit

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def mark(say: Words, held: int | None) -> str:
    if held is None:
        return say("describe.mark.empty")
    if held == rules.CROSS:
        return say("describe.mark.cross")
    return say("describe.mark.number", number=held)


def stack(say: Words, shown: Stack, outcome: str = "") -> str:
    left, right = (mark(say, held) for held in shown.below)
    outcome = outcome or ("hangs" if shown.hangs else "does_not")
    return say(f"describe.stack.{outcome}", number=shown.number, left=left, right=right)


def dice(say: Words, faces: Sequence[int]) -> str:
    amount = {0: "none", 1: "one"}.get(len(faces), "several")
    return say(f"describe.dice.{amount}", numbers=say.listed(faces))


def choice(say: Words, shown: Choice, effect: Effect) -> str:
    barred = [die for die in shown.dice if die not in rules.kept(shown.dice, effect)]
    sentences = [dice(say, shown.dice)]
    sentences += [say("describe.barred", number=die) for die in barred]
    return run_on([*sentences, say("describe.choice", numbers=say.listed(shown.numbers, "or"))])


def garlands(kit: Kit, shown: Iterable[Garland]) -> str:
    return run_on(_garland(kit, garland) for garland in shown)


def _garland(kit: Kit, garland: Garland) -> str:
    """By its colour too, since that is what the others at the table will call it."""
    say, swatch = kit.say, kit.theme.palette.get(garland.colour)
    rings = say(f"describe.rings.{garland.pattern}")
    values = {"row": garland.row, "rings": rings, "points": garland.points}
    if swatch and not kit.theme.is_ink_saver and (hue := hue_name(swatch.rgb)):
        colour = say(f"describe.garland_colours.{hue}")
        return say.variant("describe.garland", "in_colour", colour=colour, **values)
    return say("describe.garland", **values)


def empty_tree(kit: Kit, content: Content, tree: Tree) -> str:
    """Enough to keep a sighted child's tree in mind, and to name any bauble on it."""
    say = kit.say
    sentences: list[str] = [say("describe.tree", baubles=len(tree.baubles), rows=tree.height)]
    for row, baubles in tree.rows.items():
        if golden := [place for _, place in baubles if (row, place) in tree.golden]:
            ordinals = say.listed(say(f"describe.nth.{ORDINALS[place - 1]}") for place in golden)
            places = say.listed(golden)
            sentences.append(say("describe.golden_row", row=row, ordinals=ordinals, places=places))
    sentences += [_garland(kit, garland) for garland in content.garlands_on(tree)]
    return run_on([*sentences, say("describe.star", star_points=tree.star_points)])


def rows(say: Words, tree: Tree, marks: Marks) -> list[str]:
    def held(bauble: Bauble) -> str:
        number = marks.get(bauble)
        if not number:
            return say("describe.empty" if number is None else "describe.crossed")
        return say("describe.golden", number=number) if bauble in tree.golden else str(number)

    return [
        say("describe.row", row=row, marks=say.series(map(held, baubles)))
        for row, baubles in tree.rows.items()
    ]


def filled_tree(say: Words, tree: Tree, marks: Marks) -> str:
    lit = [say("describe.lit", row=row) for row in rules.lit_garlands(tree, marks)]
    star = say("describe.star_lit" if tree.top in rules.hung(marks) else "describe.star_dark")
    return run_on([say("describe.filled_tree"), *rows(say, tree, marks), *lit, star])
