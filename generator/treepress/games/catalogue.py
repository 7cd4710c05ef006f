"""Every game, by the name of its templates folder. Only a game that is asked for is imported."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from treepress.games.game import Game

GAMES = {
    "star-on-top": "treepress.games.star_on_top.game",
    "tree-trimming": "treepress.games.tree_trimming.game",
}


def game_named(name: str) -> "Game[Any]":
    game: Game[Any] = import_module(GAMES[name]).GAME
    return game
