"""A saved folder, brought up to today: what a publisher edited stays, and the rest gives way."""

from collections.abc import Sequence

from treepress.content.layer import Layer
from treepress.content.upgrade.changes import Change
from treepress.content.upgrade.figures import set_apart, upgraded_figures
from treepress.content.upgrade.history import MOVED, Moved
from treepress.content.upgrade.origins import Origins
from treepress.content.upgrade.tables import Merge


def upgrade(
    folder: Layer, ours: Layer, moved: Sequence[Moved] = MOVED
) -> tuple[Layer, list[Change]]:
    """The layer of the publisher's edits, under today's names. Nothing on disk is changed."""
    origins = Origins(folder, ours)
    merge = Merge(folder, ours, origins, moved)
    files, of_figures = upgraded_figures(folder, origins, merge.named, moved)
    set_apart(files, merge.edits, origins)
    rekeyed = {name: folder.root / name for name in merge.edits}  # a key may move to a new file
    changes = sorted([*merge.changes, *of_figures], key=lambda c: (c.file, bool(c.key)))
    return Layer(folder.root, rekeyed | files, merge.edits), changes
