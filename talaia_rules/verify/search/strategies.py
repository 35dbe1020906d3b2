"""Hypothesis strategies for games, matches, states and transitions. Every value is reached by legal moves."""

from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import TypeAlias, cast

from talaia_rules.core import reading
from talaia_rules.core.claims import Transition
from talaia_rules.core.errors import needs_extra
from talaia_rules.core.game import Game, S
from talaia_rules.core.options import OptionSpec, OptionValue
from talaia_rules.records.match import Match
from talaia_rules.registry import game_names, game_type
from talaia_rules.verify.search.novelty import Novelty
from talaia_rules.verify.search.starts import set_up
from talaia_rules.verify.search.walks import walk

with needs_extra("verify"):
    from hypothesis import strategies as st

Games: TypeAlias = Game[S] | st.SearchStrategy[Game[S]]

SEEDS = st.integers(0, 2**32 - 1)


def games(
    kind: type[Game[S]] | str | None = None,
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
) -> st.SearchStrategy[Game[S]]:
    """Games of a class or a name (any game for `None`), over every number of players and every option.

    `players` and the entries of `options` are held fixed. Values shrink to few players and the defaults.
    """
    if kind is None:
        return st.sampled_from(game_names()).flatmap(
            lambda name: games(name, players=players, options=options)
        )
    chosen = cast("type[Game[S]]", game_type(kind)) if isinstance(kind, str) else kind
    specs = chosen.options_type.specs()
    chosen.create(chosen.default_players if players is None else players, options or {})
    held = reading.table(options or {}, [spec.name for spec in specs], "option")
    return st.builds(
        chosen.create,
        st.sampled_from(chosen.player_counts) if players is None else st.just(players),
        st.fixed_dictionaries(
            {spec.name: st.just(held[spec.name]) if spec.name in held else _values(spec) for spec in specs}
        ),
    )


def _values(spec: OptionSpec) -> st.SearchStrategy[OptionValue]:
    anything = st.sampled_from(spec.allowed)
    return st.just(spec.default) | anything if spec.is_number else anything


def starts(game: Games[S], *, situations: bool = True) -> st.SearchStrategy[Match[S]]:
    """Matches with no move yet: at the real start or, if `situations`, in a position that adds up."""

    def begin(drawn: Game[S], seed: int | None) -> Match[S]:
        return Match(drawn, None if seed is None else set_up(drawn, Random(seed)).position)

    tables = st.just(game) if isinstance(game, Game) else game
    return st.builds(begin, tables, st.none() | SEEDS if situations else st.none())


def matches(game: Games[S], *, max_moves: int = 300, situations: bool = True) -> st.SearchStrategy[Match[S]]:
    """Matches of up to `max_moves` moves, each in a style of its own; short ones first.

    About half of them end on a move that showed something rare.
    """

    def play(match: Match[S], count: int, seed: int, skilled: bool, rare: bool) -> Match[S]:
        rng, novelty = Random(seed), Novelty[Match[S]]()
        for step in islice(walk(match.state, rng, skilled=skilled), count):
            match = match.play(step.actor, step.move)
            if rare:
                novelty.note(step, match)
        if novelty:
            return novelty.pick(rng)
        # A count past the end of a short match wraps round, or most matches would be over.
        return match.at(count % (match.move_count + 1))

    counts = st.sampled_from(range(max_moves + 1))
    return st.builds(play, starts(game, situations=situations), counts, SEEDS, st.booleans(), st.booleans())


def states(game: Games[S], *, max_moves: int = 300, situations: bool = True) -> st.SearchStrategy[S]:
    """The states that `matches` end in."""
    return matches(game, max_moves=max_moves, situations=situations).map(lambda match: match.state)


def transitions(
    game: Games[S], *, max_moves: int = 300, situations: bool = True
) -> st.SearchStrategy[Transition[S]]:
    """The last moves of `matches`, each with the states on either side and the host's events."""
    played = matches(game, max_moves=max_moves, situations=situations).filter(lambda match: match.move_count)
    return played.map(lambda match: match._last_step())
