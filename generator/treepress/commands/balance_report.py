"""What `treepress balance` prints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from statistics import fmean

from treepress.content.toml import Table
from treepress.games.star_on_top import balance, rules
from treepress.games.star_on_top.check_ladder import starts
from treepress.games.star_on_top.content import Content, read_marks
from treepress.games.tree_trimming.simulation import Fairness

CAUTION = "A computer player is not a child: try the games at a real table too."


def star_on_top(content: Content, study: balance.Study) -> str:
    dream = content.pictures.dream_tree
    best = rules.score(content.tree, read_marks(dream)).total
    worth = [[name, f"{round(points, 1) + 0:+.1f}"] for name, points in study.per_card.items()]
    lines = [
        "Star on Top",
        *_example(content),
        f"  Dream tree: {dream} scores {best}, and no tree scores more.",
        "",
        f"  Ladder: each band's share of {balance.GAMES_FOR_A_LADDER:,} games",
        *_columns(_ladder(content, study)),
        "",
        "  Events: the points that one card adds",
        *_columns(worth),
    ]
    if content.expansion.events:
        before, after = fmean(study.theirs["with_events"]), fmean(study.with_expansion)
        lines.append(f"  The expansion moves the average score from {before:.1f} to {after:.1f}.")
    return "\n".join(lines)


def tree_trimming(tables: Sequence[Fairness], games: int) -> str:
    rows = [["Players", "Shared wins", "With a pass", "Share of wins, youngest first; 1 is fair"]]
    for seats, shared, passes in tables:
        shares = " ".join(f"{share:.2f}" for share in seats)
        rows.append([str(len(seats)), f"{shared:.0%}", f"{passes:.2%}", shares])
    title = f"The Tree Trimming Game: {games:,} games of random play at each table"
    return "\n".join([title, *_columns(rows)])


def outcome(file: str, changes: Table, written: bool) -> str:
    keys = ", ".join(key for key in balance.KEYS if key.partition(".")[0] in changes)
    if not changes:
        return "Star on Top's example game, dream tree and ladder need no change."
    if written:
        return f"Updated {keys} in {file}."
    return f"Nothing was written. Add --write to update {keys} in {file}."


def _example(content: Content) -> Iterator[str]:
    example = content.example
    totals = ", ".join(f"{player} {example.scores[player][-1]}" for player in example.players)
    if balance.has_usual_scores(content):
        yield f"  Example game: {totals}, as in the original score table."
    else:
        yield f"  Example game: {totals}. No game with the original score table was found."


def _ladder(content: Content, study: balance.Study) -> list[list[str]]:
    """Each spread is a column."""
    columns = []
    for column, usual in rules.LADDER.items():
        name = column.replace("_", " ").capitalize()
        columns.append([name, "our layout", *_spread(usual, study.ours[column])])
        columns.append(["", "this layout", *_spread(starts(content, column), study.theirs[column])])
    return [list(row) for row in zip_longest(*columns, fillvalue="")]


def _spread(lowest: Sequence[int], scores: Sequence[int]) -> list[str]:
    reached = Counter(max(start for start in lowest if start <= score) for score in scores)
    bands = [f"{a}-{b - 1}" if b else f"{a}+" for a, b in zip_longest(lowest, lowest[1:])]
    shares = (reached[start] / len(scores) for start in lowest)
    spread = [f"{band:<6}{share:>5.0%}" for band, share in zip(bands, shares, strict=True)]
    return [*spread, f"mean{fmean(scores):>7.1f}"]


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["    " + "   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
