"""The Tree Trimming Game, as the commands know it."""

from treepress.games.game import Balance, Game
from treepress.games.tree_trimming import balance, check, content, editions, tiles

GAME = Game(
    name="tree-trimming",
    editions=(editions.FULL,),
    content=content.Content,
    check=check.check,
    printables=editions.printables,
    balance=Balance(balance.report),
    numbers=content.numbers,
    told_apart=tiles.told_apart,
)
