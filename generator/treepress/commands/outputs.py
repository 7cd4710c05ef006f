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


def write_all(folder: Path, outputs: Sequence[Output]) -> None:
    """Each file is written under another name first, so an interruption leaves none cut off."""
    drafts: dict[Path, Path] = {}
    target = folder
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
    except OSError as error:
        remedy = "Choose a folder that you can write to, and close the file if it is open."
        raise Refusal(
            Fault(str(target), "", f"it cannot be written ({error.strerror})", remedy)
        ) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
