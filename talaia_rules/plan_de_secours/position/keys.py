"""A position's keys, and how each one is read on its own."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import Key, by_seat
from talaia_rules.core.values.strings import quoted
from talaia_rules.plan_de_secours.cards import Danger, Floor
from talaia_rules.plan_de_secours.components_file import MOST_CARDS
from talaia_rules.plan_de_secours.names import card_name
from talaia_rules.plan_de_secours.notation import parse_tiles
from talaia_rules.plan_de_secours.pieces import Tiles
from talaia_rules.plan_de_secours.position.pile import parse_pile
from talaia_rules.plan_de_secours.rules.end import target
from talaia_rules.plan_de_secours.table import PHASE_NAMES

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours

T = TypeVar("T")


class Keys:
    """The keys at one table, whose box gives the names of its cards and pictograms."""

    def __init__(self, game: "PlanDeSecours") -> None:
        box = game.components
        # A house may take points away, or let the game go on past the target.
        low, high = (-reading.LARGEST_COUNT, reading.LARGEST_COUNT) if game.house else (0, target(game))

        def in_order(value: object, players: int) -> Tiles:
            return parse_tiles(reading.words(value), box.pictograms)

        def any_order(value: object, players: int) -> Tiles:
            return tuple(sorted(in_order(value, players)))

        self.round = Key("round", lambda value, _: reading.integer(value, 1))
        self.phase = Key("phase", lambda value, _: reading.one_of(value, PHASE_NAMES.values(), "phase"))
        self.scores = Key("scores", by_seat(lambda value, _: reading.integer(value, low, high)))
        self.floors = Key("floors", lambda value, _: _card_names(value, box.floors))
        self.dangers = Key("dangers", lambda value, _: _card_names(value, box.dangers))
        self.turn = Key("turn", reading.optional_seat)
        self.pile = Key(
            "pile", lambda value, players: parse_pile(reading.words(value), players, box.pictograms)
        )
        self.hands = Key("hands", by_seat(any_order))
        self.deck = Key("deck", in_order)
        self.aside = Key("aside", any_order)
        self.reversed = Key("reversed", _switch)
        self.mirror = Key("mirror", _switch)
        self.unseen = Key("unseen", _switch)
        self.last_turns = Key("last_turns", _seats)

    @property
    def of_a_round(self) -> tuple[Key[object], ...]:
        """The keys that are empty between rounds."""
        effects = (self.reversed, self.mirror, self.unseen)
        return (self.turn, self.pile, self.hands, self.deck, self.aside, *effects, self.last_turns)

    @property
    def all(self) -> tuple[Key[object], ...]:
        """Every key, in the order in which a position is written."""
        return (self.round, self.phase, self.scores, self.floors, self.dangers, *self.of_a_round)


def _set_of(value: object, read: Callable[[object], T]) -> frozenset[T]:
    """A list, or one string with commas, in which nothing comes twice."""
    typed = [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value
    items = reading.listed(typed, read, MOST_CARDS)
    if len(set(items)) < len(items):
        raise InputError(Phrase("{value} names something twice", value=quoted(value)))
    return frozenset(items)


def _card_names(value: object, cards: Iterable[Floor | Danger]) -> frozenset[str]:
    in_box = [card.name for card in cards]
    return _set_of(value, lambda name: card_name(reading.text(name), in_box))


def _seats(value: object, players: int) -> frozenset[int]:
    return _set_of(value, lambda seat: reading.seat(seat, players))


def _switch(value: object, players: int) -> bool:
    return reading.boolean(value)
