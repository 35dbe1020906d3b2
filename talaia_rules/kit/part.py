"""The base of each part of a kit."""

from typing import Generic

from typing_extensions import TypeVar

from talaia_rules.core.game import Game, State, View

# A tool names a part without these, and so gets the protocols; a game fills in its own classes.
G = TypeVar("G", bound=Game[State], default=Game[State])
S = TypeVar("S", bound=State, default=State)
V = TypeVar("V", bound=View, default=View)


class Part(Generic[G, S, V]):
    """One job of a kit, for a game `G` with states `S` and views `V`."""
