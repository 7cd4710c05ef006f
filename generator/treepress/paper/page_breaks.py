"""Blocks shared out over as many pages as they need."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from msgspec.structs import replace

from treepress.paper.blocks import Block, Column, Figure, Heading, List, Panel, Paragraph

Breaks = tuple[int, float, tuple[int, ...]]

KEPT_WHOLE = 0.45  # of a page: a column or a list that is no taller is not broken
INSIDE = 1500  # what a break costs for each block that it is inside, in square millimetres spare


def paginate(
    blocks: Sequence[Block], height_of: Callable[[Block], float], room: float, gap: float
) -> list[list[Block]]:
    """The fewest pages, and of those the most evenly filled. A heading stays with what follows.

    A block that cannot be broken to fit gets a page of its own, for the layout to tell of.
    """
    depths, pieces = zip(*_pieces(blocks, height_of, room, gap), strict=True)
    heights = [*map(height_of, pieces)]

    @cache
    def best(start: int) -> Breaks:
        """From here on: the pages (more, for a bad break), their raggedness, and their ends."""
        choices: list[Breaks] = []
        for end in range(start + 1, len(pieces) + 1):
            spare = room - math.fsum(heights[start:end]) - gap * (end - start - 1)
            if spare < 0 and choices:
                break
            pages, ragged, ends = best(end)
            strands = end < len(pieces) and _ends_in_a_heading(pieces[end - 1])
            ragged += spare**2 + INSIDE * depths[start]
            choices.append((pages + 1 + len(pieces) * strands, ragged, (end, *ends)))
        return min(choices, default=(0, 0, ()))

    return [[*pieces[start:end]] for start, end in pairwise((0, *best(0)[2]))]


def _ends_in_a_heading(block: Block) -> bool:
    if isinstance(block, Column):
        return any(map(_ends_in_a_heading, block.blocks[-1:]))
    return isinstance(block, Heading)


def _pieces(
    blocks: Sequence[Block], height_of: Callable[[Block], float], room: float, gap: float
) -> Iterator[tuple[int, Block]]:
    """What a page may not break inside, each with how many blocks a break before it would part."""
    for block in blocks:
        parts = _parts(block, height_of, room, gap)
        inner = _pieces(parts, height_of, room, gap) if len(parts) > 1 else [(0, block)]
        yield from ((depth + (n > 0), piece) for n, (depth, piece) in enumerate(inner))


def _parts(
    block: Block, height_of: Callable[[Block], float], room: float, gap: float
) -> Sequence[Block]:
    height = height_of(block)
    match block:
        case Column([Figure(), Paragraph()]) if height <= room:  # a picture and its caption
            return ()
        case Column(parts) if height > KEPT_WHOLE * room:
            return parts
        case List(items, labels) if height > KEPT_WHOLE * room:
            singly = enumerate(items)
            return [replace(block, items=[item], labels=labels[n : n + 1]) for n, item in singly]
        case Panel(inside, _, ends) if height > room:

            def inner_height(part: Block) -> float:
                return height_of(replace(block, block=part)) - 2 * ends

            pages = paginate([inside], inner_height, room - 2 * ends - 1e-6, gap)
            return [replace(block, block=Column(page, gap)) for page in pages]
    return ()
