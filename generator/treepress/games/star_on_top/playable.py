"""Why a tree cannot be played."""

from collections.abc import Iterator

from treepress.faults import Fault
from treepress.games.star_on_top.rules import FACES, HEIGHTS, Tree


def unplayable(tree: Tree, key: str = "") -> Iterator[Fault]:
    """`key` leads to the tree's keys in game.toml."""
    if tree.height not in HEIGHTS:
        remedy = f"Give it {min(HEIGHTS)} to {max(HEIGHTS)}."
        yield Fault.at(f"{key}rows", f"a tree cannot have {tree.height} rows", remedy)
        return
    if not tree.golden:
        problem = "no bauble is golden"
        yield Fault.at(f"{key}golden", problem, "List at least one, as [row, column].")
    if tree.top in tree.golden:
        problem = f"{list(tree.top)} is the top bauble, which is never golden"
        yield Fault.at(f"{key}golden", problem, "Move it.")
    for bauble in sorted(tree.golden.difference(tree.baubles)):
        remedy = f"Give [row, column]: row 1 is the bottom, with {tree.height} baubles."
        yield Fault.at(f"{key}golden", f"{list(bauble)} is not on the tree", remedy)
    fit = [row for row, baubles in tree.rows.items() if 1 < len(baubles) <= len(FACES)]
    for row in sorted(tree.garlands.difference(fit)):
        if row not in tree.rows:
            problem = f"the tree has no row {row}"
        elif row == tree.height:
            problem = f"row {row} is the top bauble, which is never in a garland"
        else:
            size = len(tree.rows[row])
            problem = f"row {row} could never light: a die lacks {size} different numbers"
        yield Fault.at(f"{key}garlands", problem, f"Choose from rows {fit[0]} to {fit[-1]}.")
