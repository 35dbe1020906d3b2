"""A Dask cluster as an executor."""

import hashlib
import logging
import socket
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import ParamSpec, Protocol, TypeVar, cast
from uuid import uuid4
from weakref import WeakSet

from talaia_rules.core.errors import OptionError, needs_extra
from talaia_rules.core.spec_root import spec_root
from talaia_rules.core.values.strings import printable, quoted
from talaia_rules.play.simulation.batches import WorkersLost

P = ParamSpec("P")
R = TypeVar("R", covariant=True)

CONNECT_SECONDS = 10.0
WATCH_SECONDS = 1.0
_WAITERS = 16
_SAME_VERSION = "each worker needs this version of talaia-rules"


class _Task(Protocol[R]):
    def result(self) -> R: ...


class _Client(Protocol):
    """What we use of `distributed.Client`, which has few annotations."""

    def run(self, function: Callable[[], str], *, on_error: str) -> Mapping[str, object]: ...
    def nthreads(self) -> Mapping[str, int]: ...
    def submit(self, function: Callable[[], R], *, key: str) -> _Task[R]: ...
    def cancel(self, tasks: Sequence[_Task[object]]) -> object: ...
    def close(self) -> object: ...


class _Cluster(Executor):
    """Threads wait for the results. With Dask's own executor, one that cannot be fetched never arrives."""

    def __init__(self, client: _Client, code: str) -> None:
        self._client = client
        self._code = code
        self._tasks: WeakSet[_Task[object]] = WeakSet()
        self._waiters = ThreadPoolExecutor(_WAITERS)

    def submit(self, fn: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        checked = partial(_with_the_same_code, self._code, partial(fn, *args, **kwargs))
        task = self._client.submit(checked, key=f"games-{uuid4()}")
        self._tasks.add(task)
        return self._waiters.submit(task.result)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if cancel_futures:
            self._waiters.shutdown(wait=False, cancel_futures=True)
            with suppress(Exception):  # A lost scheduler cannot be told, and has nothing left to stop.
                self._client.cancel(list(self._tasks))
        self._waiters.shutdown(wait)


@contextmanager
def dask_cluster(address: str) -> Iterator[Executor]:
    """The cluster whose scheduler is at `address`. Dask replays the batches of a worker that dies."""
    with _quiet("distributed", "tornado"), closing(_connect(address)) as client:
        code = fingerprint()
        _check_workers(client, code)
        executor = _Cluster(client, code)
        try:
            with _watching_workers(client, address):
                yield executor
        finally:
            executor.shutdown(cancel_futures=True)


def _connect(address: str) -> _Client:
    with needs_extra("dask"):
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port
    try:
        host, port = get_address_host_port(address)
    except (ValueError, AssertionError):
        host, port = "", 0
    if not host or not 0 < port < 2**16:
        raise OptionError(f"scheduler: {quoted(address)} is not an address of the form tcp://HOST:PORT")
    connect = cast(Callable[..., _Client], Client)
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError as error:
        raise WorkersLost(f"no Dask scheduler answers at {printable(address)}: {error}") from None
    except (ImportError, TypeError) as error:
        raise WorkersLost(f"the Dask scheduler at {printable(address)} cannot be used: {error}") from None


def fingerprint() -> str:
    """A digest of this copy's code and components. A version number would not tell two checkouts apart."""
    package = Path(__file__).resolve().parents[2]
    paths = [*package.rglob("[!.]*.py"), *spec_root().glob("*/components.toml")]
    return hashlib.sha256("".join(sorted(path.read_text("utf-8") for path in paths)).encode()).hexdigest()


@cache
def _workers_fingerprint() -> str:
    """Read once, as the code itself is."""
    return fingerprint()


def _check_workers(client: _Client, code: str) -> None:
    """Other code may play a seed differently, and nothing else would show it."""
    for worker, theirs in client.run(_workers_fingerprint, on_error="return").items():
        if theirs != code:
            fault = "has another version" if isinstance(theirs, str) else f"cannot load it: {theirs}"
            raise WorkersLost(printable(f"{_SAME_VERSION}; {worker} {fault}"))


def _with_the_same_code(code: str, task: Callable[[], R]) -> R:
    """Run on a worker. Each task checks again, because a worker may join at any time."""
    if _workers_fingerprint() != code:
        raise WorkersLost(printable(f"{_SAME_VERSION}; one on {socket.gethostname()} has another version"))
    return task()


@contextmanager
def _watching_workers(client: _Client, address: str) -> Iterator[None]:
    """Dask waits for ever for a worker to join, so say when there is none."""
    over = threading.Event()

    def count(before: int | None) -> int:
        workers = len(client.nthreads())
        if workers == 0 and before != 0 and not over.is_set():
            news = "has no workers yet" if before is None else "has lost its last worker"
            logging.getLogger(__name__).warning("%s %s; waiting for one", printable(address), news)
        return workers

    def watch(workers: int) -> None:
        while not over.wait(WATCH_SECONDS):
            with suppress(Exception):  # The run itself reports a lost scheduler.
                workers = count(workers)

    threading.Thread(target=watch, args=(count(None),), daemon=True).start()
    try:
        yield
    finally:
        over.set()


@contextmanager
def _quiet(*names: str) -> Iterator[None]:
    """Dask logs tracebacks for a lost scheduler and for cancelled work, which we report in our own words."""
    with needs_extra("dask"):
        import distributed  # noqa: F401 - importing it sets its loggers' levels
    # Some of their inner loggers have a level of their own.
    inner = [name for name in logging.root.manager.loggerDict if name.partition(".")[0] in names]
    levels = {logger: logger.level for logger in map(logging.getLogger, (*names, *inner))}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
