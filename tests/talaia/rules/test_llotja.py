"""Letters of marque, the sale, and the end of a round."""

from itertools import permutations

import pytest

from talaia_rules import CHANCE, describe
from talaia_rules.talaia.events import (
    CardsKept,
    CardSold,
    LetterPlaced,
    LetterShown,
    LetterSpent,
    PriceMoved,
    PriceStopped,
    SaleChosen,
)
from tests.talaia.support import FO, IB, MA, ME, P1, P2, P3, card, cards, legal, play, prices, refusal, start

LETTER = {"phase": "letters", "stored": ["MA1", "X", "IB6"]}
SALE = {"round": 3, "phase": "sale", "warehouses": ["MA7 ME1", "", "MA9"], "stored": ["MA2", "", "IB6"]}


def test_all_letters_are_shown_at_once_then_placed_clockwise_from_the_opener():
    state = start(round=2, leader="P1", hands=["MA8 X", "MA3 ME9", "MA4 X"])
    state, events = play(state, "P1: MA8", "P2: MA3", "P3: MA4")
    assert events[-2:] == [LetterShown("letter.place", P1), LetterShown("letter.place", P3)]
    assert state.to_act == (P3,)
    state, _ = play(state, "P3: letter IB")
    assert state.to_act == (P1,)
    assert play(state, "P1: letter IB")[0].to_act == (P1, P2, P3)


def test_a_letter_lowers_a_price_scores_nothing_and_leaves_the_game():
    state, events = play(start(**LETTER, prices={"ME": 5}), "P2: letter ME")
    assert events == [
        LetterPlaced("letter.place", P2, ME),
        PriceMoved("letter.place", ME, -2, 5, 3),
        LetterSpent("letter.spent", False),
    ]
    assert (prices(state), state.scores, state.position()["gone"]) == ([2, 3, 2], (0, 0, 0), "X")
    assert (state.position()["stored"], legal(state, P2)) == (["MA1", "", "IB6"], ["sell none"])


def test_under_the_other_reading_a_spent_letter_is_in_the_next_deal():
    state, events = play(start({"spent_letters": "return", "letter_drop": 1}, **LETTER), "P2: letter ME")
    assert events[-1] == LetterSpent("letter.spent", True)
    assert (prices(state), state.position()["gone"], state.position()["undealt"].count("X")) == (
        [2, 1, 2],
        "",
        4,
    )


def test_a_letter_may_name_any_good_in_play_even_one_at_zero():
    state = start(**LETTER, prices={"MA": 0})
    assert legal(state, P2) == ["letter MA", "letter ME", "letter IB"]
    assert PriceStopped("market.bounds", MA, 0, 2) in play(state, "P2: letter MA")[1]
    assert refusal(state, "P2: letter FO") == ("letter.place", "good-not-in-play", {"island": FO})


def test_a_letter_is_not_a_sale():
    state, _ = play(start(**LETTER), "P2: letter ME", "P1: sell none", "P2: sell none", "P3: sell none")
    assert prices(state) == [3, 1, 3]


def test_any_part_of_the_warehouse_may_be_sold():
    sales = "none, MA2, MA7, ME1, MA2 MA7, MA2 ME1, MA7 ME1, MA2 MA7 ME1"
    assert legal(start(**SALE), P1) == [f"sell {sale}" for sale in sales.split(", ")]


@pytest.mark.parametrize("round", [3, 4])
@pytest.mark.parametrize(
    ("sale", "name"), [("IB6", "IB6"), ("MA2 MA2", "MA2"), ("MA7 X", "X"), ("FO1", "FO1")]
)
def test_a_card_that_is_not_in_the_warehouse_cannot_be_sold(round, sale, name):
    found = refusal(start(**SALE | {"round": round}), f"P1: sell {sale}")
    assert found == ("sale.choose", "card-not-in-warehouse", {"seat": P1, "card": card(name)})


def test_round_four_allows_no_keeping():
    state = start(**SALE | {"round": 4})
    assert (legal(state, P1), legal(state, P2)) == (["sell MA2 MA7 ME1"], ["sell none"])
    assert refusal(state, "P3: sell IB6") == ("sale.final", "must-sell-all", {"seat": P3})
    assert play(state, "P3: sell IB6 MA9")[1] == [SaleChosen("sale.final", P3, cards("MA9 IB6"))]


def test_a_choice_waits_for_the_others_and_cannot_be_changed():
    before = start(**SALE)
    state, events = play(before, "P3: sell MA9")
    assert events == [SaleChosen("sale.choose", P3, cards("MA9"))]
    assert (state.to_act, state.table, legal(state, P3)) == ((P1, P2), before.table, [])
    assert refusal(state, "P3: sell none")[:2] == ("turn.order", "not-your-turn")


def test_the_sale_pays_current_prices_then_supply_moves_each_price_one_step():
    state = start(**SALE, prices={"MA": 5, "ME": 6, "IB": 0}, scores=[3, 1, -2], gone="ME12")
    state, events = play(state, "P1: sell MA2 MA7", "P2: sell none", "P3: sell IB6")
    assert events[1:] == [
        CardSold("sale.pay", P1, card("MA2"), 5, 8),
        CardSold("sale.pay", P1, card("MA7"), 5, 13),
        CardsKept("sale.keep", P1, cards("ME1")),
        CardSold("sale.pay", P3, card("IB6"), 0, -2),
        CardsKept("sale.keep", P3, cards("MA9")),
        PriceMoved("sale.supply", MA, -1, 5, 4),
        PriceMoved("sale.supply", ME, 1, 6, 6),
        PriceStopped("market.bounds", ME, 6, 1),
        PriceMoved("sale.supply", IB, -1, 0, 0),
        PriceStopped("market.bounds", IB, 0, 1),
    ]
    assert (state.scores, prices(state)) == ((13, 1, -2), [4, 6, 0])
    assert (state.position()["warehouses"], state.position()["gone"]) == (
        ["ME1", "", "MA9"],
        "MA2 MA7 ME12 IB6",
    )


def test_the_order_of_the_choices_changes_nothing():
    choices = ["P1: sell MA2", "P2: sell none", "P3: sell MA9 IB6"]
    assert len({play(start(**SALE), *order)[0] for order in permutations(choices)}) == 1


def test_closing_the_llotja_resets_the_round_and_returns_tricks_and_repelled_corsairs_to_the_deck():
    state = start(
        **SALE,
        trump="IB",
        lighter="P2",
        tricks=[4, 3, 3],
        repelled=[1, 2, 0],
        played="ME5 X",
        smoke=[0, 1, 2],
    )
    state, _ = play(state, "P1: sell none", "P2: sell none", "P3: sell none")
    kept = {"warehouses": ["MA2 MA7 ME1", "", "MA9 IB6"], "prices": {"MA": 3, "ME": 3, "IB": 3}}
    assert state == start(round=4, smoke=[0, 1, 2], **kept)
    assert state.to_act == (CHANCE,)


@pytest.mark.parametrize("opener", range(5))
def test_the_next_round_is_opened_by_the_next_seat_or_by_who_would_have_led(opener):
    position = {"players": 5, "phase": "sale", "opener": f"P{opener + 1}", "leader": "P3"}
    sales = [f"P{seat}: sell none" for seat in range(1, 6)]
    assert play(start(**position), *sales)[0].table.opener == [1, 2, 3, 4, 0][opener]
    assert play(start({"opener": "last_trick"}, **position), *sales)[0].table.opener == P3


@pytest.mark.parametrize(
    ("lang", "sold", "unsold"),
    [
        ("en", "Mallorca was sold", "Menorca was not sold"),
        ("fr", "Majorque a trouvé preneur", "Minorque n’a rien vendu"),
    ],
)
def test_the_supply_move_says_whether_the_good_was_sold_even_at_a_bound(lang, sold, unsold):
    state = start(**SALE, prices={"MA": 0, "ME": 6})
    _, events = play(state, "P1: sell MA2", "P2: sell none", "P3: sell none")
    told = [describe(state.game, event, lang=lang) for event in events if event.clause == "sale.supply"]
    assert told[0].startswith(sold)
    assert told[1].startswith(unsold)


def test_a_price_falls_only_under_a_negative_change():
    moves = [PriceMoved("letter.place", MA, change, 3, 3 + change) for change in (-1, 0, 1)]
    assert [move.falls for move in moves] == [True, False, False]
