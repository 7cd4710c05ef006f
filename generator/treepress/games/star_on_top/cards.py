"""The deck, and the fronts of the event cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from treepress.content.words import Phrase
from treepress.drawing import paths
from treepress.drawing.geometry import PT, Box, Point
from treepress.drawing.scene import Group, Role, Shape, Symbol, described, group
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, Span, Style
from treepress.games.star_on_top import event_rules, pictures, rules
from treepress.games.star_on_top.added_events import event_card
from treepress.games.star_on_top.choice_picture import choice_picture, least_width
from treepress.games.star_on_top.content import Choice, Content, EventCard, Stack
from treepress.games.star_on_top.help_cards import help_front
from treepress.games.star_on_top.rules import Effect
from treepress.paper.cards import FULL, SAFE, card_back, face, playing_card
from treepress.paper.expansion import MOST_CARDS, blank_card
from treepress.paper.kit import Kit
from treepress.paper.leaves import later
from treepress.paper.pieces import Piece

# The scenes leave these places free.
TITLE = SAFE.cut_top(8.4)[0]
CHARACTER_NAME = Box(SAFE.x, TITLE.bottom, SAFE.width, 4.4)
CHARACTER = Box(12.7, 18.3, 38, 32.5)
ALERT, ALERT_RADIUS = Point(9.3, 22.8), 4
_UNDER_SCENE, RULE = SAFE.cut_top(48.3)[1].cut_top(11.4, gap=0.1)
HEADLINE, PICTURE = _UNDER_SCENE.cut_right(29, gap=1)

# A picture that needs the card's whole width lies on a strip, across the foot of the scene.
UNDER_STRIP = _UNDER_SCENE.cut_bottom(5.6)[1]
STRIP = Box(SAFE.x, 45.2, SAFE.width, 13)
ABOVE_STRIP = CHARACTER._replace(height=STRIP.y - CHARACTER.y)
STRIP_MARGIN, STRIP_ROUNDING, STRIP_STACK, DIVIDER = 1, 2.5, 13.8, 0.3

TITLE_STYLE = Style(20, "title", align=CENTRE, leading=1.1, smallest=14)
NAME_STYLE = Style(10, "bold", align=CENTRE, leading=1.2, smallest=8.5)
HEADLINE_STYLE = Style(13, "bold", leading=1.1, smallest=10)
RULE_STYLE = Style(11, leading=1.14, smallest=10)
WRITTEN_RULE_STYLE = replace(RULE_STYLE, smallest=8)  # for an effect that changes everything
ALERT_EM = 1.7  # in the disc's radii
EVENT_BACK, HELP_BACK = "back.event", "back.help"
ADDED = "expansion.events"


def deck(kit: Kit, content: Content) -> list[Piece]:
    cards = []
    for event, card in content.events.items():
        one = _event_card(kit, "events", event, card, rules.EFFECTS[event])
        cards += [one] * rules.COPIES_OF_EVENT
    back = card_back(kit, HELP_BACK)
    for name, copies in rules.HELP_CARDS.items():
        title, front = kit.say(f"help.{name}.title"), later(help_front, kit, content, name)
        cards += [playing_card(f"help-{name}", title, front, back)] * copies
    return cards


def added_cards(kit: Kit, content: Content) -> list[Piece]:
    """A publisher's own events, and blank cards."""
    added, cards = content.expansion, []
    if added.size > MOST_CARDS:
        return []
    for name, event in added.events.items():
        cards += [_event_card(kit, ADDED, name, event_card(event), event.effect)] * event.copies
    if added.blank_cards:
        blank = blank_card(kit, "card.blank-event", card_back(kit, EVENT_BACK))
        cards += [blank] * added.blank_cards
    return cards


def alert(kit: Kit, centre: Point, radius: float) -> Group:
    """The "!" of a card that changes how baubles hang."""
    disc = Shape(paths.circle(centre, radius), "badge.alert", kit.line("white", radius / 6))
    sign = kit.label("!", centre, radius * ALERT_EM / PT, colour="words.reversed")
    return described(kit.say("describe.alert"), Box.around(centre, 2 * radius), disc, sign)


def _event_card(kit: Kit, table: str, event: str, card: EventCard, effect: Effect) -> Piece:
    name, key = event.replace("_", "-"), f"{table}.{event}"
    front = later(_event_front, kit, name, key, card, effect)
    return playing_card(name, kit.say(f"{key}.title"), front, card_back(kit, EVENT_BACK))


def _event_front(kit: Kit, name: str, key: str, card: EventCard, effect: Effect) -> Symbol:
    def words(part: str, box: Box, style: Style, setting: str, role: Role = "P") -> Group:
        text = kit.say(f"{key}.{part}", dice=effect.dice if key.startswith(ADDED) else rules.DICE)
        colour = Phrase(getattr(card, setting), "star-on-top/game.toml", f"{key}.{setting}")
        return kit.text(text, box, replace(style, colour=colour), MIDDLE, role)

    character, headline, headline_style = CHARACTER, HEADLINE, HEADLINE_STYLE
    if card.choice and _needs_strip(card.choice, effect):
        character, headline = ABOVE_STRIP, UNDER_STRIP
        headline_style = replace(HEADLINE_STYLE, align=CENTRE)
        picture = _strip(kit, card.choice, card.stacks if effect.changes_hanging else [], effect)
    elif card.choice and not card.stacks:
        picture = choice_picture(kit, card.choice, PICTURE, effect)
    else:
        picture = pictures.stacks(kit, card.stacks, PICTURE, effect)
    _check_name(kit, f"{key}.character", card.character)
    art = kit.backdrop(card.scene, FULL), kit.figure(card.character, character, down=BOTTOM)
    return face(
        f"card-{name}",
        described(kit.description(card.character, card.scene), character, *art),
        words("title", TITLE, TITLE_STYLE, "title_colour", "H3"),
        words("character", CHARACTER_NAME, NAME_STYLE, "title_colour"),
        alert(kit, ALERT, ALERT_RADIUS) if effect.changes_hanging else group(),
        words("headline", headline, headline_style, "accent"),
        _rule(kit, f"{key}.rule", effect),
        picture,
    )


def _check_name(kit: Kit, key: str, figure: str) -> None:
    if key in kit.say and kit.say.is_ours(key) and kit.art.is_own(figure):
        name = kit.say(key)
        problem = f'the figure "{figure}" is yours, but the card still calls it "{name}"'
        remedy = "Rename it, and see if the title still fits. To keep it, pin it in templates.toml."
        kit.faults.warn(name.fault(problem, remedy))


def _rule(kit: Kit, key: str, effect: Effect) -> Group:
    say, lead = kit.say, Span(kit.say("events.lead"), "bold")
    is_added = key.startswith(ADDED)
    if say.has(key) or not is_added:
        told = event_rules.own_rule(say, key, effect) if is_added else say(key)
        if is_added or say.is_reworded(key):
            kit.faults.add(*event_rules.faults(told, effect, say.language))
        return kit.text([lead, told], RULE, RULE_STYLE, MIDDLE)
    rule = [lead, *map(Span, event_rules.written_rule(say, effect))]
    helpful = [*rule, *map(Span, event_rules.hints(say, effect))]
    has_room = kit.tried(helpful, RULE, RULE_STYLE).fits(RULE)
    return kit.text(helpful if has_room else rule, RULE, WRITTEN_RULE_STYLE, MIDDLE)


def _needs_strip(choice: Choice, effect: Effect) -> bool:
    too_wide = least_width(choice, effect) > PICTURE.width
    return effect.changes_numbers and (effect.changes_hanging or too_wide)


def _strip(kit: Kit, choice: Choice, stacks: Sequence[Stack], effect: Effect) -> Group:
    """The numbers on the left and, if the card changes that too, the hanging on the right."""
    panel = Shape(paths.rect(STRIP, STRIP_ROUNDING), "white", kit.line("ink", pictures.RIM))
    inside = STRIP.inset(STRIP_MARGIN)
    if not stacks:
        return group(panel, choice_picture(kit, choice, inside, effect))
    left, right = inside.cut_right(STRIP_STACK, gap=2 * STRIP_MARGIN)
    between = right.inset(-STRIP_MARGIN, STRIP_MARGIN)
    divider = paths.polyline(between.corner, between.point(0, 1))
    return group(
        panel,
        choice_picture(kit, choice, left, effect),
        Shape(divider, line=kit.line("line.divider", DIVIDER)),
        pictures.stack(kit, stacks[0], right, effect),
    )
