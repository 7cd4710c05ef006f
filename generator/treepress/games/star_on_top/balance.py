"""The example game, the dream tree and the ladder that suit a layout of golden baubles."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from treepress.games.star_on_top import check_examples, example_game, rules, simulation
from treepress.games.star_on_top.content import (
    Content,
    ExampleGame,
    ExampleRoll,
    Rung,
    example_trees,
    write_marks,
    write_move,
)
from treepress.games.star_on_top.dream_tree import dream_tree
from treepress.games.star_on_top.rules import Effect, Tree

KEYS = ("ladder", "pictures.dream_tree", "example")  # all that `rebalanced` decides
GAMES_FOR_A_LADDER, GAMES_FOR_AN_EVENT = 3000, 400


class Series(NamedTuple):
    tree: Tree
    deck: tuple[Effect, ...]
    seeds: range


@dataclass(frozen=True)
class Study:
    """The computer player's scores."""

    ours: dict[str, list[int]]  # by ladder column, on the layout that the rules' ladder suits
    theirs: dict[str, list[int]]
    per_card: dict[str, float]  # by event: the points that one such card is worth
    with_expansion: list[int]


def study(content: Content, track: Callable[[Sequence[Series]], Iterable[Series]]) -> Study:
    """`track` hands back the series of games one by one, and may show the progress."""
    tree, added = content.tree, content.expansion.events
    effects = {str(event): effect for event, effect in rules.EFFECTS.items()}
    effects |= {name: event.effect for name, event in added.items()}
    extra = [event.effect for event in added.values() for _ in range(event.copies)]
    cards = len(tree.card_rolls)
    many, few = range(GAMES_FOR_A_LADDER), range(GAMES_FOR_AN_EVENT)
    ours = {column: Series(rules.CLASSIC, deck, many) for column, deck in simulation.DECKS.items()}
    theirs = {column: Series(tree, deck, many) for column, deck in simulation.DECKS.items()}
    alone = {name: Series(tree, (effect,) * cards, few) for name, effect in effects.items()}
    expanded = Series(tree, (*simulation.DECK, *extra), many)
    distinct = dict.fromkeys([*ours.values(), *theirs.values(), *alone.values(), expanded])
    played = {each: simulation.scores(*each) for each in track(list(distinct))}
    usual = fmean(played[theirs["without_events"]][:GAMES_FOR_AN_EVENT])
    return Study(
        {column: played[each] for column, each in ours.items()},
        {column: played[each] for column, each in theirs.items()},
        {name: (fmean(played[each]) - usual) / cards for name, each in alone.items()},
        played[expanded],
    )


def rebalanced(content: Content, scores: Study) -> Content | None:
    """What is already as good as it can be stays. None if no example game is found."""
    example = content.example if has_usual_scores(content) else _example(content)
    if example is None:
        return None
    dream = content.pictures.dream_tree
    if any(check_examples.dream(content)):
        dream = write_marks(content.tree, dream_tree(content.tree))
    return replace(
        content,
        ladder=_ladder(content.ladder, scores),
        pictures=replace(content.pictures, dream_tree=dream),
        example=example,
    )


def changes(before: Content, after: Content) -> dict[str, Any]:
    """What to lay over game.toml."""
    found: dict[str, Any] = {}
    if after.ladder != before.ladder:
        found["ladder"] = after.ladder
    if after.pictures != before.pictures:
        found["pictures"] = {"dream_tree": after.pictures.dream_tree}
    if after.example != before.example:
        found["example"] = after.example
    return msgspec.json.decode(msgspec.json.encode(found), type=dict[str, Any])  # lists, no tuples


def has_usual_scores(content: Content) -> bool:
    """Whether the example is a sound game with the scores of the original rules' table."""
    if any(check_examples.replay(content)) or any(check_examples.scores(content)):
        return False
    scores = [rules.score(content.tree, marks) for marks in example_trees(content).values()]
    return sorted(scores) == sorted(example_game.TABLE[-len(scores) :])


def _example(content: Content) -> ExampleGame | None:
    """The players keep their names and their seats, and the winner wins again if they play."""
    old = content.example
    players = list(dict.fromkeys(old.players))
    parts = sorted(players, key=lambda player: player == old.winner)
    rolls = example_game.search(content.tree, example_game.TABLE[-len(parts) :])
    if rolls is None:
        return None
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


def _ladder(rungs: Sequence[Rung], scores: Study) -> list[Rung]:
    """With fewer titles than the rules have, the lowest bands become one."""
    bands = {}
    for column, usual in rules.LADDER.items():
        _, *starts = simulation.as_hard(usual, scores.ours[column], scores.theirs[column])
        starts = [0, *starts[len(usual) - len(rungs) :]]
        bands[column] = [[start, above - 1] for start, above in pairwise(starts)] + [starts[-1:]]
    return [
        replace(rung, **{column: bands[column][number] for column in bands})
        for number, rung in enumerate(rungs)
    ]
