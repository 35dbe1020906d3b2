"""The table in plain text, for front-ends that have only a terminal."""

from collections.abc import Sequence

from talaia_rules.core.errors import InputError
from talaia_rules.core.events import SeenEvent
from talaia_rules.core.game import Game, State, View, check_game
from talaia_rules.kit import kit_of
from talaia_rules.text.wording import Wording


def sketch(
    game: Game[State],
    view: View,
    event: SeenEvent | None = None,
    *,
    lang: str = "en",
    names: Sequence[str] | None = None,
) -> str:
    """A view drawn in plain text. The drawing may improve from release to release.

    Given an event and the view just after its move, it draws that event instead: `""` for most events.
    """
    check_game(game)
    if not isinstance(view, game.types.view) or len(view.scores) != game.players:
        raise InputError(f"expected a view of {game.name} for {game.players} players, from state.view(seat)")
    part, wording = kit_of(game).sketch(), Wording.of(game, lang, names)
    if event is None:
        return part.table(game, view, wording)
    if not isinstance(event, SeenEvent):
        raise InputError("expected an event that the seat saw, from match.seen_by(seat)")
    return part.event(game, event.event, view, wording)
