"""What it shows of a claim, that every case was put to it or that one was evidence."""

from talaia_rules.core.game import Game, State
from talaia_rules.verify.claims.evidence import recorded
from talaia_rules.verify.claims.result import ClaimResult, Status
from talaia_rules.verify.claims.trial import Trial


def verdict(game: Game[State], trial: Trial) -> ClaimResult:
    """The evidence is given as found, since a smaller case might lie outside the scope."""
    claim, tally = trial.claim, trial.tally
    if tally.fault:
        return ClaimResult(claim, "faulty", tally.cases, tally.exercised, fault=tally.fault)
    real = recorded(game, claim, None, tally.real[0]) if tally.real else None
    found = recorded(game, claim, *tally.set_up[0]) if tally.set_up else real
    status: Status
    if not tally.exercised:
        status = "unexercised"
    elif claim.kind == "always":
        status = "proved" if found is None else "false"
    else:
        status = "impossible" if found is None else "witnessed"
    return ClaimResult(claim, status, tally.cases, tally.exercised, found, real)
