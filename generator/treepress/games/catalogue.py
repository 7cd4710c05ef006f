"""Every game, by the name of its templates folder."""

from typing import Any

from treepress.games.game import Game
from treepress.games.star_on_top.game import GAME as STAR_ON_TOP
from treepress.games.tree_trimming.game import GAME as TREE_TRIMMING

GAMES: dict[str, Game[Any]] = {game.name: game for game in (STAR_ON_TOP, TREE_TRIMMING)}
