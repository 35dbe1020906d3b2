"""A client of the service, in this process, that sends real lines."""

import json

import pytest

from talaia_rules.adapters.service import Service
from talaia_rules.registry import BUILT_IN

every_game = pytest.mark.parametrize("name", BUILT_IN)


def request(method, identity=1, **params):
    return {"jsonrpc": "2.0", "id": identity, "method": method, "params": params}


class Host:
    def __init__(self, **settings):
        self.service = Service(**settings)
        self.transcript = []

    def send(self, message):
        reply = self.service.handle(message if isinstance(message, str | bytes) else json.dumps(message))
        return None if reply is None else json.loads(reply)

    def reply(self, method, **params):
        reply = self.send(request(method, **params))
        self.transcript.append((method, params, reply))
        return reply

    def call(self, method, **params):
        reply = self.reply(method, **params)
        assert "result" in reply, reply
        return reply["result"]

    def error(self, method, **params):
        reply = self.reply(method, **params)
        assert "error" in reply, reply
        return reply["error"]

    def play_on(self, progress, moves, **bot):
        """Let chance and bots make at most this many moves."""
        for _ in range(moves):
            match progress["to_act"]:
                case ["chance"]:
                    progress = self.call("chance", match=progress["match"])
                case [seat, *_]:
                    progress = self.call("bot", match=progress["match"], seat=seat, **bot)
                case []:
                    break
        return progress
