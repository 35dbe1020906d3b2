"""House rules: each decision can be replaced, and no impossible answer gets into a state."""

import runpy
from pathlib import Path
from random import Random

import pytest

from talaia_rules import CHANCE, IllegalMove, describe
from talaia_rules.core.claims import Transition, broken
from talaia_rules.house import HouseRuleError, HouseRules, forbid, replace
from talaia_rules.play import play_match
from talaia_rules.talaia import CORSAIR, PlaceLetter, Sell, Talaia, decisions
from talaia_rules.talaia.decisions import PriceChange, Win
from talaia_rules.talaia.events import (
    CardSold,
    FireScored,
    GameWon,
    LeadPassed,
    PriceMoved,
    Scored,
    SmokeRegained,
    TrickVoided,
    TrickWon,
)
from tests.talaia.support import FO, IB, MA, ME, P1, P2, P3, card, legal, play, prices, refusal

HOUSES = Path(__file__).parents[2] / "docs" / "houses"
ALL = [decision.usual for decision in Talaia.types.decisions]

TRICK = {"hands": ["MA5 ME1 ME2", "MA9 ME3 ME4", "ME5 ME6 X"]}, "P1: MA5", "P2: MA9", "P3: X pillage"
LAST_TRICK = (
    {"hands": ["MA5 ME1", "MA9 ME3", "MA1 ME5"], "trump": "IB", "lighter": "P1"},
    *("P1: MA5", "P2: MA9", "P3: MA1"),
)
SALE = (
    {"phase": "sale", "stored": ["MA1", "MA2", "IB1"], "prices": {"MA": 4}},
    *("P1: sell MA1", "P2: sell MA2", "P3: sell none"),
)
LETTER = {"phase": "letters", "stored": ["MA1", "X", "IB1"]}, "P2: letter ME"
LAST_SALE = (
    {"round": 4, "phase": "sale", "stored": ["", "", ""], "scores": [9, 9, 4], "smoke": [0, 1, 2]},
    *("P1: sell none", "P2: sell none", "P3: sell none"),
)


def under(*rules, players=3):
    return Talaia(players).with_house(HouseRules(Talaia, "test", rules=rules))


def from_file(name):
    return Talaia(3).with_house(runpy.run_path(str(HOUSES / f"{name}.py"))["HOUSE"])


def answered(decision, answer, position, *lines):
    return play(under(replace(decision, en="Ours.")(lambda *facts: answer)).start(position), *lines)


def random_steps(game, seed):
    rng, state = Random(seed), game.start()
    while state.to_act:
        actor = state.to_act[0]
        move = state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor))
        step = Transition(state, actor, move, *state.step(actor, move))
        yield step
        state = step.after


def test_the_public_functions_are_the_decisions():
    assert {function.__name__ for function in ALL} == {name for name in decisions.__all__ if name.islower()}


@pytest.mark.parametrize(
    ("decision", "answer", "line", "event"),
    [
        (decisions.smoke_winner, 0, TRICK, TrickWon("trick.smoke", P1, card("MA5"))),
        (decisions.trump_winner, 0, TRICK, TrickWon("trick.trump", P1, card("MA5"))),
        (decisions.boarding_winner, 2, TRICK, TrickWon("trick.boarding", P3, CORSAIR)),
        (decisions.highest_winner, 0, TRICK, TrickWon("trick.highest", P1, card("MA5"))),
        (decisions.highest_winner, None, TRICK, TrickVoided("trick.winner", P1)),
        (decisions.trick_winner, Win(2), TRICK, TrickWon("trick.winner", P3, CORSAIR)),
        (decisions.trick_winner, Win(0, "trick.trump"), TRICK, TrickWon("trick.winner", P1, card("MA5"))),
        (decisions.trick_winner, None, TRICK, TrickVoided("trick.winner", P1)),
        (decisions.price_changes, [PriceChange(IB, 9)], TRICK, PriceMoved("market.effect", IB, 9, 2, 6)),
        (decisions.price_changes, [PriceChange(IB, 1, "x")], TRICK, PriceMoved("market.effect", IB, 1, 2, 3)),
        (decisions.points_for_tricks, 5, LAST_TRICK, Scored("score.tricks", P3, 0, 5, 5)),
        (decisions.points_for_corsairs, -1, LAST_TRICK, Scored("score.repelled", P2, 0, -1, 0)),
        (decisions.points_for_fire, 7, LAST_TRICK, FireScored("score.fire", P1, True, 7, 7)),
        (decisions.next_leader, P3, TRICK, LeadPassed("turn.order", P3)),
        (decisions.letter_changes, [PriceChange(IB, 3)], LETTER, PriceMoved("letter.place", IB, 3, 2, 5)),
        (decisions.payment, 11, SALE, CardSold("sale.pay", P2, card("MA2"), 11, 11)),
        (decisions.supply_change, -2, SALE, PriceMoved("sale.supply", ME, -2, 2, 0)),
        (decisions.winners, [P3], LAST_SALE, GameWon("game.winner", (P3,), 4)),
    ],
)
def test_a_replaced_decision_takes_effect(decision, answer, line, event):
    state, events = answered(decision, answer, *line)
    assert event in events
    assert all(describe(state.game, event, lang=lang) for lang in ("en", "fr"))
    assert state.game.start(state.position()) == state


def test_a_house_may_give_back_spent_smoke_and_no_more():
    position, *lines = SALE
    state, events = answered(decisions.smoke_regained, 1, position | {"smoke": [0, 1, 0]}, *lines)
    assert events[-3:] == [SmokeRegained("smoke.spent", seat, 1, left) for seat, left in enumerate((1, 2, 1))]
    assert state.view(None).smoke == (1, 2, 1)
    with pytest.raises(HouseRuleError, match="2 is not a whole number from 0 to 1"):
        answered(decisions.smoke_regained, 2, position | {"smoke": [0, 1, 0]}, *lines)


def test_a_house_names_the_opener_and_the_corsairs_repelled():
    assert answered(decisions.next_opener, P3, *SALE)[0].position()["opener"] == "P3"
    position = answered(decisions.repelled_corsairs, 1, *TRICK)[0].position()
    assert (position["repelled"], position["played"]) == ([0, 1, 0], "MA5 MA9")


def test_a_decision_is_told_the_facts():
    told = []

    def spy(usual):
        return replace(usual, en="As usual.")(lambda *facts: told.append(facts[-1]) or usual(*facts))

    game = under(spy(decisions.trick_winner), spy(decisions.next_opener))
    start = game.start(
        {**TRICK[0], "round": 2, "opener": "P3", "leader": "P1", "trump": "IB", "lighter": "P2"}
    )
    play(start, *TRICK[1:])
    plays = tuple(game.parse_move(line[4:]) for line in TRICK[1:])
    assert told.pop() == decisions.PlayedTrick(plays, IB, P1, {MA: 2, ME: 2, IB: 2}, round=2, tricks_left=1)
    play(game.start({**SALE[0], "leader": "P2", "tricks": [1, 2, 3], "repelled": [0, 0, 1]}), *SALE[1:])
    after_supply = {MA: 3, ME: 3, IB: 3}
    assert told == [
        decisions.RoundResult(
            1,
            P1,
            P2,
            (1, 2, 3),
            (0, 0, 1),
            None,
            None,
            after_supply,
            (4, 4, 0),
            (2, 2, 2),
            ((), (), (card("IB1"),)),
        )
    ]


@replace(decisions.points_for_tricks, en="Each trick scores 1 point. The last trick scores 2 more.")
def last_trick(game, result, seat):
    return decisions.points_for_tricks(game, result, seat) + (2 if seat == result.last_winner else 0)


@pytest.mark.parametrize(
    ("hands", "plays", "scores"),
    [
        (["MA5 ME1", "MA9 ME3", "MA1 ME5"], ["MA5", "MA9", "MA1"], (1, 3, 0)),
        (["ME1 X", "ME3 X", "ME5 X"], ["X pillage"] * 3, (1, 0, 0)),
    ],
)
def test_the_last_trick_may_score_more_for_its_winner_and_not_for_who_led_a_void_one(hands, plays, scores):
    start = under(last_trick).start({"hands": hands, "tricks": [1, 0, 0]})
    assert play(start, *(f"P{seat}: {move}" for seat, move in enumerate(plays, 1)))[0].scores == scores


def test_points_may_go_by_the_last_winning_card_and_the_smoke_left():
    rule = replace(decisions.points_for_tricks, en="Ours.")(
        lambda game, result, seat: result.last_card.rank + 10 * result.smoke[seat]
    )
    start = under(rule).start({"hands": LAST_TRICK[0]["hands"], "smoke": [0, 1, 2]})
    assert play(start, *LAST_TRICK[1:])[0].scores == (9, 19, 29)


def test_a_sale_may_pay_by_scores_tricks_and_trump():
    rule = replace(decisions.payment, en="Ours.")(
        lambda sales, seat, card: sales.scores[seat] + sales.tricks[seat] + 100 * (card.island is sales.trump)
    )
    position = {**SALE[0], "scores": [10, 20, 0], "tricks": [1, 2, 3], "trump": "MA", "lighter": "P1"}
    assert play(under(rule).start(position), *SALE[1:])[0].scores == (121, 142, 0)


def test_whoever_the_house_names_leads_the_next_trick_and_the_winner_keeps_the_trick():
    state, _ = answered(decisions.next_leader, P3, *TRICK)
    assert (state.to_act, state.view(None).tricks) == ((P3,), (0, 1, 0))
    assert answered(decisions.next_leader, P3, *LAST_TRICK)[0].position()["leader"] == "P2"


STEPS = (decisions.smoke_winner, decisions.trump_winner, decisions.boarding_winner, decisions.highest_winner)
POINTS = (decisions.points_for_tricks, decisions.points_for_corsairs, decisions.points_for_fire)
NO_AMOUNT = (None, 1.5, True, "1", 1001, -1001)
IMPOSSIBLE = [
    *((step, TRICK, (-1, 3, False, "0", Win(0))) for step in STEPS),
    (decisions.trick_winner, TRICK, (0, Win(3), Win(-1), Win(None), Win(1.5, "trick.highest"))),
    (
        decisions.price_changes,
        TRICK,
        (None, {MA: 1}, [(MA, 1)], [PriceChange(FO, 1)], [PriceChange("MA", 1)]),
    ),
    (decisions.price_changes, TRICK, [[PriceChange(MA, amount)] for amount in NO_AMOUNT]),
    (decisions.repelled_corsairs, TRICK, (-1, 2, None, True)),
    *((points, LAST_TRICK, NO_AMOUNT) for points in POINTS),
    (decisions.payment, SALE, NO_AMOUNT),
    (decisions.supply_change, SALE, NO_AMOUNT),
    (decisions.next_leader, TRICK, (-1, 3, None)),
    (decisions.letter_changes, LETTER, (None, -2, [PriceChange(FO, 1)], [PriceChange(MA, 1.5)])),
    (decisions.smoke_regained, SALE, (-1, 1, None)),
    (decisions.next_opener, SALE, (-1, 3, None, "P1")),
    (decisions.winners, LAST_SALE, (0, None, [], [3], [-1], [2, 2], "0", [[0]])),
]


@pytest.mark.parametrize(("decision", "line", "answers"), IMPOSSIBLE)
def test_an_impossible_answer_is_an_error_of_the_house(decision, line, answers):
    for answer in answers:
        with pytest.raises(HouseRuleError, match="is impossible"):
            answered(decision, answer, *line)


def test_the_two_orders_of_precedence_override_the_clauses_that_they_order():
    assert {each.clause: set(each.overrides) for each in Talaia.types.decisions if each.overrides} == {
        "trick.winner": {"trick.smoke", "trick.trump", "trick.boarding", "trick.highest", "trick.void"},
        "market.effect": {"market.requisition", "market.pillage", "market.rise"},
    }


def test_every_decision_is_shown_to_refuse():
    assert {decision for decision, *_ in IMPOSSIBLE} == set(ALL)


def wild_answers(rng):
    def place(trick, *facts):
        return rng.choice([None, None, *range(len(trick))])

    return {
        **dict.fromkeys(STEPS, place),
        **dict.fromkeys((*POINTS, decisions.payment, decisions.supply_change), lambda *_: rng.randint(-9, 9)),
        decisions.trick_winner: lambda game, trick: rng.choice([None, Win(0), Win(2)]),
        decisions.price_changes: lambda *_: [PriceChange(MA, rng.randint(-9, 9)), PriceChange(MA, 1)],
        decisions.repelled_corsairs: lambda game, trick, _: int(CORSAIR in [p.card for p in trick.plays]),
        decisions.smoke_regained: lambda game, result, seat: int(result.smoke[seat] == 0),
        decisions.next_opener: lambda *_: rng.randrange(3),
        decisions.next_leader: lambda *_: rng.randrange(3),
        decisions.letter_changes: lambda *_: [PriceChange(MA, rng.randint(-9, 9)), PriceChange(ME, 1)],
        decisions.winners: lambda standings: [P2],
    }


@pytest.mark.parametrize("decision", Talaia.types.decisions, ids=lambda decision: decision.clause)
def test_an_invariant_holds_under_any_answer_unless_it_names_the_replaced_clause(decision):
    game = under(replace(decision.usual, en="Anything.")(wild_answers(Random(1))[decision.usual]))
    replaced = {decision.clause, *decision.overrides}
    claims = [claim for claim in game.invariants() if replaced.isdisjoint(claim.clauses)]
    assert {"cards_are_conserved", "prices_stay_within_bounds", "secrets_reach_their_owner_alone"} <= {
        claim.name for claim in claims
    }
    for step in random_steps(game, 3):
        assert broken(claims, step) == []


def test_club_night_lets_the_last_boarder_win_and_pays_1_for_a_corsair():
    position = {"hands": ["ME1 X", "MA5 ME2", "ME3 X"], "repelled": [0, 1, 0]}
    state, events = play(from_file("club-night").start(position), "P1: X board", "P2: MA5", "P3: X board")
    assert TrickWon("trick.boarding", P3, CORSAIR) in events
    assert state.scores == (0, 1, 1)


def test_club_night_forbids_smoke_in_the_last_trick_only():
    game = from_file("club-night")
    last = game.start(LAST_TRICK[0])
    assert legal(last, P1) == ["MA5", "ME1"] == [str(move) for move in last.view(P1).legal_moves]
    assert refusal(last, "P1: MA5 smoke")[0] == "house.late-smoke"
    with pytest.raises(IllegalMove):
        play(last, "P1: MA5 smoke")
    assert "MA5 smoke" in legal(game.start(TRICK[0]), P1)


def test_the_glutted_market_falls_for_each_card_and_breaks_a_tie_by_smoke():
    game = from_file("glutted-market")
    assert prices(play(game.start(SALE[0]), *SALE[1:])[0]) == [2, 3, 3]
    assert play(game.start(LAST_SALE[0]), *LAST_SALE[1:])[0].winners == (P2,)


def test_the_heuristic_bot_keeps_to_a_ban():
    @forbid("hoard", en="No card is sold alone before round 4, and no letter names Ibiza.")
    def hoard(view, move):
        if isinstance(move, PlaceLetter):
            return move.island is IB
        return isinstance(move, Sell) and view.round < 4 and len(move.cards) == 1

    assert play_match(under(hoard), "heuristic", seed=1).state.winners


def test_a_house_is_given_by_keyword_and_stays_out_of_the_repr():
    game = under()
    assert repr(game) == repr(Talaia(3))
    with pytest.raises(TypeError):
        Talaia(3, game.options, game.house)


FOUR_PLAYS = (
    {"hands": ["MA5 ME1", "MA9 ME3", "MA1 ME5", "MA2 ME6"]},
    *("P1: MA5", "P2: MA9", "P3: MA1", "P4: MA2"),
)


@pytest.mark.parametrize(
    ("decision", "answer"), [(decisions.highest_winner, int), (decisions.trick_winner, Win)]
)
def test_a_trick_of_four_has_four_places(decision, answer):
    def tricks_won(place):
        game = under(replace(decision, en="Ours.")(lambda *facts: answer(place)), players=4)
        return play(game.start(FOUR_PLAYS[0]), *FOUR_PLAYS[1:])[0].view(None).tricks

    assert tricks_won(3) == (0, 0, 0, 1)
    with pytest.raises(HouseRuleError, match="is impossible"):
        tricks_won(4)


def test_a_decision_is_told_that_one_card_of_each_hand_is_never_played():
    told = []
    game = under(
        replace(decisions.trick_winner, en="Ours.")(lambda game, trick: told.append(trick.tricks_left))
    )
    play(game.start({"hands": ["MA5 ME1 ME2 IB1", "MA9 ME3 ME4 IB2", "ME5 ME6 IB3 X"]}), *TRICK[1:])
    assert told == [2]


@pytest.mark.parametrize(("points", "ruled"), [(-1, False), (0, True), (1, False)])
def test_only_a_sale_for_nothing_rests_on_the_ruling_about_selling_at_0(points, ruled):
    _, events = answered(decisions.payment, points, *SALE)
    assert {event.meets_ruled_edge() for event in events if isinstance(event, CardSold)} == {ruled}


def test_the_lead_may_pass_to_a_seat_before_the_winner():
    assert answered(decisions.next_leader, P1, *TRICK)[0].to_act == (P1,)


def test_a_price_change_that_names_no_clause_is_the_markets():
    assert PriceChange(MA, 1).clause == "market.effect"


def test_the_facts_of_a_round_are_a_frozen_value():
    told = set()
    rule = replace(decisions.points_for_tricks, en="Ours.")(lambda game, result, seat: told.add(result) or 0)
    play(under(rule).start(LAST_TRICK[0]), *LAST_TRICK[1:])
    assert [(result.tricks, result.last_winner) for result in told] == [((0, 1, 0), P2)]


def test_an_answer_cites_a_usual_clause_only_if_it_is_the_usual_answer():
    won = [answered(decisions.trick_winner, win, *TRICK)[1][1] for win in (Win(1), Win(1, "trick.highest"))]
    assert [event.clause for event in won] == ["trick.winner", "trick.highest"]


def test_a_seat_may_take_back_all_the_smoke_that_it_has_spent():
    rule = replace(decisions.smoke_regained, en="Ours.")(lambda game, result, seat: 5 - result.smoke[seat])
    game = under(rule).with_options({"smoke_cards": 5})
    state, _ = play(game.start({**SALE[0], "smoke": [1, 2, 5]}), *SALE[1:])
    assert state.view(None).smoke == (5, 5, 5)
