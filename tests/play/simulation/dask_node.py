"""Run a Dask scheduler, or a worker of the one at the address given, on loopback only. Prints its address."""

import asyncio
import os
import sys
import threading

from distributed import Scheduler, Worker

LOOPBACK = {"host": "127.0.0.1", "port": 0, "dashboard": False, "dashboard_address": "127.0.0.1:0"}


def exit_with_the_test():
    sys.stdin.read()
    os._exit(0)


async def serve(scheduler=None):
    async with Worker(scheduler, nthreads=1, **LOOPBACK) if scheduler else Scheduler(**LOOPBACK) as node:
        print(node.address, flush=True)
        await node.finished()


if __name__ == "__main__":
    if "OTHER_VERSION" in os.environ:
        from talaia_rules.play.simulation import cluster

        cluster.fingerprint = lambda: "a copy that differs"
    threading.Thread(target=exit_with_the_test, daemon=True).start()
    asyncio.run(serve(*sys.argv[1:]))
