"""Running many seeded games, here or on any executor, with the same result either way."""

import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future, wait
from contextlib import closing, suppress
from typing import Generic, TypeVar

from attrs import frozen

from talaia_rules.core.errors import RulesError

R = TypeVar("R")

BATCH_SECONDS = 0.2
LARGEST_BATCH = 200
FIRST_WINDOW = 16
WIDEST_WINDOW = 256
"""The most batches in flight, which bounds memory whatever the number of games."""
_POLL_SECONDS = 0.1


class WorkersLost(RulesError):
    """The workers cannot be reached, or cannot be sent their games."""

    partial: object = None
    """The result of the games that were finished, if the run had begun."""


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
    done, ctrl_c = 0, _CtrlC()
    batches = _here(play, games, ctrl_c) if executor is None else _away(play, games, executor, ctrl_c)
    with suppress(KeyboardInterrupt), ctrl_c, closing(batches):
        for batch in batches:
            for result in batch:
                fold(result)
                done += 1
            if progress is not None:
                progress(len(batch))
    return done


class _CtrlC:
    """Holds back Ctrl-C, except inside a game, so that the run stops with its sums intact."""

    def __init__(self) -> None:
        self.pressed = False
        self.at_once = False
        self._ours = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )

    def __enter__(self) -> None:
        if self._ours:
            signal.signal(signal.SIGINT, self._handle)

    def __exit__(self, *error: object) -> None:
        if self._ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def _handle(self, number: int, frame: object) -> None:
        self.pressed = True
        if self.at_once:
            raise KeyboardInterrupt


def _here(play: Callable[[int], R], games: int, ctrl_c: _CtrlC) -> Generator[list[R], None, None]:
    for index in range(games):
        ctrl_c.at_once = True
        if ctrl_c.pressed:
            return
        result = play(index)
        ctrl_c.at_once = False
        yield [result]


@frozen
class _Batch(Generic[R]):
    results: list[R]
    seconds: float
    error: Exception | None
    """What the game after the last result raised."""


def _away(
    play: Callable[[int], R], games: int, executor: Executor, ctrl_c: _CtrlC
) -> Generator[list[R], None, None]:
    """Batches start at one game and grow to `BATCH_SECONDS`. Their size has no bearing on the result."""
    flying: deque[Future[_Batch[R]]] = deque()
    sent, size, window = 0, 1, FIRST_WINDOW
    try:
        while (flying or sent < games) and not ctrl_c.pressed:
            try:
                while sent < games and len(flying) < window:
                    indexes = range(sent, min(games, sent + size))
                    flying.append(executor.submit(_play_batch, play, indexes))
                    sent = indexes.stop
                if not (flying[0].cancelled() or wait([flying[0]], _POLL_SECONDS).done):
                    continue
                batch = flying.popleft().result()
            except Exception as error:  # A game's own errors come in its batch, so this is the executor's.
                cause = str(error) or "their work was cancelled, or their scheduler is gone"
                raise WorkersLost(f"the workers cannot play the games: {cause}") from error
            yield batch.results
            if batch.error is not None:
                raise batch.error
            size = max(
                1, min(LARGEST_BATCH, int(BATCH_SECONDS * len(batch.results) / (batch.seconds + 1e-9)))
            )
            window = min(WIDEST_WINDOW, window + 1)
    finally:
        for future in reversed(flying):
            with suppress(Exception):  # A lost cluster cannot be told, and has nothing left to stop.
                future.cancel()


def _play_batch(play: Callable[[int], R], indexes: range) -> _Batch[R]:
    began = time.perf_counter()
    results: list[R] = []
    try:
        for index in indexes:
            results.append(play(index))
    except Exception as error:
        if not isinstance(error, RulesError):
            error.add_note(f"On the worker: {traceback.format_exc()}")
        return _Batch(results, 0, error)
    return _Batch(results, time.perf_counter() - began, None)
