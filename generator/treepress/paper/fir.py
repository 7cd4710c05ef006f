"""One tier of a fir tree, for trees whose size the content decides."""

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point


def tier(box: Box, top_width: float, scallops: int, sag: float) -> paths.Path:
    """Sides that sweep out to the box's bottom corners, and a hem that hangs `sag` below them."""
    top = Box.around(box.point(0.5, 0), top_width, 0)
    bend = _bend(box, top_width)
    hem = box.columns(scallops)[::-1]
    return (
        *paths.curve(
            top.point(1, 0),
            (bend, box.point(1, 1)),
            *((part.point(0.5, 1).moved(down=2 * sag), part.point(0, 1)) for part in hem),
            (bend._replace(x=2 * box.centre.x - bend.x), top.corner),
        ),
        paths.CLOSE,
    )


def on_side(box: Box, top_width: float, along: float) -> Point:
    """A point of the tier's right side, which runs from 0 at the top to 1 at the hem."""
    top, bend, hem = box.point(0.5, 0).moved(top_width / 2), _bend(box, top_width), box.point(1, 1)
    rest = 1 - along
    axes = zip(top, bend, hem, strict=True)
    return Point(*(rest**2 * a + 2 * rest * along * b + along**2 * c for a, b, c in axes))


def _bend(box: Box, top_width: float) -> Point:
    """The handle of the right side's curve."""
    return box.point(0.5, 0.7).moved(top_width / 2 + (box.width - top_width) / 5)
