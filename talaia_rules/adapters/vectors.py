"""Conformance vectors: what the rules answer in chosen positions, for a port to check itself against."""

from collections.abc import Iterable, Iterator
from typing import NotRequired, TypedDict, final

from talaia_rules.adapters.results import (
    ActorJson,
    EventJson,
    RefusalJson,
    UnderHouse,
    ViewJson,
    actor_json,
    house_of,
)
from talaia_rules.adapters.vector_cases import Case, cases, tables
from talaia_rules.core.claims import Transition
from talaia_rules.core.events import Event, seen_by
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.json_data import to_json
from talaia_rules.core.options import OptionValue
from talaia_rules.play.bots.matches import play_match
from talaia_rules.records.match import Match
from talaia_rules.text.spec import outline

__all__ = ["vectors"]

FORMAT = 1
SPECTATOR = "spectator"
_LISTED_FOR_AN_INVARIANT = 10


class Snapshot(TypedDict):
    """A whole position, and what follows from it. `legal_moves` goes by seat, in notation and in order."""

    position: dict[str, object]
    to_act: list[ActorJson]
    legal_moves: list[list[str]]
    scores: list[int]
    winners: list[int]


class Turn(TypedDict):
    """Who moves, and the move in notation."""

    actor: ActorJson
    move: str


@final
class Refused(Turn):
    """A move that must be refused, leaving the position as it was."""

    refusal: RefusalJson


@final
class Played(Turn):
    """A legal move. `events` has a spectator's events, and those of each seat that gets different ones."""

    events: dict[str, list[EventJson]]
    after: Snapshot


class Setting(TypedDict):
    """The table at which a vector is played."""

    name: str
    players: int
    options: dict[str, OptionValue]
    components: NotRequired[dict[str, object]]


class Vector(Setting):
    """Moves to try in order from `start`, which is the game's own start if `opening`; then every view."""

    opening: bool
    start: Snapshot
    steps: list[Refused | Played]
    views: dict[str, ViewJson]


class WholeGame(Setting):
    """Every move of a game from its own start, and how it ends."""

    moves: list[Turn]
    end: Snapshot


class Suite(UnderHouse):
    """One game's vectors. `clauses` names, for each clause, the vectors that test it."""

    format: int
    game: str
    rules: int
    clauses: dict[str, list[str]]
    vectors: list[Vector]
    games: list[WholeGame]


def vectors(game: Game[State]) -> Suite:
    """A game's conformance vectors, as data for `json.dumps`. One release always gives the same."""
    played = [play_match(table) for table in tables(game)]
    made = [_vector(case) for case in cases(game, played)]
    return {
        "format": FORMAT,
        "game": game.name,
        "rules": game.revision,
        **house_of(game),
        "clauses": {clause.id: _testing(clause.id, made) for clause in outline(game).clauses},
        "vectors": [vector for vector, _ in made],
        "games": [_whole_game(match) for match in played],
    }


def _vector(case: Case) -> tuple[Vector, list[Transition[State]]]:
    state, game = case.start, case.start.game
    steps: list[Refused | Played] = []
    transitions: list[Transition[State]] = []
    for actor, move in case.attempts:
        who, text = actor_json(actor), str(move)
        try:
            after, events = state.step(actor, move)
        except IllegalMove as error:
            steps.append(Refused(actor=who, move=text, refusal=to_json(error.refusal)))
            continue
        seen = _events(game, len(transitions), events)
        steps.append(Played(actor=who, move=text, events=seen, after=_snapshot(after)))
        transitions.append(Transition(state, actor, move, after, events))
        state = after
    vector: Vector = {
        **_setting(case.name, game),
        "opening": case.start == game.start(),
        "start": _snapshot(case.start),
        "steps": steps,
        "views": {name: to_json(state.view(seat)) for name, seat in _viewers(game)},
    }
    return vector, transitions


def _whole_game(match: Match[State]) -> WholeGame:
    return {
        **_setting(f"game/{match.game.players}", match.game),
        "moves": [{"actor": actor_json(actor), "move": str(move)} for actor, move in match.moves],
        "end": _snapshot(match.state),
    }


def _setting(name: str, game: Game[State]) -> Setting:
    setting: Setting = {"name": name, "players": game.players, "options": dict(game.options.values())}
    if (components := game.own_components()) is not None:
        setting["components"] = dict(components)
    return setting


def _snapshot(state: State) -> Snapshot:
    return {
        "position": dict(state.position()),
        "to_act": [actor_json(actor) for actor in state.to_act],
        "legal_moves": [
            [str(move) for move in state.legal_moves(seat)] for seat in range(state.game.players)
        ],
        "scores": list(state.scores),
        "winners": list(state.winners),
    }


def _viewers(game: Game[State]) -> Iterator[tuple[str, int | None]]:
    yield SPECTATOR, None
    yield from ((str(seat), seat) for seat in range(game.players))


def _events(game: Game[State], number: int, events: tuple[Event, ...]) -> dict[str, list[EventJson]]:
    public = seen_by(None, number, events)
    return {
        name: [to_json(event) for event in seen]
        for name, seat in _viewers(game)
        if (seen := seen_by(seat, number, events)) != public or seat is None
    }


def _testing(clause: str, made: list[tuple[Vector, list[Transition[State]]]]) -> list[str]:
    """The vectors that cite a clause; for one that nothing cites, some to which its invariants apply."""
    if citing := [vector["name"] for vector, _ in made if clause in _cited(vector["steps"])]:
        return citing
    names: list[str] = []
    for vector, steps in made:
        claims = (
            [claim for claim in steps[0].before.game.invariants() if clause in claim.clauses] if steps else []
        )
        if any(claim.verdict(step) for claim in claims for step in steps):
            names.append(vector["name"])
        if len(names) == _LISTED_FOR_AN_INVARIANT:
            break
    return names


def _cited(steps: Iterable[Refused | Played]) -> Iterator[object]:
    for step in steps:
        if "refusal" in step:
            yield step["refusal"]["clause"]
        if "events" in step:
            yield from (event["clause"] for events in step["events"].values() for event in events)
