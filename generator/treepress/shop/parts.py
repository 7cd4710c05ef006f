"""All that a game needs beside its cards, at the sizes in which a shop makes it."""

from collections.abc import Sequence
from functools import reduce
from operator import gt

from msgspec import Struct
from msgspec.structs import replace

from treepress.content.presets import FILE, BoxSize, Parts, Size
from treepress.drawing import restyle
from treepress.drawing.geometry import Box
from treepress.drawing.paths import rect
from treepress.drawing.scene import Node, Shape, Symbol, centred
from treepress.faults import Fault, Refusal
from treepress.games.game import Boxed
from treepress.paper import tuck_box
from treepress.paper.booklet import GARLAND
from treepress.paper.box_faces import GROUND
from treepress.paper.kit import Kit
from treepress.paper.leaves import later
from treepress.paper.pieces import Form, Part, Piece, one_sided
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
    sizes, maker = shop.preset.parts or Parts(), _Maker(job.kit, shop, press.templates.shown(FILE))
    rules = maker.booklet(sizes.booklet, boxed, cards) if sizes.booklet else ()
    box = maker.box(sizes.box, cards, rules) if sizes.box else Part("box", ())
    parts = [box, Part("booklet", rules)]
    if boxed.pad:
        parts.append(Part("pad", maker.pad(sizes.pad, boxed.pad()) if sizes.pad else ()))
    if boxed.board:
        least = max(sizes.tiles.trim) / boxed.spot if sizes.tiles else 0
        board = maker.board(sizes.board, boxed.board(), least) if sizes.board else ()
        parts.append(Part("board", board))
    if boxed.tiles:
        parts.append(Part("tiles", boxed.tiles(maker.form(sizes.tiles)) if sizes.tiles else ()))
    for name in (part.name for part in parts if not part.pieces):
        problem = f"this shop has no {name}, so the order for {job.name} lacks it"
        press.faults.warn(maker.fault(name, problem, "Print it at home, or add its size."))
    return parts


class _Maker(Struct, frozen=True):
    kit: Kit
    shop: Shop
    file: str  # of the presets

    def fault(self, part: str, problem: str, remedy: str) -> Fault:
        return Fault(self.file, f"{self.shop.name}.parts.{part}", problem, remedy)

    def form(self, size: Size) -> Form:
        return Form(Box(0, 0, *size.trim), self.shop.preset.bleed)

    def booklet(self, size: Size, boxed: Boxed, cards: Sequence[Piece]) -> list[Piece]:
        if self.form(size).trim.scale_to_hold(SMALLEST_BOOKLET) < 1:
            remedy = f"Make it {_measures(SMALLEST_BOOKLET[2:])} or more."
            raise Refusal(self.fault("booklet", "the rules do not fit so small a page", remedy))
        return [booklet(self.kit, boxed.sections, cards, self.form(size), size.safe)]

    def box(self, size: BoxSize, cards: Sequence[Piece], rules: Sequence[Piece]) -> Part:
        folded = self._folded(size, len(cards), rules)
        net = tuck_box.net(*folded)
        form = replace(net.form, bleed=self.shop.preset.bleed)
        if size.template:
            across, down = size.template.back
            page = Box(*net.box("back").corner.moved(-across, -down), *size.template.page)
            if page.scale_to_hold(reduce(Box.joined, map(net.box, net.panels), page)) < 1 - 1e-6:
                problem = "some of the box lies off the template's page"
                raise Refusal(self.fault("box.template", problem, "Give it in millimetres."))
            form = replace(form, trim=page.inset(form.bleed))
        inked = form.full.cut_left(net.box("front").right + OVER_THE_FOLD - form.full.x)[0]
        nodes = Shape(rect(inked), GROUND), *tuck_box.faces(self.kit, net, cards, size.safe)
        return Part("box", self._printed("box", form, nodes), folded)

    def pad(self, size: Size, sheet: Symbol) -> list[Piece]:
        form = self.form(size)
        return self._printed("pad", form, [_fitted(sheet, form.trim.inset(size.safe), most=1)])

    def board(self, size: Size, board: Symbol, least_scale: float) -> list[Piece]:
        form = self.form(size)
        room = form.trim.inset(max(FRAME + 2, size.safe))
        if room.scale_to_hold(board.box) < least_scale:
            problem = "at this size each of its spots is less than a tile"
            raise Refusal(self.fault("board", problem, "Use a larger board, or smaller tiles."))
        return self._printed("board", form, _mat(self.kit, board, form, room))

    def _folded(self, size: BoxSize, cards: int, rules: Sequence[Piece]) -> Sequence[float]:
        """The box's width, height and depth."""
        trim = reduce(Box.joined, (each.form.trim for each in rules), self.shop.trim)
        paper = sum(len(each.sides) for each in rules) // 2 * LEAF
        needed = *trim[2:], round(cards * size.card_thickness + paper + LEAST_SLACK, 1)
        if size.size and any(map(gt, needed, size.size)):
            problem = (
                f"the {cards} cards and the booklet of {self.kit.say('title')} need a box of"
                f" {_measures(needed)}, and this one is {_measures(size.size)}"
            )
            raise Refusal(self.fault("box", problem, "Use fewer cards, or a larger box."))
        return size.size or [max(length + TO_MEASURE, tuck_box.SHALLOWEST) for length in needed]

    def _printed(self, name: str, form: Form, nodes: Sequence[Node]) -> list[Piece]:
        title = self.kit.say(f"ticket.parts.{name}.name")
        return [one_sided(name, title, form, later(Symbol, name, form.full, nodes))]


def _measures(lengths: Sequence[float]) -> str:
    return " x ".join(f"{length:g}" for length in lengths) + " mm"


def _fitted(drawing: Symbol, room: Box, most: float = float("inf")) -> Node:
    scale = min(room.scale_to_hold(drawing.box), most)
    printable = restyle.for_scale(drawing, scale, saver=False, keeps=lambda _: True)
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
