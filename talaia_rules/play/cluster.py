"""A Dask cluster as an executor."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from talaia_rules.core.errors import needs_extra


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """The cluster whose scheduler is at `address`."""
    with needs_extra("dask"):
        from distributed import Client
    with Client(address, set_as_default=False) as client:
        yield client.get_executor(pure=False)
