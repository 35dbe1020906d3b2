"""The PettingZoo environment, and the numbering of actions that trained agents depend on."""

import copy
import pickle
import subprocess
import sys
from random import Random

import pytest

from talaia_rules import CHANCE, InputError, OptionError, new_game
from talaia_rules.kit import kit_of
from talaia_rules.kit.encoding import Encoding
from talaia_rules.play import play_match
from talaia_rules.registry import BUILT_IN
from tests.support import unavailable

try:
    import numpy as np
    from pettingzoo.test import api_test, seed_test

    from talaia_rules.adapters.pettingzoo import env
except ImportError:
    env = None

# PettingZoo warns of any masked observation, except in its own games, which it lists by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)
each_game = pytest.mark.parametrize("name", BUILT_IN)


@pytest.fixture(autouse=True)
def _extra():
    if env is None:
        unavailable("the pettingzoo extra is not installed")


def random_steps(table, seed):
    """Play an episode, pausing before each step with the selected agent."""
    rng = Random(seed)
    table.reset(seed=seed)
    for agent in table.agent_iter():
        yield agent
        table.step(rng.choice(list(table.unwrapped.moves(agent)) or [None]))


@each_game
@pytest.mark.parametrize(("version", "cap"), [(1, 1), (2, 1), (1, 40), (2, 250)])
def test_api_test(name, version, cap):
    table = env(name, version=version, max_moves=cap)
    for seat, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seat)
    api_test(table, num_cycles=100)


@each_game
def test_seed_test(name):
    seed_test(lambda: env(name), num_cycles=20)


@each_game
def test_only_the_selected_agent_has_a_mask_and_news(name):
    table = env(name, max_moves=70)
    for agent in random_steps(table, 1):
        if table.terminations[agent] or table.truncations[agent]:
            break
        match = table.unwrapped.match
        for seat, other in enumerate(table.possible_agents):
            mask = table.observe(other)["action_mask"]
            assert mask.sum() == (len(match.state.legal_moves(seat)) if other == agent else 0)
            assert bool(table.infos[other]) == (other == agent)


def test_an_agent_is_told_each_of_its_events_once():
    table, told = env("plan-de-secours"), []
    for agent in random_steps(table, 2):
        if agent == "player_1":
            told += table.infos[agent]["events"]
    assert tuple(told) == table.unwrapped.match.seen_by(1)


def test_version_2_tells_an_agent_each_of_its_events_once_by_a_method():
    table, told = env("plan-de-secours", version=2), []
    for agent in random_steps(table, 2):
        if agent == "player_1":
            told += table.unwrapped.events(agent)
    assert tuple(told) == table.unwrapped.match.seen_by(1)


@each_game
def test_version_2_gives_every_agent_an_empty_info_at_every_step(name):
    """TorchRL and Tianshou stack infos into arrays, so they take no objects, and no keys that come and go."""
    table = env(name, version=2, max_moves=60)
    assert table.metadata["name"] == f"{name.replace('-', '_')}_v2"
    for _ in random_steps(table, 1):
        assert table.infos == {agent: {} for agent in table.agents}


@pytest.mark.parametrize("name", ["talaia", "plan-de-secours"])
def test_both_versions_number_these_games_alike(name):
    def episode(version):
        table = env(name, version=version, max_moves=40)
        return [
            (table.unwrapped.moves(agent), list(table.observe(agent)["observation"]))
            for agent in random_steps(table, 1)
        ]

    assert episode(1) == episode(2)


def tables(name):
    """The fewest players under the default options, and the most with every reading and switch changed."""
    kind = type(new_game(name))
    changed = {spec.name: spec.allowed[-1] for spec in kind.options_type.specs() if not spec.is_number}
    return new_game(name, kind.player_counts[0]), new_game(name, kind.player_counts[-1], changed)


@each_game
def test_each_legal_move_has_its_own_number_and_secrets_change_no_feature(name):
    rng = Random(3)
    for game in tables(name):
        codec, probes, state = kit_of(game).encoding().codec(game), kit_of(game).probes(), game.start()
        shape = [(key, len(block)) for key, block in codec.features(state.view(None)).items()]
        for _ in range(200):
            if not state.to_act:
                break
            actor = state.to_act[0]
            if actor is CHANCE:
                state, _ = state.step(actor, state.random_outcome(rng))
                continue
            view = state.view(actor)
            actions, features = codec.actions(view), codec.features(view)
            assert len(actions) == len(view.legal_moves) and set(actions.values()) == set(view.legal_moves)
            assert min(actions) >= 0 and max(actions) < codec.action_count
            assert [(key, len(block)) for key, block in features.items()] == shape
            if rng.random() < 0.1:
                assert codec.features(probes.disguised(state, actor, rng).view(actor)) == features
            state, _ = state.step(actor, rng.choice(view.legal_moves))


def numbered(game, position, seat=0):
    actions = kit_of(game).encoding().codec(game).actions(game.start(position).view(seat))
    return {number: str(move) for number, move in actions.items()}


def test_talaias_numbering_is_as_documented():
    game = new_game("talaia", 4)
    assert env(game).metadata["name"] == "talaia_v1"

    position = {"hands": ["ME2 X", "MA2 MA6", "MA3 MA7", "MA4"], "leader": "P4", "trick": ["MA1"]}
    assert numbered(game, position) == {
        52: "ME2",
        53: "ME2 fire",
        54: "ME2 smoke",
        55: "ME2 fire smoke",
        192: "X board",
        193: "X pillage",
    }
    letters = numbered(game, {"phase": "letters", "stored": ["X", "", "", ""]})
    assert letters == {194: "letter MA", 195: "letter ME", 196: "letter IB", 197: "letter FO"}
    sale = {"round": 2, "phase": "sale", "warehouses": ["IB1", "", "", ""], "stored": ["MA9", "", "", ""]}
    assert numbered(game, sale) == {198: "sell none", 199: "sell MA9", 200: "sell IB1", 201: "sell MA9 IB1"}


def numbers_met(game, *bots):
    """The number of each move that is offered in a short match."""
    codec, met = kit_of(game).encoding().codec(game), {}
    for step in play_match(game, bots, cap=150).transitions():
        if step.actor is not CHANCE:
            met |= {str(move): number for number, move in codec.actions(step.before.view(step.actor)).items()}
    return met


def test_plan_de_secours_numbering_is_as_documented():
    game = new_game("plan-de-secours", 3, components={"tiles": "S S S L L L R R R X X X"})
    assert env(game).metadata["name"] == "plan_de_secours_v1"
    assert env(game).action_space("player_0").n == 6 + 4 * 4
    documented = {"lost": 0, "pass": 1, "L": 6, "L turned 90": 7, "R": 10, "S turned 270": 17, "X": 18}
    assert documented.items() <= numbers_met(game, "random").items()


def test_tobagos_numbering_is_as_documented():
    game = new_game("tobago", 2)
    assert env(game).metadata["name"] == "tobago_v1"
    assert env(game).action_space("player_0").n == 2788
    assert env(game.with_options({"amulet_roses": True})).action_space("player_0").n == 2788 + 30 * 30
    met = numbers_met(game, "random")
    assert (met["end"], met["swap"], met["place explorer A0"], met["place explorer B1"]) == (0, 2, 1708, 1749)
    legs = {text: number for text, number in met.items() if text.startswith("go ")}
    assert legs and legs == {text: 17 + 40 * "ABC".index(text[3]) + int(text[4:]) for text in legs}
    laid = [(game.parse_move(text), number) for text, number in met.items() if text.startswith("clue ")]
    assert laid and all(number == 137 + 64 * (move.treasure - 1) + move.clue - 1 for move, number in laid)


def test_an_observation_holds_the_agents_own_hand_and_starts_from_its_seat():
    table = env("talaia")
    table.reset(seed=4)
    seen, layout = table.observe("player_1")["observation"], table.unwrapped.layout
    hand = table.unwrapped.match.state.view(1).hand
    assert seen[layout["hand"]].sum() == 13
    assert seen[layout["hand"]][12 * ["MA", "ME", "IB", "FO"].index(hand[0].island) + hand[0].rank - 1] == 1
    assert list(seen[layout["to_act"]]) == [0, 0, 0, 1]
    assert list(seen[layout["prices"]]) == [2, 2, 2, 2]


def test_the_games_options_outlive_reset():
    game = new_game("talaia", 3, {"start_price": 5})
    table = env(game)
    table.reset(seed=0, options={"start_price": 1, "junk": object()})
    assert table.unwrapped.match.game == game
    assert list(table.observe("player_0")["observation"][table.unwrapped.layout["prices"]]) == [5, 5, 5, 0]


def test_a_seed_fixes_the_episodes_that_follow_it():
    def deals():
        table = env("talaia")
        for seed in (np.int64(5), None, None):
            table.reset(seed=seed)
            yield table.unwrapped.match

    assert list(deals()) == list(deals())
    assert len(set(deals())) == 3


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize(("seeds", "games"), [([], 3), ([None], 3), ([5], 1)])
def test_copies_deal_the_same_games_only_after_a_seed(duplicate, seeds, games):
    table = env("talaia")
    for seed in seeds:
        table.reset(seed=seed)
    copies = [table, duplicate(table), duplicate(table)]
    for each in copies:
        each.reset()
    assert len({each.unwrapped.match for each in copies}) == games


def test_the_winners_share_a_reward_of_one():
    table, rewards = env("talaia"), {}
    for agent in random_steps(table, 6):
        _, rewards[agent], terminated, truncated, _ = table.last(observe=False)
        assert not truncated and (terminated or rewards[agent] == 0)
    winners = table.unwrapped.match.state.winners
    assert rewards == {f"player_{seat}": (seat in winners) / len(winners) for seat in range(4)}


@each_game
@pytest.mark.parametrize("cap", [1, 9])
def test_a_long_match_is_truncated_and_pays_nothing(name, cap):
    table = env(name, max_moves=cap)
    endings = [table.last(observe=False)[1:4] for _ in random_steps(table, 7)]
    assert endings[-len(table.possible_agents) :] == [(0, False, True)] * len(table.possible_agents)
    actors = [actor for actor, _ in table.unwrapped.match.moves]
    first_action = next(count for count, actor in enumerate(actors, 1) if actor is not CHANCE)
    assert len(actors) == max(cap, first_action)


@pytest.mark.parametrize("action", [None, -1, 213, 10**30, "MA1", 1.5])
def test_a_forbidden_action_is_an_error_that_changes_nothing(action):
    table = env("talaia")
    table.reset(seed=0)
    before = table.unwrapped.match
    with pytest.raises(InputError, match="player_0 cannot take action"):
        table.step(action)
    assert table.unwrapped.match is before


@pytest.mark.parametrize(
    "wrong", [{"version": 0}, {"version": 3}, {"max_moves": 0}, {"render_mode": "rgb_array"}]
)
def test_wrong_settings_are_refused(wrong):
    with pytest.raises(OptionError):
        env("talaia", **wrong)


def test_rendering_shows_no_hand_and_an_environment_pickles():
    table = env("talaia", version=1, render_mode="ansi")
    table.reset(seed=0)
    assert "Prices" in table.render()
    assert str(table.unwrapped.match.state.view(0).hand[0]) not in table.render()
    assert pickle.loads(pickle.dumps(table)).unwrapped.match == table.unwrapped.match


def test_the_plain_numbering_serves_a_game_that_has_none():
    game = new_game("talaia")
    view = game.start({"phase": "letters", "stored": ["", "X", "", ""], "scores": [1, 2, 3, 4]}).view(1)
    codec = Encoding().codec(game)
    assert codec.actions(view) == dict(enumerate(view.legal_moves))
    assert codec.features(view) == {"seat": [0, 1, 0, 0], "to_act": [1, 0, 0, 0], "scores": [2, 3, 4, 1]}


@pytest.mark.parametrize(("adapter", "library"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")])
def test_a_missing_extra_says_how_to_install_it(adapter, library):
    code = f"import sys; sys.modules[{library!r}] = None; import talaia_rules.adapters.{adapter}"
    stderr = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert "MissingExtra" in stderr and f'pip install ".[{adapter}]"' in stderr
