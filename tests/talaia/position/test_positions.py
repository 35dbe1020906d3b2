"""Typed positions: what is left out, and what makes one well formed."""

import pytest
from attrs import evolve

from talaia_rules import CHANCE, PositionError
from talaia_rules.talaia import Talaia
from tests.talaia.support import IB, MA, ME, P1, P3, play, run_of, start

HANDS = ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]
AFTER_ONE, AFTER_TWO = ["ME1 ME2", *HANDS[1:]], ["ME1 ME2", "ME3 IB3", HANDS[2]]
SALE = {"phase": "sale", "stored": ["MA1", "ME1", "IB1"]}


def test_what_is_left_out_takes_its_default():
    assert start(round=2, hands=["ME2 MA5", ["IB3", "IB2"], "X MA9"], prices={"ME": 0}).position() == {
        "round": 2,
        "phase": "tricks",
        "opener": "P2",
        "leader": "P2",
        "trick": [],
        "hands": ["MA5 ME2", "IB2 IB3", "MA9 X"],
        "prices": {"MA": 2, "ME": 0, "IB": 2},
        "trump": "",
        "lighter": "",
        "tricks": [0, 0, 0],
        "repelled": [0, 0, 0],
        "smoke": [2, 2, 2],
        "warehouses": ["", "", ""],
        "stored": ["", "", ""],
        "choices": ["", "", ""],
        "played": "",
        "gone": "",
        "scores": [0, 0, 0],
        "undealt": f"MA1 MA2 MA3 MA4 MA6 MA7 MA8 MA10 MA11 MA12 "
        f"ME1 {run_of(ME, 3, 12)} IB1 {run_of(IB, 4, 12)} X X X",
    }


def test_every_key_is_kept_and_written_back():
    position = {
        "round": 3,
        "phase": "sale",
        "opener": "P2",
        "leader": "P1",
        "hands": ["", "", ""],
        "trick": [],
        "prices": {"MA": 6, "ME": 0, "IB": 3},
        "trump": "IB",
        "lighter": "P1",
        "tricks": [5, 0, 4],
        "repelled": [2, 0, 1],
        "smoke": [0, 2, 1],
        "warehouses": ["MA1 MA2", "", "MA3"],
        "stored": ["MA4", "", "MA5"],
        "choices": ["sell MA1 MA4", "sell none", ""],
        "played": f"{run_of(ME, 1, 12)} {run_of(IB, 1, 12)}",
        "gone": "MA6 MA7 X",
        "undealt": run_of(MA, 8, 12),
        "scores": [9, 0, -1],
    }
    state = start(**position)
    assert (state.position(), state.to_act) == (position, (P3,))


@pytest.mark.parametrize(("players", "openers"), [(3, [0, 1, 2, 0]), (5, [0, 1, 2, 3])])
def test_the_opener_goes_by_rotation(players, openers):
    assert [start(players=players, round=round).table.opener for round in (1, 2, 3, 4)] == openers


def test_the_phase_and_round_are_inferred():
    assert (start(scores=[1, 2, 3]).to_act, start(hands=HANDS).to_act) == ((CHANCE,), (P1,))
    assert [start(phase=phase).table.round for phase in ("deal", "sale", "over")] == [1, 1, 4]


@pytest.mark.parametrize(
    "stated",
    [{}, {"smoke": [2, 1, 2]}, {"trump": "IB", "lighter": "P2"}],
    ids=["charged and lit by the trick", "smoke as it now stands", "fire as it now stands"],
)
def test_a_trick_on_the_table_is_as_if_it_had_been_played(stated):
    played, _ = play(start(hands=HANDS), "P1: MA5", "P2: IB2 fire smoke")
    assert start(hands=AFTER_TWO, trick=["MA5", "IB2 fire smoke"], **stated) == played


@pytest.mark.parametrize("left", [0, 1, 3])
def test_stated_smoke_is_what_is_left_after_the_trick_so_far(left):
    state = start({"smoke_cards": 4}, hands=AFTER_ONE, trick=["MA5 smoke"], smoke=[left, 4, 0])
    assert state.table.smoke == (left, 4, 0)


def test_the_limits_themselves_are_well_formed():
    whole = [f"{run_of(island, 1, 12)} X" for island in (MA, ME, IB)]
    assert len(start(hands=whole).view(P1).hand) == 13
    assert start(**SALE, repelled=[4, 0, 0]).view(None).repelled == (4, 0, 0)


@pytest.mark.parametrize(
    ("position", "most", "needed"),
    [
        ({"round": 1}, 1, 39),
        ({"round": 4, "warehouses": ["IB1 IB2 IB3", "IB4", ""]}, 6, 30),
        ({"round": 1, "hands": ["ME1 ME2", "ME3 ME4", "IB1 IB2"]}, 1, 36),
        ({"round": 2, "hands": ["ME1 ME2", "ME3 ME4", "IB1 IB2"]}, 4, 33),
        ({"round": 3, "phase": "sale", "stored": ["ME1", "", "IB1"], "warehouses": ["IB2", "", ""]}, 7, 30),
        ({"round": 1, "phase": "letters", "stored": ["X", "", ""]}, 3, 36),
    ],
)
def test_enough_cards_must_be_left_for_the_next_deal(position, most, needed):
    assert len(start(**position, gone=run_of(MA, 1, most)).table.gone) == most
    with pytest.raises(
        PositionError, match=f"gone: round . deals {needed} cards, but only {needed - 1} would"
    ):
        start(**position, gone=run_of(MA, 1, most + 1))


def test_no_cards_need_be_left_after_the_last_deal():
    gone = f"{run_of(MA, 2, 12)} {run_of(ME, 2, 12)} {run_of(IB, 2, 12)} X X X X"
    assert start(**SALE, round=4, gone=gone).table.undealt == ()


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"hand": HANDS}, 'unknown key "hand"; did you mean "hands"?'),
        ({"round": 0}, "round: 0 is not a whole number from 1 to 4"),
        ({"round": 5}, "round: 5 is not a whole number from 1 to 4"),
        ({"phase": "market"}, 'phase: unknown phase "market"'),
        ({"opener": "P4"}, 'opener: "P4" is not a seat'),
        ({"hands": HANDS[:2]}, "hands: expected a list of 3 items"),
        ({"hands": ["MA5 MA13", *HANDS[1:]]}, 'hands: P1: "MA13" is not a card'),
        ({"hands": ["MA9 ME1 ME2", *HANDS[1:]]}, "MA9 is named 2 times, but the deck has 1"),
        ({"hands": HANDS, "played": "MA5"}, "MA5 is named 2 times"),
        ({"hands": HANDS, "gone": "MA5"}, "MA5 is named 2 times"),
        ({"hands": HANDS, "undealt": "MA5"}, "MA5 is named 2 times"),
        ({"hands": AFTER_ONE, "trick": ["MA9"]}, "MA9 is named 2 times"),
        ({**SALE, "round": 2, "warehouses": ["", "MA1", ""]}, "MA1 is named 2 times"),
        ({"hands": HANDS, "repelled": [2, 0, 2]}, "X is named 5 times, but the deck has 4"),
        ({"hands": HANDS, "repelled": [5, 0, 0]}, "repelled: P1: 5 is not a whole number from 0 to 4"),
        ({"hands": HANDS, "tricks": [0, -1, 0]}, "tricks: P2: -1 is not a whole number"),
        ({"hands": ["FO1 ME1 ME2", *HANDS[1:]]}, "FO1 is not in play with 3 players"),
        ({"hands": AFTER_ONE}, "hands must be equal in size, from 2 to 13; found [2, 3, 3]"),
        ({"hands": HANDS, "trick": ["MA1"]}, "found [4, 3, 3]"),
        ({"hands": ["MA1", "MA2", "MA3"]}, "found [1, 1, 1]"),
        ({"phase": "tricks"}, "found [0, 0, 0]"),
        ({"round": 4, "hands": [run_of(island, 1, 11) for island in (MA, ME, IB)]}, "from 2 to 10"),
        ({"hands": AFTER_TWO, "trick": ["MA5", "IB2", "MA9"]}, "trick: 3 items are too many; the limit is 2"),
        (
            {"hands": AFTER_ONE, "trick": ["letter MA"]},
            'trick: item 1: "letter MA" is not the play of a card',
        ),
        ({"hands": AFTER_TWO, "trick": ["ME5", "IB2"]}, 'trick: "IB2" by P2 is refused by play.follow'),
        ({"hands": AFTER_ONE, "trick": ["MA5 fire"]}, "refused by fire.light"),
        ({"hands": AFTER_TWO, "trick": ["MA5 smoke", "IB2 smoke"]}, "refused by smoke.once"),
        (
            {"hands": AFTER_ONE, "trick": ["MA5 smoke"], "smoke": [2, 2, 2]},
            "smoke: P1 has smoke on the table",
        ),
        ({"smoke": [0, 3, 0]}, "smoke: the allowance is 2 each"),
        ({"hands": HANDS, "trump": "IB"}, "trump: give both trump and lighter, or neither"),
        ({"hands": HANDS, "lighter": "P1"}, "trump: give both"),
        ({"hands": HANDS, "trump": "FO", "lighter": "P1"}, "trump: FO is not in play with 3 players"),
        ({"hands": HANDS, "trump": "MA5", "lighter": "P1"}, 'trump: "MA5" is not an island'),
        (
            {"hands": AFTER_TWO, "trick": ["MA5", "IB2 fire"], "trump": "ME", "lighter": "P2"},
            "not the fire lit",
        ),
        ({"hands": AFTER_TWO, "trick": ["MA5", "IB2 fire"], "trump": ""}, "not the fire lit"),
        ({"hands": AFTER_TWO, "trick": ["MA5", "IB2 fire"], "lighter": ""}, "not the fire lit"),
        ({"prices": {"MA": 7}}, "prices: MA: 7 is not a whole number from 0 to 6"),
        ({"prices": {"MA": 1, "Mallorca": 2}}, "prices: MA: the price is given twice"),
        ({"prices": {"FO": 1}}, "prices: FO is not in play"),
        ({"prices": [2, 2, 2]}, "prices: expected a table such as { MA = 3 }"),
        ({"warehouses": ["MA1", "", ""]}, "warehouses: in round 1 a warehouse shows at most 0 cards"),
        ({"round": 2, "warehouses": ["MA1 MA2 MA3", "", ""]}, "in round 2 a warehouse shows at most 1 cards"),
        ({"round": 3, "warehouses": ["MA1 MA2 MA3", "", ""]}, "in round 3 a warehouse shows at most 2 cards"),
        ({"round": 2, "warehouses": ["X", "", ""]}, "warehouses: a corsair never stays in a warehouse"),
        (
            {"undealt": f"{run_of(MA, 1, 12)} {run_of(ME, 1, 12)} {run_of(IB, 2, 12)} X X X"},
            "no place: IB1 X;",
        ),
        ({**SALE, "hands": HANDS}, 'hands: this needs phase = "tricks", but the phase is "sale"'),
        ({"trick": ["MA5"]}, 'trick: this needs phase = "tricks", but the phase is "deal"'),
        ({"stored": ["MA1", "", ""]}, 'stored: this needs phase = "sale", but the phase is "deal"'),
        ({"choices": ["sell none", "", ""]}, 'choices: this needs phase = "sale"'),
        ({"leader": "P2"}, "leader: this needs phase"),
        ({"round": 2, "leader": "P1"}, "leader: this needs phase"),
        ({"trump": "MA", "lighter": "P1"}, "trump: this needs phase"),
        ({"tricks": [0, 1, 0]}, "tricks: this needs phase"),
        ({"repelled": [0, 1, 0]}, "repelled: this needs phase"),
        ({"phase": "over", "played": "MA1"}, "played: this needs phase"),
        ({**SALE, "phase": "letters"}, "stored: nobody has a corsair to place as a letter"),
        ({**SALE, "stored": ["X", "", ""]}, "stored: a letter is placed before the sale"),
        ({**SALE, "stored": ["MA1 MA2", "", ""]}, "stored: P1: a seat stores one card a round"),
        ({**SALE, "choices": ["MA1", "", ""]}, 'choices: P1: "MA1" is not a sale'),
        ({**SALE, "choices": ["", "sell MA1", ""]}, 'choices: "sell MA1" by P2 is refused by sale.choose'),
        ({**SALE, "round": 4, "choices": ["sell none", "", ""]}, "refused by sale.final"),
        ({**SALE, "choices": ["sell none"] * 3}, "choices: once all have chosen the sale is over"),
        ({"phase": "over", "round": 3}, "round: the game ends after round 4"),
        (
            {"phase": "over", "warehouses": ["MA1", "", ""]},
            "warehouses: the last sale empties every warehouse",
        ),
    ],
)
def test_an_ill_formed_position_is_refused_with_its_key_and_cause(position, message):
    with pytest.raises(PositionError, match=r"^position: ") as refused:
        Talaia(3).start(position)
    assert message in str(refused.value)


@pytest.mark.parametrize("played", [3, 4])
def test_all_but_one_may_have_played(played):
    hands, trick = [*run_of(ME, 1, played).split(), "MA5 ME5"], run_of(MA, 1, played).split()
    assert start(hands=hands, trick=trick).to_act == (played,)
    with pytest.raises(PositionError, match=f"the limit is {played}"):
        start(hands=hands, trick=[*trick, "MA6"])


def test_a_score_may_be_as_far_below_zero_as_above():
    assert start(scores=[-(10**9), 0, 10**9]).scores == (-(10**9), 0, 10**9)
    with pytest.raises(PositionError, match="from -1000000000 to 1000000000"):
        start(scores=[-(10**9) - 1, 0, 0])


def test_who_is_to_act_follows_from_the_position_and_cannot_be_set():
    with pytest.raises(TypeError, match="to_act"):
        evolve(start(hands=HANDS), to_act=(P3,))


def test_a_letter_that_returns_counts_towards_the_next_deal():
    position = {"phase": "letters", "stored": ["X", "X", "ME1"], "options": {"spent_letters": "return"}}
    state, _ = play(
        start(**position, gone="MA1 MA2 MA3"),
        *("P1: letter MA", "P2: letter MA", "P1: sell none", "P2: sell none", "P3: sell none"),
    )
    assert len(state.table.undealt) == 36
    with pytest.raises(PositionError, match="round 2 deals 36 cards, but only 35 would"):
        start(**position, gone="MA1 MA2 MA3 MA4")


def test_an_endless_hand_is_refused_by_its_length():
    with pytest.raises(PositionError, match=r"hands: .*longer than the limit of 10000 characters"):
        Talaia(3).start({"hands": ["MA1 " * 2501, "", ""]})


def test_a_fire_from_an_earlier_trick_burns_on_under_a_trick_in_progress():
    view = start(hands=AFTER_ONE, trick=["MA5"], trump="IB", lighter="P3").view(None)
    assert (str(view.trump), view.lighter) == ("IB", 2)
