"""The proofs of docs/proofs.md, on the public scopes: `python -m tests.talaia.proofs`."""

import os
from functools import cache

import click

from talaia_rules import CHANCE
from talaia_rules.kit import kit_of
from talaia_rules.play.simulation.workers import workers
from talaia_rules.talaia import Options, Talaia, TalaiaState
from talaia_rules.talaia.events import CorsairsRepelled, PriceMoved, TrickVoided, TrickWon
from talaia_rules.talaia.invariants import cards_are_conserved, every_play_is_legal, prices_stay_within_bounds
from talaia_rules.verify import Transition, always, verify
from talaia_rules.verify.claims.claims_file import PortableClaims
from talaia_rules.verify.exhaustion.whole_scope import exhaust_scope
from tests.talaia import naive, trick_space
from tests.talaia.trick_space import CALLS, CORSAIR_MOVES, READINGS

Step = Transition[TalaiaState]

_read = cache(lambda move: naive.read(str(move)))
_reading = cache(lambda options: options.values())
_last_view = [None, None]


def _view(state):
    """The mover's view. Many steps in a row leave from one state, so the last is kept."""
    if _last_view[0] is not state:
        _last_view[:] = state, state.view(state.to_act[0])
    return _last_view[1]


def _ends_a_trick(step):
    return len(_view(step.before).trick) + 1 == step.before.game.players


def _trick_and_outcome(step):
    """The trick that a step ends, the trump before it, and the engine's answer in the naive rules' form."""
    view = _view(step.before)
    trick = tuple(map(_read, (*view.trick, step.move)))
    trump = None if any("fire" in play.calls for play in trick) else view.trump
    clause, place, changes, repelled = None, None, {}, 0
    for event in step.events:
        if type(event) is PriceMoved:
            assert event.island not in changes and event.before == view.prices[event.island]
            assert event.after == naive.bounded(event.before + event.change)
            changes[event.island] = event.change
        elif type(event) is TrickWon:
            clause, place = event.clause, (event.seat - view.leader) % len(trick)
        elif type(event) is TrickVoided:
            clause = event.clause
        elif type(event) is CorsairsRepelled:
            repelled = event.count
    return trick, trump, (clause, place, changes, repelled)


def _theorems(reading, trump, trick, place, changes, repelled):
    """Whether each theorem that speaks of this trick is true of it."""
    islands = [play.island for play in trick]
    smoked = [play.island for play in trick if "smoke" in play.calls]
    lit = [play.island for play in trick if "fire" in play.calls and reading["fire_starts"] == "this_trick"]
    trump, winner = lit[0] if lit else trump, None if place is None else trick[place]
    ordinary = not smoked or reading["smoke_market"] == "ordinary"
    yield (winner is None) == all("pillage" in play.calls for play in trick)
    yield set(changes) <= set(islands)
    yield winner is None or "pillage" not in winner.calls
    if "X" in islands and ordinary:
        yield all(change < 0 for change in changes.values())
        yield repelled == islands.count("X") * (winner is not None and winner.island == trump)
    if trump and ordinary:
        yield changes.get(trump, 0) <= 0
    if smoked:
        yield winner.island == smoked[0]
    elif trump in islands:
        yield winner.island == trump


@always(given=_ends_a_trick)
def tricks_end_as_the_naive_rules_and_the_theorems_say(step: Step) -> bool:
    reading, (trick, trump, found) = _reading(step.before.game.options), _trick_and_outcome(step)
    return found == naive.outcome(reading, trick, trump) and all(_theorems(reading, trump, trick, *found[1:]))


def _naive_verdicts(game, trick, hand, is_lit, smoke):
    """Each way to play each card of the hand, and one card that it lacks, with the clause that refuses it."""
    moves = [move for card in hand for move in (CORSAIR_MOVES if card == "X" else [card + c for c in CALLS])]
    moves.append(next(f"MA{rank} fire smoke" for rank in range(1, 13) if f"MA{rank}" not in hand))
    reading = _reading(game.options)
    return {game.parse_move(m): naive.refusing_clause(reading, trick, hand, is_lit, smoke, m) for m in moves}


_agreed = {}


@always(given=lambda step: _view(step.before).phase == "tricks")
def plays_are_refused_as_the_naive_rules_say(step: Step) -> bool:
    """Asked once for each kind of hand and trick: neither statement of legality reads a rank."""
    state, view = step.before, _view(step.before)
    if _agreed.get("last") is state:
        return True
    trick = tuple(_read(play)._replace(rank=0) for play in view.trick)
    hand, is_lit, smoke = tuple(map(str, view.hand)), view.trump is not None, view.smoke[view.seat]
    kind = (state.game, trick, frozenset(card[:2] for card in hand), is_lit, smoke)
    if kind not in _agreed:
        verdicts = _naive_verdicts(state.game, trick, hand, is_lit, smoke)
        found = {move: (refusal := state.refusal(view.seat, move)) and refusal.clause for move in verdicts}
        legal = [move for move, clause in verdicts.items() if clause is None]
        if found != verdicts or sorted(map(str, legal)) != sorted(map(str, view.legal_moves)):
            return False
    _agreed[kind], _agreed["last"] = True, state
    return True


@always(given=lambda step: step.actor is CHANCE or _ends_a_trick(step) or not any(_view(step.before).hand))
def no_card_is_left_on_the_table(step: Step) -> bool:
    """An empty trick is a legal one, so every step but the play of a card keeps the trick legal."""
    return not step.after.view(None).trick


KEPT = (cards_are_conserved, prices_stay_within_bounds)


def trick_claims():
    return (
        *KEPT,
        every_play_is_legal,
        tricks_end_as_the_naive_rules_and_the_theorems_say,
        plays_are_refused_as_the_naive_rules_say,
    )


def round_end_claims():
    return *trick_claims(), no_card_is_left_on_the_table


def llotja_claims():
    return *KEPT, no_card_is_left_on_the_table


CLAIMS = {"tricks": trick_claims, "round-end": round_end_claims, "llotja": llotja_claims}


def scope_of(game, name):
    scopes = {scope.name: scope for scope in kit_of(game).scopes().at(game)}
    return scopes["tricks"].reduced() if name == "reduced-tricks" else scopes[name]


def prove(game, name, executor=None):
    """The answer for one scope at one table."""
    claims = CLAIMS[name.removeprefix("reduced-")]
    return exhaust_scope(game, scope_of(game, name), PortableClaims(claims(), claims), executor)


def _runs(full):
    """Each scope and table, with its count where `trick_space` works that out."""
    for players, readings in ((3, READINGS), (4, (READINGS[0], READINGS[-1])), (5, READINGS[:1])):
        for reading in READINGS if full else readings:
            yield "reduced-tricks", players, reading, trick_space.reduced_count(players, reading)
    for reading in (READINGS[0], READINGS[-1]) if full else READINGS[:1]:
        yield "tricks", 3, reading, trick_space.unreduced_count(3, reading)
    yield from (("reduced-tricks", 3, {"start_price": price}, None) for price in (0, 1, 3, 4, 5, 6))
    yield from (("reduced-tricks", players, {"smoke_cards": 0}, None) for players in (3, 4))
    yield from (("round-end", players, {}, None) for players in (3, 4, 5))
    for players in (3, 4) if full else (3,):
        yield from (("llotja", players, {"spent_letters": way}, None) for way in ("leave", "return"))


def _report(label, answer):
    if any(result.status not in ("proved", "held") for result in answer.results):
        raise click.ClickException(f"{label}\n{answer}")
    print(label, flush=True)


@click.command()
@click.option("--full", is_flag=True, help="Add the runs that take longest; see docs/proofs.md.")
@click.option("--jobs", type=int, default=os.cpu_count() or 1, show_default=True)
def main(full, jobs):
    """Prove Talaia's three named invariants, the trick theorems, and agreement with the naive rules."""
    if not __debug__:
        raise click.UsageError("the proofs hold assertions, so they cannot run under python -O")
    for players in Talaia.player_counts:
        for price in range(7):
            start = Talaia(players, Options(start_price=price)).start()
            assert all(claim.verdict(start) for claim in KEPT) and not start.view(None).trick
    print("The start: proved for all 21 tables and starting prices")
    with workers(jobs) as executor:
        for name, players, options, expected in _runs(full):
            game = Talaia(players, Options(**options))
            answer = prove(game, name, executor)
            table = ", ".join(
                [f"{players} players", *map("{0[0]}={0[1]}".format, game.options.departures().items())]
            )
            _report(f"{name}, {table}: {answer.scope.count:,} cases", answer)
            assert expected in (None, answer.scope.count), f"{expected:,} cases were expected"
        for players in Talaia.player_counts:
            claims = PortableClaims(llotja_claims(), llotja_claims)
            answer = verify(Talaia(players), claims, moves=20_000, executor=executor)
            _report(f"deals and whole games, {players} players: sampled in {answer.moves:,} moves", answer)
    print("Every claim is proved in every scope, and held on every sample.")


if __name__ == "__main__":
    # Workers must find the claims under this module's own name.
    from tests.talaia.proofs import main as named_main

    named_main(prog_name="python -m tests.talaia.proofs")
