"""Star on Top, as the commands know it."""

from treepress.games.game import Game
from treepress.games.star_on_top import apart, baubles, check, content, editions

GAME = Game(
    name="star-on-top",
    editions=(editions.FREE, editions.FULL),
    content=content.Content,
    check=check.check,
    printables=editions.printables,
    numbers=content.numbers,
    added_keys=content.added_keys,
    colours=content.colours,
    told_apart=apart.told_apart,
    written_on=("white", baubles.GOLDEN),
)
