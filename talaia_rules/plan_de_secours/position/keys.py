"""A position's keys: writing them, and reading each one on its own."""

from collections.abc import Callable
from typing import TypeVar

from talaia_rules.core import reading
from talaia_rules.core.actors import label
from talaia_rules.core.errors import InputError
from talaia_rules.core.positions import Key, by_seat
from talaia_rules.core.reading import Plain
from talaia_rules.core.strings import quoted
from talaia_rules.plan_de_secours.components_file import MOST_CARDS
from talaia_rules.plan_de_secours.moves import turning
from talaia_rules.plan_de_secours.notation import parse_name, parse_pile, parse_tiles
from talaia_rules.plan_de_secours.pieces import ANGLES, TURNED, Group, Pile, Tiles, shown_exit, written
from talaia_rules.plan_de_secours.rules.scoring import target
from talaia_rules.plan_de_secours.table import PHASE_NAMES, Phase, Playing, Table, layout_of

T = TypeVar("T")


def write_position(table: Table, phase: Phase) -> dict[str, Plain]:
    """Every key, whatever the phase."""
    layout = layout_of(table, phase)
    return {
        "round": table.round,
        "phase": PHASE_NAMES[type(phase)],
        "scores": list(table.scores),
        "floors": [card.name for card in table.floors],
        "dangers": [card.name for card in table.dangers],
        "turn": label(phase.seat) if isinstance(phase, Playing) else "",
        "pile": write_pile(layout.pile, layout.groups),
        "hands": [written(hand) for hand in layout.hands],
        "deck": written(layout.deck),
        "aside": written(layout.aside),
        "reversed": layout.effects.reversed,
        "mirror": layout.effects.mirror,
        "unseen": layout.effects.unseen,
        "last_turns": [label(seat) for seat in phase.last_turns] if isinstance(phase, Playing) else [],
    }


def write_pile(pile: Pile, groups: tuple[Group, ...]) -> str:
    """A pile from the bottom up, as `parse_pile` reads it."""
    entries = []
    for height, laid in enumerate(pile):
        in_line = shown_exit(pile[:height])
        turned = next(angle for angle in ANGLES if TURNED[in_line][angle] is laid.facing)
        entries.append(f"{laid.tile}{turning(turned)}{' mirrored' * laid.mirrored}")
    for group in reversed(groups):
        entries.insert(group.after, f"lost {' '.join(map(label, group.seats))}")
    return ", ".join(entries)


def _in_order(value: object, players: int) -> Tiles:
    return parse_tiles(reading.words(value))


def _any_order(value: object, players: int) -> Tiles:
    return tuple(sorted(_in_order(value, players)))


def _set_of(value: object, read: Callable[[object], T]) -> frozenset[T]:
    """A list, or one string with commas, in which nothing comes twice."""
    typed = [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value
    items = reading.listed(typed, read, MOST_CARDS)
    if len(set(items)) < len(items):
        raise InputError(f"{quoted(value)} names something twice")
    return frozenset(items)


def _names(value: object, players: int) -> frozenset[str]:
    return _set_of(value, lambda name: parse_name(reading.text(name)))


def _switch(value: object, players: int) -> bool:
    return reading.boolean(value)


ROUND = Key("round", lambda value, _: reading.integer(value, 1))
PHASE = Key("phase", lambda value, _: reading.one_of(value, PHASE_NAMES.values(), "phase"))
SCORES = Key("scores", by_seat(lambda value, players: reading.integer(value, 0, target(players))))
FLOORS = Key("floors", _names)
DANGERS = Key("dangers", _names)
TURN = Key("turn", reading.optional_seat)
PILE = Key("pile", lambda value, players: parse_pile(reading.words(value), players))
HANDS = Key("hands", by_seat(_any_order))
DECK = Key("deck", _in_order)
ASIDE = Key("aside", _any_order)
REVERSED = Key("reversed", _switch)
MIRROR = Key("mirror", _switch)
UNSEEN = Key("unseen", _switch)
LAST_TURNS = Key(
    "last_turns", lambda value, players: _set_of(value, lambda seat: reading.seat(seat, players))
)

ROUND_KEYS = (TURN, PILE, HANDS, DECK, ASIDE, REVERSED, MIRROR, UNSEEN, LAST_TURNS)
"""The keys that are empty between rounds."""
KEYS = (ROUND, PHASE, SCORES, FLOORS, DANGERS, *ROUND_KEYS)
