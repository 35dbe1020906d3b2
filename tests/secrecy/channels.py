"""Everything that can be addressed to a seat, as the bytes that it would get."""

import io
import json
import pickle
from functools import cache

from talaia_rules import CHANCE, IllegalMove, Match, describe, sketch, to_json
from talaia_rules.adapters.pettingzoo import RulesEnv
from talaia_rules.adapters.service import METHODS, Service
from talaia_rules.frontend import Host
from tests.adapters.host import request


class Side:
    """One match, played in the library and in the service at once, and the service's replies to its moves."""

    def __init__(self, state):
        game = state.game
        self.match, self.service = Match(game, state.position()), Service()
        table = {"game": game.name, "players": game.players, "options": game.options.values()}
        self.reply = self.ask("create", **table, position=state.position(), seed=0)

    def ask(self, method, **params):
        return self.service.handle(json.dumps(request(method, **params)))

    def play(self, actor, move):
        self.match = self.match.play(actor, move)
        if actor is CHANCE:
            self.reply = self.ask("chance", match=1, move=str(move))
        else:
            self.reply = self.ask("play", match=1, seat=actor, move=str(move))
        assert json.loads(self.reply).get("result", {}).get("move_count") == self.match.move_count, self.reply

    def rewind(self, move_count):
        self.match = self.match.at(move_count)
        self.reply = self.ask("rewind", match=1, move_count=move_count)


def at_every_move(side, seat):
    view = side.match.state.view(seat)
    return {"view": repr(view), "reply": side.reply}


def in_full(side, seat, tried):
    """`tried` are moves, mostly illegal, for the seat to ask about."""
    match, game = side.match, side.match.game
    view, events = match.state.view(seat), match.seen_by(seat)
    refusals = [] if seat is None else [match.state.refusal(seat, move) for move in tried]
    refused = [refusal for refusal in refusals if refusal]
    values = [view, *events, *view.legal_moves, *refused]
    return at_every_move(side, seat) | {
        "events": repr(events),
        "legal moves": "" if seat is None else repr(list(match.state.legal_moves(seat))),
        "news": repr(Host(match).news(seat)),
        "stale": "" if seat is None else "\n".join(_stale_replies(side, seat, tried)),
        "refusals": repr([refusals, [_error(match, seat, move) for move in tried if seat is not None]]),
        "wording": repr(
            [describe(game, told, lang=lang) for told in (*events, *refused) for lang in ("en", "fr")]
        ),
        "repr": f"{match!r} {match} {game!r}",
        "json": json.dumps([to_json(value) for value in values]),
        "pickle": _pickled(values),
        "sketch": sketch(game, view),
        "svg": view._repr_svg_(),
        "prompt": "\n".join(_prompts(side, seat)),
        "service": "\n".join(_replies(side, seat, tried)),
        "observation": b"" if seat is None else _observation(match, seat),
    }


def _error(match, seat, move):
    try:
        match.play(seat, move)
    except IllegalMove as error:
        return str(error), repr(error)
    return None


def _pickled(values):
    """Without the memo, which tells of how objects are shared and not of what they hold."""
    pickler = pickle.Pickler(data := io.BytesIO())
    pickler.fast = True
    pickler.dump(values)
    return data.getvalue()


def _replies(side, seat, tried):
    """Every method that is not the host's and that a state reaches; `play` only where it fails."""
    for name, method in METHODS.items():
        if (
            method.audience == "host"
            or "match" not in method.parameters
            or name in ("clauses", "words", "describe")
        ):
            continue
        params = {key: value for key, value in {"match": 1, "seat": seat}.items() if key in method.parameters}
        if "move" not in method.parameters:
            yield side.ask(name, **params)
            continue
        for move in [] if seat is None else tried:
            if name != "play" or side.match.state.refusal(seat, move):
                yield side.ask(name, **params, move=str(move))


def _prompts(side, seat):
    """Each step on the way to a move, with its previews and blocked pieces."""
    picked = []
    while True:
        yield (reply := side.ask("prompt", match=1, seat=seat, picked=picked))
        if not (choices := json.loads(reply)["result"]["choices"]):
            return
        picked.append(choices[side.match.move_count % len(choices)]["id"])


def _stale_replies(side, seat, tried):
    """A refused move is stale or illegal, by how long ago the seat looked."""
    count = side.match.move_count
    for move in [move for move in tried if side.match.state.refusal(seat, move)][:1]:
        for seen in (max(0, count - 3), count + 1):
            yield side.ask("play", match=1, seat=seat, move=str(move), seen=seen)


@cache
def _environment(game):
    env = RulesEnv(game)
    env.reset(seed=0)
    return env


def _observation(match, seat):
    env = _environment(match.game)
    env.match, env.agent_selection = match, f"player_{next(iter(match.state.to_act), seat)}"
    return b"".join(part.tobytes() for part in env.observe(f"player_{seat}").values())
