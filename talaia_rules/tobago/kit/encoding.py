"""Tobago as numbers. Cells go by name, A0 to C39, so the numbers fit every island."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Final, get_args

from talaia_rules.core.errors import InputError
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted
from talaia_rules.kit.encoding import Codec, Encoding, Features, flags, joined
from talaia_rules.tobago import moves
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import Cell, Direction
from talaia_rules.tobago.phases import Action, Leg, PhaseName, Turn
from talaia_rules.tobago.pieces import ANIMALS, CURSE, SCENERY, TREASURES, Clue, Effect, Pawn, Piece, Terrain
from talaia_rules.tobago.rules import setup
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import SharingView, TobagoView

# No seat acts during a roll for legs, and a flag for it would move the numbers of every version.
_PHASES: Final = tuple(name for name in get_args(PhaseName) if name != "legs")
_CLUES: Final = {1: tuple(clue for clue in Clue if clue < Clue.NEXT_TO_LARGEST_BEACH), 2: tuple(Clue)}
"""The clues that each version numbers. Version 1 has none that is next to, or in sight of, a largest area."""


@cache
def _numbers(version: int) -> Mapping[Move, int]:
    """Every move that is numbered at any table, in the order of its number."""
    paid = (False, True)
    listed: list[Move] = [moves.EndTurn(), moves.TakeAmulet(), *map(moves.SwapHand, paid)]
    listed += [moves.BuyLegs(), moves.DoubleRose(), moves.Escape(), moves.GiveAmulet(), moves.Surrender()]
    listed += [moves.Accept(), moves.Decline(), moves.LoseGold(), moves.LoseAmulet()]
    listed += map(moves.Dig, TREASURES)
    listed += map(moves.Go, Cell)
    listed += [
        moves.LayClue(t, clue, amulet) for amulet in paid for t in TREASURES for clue in _CLUES[version]
    ]
    listed += [moves.Lift(t, cell, amulet) for amulet in paid for t in TREASURES for cell in Cell]
    listed += map(moves.GiveGold, moves.GOLD_VALUES)
    listed += [moves.Place(piece, cell) for piece in (Piece.EXPLORER, Piece.HUT, Piece.PALM) for cell in Cell]
    listed += [moves.Place(Piece.STATUE, cell, facing) for cell in Cell for facing in Direction]
    return {move: number for number, move in enumerate(listed)}


class TobagoCodec(Codec[TobagoView]):
    """Swaps of roses, and then placements of animals, come last and only if the options allow them."""

    def __init__(self, game: Tobago, version: int) -> None:
        super().__init__(game)
        self._clues, self._numbers = _CLUES[version], dict(_numbers(version))
        if unknown := [clue for clue in game.components.clues if clue not in self._clues]:
            raise InputError(
                Phrase(
                    "version {version} has no number for the clue {clue}; use version=2",
                    version=version,
                    clue=unknown[0],
                )
            )
        self._gold = sorted(set(game.components.gold))
        self._roses = game.players * game.components.pieces.roses
        self._first_swap = len(self._numbers)
        first_animal = self._first_swap + (self._roses**2 if game.options.amulet_roses else 0)
        animals = ANIMALS if setup.players_place_animals(game) else ()
        placements = [moves.Place(animal, cell) for animal in animals for cell in Cell]
        self._numbers |= {move: number for number, move in enumerate(placements, first_animal)}
        self._placeable = (*SCENERY, Piece.EXPLORER, *animals)
        self.action_count = first_animal + len(placements)

    def actions(self, view: TobagoView) -> Mapping[int, Move]:
        places = {(rose[0], rose[1]): place for place, rose in enumerate(_roses(view))}

        def number(move: Move) -> int:
            if not isinstance(move, moves.SwapRoses):
                return self._numbers[move]
            own, other = places[move.treasure, move.rose], places[move.other_treasure, move.other_rose]
            return self._first_swap + own * self._roses + other

        return {number(move): move for move in view.legal_moves}

    def features(self, view: TobagoView) -> Features:
        seats = self.seats(view)
        piles = (view.deck_size, view.discards_size, view.gold_deck_size, view.gold_discards_size)
        return {
            **super().features(view),
            "round": [view.round],
            "phase": flags(_PHASES, view.phase if view.phase in _PHASES else None),
            "totem": flags(seats, view.totem),
            "piles": [*piles, view.curses_gone, view.reserve],
            "placing": flags(self._placeable, view.placing),
            "met": flags(Pawn, view.met),
            "gift": [view.gift or 0],
            "hand": flags(self._clues, *view.hand),
            **_island(view),
            **self._players(view, seats),
            **self._treasures(view, seats),
            **_turn(view.turn, seats),
            **self._sharing(view.sharing, seats),
        }

    def _players(self, view: TobagoView, seats: tuple[int, ...]) -> Features:
        players = [view.players[seat] for seat in seats]
        return {
            "explorers": joined(_plane([player.explorer]) for player in players),
            "holdings": joined(
                (one.hand_size, one.amulets, one.roses, int(one.loses_turn)) for one in players
            ),
            "gold": joined(flags(self._gold, *player.gold) for player in players),
            "spared": joined(flags(Pawn, player.spared) for player in players),
        }

    def _treasures(self, view: TobagoView, seats: tuple[int, ...]) -> Features:
        roses = _roses(view)
        return {
            "sites": joined(_plane(treasure.sites) for treasure in view.treasures),
            "clues": joined(flags(self._clues, *(laid.clue for laid in one.clues)) for one in view.treasures),
            "marked": [int(treasure.marked) for treasure in view.treasures],
            "stuck": [int(treasure.stuck) for treasure in view.treasures],
            "rose_treasures": self._by_rose(treasure for treasure, _, _ in roses),
            "rose_owners": self._by_rose(seats.index(owner) + 1 for _, _, owner in roses),
        }

    def _sharing(self, sharing: SharingView | None, seats: tuple[int, ...]) -> Features:
        shown = sharing.shown if sharing else ()
        return {
            "sharing": flags(TREASURES, sharing.treasure if sharing else None),
            "taker": flags(seats, sharing.taker if sharing else None),
            "queue": self._by_rose(seats.index(owner) + 1 for owner in (sharing.queue if sharing else ())),
            "offer": [
                shown[-1] if shown else 0,
                *((sharing.declined, sharing.pile_size) if sharing else (0, 0)),
            ],
            "shown": flags(self._gold, *shown),
            "looked": flags([*self._gold, CURSE], *(sharing.looked if sharing else ())),
            "looked_sizes": [sharing.looked_sizes[seat] if sharing else 0 for seat in seats],
        }

    def _by_rose(self, numbers: Iterable[int]) -> list[int]:
        """A number from 1 for each rose listed, then 0 for each other rose of the game."""
        listed = list(map(int, numbers))
        return listed + [0] * (self._roses - len(listed))


def _roses(view: TobagoView) -> list[tuple[int, int, int]]:
    """Each laid rose's treasure, number there and owner: by treasure, then oldest first."""
    return [
        (treasure.treasure, number, owner)
        for treasure in view.treasures
        for number, owner in enumerate(joined(laid.roses for laid in treasure.clues), 1)
    ]


def _plane(cells: Iterable[Cell | None]) -> list[int]:
    """For each cell, how many times it is among `cells`."""
    return _by_cell(Counter(cell for cell in cells if cell is not None))


def _by_cell(numbers: Mapping[Cell, int]) -> list[int]:
    plane = [0] * len(Cell)
    for cell, number in numbers.items():
        plane[cell - Cell.A0] = number
    return plane


def _island(view: TobagoView) -> Features:
    volcano, kinds = view.volcano, (Piece.CROCODILE, Piece.PANTHER, Piece.TRIBE)
    return {
        "terrain": joined(_plane(t.cell for t in view.tiles if t.terrain is terrain) for terrain in Terrain),
        "rows": _by_cell({tile.cell: tile.row for tile in view.tiles}),
        "columns": _by_cell({tile.cell: tile.x for tile in view.tiles}),
        "largest_areas": _plane(view.largest_areas),
        "huts": _plane(view.huts),
        "palms": _plane(view.palms),
        "statues": joined(_plane(s.cell for s in view.statues if s.facing is facing) for facing in Direction),
        "hunters": joined(_plane(h.cell for h in view.hunters if h.pawn.kind is kind) for kind in kinds),
        "amulets": _plane(view.risen),
        "volcano": _plane([volcano.cell, *volcano.covered] if volcano else ()),
        "volcano_step": [volcano.step if volcano else 0],
        "volcano_effect": flags(Effect, volcano.effect if volcano else None),
    }


def _turn(turn: Turn | None, seats: tuple[int, ...]) -> Features:
    return {
        "turn": flags(seats, turn.seat if turn else None),
        "action": flags(get_args(Action), turn.action if turn else None),
        "legs": [turn.legs, turn.extra_legs, int(turn.halted)] if turn else [0, 0, 0],
        "last_leg": flags(get_args(Leg), turn.last_leg if turn else None),
        "just_laid": flags(TREASURES, turn.just_laid if turn else None),
    }


class TobagoEncoding(Encoding[Tobago, TobagoState, TobagoView]):
    """See `docs/agents.md` for the numbers."""

    version = 1

    def codec(self, game: Tobago, version: int = 1) -> TobagoCodec:
        if version not in _CLUES:
            raise InputError(Phrase("there is no version {version}; use 1 or 2", version=quoted(version)))
        return TobagoCodec(game, version)
