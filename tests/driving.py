"""Short ways to play on a state of any game in which one actor moves at a time."""

from talaia_rules import to_json


def play(state, *moves):
    """The state after some moves, each by whoever is to act, and the events of the last one."""
    events = ()
    for move in moves:
        state, events = state.step(state.to_act[0], state.game.parse_move(move))
    return state, list(events)


def after(state, *moves):
    return play(state, *moves)[0]


def only(events, *kinds):
    return [event for event in events if isinstance(event, kinds)]


def refused(state, move):
    """The clause, reason and data with which the move of whoever is to act is refused."""
    refusal = state.refusal(state.to_act[0], state.game.parse_move(move) if isinstance(move, str) else move)
    return refusal.clause, refusal.reason, to_json(refusal)["data"]


def legal(state, prefix=""):
    """The legal moves of whoever is to act that start with `prefix`, as text."""
    return [text for text in map(str, state.legal_moves(state.to_act[0])) if text.startswith(prefix)]
