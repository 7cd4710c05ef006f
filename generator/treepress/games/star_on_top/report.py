"""What the computer player's games show, for `treepress balance`."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from treepress.console import columns
from treepress.games.star_on_top import example_game, ladders, rules
from treepress.games.star_on_top.content import Content, read_marks
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.simulation import DECK, DECKS, GAMES, Array, outcome


def report(content: Content) -> Iterator[str]:
    dream = content.pictures.dream_tree
    best = rules.score(content.tree, read_marks(dream)).total
    yield f"Star on Top: {GAMES:,} games for each figure"
    yield _example(content)
    yield f"  Dream tree: {dream} scores {best}, and no tree scores more."
    yield "\n  Ladder: each band's share of the games"
    yield from columns(_ladder(content))
    yield "\n  Events: the points that one card adds"
    yield from _events(content)
    yield "\n  Trees: games without events, and where each title starts"
    header = ["Tree", "Rolls", "Mean", "Star", "Garlands lit, by row", "No events", "With events"]
    yield from columns([header, *(_tree(content, *named) for named in content.trees.items())])


def _example(content: Content) -> str:
    scores = {name: rules.score(content.tree, t) for name, t in content.example.marks.items()}
    totals = ", ".join(f"{player} {score.total}" for player, score in scores.items())
    is_original = sorted(scores.values()) == sorted(example_game.TABLE[-len(scores) :])
    return f"  Example game: {totals}, {'as in' if is_original else 'unlike'} the original table."


def _ladder(content: Content) -> list[Sequence[str]]:
    spreads = []
    for column, deck in DECKS.items():
        ours = _spread(rules.LADDER[column], outcome(rules.CLASSIC, deck).scores)
        theirs = _spread(ladders.starts(content.ladder, column), outcome(content.tree, deck).scores)
        name = column.replace("_", " ").capitalize()
        spreads += [[name, "our layout", *ours], ["", "this layout", *theirs]]
    return list(zip_longest(*spreads, fillvalue=""))


def _spread(starts: Sequence[int], scores: Array) -> Iterator[str]:
    for start, above in zip_longest(starts, starts[1:]):
        band = f"{start}-{above - 1}" if above else f"{start}+"
        share = (scores >= start).mean() - ((scores >= above).mean() if above else 0)
        yield f"{band:<6}{share:>5.0%}"
    yield f"mean{scores.mean():>7.1f}"


def _events(content: Content) -> Iterator[str]:
    """A card is measured in games in which every card is that one."""

    def mean(*deck: rules.Effect) -> float:
        return float(outcome(content.tree, deck).scores.mean())

    added, cards = content.expansion.events, len(content.tree.card_rolls)
    effects = [*rules.EFFECTS.items(), *((name, event.effect) for name, event in added.items())]
    worth = [(name, (mean(*[effect] * cards) - mean()) / cards) for name, effect in effects]
    yield from columns([[name, f"{round(points, 1) + 0:+.1f}"] for name, points in worth])
    if extra := [event.effect for event in added.values() for _ in range(event.copies)]:
        before, after = mean(*DECK), mean(*DECK, *extra)
        yield f"  The expansion moves the average score from {before:.1f} to {after:.1f}."


def _tree(content: Content, name: str, tree: Tree) -> list[str]:
    scores, star, garlands = outcome(tree)
    lit = ", ".join(f"{row}: {share:.0%}" for row, share in garlands.items())
    rungs = ladders.printed(content, tree)
    starts = (" ".join(map(str, ladders.starts(rungs, column))) for column in rules.LADDER)
    return [name, str(tree.rolls), f"{scores.mean():.1f}", f"{star:.0%}", lit or "none", *starts]
