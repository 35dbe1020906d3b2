"""What a rulebook needs of a game besides clauses and pictures: its tables, and help with examples."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from talaia_rules.core.events import Event
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.kit.drawing.svg import Picture, Shape
from talaia_rules.kit.part import G, Part, S, V
from talaia_rules.kit.printables import CutOuts, PadLine
from talaia_rules.text.wording import Wording


@frozen
class Exhibit:
    """A table or some pictures, made from the values that the engine plays by."""

    title: str
    headings: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    pictures: tuple[Picture, ...] = ()
    stand_in: bool = False
    """Whether it shows components of ours in place of the published ones."""
    chapter: str = ""
    """The chapter that it closes; by default it goes with the components."""
    rests_on: tuple[str, ...] = ()
    """The clauses that it sums up. It is left out where a house replaces one of them."""
    by_players: bool = False
    """Whether its rows depend on the number of players, so that a book for all must give each version."""
    name: str = ""
    """What a lesson or the player aid calls it."""
    icons: tuple[Picture, ...] = ()
    """One for each row, or none."""


class Handbook(Part[G, S, V]):
    """A game's part in its rulebook. Its words come from the `[handbook]` table of its language files."""

    routine: tuple[type[Event], ...] = ()
    """The events that an example passes over, unless they come from the clause that it shows."""

    keeps_examples_small = False
    """Whether a book for more players than an example has shows it as it is, with no seat added."""

    def exhibits(self, game: G, wording: Wording) -> list[Exhibit]:
        """The components and reference tables for this table."""
        return []

    def diagrams(self, game: G, wording: Wording) -> Mapping[str, Sequence[Picture]]:
        """The pictures that the game's lesson names, such as its set-up."""
        return {}

    def icons(self, game: G) -> Mapping[str, Shape]:
        """The icons that the game's player aid names. Each is about 28 across, around the origin."""
        return {}

    def score_pad(self, game: G, wording: Wording) -> Sequence[PadLine]:
        """The lines of a score sheet. The plain one has a dozen rounds and a total."""
        rounds = (PadLine(wording.say("rulebook", "round", number=number)) for number in range(1, 13))
        return [*rounds, PadLine(wording.say("rulebook", "total"), is_total=True)]

    def cut_outs(self, game: G, wording: Wording, cell_size: float) -> list[CutOuts]:
        """The pieces that a table must make, for a board whose cells are `cell_size` millimetres wide."""
        return []

    def at_rest(self, state: S) -> bool:
        """Whether an example may begin or end here: between two tricks, say, and not inside one."""
        return True

    def shows_moves_made(self, state: S) -> bool:
        """Whether earlier moves lie on the table, which in a set-up position a house's ban has not judged."""
        return False

    def quiet_move(self, state: S, seat: int) -> Move:
        """The move of a seat that has been added to an example, which should disturb it little."""
        return state.legal_moves(seat)[0]

    def reseated(self, start: S, typed: Mapping[str, Plain], players: int) -> Mapping[str, Plain]:
        """An example's `typed` position, which gives `start`, for another number of players.

        The engine judges the result, so a guess will do. Here each list by seat is cut, or repeats its end.
        """
        seats = start.game.players
        return {
            key: [*value, *[value[-1]] * players][:players]
            if isinstance(value, list) and len(value) == seats
            else value
            for key, value in typed.items()
        }


def headings(wording: Wording, table: str, *columns: str) -> tuple[str, ...]:
    """The headings of an exhibit, from `[handbook.<table>]`."""
    return tuple(wording.say("handbook", table, column) for column in columns)
