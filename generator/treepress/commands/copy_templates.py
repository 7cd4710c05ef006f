"""The editable content, copied out for a publisher, with a brief for their illustrator."""

import os
from pathlib import Path

from treepress.brief import survey
from treepress.content.templates import BUILT_IN, editable_files
from treepress.delivery.drafts import write_all
from treepress.outputs import Output


def copy_templates(folder: Path) -> tuple[int, int]:
    """How many files were copied, and how many were there already and so left alone."""
    names = [*editable_files(), survey.FILE]
    missing = [name for name in names if not os.path.lexists(folder / name)]
    write_all(folder, list(map(_copy, missing)))
    return len(missing), len(names) - len(missing)


def _copy(name: str) -> Output:
    return (
        survey.brief_file()
        if name == survey.FILE
        else Output(name, (BUILT_IN / name).read_bytes(), "")
    )
