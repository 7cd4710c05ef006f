"""The editable content, copied out for a publisher, with a brief for their illustrator."""

import os
from pathlib import Path

import click

from treepress import console
from treepress.brief import survey
from treepress.content.layer import BUILT_IN, read_layer
from treepress.content.templates import Templates
from treepress.content.upgrade.changes import listing
from treepress.content.upgrade.origins import RECORD, Origins, packed
from treepress.delivery.drafts import write_all
from treepress.outputs import Output


def copy_templates(folder: Path) -> tuple[int, int]:
    """How many files were copied, and how many were there already and so left alone."""
    ours = read_layer(BUILT_IN)
    names = [*ours.editable, survey.FILE]
    missing = [name for name in names if not os.path.lexists(folder / name)]
    copies = {name: ours.files[name].read_bytes() for name in missing if name in ours.files}
    outputs = [Output(name, data, "") for name, data in copies.items()]
    if copies:
        origins = Origins(read_layer(folder), ours)
        originals = {name: origins.original(name) for name in ours.editable}
        outputs.insert(0, Output(RECORD, packed({**origins.record, **originals, **copies}), ""))
    write_all(folder, outputs + ([survey.brief_file()] if survey.FILE in missing else []))
    return len(missing), len(names) - len(missing)


def list_changes(folder: Path) -> None:
    templates = Templates(folder)
    for name in templates.stack[-1].editable:
        if name.endswith(".toml"):
            templates.table(name)  # a file that cannot be read must not pass for unedited
    for line in listing(templates.changes):
        click.echo(console.printable(line))
