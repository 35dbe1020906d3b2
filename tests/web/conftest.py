"""One browser and one server for the tests that click."""

import pytest

from tests.browsing import chromium
from tests.web.hosting import served
from tests.web.player import LAPTOP, Player


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def address():
    with served() as printed:
        yield printed


@pytest.fixture
def visit(browser, request):
    """Bring a new person to the page. Any script error, dialog or outside request fails the test."""
    players = []

    def arrived(address=None, viewport=LAPTOP, **settings):
        players.append(Player(browser, address or request.getfixturevalue("address"), viewport, **settings))
        return players[-1]

    yield arrived
    for player in players:
        player.context.close()
    assert [complaint for player in players for complaint in player.complaints] == []
