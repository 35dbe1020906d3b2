"""Talaia in OpenSpiel: its own checks, and its Python ISMCTS bot."""

import gc
import pickle
from random import Random

import pytest

from talaia_rules import InputError, OptionError, new_game
from tests.support import unavailable

try:
    import numpy as np
    import pyspiel
    from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
    from open_spiel.python.observation import make_observation

    import talaia_rules.adapters.openspiel  # noqa: F401
except ImportError:
    pyspiel = None


@pytest.fixture(autouse=True)
def _extra():
    if pyspiel is None:
        unavailable("the openspiel extra is not installed")


def advanced(state, rng, actions):
    for _ in range(actions):
        if not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("talaia(players=3,spent_letters=return,corsair_lead=free)", 1),
        pytest.param("talaia", 5, marks=pytest.mark.deep),
        pytest.param("talaia(players=5)", 5, marks=pytest.mark.deep),
    ],
)
def test_random_sim_test(name, games):
    ends = []
    pyspiel.random_sim_test(
        pyspiel.load_game(name),
        num_sims=games,
        serialize=True,
        verbose=False,
        state_checker_fn=lambda state: ends.append(state.is_terminal()),
    )
    assert len(ends) > games * 250


@pytest.mark.parametrize("opening", [250, pytest.param(0, marks=pytest.mark.deep)])
def test_the_python_ismcts_bot_plays_to_the_end(opening):
    game, rng, random_state = pyspiel.load_game("talaia(players=3)"), Random(1), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, random_state), 1.0, 4, random_state=random_state
    )
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
    state = advanced(game.new_initial_state(), rng, opening)
    while not state.is_terminal():
        state.apply_action(
            bot.step(state) if state.current_player() == 0 else rng.choice(state.legal_actions())
        )
    assert state.match.state.winners and sum(state.returns()) == pytest.approx(1)


def test_a_resampled_state_looks_the_same_to_its_player_alone():
    game, rng = pyspiel.load_game("talaia"), Random(2)
    state = game.new_initial_state()
    for actions in (0, 20, 40, 41, 30, 60):
        advanced(state, rng, actions)
        twin = state.resample_from_infostate(1, pyspiel.UniformProbabilitySampler(actions, 0.0, 1.0))
        assert twin.information_state_string(1) == state.information_state_string(1)
        assert twin.observation_string(1) == state.observation_string(1)
        assert twin.observation_tensor(1) == state.observation_tensor(1)
        assert len(twin.history()) == len(state.history())
        assert str(game.deserialize_state(twin.serialize())) == str(twin)
    assert twin.information_state_string(2) != state.information_state_string(2)
    spectator = make_observation(game, pyspiel.IIGObservationType(True, True, pyspiel.PrivateInfoType.NONE))
    assert spectator.string_from(twin, 2) == spectator.string_from(state, 2)


def test_generate_playthrough_reaches_the_end_and_lists_private_observations():
    lines = generate_playthrough.playthrough_lines("talaia(players=3)", seed=0)
    assert "IsTerminal() = True" in lines
    assert any(line.startswith('PrivateObservationString(2) = "seat 2\\nhand [') for line in lines)


def dealt_in_order():
    """Three players, dealt MA1, MA2, MA3 and so on round the table, then three corsairs."""
    state = pyspiel.load_game("talaia(players=3)").new_initial_state()
    for card in [*range(36), 48, 48, 48]:
        state.apply_action(card)
    return state


def private_observer(state, *, recalls):
    kind = pyspiel.IIGObservationType(
        public_info=False, perfect_recall=recalls, private_info=pyspiel.PrivateInfoType.SINGLE_PLAYER
    )
    return make_observation(state.get_game(), kind)


def test_a_private_observation_holds_the_seats_own_cards_alone():
    state = dealt_in_order()
    observer = private_observer(state, recalls=False)
    observer.set_from(state, 1)
    assert list(observer.dict) == ["hand", "stored", "choice"]
    assert list(np.flatnonzero(observer.tensor)) == [*range(1, 36, 3), 48]
    hand = [f'"{island}{rank}"' for island in ("MA", "ME", "IB") for rank in (2, 5, 8, 11)]
    assert (
        observer.string_from(state, 1) == f'seat 1\nhand [{", ".join(hand)}, "X"]\nstored null\nchoice null'
    )


@pytest.mark.parametrize("recalls", [False, True])
def test_another_seats_public_play_changes_no_private_observation(recalls):
    state = dealt_in_order()
    observer = private_observer(state, recalls=recalls)
    before = observer.string_from(state, 1)
    assert before.replace("seat 1", "seat 2") != observer.string_from(state, 2)
    assert observer.string_from(state.child(0), 1) == before


def test_every_action_has_its_own_name_whether_or_not_it_is_legal():
    state = dealt_in_order()
    for source in (state, state.get_game(), state.get_game().new_initial_state()):
        names = [source.action_to_string(1, action) for action in range(214)]
        assert len(set(names)) == 214
        assert [names[action] for action in (0, 55, 193, 197, 198, 203)] == [
            *("MA1", "ME2 fire smoke", "X pillage", "letter FO", "sell none", "sell #1 #3")
        ]
        assert [source.action_to_string(-1, action) for action in (48, 49)] == ["deal X", "action 49"]
        assert source.action_to_string(0, 214) == "action 214"


def test_a_card_is_dealt_as_often_as_the_deck_holds_it():
    state = pyspiel.load_game("talaia").new_initial_state()
    assert dict(state.chance_outcomes()) == {**dict.fromkeys(range(48), 1 / 52), 48: 4 / 52}
    state.apply_action(0)
    state.apply_action(48)
    assert dict(state.chance_outcomes()) == {**dict.fromkeys(range(1, 48), 1 / 50), 48: 3 / 50}
    with pytest.raises(InputError, match="action 0 is not legal"):
        state.apply_action(0)


def test_parameters_are_the_games_options_and_survive_pickling():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("talaia", {"players": 5, "smoke_cards": 0})))
    state = game.new_initial_state()
    del game
    gc.collect()
    assert advanced(state, Random(0), 60).match.game == new_game("talaia", 5, {"smoke_cards": 0})
    with pytest.raises(OptionError):
        pyspiel.load_game("talaia(players=9)")
