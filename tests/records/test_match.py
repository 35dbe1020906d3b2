import copy
import pickle
from random import Random

import pytest

from talaia_rules import CHANCE, IllegalMove, InputError, Match, RecordError, new_game
from talaia_rules.plan_de_secours import PlanDeSecours
from talaia_rules.talaia import Talaia
from talaia_rules.talaia.events import HandDealt, HandDealtUnseen
from tests.conformance.samples import every_game, matches, played_on

GAME = Talaia(players=3)
POSITION = {"hands": ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]}


def trick(*texts, **labels):
    match = Match(GAME, POSITION, **labels)
    for seat, text in enumerate(texts):
        match = match.play(seat, GAME.parse_move(text))
    return match


def test_playing_leaves_the_earlier_match_as_it_was():
    before = trick("MA5")
    after = before.play(1, GAME.parse_move("IB2"))
    assert (before.move_count, after.move_count) == (1, 2)
    assert before.state.to_act == (1,)
    assert [(actor, str(move)) for actor, move in after.moves] == [(0, "MA5"), (1, "IB2")]


def test_an_illegal_move_raises_with_its_clause():
    with pytest.raises(IllegalMove) as raised:
        trick("MA5", "IB2", "ME4")
    assert raised.value.clause == "play.follow"
    assert pickle.loads(pickle.dumps(raised.value)).refusal == raised.value.refusal


def test_rewinding_gives_the_match_as_it_stood():
    texts = ("MA5", "IB2", "MA9")
    assert [trick(*texts).at(n) for n in range(4)] == [trick(*texts[:n]) for n in range(4)]


@pytest.mark.parametrize("n", [-1, 2, 0.5, True, "1", None])
def test_a_move_number_that_was_not_reached_is_refused(n):
    for call in (trick("MA5").at, lambda since: trick("MA5").seen_by(0, since)):
        with pytest.raises(InputError, match="not from 0 to 1"):
            call(n)


def test_matches_differ_by_moves_names_and_title():
    assert trick("MA5") != trick("ME1")
    assert trick("MA5") != trick("MA5", title="other")
    assert trick("MA5") != trick("MA5", names=["a", "b", "c"])
    assert trick("MA5") != "MA5"


def test_matches_that_reach_one_state_by_other_moves_differ():
    start = Match(GAME, {"phase": "sale", "stored": ["MA1", "MA2", "MA3"]})
    keep = GAME.parse_move("sell none")
    first, second = start.play(0, keep).play(1, keep), start.play(1, keep).play(0, keep)
    assert first.state == second.state
    assert first != second


def test_a_seat_sees_its_own_hand_and_only_the_size_of_the_others():
    match = Match(GAME)
    match = match.play(CHANCE, deal := match.state.random_outcome(Random(1)))
    hands = [seen.event for seen in match.seen_by(1) if seen.clause == "deal.size"]
    unseen = [HandDealtUnseen("deal.size", seat, 13) for seat in range(3)]
    assert hands == [unseen[0], HandDealt("deal.size", 1, deal.hands[1]), unseen[2]]
    assert [seen.event for seen in match.seen_by(None) if seen.clause == "deal.size"] == unseen


def test_seen_events_start_from_a_move():
    match = trick("MA5", "IB2 smoke", "X pillage")
    assert [(seen.move, seen.clause) for seen in match.seen_by(0, since=1)][:3] == [
        (1, "play.own-card"),
        (1, "smoke.call"),
        (2, "corsair.declare"),
    ]
    assert match.seen_by(0, since=3) == ()
    with pytest.raises(InputError, match="no seat -1"):
        match.seen_by(-1)


def test_repr_shows_no_secret():
    assert repr(trick("MA5")) == "<Match of talaia, 3 players, 1 moves>"


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_game_saved_at_any_move_loads_equal(players):
    game = new_game("talaia", players, {"spent_letters": "return", "fire_bonus": 5})
    match = played_on(
        Match(game, names=[f'"{n}" é\\' for n in range(players)], title="a\nb"), Random(players), 999
    )
    assert match.state.winners
    for n in range(players - 3, match.move_count + 1, 3):
        assert Match.loads(match.at(n).dumps()) == match.at(n)


@every_game
def test_a_saved_match_of_any_game_loads_equal_and_saves_the_same(name):
    for match in matches(name)[::2]:
        loaded = Match.loads(match.dumps())
        assert loaded == match
        assert loaded.dumps() == match.dumps()


def test_loading_can_insist_on_a_game():
    assert Match.loads(trick().dumps(), Talaia).game == GAME
    with pytest.raises(RecordError, match="a record of talaia, not of plan-de-secours"):
        Match.loads(trick().dumps(), PlanDeSecours)


def test_a_long_match_compares_hashes_pickles_and_saves():
    match, rng = Match(new_game("tobago", 2)), Random(0)
    while match.move_count < 3000:
        state = match.state
        actor = state.to_act[0]
        moves = [move for move in state.legal_moves(actor) if "dig" not in str(move)] or state.legal_moves(
            actor
        )
        match = match.play(actor, state.random_outcome(rng) if actor is CHANCE else rng.choice(moves))
    twin = pickle.loads(pickle.dumps(match))
    assert twin == match == copy.deepcopy(match) == Match.loads(match.dumps())
    assert hash(twin) == hash(match)


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        ({"names": ["a", "b"]}, "names: expected a list of 3"),
        ({"names": "abc"}, "names: expected a list of 3"),
        ({"names": ["a", 2, "c"]}, "names: P2: expected text"),
        ({"names": ["a", "b", "c" * 201]}, "limit of 200"),
        ({"title": "\udc80"}, "title: .* not valid Unicode"),
    ],
)
def test_labels_that_could_not_be_saved_are_refused(labels, cause):
    with pytest.raises(InputError, match=cause):
        Match(GAME, **labels)


def test_a_typed_match_takes_a_class_and_not_a_game():
    with pytest.raises(InputError, match="expected a game's class"):
        Match.loads(Match(GAME).dumps(), GAME)
