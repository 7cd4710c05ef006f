"""A link as a QR code."""

from itertools import groupby

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.paths import joined, rect
from treepress.drawing.scene import Group, Shape, described

QUIET_ZONE = 4  # modules of white that a scanner needs all round


def qr_code(kit: Kit, link: str, box: Box) -> Group:
    import segno  # slow to import, and few builds have a link

    rows = list(segno.make(link, error="m", micro=False).matrix_iter(border=QUIET_ZONE))
    module = box.width / len(rows)
    bars = []
    for y, row in enumerate(rows):
        for dark, alike in groupby(enumerate(row), key=lambda cell: cell[1]):
            columns = [x for x, _ in alike]
            if dark:
                bar = Box(columns[0] * module, y * module, len(columns) * module, module)
                bars.append(rect(bar.moved(*box.corner)))
    code = Shape(rect(box, module), "white"), Shape(joined(bars), "black")
    return described(kit.say("describe.qr_code"), box, *code)
