"""`--scheduler`, on a real Dask scheduler and two worker processes, all on loopback."""

import json
import logging
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from pathlib import Path

import pytest

from talaia_rules import MissingExtra, OptionError
from talaia_rules.house import load_house
from talaia_rules.play import WorkersLost, simulate
from talaia_rules.play.simulation import cluster, summary
from talaia_rules.play.simulation.batches import run_games
from talaia_rules.play.simulation.workers import workers
from talaia_rules.talaia import Talaia
from tests.support import ROOT, run_cli


@contextmanager
def node(folder, *scheduler, **environment):
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("dask_node.py"), *scheduler],
        env={
            **os.environ,
            **environment,
            "PYTHONPATH": str(ROOT),
            "DASK_TEMPORARY_DIRECTORY": str(folder),
            # The scheduler may wait this long for a result that was on the dead worker.
            "DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "5s",
        },
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as process:
        try:
            process.address = process.stdout.readline().strip()
            assert process.address.startswith("tcp://127.0.0.1:")
            yield process
        finally:
            process.kill()


def process_id(index):
    return os.getpid()


def test_a_cluster_plays_the_same_games_while_it_falls_apart(tmp_path, monkeypatch):
    """One story, because a cluster is slow to start."""
    game = Talaia(3)
    with ExitStack() as nodes:
        scheduler = nodes.enter_context(node(tmp_path))
        first, second = (nodes.enter_context(node(tmp_path, scheduler.address)) for _ in range(2))
        command = partial(run_cli, "simulate", "talaia", "--players", 3, "--scheduler", scheduler.address)

        code, out, err = command("--games", 10, "--bot", "random", "--json")
        assert (code, json.loads(out), err) == (0, summary.as_data(simulate(game, 10)), "")

        # The file is gone before the workers hear of it.
        house = load_house(shutil.copy(ROOT / "docs" / "houses" / "club-night.py", tmp_path))
        (tmp_path / "club-night.py").unlink()
        with workers(scheduler=scheduler.address) as executor:
            assert simulate(game.with_house(house), 2, executor=executor) == simulate(
                game.with_house(house), 2
            )

        with monkeypatch.context() as patch:
            digests = iter(["a copy that differs"])
            patch.setattr(
                cluster.hashlib, "sha256", lambda text: type("", (), {"hexdigest": digests.__next__})
            )
            code, out, err = command("--games", 10)
            assert (code, out) == (2, "")
            assert "has another version" in err

        def kill_a_worker(outcome):
            outcomes.append(outcome)
            if outcome.index == 5:
                first.kill()

        outcomes, expected, before, after = [], [], set(), set()
        with workers(scheduler=scheduler.address) as executor:
            run_games(process_id, 16, before.add, executor=executor)
            result = simulate(game, 100, executor=executor, each=kill_a_worker)
            run_games(process_id, 16, after.add, executor=executor)
        assert (before, after) == ({first.pid, second.pid}, {second.pid})
        assert result == simulate(game, 100, each=expected.append)
        assert outcomes == expected

        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 4)
        with workers(scheduler=scheduler.address) as executor, pytest.raises(WorkersLost) as lost:
            simulate(game, 10**6, executor=executor, each=lambda outcome: scheduler.kill())
        assert lost.value.partial.partial
        assert lost.value.partial.by_seat == simulate(game, lost.value.partial.played).by_seat


@pytest.mark.deep
def test_the_last_workers_death_is_told_and_a_late_worker_is_checked(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(cluster, "WATCH_SECONDS", 0.05)
    with (
        node(tmp_path) as scheduler,
        node(tmp_path, scheduler.address) as only,
        workers(scheduler=scheduler.address) as executor,
    ):
        only.kill()
        deadline = time.monotonic() + 30
        while not caplog.messages and time.monotonic() < deadline:
            time.sleep(0.05)
        with node(tmp_path, scheduler.address, OTHER_VERSION="1"):
            with pytest.raises(WorkersLost, match="has another version") as lost:
                simulate(Talaia(3), 4, executor=executor)
            assert caplog.messages == [f"{scheduler.address} has lost its last worker; waiting for one"]
    assert lost.value.partial.played == 0


@pytest.mark.parametrize("changed", ["game.py", "components.toml"])
def test_the_fingerprint_covers_the_rules_and_the_components(changed, monkeypatch):
    before, read = cluster.fingerprint(), Path.read_text
    monkeypatch.setattr(Path, "read_text", lambda path, code: read(path, code) + "#" * (path.name == changed))
    assert cluster.fingerprint() != before


def test_windows_gets_no_more_processes_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr("talaia_rules.play.simulation.workers._pool", nullcontext)
    monkeypatch.setattr(sys, "platform", "win32")
    with workers(100) as size:
        assert size == 61


def test_an_unreachable_scheduler_is_named():
    # In a process of its own, since a Dask client that fails to connect leaves its thread running.
    program = (
        f"import {cluster.__name__} as cluster; cluster.CONNECT_SECONDS = 0.3\n"
        "from talaia_rules.cli.main import main; main()"
    )
    # Bound but not listening: the port is ours, and it refuses connections.
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        command = [sys.executable, "-c", program, "simulate", "talaia", "--scheduler", address]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert done.stderr.startswith(f"error: no Dask scheduler answers at {address}")


def test_the_fingerprint_covers_the_rules(monkeypatch):
    before, read = cluster.fingerprint(), Path.read_text
    monkeypatch.setattr(
        Path, "read_text", lambda path, *how: read(path, *how) + "#" * (path.stem == "market")
    )
    assert cluster.fingerprint() != before


@pytest.mark.parametrize(
    "address", ["", "127.0.0.1", "tcp://:1", "127.0.0.1:port", "127.0.0.1:70000", "x://127.0.0.1:1"]
)
def test_text_that_is_no_address_is_refused_before_connecting(address, monkeypatch):
    monkeypatch.setattr("distributed.Client", lambda *arguments, **keywords: pytest.fail("it connected"))
    with pytest.raises(OptionError, match="not an address of the form"), workers(scheduler=address):
        pass


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(MissingExtra, match=r"\[dask\]"), workers(scheduler=""):
        pass


def test_none_of_dasks_loggers_speaks_during_a_run():
    import distributed

    client = logging.getLogger(distributed.client.__name__)
    with cluster._quiet("distributed"):
        assert not client.isEnabledFor(logging.ERROR)
    assert client.isEnabledFor(logging.ERROR)
