"""The kinds of bauble, drawn round the origin at the size they have on the sheet."""

from treepress.content.kit import Kit
from treepress.drawing import paths, restyle
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, group
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.rules import CLASSIC, Bauble

PITCH = Point(27, 25.5)
PLAIN_RADIUS, RINGED_RADIUS, RING_RADIUS = 10.5, 9.5, 12
BOUNDS = Box.around(ORIGIN, 26, 32)
STRIPES, DOTS, SCALLOPS = 13, 18, 20
STRIPE_WIDTH, STRIPE_SLANT = 12.5, 14  # degrees round the ring
CAP = Box(-2.1, -1.6, 4.2, 2)
STAR_RADIUS = 4.6
GOLDEN = "bauble-gold"
# In the bauble's radii. Both keep to its edge, clear of the number.
LIGHT_SHIFT, GLINT_REACH, GLINT_WEIGHT = Point(-0.1, -0.15), 0.77, 0.12
GLINTS = ((192, 222), (234, 238))  # degrees
RIM, THINNEST_RIM = 0.5, 0.25
DOT_RADIUS, BLACK_DOT_RADIUS = 0.62, 0.4
SCALLOP_DIP, SCALLOP_SWELL = RING_RADIUS - 0.7, RING_RADIUS + 1.5


def offset(place: Bauble) -> Point:
    """Where a bauble hangs, from the middle of the bottom row."""
    row, column = place
    return Point((column - (len(CLASSIC.rows[row]) + 1) / 2) * PITCH.x, (1 - row) * PITCH.y)


def extent(ringed: bool) -> Box:
    """The room that a bauble takes, with its cap or star."""
    body = Box.around(ORIGIN, 2 * (RING_RADIUS if ringed else PLAIN_RADIUS)).inset(-0.6)
    rise = 2.5 if ringed else STAR_RADIUS
    return Box(body.x, body.y - rise, body.width, body.height + rise)


def bauble_at(kit: Kit, content: Content, place: Bauble, scale: float = 1) -> Node:
    garland = next((garland for garland in content.garlands if garland.row == place[0]), None)
    return bauble(kit, place in content.golden, garland, scale)


def bauble(
    kit: Kit, golden: bool = False, garland: Garland | None = None, scale: float = 1
) -> Node:
    return at(ORIGIN, kit.once(_at_scale, golden, garland, scale), scale=scale)


def _at_scale(kit: Kit, golden: bool, garland: Garland | None, scale: float) -> Symbol:
    outline = kit.line("ink", max(RIM, THINNEST_RIM / scale))
    top = ORIGIN.moved(down=-(RING_RADIUS if garland else PLAIN_RADIUS))
    radius = RINGED_RADIUS if garland else PLAIN_RADIUS
    face = paths.circle(ORIGIN, radius)
    parts: list[Node] = [] if golden else [at(top, _cap(kit))]
    if garland:
        parts.append(_ring(kit, garland))
    parts.append(Shape(face, GOLDEN if golden else "white", outline))
    if golden:
        parts.append(kit.either(_gleam(radius, outline), group()))
        parts.append(_golden_star(kit, top.moved(down=0.8 if garland else 0)))
    return restyle.for_scale(Symbol("bauble", BOUNDS, parts), scale, kit.saver)


def _cap(kit: Kit) -> Group:
    line = kit.line("ink", 0.4)
    loop = paths.circle(CAP.point(0.5, 0).moved(down=-0.6), 0.9)
    return group(Shape(loop, None, line), Shape(paths.rect(CAP, 0.6), "ice", line))


def _gleam(radius: float, outline: Line) -> Group:
    """A shadow below and a glint above, which make a yellow disc look like metal."""
    face = paths.circle(ORIGIN, radius)
    lit = paths.circle(LIGHT_SHIFT.scaled(radius), radius * 1.02)
    glints = [
        paths.polyline(*(ORIGIN.towards(angle, radius * GLINT_REACH) for angle in range(*span, 3)))
        for span in GLINTS
    ]
    return group(
        Group([Shape(face, "gold"), Shape(lit, GOLDEN)], clip=face),
        Shape(paths.joined(glints), line=Line("white", radius * GLINT_WEIGHT)),
        Shape(face, line=outline),
    )


def _golden_star(kit: Kit, centre: Point) -> Group:
    star = Shape(paths.star(centre, STAR_RADIUS), "gold", kit.line("ink", 0.45))
    core = Shape(paths.star(centre, STAR_RADIUS * 0.58, plumpness=0.48), "black")
    return kit.either(group(star), group(star, core))


def _ring(kit: Kit, garland: Garland) -> Group:
    """Garlands differ by pattern, since red and blue-green photocopy as one grey."""
    line = kit.line("ink", 0.4)
    rim = paths.circle(ORIGIN, RING_RADIUS)
    match garland.pattern:
        case "stripes":
            stripes = paths.joined([_stripe(360 * n / STRIPES, kit.saver) for n in range(STRIPES)])
            painted = kit.either(Shape(stripes, "white"), Shape(stripes, None, line))
            return group(Shape(rim, garland.colour), painted, Shape(rim, None, line))
        case "dots":
            middle = (RINGED_RADIUS + RING_RADIUS) / 2
            centres = (ORIGIN.towards(360 * n / DOTS, middle) for n in range(DOTS))
            radius, fill = kit.either((DOT_RADIUS, "white"), (BLACK_DOT_RADIUS, "black"))
            dots = paths.joined([paths.circle(dot, radius) for dot in centres])
            return group(Shape(rim, garland.colour, line), Shape(dots, fill))
        case "scallops":
            step, dip, swell = 360 / SCALLOPS, SCALLOP_DIP, SCALLOP_SWELL
            bumps = (
                (ORIGIN.towards((n + 0.5) * step, swell), ORIGIN.towards((n + 1) * step, dip))
                for n in range(SCALLOPS)
            )
            frill = (*paths.curve(ORIGIN.towards(0, dip), *bumps), paths.CLOSE)
            return group(Shape(frill, garland.colour, line))


def _stripe(angle: float, as_line: bool) -> paths.Path:
    starts = (angle, angle + STRIPE_WIDTH)
    first, second = (
        (ORIGIN.towards(start, RINGED_RADIUS), ORIGIN.towards(start + STRIPE_SLANT, RING_RADIUS))
        for start in starts
    )
    return paths.polyline(*first) if as_line else paths.polygon(*first, *reversed(second))
