"""All that a game needs beside its cards, at the sizes in which a shop makes it."""

from collections.abc import Sequence
from dataclasses import replace

from treepress.content.kit import Kit
from treepress.content.presets import FILE, BoxSize, Parts, Size
from treepress.drawing import restyle
from treepress.drawing.geometry import Box
from treepress.drawing.paths import rect
from treepress.drawing.scene import Node, Shape, Symbol, centred
from treepress.faults import Fault, Refusal
from treepress.paper import tuck_box
from treepress.paper.booklet import GARLAND
from treepress.paper.box_faces import GROUND
from treepress.paper.boxed import Boxed, Part
from treepress.paper.leaves import later
from treepress.paper.nets import Net
from treepress.paper.pieces import Form, Piece, one_sided
from treepress.paper.small_booklet import booklet
from treepress.press import Job, Press
from treepress.shop.presets import Shop

LEAF, LEAST_SLACK = 0.12, 0.5  # the thickness of a booklet's paper, and the room to get a deck in
TO_MEASURE = 2  # a box of no set size is this much larger than it must be
OVER_THE_FOLD = 0.3  # how far the ground runs onto the glue flap, which must stay bare
SMALLEST_BOOKLET = Box(0, 0, 63, 88)
FRAME, FRAME_ROUNDING = 6, 6  # round the board


def shop_parts(
    press: Press, job: Job, boxed: Boxed, cards: Sequence[Piece], shop: Shop
) -> list[Part]:
    """A part that the shop does not make has no pieces."""
    kit, sizes, file = job.kit, shop.preset.parts or Parts(), press.templates.shown(FILE)

    def refusal(part: str, problem: str, remedy: str) -> Refusal:
        return Refusal(Fault(file, f"{shop.name}.parts.{part}", problem, remedy))

    def form(size: Size) -> Form:
        return Form(Box(0, 0, *size.trim), shop.preset.bleed)

    def one_page(name: str, size: Size, *nodes: Node) -> list[Piece]:
        side, title = later(Symbol, name, form(size).full, nodes), f"ticket.parts.{name}.name"
        return [one_sided(name, kit.say(title), form(size), side)]

    made: dict[str, Sequence[Piece]] = {"box": (), "booklet": ()}
    folded: Sequence[float] = ()
    if size := sizes.booklet:
        if form(size).trim.scale_to_hold(SMALLEST_BOOKLET) < 1:
            remedy = f"Make it {_measures(SMALLEST_BOOKLET[2:])} or more."
            raise refusal("booklet", "the rules do not fit so small a page", remedy)
        made["booklet"] = [booklet(kit, boxed.sections, cards, form(size), size.safe)]
    if sizes.box:
        needed = _contents(sizes.box, [shop.card] * len(cards), made["booklet"])
        if sizes.box.size and any(a > b for a, b in zip(needed, sizes.box.size, strict=True)):
            problem = (
                f"the {len(cards)} cards and the booklet of {job.name} need a box of"
                f" {_measures(needed)}, and this one is {_measures(sizes.box.size)}"
            )
            raise refusal("box", problem, "Use fewer cards, or give the size of a larger box.")
        folded = sizes.box.size or [max(n + TO_MEASURE, tuck_box.SHALLOWEST) for n in needed]
        net = tuck_box.net(*folded)
        box = _box(kit, sizes.box, net, cards, shop.preset.bleed)
        if not all(_holds(box.form.full, net.box(name)) for name in net.panels):
            problem = "some of the box lies off the template's page"
            raise refusal("box.template", problem, "Check its page and back, in millimetres.")
        made["box"] = [box]
    if boxed.pad:
        made["pad"] = ()
        if size := sizes.pad:
            sheet = _fitted(boxed.pad(), form(size).trim.inset(size.safe), most=1)
            made["pad"] = one_page("pad", size, sheet)
    if boxed.board:
        made["board"] = ()
        if size := sizes.board:
            room = form(size).trim.inset(max(FRAME + 2, size.safe))
            spot = boxed.spot * room.scale_to_hold(boxed.board().box)
            if sizes.tiles and spot < max(sizes.tiles.trim):
                problem = f"at this size its spots are {spot:.1f} mm, which is less than a tile"
                raise refusal("board", problem, "Use a larger board, or smaller tiles.")
            made["board"] = one_page("board", size, *_mat(kit, boxed.board(), form(size), room))
    if boxed.tiles:
        made["tiles"] = boxed.tiles(form(sizes.tiles)) if sizes.tiles else ()
    for name in (name for name, pieces in made.items() if not pieces):
        problem = f"this shop has no {name}, so the order for {job.name} lacks it"
        press.faults.warn(*refusal(name, problem, "Print it at home, or add its size.").faults)
    return [Part(name, pieces, folded if name == "box" else ()) for name, pieces in made.items()]


def _contents(box: BoxSize, cards: Sequence[Form], rules: Sequence[Piece]) -> list[float]:
    """The width, height and depth of what goes into the box."""
    trims = [form.trim for form in (*cards, *(each.form for each in rules))]
    paper = sum(len(each.sides) for each in rules) // 2 * LEAF
    depth = len(cards) * box.card_thickness + paper + LEAST_SLACK
    return [max(trim.width for trim in trims), max(trim.height for trim in trims), round(depth, 1)]


def _holds(page: Box, panel: Box) -> bool:
    return page.scale_to_hold(page.joined(panel)) > 1 - 1e-6


def _measures(lengths: Sequence[float]) -> str:
    return " x ".join(f"{length:g}" for length in lengths) + " mm"


def _box(kit: Kit, size: BoxSize, net: Net[str], cards: Sequence[Piece], bleed: float) -> Piece:
    form = replace(net.form, bleed=bleed)
    if size.template:
        across, down = size.template.back
        corner = net.box("back").corner.moved(-across, -down)
        form = replace(form, trim=Box(*corner, *size.template.page).inset(bleed))
    inked = form.full.cut_left(net.box("front").right + OVER_THE_FOLD - form.full.x)[0]
    nodes = [Shape(rect(inked), GROUND), *tuck_box.faces(kit, net, cards, size.safe)]
    title, side = kit.say("ticket.parts.box.name"), later(Symbol, "box", form.full, nodes)
    return one_sided("box", title, form, side)


def _fitted(drawing: Symbol, room: Box, most: float = float("inf")) -> Node:
    scale = min(room.scale_to_hold(drawing.box), most)
    printable = restyle.for_scale(drawing, scale, saver=False, keeps_text=True)
    return centred(room.centre, printable, scale)


def _mat(kit: Kit, board: Symbol, form: Form, room: Box) -> list[Node]:
    """The board in a frame, with a garland at each end that has room for one."""
    spare = (room.height - board.box.height * room.scale_to_hold(board.box)) / 2
    height = room.width * GARLAND.height / GARLAND.width
    ends = (room.cut_top(height)[0], room.cut_bottom(height)[1]) if spare > height else ()
    return [
        Shape(rect(form.full), GROUND),
        Shape(rect(form.trim.inset(FRAME), FRAME_ROUNDING), "white"),
        *(kit.figure("page.garland", end) for end in ends),
        _fitted(board, room),
    ]
