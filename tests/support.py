"""Helpers that tests of every area share."""

import io
import os
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from talaia_rules.cli.main import main

ROOT = Path(__file__).resolve().parent.parent


def run_cli(*arguments):
    """Run a command in this process; return its exit code, standard output and standard error."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    return stopped.value.code, out.getvalue(), err.getvalue()


def unavailable(reason):
    """Skip a test whose program is missing, unless this machine is meant to have them all."""
    if os.environ.get("TALAIA_RULES_REQUIRE_ALL"):
        pytest.fail(reason)
    pytest.skip(reason)
