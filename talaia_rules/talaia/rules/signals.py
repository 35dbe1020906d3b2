"""Fire and smoke."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from talaia_rules.core.actors import replaced
from talaia_rules.core.marks import clause
from talaia_rules.core.values.evolve import evolve
from talaia_rules.talaia.events import FireLit, Log, SmokeCalled, SmokeRegained
from talaia_rules.talaia.facts import RoundResult
from talaia_rules.talaia.moves import Play, PlayCard
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import Island
from talaia_rules.talaia.rules.playing import CANNOT_FOLLOW, Duty
from talaia_rules.talaia.table import Fire, Table, Tricks

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia


@clause("fire.light")
def may_light(duty: Duty) -> bool:
    """Only a player who cannot follow may light the fire, so never the leader."""
    return duty is CANNOT_FOLLOW


def light_fire(phase: Tricks, seat: int, play: PlayCard, log: Log) -> Tricks:
    """The island of the card just played is trump for the rest of the round."""
    log.append(FireLit("fire.light", seat, play.card.island))
    return evolve(phase, tally=evolve(phase.tally, fire=Fire(trump=play.card.island, lighter=seat)))


@clause("fire.once")
def fire_is_available(trump: Island | None) -> bool:
    """The fire is lit only once in a round."""
    return trump is None


@clause("fire.starts")
def trump_in_force(options: Options, trump: Island | None, trick: Sequence[Play]) -> Island | None:
    """Trump counts for the whole trick in which it is lit. The option `fire_starts` can delay it."""
    if options.fire_starts == "next_trick" and lit_island(trick):
        return None
    return trump


def lit_island(trick: Sequence[Play]) -> Island | None:
    """The island on which the fire was lit, if that was in this trick."""
    for play in trick:
        if play.fire:
            return play.card.island
    return None


@clause("smoke.call")
def call_smoke(table: Table, phase: Tricks, seat: int, play: PlayCard, log: Log) -> Table:
    """The player spends a smoke card with the island card just played, which smokes its island."""
    left = table.smoke[seat] - 1
    by_leader = seat == phase.tally.leader
    log.append(SmokeCalled("smoke.call", seat, play.card.island, left, by_leader, with_fire=play.fire))
    return evolve(table, smoke=replaced(table.smoke, seat, left))


def smoked_island(trick: Sequence[Play]) -> Island | None:
    """The island on which smoke was called in this trick, if it was."""
    for play in trick:
        if play.smoke:
            return play.card.island
    return None


@clause("smoke.supply")
def has_smoke(smoke_left: int) -> bool:
    """A player with no smoke card left cannot call smoke."""
    return smoke_left > 0


@clause("smoke.once")
def smoke_is_available(trick: Sequence[Play]) -> bool:
    """Smoke is called only once in a trick."""
    return smoked_island(trick) is None


@clause("smoke.spent")
def smoke_regained(game: "Talaia", result: RoundResult, seat: int, /) -> int:
    """How many of its spent smoke cards a seat takes back for the next round. Usually it takes none."""
    return 0


def return_smoke(table: Table, seat: int, count: int, log: Log) -> Table:
    """The seat takes back that many of its spent smoke cards."""
    left = table.smoke[seat] + count
    log.append(SmokeRegained("smoke.spent", seat, count, left))
    return evolve(table, smoke=replaced(table.smoke, seat, left))
