"""Each decision with the check that refuses a house's impossible answers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, TypeVar

from talaia_rules.core import reading
from talaia_rules.core.decisions import (
    checked_amount,
    checked_number,
    checked_seat,
    checked_seats,
    checked_winners,
    replaceable,
)
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.evolve import evolve
from talaia_rules.core.values.strings import quoted
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cell_set import CellSet
from talaia_rules.tobago.geography.cells import Cell, Direction
from talaia_rules.tobago.options import MOST_LEGS
from talaia_rules.tobago.pieces import D6, HIGHEST_GOLD, Clue, Pawn, Piece
from talaia_rules.tobago.rules import clues, end, hunters, moving, treasure, volcano
from talaia_rules.tobago.rules.hunters import Habitat, Penalty, Pursuit
from talaia_rules.tobago.rules.moving import Die, Transfer
from talaia_rules.tobago.rules.treasure import CurseCost
from talaia_rules.tobago.table import Hunter, Player, PublicTable

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago

T = TypeVar("T")

MOST_STEPS: Final = 20


def _of_type(answer: object, kind: type[T]) -> T:
    if not isinstance(answer, kind):
        raise InputError(
            Phrase("expected a {kind}, found {answer}", kind=kind.__name__, answer=quoted(answer))
        )
    return answer


def _numbers(answer: object, low: int, high: int) -> tuple[int, ...]:
    return reading.listed(
        list(answer) if isinstance(answer, range) else answer, lambda item: checked_number(item, low, high)
    )


def _cells(answer: object, board: Board) -> CellSet:
    cells = _of_type(answer, CellSet)
    if not cells <= board.island.land:
        raise InputError(Phrase("this island has no cell {cell}", cell=min(cells - board.island.land)))
    return cells


def _own_gold(answer: object, player: Player) -> tuple[int, ...]:
    with located("gold"):
        gold = _numbers(answer, 1, HIGHEST_GOLD)
        if Counter(gold) - Counter(player.gold):
            raise InputError("the player does not hold all these cards")
    return gold


def _own_amulets(answer: object, player: Player) -> int:
    with located("amulets"):
        return checked_number(answer, 0, player.amulets)


def _yes_or_no(answer: object, *facts: object) -> bool:
    return _of_type(answer, bool)


def _clue_sites(answer: object, game: Tobago, board: Board, clue: Clue) -> CellSet:
    return _cells(answer, board)


def _legs(answer: object, game: Tobago, table: PublicTable, seat: int) -> int | Die:
    if not isinstance(answer, Die):
        return checked_number(answer, 1, MOST_LEGS)
    if len(legs := _numbers(answer.legs, 1, MOST_LEGS)) != len(D6):
        raise InputError("a Die gives the legs for each of the 6 faces")
    return Die(legs)


def _transfers(
    answer: object, game: Tobago, table: PublicTable, seat: int, others: tuple[int, ...], legs_left: int
) -> Sequence[Transfer]:
    """Together, a player's transfers give no more than that player held before them."""
    left, checked = list(table.players), []
    for given in reading.listed(answer, lambda item: _of_type(item, Transfer)):
        giver, taker = checked_seat(given.giver, game.players), checked_seat(given.taker, game.players)
        if giver == taker or not {giver, taker} <= {seat, *others}:
            raise InputError("the giver and the taker must be two of the explorers on the cell")
        held = left[giver]
        gold, amulets = _own_gold(given.gold, held), _own_amulets(given.amulets, held)
        kept = tuple((Counter(held.gold) - Counter(gold)).elements())
        left[giver] = evolve(held, gold=kept, amulets=held.amulets - amulets)
        checked.append(Transfer(giver, taker, gold, amulets))
    return checked


def _amulet_target(
    answer: object, game: Tobago, table: PublicTable, statue: Cell, facing: Direction
) -> Cell | None:
    return None if answer is None else min(_cells(CellSet([_of_type(answer, Cell)]), table.board))


def _offer_order(
    answer: object, game: Tobago, table: PublicTable, roses: tuple[int, ...], discoverer: int
) -> Sequence[int]:
    order = _numbers(answer, 0, game.players - 1)
    if sorted(order) != sorted(roses):
        raise InputError("it must hold each seat once for each of its roses")
    return order


def _cursed_seats(answer: object, game: Tobago, table: PublicTable, roses: tuple[int, ...]) -> Sequence[int]:
    seats = checked_seats(answer, game.players)
    if not set(seats) <= set(roses):
        raise InputError("each of them must have a rose there")
    return seats


def _curse_cost(answer: object, game: Tobago, table: PublicTable, seat: int, roses: int) -> CurseCost:
    cost, player = _of_type(answer, CurseCost), table.players[seat]
    return CurseCost(_own_gold(cost.gold, player), _own_amulets(cost.amulets, player))


def _pursuit(answer: object, game: Tobago, table: PublicTable, hunter: Hunter) -> Pursuit:
    given = _of_type(answer, Pursuit)
    with located("seats"):
        seats = checked_seats(given.seats, len(table.players))
        if not all(table.players[seat].explorer for seat in seats):
            raise InputError("one of them has no explorer on the island")
    with located("steps"):
        return Pursuit(seats, checked_number(given.steps, 1, MOST_STEPS))


def _habitat(answer: object, game: Tobago, board: Board, kind: Piece) -> Habitat:
    given = _of_type(answer, Habitat)
    return Habitat(
        _cells(given.permitted, board), reading.listed(given.preferred, lambda cells: _cells(cells, board))
    )


def _cell_after_attack(
    answer: object, game: Tobago, table: PublicTable, seat: int, predator: Hunter, face: int
) -> Cell | None:
    cell = None if answer is None else _of_type(answer, Cell)
    permitted = hunters.habitats(game, table.board)[predator.pawn.kind].permitted
    if cell not in (None, predator.cell, *(permitted - volcano.barred_cells(game, table))):
        raise InputError("the predator may not step onto that cell")
    return cell


def _penalty(
    answer: object, game: Tobago, table: PublicTable, seat: int, pawn: Pawn, entering: bool
) -> Penalty:
    cost, player = _of_type(answer, Penalty), table.players[seat]
    with located("turns"):
        turns = checked_number(cost.turns, 0, 2)
    return Penalty(turns, _own_gold(cost.gold, player), _own_amulets(cost.amulets, player))


def _winners(answer: object, game: Tobago, table: PublicTable) -> Sequence[int]:
    return checked_winners(answer, game.players)


DECISIONS: Final = (
    replaceable(clues.clue_sites, _clue_sites),
    replaceable(moving.legs_in_move, _legs),
    replaceable(moving.transfers, _transfers),
    replaceable(treasure.offer_order, _offer_order),
    replaceable(treasure.cursed_seats, _cursed_seats),
    replaceable(treasure.curse_cost, _curse_cost),
    replaceable(treasure.amulet_target, _amulet_target),
    replaceable(hunters.pursuit, _pursuit),
    replaceable(hunters.habitat, _habitat),
    replaceable(hunters.is_caught, _yes_or_no),
    replaceable(hunters.is_wounded, _yes_or_no),
    replaceable(hunters.cell_after_attack, _cell_after_attack),
    replaceable(hunters.penalty, _penalty),
    replaceable(volcano.volcano_wakes, _yes_or_no),
    replaceable(end.score, checked_amount),
    replaceable(end.winners, _winners),
)
