from treepress.games.game import Game
from treepress.games.tree_trimming import cards, check, content, edition

GAME = Game(
    name="tree-trimming",
    editions=("full",),
    content=content.Content,
    check=check.check,
    numbers=content.numbers,
    added_keys=content.added_keys,
    colours=content.colours,
    deck=cards.deck,
    lay_out=edition.lay_out,
)
