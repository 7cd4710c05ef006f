"""A program of its own: a workbook on standard input, its sheets as JSON on standard output.

calamine lays out a sheet's whole rectangle: two cells far apart can take gigabytes, and it aborts
the process if they are not there. So it runs here, with a cap on its memory.
"""

import io
import sys
from contextlib import suppress

import msgspec
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from treepress.spreadsheets.sheet import Record, Sheet
from treepress.spreadsheets.workbook_marks import Marks, marks_in

MOST_MEMORY = 500_000_000


def main(largest: int) -> None:
    """`largest` is the most that the cells may take, as they would in a CSV file."""
    data = sys.stdin.buffer.read()
    book, marks = CalamineWorkbook.from_filelike(io.BytesIO(data)), marks_in(data)
    sheets, size = [], 0
    for about in (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        sheet, marked = book.get_sheet_by_name(about.name), marks.get(about.name, Marks())
        size += (sheet.total_height + 1) * (sheet.total_width + 1)
        if size > largest:
            raise MemoryError
        rows = marked.errors
        for index, row in enumerate(sheet.to_python(skip_empty_area=False)):
            for n, cell in enumerate(row):
                if text := f"{cell:.15g}" if isinstance(cell, float) else str(cell):
                    size += len(rows[index].setdefault(n, text))
        if size > largest:
            raise MemoryError
        records: list[Record] = [
            (index + 1, [row.get(n, "") for n in range(max(row) + 1)])
            for index, row in sorted(rows.items())
        ]
        lines = {index + 1 for index in marked.rows & rows.keys()}
        columns = marked.columns & {n for row in rows.values() for n in row}
        is_hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append(Sheet(about.name, records, is_hidden, lines, columns, about.name in marks))
    sys.stdout.buffer.write(msgspec.json.encode(sheets))


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # macOS may decline
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    print("started", file=sys.stderr, flush=True)
    main(int(sys.argv[1]))
