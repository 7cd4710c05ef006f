"""A book as a paperback: its pages between mirrored margins, and a cover that wraps round them."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from treepress.drawing import restyle
from treepress.drawing.geometry import INCH, PT, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.prose import one_line
from treepress.drawing.scene import Group, Node, Page, Shape, at, group
from treepress.drawing.typeset import BOTTOM, CENTRE, LEFT, MIDDLE, RIGHT, Style
from treepress.games.star_on_top.books import cover, furniture
from treepress.games.star_on_top.books.book import Book
from treepress.games.star_on_top.editions import COVER_SKY
from treepress.paper import binding, layout
from treepress.paper.blocks import Panel, column, row
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, PAPERS
from treepress.paper.logo import logo

TRIM, BLEED, OUTSIDE = PAPERS["letter"].size, INCH / 8, INCH / 4
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 590: 0.75}  # inches, up to so many pages
SPINE_A_PAGE, FOLD_CLEARANCE = 0.002252 * INCH, INCH / 16
THINNEST_LINE, SMALLEST_TYPE = 0.77 * PT, 7
FIRST_PAGE = 4  # after the title, the copyright and the contents

TOP, FOLIO = 11.5, Box(0, AREA.bottom + 2.5, AREA.width, 6)
LOGO_COLOURS, SKY = ("logo.cover-first", "logo.cover-second"), COVER_SKY.inset(0, 1).moved(1, -2)
FACE = TRIM.inset(9, 8)
BAND, BELOW = FACE.cut_top(122, gap=4)[1].cut_top(61, gap=2.5)
BARCODE = Box(TRIM.right - 2.25 * INCH, TRIM.bottom - 1.45 * INCH, 2 * INCH, 1.2 * INCH).inset(-1)
RIM, ROUNDING = 1.2, 6
TITLE = Style(74, "title", "words.reversed", CENTRE, leading=1, smallest=14)
SLOGAN = replace(TITLE, size=32, leading=1.3)
STRAPLINE = Style(20, "bold", "words.reversed", CENTRE, leading=1.1, smallest=10)
FACTS = Style(33, "title", "box.title", CENTRE, leading=1.05, smallest=12)
BLURB = Style(22, "bold", "words.tagline", CENTRE, smallest=SMALLEST_TYPE)
IMPRINT = replace(BLURB, size=14)
LARGEST_SPINE_TYPE, SPINE_LEADING = 18, 1.15


class Paperback(Struct, frozen=True, dict=True):
    book: Book  # in black lines
    kit: Kit  # in colour, for the cover

    @property
    def page_count(self) -> int:
        """Known before any puzzle is made."""
        used = FIRST_PAGE - 1 + len(self.book.pages)
        return used + used % 2

    def interior(self) -> list[Page]:
        kit, count = self.book.kit, self.page_count
        gutter = INCH * next(inches for most, inches in GUTTERS.items() if count <= most)
        inside = gutter + (TRIM.width - gutter - AREA.width - OUTSIDE) / 2
        drawn = [*self.opening.values(), *(page.draw() for page in self.book.pages)]
        drawn += [furniture.friends(kit, AREA)] * (count - len(drawn))
        pages = []
        for number, content in enumerate(drawn, start=1):
            x, side = (inside, RIGHT) if number % 2 else (TRIM.width - inside - AREA.width, LEFT)
            folio = kit.text(str(number), FOLIO, Style(12, "bold", align=side), MIDDLE)
            placed = at(Point(x, TOP), content, *[folio] * (number >= FIRST_PAGE - 1))
            pages.append(Page(TRIM.width, TRIM.height, placed))
        return pages

    @cached_property
    def opening(self) -> dict[str, Node]:
        return {
            "title page": self._title_page(),
            "copyright page": self._copyright_page(),
            "contents": self._contents(),
        }

    @cached_property
    def cover(self) -> Page:
        """The back, the spine and the front. Nothing changes at a fold, since folds wander."""
        spine = Box(TRIM.width, 0, self.page_count * SPINE_A_PAGE, TRIM.height)
        whole = Box(0, 0, spine.right + TRIM.width, TRIM.height).inset(-BLEED)
        band = BAND._replace(x=whole.x, width=whole.width)
        content = at(
            Point(BLEED, BLEED),
            Shape(rect(whole), "box.ground"),
            Shape(rect(band.inset(-RIM, 0)), "book.band", self.kit.line("box.title", RIM)),
            self._back(),
            self._spine(spine.cut_top(BAND.y)[0].inset(FOLD_CLEARANCE, FACE.y)),
            at(Point(spine.right, 0), self._front()),
        )
        return Page(whole.width, whole.height, content, BLEED)

    def specimens(self) -> dict[bool, list[tuple[str, Node]]]:
        """What it adds to the book, as messages name it, by whether that is in black lines."""
        looks = {True: self.opening, False: {"cover": self.cover.content}}
        return {
            saver: [(f"the paperback's {name}", page) for name, page in drawn.items()]
            for saver, drawn in looks.items()
        }

    def _title_page(self) -> Node:
        kit = self.book.kit
        owner, imprint = cover.BELOW.cut_top(25)[1].cut_top(12)
        mark, name = imprint.cut_bottom(34)[1].cut_bottom(9, gap=1)
        return group(
            cover.masthead(kit, self.book.stock.name),
            furniture.line_for(kit, kit.say("books.paperback.owner"), owner.inset(22, 0)),
            _mark(kit, mark.inset(60, 0)),
            kit.text(kit.publisher.name, name, IMPRINT, MIDDLE),
        )

    def _copyright_page(self) -> Node:
        kit, publisher = self.book.kit, self.kit.publisher
        dated = f"\N{COPYRIGHT SIGN} {publisher.date.year} {publisher.name}"
        notice = publisher.copyright or publisher.name.reworded(dated.strip())
        version = publisher.version and kit.say("printing.version", version=publisher.version)
        lines = [kit.body(text) for text in (notice, version) if text]
        words = column(kit.strong(self.book.title), *lines, binding.small_print(kit), gap=3)
        height = min(layout.lay(kit, words, AREA.width, 11).height + 1, AREA.height)
        return layout.fill(kit, words, AREA.cut_bottom(height)[1], 11, 8)

    def _contents(self) -> Node:
        kit, content, stock = self.book.kit, self.book.content, self.book.stock
        entries = [
            row(kit.heading(part), kit.heading(str(page), align=RIGHT), widths=[None, 16])
            for part, page in self.book.contents(FIRST_PAGE).items()
        ]
        return furniture.page_of(
            kit,
            kit.say("books.paperback.contents"),
            kit.body(cover.blurb(kit, stock.name), CENTRE),
            cover.taste(kit, content, stock),
            row(column(), kit.panel(*entries, gap=3), column(), widths=[35, None, 35]),
        )

    def _front(self) -> Node:
        kit, stock, hero = self.kit, self.book.stock, binding.HERO
        window = rect(hero.inset(0.8), ROUNDING)
        scene = (
            Group([kit.backdrop("page.cover", hero)], clip=window),
            Shape(window, line=kit.line("box.title", RIM)),
            logo(kit, SKY, LOGO_COLOURS),
        )
        name, (room, below) = cover.title(kit, stock.name), BAND.inset(0, 3).cut_bottom(9, gap=1)
        spare = max(room.height - kit.tried(name, room, TITLE).height, 0)
        strapline = below.moved(down=-spare / 2.5)  # it stays close to a title of one line
        rest, imprint = BELOW.cut_bottom(7.5 * bool(kit.publisher.name))
        told, shown = rest.cut_top(14, gap=1.5)
        age, *holds = cover.facts(kit, stock.plan).values()
        facts = [part for fact in (*holds, age) for part in ("\N{MIDDLE DOT}", fact)][1:]
        taste = cover.taste(kit, self.book.content, stock)
        return group(
            at(FACE.corner, *scene, scale=FACE.width / hero.width),
            kit.text(name, room, TITLE, MIDDLE),
            kit.text(kit.say("books.listing.cover.strapline"), strapline, STRAPLINE, MIDDLE),
            kit.text(facts, told, FACTS, MIDDLE),
            layout.fill(kit, taste, shown, 14, 8),
            kit.text(kit.publisher.name, imprint, IMPRINT, BOTTOM) if imprint.height else group(),
        )

    def _back(self) -> Node:
        """It shows the puzzles as they print, so that no buyer expects them in colour."""
        kit, lines, stock = self.kit, self.book.kit, self.book.stock
        above, shown = FACE.cut_top(BAND.y - FACE.y - 5)[0].cut_top(52, gap=3)
        name, blurb = above.cut_left(72, gap=4)
        taste = cover.taste(lines, self.book.content, stock)
        taste = Panel(taste, "white") if stock.plan.days else taste  # doors have no panels
        return group(
            logo(kit, name, LOGO_COLOURS, any_size=True),
            kit.text(cover.blurb(kit, stock.name), blurb, BLURB, MIDDLE),
            restyle.in_black_ink(layout.fill(lines, taste, shown, 15, 8), lines.theme.palette),
            kit.text(kit.say("books.paperback.inside"), BAND.inset(4), SLOGAN, MIDDLE),
            furniture.friends(kit, BELOW.cut_top(BARCODE.y - BELOW.y - 2)[0]),
            _mark(kit, BARCODE._replace(x=TRIM.right - BARCODE.right)),
            Shape(rect(BARCODE, 1), "#FFFFFF"),  # bare paper, even if a brand's white is cream
        )

    def _spine(self, box: Box) -> Node:
        """It reads downwards. A spine too thin for the smallest type stays bare."""
        size = min(box.width / PT / SPINE_LEADING - 0.01, LARGEST_SPINE_TYPE)
        if size < SMALLEST_TYPE:
            return group()
        words = self.book.title.reworded(one_line(self.book.title))
        style = replace(BLURB, size=size, leading=SPINE_LEADING)
        line = Box.around(Point(0, 0), box.height, box.width)
        return at(box.centre, self.kit.text(words, line, style, MIDDLE), turn=90)


def _mark(kit: Kit, box: Box) -> Node:
    """The publisher's logo, on the white that it was drawn for."""
    mark = kit.publisher_logo(box.inset(2))
    return group(Shape(rect(box, 1), "white"), mark) if mark else group()
