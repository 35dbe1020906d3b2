"""Playing a card."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Final, TypeAlias

from talaia_rules.core.marks import clause
from talaia_rules.core.values.evolve import evolve, interned
from talaia_rules.talaia.events import CardPlayed, CorsairPlayed, IslandLed, LeadPassed, Log
from talaia_rules.talaia.facts import PlayedTrick
from talaia_rules.talaia.moves import BOARD, PILLAGE, Play, PlayCard, PlayCorsair
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import (
    ALL_ISLAND_CARDS,
    CARDS_OF,
    CORSAIR,
    Cards,
    Island,
    IslandCard,
    taken_from_hand,
)
from talaia_rules.talaia.table import Tally, Tricks, new_tricks

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia

_card_played: Final = interned(CardPlayed)


class Excuse(StrEnum):
    """Why a player has no island to follow."""

    LEADING = auto()
    NO_ISLAND_LED = auto()
    CANNOT_FOLLOW = auto()


LEADING: Final = Excuse.LEADING
NO_ISLAND_LED: Final = Excuse.NO_ISLAND_LED
CANNOT_FOLLOW: Final = Excuse.CANNOT_FOLLOW

Duty: TypeAlias = Island | Excuse
"""What a trick asks of a player: the island that they must follow, or the reason why there is none."""


def duty_of(options: Options, trick: Sequence[Play], hand: Cards) -> Duty:
    """What the trick so far asks of a player with this hand."""
    if not trick:
        return LEADING
    lead = trick[0]
    duty = lead.card.island if isinstance(lead, PlayCard) else duty_after_corsair_lead(options, trick)
    if isinstance(duty, Island) and CARDS_OF[duty].isdisjoint(hand):
        return CANNOT_FOLLOW
    return duty


def led_island(trick: Sequence[Play]) -> Island | None:
    """The island of the first island card in the trick."""
    for play in trick:
        if isinstance(play, PlayCard):
            return play.card.island
    return None


@clause("turn.order")
def next_leader(game: "Talaia", trick: PlayedTrick, winner: int, /) -> int:
    """The seat that leads after a trick: its `winner`. It is not asked after a round's last trick.

    Under any answer, play goes clockwise, and after a trick that nobody wins its leader leads again.
    """
    return winner


def pass_lead(tally: Tally, leader: int, log: Log) -> Tally:
    """The lead goes to someone other than the winner."""
    log.append(LeadPassed("turn.order", leader))
    return evolve(tally, leader=leader)


def seat_to_play(phase: Tricks) -> int:
    """Play goes clockwise from the leader, one card each."""
    return (phase.tally.leader + len(phase.trick)) % len(phase.hands)


@clause("play.own-card")
def holds_card(hand: Cards, play: Play) -> bool:
    """A player plays a card from their own hand."""
    return play.card in hand


@clause("play.follow")
def allowed_island_cards(duty: Duty) -> frozenset[IslandCard]:
    """Whoever holds the led island may play no other island. Anyone else may play any."""
    return CARDS_OF[duty] if isinstance(duty, Island) else ALL_ISLAND_CARDS


@clause("corsair.declare")
def allowed_declarations(duty: Duty) -> tuple[PlayCorsair, ...]:
    """A corsair can always be played, to board or to pillage. Pillage is always allowed."""
    return (BOARD, PILLAGE) if may_board(duty) else (PILLAGE,)


@clause("corsair.board")
def may_board(duty: Duty) -> bool:
    """Only the leader, or a player who cannot follow, may board."""
    return duty in (LEADING, CANNOT_FOLLOW)


@clause("play.corsair-lead")
def duty_after_corsair_lead(options: Options, trick: Sequence[Play]) -> Duty:
    """The first island card played sets the led island.

    Until then nobody counts as unable to follow, so nobody may board or light: both need `CANNOT_FOLLOW`.
    If the option `corsair_lead` is "free", every follower counts as unable to.
    """
    if options.corsair_lead == "free":
        return CANNOT_FOLLOW
    return led_island(trick) or NO_ISLAND_LED


def play_card(options: Options, phase: Tricks, seat: int, play: Play, log: Log) -> Tricks:
    """The card goes from the hand to the trick."""
    trick = phase.trick
    if isinstance(play, PlayCard):
        log.append(_card_played("play.own-card", seat, play.card))
        if trick and trick[0].card is CORSAIR and led_island(trick) is None:
            binding = options.corsair_lead == "next_island"
            log.append(IslandLed("play.corsair-lead", play.card.island, binding))
    else:
        log.append(
            CorsairPlayed("corsair.board" if play == BOARD else "corsair.declare", seat, play.declaration)
        )
    return new_tricks(phase.tally, taken_from_hand(phase.hands, seat, play.card), (*trick, play))
