"""Broken content is refused with its key, and no content makes laying out raise."""

import re
import tomllib

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import edited, refused
from treepress.content.references import texts_in
from treepress.content.templates import Templates
from treepress.content.toml import merged
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.game import GAME
from treepress.press import Press

FILE = "tree-trimming/game.toml"
NINE_KINDS = '"bluebird", "present", "heart",'
ALL_STARS = '".ooooo.",\n    ".*ooo*.",\n    "ooooooo",\n    "*oo*oo*",'
TURN = 'rows = ["CAC", "*o*", "ooo"], hand = ["A", "A"], drawn = ["C", "F"], at = [2, 1]'
HANG = 'rows = ["ooo", "DCo"], tile = "A", at = [2, 3], fits = true'


def findings(old, new):
    content = msgspec.convert(tomllib.loads(edited(FILE, old, new)[FILE]), Content)
    return [str(fault) for fault in GAME.check(content)]


def ending(mia, ben):
    """Two players with one tile each."""
    hands = {"mia": mia, "ben": ben}
    shown = (f'{{ player = "{name}", tiles = ["A"], {rest} }}' for name, rest in hands.items())
    return f"pictures.ending = [{', '.join(shown)}]"


def test_the_built_in_content_is_that_of_the_specification():
    content = Templates().load(FILE, Content)
    numbers = GAME.numbers(content)
    assert not list(GAME.check(content))
    wanted = {"spots": 37, "starred_spots": 8, "tiles": 63, "cards": 24}
    wanted |= {"another_turn_cards": 12, "reverse_cards": 12}
    assert wanted.items() <= numbers.items()


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ('"..o*o..",', '"..o.o..",', r"board.upper\[1\]: the spot in column 4 is cut off"),
        ('"*oo*oo*",', '"*oo.oo*",', r"board.lower\[5\]: the spot in column 4 is cut off"),
        ('"..ooo..",', '"..ooo..", "..ooo..",', "board.upper: 5 rows do not fit.*Keep to 4"),
        ('"ooooooo",', '"ooooooo", "ooooooo",', "board.lower: 6 rows do not fit.*Keep to 5"),
        ('"ooooooo",', '"oooooooo",', r"board.lower\[3\]: the row is 8 wide"),
        ('"..o*o..",', '"..o*oo.",', r"board.upper\[2\]: .* column 6 lies on the deck's place"),
        ("tiles_of_each = 7", "tiles_of_each = 6", "tiles_of_each: 54 tiles.*Write 7 or more"),
        (NINE_KINDS, '"bluebird", "present",', "ornaments: .* 8 kinds .* unfillable. List 9"),
        (NINE_KINDS, NINE_KINDS + ' "bell",', r'ornaments\[10\]: "bell" is listed more than once'),
        (ALL_STARS, '".*****.", ".*****.", "*******", "*******",', "cards: 24 .* 27 starred"),
        ('id = "snow_day"', 'id = "best_present"', r"cards\[2\]: .* more than once"),
        ('kind = "sing"', 'kind = "song"', r'cards\[5\].kind: .*Did you mean "sing"'),
        (HANG, HANG.replace("true", "false"), "pictures.hang.fits: .*fits there. Write true"),
        (HANG, HANG.replace('"A"', '"C"'), "pictures.hang.fits: .*beside its twin"),
        (HANG, HANG.replace("[2, 3]", "[1, 3]"), "pictures.hang.fits: .*no other beside it"),
        (HANG, HANG.replace("[2, 3]", "[2, 2]"), "pictures.hang.at: .*not an empty spot"),
        (HANG, HANG.replace("DCo", "CCo"), "pictures.hang.rows: twins already touch"),
        (HANG, HANG.replace("DCo", "Doo").replace("ooo", "ooC"), "hang.rows: .*not joined"),
        (HANG, HANG.replace('"A"', '"Z"'), "pictures.hang: there is no ornament Z. Use A to I"),
        ('tile = "C", at = [2, 2], fits', 'tile = "A", at = [2, 2], fits', r"board\[3\].*corner"),
        ('tile = "E", at = [1, 2]', 'tile = "A", at = [1, 2]', r"placing\[6\].fits"),
        (TURN, TURN.replace('"A", "A"', '"A", "I"'), "pictures.turn.hand: I fits"),
        (TURN, TURN.replace('"C", "F"', '"E", "F"'), "pictures.turn.drawn: E fits"),
        (TURN, TURN.replace('"C", "F"', '"C", "A"'), "pictures.turn.drawn: A cannot be placed"),
        (TURN, TURN.replace("*", "o"), "pictures.turn.at: this spot has no star"),
        ('["I"], cards = 2', '["I"], cards = 4', r"pictures.ending\[1\].wins: .* mia wins"),
    ],
)
def test_each_check_refuses_broken_content(old, new, finding):
    assert [found for found in findings(old, new) if re.search(finding, found)]


@pytest.mark.parametrize(
    ("changes", "key", "warning"),
    [
        ('pictures.twins = { tile = "A", fits = true }', "pictures.twins", False),
        ('pictures.twins = { tile = "A", at = [1, 3] }', "pictures.twins", False),
        ('pictures.hang = { tile = "C", fits = false }', "pictures.hang", False),
        ('pictures.hang.rows = ["ooo", "ooo"]', "pictures.hang", False),
        (f"pictures.board = [{{ {HANG} }}]", "pictures.board", True),
        (
            'pictures.turn = { rows = ["CAC", "*o*"], hand = ["A"], drawn = ["F"], at = [2, 1] }',
            "pictures.turn.rows",
            True,
        ),
        (ending("cards = 3", "cards = 2, wins = true"), "pictures.ending[1].wins", False),
        (ending("cards = 3, wins = true", "wins = false"), "pictures.ending", False),
        (ending("cards = 9, wins = true", "cards = 2"), "pictures.ending", True),
        (ending("wins = true", "wins = true"), "pictures.ending", True),
        (
            ending("cards = 3, wins = true", "cards = 2").replace("ben", "mia"),
            "pictures.ending",
            False,
        ),
        ("tiles_of_each = 4", "tiles_of_each", False),
        ("tiles_of_each = 5", "tiles_of_each", True),
        ("expansion.blank_cards = 37", "expansion.blank_cards", False),
    ],
)
def test_a_legal_picture_must_also_show_what_its_place_claims(changes, key, warning):
    content = msgspec.convert(merged(Templates().table(FILE), tomllib.loads(changes)), Content)
    first = next(iter(GAME.check(content)))
    assert (first.where, first.warning) == (key, warning)


def test_the_worked_turn_ends_with_a_tile_that_the_first_one_made_room_for():
    turn = Templates().load(FILE, Content).pictures.turn
    assert (turn.extra.tile, turn.extra.at, turn.extra.verdict) == ("A", (3, 1), "fits")
    assert turn.judge("A") != "fits"


def test_a_card_has_at_most_one_sign():
    content = Templates().load(FILE, Content)
    content.cards[0].another_turn = content.cards[0].reverses = True
    content.cards[1].another_turn = content.cards[1].reverses = False
    assert [fault.where for fault in GAME.check(content)] == ["cards[1]"]


def test_the_command_tells_all_faults_at_once_with_their_file(own):
    folder = own(
        {
            FILE: 'tiles_of_each = 2\ncards = [{ id = "new", kind = "tell" }]\n'
            'board = { upper = ["......."], lower = ["......."] }\n'
            'card_kinds.tell.colour = "nigth"'
        }
    )
    told = refused("check", "--game", "tree-trimming", "--templates", folder)
    for fault in (
        "game.toml: board: it has no spots",
        "game.toml: tiles_of_each: 18 tiles",
        "game.toml: card_kinds.tell.colour",
        "en.toml: cards.new.title: this text is missing",
    ):
        assert fault in told


def rows(marks, widest, most):
    return st.lists(st.text(marks, min_size=1, max_size=widest), min_size=1, max_size=most)


def some(items, fewest, most):
    """The longest list is the likeliest to break a layout, so it comes up often."""
    return st.one_of(*(st.lists(items, min_size=n, max_size=most) for n in (fewest, most)))


def record(**fields):
    return st.fixed_dictionaries(fields)


names = st.sampled_from(["bell", "heart", "tell", "sock", "mia", "unheard-of"])
letters = st.sampled_from("ABIZ")
patch = {"rows": rows(".o*ABZ", 4, 3), "at": st.tuples(st.integers(1, 4), st.integers(1, 4))}
placements = record(**patch, tile=letters, fits=st.booleans())
contents = record(
    ornaments=some(names, 1, 12),
    tiles_of_each=st.integers(1, 20),
    cards=some(record(id=names, kind=names, another_turn=st.booleans()), 1, 7),
    card_kinds=st.dictionaries(names, record(scene=names, colour=names), min_size=1),
    board=record(upper=rows(".o*", 12, 12), lower=rows(".o*", 12, 12)),
    pictures=record(
        hang=placements,
        twins=placements,
        board=some(placements, 1, 3),
        placing=some(placements, 1, 6),
        turn=record(**patch, hand=some(letters, 1, 3), drawn=some(letters, 1, 3)),
        ending=some(record(player=names, tiles=some(letters, 1, 4), wins=st.booleans()), 2, 3),
    ),
)
PRESS = Press(None)


@settings(max_examples=25)
@given(contents)
def test_any_content_of_the_right_shape_is_checked_and_laid_out(table):
    content = msgspec.convert(table, Content)
    assert all(finding.remedy for finding in GAME.check(content))
    kit = PRESS.kit(GAME.name, "en", GAME.numbers(content), texts_in(content))
    printables = GAME.printables(kit, content)
    assert all(leaf.content() for file in printables.files for leaf in file.leaves)
    assert len(printables.decks[0].cards) == len(content.cards)


def test_a_board_needs_a_starred_spot(own):
    folder = own(
        {"tree-trimming/game.toml": 'board = { upper = ["..ooo.."], lower = [".ooooo."] }'}
    )
    said = refused("check", "--game", "tree-trimming", "--lang", "en", "--templates", folder)
    assert "board: no spot is starred" in said
