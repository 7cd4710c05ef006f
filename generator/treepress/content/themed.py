"""Our templates with one of our themes laid over them, as one layer with no Christmas in it."""

from collections.abc import Container
from pathlib import PurePosixPath

from treepress.content import season
from treepress.content.layer import (
    BUILT_IN,
    ENGLISH,
    INK_SAVER,
    OF_A_FIGURE,
    TEXT_FILE,
    Layer,
    figure_name,
    read_layer,
    serves,
)
from treepress.content.records import convert
from treepress.content.toml import Table, flat, merged
from treepress.faults import Fault, Refusal, suggestion

THEMES = BUILT_IN / "themes"


def theme_names() -> list[str]:
    return sorted(file.parent.name for file in THEMES.glob(f"*/{season.FILE}"))


def themed(ours: Layer, name: str, asked_in: str = "--theme") -> Layer:
    """Without the other games, and without our seasonal figures.

    A language that the theme lacks keeps its tables but not its files, so that it is not offered
    until a publisher translates the theme's words.
    """
    if not name:
        return ours
    if name not in (names := theme_names()):
        problem = f'we have no theme "{name}", only {", ".join(names)}'
        remedy = f"A theme of your own is a --templates folder with a name in its {season.FILE}."
        raise Refusal(Fault(asked_in, "", problem, suggestion(name, names, remedy)))
    theme = read_layer(THEMES / name)
    stated = merged(ours.table(season.FILE), theme.table(season.FILE))
    about = convert(stated, season.Season, season.FILE)
    others = {file.partition("/")[0] for file in ours.editable if "/game." in file} - {about.game}
    files = {file: path for file, path in ours.files.items() if file.split("/")[0] not in others}
    figures = {file: _stem(file) for file in files if figure_name(file)}
    gone = {file for file, figure in figures.items() if not about.keeps_figure(figure)}
    unseen = {OF_A_FIGURE + figures[file] for file in gone}
    unseen.update(about.seasons[name].without)
    languages = {text["language"] for text in map(TEXT_FILE.fullmatch, theme.files) if text}
    tables = {}
    for file in (file for file in {**files, **theme.files} if file.endswith(".toml")):
        replaced = set(unseen)
        if (text := TEXT_FILE.fullmatch(file)) and text["language"] != ENGLISH:
            for folder in ("", text["game"] or f"{about.game}/"):
                replaced.update(dict(flat(theme.table(f"{folder}text/{ENGLISH}.toml"))))
            if not any(serves(code, text["language"]) for code in languages):
                gone.add(file)
        tables[file] = merged(_without(ours.table(file), replaced), theme.table(file))
    kept = {file: path for file, path in files.items() if file not in gone}
    return Layer(theme.root, {**kept, **theme.files}, tables)


def _stem(file: str) -> str:
    return PurePosixPath(file).stem.removesuffix(INK_SAVER)


def _without(table: Table, keys: Container[str], above: str = "") -> Table:
    kept = {
        key: _without(value, keys, f"{above}{key}.") if isinstance(value, dict) else value
        for key, value in table.items()
        if above + key not in keys
    }
    return {key: value for key, value in kept.items() if value or value == table[key]}
