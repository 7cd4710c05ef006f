"""Solves puzzles as the .jsonl file writes them, by brute force and with no code of the product."""

from itertools import permutations


def cells(written):
    rows = enumerate(written.split("/"), 1)
    return {(r, c): mark for r, row in rows for c, mark in enumerate(row, 1)}


def below(tree, row, column):
    return [tree[row - 1, column], tree[row - 1, column + 1]] if row > 1 else []


def hangs(tree, place, digit):
    under = below(tree, *place)
    return not under or (all(mark.isdigit() for mark in under) and digit >= min(under))


def broken(tree):
    return [
        place for place, mark in tree.items() if mark.isdigit() and not hangs(tree, place, mark)
    ]


def is_lit(tree, row):
    marks = [mark for (r, _), mark in tree.items() if r == row]
    return "".join(marks).isdigit() and len(set(marks)) == len(marks)


def fillings(tree, tray, garlands, row=1):
    """Every arrangement of the tray, a row at a time."""
    if (row, 1) not in tree:
        yield tree
        return
    gaps = [place for place, mark in tree.items() if mark == "." and place[0] == row]
    for chosen in set(permutations(tray, len(gaps))):
        tried, left = tree | dict(zip(gaps, chosen, strict=True)), list(tray)
        for digit in chosen:
            left.remove(digit)
        holds = all(hangs(tried, place, tried[place]) for place in tried if place[0] == row)
        if holds and (row not in garlands or is_lit(tried, row)):
            yield from fillings(tried, left, garlands, row + 1)


def answers(line):
    """All that the puzzle has."""
    tree, height = cells(line["given"]), line["rows"]
    empty = [place for place, mark in tree.items() if mark == "."]
    if line["kind"] == "mistake":
        assert "".join(tree.values()).isdigit()
        return [list(place) for place in broken(tree)]
    if line["kind"] == "fill":
        assert len(line["tray"]) == len(empty)
        found = fillings(tree, [str(number) for number in line["tray"]], line["garlands"])
        rows = range(1, height + 1)
        return [
            "/".join("".join(m for (r, _), m in t.items() if r == n) for n in rows) for t in found
        ]
    assert not broken(tree)
    if line["kind"] == "where":
        places = [list(place) for place in empty if hangs(tree, place, str(line["die"]))]
        assert 0 < len(places) < len(empty)
        return [places]
    assert not empty
    hung = {place: int(mark) for place, mark in tree.items() if mark != "X"}
    golden = [hung[place] for place in hung if list(place) in line["golden"]]
    garlands = sum(height + 1 - row for row in line["garlands"] if is_lit(tree, row))
    parts = [len(hung) - len(golden), sum(golden), garlands, (height - 1) * ((height, 1) in hung)]
    return [[*parts, sum(parts)]]


def decoys(line):
    """The numbers of a `mistake` that hang although one below is bigger."""
    tree = cells(line["given"])
    upper = (place for place in tree if place[0] > 1)
    return sum(
        min(below(tree, *place)) <= tree[place] < max(below(tree, *place)) for place in upper
    )
