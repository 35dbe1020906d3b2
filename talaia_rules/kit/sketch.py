"""Drawings in plain text, for the terminal."""

from talaia_rules.core.events import Event
from talaia_rules.core.game import Game, State, View
from talaia_rules.kit import Part
from talaia_rules.text.wording import Wording


class Sketch(Part):
    """A game's text drawings. Their words come from the `[sketch]` table of its language files."""

    module = "sketch"

    def table(self, game: Game[State], view: View, wording: Wording) -> str:
        """The table as one seat sees it."""
        return "\n".join(f"{wording.actor(seat)}: {score}" for seat, score in enumerate(view.scores))

    def event(self, game: Game[State], event: Event, after: View, wording: Wording) -> str:
        """A drawing to go under an event's sentence, or `""`. `after` is the view once the move is done."""
        return ""

    def position(self, state: State, wording: Wording) -> str:
        """The table as the host knows it, secrets included, for a referee."""
        return self.table(state.game, state.view(None), wording)
