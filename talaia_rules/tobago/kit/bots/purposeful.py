"""A bot that wants the gold: it narrows treasures down, walks to them, digs, and shares sensibly."""

from collections.abc import Sequence
from itertools import groupby
from math import fsum
from random import Random
from statistics import fmean
from typing import Final, TypeVar, cast

from talaia_rules.core.moves import Move
from talaia_rules.kit.bots import Bot
from talaia_rules.tobago import moves
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, unlisted
from talaia_rules.tobago.kit.bots.routes import FAR, legs_to
from talaia_rules.tobago.phases import Turn
from talaia_rules.tobago.pieces import CURSE, VolcanoTile
from talaia_rules.tobago.rules import volcano
from talaia_rules.tobago.rules.clues import meanings
from talaia_rules.tobago.rules.moving import Die, full_move
from talaia_rules.tobago.view import SharingView, TobagoView, board_in, table_in

M = TypeVar("M", bound=Move)

KEPT_AMULETS: Final = 1
"""Held back for a tribe or a curse, unless spending it brings a treasure within reach."""
CHEAP_GOLD: Final = 2
RICH_GOLD: Final = 5
BLAST: Final = volcano.RADIUS[VolcanoTile.ERUPTION]


class Purposeful(Bot[TobagoView]):
    """It decides from its view alone, and remembers nothing but the board."""

    def __init__(self, game: Tobago, rng: Random) -> None:
        self.game, self.rng = game, rng
        self.mean_gold = fmean(game.components.gold)
        self.board: Board | None = None

    def choose(self, view: TobagoView) -> Move:
        legal = view.legal_moves
        if len(legal) == 1 or view.phase in ("scenery", "opening", "animals"):
            return self.rng.choice(legal)
        if view.phase == "explorers":
            dens = [hunter.cell for hunter in view.hunters]
            return self.rng.choice(
                [move for move in legal if getattr(move, "cell", None) not in dens] or legal
            )
        if view.phase == "offer" and view.sharing:
            return legal[0] if self._wants(view.sharing) else legal[1]  # To accept, or to decline.
        if view.phase == "curse":
            return moves.LoseAmulet()
        if view.phase == "gift":
            # An amulet comes first among the gifts, and then the cards from the cheapest.
            return legal[1] if self._risks_gold(view) else legal[0]
        if view.phase == "escape":
            return moves.Escape()
        assert view.turn is not None and view.seat is not None
        self.board = self.board or board_in(view)
        plan = _Plan(self.game, view, self.board, view.seat, view.turn, self.rng)
        return plan.best_clue(plan.of(moves.LayClue)) if view.phase == "renew" else plan.move()

    def _without_looking(self, legal_moves: Sequence[Move]) -> Move | None:
        return self.rng.choice(legal_moves) if len(legal_moves) == 1 else None

    def _risks_gold(self, view: TobagoView) -> bool:
        """Whether to try a cheap card on a tribe, with the last amulet held back for an escape.

        That pays only if the amulet is worth about a 6, so it must be guarding a rich card from a curse.
        """
        assert view.seat is not None
        me, curse_to_come = view.players[view.seat], view.curses_gone < self.game.components.pieces.curses
        if not (self.game.options.amulet_escape and me.amulets == 1 and me.gold and curse_to_come):
            return False
        return (
            min(me.gold) <= CHEAP_GOLD
            and max(me.gold) >= RICH_GOLD
            and moves.GiveAmulet() in view.legal_moves
        )

    def _wants(self, sharing: SharingView) -> bool:
        """Take the card unless a better one can be expected to reach this rose."""
        to_come = list(sharing.looked)
        for card in sharing.shown:
            if card in to_come:
                to_come.remove(card)
        if CURSE in to_come or sharing.pile_size < len(sharing.queue):
            return True
        pile = [*to_come, *[self.mean_gold] * (sharing.pile_size - len(to_come))]
        expected = fsum(pile) / len(pile)
        # A rose far down the queue gets only what the others leave, and a curse may come first.
        return sharing.shown[-1] >= expected - 0.25 * sharing.declined


class _Plan:
    """One decision of a turn."""

    def __init__(
        self, game: Tobago, view: TobagoView, board: Board, seat: int, turn: Turn, rng: Random
    ) -> None:
        self.game, self.view, self.turn, self.rng = game, view, turn, rng
        self.board, self.island, self.me = board, board.island, view.players[seat]
        self.by_kind: dict[type, list[Move]] = {}
        for kind, alike in groupby(view.legal_moves, type):
            self.by_kind.setdefault(kind, []).extend(alike)
        self.full_move, self.barred, self.danger = game.options.legs, NO_CELLS, NO_CELLS
        if game.house or view.volcano:
            table = table_in(view, board)
            legs = full_move(game, table, seat)
            self.full_move = sum(legs.legs) // len(legs.legs) if isinstance(legs, Die) else legs
            self.barred = volcano.barred_cells(game, table)
            if table.volcano and volcano.halting_cells(game, table):
                self.danger = self.island.within(table.volcano.cell, BLAST)
        self.legs = turn.extra_legs + (self.full_move if turn.action == "none" else turn.legs)
        self.ready = [
            safe
            for one in view.treasures
            if one.stuck or (len(one.sites) == 1 and one.clues)
            if (safe := unlisted(one.sites) - self.danger - self.barred)
        ]
        """The sites of each treasure that can be dug up, clear of the volcano."""

    def of(self, kind: type[M]) -> Sequence[M]:
        return cast("Sequence[M]", self.by_kind.get(kind, ()))

    def move(self) -> Move:
        """The first thing worth doing."""
        for at_once in (moves.Dig, moves.TakeAmulet, moves.DoubleRose):
            if at_once in self.by_kind:
                return self.by_kind[at_once][0]
        return self._flee() or self._race() or self._act() or self._spend() or moves.END_TURN

    def distance(self, goals: CellSet) -> int:
        """The legs from my explorer to the nearest of the goals."""
        return legs_to(self.island, goals, self.barred)[self.me.explorer] if self.me.explorer else FAR

    def _walk(self, goals: CellSet) -> Move | None:
        """A leg toward the goals, round the pawns if that costs nothing."""
        if not (options := self.of(moves.Go)):
            return None
        legs, luck = legs_to(self.island, goals, self.barred), self.rng.random
        if (here := legs[self.me.explorer or options[0].cell]) in (0, FAR):
            return None
        dens = [hunter.cell for hunter in self.view.hunters]
        alone = {cell for cell in dens if dens.count(cell) == 1}
        if all(legs[go.cell] >= here for go in options):
            # A pawn bars the way. To keep clear of it would be to pace to and fro for ever.
            options = [go for go in options if go.cell in dens and legs[go.cell] == here] or options
        costs = [legs[go.cell] + 0.9 * (go.cell in alone) + luck() / 20 for go in options]
        return options[costs.index(min(costs))]

    def _flee(self) -> Move | None:
        threatened = self.view.volcano and self.me.explorer in self.danger
        return self._walk(self.island.land - self.danger) if threatened else None

    def _race(self) -> Move | None:
        """Go for a treasure within reach, or one that no rival is nearer to."""
        for goals in sorted(self.ready, key=self.distance):
            mine, legs = self.distance(goals), legs_to(self.island, goals, self.barred)
            if moves.BuyLegs in self.by_kind and not self.legs and mine <= self.full_move:
                return moves.BuyLegs()
            nearest = min([legs[one.explorer] if one.explorer else FAR for one in self.view.players])
            if (mine <= self.legs or mine == nearest) and (leg := self._walk(goals)):
                return leg
        return None

    def _act(self) -> Move | None:
        """An amulet close by, else a clue, a lift, a walk or a new hand."""
        amulets = unlisted(self.view.risen) - self.danger
        wanted = not self.me.amulets and not self.turn.extra_legs
        if wanted and self.distance(amulets) <= min(self.legs, 2) and (leg := self._walk(amulets)):
            return leg
        if lift := self._finishing_lift(amulet=False):
            return lift
        if clues := [move for move in self.of(moves.LayClue) if not move.amulet]:
            return self.best_clue(clues)
        if self.ready and (leg := self._walk(self.ready[0])):
            return leg
        if moves.SWAP_HAND in self.of(moves.SwapHand) and self.me.roses:
            return moves.SWAP_HAND
        return None if self.turn.extra_legs else self._walk(amulets)

    def best_clue(self, clues: Sequence[moves.LayClue]) -> Move:
        """The clue that leaves the fewest sites, and the nearest if it leaves but one."""
        sites, allowed = [unlisted(one.sites) for one in self.view.treasures], meanings(self.game, self.board)

        def cost(move: moves.LayClue) -> float:
            left = sites[move.treasure.index] & allowed[move.clue]
            count = len(left)
            return count + (self.distance(left) if count == 1 else FAR) / FAR + self.rng.random() / FAR

        return min(clues, key=cost)

    def _finishing_lift(self, amulet: bool) -> Move | None:
        """Lift the farther of two markers, if the other can then be reached in this turn."""
        legs, treasures = self.legs if amulet else self.turn.extra_legs, self.view.treasures
        for lift in self.of(moves.Lift):
            if lift.amulet == amulet and len(sites := treasures[lift.treasure.index].sites) == 2:
                left = unlisted(sites) - CellSet([lift.cell])
                if self.distance(left) <= legs:
                    return lift
        return None

    def _spend(self) -> Move | None:
        """A spare amulet buys a newer rose, another clue, or a hand that can be played."""
        if lift := self._finishing_lift(amulet=True):
            return lift
        if self.me.amulets <= KEPT_AMULETS:
            return None
        if gains := [swap for swap in self.of(moves.SwapRoses) if swap.other_rose > swap.rose + 1]:
            return max(gains, key=lambda swap: swap.other_rose - swap.rose)
        if clues := self.of(moves.LayClue):
            return self.best_clue(clues)
        return next(iter(self.of(moves.SwapHand)), None) if self.me.roses else None
