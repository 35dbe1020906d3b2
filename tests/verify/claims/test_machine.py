"""The strategies, and that each check of the state machine can fail."""

import subprocess
import sys
from random import Random

import hypothesis
import pytest
from hypothesis import Phase, find, given, settings

from talaia_rules import Match, OptionError
from talaia_rules.talaia import Talaia
from talaia_rules.verify import GameMachine, always, games, matches, states, transitions
from tests.support import ROOT
from tests.verify.toy import Toy, ToyState, toy

UNSHRUNK = settings(phases=[Phase.generate], max_examples=30, report_multiple_bugs=False)


def run(machine):
    """As `machine.run`, less the time that shrinking a failure takes."""
    hypothesis.stateful.run_state_machine_as_test(machine, settings=UNSHRUNK)


def test_a_sound_game_passes_and_every_move_reaches_the_hooks():
    seen = []

    class Machine(GameMachine):
        games = toy(must_take_six=True)

        def begin(self, match):
            self.state = match.state

        def check(self, transition):
            assert (transition.before, transition.after) == (self.state, self.match.state)
            self.state = transition.after
            seen.append(transition)

    reached = Machine.run(max_examples=15)
    assert reached.moves == len(seen) == reached.clauses["turn"]
    assert reached.finished == sum(not step.after.to_act for step in seen) > 0
    assert reached.disguises and {"turn", "die"} <= set(reached.refusals)


@pytest.mark.parametrize(
    ("bug", "message"),
    [
        ("unlisted", "legal_moves and refusal disagree on P.: leave"),
        ("unrefused", "refusal and step disagree"),
        ("leak", "shows a secret"),
        ("forgetful", "does not read back"),
    ],
)
def test_a_faulty_game_fails_with_its_record(bug, message):
    class Machine(GameMachine):
        games = toy(bug=bug)

    with pytest.raises(AssertionError, match=message) as failure:
        run(Machine)
    assert any('game = "toy"' in note for note in failure.value.__notes__)


def test_a_false_claim_fails():
    @always()
    def nobody_scores(state: ToyState) -> bool:
        return state.scores[1] == 0

    class Machine(GameMachine):
        games = toy()

        def claims(self, game):
            return (nobody_scores,)

    with pytest.raises(AssertionError, match="nobody_scores is false"):
        run(Machine)


def test_a_changed_earlier_state_fails():
    class Machine(GameMachine):
        games = toy()

        def check(self, transition):
            object.__setattr__(transition.before, "scores", (-1, -1))

    with pytest.raises(AssertionError, match="an earlier state has changed"):
        run(Machine)


@settings(max_examples=20)
@given(games("talaia", players=5, options={"Start_Price": "4"}))
def test_what_is_named_is_held_fixed(game):
    assert (game.players, game.options.start_price) == (5, 4)


def test_games_shrink_to_few_players_and_the_defaults():
    assert find(games(Talaia), lambda game: True, random=Random(0)) == Talaia(players=3)
    assert find(games(Toy), lambda game: game.options.chatty, random=Random(0)) == toy(chatty=True)


@pytest.mark.parametrize("wrong", [{"players": 9}, {"options": {"smoke": 1}}])
def test_a_wrong_table_is_refused_at_once(wrong):
    with pytest.raises(OptionError):
        games(Talaia, **wrong)


@settings(max_examples=15)
@given(matches(games(), max_moves=30))
def test_matches_of_any_game_replay(match):
    assert match.move_count <= 30
    assert Match.loads(match.dumps()) == match


@settings(max_examples=15)
@given(transitions(toy()))
def test_transitions_are_real_steps(step):
    assert step.before.step(step.actor, step.move) == (step.after, step.events)


def test_states_reach_the_end_of_a_real_game():
    found = find(states(toy(), situations=False), lambda state: not state.to_act, settings=UNSHRUNK)
    assert max(found.scores) <= 18


def test_only_the_strategies_and_the_machine_need_hypothesis():
    script = """
import sys
sys.modules["hypothesis"] = None
from talaia_rules import MissingExtra, verify
from talaia_rules.talaia import Talaia
print(verify.compare(Talaia(), Talaia().with_options({"start_price": 3}), games=0).example.kind)
for name in "games", "GameMachine":
    try:
        getattr(verify, name)
    except MissingExtra as error:
        print(error)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=ROOT)
    assert run.stdout.startswith("start\n") and run.stdout.count('pip install ".[verify]"') == 2
