"""Tobago's wrong moves, disguises and small situations, for testing tools."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Final, TypeVar

from attrs import evolve

from talaia_rules.core.errors import InputError
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.kit.probes import Probes
from talaia_rules.tobago import moves, rolls
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cell_set import listed
from talaia_rules.tobago.geography.cells import Cell, Direction
from talaia_rules.tobago.inventory import curse_is_too_high
from talaia_rules.tobago.kit import completion, situations
from talaia_rules.tobago.phases import Mixing, Offering, Phase, SettingUp
from talaia_rules.tobago.pieces import CURSE, TREASURES, Cards, Clue, Piece
from talaia_rules.tobago.position.read_phase import check_phase
from talaia_rules.tobago.rules.decks import shuffled
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.table import Table
from talaia_rules.tobago.view import TobagoView

T = TypeVar("T")
ATTEMPTS: Final = 20
_BARE_MOVES: Final = (
    *(moves.SwapHand(), moves.SwapHand(amulet=True), moves.BuyLegs(), moves.DoubleRose(), moves.TakeAmulet()),
    *(
        moves.EndTurn(),
        moves.GiveAmulet(),
        moves.Escape(),
        moves.Surrender(),
        moves.Accept(),
        moves.Decline(),
    ),
    *(moves.LoseGold(), moves.LoseAmulet(), *map(moves.Dig, TREASURES), *map(moves.GiveGold, range(1, 8))),
)


class TobagoProbes(Probes[Tobago, TobagoState, TobagoView]):
    """The moves that can be written are far too many, so they are sampled near the legal ones."""

    def writable_moves(self, state: TobagoState, rng: Random) -> Sequence[Move]:
        table = state.table
        seat = next((actor for actor in state.to_act if isinstance(actor, int)), 0)
        player, island = table.players[seat], table.board.island
        near = (
            listed(island.area[player.explorer] | island.within(player.explorer, 2))
            if player.explorer
            else ()
        )
        cells = [*_some(near, 10, rng), *_some(listed(island.land), 4, rng), rng.choice(list(Cell))]
        found: list[Move] = [*_BARE_MOVES, *map(moves.Go, cells), *_placements(cells[-5:], rng)]
        for treasure, trail in zip(TREASURES, table.trails, strict=True):
            for amulet in (False, True):
                clues = [*_some(table.hands[seat], 3, rng), rng.choice(list(Clue))]
                found += [moves.LayClue(treasure, clue, amulet) for clue in clues]
                found += [
                    moves.Lift(treasure, cell, amulet)
                    for cell in (*_some(listed(trail.sites), 1, rng), cells[-1])
                ]
            found += [
                moves.SwapRoses(treasure, rng.randint(1, 3), rng.choice(TREASURES), rng.randint(1, 3))
                for _ in range(2)
            ]
        return [*_forgeries(rng.choice(cells), rng), *found]

    def disguised(self, state: TobagoState, seat: int | None, rng: Random) -> TobagoState:
        waiting = state.phase.name if isinstance(state.phase, SettingUp) else ""
        for _ in range(ATTEMPTS):
            table, phase = state.table, state.phase
            if waiting not in ("faces", "scenery", "gold"):
                table, phase = _other_gold(table, phase, seat, rng)
            if waiting in ("", "opening", "animals"):
                table = _other_clues(table, seat, rng)
            try:
                check_phase(state.game, table, phase)
            except InputError:
                continue
            if not curse_is_too_high(state.game, table):
                return TobagoState(state.game, table, phase)
        return state

    def situation(self, game: Tobago, rng: Random) -> Mapping[str, Plain] | None:
        return situations.situation(game, rng)

    def completed(
        self, game: Tobago, position: Mapping[str, Plain], rng: Random
    ) -> Mapping[str, Plain] | None:
        return completion.completed(game, position)

    def simpler(self, game: Tobago, position: Mapping[str, Plain]) -> Iterable[Mapping[str, Plain]]:
        return situations.simpler(position)


def _some(items: Sequence[T], count: int, rng: Random) -> list[T]:
    return rng.sample(items, min(count, len(items)))


def _placements(cells: Sequence[Cell], rng: Random) -> list[Move]:
    return [
        moves.Place(piece, cell, rng.choice(list(Direction)) if piece is Piece.STATUE else None)
        for piece in (Piece.HUT, Piece.PALM, Piece.STATUE, Piece.EXPLORER)
        for cell in cells
    ]


def _forgeries(cell: Cell, rng: Random) -> list[Move]:
    return [
        *(rolls.RollCell(piece, cell) for piece in (Piece.HUT, Piece.PANTHER, Piece.VOLCANO)),
        *(
            rolls.RollFaces("AbC"),
            rolls.RollD6(6),
            rolls.RollD10(0),
            rolls.RollD12("A0"),
            rolls.RollStep(cell),
        ),
        *(
            rolls.RollTarget(rng.randrange(5)),
            rolls.ShuffleClues([Clue.IN_LAKE]),
            rolls.ShuffleGold([CURSE, 6]),
        ),
    ]


def _dealt(cards: list[T], count: int) -> list[T]:
    return [cards.pop() for _ in range(count)]


def _other_clues(table: Table, seat: int | None, rng: Random) -> Table:
    others = [other for other in range(len(table.players)) if other != seat]
    held = [clue for other in others for clue in table.hands[other]]
    unseen = shuffled([*table.deck, *table.discards, *held], rng)
    for other in others:
        table = table.with_hand(other, _dealt(unseen, len(table.hands[other])))
    return evolve(table, discards=tuple(sorted(_dealt(unseen, len(table.discards)))), deck=tuple(unseen))


def _other_gold(table: Table, phase: Phase, seat: int | None, rng: Random) -> tuple[Table, Phase]:
    """The cards that the seat looked at and has not seen turned up stay in the pile."""
    pile, looked = (phase.pile, phase.looked) if isinstance(phase, Mixing | Offering) else ((), ())
    shown: Cards = phase.shown if isinstance(phase, Offering) else ()
    own = Counter(looked[seat] if looked and seat is not None else ())
    known = own - Counter(shown)
    unseen = [*table.gold_deck, *table.gold_discards, *(Counter(pile) - known).elements()]
    gold = shuffled([card for card in unseen if card is not CURSE], rng)
    discards = tuple(sorted(_dealt(gold, len(table.gold_discards))))
    unseen = shuffled([*gold, *[CURSE] * unseen.count(CURSE)], rng)
    pile = tuple(shuffled([*known.elements(), *_dealt(unseen, len(pile) - known.total())], rng))
    table = evolve(table, gold_deck=tuple(unseen), gold_discards=discards)
    if not isinstance(phase, Mixing | Offering):
        return table, phase
    drawn = shuffled(list((Counter(pile + shown) - own).elements()), rng)
    looked = tuple(
        cards if other == seat else tuple(sorted(_dealt(drawn, len(cards))))
        for other, cards in enumerate(looked)
    )
    return table, evolve(
        phase, pile=pile if isinstance(phase, Offering) else tuple(sorted(pile)), looked=looked
    )
