"""The example game, the dream tree and the ladder that suit a layout of golden baubles."""

from msgspec.structs import replace

from treepress.faults import Fault, Refusal
from treepress.games.star_on_top import check_examples, example_game, ladders, rules
from treepress.games.star_on_top.content import (
    Content,
    ExampleGame,
    ExampleRoll,
    write_marks,
    write_move,
)
from treepress.games.star_on_top.dream_tree import dream_tree

KEYS = ("ladder", "pictures.dream_tree", "example")  # all that `rebalanced` decides


def rebalanced(content: Content) -> Content:
    """What is still right stays."""
    example, dream = content.example, content.pictures.dream_tree
    if any(check_examples.replay(content)) or any(check_examples.scores(content)):
        example = _example(content)
    if any(check_examples.dream(content)):
        dream = write_marks(content.tree, dream_tree(content.tree))
    return replace(
        content,
        ladder=ladders.fitted(content.ladder, content.tree),
        pictures=replace(content.pictures, dream_tree=dream),
        example=example,
    )


def _example(content: Content) -> ExampleGame:
    """The players keep their names and their seats, and the winner wins again if they play."""
    old = content.example
    players = list(dict.fromkeys(old.players))
    parts = sorted(players, key=lambda player: player == old.winner)
    rolls = example_game.search(content.tree, example_game.TABLE[-len(parts) :])
    if rolls is None:
        problem = "no example game was found for these baubles"
        raise Refusal(Fault.at("golden", problem, "Move one of them."))
    moves = {player: [roll.moves[n] for roll in rolls] for n, player in enumerate(parts)}
    trees = {player: {bauble: mark for mark, bauble in moves[player]} for player in players}
    scores = {player: rules.score(content.tree, marks) for player, marks in trees.items()}
    return ExampleGame(
        players=players,
        trees={player: write_marks(content.tree, marks) for player, marks in trees.items()},
        scores={player: (*score, score.total) for player, score in scores.items()},
        winner=parts[-1],
        rolls=[
            ExampleRoll(roll.dice, [write_move(*moves[player][n]) for player in players])
            for n, roll in enumerate(rolls)
        ],
    )
