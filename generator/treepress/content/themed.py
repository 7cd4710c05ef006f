"""Our templates with one of our themes laid over them, as one layer with no Christmas in it."""

from collections.abc import Container

from treepress.content import season
from treepress.content.layer import (
    BUILT_IN,
    ENGLISH,
    INK_SAVER,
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
    """Other games and languages lose their files, and so do our seasonal figures."""
    if not name:
        return ours
    if name not in (names := theme_names()):
        problem = f'we have no theme "{name}", only {", ".join(names)}'
        remedy = f"A theme of your own is a --templates folder with a name in its {season.FILE}."
        raise Refusal(Fault(asked_in, "", problem, suggestion(name, names, remedy)))
    theme = read_layer(THEMES / name)
    about = merged(ours.table(season.FILE), theme.table(season.FILE))
    stated = convert(about, season.Season, season.FILE)
    languages = {text["language"] for text in map(TEXT_FILE.fullmatch, theme.files) if text}
    games = {file.partition("/")[0] for file in ours.editable if file.endswith("/game.toml")}
    files, tables = {}, {}
    for file, path in {**ours.files, **theme.files}.items():
        text, figure = TEXT_FILE.fullmatch(file), figure_name(file).rpartition("/")[2]
        if file.partition("/")[0] in games - {stated.game}:
            continue
        if file.endswith(".toml"):
            replaced = set[str]()
            if text and text["language"] != ENGLISH:
                for folder in ("", text["game"] or f"{stated.game}/"):
                    replaced.update(dict(flat(theme.table(f"{folder}text/{ENGLISH}.toml"))))
            tables[file] = merged(_without(ours.table(file), replaced), theme.table(file))
        if text and not any(serves(code, text["language"]) for code in languages):
            continue  # its table stays, for a publisher who translates the theme
        if not figure or file in theme.files or stated.keeps_figure(figure.removesuffix(INK_SAVER)):
            files[file] = path
    return Layer(theme.root, files, tables)


def _without(table: Table, keys: Container[str], above: str = "") -> Table:
    """So that our translation of a text never stands in for the theme's."""
    kept = {
        key: _without(value, keys, f"{above}{key}.") if isinstance(value, dict) else value
        for key, value in table.items()
        if above + key not in keys
    }
    return {key: value for key, value in kept.items() if value != {}}
