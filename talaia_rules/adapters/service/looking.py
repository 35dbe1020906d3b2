"""The methods that tell of a match and change nothing."""

from talaia_rules.adapters import results
from talaia_rules.adapters.methods import Methods
from talaia_rules.adapters.service.languages import built_in, worded, wording_of
from talaia_rules.adapters.service.open_matches import OpenMatches
from talaia_rules.core.json_data import to_json
from talaia_rules.text.clauses import clauses

METHODS = Methods()


@METHODS.offered_to("anyone")
def _summary(matches: OpenMatches, *, match: int) -> results.Summary:
    """A match's game, options and names, and where it stands."""
    return results.summary(match, matches[match].match)


@METHODS.offered_to("anyone")
def _clauses(matches: OpenMatches, *, match: int, lang: str = "en") -> list[results.ClauseText]:
    """The rules in force, clause by clause."""
    game = matches[match].match.game
    return [
        {"id": clause.id, "title": clause.title, "basis": clause.basis, "text": clause.text}
        for clause in clauses(game, lang=built_in(game, lang))
    ]


@METHODS.offered_to("seat")
def _view(matches: OpenMatches, *, match: int, seat: int | None) -> results.ViewJson:
    """What a seat sees, or a spectator for null."""
    return to_json(matches[match].match.state.view(seat))


@METHODS.offered_to("seat")
def _legal_moves(matches: OpenMatches, *, match: int, seat: int | None) -> list[results.MoveJson]:
    """A seat's legal moves, each with the `text` that `play` takes."""
    return [to_json(move) for move in matches[match].match.state.view(seat).legal_moves]


@METHODS.offered_to("seat")
def _events(
    matches: OpenMatches, *, match: int, seat: int | None, since: int = 0, lang: str = "en"
) -> results.Events:
    """The events from move `since` on, as a seat or a spectator got them, with their wording."""
    history = matches[match].match
    wording = wording_of(history, lang)
    events: list[results.WordedEvent] = [
        {"event": to_json(seen), "text": wording.describe(seen)} for seen in history.seen_by(seat, since)
    ]
    return {"events": events, "move_count": history.move_count}


@METHODS.offered_to("seat")
def _refusal(
    matches: OpenMatches, *, match: int, seat: int, move: str, lang: str = "en"
) -> results.WordedRefusal | None:
    """Why a move would be refused, or null if it is legal."""
    history = matches[match].match
    wording = wording_of(history, lang)
    refusal = history.state.refusal(seat, history.game.parse_move(move))
    return None if refusal is None else worded(refusal, wording)
