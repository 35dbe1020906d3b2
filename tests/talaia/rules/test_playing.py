"""Playing a card: turns, following, corsairs, fire and smoke, and which clause refuses first."""

import pytest

from talaia_rules import CHANCE, IllegalMove, Move
from talaia_rules.talaia import Declaration
from talaia_rules.talaia.events import CardPlayed, CorsairPlayed, FireLit, IslandLed, SmokeCalled
from tests.talaia.support import IB, MA, ME, P1, P2, P3, P4, card, legal, play, refusal, start

HANDS = ["MA5 ME1 X", "ME3 IB2 X", "MA9 ME4 X", "ME5 IB9 X"]
LIT = {"trump": "ME", "lighter": "P4"}
FREE = {"corsair_lead": "free"}


def after(*moves, options=None, **position):
    """The four hands, once P1 and the next seats have made these moves."""
    state = start(options, hands=HANDS, **position)
    return play(state, *(f"P{n}: {move}" for n, move in enumerate(moves, 1)))[0] if moves else state


def test_play_goes_clockwise_from_the_leader():
    state = after(leader="P3")
    for seat, move in ((P3, "ME4"), (P4, "ME5"), (P1, "ME1"), (P2, "ME3")):
        assert state.to_act == (seat,)
        assert [other for other in range(4) if state.legal_moves(other)] == [seat]
        state, _ = play(state, f"P{seat + 1}: {move}")
    assert state.to_act == (P4,)


def test_a_move_out_of_turn_is_refused_before_anything_else():
    assert refusal(after(), "P2: MA12 fire") == (
        "turn.order",
        "not-your-turn",
        {"actor": P2, "to_act": (P1,)},
    )
    assert refusal(after(), "chance: MA5")[:2] == ("turn.order", "not-your-turn")
    assert refusal(after(), "P5: MA5")[:2] == ("turn.order", "no-such-seat")
    assert refusal(start(phase="over"), "P1: MA5") == ("turn.order", "game-over", {})


@pytest.mark.parametrize(
    ("phase", "position", "right"),
    [
        ("deal", {}, ["deal"]),
        ("tricks", {"hands": HANDS}, ["MA5", "X board"]),
        ("letters", {"stored": ["X", "MA1", "MA2"]}, ["letter MA"]),
        ("sale", {"stored": ["MA5", "MA1", "MA2"]}, ["sell none"]),
    ],
)
def test_a_move_of_the_wrong_kind_for_the_phase_is_refused(phase, position, right):
    state = start(phase=phase, **position)
    wrong = [
        state.game.parse_move(text)
        for text in ("deal", "MA5", "X board", "letter MA", "sell none")
        if text not in right
    ]
    for move in (*wrong, Move(), None):
        found = state.refusal(CHANCE if phase == "deal" else P1, move)
        assert (found.clause, found.reason, found.data) == (
            "turn.order",
            "wrong-kind-of-move",
            {"phase": phase},
        )


def test_an_illegal_move_raises_with_its_clause():
    with pytest.raises(IllegalMove, match=r"P3 holds a card of Mallorca.*\[play\.follow\]"):
        after("MA5", "ME3", "ME4")


@pytest.mark.parametrize(
    ("earlier", "position", "move", "clause", "reason", "data"),
    [
        ([], {}, "MA9 fire", "play.own-card", "card-not-held", {"seat": P1, "card": card("MA9")}),
        (["ME1"], {}, "IB9", "play.own-card", "card-not-held", {"seat": P2, "card": card("IB9")}),
        (["ME1"], LIT, "IB2 fire", "play.follow", "must-follow", {"seat": P2, "led": ME}),
        (["X board", "ME3"], {}, "MA9", "play.follow", "must-follow", {"seat": P3, "led": ME}),
        (["X board"], {}, "X board", "play.corsair-lead", "no-island-led", {"seat": P2}),
        (["X pillage"], LIT, "IB2 fire", "play.corsair-lead", "no-island-led", {"seat": P2}),
        (["ME1"], {}, "X board", "corsair.board", "could-follow", {"seat": P2, "led": ME}),
        ([], LIT, "MA5 fire", "fire.once", "already-lit", {"trump": ME}),
        (["MA5", "IB2 fire", "MA9"], {}, "ME5 fire", "fire.once", "already-lit", {"trump": IB}),
        (
            [],
            {"smoke": [0] * 4},
            "MA5 fire smoke",
            "fire.light",
            "may-not-light",
            {"seat": P1, "leads": True},
        ),
        (["ME1"], {}, "ME3 fire", "fire.light", "may-not-light", {"seat": P2, "leads": False}),
        (
            ["MA5 smoke"],
            {"smoke": [1, 0, 2, 2]},
            "IB2 fire smoke",
            "smoke.supply",
            "no-smoke-left",
            {"seat": P2},
        ),
        (["MA5", "IB2 smoke"], {}, "MA9 smoke", "smoke.once", "already-smoked", {"island": IB}),
    ],
)
def test_the_first_clause_that_applies_refuses_a_play(earlier, position, move, clause, reason, data):
    assert refusal(after(*earlier, **position), f"P{len(earlier) + 1}: {move}") == (clause, reason, data)


@pytest.mark.parametrize(
    ("earlier", "position", "moves"),
    [
        ([], {}, "MA5, MA5 smoke, ME1, ME1 smoke, X board, X pillage"),
        ([], {"smoke": [0, 2, 2, 2]}, "MA5, ME1, X board, X pillage"),
        (["ME1"], {"smoke": [0, 1, 0, 0]}, "ME3, ME3 smoke, X pillage"),
        (["MA5 smoke"], {}, "ME3, ME3 fire, IB2, IB2 fire, X board, X pillage"),
        (["MA5 smoke"], LIT, "ME3, IB2, X board, X pillage"),
        (["X board"], {}, "ME3, ME3 smoke, IB2, IB2 smoke, X pillage"),
        (["X board", "IB2 smoke"], {}, "MA9, MA9 fire, ME4, ME4 fire, X board, X pillage"),
        (["X board", "ME3 smoke"], {"options": FREE}, "MA9, MA9 fire, ME4, ME4 fire, X board, X pillage"),
        (["ME1 smoke"], {"options": FREE}, "ME3, X pillage"),
    ],
)
def test_the_legal_plays_come_in_the_order_of_the_hand(earlier, position, moves):
    state, seat = after(*earlier, **position), len(earlier)
    assert legal(state, seat) == moves.split(", ")
    assert not any(refusal(state, f"P{seat + 1}: {move}") for move in moves.split(", "))


def test_corsairs_are_listed_once_however_many_are_held_and_one_is_played():
    state = start(hands=["X X X", "ME1 ME2 ME3", "IB1 IB2 IB3"])
    assert legal(state, P1) == ["X board", "X pillage"]
    assert play(state, "P1: X board")[0].position()["hands"][P1] == "X X"


def test_fire_and_smoke_may_go_on_one_card():
    state, events = play(after("MA5", smoke=[0, 2, 1, 1]), "P2: IB2 smoke fire")
    assert events == [
        CardPlayed("play.own-card", P2, card("IB2")),
        FireLit("fire.light", P2, IB),
        SmokeCalled("smoke.call", P2, IB, 1, by_leader=False, with_fire=True),
    ]
    position = state.position()
    assert (position["trump"], position["lighter"], position["smoke"]) == ("IB", "P2", [0, 1, 1, 1])
    assert (position["trick"], position["prices"]["IB"]) == (["MA5", "IB2 fire smoke"], 2)


def test_a_player_who_declined_may_light_later():
    state = start(hands=["MA1 MA2 MA3 MA4", "ME1 ME2 ME3 ME4", "IB1 IB2 IB3 IB4"])
    _, events = play(state, "P1: MA1", "P2: ME1", "P3: IB1", "P1: MA2", "P2: ME2 fire")
    assert FireLit("fire.light", P2, ME) in events


def test_a_corsair_is_declared():
    assert play(after(), "P1: X board")[1] == [CorsairPlayed("corsair.board", P1, Declaration.BOARD)]
    assert play(after(), "P1: X pillage")[1] == [CorsairPlayed("corsair.declare", P1, Declaration.PILLAGE)]


@pytest.mark.parametrize(("options", "binding"), [({}, True), (FREE, False)])
def test_after_a_corsair_lead_the_first_island_card_alone_sets_the_led_island(options, binding):
    _, events = play(after("X board", "X pillage", options=options), "P3: MA9")
    assert events == [
        CardPlayed("play.own-card", P3, card("MA9")),
        IslandLed("play.corsair-lead", MA, binding),
    ]
    assert len(play(after("X board", options=options), "P2: ME3")[1]) == 2
    assert len(play(after("X board", "ME3", options=options), "P3: ME4")[1]) == 1
    assert len(play(after(options=options), "P1: MA5")[1]) == 1


def count_lines(state, depth):
    if depth == 0:
        return 1
    seat = state.to_act[0]
    return sum(count_lines(state.step(seat, move)[0], depth - 1) for move in state.legal_moves(seat))


def test_move_counts_when_nobody_can_follow():
    """A trick is 2 × 2 × 2 cards, with smoke by nobody or one of three, and fire by nobody or one of two.

    After two plays that is 2 × 2 × 3 × 2. The Llotja then offers P1 two sales.
    """
    state = start(hands=["MA1 MA2", "ME1 ME2", "IB1 IB2"])
    assert [count_lines(state, depth) for depth in (1, 2, 3, 4)] == [4, 24, 8 * 4 * 3, 8 * 4 * 3 * 2]


def test_move_counts_with_a_corsair_lead():
    """No smoke; P1 has two declarations. P2's MA1 binds P3 (1 play); ME1 frees P3 (2 cards, lit or not).

    Under the free reading P2 may also light: P3 then has 2 plays, and otherwise 4.
    """
    position = {"hands": ["X X", "MA1 ME1", "MA2 IB1"], "smoke": [0, 0, 0]}
    assert count_lines(start(**position), 3) == 2 * (1 + 4)
    assert count_lines(start(FREE, **position), 3) == 2 * 2 * (2 + 4)


@pytest.mark.parametrize(
    ("moves", "ruled"),
    [
        (["P1: MA1 smoke"], True),
        (["P1: MA1", "P2: ME1 fire smoke"], True),
        (["P1: MA1", "P2: ME1 smoke"], False),
    ],
)
def test_smoke_rests_on_a_ruling_when_the_leader_calls_it_or_it_goes_with_the_fire(moves, ruled):
    _, events = play(start(hands=["MA1 MA2", "ME1 ME2", "IB1 IB2"]), *moves)
    assert (events[-1].clause, events[-1].meets_ruled_edge()) == ("smoke.call", ruled)


@pytest.mark.parametrize(("before", "seat"), [((), P2), (("P2: MA9",), P3), (("P2: MA9", "P3: MA1"), P1)])
def test_smoke_rests_on_a_ruling_when_the_leader_calls_it_and_not_when_a_follower_does(before, seat):
    hands = ["MA5 ME1", "MA9 ME3", "MA1 ME5"]
    _, events = play(start(hands=hands, leader="P2"), *before, f"P{seat + 1}: {hands[seat][:3]} smoke")
    (called,) = (event for event in events if isinstance(event, SmokeCalled))
    assert called.meets_ruled_edge() is (seat == P2)
