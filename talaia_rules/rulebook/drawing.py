"""The public drawing functions."""

from collections.abc import Sequence

from talaia_rules.core.actors import check_viewer
from talaia_rules.core.errors import InputError
from talaia_rules.core.game import State, View
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing.pictures import Scene
from talaia_rules.kit.drawing.svg import Picture, arranged
from talaia_rules.kit.drawing.whole_table import whole_table
from talaia_rules.records.labels import checked_names
from talaia_rules.records.match import Match, check_match
from talaia_rules.text.wording import Wording


def draw(subject: State | View, *, lang: str = "en", names: Sequence[str] | None = None) -> Picture:
    """The table. A state's picture shows its secrets; a view's is drawn from that view alone."""
    if not isinstance(subject, State | View):
        raise InputError(f"only a state or a view can be drawn, not a {type(subject).__name__}")
    return whole_table(subject, lang, checked_names(names, len(subject.scores)))


def draw_moves(match: Match[State], since: int = 0, *, seat: int | None = None, lang: str = "en") -> Picture:
    """What the moves from move `since` on came to, as a seat or a spectator saw them.

    That is the tricks with their winners and the prices before and after, the revealed path, or the island.
    """
    check_match(match)
    seat = check_viewer(seat, match.game.players)
    states = [match.at(since).state, *(step.after for step in match.transitions(since))]
    events = tuple(seen.event for seen in match.seen_by(seat, since))
    scene = Scene(tuple(state.view(seat) for state in states), events)
    pictures, wording = kit_of(match.game).pictures(), Wording.of(match.game, lang, match.names)
    return arranged(pictures.outcome(scene, wording) or pictures.table(scene.after, wording))
