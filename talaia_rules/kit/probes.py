"""What testing tools need to know of a game beyond its legal moves."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.kit.part import G, Part, S, V


class Probes(Part[G, S, V]):
    """A game's ways to try wrong moves, vary secrets, and reach rare situations."""

    def writable_moves(self, state: S, rng: Random) -> Sequence[Move]:
        """Moves to try in `state`, mostly illegal: every seat's move that can be written, or a wide sample
        where they are too many, and some forged chance moves."""
        return [move for actor in state.to_act for move in state.legal_moves(actor)]

    def disguised(self, state: S, seat: int | None, rng: Random) -> S:
        """A well-formed state that differs from `state` only in what `seat` cannot see."""
        return state

    def situation(self, game: G, rng: Random) -> Mapping[str, Plain] | None:
        """A small, well-formed position with few keys, in which rare clauses are often a move or two away.

        It draws only through `rng`, so that a search can shrink it. `None` is the game's start.
        """
        return None

    def completed(self, game: G, position: Mapping[str, Plain], rng: Random) -> Mapping[str, Plain] | None:
        """A well-formed position, filled in until its counts add up as in a real game; `None` if they cannot.

        A position that already adds up keeps its meaning. Moves that were legal should stay so.
        """
        return position

    def simpler(self, game: G, position: Mapping[str, Plain]) -> Iterable[Mapping[str, Plain]]:
        """Positions one step smaller than `position`, for shrinking. They need not be well formed."""
        return [{key: value for key, value in position.items() if key != dropped} for dropped in position]
