"""`talaia-rules web`: what its server answers, and to whom."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.support import ROOT, run_cli
from tests.web.hosting import served

CREATE = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "create", "params": {"game": "talaia"}})


class Browser:
    """It sends what a browser sends from our page, but for the headers that a test changes."""

    def __init__(self, address):
        self.address = urlsplit(address)
        self.headers = {"Host": self.address.netloc}
        self.welcome = self.send(f"/?{self.address.query}")
        self.headers["Cookie"] = self.welcome.getheader("Set-Cookie").partition(";")[0]

    def send(self, path, body=None, **changes):
        headers = self.headers | ({"Origin": f"http://{self.address.netloc}"} if body else {}) | changes
        connection = HTTPConnection(self.address.hostname, self.address.port, timeout=120)
        connection.request("POST" if body else "GET", path, body, {k: v for k, v in headers.items() if v})
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response


@pytest.fixture(scope="module")
def browser():
    with served("--house", ROOT / "docs" / "houses" / "club-night.py") as address:
        yield Browser(address)


def test_the_token_is_traded_for_a_cookie_that_scripts_cannot_read(browser):
    assert browser.address.hostname == "127.0.0.1"
    assert (browser.welcome.status, browser.welcome.getheader("Location")) == (303, "/")
    assert "HttpOnly" in browser.welcome.getheader("Set-Cookie")
    page = browser.send("/")
    assert (page.status, page.getheader("Content-Type")) == (200, "text/html; charset=utf-8")
    assert "default-src 'self'" in page.text and "frame-ancestors" in page.getheader(
        "Content-Security-Policy"
    )


@pytest.mark.parametrize(("path", "body"), [("/", None), ("/catalogue.json", None), ("/service", CREATE)])
def test_a_request_needs_the_token_our_host_and_our_origin(browser, path, body):
    port, cookie = browser.address.port, browser.headers["Cookie"]
    assert browser.send(path, body).status == 200
    assert browser.send(path, body, Host=f"localhost:{port}", Origin=f"http://localhost:{port}").status == 200
    for changes in [
        {"Cookie": None},
        {"Cookie": cookie[:-1]},
        {"Cookie": cookie + "é"},
        {"Host": f"other.example:{port}", "Origin": f"http://other.example:{port}" if body else None},
        {"Origin": "http://other.example"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": "null"},
    ]:
        assert browser.send(path, body, **changes).status == 403, changes


def test_a_wrong_token_is_told_what_to_do_and_a_call_needs_an_origin(browser):
    refused = browser.send("/?token=guess", Cookie=None)
    assert (refused.status, refused.getheader("Set-Cookie")) == (403, None)
    assert "with its token" in refused.text and "avec son jeton" in refused.text
    assert browser.send("/service", CREATE, Origin=None).status == 403


def test_only_the_pages_files_are_served(browser):
    for path in ("/server.py", "/../server.py", "/%2e%2e/server.py", "/types.d.ts", "/service"):
        assert browser.send(path).status == 404


def test_each_tab_has_its_own_matches_under_the_house(browser):
    created = [json.loads(browser.send(f"/service?tab={tab}", CREATE).text)["result"] for tab in "aab"]
    assert [each["match"] for each in created] == [1, 2, 1]
    assert created[0]["house"]["name"] == "club-night"
    assert [game["name"] for game in json.loads(browser.send("/catalogue.json").text)["games"]] == ["talaia"]


def test_a_port_in_use_is_named(browser):
    code, _, err = run_cli("web", "plan-de-secours", "--no-browser", "--port", browser.address.port)
    assert code == 2 and f"cannot listen on port {browser.address.port}: " in err


def test_without_the_extra_the_command_says_how_to_get_it():
    program = (
        "import sys; sys.modules['uvicorn'] = None; from talaia_rules.cli.main import main; main(['web'])"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 2 and 'pip install ".[web]"' in done.stderr
