"""Puzzles and new trees, as the .jsonl file gives them."""

import json
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import solver
from treepress.content.templates import Templates
from treepress.faults import Refusal
from treepress.games.star_on_top import simulation
from treepress.games.star_on_top.books.examples import EXAMPLES
from treepress.games.star_on_top.books.plan import Plan, Section
from treepress.games.star_on_top.books.stock import Stock
from treepress.games.star_on_top.content import Content, read_marks
from treepress.games.star_on_top.puzzles import supply
from treepress.games.star_on_top.puzzles.puzzle import is_proven

KINDS, LEVELS = ("where", "mistake", "count", "fill"), ("easy", "medium", "hard")


@cache
def content():
    return Templates().load("star-on-top/game.toml", Content)


def stock(*sections, seed=1):
    return Stock("test", Plan(list(sections)), content(), seed, "books.toml")


def lines(*sections, seed=1):
    made = stock(*sections, seed=seed)
    return [json.loads(made.line(slot, page=0)) for slot in made.slots]


def mirrored(written):
    return "/".join(row[::-1] for row in written.split("/"))


@pytest.mark.parametrize("rows", range(3, 8))
@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=3)
@given(seed=st.integers())
def test_every_puzzle_has_just_its_answer(kind, rows, seed):
    for line in lines(*(Section(kind, rows, 1, level) for level in LEVELS), seed=seed):
        assert solver.answers(line) == [line["answer"]]


def test_the_worked_examples_are_proven_and_a_changed_one_is_not():
    assert all(map(is_proven, EXAMPLES.values()))
    where, mistake, count, fill = EXAMPLES.values()
    two_ways = replace(
        fill, given=read_marks("2../33/5"), answer=read_marks("213/33/5"), tray=(1, 3)
    )
    wrong = [
        replace(where, tray=(5,)),
        replace(mistake, given=read_marks("135/22/1")),
        replace(count, given=read_marks("122/35/6")),
        two_ways,
    ]
    assert not any(map(is_proven, wrong))


def test_a_puzzle_that_fails_its_proof_is_refused(monkeypatch):
    monkeypatch.setattr(supply, "puzzles", lambda *_: iter([replace(EXAMPLES["where"], tray=(5,))]))
    with pytest.raises(Refusal, match="failed its proof"):
        lines(Section("where", 3))


def test_the_levels_of_a_mistake_differ_in_decoys():
    easy, medium, hard = (
        {*map(solver.decoys, lines(Section("mistake", 5, 20, n)))} for n in LEVELS
    )
    assert easy == {0}
    assert medium == {1, 2}
    assert min(hard) >= 4


def test_an_easy_fill_goes_one_forced_step_at_a_time_and_a_hard_one_does_not():
    def is_forced(line):
        tree, answer = solver.cells(line["given"]), solver.cells(line["answer"])

        def fits(place, digit):
            tried = tree | {place: digit}
            row = [mark for (r, _), mark in tried.items() if r == place[0]]
            judged = (p for p in solver.broken(tried) if "." not in solver.below(tried, *p))
            return not any(judged) and (place[0] not in line["garlands"] or row.count(digit) == 1)

        while gaps := [place for place, mark in tree.items() if mark == "."]:
            tray = {answer[place] for place in gaps}
            forced = [place for place in gaps if sum(fits(place, digit) for digit in tray) == 1]
            if not forced:
                return False
            tree[forced[0]] = answer[forced[0]]
        return True

    assert all(map(is_forced, lines(Section("fill", 5, 10, "easy"))))
    assert not any(map(is_forced, lines(Section("fill", 5, 10, "hard"))))


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_repeats_across_sections_or_in_a_mirror(kind):
    made = lines(*[Section(kind, 3, 25, "medium")] * 2, Section(kind, 3, 25, "easy"))
    seen = {(min(n["given"], mirrored(n["given"])), str(n.get("die", n.get("tray")))) for n in made}
    assert len(seen) == 75


def test_the_dice_of_a_where_are_evenly_spread():
    dice = Counter(line["die"] for line in lines(Section("where", 5, 40, "medium")))
    assert sorted(dice) == [2, 3, 4, 5]
    assert min(dice.values()) >= 8


def test_new_trees_differ_and_are_worth_playing():
    made = stock(Section("game", 3, 30))
    trees = [made[slot] for slot in made.slots]
    layouts = {
        (tree.garlands, frozenset({tree.golden, frozenset((r, 5 - r - c) for r, c in tree.golden)}))
        for tree in trees
    }
    assert len(layouts) == 30
    for tree in trees:
        reached = simulation.outcome(tree, ())
        assert tree.golden
        assert tree.top not in tree.golden
        assert all(share > 0 for share in (reached.star, *reached.garlands.values()))
