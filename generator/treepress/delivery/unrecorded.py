"""Our old files where the record is silent: it was lost, or they come from before there was one.

They are known by their names and their bytes together. That is no proof, so none is deleted.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

# The parts of a name that come and go with the content, and what stands there in a file that stays.
PASSING = {
    r"/\d\d+-[a-z0-9_-]+-x\d+-(front|back)\.png$": ".pdf",
    r"/card-[a-z0-9_-]+\.svg$": "/card.svg",
    r"-expansion-(?=cards-fold|print-shop|job-ticket)": "-",
    r"-expansion-": "-full-",
}
SIGNATURE = re.compile(
    rb"(?s)<pdf:Producer>treepress<|/Producer \(treepress\)"
    rb"|\A\x89PNG.{33}pHYs.{17}IDAT"
    rb'|\A<\?xml[^>]*>\n<svg baseProfile="full" height="[\d.]+mm"'
)
OLD_DRAFT = re.compile(r"\..+\.(pdf|png|svg|html|zip|jpg|toml)\.\d+\.part")


def lookalikes(folder: Path, made: Collection[str]) -> Iterator[str]:
    """Files that the runs which made these would once have made beside them."""
    families = set(map(_family, made))
    for file in _beside(folder, made):
        path = file.relative_to(folder).as_posix()
        with suppress(OSError):
            if path not in made and _family(path) in families and _is_signed(file):
                yield path


def old_drafts(folder: Path, made: Collection[str]) -> list[str]:
    """Release 2 kept each draft beside its file."""
    drafts = (file for file in _beside(folder, made) if OLD_DRAFT.fullmatch(file.name))
    return [file.relative_to(folder).as_posix() for file in drafts]


def _beside(folder: Path, paths: Collection[str]) -> list[Path]:
    """Also one level down, except from the top, whose other folders are not ours."""
    parents = {folder / PurePosixPath(path).parent for path in paths}
    deeper = {inner for parent in parents - {folder} for inner in parent.glob("*/")}
    return sorted(file for parent in parents | deeper for file in parent.glob("*"))


def _family(path: str) -> str:
    for passing, lasting in PASSING.items():
        path = re.sub(passing, lasting, path)
    return path


def _is_signed(file: Path) -> bool:
    return file.is_file() and not file.is_symlink() and bool(SIGNATURE.search(file.read_bytes()))
