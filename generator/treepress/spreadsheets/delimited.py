"""Text as records: cells between separators, or one cell a line."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from treepress.faults import Fault, Refusal
from treepress.spreadsheets.sheet import Record

LONE_CELL = re.compile(r'[ \t]*+"(?P<quoted>(?:[^"]|"")*+)"[ \t]*+\n|.*\n+')
END = "\x00"  # no accepted text has it, so it is lost only inside an unclosed quote


def records(text: str, file: str, separator: str) -> Iterator[Record]:
    reader = csv.reader(
        chain(io.StringIO(text, None), [END]), delimiter=separator, skipinitialspace=True
    )
    line = 1
    with suppress(csv.Error):  # a cell past the size limit, which an open quote makes too
        for saved in reader:
            if saved == [END]:
                return
            if saved and END in saved[-1]:
                break
            if "".join(saved).strip():
                yield line, saved
            line = reader.line_num + 1
    problem = "a quotation mark is never closed, or a cell is huge"
    raise Refusal(Fault(file, f"line {line}", problem, "Mend that cell."))


def lines(text: str, file: str) -> Iterator[Record]:
    """One cell a line. Spreadsheets put quotes round some; those of `"Bo" Lee` are the name's."""
    line = 1
    for found in LONE_CELL.finditer(io.StringIO(text, None).read() + "\n"):
        if (quoted := found["quoted"]) is not None:
            yield line, [quoted.replace('""', '"')]
        elif (cell := found[0].strip()).startswith('"') and cell.count('"') == 1:
            problem = "a quotation mark is never closed"
            raise Refusal(Fault(file, f"line {line}", problem, "Write one name a line."))
        elif cell:
            yield line, [cell]
        line += found[0].count("\n")
