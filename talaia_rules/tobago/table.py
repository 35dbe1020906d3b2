"""What lies on the table, whatever the phase."""

from typing import Protocol, Self

from attrs import evolve, frozen

from talaia_rules.core.actors import replaced
from talaia_rules.tobago.components.box import Components
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cells import Cell, Direction, Mask
from talaia_rules.tobago.options import Options
from talaia_rules.tobago.pieces import Cards, Clue, Clues, Pawn, Treasure


class Rules(Protocol):
    """What the clauses need to know of the game being played."""

    @property
    def players(self) -> int: ...

    @property
    def options(self) -> Options: ...

    @property
    def components(self) -> Components: ...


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


@frozen
class Player:
    """One seat's pieces. The hand and the gold are in order."""

    roses: int
    explorer: Cell | None = None
    """`None` before it is placed, and once it is eliminated."""
    hand: Clues = ()
    gold: tuple[int, ...] = ()
    amulets: int = 0
    loses_turn: bool = False
    spared: Pawn | None = None
    """The pawn that caused the latest penalty, until the player has ended a turn."""


@frozen
class Trail:
    """A treasure's clues, oldest first, and the sites that remain."""

    sites: Mask
    clues: tuple[LaidClue, ...] = ()
    lifted: Mask = 0

    @property
    def roses(self) -> tuple[int, ...]:
        """The owners of its roses, oldest first."""
        return tuple([seat for laid in self.clues for seat in laid.roses])


@frozen
class Table:
    """The pieces and cards. Decks are listed from the top, and discards in order."""

    board: Board
    facings: tuple[Direction, ...]
    """Where each of the board's statues faces."""
    round: int
    """0 during set-up."""
    totem: int
    players: tuple[Player, ...]
    hunters: tuple[Hunter, ...]
    """In the order in which they hunt."""
    volcano: Volcano | None
    trails: tuple[Trail, ...]
    deck: Clues
    discards: Clues
    gold_deck: Cards
    gold_discards: tuple[int, ...]
    curses_gone: int
    reserve: int
    risen: Mask
    """The cells with an amulet."""

    def with_player(self, seat: int, player: Player) -> Self:
        """The table with one seat's pieces changed."""
        return evolve(self, players=replaced(self.players, seat, player))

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

    def discarding_gold(self, seat: int, value: int) -> Self:
        """The table once one of a seat's gold cards is discarded."""
        gold = list(self.players[seat].gold)
        gold.remove(value)
        table = self.with_player(seat, evolve(self.players[seat], gold=tuple(gold)))
        return evolve(table, gold_discards=tuple(sorted((*self.gold_discards, value))))
