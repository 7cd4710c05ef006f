"""The editable content, copied out for a publisher."""

import os
from pathlib import Path

from treepress.commands.outputs import Output, write_all
from treepress.content.templates import BUILT_IN, editable_files


def copy_templates(folder: Path) -> tuple[int, int]:
    """How many files were copied, and how many were there already and so left alone."""
    names = editable_files()
    missing = [name for name in names if not os.path.lexists(folder / name)]
    write_all(folder, [Output(name, (BUILT_IN / name).read_bytes(), "") for name in missing])
    return len(missing), len(names) - len(missing)
