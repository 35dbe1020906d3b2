"""The part of a view that the purposeful bot reads."""

from collections.abc import Sequence
from typing import Final

from attrs import frozen

from talaia_rules.core.moves import Move
from talaia_rules.core.values.evolve import quick_maker
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.phases import PhaseName, Sharing, Turn, turn_of
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.table import PublicTable, public_part
from talaia_rules.tobago.view import SharingView, TobagoView, sharing_view, table_in


@frozen
class Glance:
    """What a seat that is to act sees, but for its hand and the sizes of the piles."""

    seat: int
    legal_moves: Sequence[Move]
    phase: PhaseName
    table: PublicTable
    turn: Turn | None
    sharing: SharingView | None


_new_glance: Final = quick_maker(Glance)


def glance_in(view: TobagoView, board: Board) -> Glance:
    """The glance that a seat's view holds. `board` is `board_in(view)`."""
    assert view.seat is not None
    return Glance(view.seat, view.legal_moves, view.phase, table_in(view, board), view.turn, view.sharing)


def glance_at(state: TobagoState, seat: int, legal_moves: Sequence[Move]) -> Glance:
    """The same, without the view."""
    table, phase = state.table, state.phase
    sharing = sharing_view(table, phase, seat) if isinstance(phase, Sharing) else None
    return _new_glance(seat, legal_moves, phase.name, public_part(table), turn_of(phase), sharing)
