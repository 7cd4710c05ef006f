"""What calamine does not tell of a sheet: hidden rows and columns, and cells with no value."""

import io
import posixpath
import sys
from collections import defaultdict
from functools import reduce
from xml.etree.ElementTree import fromstring, iterparse
from zipfile import ZipFile

from treepress.spreadsheets.sheet import NO_VALUE

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Marks:
    """Rows and columns count from 0."""

    def __init__(self) -> None:
        self.rows, self.columns = set[int](), set[int]()
        self.errors: dict[int, dict[int, str]] = defaultdict(dict)


def marks_in(data: bytes) -> dict[str, Marks]:
    """By sheet. None for a workbook that only calamine can read, such as an .xlsb."""
    sheets: dict[str, Marks] = defaultdict(Marks)
    try:
        if not data.startswith(b"PK"):
            _xls(data, sheets)
        elif "content.xml" in (archive := ZipFile(io.BytesIO(data))).namelist():
            _ods(archive, sheets)
        else:
            _xlsx(archive, sheets)
    except MemoryError:
        raise
    except Exception:  # xlrd has no one kind of error
        return {}
    return sheets


def _xls(data: bytes, sheets: dict[str, Marks]) -> None:
    import xlrd

    for sheet in xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=sys.stderr):
        marks = sheets[sheet.name]
        marks.rows.update(n for n, row in sheet.rowinfo_map.items() if row.hidden)
        marks.columns.update(n for n, column in sheet.colinfo_map.items() if column.hidden)
        for index, row in enumerate(sheet):
            for n in (n for n, cell in enumerate(row) if cell.ctype == xlrd.XL_CELL_ERROR):
                marks.errors[index][n] = xlrd.error_text_from_code[row[n].value]


def _xlsx(archive: ZipFile, sheets: dict[str, Marks]) -> None:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"])[1:] for link in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*"):
        marks, index = sheets[sheet.attrib["name"]], -1
        part = next(parts[link] for key, link in sheet.items() if key.endswith("}id"))
        for _, element in iterparse(archive.open(part)):
            tag, get = element.tag.rpartition("}")[2], element.get
            is_hidden = get("hidden") in ("1", "true") or "0" in (get("ht"), get("width"))
            if tag == "col" and is_hidden:
                marks.columns.update(range(int(get("min", 1)) - 1, int(get("max", 0))))
            elif tag == "row":
                index = int(get("r", index + 2)) - 1
                marks.rows.update([index] if is_hidden else [])
                for place, cell in enumerate(element, start=1):
                    value, kind = cell.findtext("{*}v"), cell.get("t")
                    is_unworked = value is None if kind == "str" else not value
                    if kind == "e" or (is_unworked and cell.find("{*}f") is not None):
                        letters = cell.get("r", "").rstrip("0123456789")
                        n = reduce(lambda n, letter: 26 * n + int(letter, 36) - 9, letters, 0)
                        marks.errors[index][(n or place) - 1] = value or NO_VALUE
                element.clear()


def _ods(archive: ZipFile, sheets: dict[str, Marks]) -> None:
    marks, index, width = Marks(), 0, 0
    for _, element in iterparse(archive.open("content.xml")):
        is_hidden = element.get(f"{TABLE}visibility", "visible") != "visible"
        if element.tag == f"{TABLE}table":
            sheets[element.attrib[f"{TABLE}name"]], marks, index, width = marks, Marks(), 0, 0
        elif element.tag == f"{TABLE}table-column":
            start, width = width, width + int(element.get(f"{TABLE}number-columns-repeated", 1))
            marks.columns.update(range(start, width) if is_hidden else [])
        elif element.tag == f"{TABLE}table-row":
            start, index, n = index, index + int(element.get(f"{TABLE}number-rows-repeated", 1)), 0
            is_filled = any(map(len, element))  # a million empty rows may be hidden at once
            marks.rows.update(range(start, index) if is_hidden and is_filled else [])
            for cell in element:
                kinds = [kind for key, kind in cell.items() if key.endswith("}value-type")]
                if "error" in kinds or (cell.get(f"{TABLE}formula") and not (kinds or len(cell))):
                    shown = cell.findtext("{*}p", "")  # "#N/A", or "Err:502"
                    marks.errors[start][n] = shown if shown.startswith("#") else NO_VALUE
                n += int(cell.get(f"{TABLE}number-columns-repeated", 1))
            element.clear()
