"""Star on Top, as the commands know it."""

from collections.abc import Iterator

from treepress.content.templates import Templates
from treepress.games.game import Balance, Game, PlayerSheet
from treepress.games.star_on_top import balance, baubles, check, content, editions, sheet
from treepress.games.star_on_top.books import FILE as BOOKS_FILE


def _report(played: content.Content) -> Iterator[str]:
    from treepress.games.star_on_top.report import report  # numpy takes long to import

    return report(played)


def _book_texts(templates: Templates) -> list[str]:
    """A publisher's own book may have these."""
    parts = "title", "blurb", "listing.title", "listing.tags"
    names = templates.table(BOOKS_FILE) if templates.own else ()
    return [f"books.named.{name}.{part}" for name in names for part in parts]


GAME = Game(
    name="star-on-top",
    editions=(editions.FREE, editions.FULL),
    content=content.Content,
    check=check.check,
    printables=editions.printables,
    balance=Balance(_report, balance.rebalanced, balance.KEYS),
    numbers=content.numbers,
    told_apart=baubles.told_apart,
    player_sheet=PlayerSheet(
        lambda played: [*played.trees],
        sheet.tree_name,
        sheet.sheet,
        sheet.untagged_sheet,
        sheet.NAME,
    ),
    more_texts=_book_texts,
    written_on=("white", baubles.GOLDEN),
)
