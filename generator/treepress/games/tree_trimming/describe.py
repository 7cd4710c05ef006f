"""What each picture shows, in words, from the data that it is drawn from."""

from collections.abc import Container, Sequence

from treepress.content.words import Words
from treepress.drawing.prose import run_on
from treepress.games.tree_trimming.content import Content, Patch
from treepress.games.tree_trimming.plan import COLUMNS
from treepress.games.tree_trimming.rules import Board, Spot, Tile


def ornament(content: Content, letter: Tile) -> str:
    """The check reports an unknown letter; until it is mended, the first ornament stands in."""
    return content.lettered.get(letter, content.ornaments[0])


def tile(say: Words, content: Content, letter: Tile) -> str:
    return say(f"ornaments.{ornament(content, letter)}")


def patch(say: Words, content: Content, shown: Patch, tried: Tile | None) -> str:
    def held(spot: Spot) -> str:
        if spot in shown.tree:
            return tile(say, content, shown.tree[spot])
        if spot not in shown.board.spots:
            return say("describe.spot.none")
        return say(f"describe.spot.{'starred' if spot in shown.board.starred else 'plain'}")

    sentences = [say("describe.patch")]
    for row, marks in enumerate(shown.rows):
        spots = say.series(held((row, column)) for column in range(len(marks)))
        sentences.append(say("describe.row", row=row + 1, spots=spots))
    if tried:
        key, (row, place) = f"describe.tried.{shown.judge(tried)}", shown.at
        sentences.append(say(key, tile=tile(say, content, tried), row=row, place=place))
    return run_on(sentences)


def hand(say: Words, content: Content, tiles: Sequence[Tile], fitting: Sequence[bool]) -> str:
    names = [tile(say, content, letter) for letter in tiles]
    judged = [
        say("describe.fits" if fits else "describe.misfit", tile=name)
        for name, fits in zip(names, fitting, strict=False)
    ]
    return run_on(judged) or say("describe.hand", tiles=say.listed(names))


def tree(say: Words, whole: Board) -> str:
    return run_on([say("describe.board.tree", columns=COLUMNS), board(say, whole)])


def board(say: Words, whole: Board, shown: Container[int] | None = None) -> str:
    """The rows that are `shown`, or all, numbered from the top of the whole tree."""
    sentences: list[str] = []
    for number, row in enumerate(sorted({row for row, _ in whole.spots}), start=1):
        if shown is None or row in shown:
            spots, stars = (
                say.listed(sorted(column + 1 for own, column in some if own == row))
                for some in (whole.spots, whole.starred)
            )
            key = "describe.board.starred_row" if stars else "describe.board.row"
            sentences.append(say(key, row=number, columns=spots, stars=stars))
    return run_on(sentences)
