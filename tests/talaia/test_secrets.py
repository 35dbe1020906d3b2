"""table.secrets: what each seat sees, in views and in events."""

import attrs
import pytest

from talaia_rules import CHANCE
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.talaia import Sell, TalaiaView, events, table
from talaia_rules.talaia.events import (
    CardStored,
    CardStoredUnseen,
    HandDealt,
    HandDealtUnseen,
    SaleChosen,
    SaleChosenUnseen,
)
from tests.talaia.support import IB, MA, ME, P1, P2, P3, card, cards, start


def test_a_seat_sees_the_table_and_its_own_hand():
    state = start(
        round=2,
        leader="P3",
        hands=["ME1 IB3", "MA9 ME4 X", "ME2 ME3"],
        trick=["MA5", "IB2 fire smoke"],
        tricks=[3, 2, 4],
        scores=[7, 8, 9],
        prices={"MA": 5},
        played="MA1 MA2 MA3",
        warehouses=["", "IB9", ""],
        gone="ME12 X",
    )
    moves = state.game.parse_move
    spectators = TalaiaView(
        seat=None,
        to_act=(P2,),
        legal_moves=(),
        scores=(7, 8, 9),
        winners=(),
        round=2,
        phase="tricks",
        opener=P2,
        leader=P3,
        led=MA,
        trump=IB,
        lighter=P1,
        trick=(moves("MA5"), moves("IB2 fire smoke")),
        prices=freeze({MA: 5, ME: 2, IB: 2}),
        hand_sizes=(2, 3, 2),
        tricks=(3, 2, 4),
        repelled=(0, 0, 0),
        smoke=(1, 2, 2),
        warehouses=((), cards("IB9"), ()),
        gone=cards("ME12 X"),
        letters=(),
        has_stored=(False,) * 3,
        has_chosen=(False,) * 3,
        hand=(),
        stored=None,
        choice=None,
    )
    assert state.view(None) == spectators
    assert state.view(P1) == attrs.evolve(spectators, seat=P1, hand=cards("ME1 IB3"))
    assert state.view(P2) == attrs.evolve(
        spectators, seat=P2, hand=cards("MA9 ME4 X"), legal_moves=(moves("MA9"), moves("X pillage"))
    )


def test_at_the_sale_a_seat_sees_its_own_card_and_choice_and_only_who_else_has_one():
    state = start(phase="sale", stored=["MA1", "", "IB6"], choices=["sell MA1", "sell none", ""])
    own = [(state.view(seat).stored, state.view(seat).choice) for seat in (P1, P2, P3, None)]
    assert own == [(card("MA1"), Sell(cards("MA1"))), (None, Sell(())), (card("IB6"), None), (None, None)]
    view = state.view(None)
    assert (view.has_stored, view.has_chosen) == ((True, False, True), (True, True, False))
    assert (view.phase, view.letters, view.hand_sizes, view.warehouses) == (
        "sale",
        (),
        (0, 0, 0),
        ((), (), ()),
    )


def test_everybody_sees_who_has_a_letter_to_place():
    view = start(round=2, phase="letters", stored=["X", "MA1", "X"]).view(P2)
    assert (view.phase, view.letters, view.to_act, view.stored) == ("letters", (P3, P1), (P3,), card("MA1"))


def test_between_rounds_the_table_is_clear():
    view = start(round=3).view(P1)
    assert (view.phase, view.to_act, view.leader, view.tricks) == ("deal", (CHANCE,), P3, (0, 0, 0))
    assert (view.trick, view.led, view.trump, view.lighter) == ((), None, None, None)
    assert start(phase="over", scores=[1, 3, 2]).view(None).winners == (P2,)


@pytest.mark.parametrize(
    ("secret", "shown"),
    [
        (HandDealt("deal.size", P2, cards("MA1 X")), HandDealtUnseen("deal.size", P2, 2)),
        (CardStored("round.store", P2, card("MA1")), CardStoredUnseen("round.store", P2)),
        (SaleChosen("sale.choose", P2, cards("MA1")), SaleChosenUnseen("sale.choose", P2)),
    ],
)
def test_a_secret_event_reaches_its_seat_and_the_others_learn_only_that_it_happened(secret, shown):
    assert [secret.shown_to(seat) for seat in (P1, P2, P3, None)] == [shown, secret, shown, shown]


@pytest.mark.parametrize("module", [events, table])
def test_every_event_and_every_part_of_a_state_is_a_frozen_value(module):
    kinds = [
        kind
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
    ]
    assert kinds
    for kind in kinds:
        parts = [(number,) for number in range(len(attrs.fields(kind)))]
        assert {kind(*parts)} == {kind(*parts)}
        assert not hasattr(kind(*parts), "__dict__")
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            kind(*parts).clause = ""
