"""What a house does to a run: it sets some invariants aside, and its own bans are put to a claim."""

from collections.abc import Callable, Iterable

from attrs import evolve

from talaia_rules.core.claims import Claim, Transition, always, rests_on_house
from talaia_rules.core.game import Game, State, house_clauses
from talaia_rules.verify.claims.result import ClaimResult
from talaia_rules.verify.claims.trial import Trial


def standing_claims(game: Game[State]) -> tuple[Claim, ...]:
    """The game's invariants, then a claim for each move that its house forbids."""
    bans = [id for id, rule in house_clauses(game).items() if rule.kind == "added"]
    return (*game.invariants(), *map(_ignores_who_has_chosen, bans))


def results_of(
    game: Game[State], trials: Iterable[Trial], judge: Callable[[Game[State], Trial], ClaimResult]
) -> tuple[ClaimResult, ...]:
    """What `judge` makes of each trial. Only the game's own invariants are ever set aside, never a user's."""
    enforced = any(rule.kind != "not-enforced" for rule in house_clauses(game).values())
    invariants = game.invariants() if enforced else ()
    results = []
    for trial in trials:
        claim, tally = trial.claim, trial.tally
        never_came_up = not tally.exercised and not tally.fault
        if claim in invariants and (rests_on_house(claim, game) or tally.met_ban or never_came_up):
            results.append(ClaimResult(claim, "set-aside", tally.cases, tally.exercised))
        elif not (claim.given is _is_secret_choice and never_came_up):
            results.append(judge(game, trial))
    return tuple(results)


def _is_secret_choice(step: Transition[State]) -> bool:
    return len(step.before.to_act) > 1


def _ignores_who_has_chosen(ban: str) -> Claim:
    def test(step: Transition[State]) -> bool:
        """What this house rule forbids does not depend on who has already made a secret choice."""
        for seat in set(step.before.to_act) & set(step.after.to_act):
            for one, other in ((step.before, step.after), (step.after, step.before)):
                refusals = (other.refusal(seat, move) for move in one.legal_moves(seat))
                if any(refusal is not None and refusal.clause == ban for refusal in refusals):
                    return False
        return True

    claim = always(given=_is_secret_choice, clauses=[ban])(test)
    return evolve(claim, name=f"{ban} ignores who has chosen")
