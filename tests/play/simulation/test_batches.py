"""Running games in order, on any executor, and stopping cleanly."""

import signal
import time
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

from talaia_rules import InputError
from talaia_rules.play import WorkersLost
from talaia_rules.play.simulation import batches
from talaia_rules.play.simulation.batches import run_games


class Counting(Executor):
    """Runs each batch as it is submitted, and counts the games sent."""

    sent = 0

    def submit(self, function, play, indexes):
        self.sent += len(indexes)
        future = Future()
        future.set_result(function(play, indexes))
        return future


@pytest.fixture(params=["here", "threads"])
def executor(request):
    with ThreadPoolExecutor(3) as pool:
        yield pool if request.param == "threads" else None


def slow_first(index):
    time.sleep(0.02 if index == 0 else 0)
    return index


def test_results_are_folded_in_order_and_progress_adds_up(executor):
    folded, amounts = [], []
    assert run_games(slow_first, 700, folded.append, executor=executor, progress=amounts.append) == 700
    assert folded == list(range(700))
    assert sum(amounts) == 700


def test_work_in_flight_is_bounded():
    pool, ahead = Counting(), []
    run_games(int, 150_000, lambda index: ahead.append(pool.sent - index), executor=pool)
    assert pool.sent == 150_000
    assert max(ahead) <= batches.WIDEST_WINDOW * batches.LARGEST_BATCH < 150_000 / 2


def test_the_first_game_to_fail_is_reported_after_all_before_it(executor):
    def play(index):
        if index >= 100:
            raise InputError(f"game {index}")
        return index

    folded = []
    with pytest.raises(InputError, match=r"^game 100$"):
        run_games(play, 1000, folded.append, executor=executor)
    assert folded == list(range(100))


def test_ctrl_c_never_cuts_a_fold_short(executor):
    begun, ended = [], []

    def fold(index):
        begun.append(index)
        if index == 5:
            signal.raise_signal(signal.SIGINT)
        ended.append(index)

    assert run_games(int, 10**6, fold, executor=executor) == 6
    assert begun == ended == list(range(6))
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_ctrl_c_stops_a_game_that_is_played_here():
    def play(index):
        if index == 3:
            signal.raise_signal(signal.SIGINT)
        return index

    folded = []
    assert run_games(play, 10, folded.append) == 3
    assert folded == [0, 1, 2]


def test_ctrl_c_cancels_the_work_that_is_waiting():
    class Stalled(Executor):
        def submit(self, *work):
            futures.append(Future())
            signal.raise_signal(signal.SIGINT)
            return futures[-1]

    futures = []
    assert run_games(int, 100, print, executor=Stalled()) == 0
    assert futures
    assert all(future.cancelled() for future in futures)


def test_a_run_may_start_from_any_thread():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(run_games, int, 5, int).result() == 5


def test_an_executor_that_refuses_work_is_reported():
    pool = ThreadPoolExecutor(1)
    pool.shutdown()
    with pytest.raises(WorkersLost, match="cannot schedule new futures"):
        run_games(int, 5, int, executor=pool)
