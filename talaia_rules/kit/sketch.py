"""Drawings in plain text, for the terminal."""

from typing import cast

from talaia_rules.core.events import Event
from talaia_rules.kit.part import G, Part, S, V
from talaia_rules.text.wording import Wording


class Sketch(Part[G, S, V]):
    """A game's text drawings. Their words come from the `[sketch]` table of its language files."""

    def table(self, game: G, view: V, wording: Wording) -> str:
        """The table as one seat sees it."""
        return "\n".join(f"{wording.actor(seat)}: {score}" for seat, score in enumerate(view.scores))

    def event(self, game: G, event: Event, after: V, wording: Wording) -> str:
        """A drawing to go under an event's sentence, or `""`. `after` is the view once the move is done."""
        return ""

    def _may_draw(self, event: Event) -> bool:
        """False only if `event` has no drawing whatever the view, which then need not be built."""
        return True

    def position(self, state: S, wording: Wording) -> str:
        """The table as the host knows it, secrets included, for a referee."""
        return self.table(cast(G, state.game), cast(V, state.view(None)), wording)
