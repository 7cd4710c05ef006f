"""One edition as a store offers it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from treepress.content.templates import Templates
from treepress.content.words import Phrase
from treepress.games.game import Printables
from treepress.paper.binding import FACT_ICONS
from treepress.paper.editions import RuleBook
from treepress.paper.kit import Kit
from treepress.paper.leaves import HomeFile, Leaf
from treepress.paper.pieces import Piece


class Offer(Struct, frozen=True):
    kit: Kit
    rules: RuleBook
    colour: Printables
    saver: Printables
    title: Phrase
    facts: Mapping[str, Phrase]  # by their icons
    suffix: str = ""  # after the game's name, in that of the product's folder

    @property
    def name(self) -> str:
        return self.rules.edition.name

    @property
    def is_largest(self) -> bool:
        return self.rules is self.colour.rule_books[-1]

    @property
    def bound(self) -> HomeFile:
        return next(file for file in self.colour.files if file.name == self.name)

    @property
    def components(self) -> dict[str, Leaf]:
        own = {leaf.content for leaf in self.bound.leaves}
        every = self.colour.components.items()
        return {part: leaf for part, leaf in every if self.is_largest or leaf.content in own}

    @property
    def cards(self) -> Sequence[Piece]:
        return self.colour.decks[0].cards if self.is_largest and self.colour.decks else ()

    @property
    def added_cards(self) -> Sequence[Piece]:
        return [card for deck in self.colour.decks[1:] for card in deck.cards if self.is_largest]

    @property
    def box(self) -> Leaf | None:
        """The sheet that its box is cut from."""
        files = (file for file in self.colour.files if file.name == "box" and self.is_largest)
        return next((file.leaves[-1] for file in files), None)

    @property
    def showpiece(self) -> Leaf:
        """What is played on, or else its cover."""
        return next(iter(self.components.values()), self.bound.leaves[0])

    @property
    def opening(self) -> list[Phrase]:
        """The first paragraphs of its description."""
        return [self.say("pitch")]

    @property
    def previewed(self) -> Sequence[Leaf]:
        """The pages that its preview shows whole: what is played on, and the game in a minute."""
        return self.showpiece, self.bound.leaves[1]

    @property
    def for_teachers(self) -> dict[str, list[str]]:
        """What it has in a teachers' store's menus, where that is not its game's."""
        return {}

    def chosen_in(self, templates: Templates, field: str) -> tuple[str, str] | None:
        """The file and the key of a field that is among `for_teachers`."""
        return None

    def say(self, key: str) -> Phrase:
        """A text under `listing`, in the edition's own wording if it has one."""
        own = f"listing.{self.name}.{key}"
        return self.word(own if own in self.kit.say else f"listing.{key}")

    def word(self, key: str) -> Phrase:
        return self.kit.say(key, game=self.title)


def offers(kit: Kit, colour: Printables, saver: Printables) -> list[Offer]:
    """The largest edition goes by the game's name, and a smaller one adds its own."""
    kit.say.rehearse("listing.", "read_me.", game=kit.say("title"))
    *smaller, _ = colour.rule_books
    titles = [*(kit.file_title(rules.edition.title_key) for rules in smaller), kit.say("title")]
    facts = {icon: kit.say(f"facts.{fact}") for fact, icon in FACT_ICONS.items()}
    titled = zip(colour.rule_books, titles, strict=True)
    return [Offer(kit, rules, colour, saver, title, facts) for rules, title in titled]
