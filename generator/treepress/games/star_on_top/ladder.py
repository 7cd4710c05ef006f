"""The ladder of titles for playing alone, on its card and in the rules."""

from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import Content, Rung
from treepress.paper import flow
from treepress.paper.booklet import Booklet
from treepress.paper.flow import Block


def ladder_table(book: Booklet, content: Content, compact: bool = False) -> Block:
    """The best title at the top. A compact one fits a card."""
    kit = book.kit
    icon, band = (7.2, 12.2) if compact else (7.5, 29)

    def words(text: str, bold: bool = False, align: float = 0) -> Block:
        return flow.text(
            kit, text, Style(0, "bold" if bold else "regular", align=align, leading=1.08)
        )

    header = [words(kit.say("ladder.title"), bold=True)]
    header += [words(kit.say(f"ladder.{column}"), not compact, CENTRE) for column in rules.LADDER]
    rows = [
        [
            flow.row(
                book.figure(f"ladder-{number}", icon),
                words(kit.say(f"ladder.titles.{rung.title}"), bold=True),
                widths=[icon * 0.8],
                gap=0.6 if compact else 3,
                down=MIDDLE,
            ),
            *(words(_band(rung, column), align=CENTRE) for column in rules.LADDER),
        ]
        for number, rung in enumerate(content.ladder, start=1)
    ]
    return book.table(
        [header, *reversed(rows)], [None, band, band], padding=0.6, gap=0.6 if compact else 2
    )


def _band(rung: Rung, column: str) -> str:
    band = getattr(rung, column)
    return f"{band[0]}–{band[1]}" if len(band) > 1 else f"{band[0]}+"
