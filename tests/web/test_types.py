"""The scripts type-check against the service's own schema."""

import json
import subprocess

import pytest

from talaia_rules.adapters.schema import service_schema
from tests.browsing import NODE_MODULES
from tests.support import ROOT, unavailable

pytestmark = pytest.mark.browsers
BUILD = ROOT / "build" / "web"


def faults_against(schema):
    if not NODE_MODULES.is_dir():
        unavailable("needs Node.js, and `npm install` in tests/node")
    BUILD.mkdir(parents=True, exist_ok=True)
    (BUILD / "service.json").write_text(schema)
    subprocess.run([NODE_MODULES / ".bin" / "json2ts", "service.json", "service.d.ts"], cwd=BUILD, check=True)
    done = subprocess.run(
        [NODE_MODULES / ".bin" / "tsc", "-p", ROOT / "tests" / "web"], capture_output=True, text=True
    )
    return done.returncode, done.stdout


def test_the_scripts_fit_the_schema_and_would_not_fit_another():
    schema = json.dumps(service_schema())
    code, printed = faults_against(schema.replace('"blocked"', '"barred"'))
    assert code != 0 and "play.js" in printed
    assert faults_against(schema) == (0, "")
