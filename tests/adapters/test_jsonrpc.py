"""The framing follows the JSON-RPC 2.0 specification, and no line stops the service."""

import io
import json

import pytest

from talaia_rules.adapters import jsonrpc
from talaia_rules.adapters.service import Service
from tests.adapters.host import Host, request

CREATE = request("create", game="talaia")


def notification(message):
    return {key: value for key, value in message.items() if key != "id"}


def failure(reply):
    assert reply.keys() == {"jsonrpc", "id", "error"}
    assert reply["jsonrpc"] == "2.0"
    return reply["id"], reply["error"]["code"]


@pytest.mark.parametrize("identity", [0, -7, 1.5, "", "é\n", None, 2**80])
def test_a_reply_has_its_requests_id(identity):
    reply = Host().send(CREATE | {"id": identity})
    assert reply.keys() == {"jsonrpc", "id", "result"}
    assert reply["id"] == identity


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"jsonrpc": "2.0", "method": "about, "params": 1]', "at character 39"),
        ('[{"jsonrpc": "2.0", "method": "about", "id": 1}, {"jsonrpc"', "not JSON"),
        ('{"jsonrpc": "2.0", "method": "about", "id": 1} {}', "Extra data"),
        ('{"jsonrpc": "2.0", "method": "about", "id": NaN}', "NaN is not a number"),
        ('{"jsonrpc": "2.0", "method": "about", "id": 1e999}', "too large"),
        ('{"id": ' + "9" * 5000 + "}", "too many digits"),
        ('{"params": {"seat": 0, "seat": 1}}', '"seat" is given twice'),
        ("[" * 100_000, "deeper than the limit of 32"),
        (b'"\xff"', "not UTF-8, at byte 2"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_is_not_json_is_a_parse_error(line, cause):
    reply = Host().send(line)
    assert failure(reply) == (None, -32700)
    assert cause in reply["error"]["message"]


def test_brackets_in_a_string_are_not_nesting():
    assert Host().call("create", game="talaia", title='\\"[{' * 100)["title"] == '\\"[{' * 100


@pytest.mark.parametrize(
    ("message", "identity"),
    [
        (1, None),
        (None, None),
        ([], None),
        ([CREATE] * 101, None),
        ({"jsonrpc": "2.0", "method": 1, "params": "bar"}, None),
        (CREATE | {"id": True}, None),
        (CREATE | {"id": [1]}, None),
        (CREATE | {"jsonrpc": 2.0}, 1),
        (CREATE | {"params": None}, 1),
        (CREATE | {"seat": 0}, 1),
        ({"method": "about", "id": 1}, 1),
    ],
)
def test_an_invalid_request_is_answered_even_without_an_id_and_does_nothing(message, identity):
    host = Host()
    assert failure(host.send(message)) == (identity, -32600)
    assert host.error("summary", match=1)["code"] == 3


@pytest.mark.parametrize("method", ["foobar", "", "rpc.discover", "handle", "_hosted", "_view", "__init__"])
def test_only_the_declared_methods_exist(method):
    assert failure(Host().send(request(method))) == (1, -32601)


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ([1, 0], 'parameters go by name: make "params" an object'),
        ({"match": 1}, 'the parameter "seat" is missing'),
        ({"match": 1, "Seat": 0}, 'unknown parameter "Seat"; did you mean "seat"?'),
        ({"match": 1, "seat": True}, "seat: expected a whole number or null"),
        ({"match": "1", "seat": 0}, "match: expected a whole number"),
    ],
)
def test_wrong_parameters_are_named(params, message):
    assert Host().send(request("view") | {"params": params})["error"] == {"code": -32602, "message": message}


def test_a_method_without_parameters_takes_none_in_any_form():
    for params in ({}, {"params": []}, {"params": {}}):
        assert (
            Host().send({"jsonrpc": "2.0", "id": 1, "method": "about", **params})["result"]["protocol"] == 1
        )


def test_a_notification_is_carried_out_and_never_answered():
    host = Host()
    assert host.send(notification(CREATE)) is None
    assert host.send(notification(request("foobar"))) is None
    assert host.send(notification(request("play", match=1, seat=0, move="MA5"))) is None
    assert host.send([notification(request("chance", match=1)), notification(request("foobar"))]) is None
    assert host.call("summary", match=1)["move_count"] == 1


def test_a_batch_runs_in_order_and_each_request_fails_alone():
    created, junk, unknown, nested, summary = Host().send(
        [
            CREATE,
            notification(request("chance", match=1)),
            {"foo": "boo"},
            request("foo.get", "5"),
            [CREATE],
            request("summary", 9, match=1),
        ]
    )
    assert created["result"]["move_count"] == 0
    assert [failure(reply) for reply in (junk, unknown, nested)] == [
        (None, -32600),
        ("5", -32601),
        (None, -32600),
    ]
    assert (summary["id"], summary["result"]["move_count"]) == (9, 1)


def test_a_fault_of_ours_goes_to_the_log_and_not_to_the_client(caplog):
    def dispatch(method, params):
        raise KeyError("a hand")

    reply = jsonrpc.answer(json.dumps(CREATE), dispatch)
    assert failure(json.loads(reply)) == (1, -32603)
    assert "a hand" not in reply
    assert "a hand" in caplog.text


def replies_to(data):
    out = io.BytesIO()
    Service().run(io.BytesIO(data), out)
    assert out.getvalue().isascii()
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_a_stream_may_have_a_byte_order_mark_crlf_blank_lines_and_no_final_newline():
    line = json.dumps(request("create", game="talaia", title="Llaüt\u2028"), ensure_ascii=False).encode()
    replies = replies_to(b"\xef\xbb\xbf" + line + b"\r\n\r\n  \n" + line)
    assert [reply["result"]["title"] for reply in replies] == ["Llaüt\u2028"] * 2


@pytest.mark.parametrize("excess", [0, 1, 2, 200_000])
def test_a_line_over_the_limit_gets_one_error_and_the_next_is_served(excess):
    line = json.dumps(CREATE).encode()
    first, second = replies_to(line.ljust(16 * 2**20 + excess) + b"\n" + line + b"\n")
    if excess:
        assert failure(first) == (None, -32600)
        assert "limit of 16 MiB" in first["error"]["message"]
    assert second["result"]["match"] == (1 if excess else 2)


def test_an_endless_line_is_not_kept_in_memory():
    (kept,) = jsonrpc.lines(io.BytesIO(b"x" * (3 * jsonrpc.LONGEST_LINE)))
    assert len(kept) == jsonrpc.LONGEST_LINE + 1
