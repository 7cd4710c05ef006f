"""A publisher's figures, without those that are only copies of ours."""

from collections.abc import Container, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from msgspec import to_builtins

from treepress.content.files import read_bytes
from treepress.content.layer import BLANK, INK_SAVER, Layer, figure_name
from treepress.content.toml import Table, leaves, merged, nested
from treepress.content.upgrade.changes import Change, Fate
from treepress.content.upgrade.history import Moved
from treepress.content.upgrade.origins import Origins
from treepress.drawing.figures import Drawing
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, parts
from treepress.faults import Refusal

LARGEST_COPY = 1_000_000  # bytes; no figure of ours grows to that by being saved again
OWN = "their-"


def upgraded_figures(
    folder: Layer, origins: Origins, named: Container[str], moved: Sequence[Moved]
) -> tuple[dict[str, Path], list[Change]]:
    """With all the folder's other files. A figure that we have dropped stays if it is `named`."""
    files, changes = dict(folder.files), []
    for name in filter(figure_name, folder.files):
        ours, svg = f"{figure_name(name)}.svg", b""
        with suppress(Refusal):  # whoever draws it says why it cannot be read
            svg = read_bytes(files[name], name, LARGEST_COPY) if name.casefold() == ours else b""
        now, is_pinned = origins.today(ours), origins.is_pinned(name)
        figure = figure_name(name).removesuffix(INK_SAVER)
        move = next((move for move in moved if figure == f"{move.place}/{move.old}"), None)
        is_dropped = not origins.today(f"{figure}.svg") and origins.versions(f"{figure}.svg")
        if is_dropped and figure.rpartition("/")[2] in named:
            changes.append(Change(name, "", Fate.HELD))
        elif svg and not is_pinned and _is_any_of(svg, origins.versions(ours)):
            del files[name]
            if now and not _draws_alike(svg, now):
                changes.append(Change(name, "", Fate.FOLLOWS))
        elif is_dropped and not (move and move.new):
            del files[name]
            changes.append(Change(name, "", Fate.RETIRED, advice=move.advice if move else ""))
        elif svg and origins.stated.format == 1 and _is_emptied(svg):  # how a figure was left out
            files[name] = BLANK
            changes.append(Change(name, "", Fate.BLANK))
        else:
            is_redrawn = bool(now) and not _draws_alike(origins.original(ours), now)
            changes.append(Change(name, "", Fate.EDITED, is_redrawn and not is_pinned))
    for move in moved:
        if move.new and move.old not in named:
            _move(files, move, origins)
    return files, changes


def set_apart(files: dict[str, Path], edits: dict[str, Table], origins: Origins) -> None:
    """A figure of their cards, such as a "bauble", gives up a name that we have since taken."""
    folder = dict(files)
    for file in [file for file in edits if file.endswith("/game.toml")]:
        art = file.replace("game.toml", "art/")
        for key, figure in leaves(edits[file]).items():
            ours = f"{art}{figure}.svg"
            if (
                key[-1] not in ("character", "scene")
                or not origins.today(ours)
                or origins.had(ours)
            ):
                continue
            names = {f"{at}{figure}{look}" for at in (art, "art/") for look in ("", INK_SAVER)}
            for name in [name for name in folder if figure_name(name) in names]:
                files.pop(name, None)
                files[name.replace("art/", f"art/{OWN}", 1)] = folder[name]
                edits[file] = merged(edits[file], nested({key: f"{OWN}{figure}"}))


def _move(files: dict[str, Path], move: Moved, origins: Origins) -> None:
    old, new = f"{move.place}/{move.old}", f"{move.to or move.place}/{move.new}"
    is_settled = new in map(figure_name, files) or (move.stays and origins.had(f"{new}.svg"))
    for name in [] if is_settled else list(files):
        if figure_name(name) in (old, old + INK_SAVER):
            files[new + name[len(old) :]] = files[name] if move.stays else files.pop(name)


def _is_any_of(svg: bytes, versions: list[bytes]) -> bool:
    is_same = _plain(svg) in map(_plain, versions)  # which is quicker to tell
    return is_same or any(_draws_alike(svg, version) for version in versions)


def _plain(svg: bytes) -> bytes:
    """The same whatever a system has done to the line ends."""
    return svg.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"").strip()


@lru_cache(maxsize=1000)  # a proof opens the folder again after each save
def _draws_alike(one: bytes, other: bytes) -> bool:
    """Saving a figure again is not redrawing it."""
    if _plain(one) == _plain(other):
        return True
    return bool(flat := _flat(one)) and to_builtins(flat) == to_builtins(_flat(other))


def _is_emptied(svg: bytes) -> bool:
    """With no shape at all, on its page or off it."""
    flat = _flat(svg)
    return flat is not None and all(isinstance(part, Group) for part in parts(flat[1]))


@lru_cache(maxsize=100)
def _flat(svg: bytes) -> tuple[Box, Group] | None:
    """Its page and its shapes, if it is sound and flat art."""
    with suppress(Refusal):
        drawing = Drawing(svg, "", {}, None)
        drawing.survey()
        if (shapes := drawing.shapes()) is not None:
            return drawing.box, shapes
    return None
