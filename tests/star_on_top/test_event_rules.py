"""Rules written from an effect, and publishers' own rules held to it. Model-labelled."""

from itertools import product

import pytest

from treepress.games.star_on_top import cards, event_rules, rules
from treepress.games.star_on_top.rule_reader import contradictions, with_dice
from treepress.games.star_on_top.rules import Effect
from treepress.press import Press

LOW, HIGH = Effect(keep="lowest"), Effect(keep="highest")
LOW_3, HIGH_3 = Effect(3, "lowest"), Effect(3, "highest")
NONE, ONE, THREE = Effect(0), Effect(1), Effect(3)
STEP, ELF, OWL = Effect(steps=(-1, 0, 1)), Effect(supports=1), Effect(any_size=True)

RIGHT = {
    "en": [
        (THREE, "Roll three dice and pick one die. The other two dice go to sleep."),
        (THREE, "Roll 2 dice, then roll one again. Pick any of the three."),
        (THREE, "Roll both dice and one more."),
        (THREE, "Roll one extra die!"),
        (THREE, "Roll one die 3 times."),
        (THREE, "Roll 3 dice instead of 2 dice. If you have only two dice, roll one twice."),
        (THREE, "Roll 3 dice. You may take the highest, the lowest or the middle one."),
        (THREE, "Roll 3 dice. The smallest player picks first. Use the highest row you can."),
        (LOW_3, "Roll 3 dice and ignore the two highest."),
        (LOW_3, "Roll three dice. Take the lowest, not the highest."),
        (LOW_3, "Roll 3 dice. Only 2 dice? Borrow one. Drop all but the smallest."),
        (LOW, "The highest doesn't count."),
        (LOW, "The kitten takes the bigger die. Use the other."),
        (LOW, "Take the higher die away. You can't use the highest."),
        (HIGH, "If the highest doesn't count as a fit, cross out. Never take the lower one."),
        (Effect(2, "highest", (-1,)), "Take away 1 from the highest die."),
        (
            Effect(2, "highest", supports=1),
            "Take the higher die. With both hung, the smaller counts.",
        ),
        (ONE, "Roll only one of the two dice."),
        (ONE, "Roll 1 die, not 2 dice."),
        (NONE, "The two dice take a nap. Pick the highest number you like."),
        (ONE, "Hide one of the 2 dice. Roll what's left."),
        (NONE, "Pick a number without rolling the two dice."),
        (HIGH, "The lower die counts for nothing."),
        (NONE, "Don't roll the 2 dice."),
        (STEP, "Pick one die and write the next higher or lower number. The highest is 6."),
        (ELF, "One is enough. With two below, only the smaller one counts."),
        (OWL, "Nobody rolls again. Your number may be lower than the lowest one beneath."),
    ],
    "de": [
        (THREE, "Würfelt mit zwei Würfeln und dann noch einmal mit einem."),
        (THREE, "Werft einen Würfel mehr. Wähle einen Würfel."),
        (LOW_3, "Werft drei Würfel statt zwei Würfel. Der höchste zählt nicht, nur der kleinste."),
        (HIGH_3, "Werft 3 Würfel. Habt ihr nur 2 Würfel, werft einen zweimal. Nimm den größten."),
        (ONE, "Werft nur einen der beiden Würfel."),
        (ELF, "Hängen beide darunter, gilt die kleinere Zahl."),
    ],
    "es": [
        (THREE, "Tira un dado más y elige un dado."),
        (THREE, "Tira dos dados y vuelve a tirar uno."),
        (LOW_3, "Tira tres dados en vez de dos dados. El mayor no cuenta: usa el más bajo."),
        (ONE, "Tira uno de los dos dados. Empieza a escribir solo el jugador más pequeño."),
        (ELF, "Con dos números debajo, cuenta el menor."),
    ],
    "fr": [
        (THREE, "Lancez deux dés, puis relancez-en un."),
        (THREE, "Lance un dé de plus. Choisis un dé."),
        (LOW_3, "Lancez trois dés au lieu de deux dés. Prends le plus petit, pas le plus grand."),
        (HIGH, "Le plus petit ne compte pas. Le joueur le plus petit choisit."),
        (ONE, "Ne lancez qu’un des deux dés."),
        (ELF, "Avec deux chiffres dessous, seul le plus petit compte."),
    ],
}
WRONG = {
    "en": [
        (LOW_3, "Roll 2 dice. Only the lowest counts."),
        (LOW_3, "Roll 3 dice. Only the HIGHEST counts."),
        (LOW_3, "Throw three dice and keep the biggest number."),
        (LOW_3, "Roll 3 dice. Only the lower of the two dice counts."),
        (LOW_3, "Roll 3 dice and ignore the lowest."),
        (LOW_3, "Roll 3 dice: highest wins!"),
        (HIGH, "Everyone takes the smaller number."),
        (HIGH, "You may only use the lowest die."),
        (THREE, "Roll 3 dice. Only the highest counts."),
        (THREE, "Roll four dice."),
        (THREE, "Roll 2 dice. Then pass them to another player."),
        (LOW_3, "Roll 3 dice and write the highest one in any row."),
        (THREE, "Roll both dice."),
        (THREE, "Roll a single die."),
        (THREE, "Use two dice."),
        (ONE, "Roll two dice."),
        (ONE, "Three dice this time!"),
        (ONE, "Nobody rolls."),
        (NONE, "Roll one die."),
        (STEP, "Roll three. Add one more if you like."),
        (Effect(3, "highest", supports=1), "Only the lowest counts. One below is enough."),
        (Effect(3, "highest", supports=1), "Take the lowest die, and one below is enough."),
    ],
    "de": [
        (LOW_3, "Werft zwei Würfel. Nur der kleinste zählt."),
        (LOW_3, "Würfle mit 3 Würfeln. Es gilt die höchste Zahl."),
        (HIGH_3, "Wirf drei Würfel und nimm den niedrigsten."),
        (HIGH, "Nur die kleinere Zahl gilt."),
        (THREE, "Würfelt nur mit einem Würfel."),
        (ONE, "Es wird mit beiden Würfeln gewürfelt."),
        (ONE, "Keine Würfel!"),
    ],
    "es": [
        (LOW_3, "Tira dos dados. Solo cuenta el menor."),
        (LOW_3, "Lanza 3 dados y quédate con el más alto."),
        (HIGH_3, "Tirad tres dados. Vale el número más bajo."),
        (HIGH, "Solo cuenta el menor de los 2 dados."),
        (THREE, "Tira un solo dado."),
        (ONE, "Nadie tira."),
    ],
    "fr": [
        (LOW_3, "Lancez deux\N{NO-BREAK SPACE}dés. Seul le plus petit compte."),
        (LOW_3, "Lance 3 dés et garde le plus grand."),
        (HIGH_3, "Jetez trois dés. Ne garde que le dé le plus faible."),
        (HIGH, "Seul le plus petit des 2 dés compte."),
        (THREE, "Lance un seul dé."),
        (ONE, "Pas de dés !"),
    ],
}
ROLLS = [(0, "any"), (1, "any"), *product((2, 3), ("any", "lowest", "highest"))]
STEPS = [(0,), (1,), (-2, -1), (-1, 1), (0, 2), (-1, 0), tuple(range(-5, 6))]
STEPS += [(-5, -4, -2, -1, 1, 2, 4, 5), (-5, -4, -2, -1, 0, 1, 2, 4, 5)]  # the longest to tell
EFFECTS = [
    Effect(dice, keep, steps, supports, any_size)
    for (dice, keep), steps, supports, any_size in product(ROLLS, STEPS, (1, 2), (False, True))
    if dice or steps == (0,)
]
EFFECTS.remove(rules.USUAL)


@pytest.fixture(scope="module", params=RIGHT)
def kit(request):
    return Press(None).jobs("star-on-top", request.param)[0].kit


def rows(table):
    return [(rule, effect, code) for code, cases in table.items() for effect, rule in cases]


@pytest.mark.parametrize("case", rows(RIGHT), ids=lambda case: case[0])
def test_a_right_rule_passes(case):
    assert not list(contradictions(*case))


@pytest.mark.parametrize("case", rows(WRONG), ids=lambda case: case[0])
def test_a_wrong_rule_is_found(case):
    assert len(list(contradictions(*case))) == 1


def test_our_own_rules_would_pass(kit):
    for event, effect in rules.EFFECTS.items():
        assert not list(contradictions(kit.say(f"events.{event}.rule"), effect, kit.say.language))


@pytest.mark.parametrize(
    ("language", "rule", "printed"),
    [
        ("en", "Roll {dice} dice. Only have {dice}? Borrow.", "Roll 3 dice. Only have 2? Borrow."),
        ("en", "Only {dice} dice? The best of the {dice}.", "Only 2 dice? The best of the 3."),
        ("de-CH", "Werft {dice}. Habt ihr nur {dice}, leiht.", "Werft 3. Habt ihr nur 2, leiht."),
        ("it", "Tira {dice} dadi.", "Tira 3 dadi."),
    ],
)
def test_the_placeholder_is_the_cards_number_unless_it_counts_the_games(language, rule, printed):
    assert with_dice(rule, THREE, language) == printed


def test_every_effect_gets_a_rule_of_its_own_that_reads_as_true(kit):
    say, written = kit.say, set()
    for effect in EFFECTS:
        rule = " ".join([*event_rules.written_rule(say, effect), *event_rules.hints(say, effect)])
        assert not list(contradictions(rule, effect, say.language)), rule
        written.add(rule)
    assert len(written) == len(EFFECTS)
    assert not list(kit.faults)


def test_the_longest_rules_fit_their_card(kit):
    for effect in EFFECTS:
        if effect.dice == 3 and len(effect.steps) > 2:
            cards._rule(kit, "expansion.events.any.rule", effect)
    assert not list(kit.faults)


def test_the_sentences_of_a_rule():
    say = Press(None).jobs("star-on-top", "en")[0].kit.say
    assert list(event_rules.written_rule(say, Effect(3, "lowest", (-2, -1, 3), 1))) == [
        "Roll 3\xa0dice. Only the smallest counts.",
        "You must add 3, or take away 1 or 2.",
        "Stay within 1 to 6!",
        "One number below is enough, if you match or beat it.",
    ]


@pytest.mark.parametrize(
    ("language", "dice", "rule", "number"),
    [
        ("en", 3, "Roll 3 dice instead of {dice}.", 2),
        ("en", 3, "Roll {dice} dice, then one more.", 2),
        ("en", 3, "Roll {dice} dice, and one of them counts.", 3),
        ("en", 1, "Roll just one of the {dice} dice.", 2),
        ("en", 1, "Roll {dice} die.", 1),
        ("en", 0, "Put the {dice} dice away.", 2),
        ("de", 3, "Werft {dice} Würfel und dann noch einen.", 2),
        ("es", 3, "Tira 3 dados en vez de {dice}.", 2),
        ("fr", 1, "Lance un seul des {dice} dés.", 2),
    ],
)
def test_dice_are_the_games_where_the_cards_would_be_nonsense(language, dice, rule, number):
    assert with_dice(rule, Effect(dice=dice), language) == rule.format(dice=number)
