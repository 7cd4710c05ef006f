"""The example game, the dream tree and the ladder that suit a layout of golden baubles."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any

import msgspec
from msgspec.structs import replace

from treepress.games.star_on_top import check_examples, example_game, rules, simulation
from treepress.games.star_on_top.content import (
    Content,
    ExampleGame,
    ExampleRoll,
    Rung,
    example_trees,
    write_move,
    write_tree,
)
from treepress.games.star_on_top.dream_tree import dream_tree
from treepress.games.star_on_top.rules import Effect

KEYS = ("ladder", "pictures.dream_tree", "example")  # all that `rebalanced` decides
GAMES_FOR_A_LADDER, GAMES_FOR_AN_EVENT = 3000, 400


@dataclass(frozen=True)
class Study:
    """The computer player's scores."""

    ours: dict[str, list[int]]  # by ladder column, on the layout that the rules' ladder suits
    theirs: dict[str, list[int]]
    per_card: dict[str, float]  # by event: the points that one such card is worth
    with_expansion: list[int]


def study(content: Content, track: Callable[[Sequence[Any]], Iterable[Any]]) -> Study:
    """`track` hands back the series of games one by one, and may show the progress."""
    golden, added = frozenset(content.golden), content.expansion.events
    effects = {str(event): effect for event, effect in rules.EFFECTS.items()}
    effects |= {name: event.effect for name, event in added.items()}
    extra = [event.effect for event in added.values() for _ in range(event.copies)]
    cards = len(rules.CARD_ROLLS)

    def series(deck: Sequence[Effect], games: int = GAMES_FOR_A_LADDER, on: Any = golden) -> Any:
        return frozenset(on), tuple(deck), range(games)

    ours = {c: series(deck, on=rules.LADDER_GOLDEN) for c, deck in simulation.DECKS.items()}
    theirs = {column: series(deck) for column, deck in simulation.DECKS.items()}
    alone = {name: series([each] * cards, GAMES_FOR_AN_EVENT) for name, each in effects.items()}
    expanded = series(simulation.DECK + extra)
    distinct = dict.fromkeys([*ours.values(), *theirs.values(), *alone.values(), expanded])
    played = {each: simulation.scores(*each) for each in track(list(distinct))}
    usual = fmean(played[theirs["without_events"]][:GAMES_FOR_AN_EVENT])
    return Study(
        {column: played[each] for column, each in ours.items()},
        {column: played[each] for column, each in theirs.items()},
        {name: (fmean(played[each]) - usual) / cards for name, each in alone.items()},
        played[expanded],
    )


def rebalanced(content: Content, scores: Study) -> Content:
    """What is already as good as it can be stays."""
    dream = content.pictures.dream_tree
    if any(check_examples.dream(content)):
        dream = write_tree(dream_tree(content.golden))
    return replace(
        content,
        ladder=_ladder(content.ladder, scores),
        pictures=replace(content.pictures, dream_tree=dream),
        example=content.example if has_usual_scores(content) else _example(content),
    )


def changes(before: Content, after: Content) -> dict[str, Any]:
    """The keys of game.toml that differ, with their new values."""

    def differing(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
        return {
            key: differing(old[key], value) if isinstance(value, dict) else value
            for key, value in new.items()
            if old.get(key) != value
        }

    return differing(*(msgspec.json.decode(msgspec.json.encode(each)) for each in (before, after)))


def has_usual_scores(content: Content) -> bool:
    """Whether the example is a sound game with the scores of the original rules' table."""
    if any(check_examples.replay(content)) or any(check_examples.scores(content)):
        return False
    scores = [rules.score(tree, content.golden) for tree in example_trees(content).values()]
    return sorted(scores) == sorted(example_game.TABLE[-len(scores) :])


def _example(content: Content) -> ExampleGame:
    """The players keep their names and their seats, and the winner wins again if they play."""
    old = content.example
    players = list(dict.fromkeys(old.players))
    parts = sorted(players, key=lambda player: player == old.winner)
    rolls = example_game.search(content.golden, example_game.TABLE[-len(parts) :])
    if rolls is None:
        return old
    moves = {player: [roll.moves[n] for roll in rolls] for n, player in enumerate(parts)}
    trees = {player: {bauble: mark for mark, bauble in moves[player]} for player in players}
    scores = {player: rules.score(tree, content.golden) for player, tree in trees.items()}
    return ExampleGame(
        players=players,
        trees=old.trees | {player: write_tree(tree) for player, tree in trees.items()},
        scores=old.scores | {player: (*score, score.total) for player, score in scores.items()},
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
