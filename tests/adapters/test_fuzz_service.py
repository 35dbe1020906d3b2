"""Whatever the line, the service gives a well-formed reply, never a fault of its own, and goes on."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from talaia_rules import new_game
from talaia_rules.adapters.service import METHODS
from talaia_rules.registry import BUILT_IN
from tests.adapters.host import Host, request

WORDS = [
    "",
    "en",
    "fr",
    "x.toml",
    "P1",
    "chance",
    "random",
    "random:x=nan",
    "MA5",
    "sell none",
    "\ud800",
    "\0",
]
scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-2, 6),
    st.integers(),
    st.floats(),
    st.sampled_from(WORDS),
    st.text(),
)
junk = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(), inner), max_leaves=8
)


def check(host, line):
    reply = host.send(line)
    for one in [] if reply is None else reply if isinstance(reply, list) else [reply]:
        assert one.keys() in ({"jsonrpc", "id", "result"}, {"jsonrpc", "id", "error"})
        assert one.get("error", {}).get("code") != -32603
    json.dumps(reply, allow_nan=False)
    assert host.error("close", match=0)["code"] == 3


@st.composite
def spliced_requests(draw):
    line = json.dumps(
        [request("create", game="talaia", names=["a", "b\\"]), request("close", match=1)]
    ).encode()
    start = draw(st.integers(0, len(line)))
    end = draw(st.integers(start, min(start + 12, len(line))))
    return (
        line[:start] + draw(st.binary(max_size=4) | junk.map(lambda v: json.dumps(v).encode())) + line[end:]
    )


envelopes = st.fixed_dictionaries(
    {},
    optional={
        "jsonrpc": st.just("2.0") | junk,
        "id": junk,
        "method": st.sampled_from(["view", "create"]) | junk,
        "params": junk,
    },
)
lines = st.one_of(
    st.binary(),
    st.text(),
    spliced_requests(),
    st.one_of(junk, envelopes, st.lists(envelopes, max_size=3)).map(json.dumps),
)


def any_line(line):
    check(Host(), line)


def any_parameters(data):
    """Requests that are right but for one value, so that they get past the checks at the door."""
    name = data.draw(st.sampled_from(list(BUILT_IN)))
    game, host = new_game(name), Host()
    progress = host.play_on(
        host.call("create", game=name, seed=0), data.draw(st.integers(0, 3)), bot="random"
    )
    record, position = host.call("save", match=1)["record"], game.start().position()
    cut = data.draw(st.integers(0, len(record)))
    seat = progress["to_act"][0]
    sound = {"game": name, "match": 1, "seat": 0 if seat == "chance" else seat, "move_count": 0}
    sound |= {"move": "", "record": record, "text": "P1: 5", "words": "winner"}
    odd = {
        "options": st.dictionaries(st.sampled_from(list(game.options.values())), junk, max_size=2),
        "position": st.dictionaries(st.sampled_from(list(position)), junk, max_size=2).map(position.__or__),
        "components": st.dictionaries(st.text(), junk, max_size=2),
        "names": st.lists(scalars, min_size=game.players, max_size=game.players),
        "record": st.text(max_size=3).map(lambda text: record[:cut] + text + record[cut + 1 :]),
    }
    for _ in range(4):
        method = data.draw(st.sampled_from(["create", *(method for method in METHODS if method != "about")]))
        spoilt = data.draw(st.sampled_from(list(METHODS[method].parameters)))
        params = {key: sound[key] for key in METHODS[method].required}
        check(host, request(method, **params | {spoilt: data.draw(odd.get(spoilt, scalars) | junk)}))


test_any_line = settings(max_examples=150)(given(lines)(any_line))
test_any_parameters = settings(max_examples=60)(given(st.data())(any_parameters))
test_any_line_at_length = pytest.mark.deep(settings(max_examples=20_000)(given(lines)(any_line)))
test_any_parameters_at_length = pytest.mark.deep(
    settings(max_examples=3000)(given(st.data())(any_parameters))
)
