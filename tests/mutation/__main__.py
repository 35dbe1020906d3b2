"""Test the tests: `python -m tests.mutation [TARGET…]`. See docs/testing.md."""

import os
import shutil
import sys
import tempfile
from importlib import import_module
from math import inf
from pathlib import Path

import click
import hypothesis
import pytest

from tests.mutation import forking, survivors
from tests.mutation.campaign import PATIENCE, Campaign, ControlFailed
from tests.mutation.targets import PACKAGE, TARGETS, is_named

ROOT = Path(__file__).resolve().parents[2]
LEDGERS = ROOT / ".cache" / "mutation"
PRELOADED = ("cattrs", "difflib", "hypothesis.stateful", "rich.console", "rich.progress", "rich.table")
PYTEST_FLAGS = (
    *(
        "-o",
        "addopts=",
        "-m",
        "not deep and not clients",
        "--import-mode=importlib",
        "--assert=plain",
        "--capture=no",
    ),
    *("-p", "no:cacheprovider", "-p", "no:terminal", "-p", "no:logging", "-p", "no:faulthandler"),
    *("-p", "no:unraisableexception", "-p", "no:threadexception"),
)


@click.command()
@click.argument("targets", nargs=-1, type=click.Choice(list(TARGETS)))
@click.option(
    "--only", multiple=True, metavar="MODULE", help="Only this module or folder, such as rules/market."
)
@click.option(
    "--patience",
    type=click.FloatRange(PATIENCE),
    default=inf,
    metavar="SECONDS",
    help="Give an unlisted survivor this much CPU time of tests, instead of them all.",
)
@click.option("--fresh", is_flag=True, help="Forget what earlier runs found.")
@click.option("-k", "selection", default="", metavar="EXPRESSION", help="Choose tests, as pytest -k does.")
@click.option(
    "--jobs", type=click.IntRange(1), default=os.cpu_count() or 1, help="How many mutants to try at once."
)
def main(targets, only, patience, fresh, selection, jobs):
    """Mutate each target. Exit 1 on an unlisted survivor or a low kill rate, 2 if the true code fails."""
    chosen = [TARGETS[name] for name in targets or TARGETS if _chosen(TARGETS[name], only)]
    for name in only:
        if not any(_chosen(target, [name]) for target in chosen):
            raise click.BadParameter(f"no mutated module or folder is called {name}", param_hint="--only")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder).resolve()
        _move_into(copy)
        bench, codes = forking.Bench(), []

        class Driver:
            @pytest.hookimpl(tryfirst=True)
            def pytest_collection(self, session):
                bench.session = session
                codes.extend(_mutate(target, copy, bench, only, patience, fresh, jobs) for target in chosen)
                return True

        pytest.main([*PYTEST_FLAGS, "-k", selection], plugins=[bench, Driver()])
    sys.exit(max(codes) if len(codes) == len(chosen) else 2)


def _move_into(copy):
    """Work on a copy, so that a mutant cannot touch the checkout and an edit cannot touch the run."""
    for name in (PACKAGE, "docs", "spec", "tests", "tools"):
        shutil.copytree(
            ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__", "node_modules")
        )
    shutil.copy(ROOT / "pyproject.toml", copy)
    os.chdir(copy)
    sys.path.insert(0, str(copy))
    sys.dont_write_bytecode = False
    os.environ.update(PYTHONPATH=str(copy), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", HYPOTHESIS_PROFILE="mutation")
    # Not `--basetemp`, which each trial would empty while another job's trial is using it.
    os.environ["PYTEST_DEBUG_TEMPROOT"] = str(copy)
    hypothesis.settings.register_profile(
        "mutation",
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
        phases=[hypothesis.Phase.explicit, hypothesis.Phase.generate],
    )
    for name in PRELOADED:
        import_module(name)


def _chosen(target, only):
    return [file for file in target.sources(ROOT) if not only or any(is_named(file, name) for name in only)]


def _mutate(target, root, bench, only, patience, fresh, jobs):
    started, listed, path = sum(os.times()[:4]), survivors.listed(target), LEDGERS / f"{target.name}.pickle"
    if fresh:
        path.unlink(missing_ok=True)
    campaign = Campaign(
        target,
        root,
        bench,
        path,
        lambda mutant: survivors.name(mutant) in listed,
        patience,
        jobs,
    )
    mutants = campaign.mutants(_chosen(target, only))
    if not mutants:
        print(f"{target.name}: there is nothing to mutate", file=sys.stderr)
        return 2
    try:
        campaign.run(mutants)
    except ControlFailed as error:
        print(f"{target.name}: without any mutant, {error}", file=sys.stderr)
        return 2

    alive = [mutant for mutant in mutants if not campaign.is_killed(mutant)]
    unlisted = [mutant for mutant in alive if survivors.name(mutant) not in listed]
    timeouts = sum(
        campaign.is_killed(mutant) and campaign.ledger.killers[mutant.key][2] for mutant in mutants
    )
    rate = 100 * (1 - len(alive) / len(mutants))
    if unlisted:
        print(f"# Kill these, or give the reason in tests/mutation/survivors/{target.name}.toml\n")
        print(survivors.as_entries(unlisted, listed))
    for where, _, mutated in [] if only else sorted(listed.keys() - set(map(survivors.name, alive))):
        print(f"# Listed, but no longer a survivor: {where}: {mutated}")
    print(
        f"{target.name}: {len(mutants) - len(alive)} of {len(mutants)} mutants killed ({rate:.1f}%; "
        f"{target.threshold}% needed), {timeouts} of them by time-out; {len(alive) - len(unlisted)} listed "
        f"and {len(unlisted)} unlisted survivors; {sum(os.times()[:4]) - started:.0f} CPU seconds"
    )
    if campaign.remembered:
        print(f"{target.name}: {campaign.remembered} kills are from earlier runs; --fresh tries them again")
    for test in campaign.ledger.failing:
        print(f"{target.name}: without any mutant, {test} fails", file=sys.stderr)
    if campaign.ledger.failing:
        return 2
    return 1 if unlisted or (rate < target.threshold and not only) else 0


if __name__ == "__main__":
    main(prog_name="python -m tests.mutation")
