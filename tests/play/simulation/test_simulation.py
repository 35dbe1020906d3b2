"""`simulate` from Python."""

import gc
import pickle
import signal
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from talaia_rules import Match, OptionError
from talaia_rules.play import BrokenGame, Estimate, Interrupted, play_match, simulate
from talaia_rules.play.simulation.workers import workers
from talaia_rules.talaia import Talaia
from tests.play.bids import Bids, High, Low


def figures(standings):
    return [(side.name, side.seats, side.wins.value, side.score.value) for side in standings]


def test_a_tie_is_split_between_seats_and_kept_whole_for_their_bot():
    result = simulate(Bids(), 10, bots=[Low, High], names=["North", "East", "West"])
    assert figures(result.by_seat) == [("North", 1, 0, 2), ("East", 1, 0.5, 7), ("West", 1, 0.5, 7)]
    assert figures(result.by_bot) == [("Low", 1, 0, 2), ("High", 2, 1, 7)]
    assert (result.shared, result.moves, result.scores) == (10, Estimate(4, 4, 4), {2: 10, 7: 20})


def test_rotation_takes_each_bot_round_the_table():
    outcomes = []
    result = simulate(Bids(), 6, bots=[High, Low], rotate=True, each=outcomes.append)
    assert [outcome.winners for outcome in outcomes] == [(0,), (1,), (2,)] * 2
    assert figures(result.by_seat) == [(seat, 1, 2 / 6, 22 / 6) for seat in ("P1", "P2", "P3")]
    assert figures(result.by_bot) == [("High", 1, 1, 7), ("Low", 2, 0, 2)]


def test_a_game_that_ends_on_the_cap_is_finished_and_one_past_it_is_not():
    assert simulate(Bids(), 5, cap=4).unfinished == 0
    result = simulate(Bids(), 5, cap=3)
    assert (result.played, result.unfinished, result.finished, result.partial) == (5, 5, 0, False)
    assert (result.by_seat[0].wins, result.by_seat[0].score, result.moves, result.scores) == (
        None,
        None,
        None,
        {},
    )


def test_unfinished_games_are_left_out_of_the_figures():
    # Four deals, 126 cards and 12 sales: any letter of marque takes the game past the cap.
    outcomes = []
    result = simulate(Talaia(3), 20, cap=142, each=outcomes.append)
    finished = [outcome for outcome in outcomes if outcome.finished]
    assert 0 < len(finished) == result.finished < 20
    assert sum(seat.wins.value for seat in result.by_seat) == pytest.approx(1)
    assert result.scores == Counter(score for outcome in finished for score in outcome.scores)


def test_a_seed_gives_the_same_result_on_any_number_of_workers():
    def run(executor, seed=5):
        outcomes = []
        bots = ["heuristic", "random"]
        result = simulate(
            Talaia(3), 24, bots=bots, rotate=True, seed=seed, executor=executor, each=outcomes.append
        )
        return result, outcomes

    alone = run(None)
    with ThreadPoolExecutor(3) as threads, workers(2) as processes:
        assert run(threads) == run(processes) == alone
        assert run(processes, seed=6)[0].scores != alone[0].scores


def test_any_game_of_a_run_can_be_played_again_alone():
    outcomes = []
    simulate(Talaia(), 3, seed=9, records=True, each=outcomes.append)
    match = Match.loads(outcomes[2].record)
    assert match.moves == play_match(Talaia(), seed=9, index=2).moves
    assert (match.state.scores, match.move_count) == (outcomes[2].scores, outcomes[2].moves)


def test_check_stops_at_the_first_move_that_breaks_an_invariant():
    outcomes = []
    assert simulate(Bids(), 50, each=outcomes.append).invariants == ()
    first = next(outcome for outcome in outcomes if 9 in outcome.scores)
    with pytest.raises(BrokenGame, match=r"breaks nobody_bids_nine \(No score is 9\.\)") as raised:
        simulate(Bids(), 50, check=True)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.index, error.invariants) == (first.index, ("nobody_bids_nine",))
    assert error.record.endswith(f'"P{first.scores.index(9) + 1}: 9",\n]\n')
    assert simulate(Bids(), 5, bots=High, check=True).invariants == ("nobody_bids_nine",)


def test_ctrl_c_gives_the_result_of_the_games_so_far():
    def each(outcome):
        if outcome.index == 6:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(Interrupted) as raised:
        simulate(Bids(), 100, each=each)
    result = raised.value.partial
    assert (result.partial, result.played, result.requested) == (True, 7, 100)
    assert result.by_seat == simulate(Bids(), 7).by_seat


def test_memory_does_not_grow_with_the_games():
    def blocks_gained_in_1000_games(fold):
        # A peak in bytes would also count free lists, and the interpreter resizing its own tables.
        def each(outcome):
            fold(outcome)
            if outcome.index in (200, 1200):
                gc.collect()
                blocks.append(sys.getallocatedblocks())

        blocks = []
        simulate(Bids(), 1201, each=each)
        return blocks[1] - blocks[0]

    kept = []
    assert blocks_gained_in_1000_games(id) < 500 < blocks_gained_in_1000_games(kept.append)


@pytest.mark.parametrize(
    "arguments", [{"games": 0}, {"games": 2.5}, {"cap": 0}, {"cap": 10**7}, {"seed": None}]
)
def test_a_bad_number_is_refused_by_name(arguments):
    with pytest.raises(OptionError, match=f"^{next(iter(arguments))}: .* is not a whole number"):
        simulate(Bids(), **arguments)
