"""What a theme still prints of another season."""

from collections.abc import Iterable, Iterator

from treepress.content import season
from treepress.content.art import Art
from treepress.content.layer import ENGLISH, TEXT_FILE, Layer, figure_name
from treepress.content.templates import OURS, Templates
from treepress.content.toml import flat
from treepress.content.upgrade.changes import Fate
from treepress.content.words import Words
from treepress.faults import Fault


def leftovers(templates: Templates, words: Iterable[Words], art: Iterable[Art]) -> Iterator[Fault]:
    """Of all that has been laid out. They are warnings, so that a theme can be seen as it grows."""
    if not templates.season.name:
        return
    name, said = templates.season.name, dict[str, dict[str, str]]()
    for one in words:
        for text in one.printed:
            strays = templates.season.strays(text, one.language if one.has(text.key) else ENGLISH)
            if strays and not templates.season.keeps_text(text.key):
                said.setdefault(text.file, {})[text.key] = f"{text.key} ({strays[0]})"
    problem = f"these texts have words from outside the theme {name}"
    for file, keys in said.items():
        remedy = f"Reword them, or list what you keep under [keeps] in {season.FILE}."
        if templates.is_borrowed:
            remedy = f"Give the theme a folder of its own: treepress templates DIR --theme {name}"
        listed = f"{problem}: {', '.join(keys.values())}"
        yield Fault(file, "", listed, remedy, warning=not templates.is_borrowed)
    if templates.is_new_theme:
        drawn = {figure for one in art for figure in one.drawn_by_us}
        if figures := sorted(f for f in drawn if not templates.season.keeps_figure(f)):
            problem = f"the theme {name} still has these figures of ours: {', '.join(figures)}"
            remedy = "Replace them, or list those that you keep in keeps.figures."
            yield Fault(templates.shown(season.FILE), "", problem, remedy, warning=True)
        if parts := [
            key for key, to in templates.season.files.items() if templates.season.strays(to)
        ]:
            problem = f"these names of files are still ours: {', '.join(parts)}"
            yield Fault(
                templates.shown(season.FILE), "files", problem, "Rename them.", warning=True
            )


def borrowed_edits(templates: Templates) -> Iterator[Fault]:
    """What a folder that was made for Christmas changes in a theme's words and look."""
    theme, found = templates.stack[OURS], dict[str, list[str]]()
    for file, key, fate, *_ in templates.changes if templates.is_borrowed else ():
        if fate in (Fate.EDITED, Fate.HELD) and _shows(file, key, theme, templates.christmas):
            found.setdefault(file, []).append(key)
    for file, keys in found.items():
        problem = f"the folder is not for {templates.theme}, yet it changes this there too"
        remedy = f'If that is meant, write theme = "{templates.theme}" in its templates.toml.'
        yield Fault(templates.shown(file), ", ".join(keys), problem, remedy, warning=True)


def _shows(file: str, key: str, theme: Layer, ours: Layer) -> bool:
    if figure := figure_name(file):
        return theme.files.get(f"{figure}.svg") not in (None, ours.files.get(f"{figure}.svg"))
    themes, usual = (dict(flat(layer.table(file))).get(key) for layer in (theme, ours))
    return file in theme.files and (bool(TEXT_FILE.fullmatch(file)) or themes != usual)
