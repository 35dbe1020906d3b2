"""Drawings in SVG, for rulebooks, stepping pages and notebooks."""

from collections.abc import Sequence
from typing import Generic, cast

from attrs import frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.events import Event
from talaia_rules.core.game import View
from talaia_rules.core.moves import Move
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.kit.geometry import Geometry
from talaia_rules.kit.part import G, Part, S, V
from talaia_rules.text.spec import common_texts
from talaia_rules.text.wording import Wording


@frozen
class Scene(Generic[V]):
    """A run of moves as one viewer got it. It holds no state, so a drawing of it can leak nothing."""

    views: tuple[V, ...]
    """The view before the first move, and after each."""
    events: tuple[Event, ...]
    refused: tuple[Actor, Move] | None = None
    """A move tried at the end, which the rules refused."""
    subject: frozenset[str] = frozenset()
    """The clauses that it is an example of, if it is one."""

    def concerns(self, *starts: str) -> bool:
        """Whether its subject, if it has one, includes a clause whose id starts like one of these."""
        return not self.subject or any(id.startswith(starts) for id in self.subject)

    @property
    def before(self) -> V:
        """The view before the first move."""
        return self.views[0]

    @property
    def after(self) -> V:
        """The view after the last move."""
        return self.views[-1]


class Pictures(Part[G, S, V]):
    """A game's drawings. Their words come from the `[pictures]` table of its language files.

    Most methods return panels, each narrow enough for a phone, which a page sets side by side if it can.
    """

    colour = "#2f4858"
    """The colour of a rulebook's headings, dark enough for white text."""

    def wording(self, lang: str = "en", names: Sequence[str] | None = None) -> Wording:
        """The words for a view, which does not know its game."""
        return Wording(lang, common_texts(), tuple(names or ()))

    def table(self, view: V, wording: Wording) -> list[Picture]:
        """The table as one seat sees it."""
        return [scores(view.scores, view, wording)]

    def position(self, state: S, wording: Wording) -> list[Picture]:
        """The table as the host knows it, secrets included."""
        return self.table(cast(V, state.view(None)), wording)

    def setting(self, start: S, scene: Scene[V], wording: Wording) -> list[Picture]:
        """As much of a worked example's opening position as a reader needs."""
        return self.position(start, wording)

    def outcome(self, scene: Scene[V], wording: Wording) -> list[Picture]:
        """What a run of moves came to."""
        return changed_scores(scene, wording)

    def step(self, scene: Scene[V], table: list[Picture], wording: Wording) -> list[Picture]:
        """The panels for one move of a match: the `table` after it, and whatever that no longer shows."""
        return table

    def deserves_pause(self, scene: Scene[V]) -> bool:
        """Whether `step` shows something that the table no longer does, or the scores have changed."""
        return scene.before.scores != scene.after.scores

    def route(self, scene: Scene[V]) -> tuple[str, ...]:
        """The targets of the cells through which one move took a pawn."""
        return ()

    def key(self, wording: Wording) -> list[Picture]:
        """Panels that say what the marks in the others mean."""
        return []

    def geometry(self, view: V) -> Geometry:
        """The shape of the board."""
        return Geometry()

    def cover(self, wording: Wording) -> Picture | None:
        """The art at the head of a rulebook."""
        return None


def changed_scores(scene: Scene[V], wording: Wording) -> list[Picture]:
    """The scores before and after, if a score changed or the game was won."""
    changed = scene.before.scores != scene.after.scores or scene.after.winners
    return [scores(scene.before.scores, scene.after, wording)] if changed else []


def scores(before: Sequence[int], view: View, wording: Wording) -> Picture:
    """Each seat's score, with the earlier one where it differs, and a star for a winner."""
    shapes, said = [], []
    for seat, (old, new) in enumerate(zip(before, view.scores, strict=True)):
        row = [
            svg.rect(0, 0, 180, 24, rx=4, fill=svg.WASH),
            svg.text(8, 17, wording.actor(seat), 14, "start", bold=True, within=68),
            svg.text(148, 17, wording.word(new), 15, "end", bold=True, within=28),
        ]
        if old != new:
            row += [svg.text(100, 17, wording.word(old), 14, "end", within=24, fill=svg.GREY)]
            row += [svg.stroke("M105 12h12m-4-3.5l4 3.5l-4 3.5", svg.GREY, 1.2)]
        if seat in view.winners:
            row += [svg.star(165, 12.5, 9)]
        shapes.append(svg.group(*row, y=27 * seat))
        said.append(wording.say("pictures", "score" if old == new else "scored", seat=seat, old=old, new=new))
    if view.winners:
        said.append(wording.say("pictures", "winners", seats=view.winners, count=len(view.winners)))
    picture = Picture(180, 27 * len(before) - 3, svg.group(*shapes), " ".join(said))
    return svg.captioned(picture, wording.say("pictures", "scores"))
