"""Each check, with content that breaks it."""

import tomllib
from itertools import combinations, pairwise, product

import pytest
from msgspec.structs import replace

from drafts import errors, write
from support import edited, refused, treepress
from treepress.content.records import convert
from treepress.content.templates import Templates
from treepress.content.toml import merged
from treepress.games.star_on_top import check_events
from treepress.games.star_on_top.added_events import event_card
from treepress.games.star_on_top.check import check
from treepress.games.star_on_top.content import AddedEvent, Content, EffectParts, Expansion

GAME, TEXT = "star-on-top/game.toml", "star-on-top/text/en.toml"
CHECK = ("check", "--game", "star-on-top", "--lang", "en", "--templates")

OURS = "[[2, 1], [2, 2], [2, 4], [2, 5], [5, 1], [5, 2]]"
MOVED = "[[1, 1], [1, 6], [3, 1], [3, 4], [5, 1], [5, 2]]"
NEW_SCORES = ["mia = [14, 13, 3, 0, 30]", "rose = [14, 23, 0, 0, 37]", "ben = [15, 22, 0, 5, 42]"]

# Several groups are planted in one file, which also shows that faults are reported together.
BROKEN = {
    "golden": [
        (
            OURS,
            "[[2, 1], [2, 1], [6, 1], [2, 6], [5, 1]]",
            [
                "golden: there are 5 golden baubles. List 6.",
                "golden: [2, 1] is listed more than once",
                "golden: [6, 1] is the top bauble",
                "golden: [2, 6] is not on the tree",
            ],
        ),
    ],
    "moved golden": [(OURS, MOVED, NEW_SCORES)],
    "looks": [
        ('pattern = "dots"', 'pattern = "stripes"', ["garlands: two garlands have one pattern"]),
        ('text_colour = "text"', 'text_colour = "garland-yellow"', ["garlands[3].text_colour"]),
        (
            'accent = "bark"',
            'accent = "barks"',
            ['events.helper_elf.accent: palette.toml has no swatch "barks". Did you mean "bark"?'],
        ),
    ],
    "ladder": [
        (
            "[35, 38]",
            "[35, 37]",
            ["ladder[2].without_events: this band leaves a gap", "End it at 38."],
        ),
        ("[41, 44]", "[41, 45]", ["ladder[3].with_events: this band overlaps"]),
        ("[48]", "[48, 60]", ["ladder[5].without_events: the top band ends"]),
        (
            "[0, 36]",
            "[1, 36]",
            ["ladder: the with_events bands are not", "a score under 1 earns no"],
        ),
    ],
    "pictures": [
        (
            '"36", number = 4',
            '"56", number = 4',
            ["pictures.sheet[1]: a 4 does not hang above 5 and 6"],
        ),
        ('"2X", number = 6', '"21", number = 6', ["pictures.table[4]: a 6 does hang"]),
        (
            'minute = { beneath = "35"',
            'minute = { beneath = "3."',
            ["pictures.minute: a 4 does not"],
        ),
        (
            '"56", number = 3, hangs = false',
            '"56", number = 6, hangs = true',
            ["pictures.tall: the card tells"],
        ),
        ("lit_garland = [2, 5, 1]", "lit_garland = [2, 2, 1]", ["pictures.lit_garland"]),
        (
            "dice = [2, 6], beneath",
            "dice = [4, 6], beneath",
            ["pictures.two_choices: the story needs"],
        ),
        (
            'beneath = "25"',
            'beneath = "23"',
            ["pictures.mistake: the story needs a die that is smaller"],
        ),
        ("345/66/6", "345/66/5", ["pictures.dream_tree: the 5 at [6, 1] cannot hang"]),
        (
            '"3X", number = 3',
            '"3X", number = 2',
            ["events.helper_elf.stacks[2]: a 2 does not hang"],
        ),
        (
            "dice = [6, 2], numbers = [2]",
            "dice = [6, 2], numbers = [6]",
            ["events.kitten.choice: these dice do not allow", "Choose from [2]"],
        ),
        (
            "dice = [3, 1, 5]",
            "dice = [3, 5]",
            ["events.little_bell.choice: the picture has 2 dice. Show 3."],
        ),
        (
            'stacks = [{ beneath = "56"',
            "stacks = [] #",
            ["events.northern_lights: the card has no rule picture"],
        ),
    ],
    "example game": [
        (
            '"X at 6,1", "2 at 4,1"',
            '"2 at 4,1", "2 at 4,1"',
            ['example.rolls[13]: "2 at 4,1" is not a legal move for mia'],
        ),
        (
            'rose = "242431',
            'rose = "242432',
            ["example.trees.rose", 'Write "242431/25364/2336/233/66/X"'],
        ),
        (
            "[15, 25, 0, 5, 45]",
            "[15, 25, 0, 5, 46]",
            ["example.scores.ben", "ben = [15, 25, 0, 5, 45]"],
        ),
        (
            'winner = "ben"',
            'winner = "mia"',
            ["example.winner: mia does not win", 'winner = "ben"'],
        ),
    ],
    "a lost roll": [
        (
            '    { dice = [6, 5], moves = ["6 at 4,3", "6 at 5,2", "5 at 6,1"] },\n',
            "",
            ["example.rolls: there are 20 rolls"],
        ),
    ],
}


@pytest.mark.parametrize(
    "groups", ["golden, a lost roll", "moved golden, looks", "ladder, pictures, example game"]
)
def test_broken_content_is_reported_at_once_with_file_and_key(own, groups):
    text = edited(GAME, "", "")[GAME]
    broken = [each for group in groups.split(", ") for each in BROKEN[group]]
    for old, new, _ in reversed(broken):
        assert old in text
        text = text.replace(old, new, 1)
    folder = own({GAME: text})
    said = errors(refused(*CHECK, folder))
    assert f"{folder / GAME}: " in said
    for _, _, messages in broken:
        for message in messages:
            assert message in said


def test_moved_golden_baubles_pass_with_the_scores_that_the_check_gave(own):
    mended = own({GAME: "\n".join([f"golden = {MOVED}", "[example.scores]", *NEW_SCORES])})
    assert treepress(*CHECK, mended).exit_code == 0


def findings(changes):
    """As (key, whether it is only a warning, the words)."""
    content = convert(merged(Templates().table(GAME), tomllib.loads(changes)), Content, GAME)
    return [(each.where, each.warning, f"{each.problem}. {each.remedy}") for each in check(content)]


def stack(beneath, number, hangs):
    return f'{{ beneath = "{beneath}", number = {number}, hangs = {str(hangs).lower()} }}'


def choice(dice, numbers):
    return f"{{ dice = {dice}, numbers = {numbers} }}"


FAULT, WARNING = False, True


@pytest.mark.parametrize(
    ("key", "value", "level", "words"),
    [
        ("pictures.minute", stack("35", 1, False), FAULT, "does not hang"),
        ("pictures.tall", f"[{stack('66', 6, True)}, {stack('22', 1, False)}]", FAULT, "not so"),
        ("pictures.tall", f"[{stack('12', 3, True)}, {stack('6X', 3, False)}]", FAULT, "not so"),
        ("pictures.tall", f"[{stack('55', 5, True)}, {stack('66', 5, False)}]", WARNING, "5 low"),
        ("pictures.dream_tree", '"....../...../..../.../../."', FAULT, "every bauble"),
        ("pictures.dream_tree", '"123456/66365/6345/345/66/X"', FAULT, "every bauble"),
        ("pictures.dream_tree", '"666666/66666/6666/666/66/6"', WARNING, "scores 56, and with"),
        ("events.northern_lights.stacks", f"[{stack('12', 6, True)}]", FAULT, "shows nothing"),
        ("events.helper_elf.stacks", f"[{stack('3.', 2, False)}]", FAULT, "shows nothing"),
        ("events.kitten.stacks", f"[{stack('12', 6, True)}]", FAULT, "about the dice"),
        ("events.kitten.choice", choice([2, 2], [2]), FAULT, "shows nothing"),
        ("events.snowflake.choice", choice([4], [4]), FAULT, "shows nothing"),
        ("events.little_bell.choice", choice([3, 1, 5], [1, 5, 5]), FAULT, "more than once"),
        ("events.star_die.choice", choice([], [6]), WARNING, "leaves out"),
    ],
)
def test_a_legal_picture_must_also_show_what_its_place_claims(key, value, level, words):
    [(found_key, found_level, said)] = findings(f"{key} = {value}")
    assert (found_key, found_level) == (key, level)
    assert words in said


def ladder(*starts, with_events=None):
    def bands(starts):
        return [[start, above - 1] for start, above in pairwise(starts)] + [[starts[-1]]]

    pairs = zip(bands(starts), bands(with_events or starts), strict=True)
    rungs = (f'{{ title = "star", without_events = {a}, with_events = {b} }}' for a, b in pairs)
    return f"ladder = [{', '.join(rungs)}]"


BOTTOM_ROW = "golden = [[1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6]]\n"
UPPER_ROWS = "golden = [[3, 1], [3, 4], [4, 1], [4, 3], [5, 1], [5, 2]]\n"
NEARLY_OURS = "golden = [[2, 1], [2, 2], [2, 3], [2, 5], [5, 1], [5, 2]]\n"


@pytest.mark.parametrize(
    ("changes", "wanted"),
    [
        (BOTTOM_ROW, [(WARNING, "too hard to earn")]),
        (NEARLY_OURS, [(WARNING, "should start at 34")]),
        (NEARLY_OURS + ladder(0, 34, 38, 42, 47, with_events=(0, 36, 41, 45, 49)), []),
        (BOTTOM_ROW + ladder(0, 20, 30, 40, 61), [(WARNING, "starts at 61 is too hard")]),
        (BOTTOM_ROW + ladder(0), []),
        (UPPER_ROWS + ladder(0, 35, 38, 41, 45), [(WARNING, "too easy to earn")]),
        (BOTTOM_ROW + ladder(0, 30, 20, 40, 50), [(FAULT, "does not lie below")] * 2),
        (ladder(0, 20, 30, 40, 50), [(FAULT, "not those of the rules")] * 2),
    ],
)
def test_the_ladder_is_free_only_once_the_golden_baubles_have_moved(changes, wanted):
    found = [each for each in findings(changes) if each[0].startswith("ladder")]
    for (_, found_level, said), (level, words) in zip(found, wanted, strict=True):
        assert found_level == level
        assert words in said


@pytest.mark.parametrize(
    ("tree", "key", "words"),
    [
        ("fir = { rows = 8, golden = [[1, 1]] }", "fir.rows", "cannot have 8 rows. Give it 3 to 7"),
        ("small.rows = 1_000_000_000", "small.rows", "cannot have"),
        ("fir = { rows = 4, golden = [] }", "fir.golden", "no bauble is golden"),
        ("fir = { rows = 4, golden = [[4, 1]] }", "fir.golden", "the top bauble"),
        ("small.golden = [[2, 4]]", "small.golden", "[2, 4] is not on the tree"),
        ("small.golden = [[2, 1], [2, 1]]", "small.golden", "[2, 1] is listed more than once"),
        ("giant.garlands = [1]", "giant.garlands", "a die lacks 7 different numbers"),
        ("small.garlands = [4]", "small.garlands", "the top bauble"),
        ("small.garlands = [5]", "small.garlands", "no row 5. Choose from rows 1 to 3"),
        ("small.garlands = [2, 2]", "small.garlands", "row 2 is listed more than once"),
        ("classic = { rows = 4, golden = [[1, 1]] }", "classic", "already a tree"),
        ("small_ink-saver = { rows = 4, golden = [[1, 1]] }", "small_ink-saver", "ink-savers"),
    ],
)
def test_a_tree_that_cannot_be_played_is_refused_with_the_reason(tree, key, words):
    [(found_key, level, said)] = findings(f"trees.{tree}")
    assert (found_key, level) == (f"trees.{key}", FAULT)
    assert words in said


def added(name, effect, copies=2):
    return f"""
    [expansion.events.{name}]
    copies = {copies}
    character = "robin"
    scene = "scene-star"
    title_colour = "white"
    accent = "night"
    effect = {{ {effect} }}
    """


@pytest.mark.parametrize(
    ("changes", "level", "words"),
    [
        (added("robin", ""), FAULT, "changes nothing"),
        (added("robin", "dice = 2, steps = [0]"), FAULT, "changes nothing"),
        (added("robin", 'dice = 1, keep = "lowest"'), FAULT, "no lowest die"),
        (added("robin", "dice = 0, steps = [0, 1]"), FAULT, "no die to add"),
        (added("robin", "steps = [1, 0, 1]"), FAULT, "Write [0, 1]"),
        (added("robin", "steps = [1]"), WARNING, "[6, 6] gives no number"),
        (added("star-die", "dice = 1"), FAULT, 'already a card called "star-die"'),
        (added("a_b", "dice = 1") + added("a-b", "dice = 3"), FAULT, "already a card"),
        ("expansion.blank_cards = 7" + added("robin", "dice = 1", 30), FAULT, "37 cards"),
    ],
)
def test_a_senseless_expansion(changes, level, words):
    [(key, found_level, said)] = findings(changes)
    assert key.startswith("expansion")
    assert found_level == level
    assert words in said


def test_every_sound_effect_gets_a_true_picture_of_each_thing_that_it_changes():
    steps = [each for n in (1, 2, 3, 11) for each in combinations(range(-5, 6), n)][::9]
    parts = product(range(4), ["any", "lowest", "highest"], [(0,), *steps], [1, 2], [False, True])
    events = [AddedEvent(1, "a", "b", "c", "d", EffectParts(*each)) for each in parts]
    sound = [
        event
        for event in events
        if all(each.warning for each in check_events.expansion(Expansion(events={"a": event})))
    ]
    assert len(sound) > 500
    for event in sound:
        card, effect = event_card(event), event.effect
        assert bool(card.stacks) == (effect.supports == 1 or effect.any_size)
        assert not list(check_events.picture("a", card, effect))
        if effect.changes_numbers:
            assert card.choice.numbers
            if card.stacks and min(card.choice.numbers) < 6:
                assert card.stacks[0].number in card.choice.numbers
            assert not list(check_events.picture("a", replace(card, stacks=[]), effect))


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    """By one check, of a folder with the mistakes of all the tests below."""
    text = f"""
    editions.more.text = "Only the small one! says the kitten."
    alone.free = "Score 39 for a Shining tree."

    events.kitten.rule = "{"Purr and pounce. " * 20}"
    events.snowflake.title = "Donaudampfschifffahrtsgesellschaft"
    hanging.cross.text = "{"Cross it out. " * 140}"
    help.tall.why = "{"Grow tall. " * 40}"
    logo = "{"Very " * 30}long"
    sheet.name = "Name ★"
    """
    game = added("robin", 'dice = 4, keep = "biggest", step = [1], steps = []')
    files = {TEXT: text, GAME: game, "palette.toml": 'bauble-gold.rgb = "#8A6A10"'}
    return refused(*CHECK, write(tmp_path_factory.mktemp("mistakes"), files))


def test_golden_baubles_stay_light_enough_to_write_in(said):
    assert "palette.toml: bauble-gold: players write on this" in errors(said)


def test_a_mistyped_effect_is_named(said):
    for part in ("dice: expected", "keep: there is no such", "step: there is no", "steps: this"):
        assert f"expansion.events.robin.effect.{part}" in errors(said)


def test_the_free_edition_may_not_give_away_an_event_or_the_ladder(said):
    leak, told = "the free edition prints this, and it gives away", errors(said)
    assert f"editions.more.text: {leak} events.kitten" in told
    assert f"alone.free: {leak} ladder.titles.shining" in told


def test_text_that_cannot_be_printed_whole(said):
    assert "events.kitten.rule: the text does not fit its place at 10 pt. Shorten it by" in said
    assert 'Shorten or hyphenate "Donaudampfschifffahrtsgesellschaft"' in said
    assert "hanging.cross.text: the text does not fit: its page or card is" in said
    assert "help.tall.why: the text does not fit" in said
    assert "logo: the logo does not fit" in errors(said)
    assert 'sheet.name: the fonts have no "★" (U+2605)' in said
