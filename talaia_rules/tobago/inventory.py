"""Where each card and rose is, for positions and invariants to count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from talaia_rules.tobago.phases import Mixing, Offering, Phase, Sharing
from talaia_rules.tobago.pieces import CURSE, Card, Clue
from talaia_rules.tobago.rules import setup
from talaia_rules.tobago.table import Table

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


def clues_in_play(table: Table) -> list[Clue]:
    """Every clue: in a hand, under a treasure, in the deck or discarded."""
    held = [clue for hand in table.hands for clue in hand]
    return [
        *held,
        *[laid.clue for trail in table.trails for laid in trail.clues],
        *table.deck,
        *table.discards,
    ]


def cards_in_play(table: Table, phase: Phase) -> list[Card]:
    """All the gold, and the curses that have not left the game."""
    pile = phase.pile if isinstance(phase, Mixing | Offering) else ()
    on_offer = phase.shown[-1:] if isinstance(phase, Offering) else ()
    held = [value for player in table.players for value in player.gold]
    return [*held, *pile, *on_offer, *table.gold_deck, *table.gold_discards]


def roses_in_play(table: Table, phase: Phase) -> list[int]:
    """The owner of each rose that is on a clue, or waiting for gold."""
    queue = phase.find.queue if isinstance(phase, Sharing) else ()
    return [*queue, *[seat for trail in table.trails for laid in trail.clues for seat in laid.roses]]


def curse_is_too_high(game: Tobago, table: Table) -> bool:
    """Whether a curse is, or must have been, among the safe cards on top of the deck."""
    drawn = len(setup.gold_cards(game)) - len(table.gold_deck)
    curses_drawn = game.components.pieces.curses - table.gold_deck.count(CURSE)
    still_safe = setup.safe_cards(game) - drawn
    return CURSE in table.gold_deck[: max(still_safe, 0)] or curses_drawn > max(-still_safe, 0)
