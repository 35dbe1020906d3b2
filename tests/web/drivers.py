"""Debian's Firefox and WebKit, which Playwright cannot drive. Both speak WebDriver's commands."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from tests.support import unavailable
from tests.web.player import PATIENCE

FIREFOX_SETTINGS = {
    "marionette.port": 0,
    # With no names, Firefox can reach nothing but the address that it is given.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
}


def until(condition):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE / 1000
    while True:
        with suppress(ConnectionRefusedError, FileNotFoundError):
            if value := condition():
                return value
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


@contextmanager
def _running(program, *arguments, home, **settings):
    if not shutil.which(program):
        unavailable(f"{program} is not installed")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **settings}
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([program, *arguments], env=environment, start_new_session=True, **quiet) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home):
    """Give a function that sends one command, through Marionette."""
    (home / "user.js").write_text(
        "".join(f"user_pref({json.dumps(each)[1:-1]});\n" for each in FIREFOX_SETTINGS.items())
    )
    with _running("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home, home=home):
        port = int(until((home / "MarionetteActivePort").read_text))
        with (
            socket.create_connection(("127.0.0.1", port), PATIENCE / 1000) as link,
            link.makefile("rb") as replies,
        ):

            def receive():
                return json.loads(replies.read(int(b"".join(iter(lambda: replies.read(1) or b":", b":")))))

            def send(command, **params):
                message = json.dumps([0, 1, f"WebDriver:{command}", params])
                link.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                assert error is None, error
                return result.get("value")

            receive()
            send("NewSession")
            yield send


@contextmanager
def webkit(home):
    """The same, through WebKitWebDriver on a screen of its own."""
    paths = {"NewSession": "", "Navigate": "/url", "Refresh": "/refresh", "ExecuteScript": "/execute/sync"}
    paths |= {"PerformActions": "/actions"}
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    session = "/session"

    def send(command, **params):
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE / 1000)
        connection.request("POST", session + paths[command], json.dumps(params))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    with _running(
        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", home=home
    ) as screen:
        settings = {"DISPLAY": f":{int(screen.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with _running("WebKitWebDriver", f"--port={port}", home=home, **settings):
            session += "/" + until(lambda: send("NewSession", capabilities={}))["sessionId"]
            yield send
