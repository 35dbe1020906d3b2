"""A state or a view as one picture, for notebooks."""

from collections.abc import Sequence

from talaia_rules.core.game import State, View
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.text.wording import Wording


def whole_table(subject: State | View, lang: str = "en", names: Sequence[str] = ()) -> Picture:
    """A state with its secrets, or a view, as one picture."""
    pictures = kit_of(subject).pictures()
    if isinstance(subject, State):
        return svg.arranged(pictures.position(subject, Wording.of(subject.game, lang, names)))
    return svg.arranged(pictures.table(subject, pictures.wording(lang, names)))
