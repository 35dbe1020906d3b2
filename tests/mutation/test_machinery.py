"""The mutation run misses no module, and a busy machine cannot make it count a kill."""

import sys
import time
from importlib import import_module

import pytest

from tests.mutation import reimporting
from tests.mutation.targets import GAMES, PACKAGE, TARGETS, is_left_out, is_named
from tests.support import ROOT

MUTATED = {file for target in TARGETS.values() for file in target.sources(ROOT)}


def test_every_module_is_in_a_target_or_left_out_for_a_reason():
    files = {path.relative_to(ROOT).as_posix() for path in (ROOT / PACKAGE).rglob("*.py")}
    forgotten = [file for file in sorted(files - MUTATED) if not is_left_out(file)]
    assert forgotten == [], "add these to TARGETS or to LEFT_OUT, in tests/mutation/targets.py"


@pytest.mark.parametrize("game", GAMES)
def test_a_games_rules_are_mutated_and_its_kit_is_not(game):
    assert {f"{PACKAGE}/{game}/{name}.py" for name in ("state", "rules/setup", "position/read")} <= MUTATED
    assert not {f"{PACKAGE}/{game}/{name}.py" for name in ("invariants", "kit/encoding")} & MUTATED


def test_only_takes_a_module_or_a_folder_at_any_depth():
    file = "talaia_rules/talaia/rules/market.py"
    assert all(is_named(file, name) for name in ("market", "rules/", "rules.market", "rules/market.py", file))
    assert not any(is_named(file, name) for name in ("mark", "position/market", "talaia.market"))


@pytest.fixture
def forking():
    if sys.platform != "linux":
        pytest.skip("the mutation run needs Linux")
    return import_module("tests.mutation.forking")


def spin():
    while True:
        pass


@pytest.mark.filterwarnings("ignore:.*use of fork.. may lead to deadlocks")
@pytest.mark.parametrize(
    ("work", "wall_limit", "failed"),
    [(spin, 600, "test"), (lambda: time.sleep(0.2), 600, None), (lambda: time.sleep(600), 1, None)],
    ids=["spins", "waits", "never gets its turn"],
)
def test_only_processor_time_makes_a_time_out(forking, monkeypatch, work, wall_limit, failed):
    class Bench(forking.Bench):
        def collect(self, *paths):
            self.items = {"test": None}

        def run(self, test):
            work()
            return 0.0

    monkeypatch.setattr(forking, "WALL_LIMIT", wall_limit)
    trial = Bench().trial(lambda: None, {"test": 0.1}, patience=1)
    assert (trial.failed, trial.timed_out, "test" in trial.passed) == (failed, bool(failed), not failed)


def test_a_mutant_of_a_nested_module_is_the_one_imported(forking, monkeypatch, tmp_path):
    path = tmp_path / "outer" / "game" / "rules" / "market.py"
    path.parent.mkdir(parents=True)
    path.write_text("price = 1")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    reimporting.import_instead(path, forking.compiled(path, "price = 2"))
    assert import_module("outer.game.rules.market").price == 2


def test_a_module_is_unloaded_with_all_that_could_hold_something_of_it(monkeypatch, tmp_path):
    (tmp_path / "shop").mkdir()
    sources = {
        "__init__": "",
        "prices": "def price(): ...",
        "till": "from shop.prices import price",
        "clerk": "from shop import till",
        "shelves": "",
    }
    for name, source in sources.items():
        (tmp_path / "shop" / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    shop = import_module("shop")
    import_module("shop.clerk"), import_module("shop.shelves")
    shop.price = shop.prices.price
    reimporting.unload("shop.prices", reimporting.importers("shop"))
    assert [name for name in sys.modules if name.startswith("shop.")] == ["shop.shelves"]
    assert [name for name in vars(shop) if not name.startswith("_")] == ["shelves"]
