"""Replaying a record under each other reading, to say which would change it and how."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from attrs import evolve, frozen

from talaia_rules.core.errors import InputError
from talaia_rules.core.game import State
from talaia_rules.core.options import OptionValue
from talaia_rules.core.reading import Plain
from talaia_rules.records.contents import IllegalRecordedMove
from talaia_rules.records.expectations import outcome
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.records.writer import inline
from talaia_rules.text.errors import error_text
from talaia_rules.text.wording import Wording

Replay: TypeAlias = tuple[Match[State], IllegalRecordedMove | None]

_MOST_LISTED = 6
_LONGEST_VALUE = 120


@frozen
class Alternative:
    """What one option's other value would do to a record. `changes` is empty if the outcome is the same."""

    option: str
    value: OptionValue
    changes: tuple[str, ...]


def alternatives(record: Record, replay: Replay, wording: Wording) -> Iterator[Alternative]:
    """Each other reading in turn, and the default of each house-rule number that the record departs from."""
    values = record.game.options.values()
    for spec in record.game.options.specs():
        for value in (spec.default,) if spec.is_number else spec.allowed:
            if value != values[spec.name]:
                yield Alternative(spec.name, value, _changes(record, {spec.name: value}, replay, wording))


def _changes(
    record: Record, option: Mapping[str, OptionValue], replay: Replay, wording: Wording
) -> tuple[str, ...]:
    try:
        other, refused = evolve(record, game=record.game.with_options(option)).replay()
    except InputError as error:
        return (wording.say("explain", "impossible-position", why=error_text(error, wording.lang)),)
    match, was_refused = replay
    shared = min(match.move_count, other.move_count)
    ours, theirs = match.at(shared), other.at(shared)
    results = list(_differences(ours.state, theirs.state, wording))
    if results and shared < len(record.moves):
        results.insert(0, wording.say("explain", "before-move", number=shared + 1))
    results += _legality(was_refused, refused, wording)
    results = results or list(_choices(ours.state, theirs.state, wording))
    return (*_first_parting(ours, theirs, wording), *results) if results else ()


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
    """What would happen instead at the first move that leaves the two readings in different positions."""
    for number, (step, other) in enumerate(zip(ours.transitions(), theirs.transitions(), strict=True), 1):
        if step.events != other.events and step.after.position() != other.after.position():
            instead = [wording.describe(event) for event in other.events if event not in step.events]
            if not instead:
                return [wording.say("explain", "parts-at", number=number)]
            return [wording.say("explain", "instead", number=number, events=" ".join(instead[:_MOST_LISTED]))]
    return []


def _differences(ours: State, theirs: State, wording: Wording) -> Iterator[str]:
    before, after = outcome(ours), outcome(theirs)
    for key, was in before.items():
        would = after[key]
        if was == would:
            continue
        if isinstance(was, Mapping) and isinstance(would, Mapping):
            was, would = _entries_apart(was, would), _entries_apart(would, was)
        yield wording.say(
            "explain", "differs", key=key, would=_shortened(inline(would)), was=_shortened(inline(was))
        )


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
