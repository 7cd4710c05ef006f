"""The rival for named sheets: Typst sets each name in names.txt over the built sheet.svg."""

import sys
from pathlib import Path

import typst

SOURCE = """
#set page(paper: "a4", margin: 0mm)
#set text(font: "Andika", weight: "bold", size: 22pt, fill: rgb("#22304F"))
#for name in read("names.txt").split("\\n") {
  page(background: image("sheet.svg"), place(dx: 18mm, dy: 66mm, name))
}
"""

folder, fonts = map(Path, sys.argv[1:])
(folder / "sheets.typ").write_text(SOURCE)
typst.compile(
    folder / "sheets.typ", folder / "typst.pdf", font_paths=[fonts], ignore_system_fonts=True
)
