"""Any game as a PettingZoo AEC environment with action masks. Needs the `pettingzoo` extra."""

from collections.abc import Mapping
from math import inf
from numbers import Integral
from random import Random
from typing import Any, TypeAlias

from talaia_rules.core import reading
from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import InputError, OptionError, located, needs_extra
from talaia_rules.core.events import SeenEvent
from talaia_rules.core.game import Game, State
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted
from talaia_rules.kit import kit_of
from talaia_rules.kit.encoding import joined
from talaia_rules.kit.sketching import sketch
from talaia_rules.play.bots.matches import move_cap
from talaia_rules.records.match import Match
from talaia_rules.registry import new_game

with needs_extra("pettingzoo"):
    from pettingzoo import AECEnv  # isort: skip  # First, so that a missing extra is reported by its name.

    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["RulesEnv", "env"]

Observation: TypeAlias = dict[str, NDArray[Any]]
RENDER_MODES = ("ansi", "human")
LATEST_VERSION = 2


def env(
    game: Game[State] | str,
    *,
    version: int | None = None,
    max_moves: int | None = None,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int | None]:
    """An environment for a game, or for the default table of the game with this name.

    Give `version=2` for a new agent: its infos can be batched, and it numbers every Tobago clue. The default
    is version 1. A match is truncated after `max_moves` moves, chance's included, once an agent has acted.
    """
    table = game if isinstance(game, Game) else new_game(game)
    return OrderEnforcingWrapper(
        RulesEnv(table, version=version, max_moves=max_moves, render_mode=render_mode)
    )


class RulesEnv(AECEnv[str, Observation, int | None]):
    """The environment under `env`'s wrapper. Agent `player_0` has seat 0, and chance moves by itself."""

    match: Match[State]
    """The match so far, secrets included: for the trainer, never for an agent."""
    layout: Mapping[str, slice]
    """Where each named block lies in an observation."""

    def __init__(
        self,
        game: Game[State],
        *,
        version: int | None = None,
        max_moves: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        encoding = kit_of(game).encoding()
        if version not in (None, encoding.version, LATEST_VERSION):
            raise OptionError(
                Phrase(
                    "{game} has the versions {first} and {latest}, not {version}",
                    game=game.name,
                    first=encoding.version,
                    latest=LATEST_VERSION,
                    version=quoted(version),
                )
            )
        self._version = encoding.version if version is None else int(version)
        with located("max_moves", OptionError):
            self._max_moves = move_cap(game) if max_moves is None else reading.integer(max_moves, 1)
        with located("", OptionError):
            self.render_mode = render_mode and reading.one_of(render_mode, RENDER_MODES, "render mode")
        self.metadata = {
            "name": f"{game.name.replace('-', '_')}_v{self._version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.match = Match(game)
        self._codec = encoding.codec(game, self._version)
        # Until a seed is given there is no generator to copy, so copies and forks deal different games.
        self._rng: Random | None = None

        size, layout = 0, {}
        for name, block in self._codec.features(self.match.state.view(0)).items():
            layout[name] = slice(size, size := size + len(block))
        self.layout = layout
        actions = self._codec.action_count
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-np.inf, np.inf, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a match of the same game. `options` is ignored: a game's options are given to `env`."""
        if seed is not None:
            self._rng = Random(int(seed))
        self.match = self.match.at(0)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._told = dict.fromkeys(self.agents, 0)
        self._cap = inf  # PettingZoo allows no episode to end before its first step.
        self._advance()

    def step(self, action: int | None) -> None:
        """Play the selected agent's action. A forbidden one raises `InputError` and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        moves = self.moves(agent)
        number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        if not isinstance(number, Integral) or int(number) not in moves:
            raise InputError(
                Phrase(
                    "{agent} cannot take action {action}: choose one that its mask allows",
                    agent=agent,
                    action=quoted(action),
                )
            )
        self._cap = self._max_moves
        self._told[agent] = self.match.move_count
        self.match = self.match.play(self._seat(agent), moves[int(number)])
        self._advance()
        if self.render_mode == "human":
            self.render()

    def moves(self, agent: str) -> Mapping[int, Move]:
        """The move behind each action that the agent may take now; none unless it is selected."""
        seat = self._seat(agent)
        if agent != self.agent_selection or self.match.move_count >= self._cap:
            return {}
        return self._codec.actions(self.match.state.view(seat))

    def events(self, agent: str) -> tuple[SeenEvent, ...]:
        """What the agent has seen since it last acted, its own move included."""
        return self.match.seen_by(self._seat(agent), self._told[agent])

    def observe(self, agent: str) -> Observation:
        """The agent's own view as numbers, and its own mask."""
        features = self._codec.features(self.match.state.view(self._seat(agent)))
        mask = np.zeros(self._codec.action_count, np.int8)
        mask[list(self.moves(agent))] = 1
        return {"observation": np.array(joined(features.values()), np.float32), "action_mask": mask}

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        drawing = sketch(self.match.game, self.match.state.view(None)) if self.render_mode else None
        if self.render_mode == "human":
            print(drawing, end="\n\n")
            return None
        return drawing

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise InputError(
                Phrase(
                    "there is no agent {agent}: use {agents}",
                    agent=quoted(agent),
                    agents=", ".join(self.possible_agents),
                )
            )
        return self.possible_agents.index(agent)

    def _advance(self) -> None:
        """Move for chance, then select the next agent, or else end the episode for all."""
        while CHANCE in self.match.state.to_act and self.match.move_count < self._cap:
            self.match = self.match.play(CHANCE, self.match.state.random_outcome(self._rng or Random()))
        state = self.match.state
        capped = bool(state.to_act) and self.match.move_count >= self._cap
        self.terminations = dict.fromkeys(self.agents, not state.to_act)
        self.truncations = dict.fromkeys(self.agents, capped)
        for seat in state.winners:
            self.rewards[self.possible_agents[seat]] = 1 / len(state.winners)
        self._accumulate_rewards()

        due = self.agents
        if state.to_act and not capped and (actor := state.to_act[0]) is not CHANCE:
            self.agent_selection = self.possible_agents[actor]
            due = [self.agent_selection]
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        if self._version < 2:  # Training libraries cannot batch these objects.
            for agent in due:
                self.infos[agent]["events"] = self.events(agent)
