"""Finished files, held in memory until all are ready and then put in place whole."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from treepress.faults import Fault, Refusal


@dataclass(frozen=True)
class Output:
    path: str  # inside the output folder
    data: bytes
    audience: str
    pages: int = 1
    editions: tuple[str, ...] = ()
    kind: str = ""  # shared by its other papers and looks; a buyer's read-me explains each kind
    title: str = ""  # for a kind that the read-me has no words for


def write_all(folder: Path, outputs: Sequence[Output]) -> None:
    """Each file is written under another name first, so an interruption leaves none cut off."""
    drafts: dict[Path, Path] = {}
    target, placed = folder, 0
    try:
        for output in outputs:
            target = folder / output.path
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise Refusal(
                    Fault(str(target), "", "a folder is in this file's place", "Move it.")
                )
            drafts[target] = target.with_name(f".{target.name}.{os.getpid()}.part")
            drafts[target].write_bytes(output.data)
        for target, draft in drafts.items():
            draft.replace(target)
            placed += 1
    except OSError as error:
        remedy = "Choose a folder that you can write to, and close the file if it is open."
        problem = f"it cannot be written ({error.strerror}), so {_standing(outputs, placed)}"
        raise Refusal(Fault(str(target), "", problem, remedy)) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _standing(outputs: Sequence[Output], placed: int) -> str:
    if not placed:
        return "no file has changed"
    new, old = (_listed(part) for part in (outputs[:placed], outputs[placed:]))
    return f"these files are new: {new}; and these are still old, or missing: {old}"


def _listed(outputs: Sequence[Output]) -> str:
    return ", ".join(output.path for output in outputs)
