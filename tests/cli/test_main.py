import subprocess
import sys

import pytest

from talaia_rules.cli.main import COMMANDS
from tests.support import ROOT, run_cli


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(name):
    assert f"  {name} " in run_cli("--help")[1]
    code, out, _ = run_cli(name, "--help")
    assert code == 0
    assert out.startswith(f"Usage: talaia-rules {name}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chek"], 'did you mean "check"'),
        (["rulings", "tobaggo"], 'did you mean "tobago"'),
        (["rulings", "talaia", "--players", "2"], "2 is not a whole number from 3 to 5"),
        (["rulings", "talaia", "--option", "fire_bonus"], "KEY=VALUE"),
        (["rulings", "talaia", "--option", "fire_bonus=21"], "from 0 to 20"),
        (["rulings", "talaia", "--option", "fire_bonus=1", "--option", "fire_bonus=2"], "two values"),
        (["rulings", "talaia", "--lang", "de"], 'no language "de"; expected one of: en, fr'),
        (["rulings", "tobago", "--components", "absent.toml"], "absent.toml: cannot be read"),
        (["explain", "absent.toml"], "absent.toml: cannot be read"),
        (["explain", "."], "cannot be read"),
    ],
)
def test_unreadable_input_exits_with_2_and_a_cause(arguments, cause):
    code, out, err = run_cli(*arguments)
    assert (code, out) == (2, "")
    assert cause in err


def imported_by(statement):
    code = f"import sys; known = set(sys.modules); {statement}; print(*set(sys.modules) - known)"
    return set(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split())


def test_importing_talaia_loads_attrs_and_the_standard_library_only():
    modules = imported_by("import talaia_rules.talaia")
    assert {name.partition(".")[0] for name in modules} - sys.stdlib_module_names == {
        "talaia_rules",
        "attr",
        "attrs",
    }
    assert not modules & {"tomllib", "importlib.metadata", "talaia_rules.tobago"}


def test_the_module_runs_as_a_command():
    done = subprocess.run(
        [sys.executable, "-m", "talaia_rules", "check", "absent"], cwd=ROOT, capture_output=True
    )
    assert done.returncode == 2
    assert b"Traceback" not in done.stderr
