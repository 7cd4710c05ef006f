"""A casual computer player, and the ladder that its scores suggest.

It looks at one move at a time: high numbers in gold, low ones elsewhere, no number twice in a
garland, and a good deal of whim. All games are played at once, along the last axis of each array.
What is legal is looked up in tables that `rules.py` fills in.

Luck is read from a hash and worth is counted in whole numbers, so no version of Python or numpy
changes a result. Trees of one height meet the same dice and whims, and so differ by little more
than what their layouts do.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from hashlib import shake_128
from itertools import product
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.rules import CROSS, FACES, Effect, Tree

Array = NDArray[Any]
Deck = tuple[Effect, ...]  # empty for games without events

GAMES = 3000
DECK = tuple(rules.EFFECTS.values()) * rules.COPIES_OF_EVENT
DECKS = {"without_events": (), "with_events": DECK}  # by ladder column

# What the player thinks a move is worth, in twentieths of a point, so that it fits a byte.
POINT = 20
COST_OF_A_PIP = 3  # for each row above, where a high number is in the way
COST_OF_A_REPEAT = 3  # for each of the garland's points
WHIM = 54
HANGING = 100  # more than all the costs, so that crossing out comes last

MARKS = np.array([CROSS, *FACES], np.uint8)
EMPTY, FLOOR = len(MARKS), len(MARKS) + 1  # what else can lie beneath a bauble
STATES = FLOOR + 1
THROWS = list(product(FACES, repeat=rules.MOST_DICE))


class Games(NamedTuple):
    """Each array is by roll and game."""

    throws: Array  # in THROWS; an effect uses as many of the dice as it rolls
    effects: Array  # in (USUAL, *deck)
    marks: Array
    places: Array  # in the tree's baubles


class Outcome(NamedTuple):
    scores: Array
    star: float  # the share of games in which it is reached
    garlands: dict[int, float]  # the same, by row


def ladder(tree: Tree) -> dict[str, tuple[int, ...]]:
    """Where each title starts, by column, for it to be as hard to earn as on the classic tree."""
    return {
        column: as_hard(
            rules.LADDER[column], outcome(rules.CLASSIC, deck).scores, outcome(tree, deck).scores
        )
        for column, deck in DECKS.items()
    }


def as_hard(starts: Sequence[int], before: Array, after: Array) -> tuple[int, ...]:
    """Where bands must start for `after` to fall into them as `before` falls into these."""
    found = [0]
    for number, start in enumerate(starts[1:], start=1):
        highest = int(after.max()) - (len(starts) - 1 - number)  # leaves a score for each above
        lowest = max(found[-1], int(after.min())) + 1
        below = (before < start).mean()
        misses = {
            points: (abs((after < points).mean() - below), abs(points - start))
            for points in range(lowest, max(lowest, highest) + 1)
        }
        found.append(min(misses, key=misses.__getitem__))
    return tuple(found)


@lru_cache(maxsize=64)
def outcome(tree: Tree, deck: Deck = ()) -> Outcome:
    games = play(tree, deck, GAMES)
    marks = np.empty_like(games.marks)
    np.put_along_axis(marks, games.places, games.marks, axis=0)
    held = dict(zip(tree.baubles, marks, strict=True))
    lit = {row: _all_differ([held[b] for b in tree.rows[row]]) for row in tree.garland_points}
    star = held[tree.top] != CROSS
    scores = star * tree.star_points
    for bauble, mark in held.items():
        scores += mark if bauble in tree.golden else (mark != CROSS) * rules.BAUBLE_POINTS
    for row, points in tree.garland_points.items():
        scores += lit[row] * points
    return Outcome(scores, float(star.mean()), {row: float(lit[row].mean()) for row in lit})


def play(tree: Tree, deck: Deck, count: int) -> Games:
    """A set of marks is the bits of one byte."""
    size, each = len(tree.baubles), np.arange(count)
    throws, effects = _luck("dice", count, size).T % len(THROWS), _turned_up(tree, deck, count)
    offered = np.array([_offered(effect) for effect in (rules.USUAL, *deck)], np.uint8)
    fitting = np.array([_fitting(effect) for effect in (rules.USUAL, *deck)], np.uint8)
    left, right = _supports(tree)
    rows = np.array([row for row, _ in tree.baubles])
    repeat = np.array([[COST_OF_A_REPEAT * tree.garland_points.get(r, 0)] for r in rows], np.uint8)
    worth, bit = _worth(tree, moods=count + tree.rolls), (1 << MARKS)[:, None, None]
    moves = np.arange(len(MARKS) * size, dtype=np.uint8).reshape(-1, size, 1)

    held = np.full((size + 1, count), EMPTY, np.uint8)
    held[size] = FLOOR
    written = np.zeros((tree.height + 1, count), np.uint8)  # the marks in each row, as bits
    games = Games(throws, effects, np.empty_like(effects), np.empty_like(effects))
    for roll, (throw, effect) in enumerate(zip(throws, effects, strict=True)):
        fit = fitting.take(effect * STATES**2 + (held[left] * STATES + held[right]))
        legal = (fit & offered[effect, throw] | _bits([CROSS])) * (held[:size] == EMPTY)
        repeated = written[rows] & _bits(FACES) & bit > 0
        mood = worth[..., roll : roll + count]  # each game moves on to the next whims
        liking = (mood - repeat * repeated) * (legal & bit > 0)
        best = (moves * (liking == liking.max(axis=(0, 1)))).max(axis=(0, 1))
        marks, places = np.divmod(best, size)
        held[places, each] = games.marks[roll] = marks
        games.places[roll] = places
        written[rows[places], each] |= 1 << marks
    return games


def _worth(tree: Tree, moods: int) -> Array:
    """By mark, bauble and mood. Of moves that are worth the same, the highest is made."""
    pip = [POINT * (b in tree.golden) - COST_OF_A_PIP * (tree.height - b[0]) for b in tree.baubles]
    liking = (HANGING + np.outer(MARKS - rules.AVERAGE_FACE, pip)).astype(np.uint8)
    worth = liking[..., None] + _luck("whims", *liking.shape, moods, kind="u1") % WHIM
    worth[CROSS] = 1
    return np.asarray(worth)


def _turned_up(tree: Tree, deck: Deck, count: int) -> Array:
    effects = np.zeros((tree.rolls, count), np.intp)
    shuffled = _luck("cards", count, len(deck)).argsort(kind="stable")
    for roll, cards in zip(tree.card_rolls, shuffled.T, strict=False):
        effects[roll - 1] = cards + 1
    return effects


def _supports(tree: Tree) -> Array:
    """The places of the left and of the right bauble beneath each. The floor comes after all."""
    places = {bauble: place for place, bauble in enumerate(tree.baubles)}
    below = [[(row - 1, column + step) for row, column in tree.baubles] for step in (0, 1)]
    return np.array([[places.get(bauble, len(places)) for bauble in side] for side in below])


@cache
def _offered(effect: Effect) -> list[int]:
    return [_bits(rules.numbers(throw[: effect.dice], effect)) for throw in THROWS]


@cache
def _fitting(effect: Effect) -> list[int]:
    """The numbers that can hang, for each pair of states beneath."""
    pairs = product(range(STATES), repeat=2)
    belows = ([None if s == EMPTY else s for s in pair if s != FLOOR] for pair in pairs)
    return [_bits(n for n in FACES if rules.can_hang(n, below, effect)) for below in belows]


def _all_differ(marks: Sequence[Array]) -> Array:
    """In which games these marks are numbers, no two alike."""
    rising = np.sort(marks, axis=0)
    return np.asarray((np.diff(rising, axis=0, prepend=CROSS) > 0).all(axis=0))


def _bits(marks: Iterable[int]) -> int:
    return sum(1 << mark for mark in marks)


def _luck(purpose: str, *shape: int, kind: str = "<u4") -> Array:
    drawn = shake_128(purpose.encode()).digest(np.dtype(kind).itemsize * prod(shape))
    return np.frombuffer(drawn, kind).reshape(shape)
