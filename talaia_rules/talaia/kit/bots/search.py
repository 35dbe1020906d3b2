"""A bot that tries its moves in possible worlds, playing each out to the end of the round."""

from collections.abc import Sequence
from math import exp, log
from random import Random
from typing import Final

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import InputError
from talaia_rules.core.events import SeenEvent
from talaia_rules.core.moves import Move
from talaia_rules.kit.bots import Bot
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.bots.appraisal import Appraiser
from talaia_rules.talaia.kit.bots.glance import glance_at, glance_in
from talaia_rules.talaia.kit.bots.heuristic import HeuristicBot
from talaia_rules.talaia.kit.notes import Notes
from talaia_rules.talaia.kit.worlds import state_behind
from talaia_rules.talaia.moves import Play
from talaia_rules.talaia.pieces import CORSAIR, Card
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView

MOST_PLAYS: Final = 4
"""How many plays are tried: those that the heuristic likes best."""
FEWEST_WORLDS: Final = 8
"""With fewer worlds than this, luck outweighs what the search finds, and the heuristic decides."""
MOST_WORLDS: Final = 16
"""At the default effort; a greater effort raises this in proportion."""
DEFAULT_EFFORT: Final = 1000
HUNCH: Final = 0.5
"""The weight of the heuristic's appraisal beside the playouts' mean, which it steadies."""

KEPT_GOOD: Final = {3: (1.7, 0.63), 2: (1.15, 0.63), 1: (-0.2, 0.94)}
"""By rounds to come: a kept card fetches `base + slope * price`, a line fitted to games of heuristic bots."""
KEPT_SMOKE: Final = 1.8
"""What a smoke card is worth in a later round's ending."""
SCATTER: Final = {3: 8.0, 2: 6.0, 1: 5.0, 0: 2.0}
"""By rounds to come: how many points a rival may trail the best one and still be worth watching."""


class SearchBot(Bot[TalaiaView]):
    """Searches wherever `effort` imagined moves are enough, which means endings, letters and sales."""

    observes = True

    def __init__(self, game: Talaia, rng: Random, effort: int) -> None:
        self._game = game
        self._rng = rng
        self._effort = effort
        self._heuristic = HeuristicBot(game, rng)
        self._notes: Notes | None = None

    def begin(self, view: TalaiaView) -> None:
        if not isinstance(view, TalaiaView):
            raise InputError("this bot needs the view of a Talaia seat")
        self._notes = Notes(self._game, view)

    def observe(self, events: Sequence[SeenEvent]) -> None:
        if self._notes is None:
            raise InputError("call begin(view), with the view before the first move, before observe(events)")
        self._notes.observe(events)

    def choose(self, view: TalaiaView) -> Move:
        habit = self._heuristic.choose(view)
        if view.seat is None or self._notes is None or not self._notes.are_up_to(view):
            raise InputError(
                "this bot needs begin(view), then observe(events) for all that its seat has seen"
            )
        seat, hunches = view.seat, self._candidates(view, habit)
        # Each hand keeps one card, and then each seat chooses a sale: one move for every card still held.
        length = max(sum(view.hand_sizes), self._game.players)
        enough = MOST_WORLDS * max(1, self._effort // DEFAULT_EFFORT)
        worlds = min(enough, self._effort // (len(hunches) * length))
        if len(hunches) == 1 or worlds < FEWEST_WORLDS:
            return habit

        sampler, leads = self._notes.rounds[-1].deal_sampler(), dict.fromkeys(hunches, 0.0)
        for _ in range(worlds):
            world = self._world(view, sampler.draw(self._rng))
            for move in leads:
                leads[move] += _lead(self._played_out(world.step(seat, move)[0]), seat)
        return max(leads, key=lambda move: leads[move] / worlds + HUNCH * hunches[move])

    def _candidates(self, view: TalaiaView, habit: Move) -> dict[Move, float]:
        """The moves to try, with their appraisals. The heuristic's own is first, so that it wins a tie."""
        if not isinstance(habit, Play):
            return dict.fromkeys([habit, *view.legal_moves], 0.0)
        glance = glance_in(view)
        appraiser = Appraiser(self._heuristic.game, dict.fromkeys(view.prices, 0.0))
        worth = dict(zip(glance.legal_moves, appraiser.worths(glance), strict=True))
        ranked = sorted(worth, key=lambda play: (play != habit, -worth[play]))
        return {play: worth[play] for play in ranked[:MOST_PLAYS]}

    def _world(self, view: TalaiaView, unseen: list[list[Card]]) -> TalaiaState:
        """The table with these cards in the others' hands. Waiting choices of sale are made afresh."""
        held = unseen[: self._game.players]
        for seat in view.letters:
            held[seat] = [CORSAIR]
        if view.seat is not None:
            held[view.seat] = list(view.hand) if view.stored is None else [view.stored]
        return state_behind(self._game, view, held, [None] * self._game.players)

    def _played_out(self, state: TalaiaState) -> TalaiaState:
        """The end of the round, if every seat goes on as the heuristic would from its own view."""
        while (to_act := state.to_act) and (actor := to_act[0]) is not CHANCE:
            glance = glance_at(state, actor, state.legal_moves(actor))
            move = self._heuristic.decide(glance) if glance else self._heuristic.choose(state.view(actor))
            state, _ = state.step(actor, move)
        return state


def _lead(state: TalaiaState, seat: int) -> float:
    """A seat's lead over its dangerous rivals, in points, between rounds or at the end."""
    table = state.table
    to_come = ROUNDS - table.round + 1 if state.to_act else 0
    worth: list[float] = list(table.scores)
    if to_come:
        base, slope = KEPT_GOOD[to_come]
        for holder, cards in enumerate(table.warehouses):
            worth[holder] += sum(base + slope * table.prices[card.island] for card in cards)
            worth[holder] += KEPT_SMOKE * min(table.smoke[holder], 2 * to_come)
    own, scatter = worth.pop(seat), SCATTER[to_come]
    best = max(worth)
    return own - best - scatter * log(sum(exp((points - best) / scatter) for points in worth))
