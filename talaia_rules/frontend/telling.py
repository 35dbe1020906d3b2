"""What each move came to, ready to show."""

from typing import Literal

from attrs import frozen

from talaia_rules.core.actors import Actor, check_viewer
from talaia_rules.core.claims import Transition
from talaia_rules.core.events import Event, seen_by
from talaia_rules.core.game import State
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing import pictures
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.records.match import Match, check_match
from talaia_rules.text.wording import Wording


@frozen
class Sentence:
    """An event in words, with the clause that caused it."""

    text: str
    clause: str
    importance: Literal["minor", "major", "milestone"]


@frozen
class Scene:
    """One move as one viewer got it."""

    move: int
    """The move's number, counted from 0."""
    actor: Actor
    sentences: tuple[Sentence, ...]
    panels: tuple[Picture, ...]
    """The table after the move, with what has just left it, such as a whole trick or a revealed path."""
    pause: bool
    """Whether the panels show something that the next picture will not, so that people need time to look."""
    route: tuple[str, ...]
    """The targets of the cells through which a pawn moved, from the first to the last."""


def scenes(
    match: Match[State],
    seat: int | Literal["host"] | None,
    since: int = 0,
    until: int | None = None,
    *,
    lang: str = "en",
) -> tuple[Scene, ...]:
    """A scene for each move from `since` up to `until`, as a seat or a spectator (`None`) saw it.

    The scenes of the `"host"` show every secret. In a memory game, do not let a player choose the range.
    """
    check_match(match)
    if seat != "host":
        seat = check_viewer(seat, match.game.players)
    wording = Wording.of(match.game, lang, match.names)
    steps = (match if until is None else match.at(until)).transitions(since)
    return tuple(_scene(number, step, seat, wording) for number, step in enumerate(steps, since))


def _scene(
    number: int, step: Transition[State], seat: int | Literal["host"] | None, wording: Wording
) -> Scene:
    drawings = kit_of(step.after).pictures()
    events: tuple[Event, ...]
    if seat == "host":
        views, events = (step.before.view(None), step.after.view(None)), step.events
        table = drawings.position(step.after, wording)
    else:
        views = step.before.view(seat), step.after.view(seat)
        events = tuple(seen.event for seen in seen_by(seat, number, step.events))
        table = drawings.table(views[1], wording)
    seen = pictures.Scene(views, events)
    return Scene(
        number,
        step.actor,
        tuple(Sentence(wording.describe(event), event.clause, event.importance) for event in events),
        (*drawings.step(seen, table, wording), *drawings.key(wording)),
        drawings.deserves_pause(seen),
        drawings.route(seen),
    )
