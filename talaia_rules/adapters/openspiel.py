"""Talaia as an OpenSpiel game. Importing this registers it as `talaia`. Needs the `openspiel` extra.

OpenSpiel lists every chance outcome, so a deal is made one card at a time, and shown to nobody until it is
complete. Secret choices of sale are made in seat order.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from attrs import astuple

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import InputError, needs_extra
from talaia_rules.core.events import Event
from talaia_rules.core.game import State, View
from talaia_rules.core.json_data import to_json
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.kit import kit_of
from talaia_rules.kit.encoding import Features, joined
from talaia_rules.kit.sketching import sketch
from talaia_rules.play.bots.worlds import PossibleWorlds
from talaia_rules.records.contents import move_line
from talaia_rules.records.match import Match
from talaia_rules.registry import new_game

with needs_extra("openspiel"):
    import pyspiel  # isort: skip  # First, so that a missing extra is reported by its name.

    import numpy as np

__all__ = ["SpielGame", "SpielState"]

_DEFAULT = new_game("talaia")
_GAME_TYPE = pyspiel.GameType(
    short_name=_DEFAULT.name,
    long_name="Talaia, by Jordi Salord (unofficial)",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=_DEFAULT.player_counts[-1],
    min_num_players=_DEFAULT.player_counts[0],
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": _DEFAULT.players, **_DEFAULT.options.values()},
)


class SpielGame(pyspiel.Game):
    """Its parameters are `players` and Talaia's options. The winners share a return of 1."""

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        options = dict(params or {})
        self.rules = new_game(_DEFAULT.name, options.pop("players", None), options)
        encoding = kit_of(self.rules).encoding()
        self.codec, self._dealer = encoding.codec(self.rules), encoding.dealer(self.rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.codec.action_count,
            max_chance_outcomes=len(self._dealer.cards),
            num_players=self.rules.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=self._dealer.most_moves,
        )
        super().__init__(_GAME_TYPE, info, dict(params or {}))

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickling restores the C++ half alone.
        return SpielGame, (self.get_parameters(),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self._dealer.most_cards

    def action_to_string(self, player: int, action: int) -> str:
        """What an action means in any state. A sale names places in the warehouse, as in `sell #1 #3`."""
        if player == pyspiel.PlayerId.CHANCE:
            if 0 <= action < len(self._dealer.cards):
                return f"deal {self._dealer.cards[action]}"
        elif 0 <= action < self.codec.action_count:
            return self.codec.action_name(action)
        return f"action {action}"

    def make_py_observer(
        self,
        iig_obs_type: "pyspiel.IIGObservationType | None" = None,
        params: Mapping[str, Any] | None = None,
    ) -> "_Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise InputError("talaia is observed as one seat or a spectator sees it, with no parameters")
        return _Observer(self, kind)


class SpielState(pyspiel.State):
    """A match in progress. As everywhere in OpenSpiel, a state holds every secret."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.match: Match[State] = Match(game.rules)
        self._drawn: tuple[int, ...] = ()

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
        left = self._cards_left()
        total = left.total()
        return [(card, count / total) for card, count in sorted(left.items())]

    @property
    def _game(self) -> SpielGame:
        # It is not kept as an attribute, since OpenSpiel copies every attribute when it clones a state.
        game: SpielGame = self.get_game()
        return game

    def _cards_left(self) -> Counter[int]:
        return Counter(self._game._dealer.deck(self.match.state)) - Counter(self._drawn)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._moves(player))

    def _moves(self, player: int) -> Mapping[int, Move]:
        return self._game.codec.actions(self.match.state.view(player)) if player >= 0 else {}

    def _apply_action(self, action: int) -> None:
        player = self.current_player()
        if (move := self._moves(player).get(action)) is not None:
            self.match = self.match.play(player, move)
        elif self.is_chance_node() and action in self._cards_left():
            self._draw(action)
        else:
            raise InputError(Phrase("action {action} is not legal here", action=action))

    def _draw(self, card: int) -> None:
        self._drawn += (card,)
        if (deal := self._game._dealer.deal(self.match.state, self._drawn)) is not None:
            self.match, self._drawn = self.match.play(CHANCE, deal), ()

    def _action_to_string(self, player: int, action: int) -> str:
        move = self._moves(player).get(action)
        return self._game.action_to_string(player, action) if move is None else str(move)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state, with its whole history, that `player` cannot tell from this one."""
        rng, match = Random(sampler()), self.match
        world = PossibleWorlds(match.game, match.state.view(player), match.seen_by(player)).sample(rng)
        state = SpielState(self._game)
        for action in self._actions_of(world, rng):
            state.apply_action(action)
        for card in rng.sample(self._game._dealer.deck(world.state), len(self._drawn)):
            state.apply_action(card)
        return state

    def _actions_of(self, match: Match[State], rng: Random) -> Iterator[int]:
        game = self._game
        for step in match.transitions():
            if step.actor is CHANCE:
                yield from game._dealer.draws(step.move, rng)
            else:
                moves = game.codec.actions(step.before.view(step.actor))
                yield next(action for action, move in moves.items() if move == step.move)

    def __str__(self) -> str:
        lines = [move_line(actor, move) for actor, move in self.match.moves]
        lines += [self._game.action_to_string(pyspiel.PlayerId.CHANCE, card) for card in self._drawn]
        return "\n".join(lines)


class _Observer:
    """OpenSpiel's observer: the view, or with perfect recall every seen event, which has no tensor.

    Without public information, it keeps only what the seat sees and a spectator does not.
    """

    def __init__(self, game: SpielGame, kind: "pyspiel.IIGObservationType") -> None:
        self._codec, self._recalls, self._is_public = game.codec, kind.perfect_recall, kind.public_info
        self._is_seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        blocks = {} if self._recalls else self._blocks(game.rules.start().view(None))
        self.tensor = np.zeros(sum(map(len, blocks.values())), np.float32)
        ends = np.cumsum([len(block) for block in blocks.values()])
        self.dict = dict(zip(blocks, np.split(self.tensor, ends.astype(int)), strict=False))

    def set_from(self, state: SpielState, player: int) -> None:
        if not self._recalls:
            view = state.match.state.view(player if self._is_seated else None)
            self.tensor[:] = joined(self._blocks(view).values())

    def string_from(self, state: SpielState, player: int) -> str:
        seat = player if self._is_seated else None
        lines = self._history(state.match, seat) if self._recalls else self._table(state.match, seat)
        return "\n".join([f"seat {seat}", *lines])

    def _blocks(self, view: View) -> Features:
        features = self._codec.features(view)
        return features if self._is_public else {name: features[name] for name in self._codec.private}

    def _history(self, match: Match[State], seat: int | None) -> list[str]:
        left_out = frozenset(() if self._is_public else match.seen_by(None))
        return [_line(seen.event) for seen in match.seen_by(seat) if not left_out or seen not in left_out]

    def _table(self, match: Match[State], seat: int | None) -> list[str]:
        view = match.state.view(seat)
        if self._is_public:
            return [sketch(match.game, view)]
        fields = to_json(view)
        return [f"{name} {json.dumps(fields[name])}" for name in self._codec.private]


@lru_cache(maxsize=4096)
def _line(event: Event) -> str:
    return " ".join([type(event).__name__, *map(str, astuple(event)[1:])])


pyspiel.register_game(_GAME_TYPE, SpielGame)
