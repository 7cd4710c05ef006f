"""A finished file."""

from msgspec import Struct


class Output(Struct, frozen=True):
    path: str  # inside the output folder
    data: bytes
    audience: str
    pages: int = 1
    editions: tuple[str, ...] = ()
    kind: str = ""  # shared by its other papers and looks; a buyer's read-me explains each kind
    title: str = ""
    language: str = ""
    paper: str = ""
    # Names the files that are only ever made together: see `Job.batch`.
    # What a batch had last time and lacks now is removed. A file with none is a batch of its own.
    batch: str = ""
