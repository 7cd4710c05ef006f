"""The editable content, copied out for a publisher, with a brief for their illustrator."""

import os
from pathlib import Path

import click
import tomlkit

from treepress import console
from treepress.brief import survey
from treepress.content.layer import BUILT_IN, ENGLISH, TEXT_FILE, Layer, read_layer
from treepress.content.templates import Templates
from treepress.content.themed import themed
from treepress.content.toml import flat
from treepress.content.toml_edit import rewritten
from treepress.content.upgrade.changes import listing
from treepress.content.upgrade.origins import RECORD, Origins, stated_in
from treepress.delivery.drafts import write_all
from treepress.faults import Fault, Refusal
from treepress.outputs import Output
from treepress.zips import packed


def run(folder: Path, theme: str, changes: bool) -> None:
    if changes:
        _list_changes(Templates(folder, theme))
        return
    copied, kept = copy_templates(folder, theme)
    also = f", and kept {kept} that were there" if kept else ""
    click.echo(f"Copied {copied} files to {folder}{also}.")
    click.echo(f'Edit them, then run: treepress build --templates "{folder}"')


def copy_templates(folder: Path, theme: str = "") -> tuple[int, int]:
    """How many files were copied, and how many were there already and so left alone."""
    christmas, theirs = read_layer(BUILT_IN), read_layer(folder)
    stated = stated_in(theirs).theme.lower()
    ours = themed(christmas, theme := theme or stated)
    if theirs.editable and theme != stated:
        problem = f"it holds templates for {stated or 'Christmas'}, which would mix with {theme}"
        raise Refusal(Fault(str(folder), "", problem, "Name a new folder."))
    names = [*ours.editable, survey.FILE]
    missing = [name for name in names if not os.path.lexists(folder / name)]
    copies = {name: _copy(name, ours, christmas) for name in missing if name in ours.files}
    outputs = [Output(name, data, "") for name, data in copies.items()]
    if copies:
        origins = Origins(theirs, ours)
        originals = {name: origins.original(name) for name in ours.editable}
        record = packed(sorted({**origins.record, **originals, **copies}.items()))
        outputs.insert(0, Output(RECORD, record, ""))
    write_all(folder, outputs + ([survey.brief_file(theme)] if survey.FILE in missing else []))
    return len(missing), len(names) - len(missing)


def _copy(name: str, ours: Layer, christmas: Layer) -> bytes:
    """A theme's values stand in our own file, for the sake of its comments."""
    if name not in ours.tables:
        return ours.files[name].read_bytes()
    table, text = ours.table(name), christmas.files.get(name, ours.files[name]).read_text("utf-8")
    if table == christmas.table(name):
        return text.encode()
    if (words := TEXT_FILE.fullmatch(name)) and words["language"] != ENGLISH:  # a list of texts
        lines = (f"{key} = {tomlkit.item(str(value)).as_string()}" for key, value in flat(table))
        return "\n".join([text.partition("\n\n")[0], "", *lines, ""]).encode()
    return rewritten(text, table, name).encode()


def _list_changes(templates: Templates) -> None:
    for name in templates.stack[-1].editable:
        if name.endswith(".toml"):
            templates.table(name)  # a file that cannot be read must not pass for unedited
    console.say(*listing(templates.changes))
