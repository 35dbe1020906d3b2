"""What a game supplies to the `print` edition: the lines of its score pad, and pieces to cut out."""

from typing import Final

from attrs import frozen

from talaia_rules.kit.drawing.svg import Picture

MM: Final = 4
"""The pixels in a printed millimetre, so that text of the pictures' usual size can be read."""
CELL_SIZE: Final = 28
"""The usual width of a board's cell from side to side, in millimetres."""
CELL_SIZES: Final = (20, 60)
"""The least and the most that it may be."""


@frozen
class PadLine:
    """A line of a score pad, with a box for each player. `hint` says what goes there."""

    label: str
    hint: str = ""
    is_total: bool = False


@frozen
class CutOuts:
    """Pieces that start a page, with a few words on how to make them. They are drawn at `MM`."""

    title: str
    note: str
    pieces: tuple[Picture, ...]
