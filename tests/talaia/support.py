"""Shorthand for Talaia's tests: positions, moves and cards as a record writes them."""

from talaia_rules.core import reading
from talaia_rules.talaia import CORSAIR, Island, IslandCard, Options, Talaia

MA, ME, IB, FO = Island
P1, P2, P3, P4, P5 = range(5)


def card(name):
    return CORSAIR if name == "X" else IslandCard[name]


def cards(names):
    return tuple(map(card, names.split()))


def run_of(island, first, last):
    return " ".join(f"{island}{rank}" for rank in range(first, last + 1))


def start(options=None, players=None, **position):
    """A position for as many players as it has hands or stored cards, else for three."""
    players = players or len(position.get("hands") or position.get("stored") or "123")
    return Talaia(players, Options(**options or {})).start(position or None)


def read_line(state, line):
    actor, _, move = line.partition(": ")
    return reading.actor(actor), state.game.parse_move(move)


def play(state, *lines):
    """The state after some moves such as "P1: MA5", and the events of the last."""
    for line in lines:
        state, events = state.step(*read_line(state, line))
    return state, list(events)


def refusal(state, line):
    """The clause, reason and data that refuse a move, or None."""
    found = state.refusal(*read_line(state, line))
    return found and (found.clause, found.reason, dict(found.data))


def legal(state, seat):
    return [str(move) for move in state.legal_moves(seat)]


def prices(state):
    return list(state.table.prices.values())


def trick(*moves, options=None, leader=P1, **position):
    """Play one whole trick. Each hand is its move's card and two that oblige nobody to follow."""
    players, played = len(moves), [move.split()[0] for move in moves]
    led = next((name[:2] for name in played if name != "X"), "MA")
    spare = [f"{island}{rank}" for island in (MA, ME, IB) if island != led for rank in range(12, 0, -1)]
    spare = [name for name in spare if name not in played]
    hands = [f"{played[(seat - leader) % players]} {spare.pop()} {spare.pop()}" for seat in range(players)]
    lines = [f"P{(leader + place) % players + 1}: {move}" for place, move in enumerate(moves)]
    state, events = play(start(options, hands=hands, leader=f"P{leader + 1}", **position), *lines)
    last_card = (
        "play.own-card",
        "corsair.declare",
        "corsair.board",
        "play.corsair-lead",
        "fire.light",
        "smoke.call",
    )
    return state, [event for event in events if event.clause not in last_card]
