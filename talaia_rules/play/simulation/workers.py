"""The executors behind `--jobs` and `--scheduler`."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from talaia_rules.core import reading
from talaia_rules.core.errors import OptionError, located

MOST_JOBS = 256
MOST_JOBS_ON_WINDOWS = 61
"""The most processes that Windows lets one pool wait for."""


@contextmanager
def workers(jobs: int = 1, scheduler: str | None = None) -> Iterator[Executor | None]:
    """A pool of `jobs` processes, or the Dask cluster at `scheduler`; `None` for one job, played here."""
    with located("jobs", OptionError):
        jobs = reading.integer(jobs, 1, MOST_JOBS)
    if scheduler is not None:
        if jobs > 1:
            raise OptionError("give either a number of jobs or a scheduler, which has workers of its own")
        from talaia_rules.play.simulation.cluster import dask_cluster

        with dask_cluster(scheduler) as executor:
            yield executor
    elif jobs == 1:
        yield None
    else:
        with _pool(min(jobs, MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs) as executor:
            yield executor


@contextmanager
def _pool(jobs: int) -> Iterator[Executor]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # Forking would copy the progress bar's thread, and Windows cannot fork at all.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _become_worker)
    try:
        with _ctrl_c_blocked():
            for _ in range(jobs):
                pool.submit(int)
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Processes started inside inherit the block, so that an early Ctrl-C prints no traceback from them."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    import multiprocessing

    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)
