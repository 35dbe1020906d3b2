"""A bot that wants the gold: it narrows treasures down, walks to them, digs, and shares sensibly."""

from collections.abc import Sequence
from itertools import groupby
from math import fsum
from random import Random
from statistics import fmean
from typing import Final, TypeVar, cast

from talaia_rules.core.errors import InputError
from talaia_rules.core.moves import Move
from talaia_rules.core.values.last_answer import LastAnswer
from talaia_rules.kit.bots import GlancingBot
from talaia_rules.tobago import moves
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, count_shared, only
from talaia_rules.tobago.kit.bots.glance import Glance, glance_at, glance_in
from talaia_rules.tobago.kit.bots.routes import FAR, legs_between, legs_from
from talaia_rules.tobago.phases import Turn
from talaia_rules.tobago.pieces import CURSE, VolcanoTile
from talaia_rules.tobago.rules import volcano
from talaia_rules.tobago.rules.clues import meanings
from talaia_rules.tobago.rules.moving import Die, full_move
from talaia_rules.tobago.rules.treasure import has_rose_left, is_located, is_stuck
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.table import PublicTable
from talaia_rules.tobago.view import SharingView, TobagoView, board_in

M = TypeVar("M", bound=Move)

KEPT_AMULETS: Final = 1
"""Held back for a tribe or a curse, unless spending it brings a treasure within reach."""
CHEAP_GOLD: Final = 2
RICH_GOLD: Final = 5
BLAST: Final = volcano.RADIUS[VolcanoTile.ERUPTION]
_FOUND: Final = LastAnswer[list[CellSet]]()


class Purposeful(GlancingBot[Glance, TobagoState, TobagoView]):
    """It decides from what it sees now, and remembers nothing but the board."""

    glance = staticmethod(glance_at)

    def __init__(self, game: Tobago, rng: Random) -> None:
        self.game, self.rng = game, rng
        self.mean_gold = fmean(game.components.gold)
        self.board: Board | None = None

    def choose(self, view: TobagoView) -> Move:
        if not isinstance(view, TobagoView) or not view.legal_moves:
            raise InputError("this bot needs the view of a Tobago seat that is to act")
        board = self.board or board_in(view)
        self.board = board if view.round else None  # It changes only during the set-up.
        return self.decide(glance_in(view, board))

    def decide(self, glance: Glance) -> Move:
        legal, phase = glance.legal_moves, glance.phase
        if len(legal) == 1 or phase in ("scenery", "opening", "animals"):
            return self.rng.choice(legal)
        if phase == "explorers":
            dens = [hunter.cell for hunter in glance.table.hunters]
            return self.rng.choice(
                [move for move in legal if getattr(move, "cell", None) not in dens] or legal
            )
        if phase == "offer" and glance.sharing:
            return legal[0] if self._wants(glance.sharing) else legal[1]  # To accept, or to decline.
        if phase == "curse":
            return moves.LoseAmulet()
        if phase == "gift":
            # An amulet comes first among the gifts, and then the cards from the cheapest.
            return legal[1] if self._risks_gold(glance) else legal[0]
        if phase == "escape":
            return moves.Escape()
        assert glance.turn is not None
        plan = _Plan(self.game, glance, glance.turn, self.rng)
        return plan.best_clue(plan.of(moves.LayClue)) if phase == "renew" else plan.move()

    def _risks_gold(self, glance: Glance) -> bool:
        """Whether to try a cheap card on a tribe, with the last amulet held back for an escape.

        That pays only if the amulet is worth about a 6, so it must be guarding a rich card from a curse.
        """
        me = glance.table.players[glance.seat]
        curse_to_come = glance.table.curses_gone < self.game.components.pieces.curses
        if not (self.game.options.amulet_escape and me.amulets == 1 and me.gold and curse_to_come):
            return False
        return (
            min(me.gold) <= CHEAP_GOLD
            and max(me.gold) >= RICH_GOLD
            and moves.GiveAmulet() in glance.legal_moves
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


def _found(game: Tobago, table: PublicTable) -> list[CellSet]:
    return [trail.sites for trail in table.trails if is_located(trail) or is_stuck(game, table, trail)]


class _Plan:
    """One decision of a turn."""

    def __init__(self, game: Tobago, glance: Glance, turn: Turn, rng: Random) -> None:
        self.game, self.turn, self.rng = game, turn, rng
        self.table = table = glance.table
        self.island, self.me = table.board.island, table.players[glance.seat]
        self.by_kind: dict[type, list[Move]] = {}
        for kind, alike in groupby(glance.legal_moves, type):
            self.by_kind.setdefault(kind, []).extend(alike)
        self.full_move, self.barred, self.danger = game.options.legs, NO_CELLS, NO_CELLS
        if game.house or table.volcano:
            legs = full_move(game, table, glance.seat)
            self.full_move = sum(legs.legs) // len(legs.legs) if isinstance(legs, Die) else legs
            self.barred = volcano.barred_cells(game, table)
            if table.volcano and volcano.halting_cells(game, table):
                self.danger = self.island.within(table.volcano.cell, BLAST)
        self._routes: Sequence[int] | None = None
        self.legs = turn.extra_legs + (self.full_move if turn.action == "none" else turn.legs)

    def _ready(self) -> list[CellSet]:
        """The sites of each treasure that can be dug up, clear of the volcano."""
        game, table = self.game, self.table
        facts = game, table.board, table.trails, has_rose_left(table)
        found = _FOUND.get(facts, lambda: _found(game, table))
        return [safe for sites in found if (safe := sites - self.danger - self.barred)]

    def of(self, kind: type[M]) -> Sequence[M]:
        return cast("Sequence[M]", self.by_kind.get(kind, ()))

    def move(self) -> Move:
        """The first thing worth doing."""
        for at_once in (moves.Dig, moves.TakeAmulet, moves.DoubleRose):
            if at_once in self.by_kind:
                return self.by_kind[at_once][0]
        ready = self._ready() if moves.Go in self.by_kind or moves.BuyLegs in self.by_kind else []
        return self._flee() or self._race(ready) or self._act(ready) or self._spend() or moves.END_TURN

    def distance(self, goals: CellSet) -> int:
        """The legs from my explorer to the nearest of the goals."""
        if self._routes is None:
            self._routes = legs_from(self.island, self.me.explorer, self.barred)
        return min(map(self._routes.__getitem__, goals), default=FAR)

    def _walk(self, goals: CellSet) -> Move | None:
        """A leg toward the goals, round the pawns if that costs nothing."""
        if not (options := self.of(moves.Go)) or not goals:
            return None
        cells = [go.cell for go in options]
        here, *legs = legs_between(self.island, [self.me.explorer or cells[0], *cells], goals, self.barred)
        if here in (0, FAR):
            return None
        dens, ways = [hunter.cell for hunter in self.table.hunters], list(zip(options, legs, strict=True))
        if min(legs) >= here:
            # A pawn bars the way. To keep clear of it would be to pace to and fro for ever.
            ways = [(go, left) for go, left in ways if go.cell in dens and left == here] or ways
        alone, luck = {cell for cell in dens if dens.count(cell) == 1}, self.rng.random
        costs = [left + 0.9 * (go.cell in alone) + luck() / 20 for go, left in ways]
        return ways[costs.index(min(costs))][0]

    def _flee(self) -> Move | None:
        threatened = self.table.volcano and self.me.explorer in self.danger
        return self._walk(self.island.land - self.danger) if threatened else None

    def _race(self, ready: list[CellSet]) -> Move | None:
        """Go for a treasure within reach, or one that no rival is nearer to."""
        for goals in sorted(ready, key=self.distance):
            mine = self.distance(goals)
            if moves.BuyLegs in self.by_kind and not self.legs and mine <= self.full_move:
                return moves.BuyLegs()
            if (mine <= self.legs or mine == self._nearest(goals)) and (leg := self._walk(goals)):
                return leg
        return None

    def _nearest(self, goals: CellSet) -> int:
        explorers = [one.explorer for one in self.table.players if one.explorer]
        return min(legs_between(self.island, explorers, goals, self.barred), default=FAR)

    def _act(self, ready: list[CellSet]) -> Move | None:
        """An amulet close by, else a clue, a lift, a walk or a new hand."""
        amulets = self.table.risen - self.danger
        wanted = not self.me.amulets and not self.turn.extra_legs
        if wanted and self.distance(amulets) <= min(self.legs, 2) and (leg := self._walk(amulets)):
            return leg
        if lift := self._finishing_lift(amulet=False):
            return lift
        if clues := [move for move in self.of(moves.LayClue) if not move.amulet]:
            return self.best_clue(clues)
        if ready and (leg := self._walk(ready[0])):
            return leg
        if moves.SWAP_HAND in self.of(moves.SwapHand) and self.me.roses:
            return moves.SWAP_HAND
        return None if self.turn.extra_legs else self._walk(amulets)

    def best_clue(self, clues: Sequence[moves.LayClue]) -> Move:
        """The clue that leaves the fewest sites, and the nearest if it leaves but one."""
        trails, allowed = self.table.trails, meanings(self.game, self.table.board)

        def cost(move: moves.LayClue) -> float:
            sites, cells = trails[move.treasure.index].sites, allowed[move.clue]
            count = count_shared(sites, cells)
            legs = self.distance(sites & cells) if count == 1 else FAR
            return count + legs / FAR + self.rng.random() / FAR

        return min(clues, key=cost)

    def _finishing_lift(self, amulet: bool) -> Move | None:
        """Lift the farther of two markers, if the other can then be reached in this turn."""
        legs, trails = self.legs if amulet else self.turn.extra_legs, self.table.trails
        if not (lifts := self.of(moves.Lift)):
            return None
        pairs = [len(trail.sites) == 2 for trail in trails]
        for lift in lifts if any(pairs) else ():
            if lift.amulet == amulet and pairs[lift.treasure.index]:
                left = trails[lift.treasure.index].sites - only(lift.cell)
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
