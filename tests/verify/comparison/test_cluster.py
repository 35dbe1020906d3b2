"""`compare --scheduler`, on a real Dask scheduler and two worker processes, all on loopback."""

from contextlib import ExitStack

import pytest

from talaia_rules.play.simulation.workers import workers
from talaia_rules.talaia import Talaia
from talaia_rules.verify import Watcher, compare
from tests.play.simulation.test_cluster import node
from tests.support import run_cli


@pytest.mark.deep
def test_a_cluster_gives_the_same_answer_even_if_a_worker_is_killed(tmp_path):
    games = Talaia(3), Talaia(3).with_options({"start_price": 4})
    command = ("compare", "talaia", "--option", "start_price=4", "--bot", "random", "--games", 3, "--json")
    with ExitStack() as nodes:
        scheduler = nodes.enter_context(node(tmp_path))
        first, _ = (nodes.enter_context(node(tmp_path, scheduler.address)) for _ in range(2))
        assert run_cli(*command, "--scheduler", scheduler.address) == run_cli(*command)

        class Killer(Watcher):
            def paired(self, pair):
                if pair.index == 2:
                    first.kill()

        with workers(scheduler=scheduler.address) as executor:
            answer = compare(*games, games=40, bots="random", executor=executor, watcher=Killer())
        assert first.poll() is not None
    assert answer == compare(*games, games=40, bots="random")
