"""The tuck box to print, cut and fold at home."""

from collections.abc import Sequence

from treepress.content.publisher import FOLDED_CARD
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Node, Shape, Symbol, centred, described, group, spoken
from treepress.drawing.typeset import CENTRE
from treepress.faults import Fault
from treepress.paper import layout, marks, tuck_box
from treepress.paper.blocks import Block, Row
from treepress.paper.box_faces import GROUND
from treepress.paper.cards import TRIM
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, HomeFile, Leaf, later, numbered
from treepress.paper.nets import Net
from treepress.paper.pieces import Piece
from treepress.paper.tuck_box import NOTCH, SHALLOWEST, SLACK

ROOM = Box(0, marks.HEAD.bottom + 2, AREA.width, marks.FOOT.y - marks.HEAD.bottom - 3)
ABOVE_STEPS, STEPS = ROOM.cut_bottom(60, gap=2)
DEEPEST = 34  # of a box that fits the room on its side
SAFE, STEP_PICTURE = 2.2, 31
BETWEEN_DASHES = marks.FOLD._replace(colour="white", dash=())  # so that a fold shows on any ground


def box_files(kit: Kit, cards: Sequence[Piece]) -> list[HomeFile]:
    """One, unless no sheet is large enough. A deep box lies sideways, after a page of steps."""
    thickness = kit.publisher.card_thickness
    depth = max(len(cards) * thickness + SLACK, SHALLOWEST)
    if depth > DEEPEST:
        problem = (
            f"{len(cards)} cards of {thickness:g} mm need a box {depth:.1f} mm deep,"
            f" and a sheet has room for {DEEPEST} mm, so there can be no box"
        )
        fault = Fault(
            kit.publisher.name.file, "card_thickness", problem, "Use thinner cards, or fewer."
        )
        (kit.faults.add if thickness > FOLDED_CARD else kit.faults.warn)(fault)
        return []
    shape = tuck_box.net(TRIM.width + SLACK, TRIM.height + SLACK, depth)
    name, is_upright = kit.say("box.title"), ABOVE_STEPS.scale_to_hold(shape.form.full) >= 1
    leaves = [Leaf("box", later(_sheet, kit, shape, cards, is_upright), name)]
    if not is_upright:
        leaves = numbered([Leaf("steps", later(_steps_page, kit), name), *leaves])
    return [HomeFile(kit, "box", kit.file_title("box.title"), "keeping the cards", leaves, "one")]


def _sheet(kit: Kit, shape: Net[str], cards: Sequence[Piece], is_upright: bool) -> Node:
    box, place = _drawn(kit, shape, cards), ABOVE_STEPS if is_upright else ROOM
    placed = centred(place.centre, shape.form.marked(box), turn=0 if is_upright else -90)
    return group(
        _heading(kit),
        described(run_on([kit.say("describe.box"), spoken(box)]), place, placed),
        _steps(kit) if is_upright else group(),
        marks.footing(kit, kit.say("box.tip", count=len(cards)), "icon-tip"),
    )


def _drawn(kit: Kit, shape: Net[str], cards: Sequence[Piece]) -> Symbol:
    """The ground stops at the cuts, where it would hide their lines."""
    ground = paths.joined([paths.rect(shape.box(name)) for name in shape.panels])
    notch = paths.circle(shape.box("front").point(0.5, 0), NOTCH.width / 2)
    nodes = [
        *shape.tabs(kit),
        Shape(ground, GROUND),
        Shape(notch, "white"),
        Shape(shape.form.folds, line=BETWEEN_DASHES),
        *tuck_box.faces(kit, shape, cards, SAFE),
    ]
    return Symbol("box", shape.form.full, nodes)


def _heading(kit: Kit) -> Node:
    return marks.heading(kit, kit.say("box.title"), kit.say("box.print"))


def _steps_page(kit: Kit) -> Node:
    return group(_heading(kit), _steps(kit, STEPS._replace(y=ROOM.y)))


def _steps(kit: Kit, box: Box = STEPS) -> Node:

    def step(name: str) -> Block:
        words = kit.headed(f"box.{name}", CENTRE)
        return kit.panel(kit.illustration(f"icon-box-{name}", STEP_PICTURE), words, gap=1)

    steps = Row([*map(step, ("cut", "glue", "tuck"))], gap=3, is_list=True)
    return layout.fill(kit, steps, box, largest=11, smallest=8)
