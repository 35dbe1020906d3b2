"""Replaying a record under each other reading, to say which would change it and how."""

from collections.abc import Iterator, Mapping

from attrs import evolve, frozen

from talaia_rules.core.claims import Transition
from talaia_rules.core.errors import InputError
from talaia_rules.core.events import Event
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.options import OptionSpec, OptionValue
from talaia_rules.core.reading import Plain
from talaia_rules.explain.unread_options import WatchedReplay
from talaia_rules.records.contents import IllegalRecordedMove
from talaia_rules.records.expectations import outcome
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.records.writer import inline
from talaia_rules.text.errors import error_text
from talaia_rules.text.wording import Wording

_MOST_LISTED = 6
_LONGEST_VALUE = 120


@frozen
class Alternative:
    """What one option's other value would do to a record. `changes` is empty if the outcome is the same."""

    option: str
    value: OptionValue
    changes: tuple[str, ...]
    changes_moves: bool = False
    """Whether it changes what the moves did. If not, `changes` tells only what could matter later."""


def alternatives(record: Record, replay: WatchedReplay, wording: Wording) -> Iterator[Alternative]:
    """What each of the other values of the options would do to a record."""
    for spec, value in other_values(record.game):
        if spec.name in replay.unread_later and (end := _same_end(record, replay, spec.name, value)):
            yield Alternative(spec.name, value, tuple(_choices(replay.match.state, end, wording)))
        else:
            yield _alternative(record, spec, value, replay, wording)


def other_values(game: Game[State]) -> Iterator[tuple[OptionSpec, OptionValue]]:
    """Each other reading, and the default of each house-rule number that the game departs from."""
    values = game.options.values()
    for spec in game.options.specs():
        for value in (spec.default,) if spec.is_number else spec.allowed:
            if value != values[spec.name]:
                yield spec, value


def _same_end(record: Record, replay: WatchedReplay, option: str, value: OptionValue) -> State | None:
    """The last state under a reading that only the opening moves can depend on, if they do not."""
    played, count = replay.match, replay.opening_moves
    try:
        game = record.game.with_options({option: value})
        if option not in replay.unread_in_opening:
            opening = evolve(record, game=game, moves=record.moves[:count]).match()
            if opening.state.position() != played.at(count).state.position():
                return None
        return game.start(played.state.position())
    except (InputError, IllegalMove):
        return None


def _alternative(
    record: Record, spec: OptionSpec, value: OptionValue, replay: WatchedReplay, wording: Wording
) -> Alternative:
    try:
        other, refused = evolve(record, game=record.game.with_options({spec.name: value})).replay()
    except InputError as error:
        why = wording.say("explain", "impossible-position", why=error_text(error, wording.lang))
        return Alternative(spec.name, value, (why,), changes_moves=True)
    match, was_refused = replay.match, replay.illegal
    shared = min(match.move_count, other.move_count)
    ours, theirs = match.at(shared), other.at(shared)
    differences = _differences(ours.state, theirs.state, wording)
    legality = list(_legality(was_refused, refused, wording))
    parting = _first_parting(ours, theirs, wording) if differences else []
    # What differs before any move, such as the size of a reserve, is not the moves' doing,
    # unless the record asks about it and a move tells of it.
    caused = differences.keys() - _differences(ours.start, theirs.start, wording).keys()
    if differences.keys() & record.expect.keys() and _events(ours) != _events(theirs):
        caused = set(differences)
    if not (legality or parting or caused):
        house_number = differences.values() if spec.is_number else ()
        return Alternative(spec.name, value, (*house_number, *_choices(ours.state, theirs.state, wording)))
    results = list(differences.values())
    if results and shared < len(record.moves):
        results.insert(0, wording.say("explain", "before-move", number=shared + 1))
    return Alternative(spec.name, value, (*parting, *results, *legality), changes_moves=True)


def _events(match: Match[State]) -> list[tuple[Event, ...]]:
    return [step.events for step in match.transitions()]


def _legality(
    was: IllegalRecordedMove | None, would: IllegalRecordedMove | None, wording: Wording
) -> Iterator[str]:
    if was and (would is None or would.number > was.number):
        yield wording.say("explain", "would-be-legal", number=was.number, move=was.text)
    if would and (was is None or (would.number, would.clause) != (was.number, was.clause)):
        why, move = wording.describe(would.refusal), _shortened(would.text)
        yield wording.say(
            "explain", "would-be-refused", number=would.number, move=move, why=why, clause=would.clause
        )


def _first_parting(ours: Match[State], theirs: Match[State], wording: Wording) -> list[str]:
    """What would happen instead at the first move that does something else and leaves another position."""
    for number, (step, other) in enumerate(zip(ours.transitions(), theirs.transitions(), strict=True), 1):
        if step.events != other.events and _parts(step, other):
            instead = [wording.describe(event) for event in other.events if event not in step.events]
            if not instead:
                return [wording.say("explain", "parts-at", number=number)]
            return [wording.say("explain", "instead", number=number, events=" ".join(instead[:_MOST_LISTED]))]
    return []


def _parts(ours: Transition[State], theirs: Transition[State]) -> bool:
    """Whether a move that the readings tell differently makes a difference.

    Where the positions were apart already, only an event that is more than a detail shows that it does.
    """
    if ours.after.position() == theirs.after.position():
        return False
    apart = set(ours.events) ^ set(theirs.events)
    return (
        any(event.importance != "minor" for event in apart)
        or ours.before.position() == theirs.before.position()
    )


def _differences(ours: State, theirs: State, wording: Wording) -> dict[str, str]:
    """Each key whose value differs, with the difference in words."""
    before, after, differences = outcome(ours), outcome(theirs), {}
    for key, was in before.items():
        would = after[key]
        if was == would:
            continue
        if isinstance(was, Mapping) and isinstance(would, Mapping):
            was, would = _entries_apart(was, would), _entries_apart(would, was)
        differences[key] = wording.say(
            "explain", "differs", key=key, would=_shortened(inline(would)), was=_shortened(inline(was))
        )
    return differences


def _entries_apart(table: Mapping[str, Plain], other: Mapping[str, Plain]) -> Mapping[str, Plain]:
    return {name: value for name, value in table.items() if other.get(name) != value}


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def _choices(ours: State, theirs: State, wording: Wording) -> Iterator[str]:
    """The same position may still offer other moves next."""
    for actor in ours.to_act:
        now, then = ours.legal_moves(actor), theirs.legal_moves(actor)
        for phrase, moves, others in (("could-also", then, set(now)), ("could-not", now, set(then))):
            if texts := [f'"{move}"' for move in moves if move not in others]:
                listed = ", ".join(texts[:_MOST_LISTED]) + ", …" * (len(texts) > _MOST_LISTED)
                yield wording.say("explain", phrase, actor=actor, moves=listed)
