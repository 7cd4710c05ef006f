"""One tier of a fir tree, for trees whose size the content decides."""

from treepress.drawing import paths
from treepress.drawing.geometry import Box


def tier(box: Box, top_width: float, scallops: int, sag: float) -> paths.Path:
    """Sides that sweep out to the box's bottom corners, and a hem that hangs `sag` below them."""
    top = Box.around(box.point(0.5, 0), top_width, 0)
    sweep = (box.width - top_width) / 5
    hem = box.columns(scallops)[::-1]
    return (
        *paths.curve(
            top.point(1, 0),
            ((top.right + sweep, box.y + box.height * 0.7), box.point(1, 1)),
            *((part.point(0.5, 1).moved(down=2 * sag), part.point(0, 1)) for part in hem),
            ((top.x - sweep, box.y + box.height * 0.7), top.corner),
        ),
        paths.CLOSE,
    )
