"""The part of a view that the heuristic bot reads during the tricks."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Final

from attrs import fields_dict, frozen

from talaia_rules.core.moves import Move
from talaia_rules.core.values.evolve import quick_maker
from talaia_rules.talaia.moves import Play
from talaia_rules.talaia.pieces import Cards, Goods, Island, Prices
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Tricks
from talaia_rules.talaia.view import TalaiaView


@frozen
class Glance:
    """The fields of the same names in the view of a seat that is to play a card."""

    seat: int
    legal_moves: Sequence[Play]
    hand: Cards
    trick: tuple[Play, ...]
    leader: int
    trump: Island | None
    lighter: int | None
    tricks: tuple[int, ...]
    round: int
    prices: Prices
    smoke: tuple[int, ...]
    warehouses: tuple[Goods, ...]


_new_glance: Final[Callable[..., Glance]] = quick_maker(Glance)
_shared_fields: Final = attrgetter(*fields_dict(Glance))


def glance_in(view: TalaiaView) -> Glance:
    """The glance that such a view holds."""
    return _new_glance(*_shared_fields(view))


def glance_at(state: TalaiaState, seat: int, legal_moves: Sequence[Move]) -> Glance | None:
    """The same without the view, or `None` outside the tricks."""
    if not isinstance(phase := state.phase, Tricks):
        return None
    table, tally = state.table, phase.tally
    trump, lighter = (fire.trump, fire.lighter) if (fire := tally.fire) else (None, None)
    return _new_glance(
        seat,
        legal_moves,
        phase.hands[seat],
        phase.trick,
        tally.leader,
        trump,
        lighter,
        tally.tricks,
        table.round,
        table.prices,
        table.smoke,
        table.warehouses,
    )
