"""Talaia as an OpenSpiel game. Importing this registers it as `talaia`. Needs the `openspiel` extra.

OpenSpiel lists every chance outcome, so a deal is made one card at a time, and shown to nobody until it is
complete. Secret choices of sale are made in seat order.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from attrs import astuple

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import InputError, needs_extra
from talaia_rules.core.events import Event
from talaia_rules.core.moves import Move
from talaia_rules.kit.encoding import joined
from talaia_rules.kit.sketching import sketch
from talaia_rules.play.bots.worlds import PossibleWorlds
from talaia_rules.records.match import Match
from talaia_rules.records.record import move_line
from talaia_rules.talaia import Card, Deal, Options, Talaia, TalaiaState
from talaia_rules.talaia.kit.encoding import CARDS, TalaiaCodec
from talaia_rules.talaia.rules.setup import ROUNDS, hand_size

with needs_extra("openspiel"):
    import pyspiel  # isort: skip  # First, so that a missing extra is reported by its name.

    import numpy as np

__all__ = ["SpielGame", "SpielState"]

_GAME_TYPE = pyspiel.GameType(
    short_name=Talaia.name,
    long_name="Talaia, by Jordi Salord (unofficial)",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=Talaia.player_counts[-1],
    min_num_players=Talaia.player_counts[0],
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": Talaia.default_players, **Options().values()},
)


class SpielGame(pyspiel.Game):
    """Its parameters are `players` and Talaia's options. The winners share a return of 1."""

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        options = dict(params or {})
        self.rules = Talaia.create(options.pop("players", Talaia.default_players), options)
        self.codec = TalaiaCodec(self.rules)
        players = self.rules.players
        self._cards_dealt = players * sum(hand_size(players, round + 1) for round in range(ROUNDS))
        info = pyspiel.GameInfo(
            num_distinct_actions=self.codec.action_count,
            max_chance_outcomes=len(CARDS),
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            # Every card dealt is played or stored, and a stored one brings a sale and perhaps a letter.
            max_game_length=self._cards_dealt + players * ROUNDS,
        )
        super().__init__(_GAME_TYPE, info, dict(params or {}))

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickling restores the C++ half alone.
        return SpielGame, (self.get_parameters(),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self._cards_dealt

    def make_py_observer(
        self,
        iig_obs_type: "pyspiel.IIGObservationType | None" = None,
        params: Mapping[str, Any] | None = None,
    ) -> "_Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise InputError("talaia is observed as one seat or a spectator sees it, with no parameters")
        return _Observer(
            self, kind.perfect_recall, kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )


class SpielState(pyspiel.State):
    """A match in progress. As everywhere in OpenSpiel, a state holds every secret."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.match: Match[TalaiaState] = Match(game.rules)
        self._dealt: tuple[Card, ...] = ()

    def current_player(self) -> int:
        to_act = self.match.state.to_act
        if not to_act:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if to_act[0] is CHANCE else to_act[0]

    def is_terminal(self) -> bool:
        return not self.match.state.to_act

    def returns(self) -> list[float]:
        winners = self.match.state.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.match.game.players)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = Counter(self.match.state.table.undealt) - Counter(self._dealt)
        total = left.total()
        return [(number, left[card] / total) for number, card in enumerate(CARDS) if card in left]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._moves(player))

    def _moves(self, player: int) -> Mapping[int, Move]:
        codec: TalaiaCodec = self.get_game().codec
        return codec.actions(self.match.state.view(player))

    def _apply_action(self, action: int) -> None:
        player = self.current_player()
        if player >= 0 and (move := self._moves(player).get(action)) is not None:
            self.match = self.match.play(player, move)
        elif self.is_chance_node() and 0 <= action < len(CARDS) and self._is_undealt(CARDS[action]):
            self._deal(CARDS[action])
        else:
            raise InputError(f"action {action} is not legal here")

    def _is_undealt(self, card: Card) -> bool:
        return self._dealt.count(card) < self.match.state.table.undealt.count(card)

    def _deal(self, card: Card) -> None:
        players = self.match.game.players
        self._dealt += (card,)
        if len(self._dealt) == players * hand_size(players, self.match.state.table.round):
            self.match = self.match.play(CHANCE, Deal(self._dealt[seat::players] for seat in range(players)))
            self._dealt = ()

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"deal {CARDS[action]}"
        return str(self._moves(player).get(action, f"action {action}"))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state, with its whole history, that `player` cannot tell from this one."""
        rng, match = Random(sampler()), self.match
        world = PossibleWorlds(match.game, match.state.view(player), match.seen_by(player)).sample(rng)
        state = SpielState(self.get_game())
        for action in self._actions_of(world, rng):
            state.apply_action(action)
        for card in rng.sample(world.state.table.undealt, len(self._dealt)):
            state.apply_action(CARDS.index(card))
        return state

    def _actions_of(self, match: Match[TalaiaState], rng: Random) -> Iterator[int]:
        codec: TalaiaCodec = self.get_game().codec
        for step in match.transitions():
            if isinstance(step.move, Deal):
                hands = [rng.sample(hand, len(hand)) for hand in step.move.hands]
                yield from (CARDS.index(card) for cards in zip(*hands, strict=True) for card in cards)
            elif step.actor is not CHANCE:
                moves = codec.actions(step.before.view(step.actor))
                yield next(action for action, move in moves.items() if move == step.move)

    def __str__(self) -> str:
        lines = [move_line(actor, move) for actor, move in self.match.moves]
        return "\n".join([*lines, *(f"deal {card}" for card in self._dealt)])


class _Observer:
    """OpenSpiel's observer: the view, or with perfect recall every seen event, which has no tensor."""

    def __init__(self, game: SpielGame, recalls: bool, is_seated: bool) -> None:
        self._codec, self._recalls, self._is_seated = game.codec, recalls, is_seated
        blocks = {} if recalls else game.codec.features(game.rules.start().view(None))
        self.tensor = np.zeros(sum(map(len, blocks.values())), np.float32)
        ends = np.cumsum([len(block) for block in blocks.values()])
        self.dict = dict(zip(blocks, np.split(self.tensor, ends.astype(int)), strict=False))

    def set_from(self, state: SpielState, player: int) -> None:
        if not self._recalls:
            view = state.match.state.view(player if self._is_seated else None)
            self.tensor[:] = joined(self._codec.features(view).values())

    def string_from(self, state: SpielState, player: int) -> str:
        seat, match = player if self._is_seated else None, state.match
        if self._recalls:
            return "\n".join([f"seat {seat}", *[_line(seen.event) for seen in match.seen_by(seat)]])
        return f"seat {seat}\n{sketch(match.game, match.state.view(seat))}"


@lru_cache(maxsize=4096)
def _line(event: Event) -> str:
    return " ".join([type(event).__name__, *map(str, astuple(event)[1:])])


pyspiel.register_game(_GAME_TYPE, SpielGame)
