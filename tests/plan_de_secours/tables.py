"""Short ways to set a table and play on it."""

from collections import Counter

from talaia_rules import to_json
from talaia_rules.plan_de_secours import Deal, Options, PlanDeSecours, Tile

ALL_FLOORS = ["far", "corridor", "zigzag", "ghosts", "lefts", "behind"]
ALL_DANGERS = ["reverse", "skip", "pass-hands", "mirror", "unseen"]


def at(players=None, *, components=None, u_turn="three_turns", last_tile="unchallenged", **position):
    """The state at a position. Naming `dangers` turns Danger mode on, and `hands` gives the players."""
    options = Options(danger="dangers" in position, u_turn=u_turn, last_tile=last_tile)
    players = players or len(position.get("hands", "12"))
    return PlanDeSecours(players, options, components).start(position or None)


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


def legal(state):
    return [str(move) for move in state.legal_moves(state.to_act[0])]


def tiles(text):
    return tuple(map(Tile, text.split()))


def deal(game, *hands):
    """A deal of these hands, with the other tiles as the deck."""
    rest = Counter(game.components.tiles) - Counter(tiles(" ".join(hands)))
    return Deal(map(tiles, hands), rest.elements())
