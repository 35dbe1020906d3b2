"""The page on loopback: from a real `talaia-rules web`, or as exported files on a plain web server."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.browsing import NODE_MODULES
from tests.support import ROOT, run_cli, unavailable


@contextmanager
def served(*arguments, port=0, path=()):
    """Give the address that the command prints. It must stop quietly on Ctrl-C."""
    command = [
        sys.executable,
        "-m",
        "talaia_rules",
        "web",
        "--no-browser",
        f"--port={port}",
        *map(str, arguments),
    ]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [ROOT, *path]))}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=environment
    ) as server:
        try:
            address = server.stdout.readline().strip()
            assert address, server.stderr.read()
            yield address
        finally:
            server.send_signal(signal.SIGINT)
            _, complaints = server.communicate(timeout=60)
    assert complaints.splitlines()[1:] == [], complaints


def export_site(folder, *arguments):
    """Always with Pyodide from npm, so that no test ever asks its CDN."""
    if not (NODE_MODULES / "pyodide").is_dir():
        unavailable("Pyodide is not installed: run `npm install` in tests/node")
    code, _, err = run_cli(
        "export", "site", "--out", folder, "--pyodide", NODE_MODULES / "pyodide", *arguments
    )
    assert code == 0, err
    return folder


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    """Give the address of a folder, under a path as on most hosts."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()
