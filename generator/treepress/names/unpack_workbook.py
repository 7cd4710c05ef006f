"""A program of its own: a workbook on standard input, its sheets as JSON on standard output.

The library lays out a sheet's whole rectangle: two cells far apart can take gigabytes, and it
aborts the process if they are not there. So it runs here, with a cap on its memory.
"""

import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 500_000_000


def main(largest: int) -> None:
    """`largest` is the most that the cells may take, as they would in a CSV file."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    shown_first = sorted(book.sheets_metadata, key=lambda s: s.visible != SheetVisibleEnum.Visible)
    sheets, size = {}, 0
    for name in (about.name for about in shown_first if about.typ == SheetTypeEnum.WorkSheet):
        sheet = book.get_sheet_by_name(name)
        size += (sheet.total_height + 1) * (sheet.total_width + 1)
        if size > largest:
            raise MemoryError
        rows = []
        for line, row in enumerate(sheet.to_python(skip_empty_area=False), start=1):
            if row.count("") < len(row):
                cells = [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row]
                size += sum(map(len, cells))
                rows.append((line, cells))
        sheets[name] = rows
    if size > largest:
        raise MemoryError
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS may decline
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    main(int(sys.argv[1]))
