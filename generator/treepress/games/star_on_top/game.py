from treepress.games.game import Game
from treepress.games.star_on_top import cards, check, content, editions

GAME = Game(
    name="star-on-top",
    editions=("free", "full"),
    content=content.Content,
    check=check.check,
    numbers=content.numbers,
    added_keys=content.added_keys,
    colours=content.colours,
    deck=cards.deck,
    lay_out=editions.lay_out,
)
