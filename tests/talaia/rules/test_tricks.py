"""Who wins a trick, and what it does to the market."""

import pytest

from talaia_rules.talaia.events import (
    CorsairsRepelled,
    NewTrumpWeighed,
    PriceMoved,
    PriceStopped,
    SmokeWeighed,
    TrickVoided,
    TrickWon,
)
from tests.talaia.support import FO, IB, MA, ME, P1, P2, P3, P4, card, prices, trick

IBIZA = {"trump": "IB", "lighter": "P1"}
IGNORED = {"smoke_market": "ignored"}


@pytest.mark.parametrize(("rank", "rise"), list(enumerate([3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1], 1)))
def test_the_winning_island_rises_by_the_band_of_its_rank(rank, rise):
    state, events = trick(f"ME{rank}", "MA12", "IB12")
    assert events == [
        TrickWon("trick.highest", P1, card(f"ME{rank}")),
        PriceMoved("market.rise", ME, rise, 2, 2 + rise),
    ]
    assert prices(state) == [2, 2 + rise, 2]


@pytest.mark.parametrize("leader", range(5))
@pytest.mark.parametrize("place", range(5))
def test_the_winner_takes_the_trick_and_leads_next(leader, place):
    moves = ["FO1", "FO2", "FO3", "FO4"]
    state, _ = trick(*moves[:place], "FO10", *moves[place:], leader=leader, tricks=[3] * 5, played="MA12 X")
    winner, position = (leader + place) % 5, state.position()
    assert state.to_act == (winner,)
    assert position["tricks"] == [4 if seat == winner else 3 for seat in range(5)]
    assert (position["played"], position["trick"]) == ("MA12 FO1 FO2 FO3 FO4 FO10 X", [])
    assert state.scores == (0,) * 5


def test_the_highest_trump_wins_is_requisitioned_and_repels_every_corsair():
    state, events = trick("MA12", "X board", "IB1", "IB2", "X pillage", **IBIZA, repelled=[0, 0, 0, 2, 0])
    assert events == [
        TrickWon("trick.trump", P4, card("IB2")),
        PriceMoved("market.requisition", IB, -1, 2, 1),
        CorsairsRepelled("corsair.repelled", P4, 2),
    ]
    assert (state.position()["repelled"], state.position()["played"]) == ([0, 0, 0, 4, 0], "MA12 IB1 IB2")


def test_a_led_trump_is_requisitioned_too():
    _, events = trick("IB3", "IB2", "MA12", **IBIZA)
    assert events == [
        TrickWon("trick.trump", P1, card("IB3")),
        PriceMoved("market.requisition", IB, -1, 2, 1),
    ]


def test_the_first_boarder_wins_and_each_island_falls_once_for_each_corsair():
    state, events = trick(
        "MA12", "X pillage", "X board", "X board", "FO1", **IBIZA, prices={"MA": 5, "FO": 3}
    )
    assert events == [
        TrickWon("trick.boarding", P3, card("X")),
        PriceMoved("market.pillage", MA, -3, 5, 2),
        PriceMoved("market.pillage", FO, -3, 3, 0),
    ]
    assert (prices(state), state.position()["repelled"]) == ([2, 2, 2, 0], [0] * 5)


def test_a_pillager_never_wins_and_two_cards_of_an_island_fall_as_one():
    _, events = trick("X pillage", "ME1", "ME2")
    assert events == [TrickWon("trick.highest", P3, card("ME2")), PriceMoved("market.pillage", ME, -1, 2, 1)]


def test_a_boarder_among_corsairs_wins_and_no_price_moves():
    assert trick("X board", "X pillage", "X pillage")[1] == [TrickWon("trick.boarding", P1, card("X"))]


def test_a_trick_of_pillagers_has_no_winner_and_its_leader_leads_again():
    state, events = trick(*["X pillage"] * 4, leader=P3, **IBIZA)
    assert events == [TrickVoided("trick.void", P3)]
    assert (state.to_act, state.position()["tricks"], state.position()["played"]) == (
        (P3,),
        [0] * 4,
        "X X X X",
    )


def test_trump_counts_for_the_whole_trick_in_which_it_is_lit():
    assert trick("MA12", "IB9", "IB2 fire")[1] == [
        NewTrumpWeighed("fire.starts", IB, True),
        TrickWon("trick.trump", P2, card("IB9")),
        PriceMoved("market.requisition", IB, -1, 2, 1),
    ]


def test_under_the_other_reading_trump_waits_for_the_next_trick():
    options = {"fire_starts": "next_trick"}
    assert trick("MA12", "IB9", "IB2 fire", options=options)[1] == [
        NewTrumpWeighed("fire.starts", IB, False),
        TrickWon("trick.highest", P1, card("MA12")),
        PriceMoved("market.rise", MA, 1, 2, 3),
    ]
    assert trick("MA12", "IB9", "IB2", options=options, **IBIZA)[1][0] == TrickWon(
        "trick.trump", P2, card("IB9")
    )


def test_the_highest_smoked_card_wins_over_trump_and_boarding_and_is_then_pillaged():
    assert trick("X board", "ME9", "IB12", "ME2 smoke", **IBIZA)[1] == [
        TrickWon("trick.smoke", P2, card("ME9")),
        SmokeWeighed("market.smoke", True),
        PriceMoved("market.pillage", ME, -1, 2, 1),
        PriceMoved("market.pillage", IB, -1, 2, 1),
    ]


def test_a_smoked_trump_is_requisitioned_and_repels():
    assert trick("MA5", "IB2 smoke", "X board", **IBIZA)[1][2:] == [
        PriceMoved("market.requisition", IB, -1, 2, 1),
        CorsairsRepelled("corsair.repelled", P2, 1),
    ]


def test_under_the_other_reading_a_smoked_trick_always_rises():
    assert trick("MA5", "IB2 smoke", "X board", options=IGNORED, **IBIZA)[1] == [
        TrickWon("trick.smoke", P2, card("IB2")),
        SmokeWeighed("market.smoke", False),
        PriceMoved("market.rise", IB, 3, 2, 5),
    ]
    assert prices(trick("MA5", "IB2", "X pillage", options=IGNORED)[0]) == [1, 2, 1]


def test_a_price_stops_at_its_bounds_and_the_excess_is_lost():
    assert trick("ME1", "MA12", "IB12", prices={"ME": 5})[1][1:] == [
        PriceMoved("market.rise", ME, 3, 5, 6),
        PriceStopped("market.bounds", ME, 6, 2),
    ]
    assert trick("ME1", "X pillage", "X pillage", prices={"ME": 1})[1][1:] == [
        PriceMoved("market.pillage", ME, -2, 1, 0),
        PriceStopped("market.bounds", ME, 0, 1),
    ]
