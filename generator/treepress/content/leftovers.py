"""What a theme still has of another season. These are warnings, so that it can be seen to grow."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from treepress.content.art import Art
from treepress.content.layer import ENGLISH, Layer, figure_name
from treepress.content.season import FILE
from treepress.content.templates import OURS, Templates
from treepress.content.toml import flat
from treepress.content.upgrade.changes import Fate
from treepress.content.words import Words
from treepress.faults import Fault

OWN_FOLDER = "Give the theme a folder of its own: treepress templates DIR --theme {}"


def leftovers(
    templates: Templates, words: Iterable[Words], art: Iterable[Art], file_names: Iterable[str]
) -> Iterator[Fault]:
    """Of all that has been laid out."""
    season = templates.season
    yield from _texts(templates, words) if season.name else ()
    yield from _borrowed_edits(templates) if templates.is_borrowed else ()
    if templates.is_new_theme:
        figures = {name for one in art for name in one.drawn_by_us if not season.keeps_figure(name)}
        names = set(filter(season.strays, map(season.file_name, file_names)))
        for kind, found, remedy in (
            ("figures", figures, "Replace them, or list those that you keep in keeps.figures."),
            ("file names", names, "Rename their parts under [files]."),
        ):
            if listed := ", ".join(sorted(found)):
                problem = f"the theme {season.name} still has these {kind} of ours: {listed}"
                yield Fault(templates.shown(FILE), "", problem, remedy, warning=True)


def _texts(templates: Templates, words: Iterable[Words]) -> Iterator[Fault]:
    """In a folder that is for Christmas they are faults, since nobody is going to reword them."""
    season, found = templates.season, defaultdict[str, dict[str, str]](dict)
    for say in words:
        for text in say.printed:
            strays = season.strays(text, say.language if say.has(text.key) else ENGLISH)
            if strays and not season.keeps_text(text.key):
                found[text.file][text.key] = f"{text.key} ({strays[0]})"
    problem = f"these texts have words from outside the theme {season.name}"
    remedy = f"Reword them, or list what you keep under [keeps] in {FILE}."
    if templates.is_borrowed:
        remedy = OWN_FOLDER.format(season.name)
    for file, keys in found.items():
        listed = ", ".join(keys.values())
        yield Fault(file, "", f"{problem}: {listed}", remedy, warning=not templates.is_borrowed)


def _borrowed_edits(templates: Templates) -> Iterator[Fault]:
    theme, found = templates.theme, defaultdict[str, list[str]](list)
    for file, key, fate, *_ in templates.changes:
        is_theirs = fate in (Fate.EDITED, Fate.HELD)
        if is_theirs and _is_seasonal(file, key, templates.stack[OURS], templates.christmas):
            found[file].append(key)
    problem = f"the folder is for Christmas, and this edit would show in {theme} too"
    for file, keys in found.items():
        yield Fault(
            templates.shown(file), ", ".join(keys), problem, OWN_FOLDER.format(theme), warning=True
        )


def _is_seasonal(file: str, key: str, theme: Layer, christmas: Layer) -> bool:
    """What the theme has its own of, and a publisher's added cards."""
    if figure := figure_name(file):
        return theme.files.get(f"{figure}.svg") not in (None, christmas.files.get(f"{figure}.svg"))
    one, other = (dict(flat(layer.table(file))).get(key) for layer in (theme, christmas))
    return file in theme.files and (one not in (None, other) or key.startswith("expansion.events."))
