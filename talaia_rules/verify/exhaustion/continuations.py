"""`exhaust_from`: putting claims to every continuation of a match."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate
from random import Random

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.claims import Claim
from talaia_rules.core.errors import InputError, OptionError
from talaia_rules.core.game import State
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.core.values.strings import quoted
from talaia_rules.kit.scopes import Choices
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.verify.claims.claims_file import chosen_claims
from talaia_rules.verify.claims.trial import Trial, put_to
from talaia_rules.verify.claims.under_house import results_of
from talaia_rules.verify.claims.verification import CONTINUATIONS, Exhausted, Verification
from talaia_rules.verify.exhaustion.outcomes import every_outcome
from talaia_rules.verify.exhaustion.sizing import checked_depth, rounded
from talaia_rules.verify.exhaustion.verdicts import verdict
from talaia_rules.verify.search.lines import Line

MOST_MOVES = 1_000_000
"""Each position is kept, to be merged with its equals, so memory sets this limit."""
_SAVED_BY_MERGING = 50
"""How many times too large a tree may look, and still be tried in the hope that merging makes it fit."""
_PROBES = 30
_LONGEST_PROBE = 200


def exhaust_from(
    match: Match[State],
    claims: Claim | Iterable[Claim] | None = None,
    *,
    depth: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Verification:
    """Put `claims`, or the game's invariants, to every continuation of a match, the shortest first.

    Lines stop after `depth` moves, before a deal or a shuffle, or at the end. Every face of a die is tried.
    Equal states are merged, unless a claim is about a whole `Match`. Too many continuations raise
    `OptionError`. `progress` gets each amount of moves played.
    """
    if not isinstance(match, Match):
        raise InputError(Phrase("expected a Match, found {value}", value=quoted(match)))
    trials = [Trial(claim) for claim in chosen_claims(match.game, claims)]
    merging = all(trial.claim.about != "match" for trial in trials)
    limit = None if depth is None else checked_depth(depth)
    _refuse_a_large_tree(match.state, limit, MOST_MOVES * (_SAVED_BY_MERGING if merging else 1))

    position = Record.of(match).position
    # The move that led to the first position is no part of what follows it.
    put_to([trial for trial in trials if trial.claim.about != "transition"], Line(position, match))
    still_open = [trial for trial in trials if not trial.tally.is_settled]
    seen, frontier, stops = {match.state}, [match], Counter[str]()
    played = reached = 0
    while frontier and still_open:
        earlier, frontier = frontier, []
        for line in earlier:
            choices = _choices(line.state)
            if not choices or reached == limit:
                stops["shuffles" if choices is None else "cut" if choices else "ends"] += 1
                continue
            for actor, move in choices:
                later = line.play(actor, move)
                still_open = put_to(still_open, Line(position, later))
                if not merging:
                    frontier.append(later)
                elif later.state not in seen:
                    seen.add(later.state)
                    frontier.append(later)
            played += len(choices)
            if progress is not None:
                progress(len(choices))
            if not still_open:
                break
            if played > MOST_MOVES:
                raise _too_large(Phrase("more than {size}", size=MOST_MOVES), reached)
        reached += 1

    facts = {"after": match.move_count, "depth": limit or 0, "merged": int(merging)} | {
        key: stops[key] for key in ("cut", "shuffles", "ends")
    }
    exhausted = Exhausted(
        CONTINUATIONS, len(seen) if merging else 1 + played, bool(still_open), freeze(facts)
    )
    results = results_of(match.game, trials, verdict)
    return Verification(match.game, 0, results, 0, 1, played, scope=exhausted)


def _choices(state: State) -> Choices | None:
    """Every move of everyone who is to act; `None` before a deal or a shuffle."""
    if state.to_act != (CHANCE,):
        return [(actor, move) for actor in state.to_act for move in state.legal_moves(actor)]
    outcomes = every_outcome(state)
    return None if outcomes is None else [(CHANCE, move) for move in outcomes]


def _refuse_a_large_tree(start: State, depth: int | None, most: int) -> None:
    """Knuth's estimate of the moves at each depth: along random lines, multiply the number of choices."""
    rng, levels = Random(0), [0] * min(depth or _LONGEST_PROBE, _LONGEST_PROBE)
    for _ in range(_PROBES):
        state, width = start, 1
        for level in range(len(levels)):
            if not (choices := _choices(state)):
                break
            width *= len(choices)
            levels[level] += width
            state = state.step(*rng.choice(choices))[0]
    sizes = [total // _PROBES for total in accumulate(levels)]
    if sizes[-1] > most:
        size = Phrase("about {size}", size=rounded(sizes[-1]))
        raise _too_large(size, sum(size <= MOST_MOVES for size in sizes))


def _too_large(size: Phrase, depth: int) -> OptionError:
    return OptionError(
        Phrase(
            "this position has {size} continuations, and the limit is {limit}; "
            "try --depth {depth}, or a later position",
            size=size,
            limit=MOST_MOVES,
            depth=max(1, depth),
        )
    )
