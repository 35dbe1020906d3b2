"""How much to sample of a game by default, and how to keep chance alike in two paired games."""

from random import Random

from talaia_rules.core.moves import Move
from talaia_rules.kit.part import G, Part, S, V


class Trials(Part[G, S, V]):
    """A game's settings for `compare` and `verify`. They are counts, not times, so that results repeat."""

    search_moves = 10_000
    """The moves that `compare` plays in search of a difference: a few seconds' worth."""
    claim_moves = 40_000
    """The moves that `verify` plays: under half a minute's worth."""
    shrink_steps = 4_000
    """The smaller cases that shrinking may try."""
    paired_games = 200
    """The pairs of games that `compare` plays: well under a minute's worth."""
    standing_clauses: tuple[str, ...] = ()
    """The clauses that no event or refusal ever cites, so that no search can be said to miss them."""

    def occasion(self, state: S) -> str:
        """What chance is about to decide. Paired games share their nth outcome of each occasion."""
        return type(state.random_outcome(Random(0))).__name__

    def outcome(self, state: S, rng: Random) -> Move:
        """A fair outcome. Pairing is closest if it comes from `rng.shuffle`, `rng.sample` or `rng.choice`."""
        return state.random_outcome(rng)
