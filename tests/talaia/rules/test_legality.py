"""A seat's move is judged from its own view alone."""

from random import Random

from talaia_rules import CHANCE
from talaia_rules.talaia import PlaceLetter, PlayCard, PlayCorsair, Sell, Talaia
from talaia_rules.talaia.kit.probes import TalaiaProbes
from talaia_rules.talaia.rules import legality
from talaia_rules.talaia.rules.llotja import whole_warehouse
from tests.talaia.support import card, refusal, run_of, start

KINDS = {"tricks": PlayCard | PlayCorsair, "letters": PlaceLetter, "sale": Sell}


def refusal_from(options, view, move):
    seat = view.seat
    if view.phase == "tricks":
        return legality.play_refusal(options, view.hand, view.trick, view.trump, view.smoke[seat], seat, move)
    if view.phase == "letters":
        return legality.letter_refusal(view.prices, move)
    return legality.sale_refusal(view.round, whole_warehouse(view.warehouses[seat], view.stored), seat, move)


def test_the_view_is_enough_to_give_every_refusal():
    game, rng, probes, met = Talaia(3), Random(1), TalaiaProbes(), set()
    for _ in range(60):
        state = game.start(probes.situation(game, rng))
        while state.to_act and (seat := state.to_act[0]) is not CHANCE:
            view = state.view(seat)
            for move in probes.writable_moves(state, rng):
                if isinstance(move, KINDS[view.phase]):
                    refusal = refusal_from(game.options, view, move)
                    assert refusal == state.refusal(seat, move)
                    met.add(refusal and refusal.clause)
            state, _ = state.step(seat, rng.choice(view.legal_moves))
    assert met >= {"play.follow", "corsair.board", "fire.once", "smoke.once", "letter.place", "sale.final"}


def test_a_refusal_names_the_first_missing_card_in_written_order():
    sale = start(phase="sale", stored=["MA1", "MA2", "IB1"])
    assert refusal(sale, "P1: sell IB7 MA1 ME4")[2]["card"] == card("ME4")
    hands = [
        f"{run_of(island, 1, 12)} {last}" for island, last in (("MA", "FO9"), ("ME", "FO2"), ("IB", "X"))
    ]
    assert refusal(start(), f"chance: deal {' / '.join(hands)}")[2]["card"] == card("FO2")
