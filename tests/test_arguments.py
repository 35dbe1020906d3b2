"""Whole numbers of any type are integers, and an argument of the wrong kind gets a `RulesError`."""

import pickle
from random import Random

import numpy as np
import pytest

from talaia_rules import CHANCE, Match, RulesError, clauses, describe, new_game, sketch, to_json
from talaia_rules.explain import explain, option_notes, rulings
from talaia_rules.plan_de_secours import PlanDeSecours
from talaia_rules.play import PossibleWorlds, balance_report, make_bot, play_match, simulate
from talaia_rules.records import Record, check_record
from talaia_rules.registry import BUILT_IN
from talaia_rules.rulebook import check_language, draw, draw_moves, rulebook, stepping_page
from talaia_rules.talaia import Options, Talaia
from talaia_rules.verify import compare, load_claims, verify

GAME = Talaia(3)
MATCH = play_match(GAME, "random", cap=4)
STATE = MATCH.state
VIEW = STATE.view(0)
OTHER = GAME.with_options({"corsair_lead": "free"})

WITH_NUMBERS = {
    "players": lambda n: (Talaia(n(3)), PlanDeSecours(n(3)), new_game("tobago", n(3)).players),
    "options": lambda n: (Options(fire_bonus=n(2)), GAME.with_options({"fire_bonus": n(2)})),
    "position": lambda n: GAME.start({"scores": [n(1), n(2), n(3)]}).scores,
    "at": lambda n: (MATCH.at(n(2)).move_count, len(MATCH.transitions(n(2)))),
    "seen_by": lambda n: MATCH.seen_by(n(1), n(0)),
    "record": lambda n: Record(
        GAME, ((n(0), MATCH.moves[-1][1]),), {"round": n(1)}, expect={"round": n(1)}
    ).dumps(),
    "play_match": lambda n: play_match(GAME, "random", seed=n(1), index=n(1), cap=n(3)).moves,
    "simulate": lambda n: simulate(GAME, n(1), bots="random", seed=n(1), cap=n(5)),
    "verify": lambda n: verify(GAME, seed=n(1), moves=n(2)).seed,
    "compare": lambda n: compare(GAME, OTHER, seed=n(1), games=n(0), moves=n(2), cap=n(2)).seed,
    "draw_moves": lambda n: draw_moves(MATCH, n(0), seat=n(1)).svg,
    "stepping_page": lambda n: stepping_page(MATCH.at(1), seat=n(1)),
}

every_kind = pytest.mark.parametrize("kind", [np.int64, float])


def same(found, expected):
    """Equal, and with no NumPy value or float where the other has an `int`."""
    return found == expected and repr(found) == repr(expected) and b"numpy" not in pickle.dumps(found)


@every_kind
@pytest.mark.parametrize("name", WITH_NUMBERS)
def test_a_whole_number_of_any_type_gives_the_same_result(name, kind):
    assert same(WITH_NUMBERS[name](kind), WITH_NUMBERS[name](int))


@every_kind
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_seat_of_any_type_plays(name, kind):
    match, rng = Match(new_game(name)), Random(0)
    while match.state.to_act == (CHANCE,):
        match = match.play(CHANCE, match.state.random_outcome(rng))
    state, seat = match.state, match.state.to_act[0]
    move = state.legal_moves(seat)[0]
    assert same(state.legal_moves(kind(seat)), state.legal_moves(seat))
    assert same(state.view(kind(seat)), state.view(seat))
    assert same(match.play(kind(seat), move).transitions(), match.play(seat, move).transitions())


def test_numpys_other_scalars_are_read_and_never_kept():
    names = Match(GAME, names=list(np.array(["Ann", "Bo", "Cy"]))).names
    assert same(names, ("Ann", "Bo", "Cy"))
    assert same(new_game("tobago", options={"volcano": np.True_}).options.volcano, True)
    assert same(Talaia(np.array(3)), GAME) and same(Talaia(np.float32(3)), GAME)


def test_a_whole_float_in_a_record_is_saved_as_an_integer():
    text = 'game = "talaia"\nplayers = 3.0\nmoves = []\nposition.round = 1.0\nexpect.round = 1.0\n'
    assert Record.loads(text).dumps() == Record.loads(text.replace(".0", "")).dumps()


@pytest.mark.parametrize(
    "call",
    [
        lambda: sketch("talaia", VIEW),
        lambda: sketch(GAME, STATE),
        lambda: sketch(GAME, VIEW, names=3),
        lambda: sketch(GAME, VIEW, names=[1, 2, 3]),
        lambda: clauses("talaia"),
        lambda: describe("talaia", MATCH.seen_by(0)[0]),
        lambda: describe(GAME, STATE),
        lambda: to_json(STATE),
        lambda: Match(Talaia),
        lambda: Match(GAME, STATE),
        lambda: Match.loads(MATCH),
        lambda: Match.loads(MATCH.dumps(), dict),
        lambda: Record.of(STATE),
        lambda: Record.of(MATCH, ["P1"]),
        lambda: Record("talaia", ()),
        lambda: Record(GAME, ["P1: MA5"]),
        lambda: Record(GAME, (), expect={"round": 1.5}).dumps(),
        lambda: Record(GAME, (("P1", "MA5"),)).dumps(),
        lambda: Record.load(None),
        lambda: Record.of(MATCH).save(None),
        lambda: check_record(MATCH),
        lambda: check_record(Record.of(MATCH, {"nonsense": 1})),
        lambda: explain(STATE),
        lambda: rulings("talaia"),
        lambda: option_notes("talaia"),
        lambda: play_match("talaia"),
        lambda: play_match(GAME, index=0.5),
        lambda: play_match(GAME, seed=True),
        lambda: play_match(GAME, cap="many"),
        lambda: make_bot("talaia", "random", Random(0)),
        lambda: make_bot(GAME, "random", 0),
        lambda: PossibleWorlds("talaia", VIEW, ()),
        lambda: PossibleWorlds(GAME, VIEW, MATCH),
        lambda: simulate(GAME, 1, executor=2),
        lambda: balance_report(MATCH),
        lambda: draw(MATCH),
        lambda: draw_moves(STATE),
        lambda: stepping_page(STATE),
        lambda: rulebook("talaia"),
        lambda: check_language("talaia", "en"),
        lambda: verify("talaia"),
        lambda: verify(GAME, len),
        lambda: compare("talaia", OTHER),
        lambda: load_claims(None),
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused(call):
    with pytest.raises(RulesError):
        call()
