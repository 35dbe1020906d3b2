"""Short ways to set a table and play on it."""

from collections import Counter

from talaia_rules.plan_de_secours import Deal, Options, PlanDeSecours, Tile

ALL_FLOORS = ["far", "corridor", "zigzag", "ghosts", "lefts", "behind"]
ALL_DANGERS = ["reverse", "skip", "pass-hands", "mirror", "unseen"]


def at(players=None, *, components=None, u_turn="three_turns", last_tile="unchallenged", **position):
    """The state at a position. Naming `dangers` turns Danger mode on, and `hands` gives the players."""
    options = Options(danger="dangers" in position, u_turn=u_turn, last_tile=last_tile)
    players = players or len(position.get("hands", "12"))
    return PlanDeSecours(players, options, components).start(position or None)


def legal(state):
    return [str(move) for move in state.legal_moves(state.to_act[0])]


def tiles(text):
    return tuple(map(Tile, text.split()))


def deal(game, *hands):
    """A deal of these hands, with the other tiles as the deck."""
    rest = Counter(game.components.tiles) - Counter(tiles(" ".join(hands)))
    return Deal(map(tiles, hands), rest.elements())
