"""A seat's view holds all that its legal moves and its refusals are decided from."""

from random import Random

from talaia_rules import CHANCE
from talaia_rules.kit import kit_of
from talaia_rules.play import play_match
from talaia_rules.tobago import Tobago
from talaia_rules.tobago.rules import legality
from talaia_rules.tobago.view import board_in, table_in


def test_the_table_in_a_view_gives_the_same_moves_and_refusals_as_the_state():
    game = Tobago.create(3, {"volcano": True, "setup": "players", "amulet_roses": True})
    steps = [step for step in play_match(game).transitions() if step.actor is not CHANCE]
    probes, rng = kit_of(game).probes(), Random(0)
    for step in steps[::4]:
        state, seat = step.before, step.actor
        view = state.view(seat)
        seen = (
            game,
            table_in(view, board_in(view)),
            view.hand,
            view.turn if view.phase == "turn" else state.phase,
            seat,
        )
        assert legality.legal_moves(*seen) == view.legal_moves
        for move in probes.writable_moves(state, rng):
            assert legality.seat_refusal(*seen, move) == state.refusal(seat, move)
