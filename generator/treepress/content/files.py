"""Reading a user's file within a size limit."""

from pathlib import Path

import webencodings

from treepress.faults import Fault, Refusal


def read_bytes(path: Path, shown: str, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise unreadable(shown, error) from error
    if len(data) > limit:
        size = f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit // 1000} kB"
        raise Refusal(Fault(shown, "", f"it is larger than {size}", "Use a smaller file."))
    return data


def unreadable(shown: str, error: OSError) -> Refusal:
    problem = f"it cannot be read ({error.strerror})"
    return Refusal(Fault(shown, "", problem, "Check its name and its permissions."))


def decode(data: bytes, shown: str, remedy: str, encoding: str = "utf-8") -> str:
    """A byte-order mark overrides the encoding."""
    try:
        text: str = webencodings.decode(data, encoding, errors="strict")[0]
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        problem = f"it is not valid {error.encoding.upper()}"
        raise Refusal(Fault(shown, f"line {line}", problem, remedy)) from error
    return text
