"""A third game, with no cards and an edition of its own name."""

from functools import partial

from msgspec import Struct

from treepress.drawing.geometry import Box
from treepress.faults import Fault
from treepress.games.game import Game, Printables
from treepress.paper.binding import Part, bind, hero
from treepress.paper.blocks import Section
from treepress.paper.booklet import rule_pages
from treepress.paper.editions import Edition, RuleBook
from treepress.paper.leaves import AREA, Leaf, later

POCKET = Edition("pocket", "edition", "two friends")


class Content(Struct):
    flakes: int


def check(content):
    if content.flakes % 2 == 0:
        yield Fault.at("flakes", "the game could be tied", "Write an odd number.")


def printables(kit, content):
    rules = Section("rules", kit.say("summary.title"), [kit.point("rule")])
    rule_book = RuleBook(POCKET, later(hero, kit, Box(8, 6, 84, 54)), [rules])
    field = Leaf("field", partial(kit.figure, "flake", AREA))
    parts = [
        Part("rules", rule_pages(kit, rules), "plain", "any"),
        Part("field", [field], "plain", "one"),
    ]
    return Printables([bind(kit, rule_book, parts)], [rule_book], {"field": field})


GAME = Game("tiny", (POCKET,), Content, check, printables, numbers=lambda c: {"flakes": c.flakes})
