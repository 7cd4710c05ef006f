"""The Tree Trimming Game, as the commands know it."""

from treepress.games.game import Balance, Game
from treepress.games.tree_trimming import apart, balance, check, content, editions

GAME = Game(
    name="tree-trimming",
    editions=(editions.FULL,),
    content=content.Content,
    check=check.check,
    printables=editions.printables,
    balance=Balance(balance.report),
    numbers=content.numbers,
    told_apart=apart.told_apart,
)
