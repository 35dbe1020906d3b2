"""`talaia-rules serve` as a real process."""

import json
import subprocess
import sys
from pathlib import Path

from tests.adapters.host import request
from tests.support import ROOT

SERVE = [sys.executable, "-m", "talaia_rules", "serve"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

WATCHED = """
import atexit, json, sys
seen = []
watched = ("open", "socket.")
sys.addaudithook(lambda event, args: event.startswith(watched) and seen.append([event, str(args[0])]))
atexit.register(lambda: print(json.dumps(seen), file=sys.stderr))
from talaia_rules.cli.main import main
main(["serve"])
"""


def line(method, **params):
    return json.dumps(request(method, **params)).encode() + b"\n"


def test_each_reply_comes_at_once_and_the_service_outlives_bad_lines():
    with subprocess.Popen([*SERVE, "--max-matches", "1"], **PIPES) as service:

        def ask(data):
            service.stdin.write(data)
            service.stdin.flush()
            return json.loads(service.stdout.readline())

        assert ask(b"\x00\xff{\n")["error"]["code"] == -32700
        assert ask(line("create", game="talaia"))["result"]["to_act"] == ["chance"]
        assert ask(line("create", game="talaia"))["error"]["code"] == 4
        assert service.communicate(timeout=60) == (b"", b"")
    assert service.returncode == 0


def test_it_stops_quietly_when_the_client_goes():
    with subprocess.Popen(SERVE, **PIPES) as service:
        service.stdout.close()
        service.stdin.write(line("close", match=1))
        service.stdin.close()
        assert service.stderr.read() == b""
    assert service.returncode == 0


def test_it_opens_no_socket_and_no_file_but_its_own(tmp_path):
    bait = tmp_path / "en.toml"
    bait.write_text("")
    requests = [
        line("create", game="talaia"),
        line("chance", match=1),
        line("bot", match=1, seat=0, bot=str(bait)),
        line("events", match=1, seat=0, lang=str(bait)),
        line("events", match=1, seat=0, lang="fr"),
        line("create", game="tobago", components=str(bait)),
        line("load", record=str(bait)),
        line("save", match=1),
    ]
    done = subprocess.run([sys.executable, "-c", WATCHED], input=b"".join(requests), capture_output=True)
    assert len(done.stdout.splitlines()) == len(requests)
    seen = json.loads(done.stderr)
    assert {event for event, _ in seen} == {"open"}
    paths = [Path(path) for _, path in seen if not path.isdigit()]
    assert ROOT / "spec" / "talaia" / "fr.toml" in paths
    assert [p for p in paths if not any(map(p.is_relative_to, (ROOT, sys.prefix, sys.base_prefix)))] == []
