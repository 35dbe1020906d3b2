"""Running many seeded games, here or on any executor, with the same result either way."""

import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from talaia_rules.core.errors import RulesError

R = TypeVar("R")

BATCH_SECONDS = 0.2
LARGEST_BATCH = 200
FIRST_WINDOW = 16
WIDEST_WINDOW = 256
"""The most batches in flight, which bounds memory whatever the number of games."""
_POLL_SECONDS = 0.1


class WorkersLost(RulesError):
    """The processes or the cluster that should play the games cannot be reached."""


class Interrupted(KeyboardInterrupt, Generic[R]):
    """Ctrl-C stopped a run. `partial` is the result of the games that were finished."""

    def __init__(self, partial: R) -> None:
        super().__init__()
        self.partial = partial


def run_games(
    play: Callable[[int], R],
    games: int,
    fold: Callable[[R], object],
    *,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> int:
    """Call `fold(play(0))`, `fold(play(1))` and so on, in that order, with `play` running on the executor.

    Returns how many were folded, which is less than `games` only after Ctrl-C; `fold` is never cut short.
    If `play` raises, the error of the first such game comes out. `progress` gets each amount done.
    """
    done = 0
    with _CtrlC() as ctrl_c, suppress(KeyboardInterrupt), _batches(play, games, executor, ctrl_c) as batches:
        for batch in batches:
            for result in batch:
                fold(result)
                done += 1
            if progress is not None:
                progress(len(batch))
    return done


class _CtrlC:
    """Holds back a first Ctrl-C until the run is at a point where it can stop with its sums intact."""

    def __init__(self) -> None:
        self.pressed = False
        self.at_once = False
        self._ours = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )

    def __enter__(self) -> "_CtrlC":
        if self._ours:
            signal.signal(signal.SIGINT, self._handle)
        return self

    def __exit__(self, *error: object) -> None:
        if self._ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def _handle(self, number: int, frame: object) -> None:
        again, self.pressed = self.pressed, True
        if again or self.at_once:
            raise KeyboardInterrupt


@contextmanager
def _batches(
    play: Callable[[int], R], games: int, executor: Executor | None, ctrl_c: _CtrlC
) -> Iterator[Iterator[list[R]]]:
    flying: deque[Future[tuple[list[R], float]]] = deque()
    try:
        yield _here(play, games, ctrl_c) if executor is None else _away(play, games, executor, flying, ctrl_c)
    except (BrokenExecutor, CancelledError) as error:
        raise WorkersLost(f"the workers were lost: {error or 'their work was cancelled'}") from error
    finally:
        for future in flying:
            future.cancel()


def _here(play: Callable[[int], R], games: int, ctrl_c: _CtrlC) -> Iterator[list[R]]:
    for index in range(games):
        ctrl_c.at_once = True
        if ctrl_c.pressed:
            return
        result = play(index)
        ctrl_c.at_once = False
        yield [result]


def _away(
    play: Callable[[int], R],
    games: int,
    executor: Executor,
    flying: deque[Future[tuple[list[R], float]]],
    ctrl_c: _CtrlC,
) -> Iterator[list[R]]:
    """Batches start at one game and grow to `BATCH_SECONDS`. Their size has no bearing on the result."""
    sent, size, window = 0, 1, FIRST_WINDOW
    while (flying or sent < games) and not ctrl_c.pressed:
        while sent < games and len(flying) < window:
            indexes = range(sent, min(games, sent + size))
            flying.append(executor.submit(_play_batch, play, indexes))
            sent = indexes.stop
        if flying[0].cancelled() or wait([flying[0]], _POLL_SECONDS).done:
            results, seconds = flying.popleft().result()
            size = max(1, min(LARGEST_BATCH, int(BATCH_SECONDS * len(results) / max(seconds, 1e-6))))
            window = min(WIDEST_WINDOW, window + 1)
            yield results


def _play_batch(play: Callable[[int], R], indexes: range) -> tuple[list[R], float]:
    began = time.perf_counter()
    return [play(index) for index in indexes], time.perf_counter() - began
