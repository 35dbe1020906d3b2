"""What a seat sees. Only what is listed here is shown."""

from typing import Final

from attrs import frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.game import View
from talaia_rules.core.values.evolve import quick_maker
from talaia_rules.talaia.holdings import holdings_of
from talaia_rules.talaia.moves import Play, SeatMove, Sell
from talaia_rules.talaia.pieces import Card, Cards, Goods, Island, Prices
from talaia_rules.talaia.rules.end import secrets_of
from talaia_rules.talaia.rules.llotja import letter_holders
from talaia_rules.talaia.rules.playing import led_island
from talaia_rules.talaia.table import PHASE_NAMES, Letters, Phase, PhaseName, Table, Tricks, tally_of


@frozen
class TalaiaView(View):
    """The table as one seat sees it. Tuples of numbers go by seat."""

    legal_moves: tuple[SeatMove, ...]
    round: int
    phase: PhaseName
    opener: int
    leader: int
    trick: tuple[Play, ...]
    """The plays on the table, from the leader on."""
    led: Island | None
    trump: Island | None
    lighter: int | None
    prices: Prices
    hand_sizes: tuple[int, ...]
    tricks: tuple[int, ...]
    repelled: tuple[int, ...]
    smoke: tuple[int, ...]
    warehouses: tuple[Goods, ...]
    """The face-up cards."""
    gone: Cards
    """Sold cards and spent letters, all of which were shown."""
    letters: tuple[int, ...]
    """The seats with a letter still to place, in order."""
    has_stored: tuple[bool, ...]
    """Who has this round's stored card in front of them."""
    has_chosen: tuple[bool, ...]
    hand: Cards
    """The seat's own hand."""
    stored: Card | None
    """The seat's own stored card."""
    choice: Sell | None
    """The seat's own choice of sale."""


_new_view: Final = quick_maker(TalaiaView)


def view_of(
    table: Table,
    phase: Phase,
    seat: int | None,
    to_act: tuple[Actor, ...],
    legal_moves: tuple[SeatMove, ...],
    winners: tuple[int, ...],
) -> TalaiaView:
    """The view of `seat`, or of a spectator."""
    tally = tally_of(table, phase)
    holdings = holdings_of(table, phase)
    own = secrets_of(holdings, seat)
    trick = phase.trick if isinstance(phase, Tricks) else ()
    return _new_view(
        seat=seat,
        to_act=to_act,
        legal_moves=legal_moves,
        scores=table.scores,
        winners=winners,
        round=table.round,
        phase=PHASE_NAMES[type(phase)],
        opener=table.opener,
        leader=tally.leader,
        trick=trick,
        led=led_island(trick),
        trump=tally.trump,
        lighter=tally.lighter,
        prices=table.prices,
        hand_sizes=tuple(map(len, holdings.hands)),
        tricks=tally.tricks,
        repelled=tally.repelled,
        smoke=table.smoke,
        warehouses=table.warehouses,
        gone=table.gone,
        letters=letter_holders(table, phase) if isinstance(phase, Letters) else (),
        has_stored=tuple(map(bool, holdings.stored)),
        has_chosen=tuple(map(bool, holdings.choices)),
        hand=own.hand,
        stored=own.stored,
        choice=own.choice,
    )
