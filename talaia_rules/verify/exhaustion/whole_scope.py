"""`exhaust`: putting claims to every case of one of a game's scopes."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor

from attrs import define, frozen

from talaia_rules.core.claims import Claim
from talaia_rules.core.game import Game, State
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.kit.scopes import Scope, Tree
from talaia_rules.records.match import Match
from talaia_rules.verify.claims.claims_file import chosen_claims
from talaia_rules.verify.claims.trial import Tally, Trial, put_to
from talaia_rules.verify.claims.under_house import results_of
from talaia_rules.verify.claims.verification import Exhausted, Verification
from talaia_rules.verify.exhaustion.sizing import chosen_scope
from talaia_rules.verify.exhaustion.verdicts import verdict
from talaia_rules.verify.search.lines import Line
from talaia_rules.verify.search.stages import run_stages


def exhaust(
    game: Game[State],
    scope: str,
    claims: Claim | Iterable[Claim] | None = None,
    *,
    depth: int | None = None,
    executor: Executor | None = None,
) -> Verification:
    """Put `claims`, or the game's invariants, to every case of a scope, such as Talaia's `"tricks"`.

    A scope that is too large raises `OptionError` at once. Only the game's own invariants, with no house,
    may be proved on a scope reduced by symmetry instead. Ctrl-C gives no result.
    """
    chosen = chosen_claims(game, claims)
    return exhaust_scope(game, scope_for(game, scope, depth, is_ours=claims is None), chosen, executor)


def scope_for(game: Game[State], name: str, depth: int | None, *, is_ours: bool) -> Scope:
    """A user's claim or house rule may name an island or a rank, so neither gets a reduction."""
    return chosen_scope(game, name, depth, may_reduce=is_ours and game.house is None)


def exhaust_scope(
    game: Game[State],
    scope: Scope,
    claims: tuple[Claim, ...],
    executor: Executor | None = None,
    progress: Callable[[int], object] = lambda parts: None,
) -> Verification:
    """Go through a scope part by part, until its end or until every claim has its evidence."""
    trials, total = [Trial(claim) for claim in claims], _Counts()

    def fold(result: tuple[list[Tally], _Counts]) -> bool:
        tallies, counts = result
        for trial, tally in zip(trials, tallies, strict=True):
            if not trial.tally.is_settled:
                trial.tally.add(tally)
        total.positions += counts.positions
        total.moves += counts.moves
        total.cases += counts.cases
        progress(1)
        return all(trial.tally.is_settled for trial in trials)

    run_stages(_Prover(game, scope, claims).play, scope.parts, fold, executor)
    complete = not all(trial.tally.is_settled for trial in trials)
    exhausted = Exhausted(scope.name, total.cases, complete, freeze(scope.facts()))
    results = results_of(game, trials, verdict)
    return Verification(game, 0, results, 0, total.positions, total.moves, scope=exhausted)


@define
class _Counts:
    positions: int = 0
    moves: int = 0
    cases: int = 0


@frozen
class _Prover:
    """Its `play` is what runs on the workers."""

    game: Game[State]
    scope: Scope
    claims: tuple[Claim, ...]

    def play(self, part: int) -> tuple[list[Tally], _Counts]:
        trials, counts = [Trial(claim) for claim in self.claims], _Counts()
        still_open = trials

        def visit(tree: Tree, match: Match[State], *, follow: bool) -> None:
            nonlocal still_open
            still_open = put_to(still_open, Line(tree.position, match))
            state, played = match.state, match.move_count
            counts.moves += played > 0
            if not follow:
                return
            if tree.is_case(state, played):
                counts.cases += 1
                return
            for actor, move in tree.side_moves(state, played):
                visit(tree, match.play(actor, move), follow=False)
            for actor, move in tree.moves(state, played):
                visit(tree, match.play(actor, move), follow=True)

        for tree in self.scope.trees(part):
            counts.positions += 1
            visit(tree, Match(self.game, tree.position), follow=True)
        return [trial.tally for trial in trials], counts
