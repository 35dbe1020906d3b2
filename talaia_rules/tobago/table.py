"""What lies on the table, whatever the phase."""

from collections.abc import Callable, Iterable
from typing import Final, Self, TypeVar, TypeVarTuple, Unpack

from attrs import frozen

from talaia_rules.core.actors import replaced
from talaia_rules.core.game import Game, State, in_force
from talaia_rules.core.values.evolve import evolve, part_copier, quick_init
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet
from talaia_rules.tobago.geography.cells import Cell, Direction
from talaia_rules.tobago.pieces import Cards, Clue, Clues, Pawn, Treasure

G = TypeVar("G", bound=Game[State])
Facts = TypeVarTuple("Facts")
Answer = TypeVar("Answer")


@quick_init
@frozen
class Hunter:
    """A predator or tribe on the island."""

    pawn: Pawn
    cell: Cell


@frozen
class Statue:
    """A statue on the island."""

    cell: Cell
    facing: Direction


@quick_init
@frozen
class LaidClue:
    """A clue under a treasure, and whose roses are on it, oldest first."""

    clue: Clue
    roses: tuple[int, ...]


@frozen
class Volcano:
    """The volcano's centre, and the step of its marker on the track."""

    cell: Cell
    step: int


@quick_init
@frozen
class Player:
    """What everyone sees of one seat's pieces."""

    roses: int
    """The roses left to lay."""
    explorer: Cell | None = None
    """`None` before it is placed, and once it is eliminated."""
    gold: tuple[int, ...] = ()
    """The value of each gold card, lowest first."""
    amulets: int = 0
    loses_turn: bool = False
    spared: Pawn | None = None
    """The pawn that caused the latest penalty, until the player has ended a turn."""


@quick_init
@frozen
class Trail:
    """A treasure's clues, oldest first, the sites that remain, and the cells whose marker was lifted."""

    sites: CellSet
    clues: tuple[LaidClue, ...] = ()
    lifted: CellSet = NO_CELLS

    @property
    def roses(self) -> tuple[int, ...]:
        """The owners of its roses, oldest first."""
        return tuple([seat for laid in self.clues for seat in laid.roses])


@quick_init
@frozen
class PublicTable:
    """The part of the table that everyone sees. A rule that takes only this cannot give a secret away."""

    board: Board
    facings: tuple[Direction, ...]
    """Where each of the board's statues faces."""
    round: int
    """0 during set-up."""
    totem: int
    players: tuple[Player, ...]
    hunters: tuple[Hunter, ...]
    """The predators and tribes, in the order in which they hunt."""
    volcano: Volcano | None
    trails: tuple[Trail, ...]
    """One for each treasure, from T1."""
    reserve: int
    """The number of amulets in the reserve."""
    risen: CellSet
    """The cells with an amulet."""
    curses_gone: int

    def trail(self, treasure: Treasure) -> Trail:
        """One treasure's clues and sites."""
        return self.trails[treasure.index]


public_part: Final = part_copier(PublicTable)
"""A table without its hands and decks."""


@frozen
class Table(PublicTable):
    """The whole table, hidden cards included. Decks run from the top; hands and discards are sorted."""

    hands: tuple[Clues, ...]
    deck: Clues
    discards: Clues
    gold_deck: Cards
    gold_discards: tuple[int, ...]

    def with_player(self, seat: int, player: Player) -> Self:
        """The table with one seat's pieces changed."""
        return evolve(self, players=replaced(self.players, seat, player))

    def with_hand(self, seat: int, clues: Iterable[Clue]) -> Self:
        """The table with one seat's hand changed."""
        return evolve(self, hands=replaced(self.hands, seat, tuple(sorted(clues))))

    def with_trail(self, treasure: Treasure, trail: Trail) -> Self:
        """The table with one treasure changed."""
        return evolve(self, trails=replaced(self.trails, treasure.index, trail))

    def with_roses(self, seat: int, change: int) -> Self:
        """The table once a seat has taken roses back, or for a negative change laid them."""
        player = self.players[seat]
        return self.with_player(seat, evolve(player, roses=player.roses + change))

    def spending_amulet(self, seat: int) -> Self:
        """The table once one of a seat's amulets is back in the reserve."""
        player = self.players[seat]
        table = self.with_player(seat, evolve(player, amulets=player.amulets - 1))
        return evolve(table, reserve=self.reserve + 1)

    def losing_gold(self, seat: int, value: int) -> Self:
        """The table once one of a seat's gold cards is discarded."""
        gold = list(self.players[seat].gold)
        gold.remove(value)
        return self.with_player(seat, evolve(self.players[seat], gold=tuple(gold))).discarding_gold([value])

    def discarding_gold(self, values: Iterable[int]) -> Self:
        """The table with these gold cards added to the discards."""
        return evolve(self, gold_discards=tuple(sorted((*self.gold_discards, *values))))

    def discarding_clues(self, clues: Iterable[Clue]) -> Self:
        """The table with these clues added to the discards."""
        return evolve(self, discards=tuple(sorted((*self.discards, *clues))))


def decide(
    decision: Callable[[G, PublicTable, Unpack[Facts]], Answer],
    game: G,
    table: PublicTable,
    *facts: Unpack[Facts],  # noqa: UP044 - The mutation tool cannot parse the star.
) -> Answer:
    """The answer to a decision at this table. A house that answers it is shown no hand and no deck."""
    if game.house is None:
        return decision(game, table, *facts)
    return in_force(game, decision)(game, public_part(table), *facts)


def explorer_of(table: PublicTable, seat: int) -> Cell:
    """The cell of an explorer that is known to be on the island."""
    cell = table.players[seat].explorer
    assert cell is not None
    return cell
