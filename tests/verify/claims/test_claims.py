"""Claims, their verdicts and their evidence."""

import pytest

from talaia_rules import Match, game_names, new_game
from talaia_rules.records import check_record
from talaia_rules.talaia import Talaia, TalaiaState
from talaia_rules.talaia.events import PriceMoved
from talaia_rules.verify import ClaimError, Transition, always, assert_claims, can_happen, verify
from tests.verify.toy import Roll, ToyState, toy


def result(claim, **settings):
    (only,) = verify(toy(), claim, **{"moves": 600} | settings).results
    return only


def test_a_claim_that_holds_counts_the_cases_that_met_its_precondition():
    rolls = []

    @always(given=lambda step: isinstance(step.move, Roll))
    def rolls_score_nothing(step: Transition[ToyState]) -> bool:
        rolls.append(step.move)
        return step.before.scores == step.after.scores

    found = result(rolls_score_nothing)
    assert (found.status, found.passed, found.smallest) == ("held", True, None)
    assert (found.cases, found.exercised) == (600, len(rolls))
    assert found.exercised == pytest.approx(300, abs=30)


@pytest.mark.parametrize("kind", [always, can_happen])
def test_a_claim_never_exercised_does_not_pass(kind):
    @kind(given=lambda state: state.die == 7)
    def sevens(state: ToyState) -> bool:
        return True

    found = result(sevens)
    assert (found.status, found.passed, found.exercised) == ("unexercised", False, 0)


def test_a_counterexample_is_shrunk_and_also_reached_from_the_start():
    @always()
    def the_last_turn_scores_little(step: Transition[ToyState]) -> bool:
        return bool(step.after.to_act) or step.after.scores[1] - step.before.scores[1] < 6

    found = result(the_last_turn_scores_little, moves=2000)
    assert (found.status, found.passed) == ("false", False)
    assert found.smallest.position == {"turn": 5}
    assert [str(move) for _, move in found.smallest.moves] == ["roll 6", "take"]
    assert found.real_game.position is None and len(found.real_game.moves) == 12


def test_a_witness_must_come_from_a_real_game():
    @can_happen()
    def a_hundred_points(state: ToyState) -> bool:
        return state.scores[0] >= 100

    found = result(a_hundred_points)
    assert (found.status, found.passed, found.real_game) == ("set-up-only", False, None)
    assert result(a_hundred_points, situations=False).status == "not-witnessed"


def test_what_a_position_was_set_up_with_is_no_counterexample():
    @always()
    def nobody_has_99(state: ToyState) -> bool:
        return state.scores[0] != 99

    assert result(nobody_has_99).status == "held"


def test_the_start_itself_can_be_a_counterexample():
    @always()
    def someone_has_scored(state: ToyState) -> bool:
        return any(state.scores)

    found = result(someone_has_scored)
    assert (found.status, found.real_game.moves, found.smallest.moves) == ("false", (), ())


def test_steering_finds_a_whole_game_that_sampling_misses():
    # Six rolls come to 33 or more in 84 ways, and all must be taken: 84 games in 12^6, or one in 35,000.
    def lucky(match: Match[ToyState]) -> bool:
        return sum(match.state.scores) >= 33

    assert result(can_happen()(lucky)).status == "not-witnessed"
    found = result(can_happen(toward=lambda match: sum(match.state.scores))(lucky), moves=1000)
    assert (found.status, found.passed) == ("witnessed", True)
    assert found.smallest == found.real_game
    assert sum(found.real_game.match().state.scores) >= 33 and found.real_game.position is None


def divides(state: ToyState) -> bool:
    return 1 / state.die > 0


def forgets_to_return(state: ToyState) -> bool:
    pass


def forgets_all(state: ToyState) -> bool:
    return (score < 0 for score in state.scores)


def exits(state: ToyState) -> bool:
    raise SystemExit(0)


@pytest.mark.parametrize(
    ("test", "line", "cause"),
    [
        (divides, 1, "ZeroDivisionError"),
        (forgets_to_return, 0, "True or False, not a NoneType"),
        (forgets_all, 0, "True or False, not a generator"),
        (exits, 1, "SystemExit"),
    ],
)
def test_a_claim_that_raises_is_at_fault_and_gives_no_counterexample(test, line, cause):
    found = result(always()(test))
    assert (found.status, found.passed, found.smallest) == ("faulty", False, None)
    assert f"test_claims.py, line {test.__code__.co_firstlineno + line}: " in found.fault
    assert cause in found.fault
    with pytest.raises(ClaimError, match=cause):
        assert_claims(toy(), always()(test), moves=50)


@pytest.mark.parametrize("claims", [[], [divides]])
def test_there_must_be_claims(claims):
    with pytest.raises(ClaimError, match="at least one claim"):
        verify(toy(), claims)


@always(given=lambda step: step.cites("market.smoke"))
def smoke_never_lowers_a_price(step: Transition[TalaiaState]) -> bool:
    return all(moved.change > 0 for moved in step.events_of(PriceMoved))


def test_one_claim_holds_under_one_reading_and_fails_a_test_under_the_other():
    game = Talaia(players=3)
    assert_claims(game.with_options({"smoke_market": "ignored"}), smoke_never_lowers_a_price, moves=600)
    with pytest.raises(AssertionError, match=r"(?s)FALSE: smoke_never_lowers_a_price.*position\.hands"):
        assert_claims(game, smoke_never_lowers_a_price, moves=200)


def test_a_seed_decides_the_answer():
    @can_happen()
    def a_shared_win(state: ToyState) -> bool:
        return len(state.winners) == 2

    assert result(a_shared_win, seed=1) == result(a_shared_win, seed=1) != result(a_shared_win, seed=2)


@pytest.mark.deep
@pytest.mark.parametrize("name", game_names())
def test_the_built_in_invariants_pass_with_the_defaults(name):
    results = assert_claims(new_game(name)).results
    assert all(check_record(found.smallest).status == "ok" for found in results if found.smallest)
