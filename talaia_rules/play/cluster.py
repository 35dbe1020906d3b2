"""A Dask cluster as an executor."""

import hashlib
import logging
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, cast

from talaia_rules.core.errors import OptionError, needs_extra
from talaia_rules.core.text import printable, quoted
from talaia_rules.play.batches import WorkersLost

CONNECT_SECONDS = 10.0


class _Client(Protocol):
    """What we use of `distributed.Client`, which has no annotations."""

    def run(self, function: Callable[[], str], *, on_error: str) -> Mapping[str, object]: ...
    def get_executor(self, *, pure: bool) -> Executor: ...
    def close(self) -> object: ...


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """The cluster whose scheduler is at `address`. Dask replays the batches of a worker that dies."""
    with _quiet("distributed", "tornado"):
        client = _connect(address)
        try:
            _check_workers(client, address)
            yield client.get_executor(pure=False)
        finally:
            client.close()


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
    """A digest of this copy's code. A version number would not tell two checkouts apart."""
    package = Path(__file__).resolve().parent.parent
    sources = sorted(path.read_text("utf-8") for path in package.rglob("[!.]*.py"))
    return hashlib.sha256("".join(sources).encode()).hexdigest()


def _check_workers(client: _Client, address: str) -> None:
    """Other code may play a seed differently, and nothing else would show it."""
    ours, copies = fingerprint(), client.run(fingerprint, on_error="return")
    for worker, theirs in copies.items():
        if theirs != ours:
            fault = "has another version" if isinstance(theirs, str) else f"cannot load it: {theirs}"
            raise WorkersLost(printable(f"each worker needs this version of talaia-rules; {worker} {fault}"))
    if not copies:
        logging.getLogger(__name__).warning("%s has no workers yet; waiting for one", printable(address))


@contextmanager
def _quiet(*names: str) -> Iterator[None]:
    """Dask logs tracebacks for a lost scheduler and for cancelled work, which we report in our own words."""
    with needs_extra("dask"):
        import distributed  # noqa: F401 - importing it sets its loggers' levels
    levels = {logger: logger.level for logger in map(logging.getLogger, names)}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
