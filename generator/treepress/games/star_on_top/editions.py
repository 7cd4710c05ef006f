"""Which pages go into which file."""

from msgspec.structs import replace

from treepress.drawing.geometry import Box
from treepress.games.game import Boxed, Printables
from treepress.games.star_on_top import dice, more_trees
from treepress.games.star_on_top.cards import added_cards, deck
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.in_play import scenes
from treepress.games.star_on_top.pages import (
    events,
    hanging,
    log,
    questions,
    scoring,
    summary,
    tour,
)
from treepress.games.star_on_top.sheet import SHEET_NAME, sheet
from treepress.paper import expansion
from treepress.paper.binding import Part, bind, hero
from treepress.paper.blocks import NOTHING
from treepress.paper.booklet import rule_pages
from treepress.paper.box_sheet import box_files
from treepress.paper.editions import Edition, RuleBook
from treepress.paper.imposition import duplex_sheets, fold_over_file
from treepress.paper.kit import Kit
from treepress.paper.leaves import HomeFile, Leaf, later
from treepress.paper.pieces import whole_page

FREE = Edition("free", "editions.free_name", "families, to try the game", has_ink_saver=False)
FULL = Edition("full", "editions.full_name", "families and teachers")
COVER_SKY = Box(8, 6, 84, 54)


def printables(kit: Kit, content: Content) -> Printables:
    say = kit.say
    cover, drawing = later(hero, kit, COVER_SKY), later(sheet, kit, content)
    tree_sheet = Leaf("sheet", drawing, say(SHEET_NAME))
    sheet_part = Part("sheet", [tree_sheet], "plain", "one")
    basics = [hanging.page(kit, content), scoring.page(kit, content)]
    free_sections = [
        summary.page(kit, content),
        tour.page(kit, content, drawing, full=False),
        *basics,
        questions.page(kit, content, full=False),
    ]
    full_sections = [
        summary.page(kit, content, summary.contents(kit, drawing)),
        tour.page(kit, content, drawing, full=True),
        *basics,
        events.page(kit, content),
        questions.page(kit, content, full=True),
    ]
    free_rules = RuleBook(FREE, cover, free_sections, [summary.invitation(kit)], sheet=tree_sheet)
    full_rules = RuleBook(FULL, cover, full_sections, sheet=tree_sheet)

    free_pages = Part("rules", rule_pages(kit, *free_sections), "plain", "any")
    free = bind(kit, free_rules, [free_pages, sheet_part])
    free = replace(free, withheld=list(map(say, _paid_for(content))))
    *rules, log_page = rule_pages(kit, *full_sections, log.page(kit, content))
    cards, added, nets = deck(kit, content), added_cards(kit, content), dice.dice(kit)
    dice_sheet = Leaf("dice", later(dice.dice_sheet, kit, nets))
    parts = [
        Part("rules", rules, "plain", "any"),
        Part("log", [log_page], "plain", "any"),
        sheet_part,
        Part("cards", duplex_sheets(kit, cards), "card", "both", minutes=15),
        Part("dice", [dice_sheet], "card", "one", minutes=15),
    ]
    with_sheet = tuple(edition.name for edition in (FREE, FULL) if edition.comes_in(kit.theme))
    others = more_trees.files(kit, content)
    mention = [kit.note("ladder.5", "start.more_trees")] if others else []
    title, audience = kit.file_title(SHEET_NAME), "players, one for every game"
    return Printables(
        files=[
            *([free] if FREE.comes_in(kit.theme) else []),
            bind(kit, full_rules, parts, mention),
            HomeFile(kit, "sheet", title, audience, [tree_sheet], "one", with_sheet),
            *others,
            fold_over_file(kit, cards),
            *box_files(kit, [*cards, *added]),
            *expansion.files(kit, added),
        ],
        rule_books=[free_rules, full_rules],
        components={"sheet": tree_sheet, "dice": dice_sheet},
        scenes=scenes(kit, content, drawing),
        variants=[leaf for file in others for leaf in file.leaves[1 - len(content.trees) :]],
        pieces=[whole_page(kit, tree_sheet, with_sheet), *nets],
        decks=expansion.decks(cards, added),
        boxed=Boxed([summary.page(kit, content, NOTHING), *full_sections[1:]], pad=drawing),
    )


def _paid_for(content: Content) -> list[str]:
    """The free edition prints no event's effect and no ladder."""
    keys = [f"events.{event}.{part}" for event in content.events for part in ("rule", "headline")]
    return keys + [f"ladder.titles.{rung.title}" for rung in content.ladder]
