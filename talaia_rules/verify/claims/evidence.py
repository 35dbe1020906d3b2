"""Turning a claim's evidence into records, and shrinking what a search found."""

from random import Random

from talaia_rules.core.claims import Claim
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.kit import kit_of
from talaia_rules.records.expectations import outcome
from talaia_rules.records.labels import LONGEST_TITLE
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.verify.claims.trial import Trial
from talaia_rules.verify.search.lines import Moves, Position
from talaia_rules.verify.search.shrinking import Case, Shrinker


def shrunk(game: Game[State], trial: Trial) -> tuple[Record | None, Record | None]:
    """The smallest evidence that can be made of the trial's, and the shortest from the real start."""
    shrinker = Shrinker(game, lambda position, moves: _attempt(game, trial, position, moves))
    games = [_case(Record(game, moves).match(), None) for moves in trial.tally.real]
    found = [_case(Record(game, moves, position).match(), position) for position, moves in trial.tally.set_up]
    real = smallest = shrinker.shortest(games) if games else None
    if (found or games) and trial.claim.about != "match":
        smallest = shrinker.smallest([*found, *games, *([real] if real else [])])
    small, whole = (
        None if case is None else recorded(game, trial.claim, case.position, case.moves)
        for case in (smallest, real)
    )
    return small, whole


def recorded(game: Game[State], claim: Claim, position: Position | None, moves: Moves) -> Record:
    """Evidence as a record. It expects what the last move changes, so that `check` guards it from then on."""
    match = Record(game, moves, position or None).match()
    before = outcome(match.at(len(moves) - 1).state) if moves else {}
    kind = "Counterexample" if claim.kind == "always" else "Witness"
    title = f"{kind}: {claim.statement}".encode(errors="replace").decode()[:LONGEST_TITLE]
    expect = {key: value for key, value in outcome(match.state).items() if value != before.get(key)}
    return Record(game, moves, position or None, title=title, expect=expect)


def _attempt(game: Game[State], trial: Trial, position: Position | None, moves: Moves) -> Case[None] | None:
    """A smaller position counts only if it still shows the thing once completed.

    Otherwise shrinking would drift to evidence that rests on what the position leaves out.
    """
    case = _first_evidence(game, trial, position, moves)
    if case is None or position is None:
        return case
    whole = kit_of(game).probes().completed(game, position, Random(0))
    return case if whole is not None and _first_evidence(game, trial, whole, case.moves) else None


def _first_evidence(
    game: Game[State], trial: Trial, position: Position | None, moves: Moves
) -> Case[None] | None:
    match = Match(game, position)
    if trial.shows(match):
        return _case(match, position) if position is None else None
    for actor, move in moves:
        try:
            match = match.play(actor, move)
        except IllegalMove:
            return None
        if trial.shows(match):
            return _case(match, position)
    return None


def _case(match: Match[State], position: Position | None) -> Case[None]:
    steps = match.transitions()
    events = len(steps[-1].events) if steps else 0
    return Case(position, match.moves, tuple(step.before for step in steps), events, None)
