"""A bot that remembers the path from what its seat saw, and may forget."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from talaia_rules.core.events import SeenEvent
from talaia_rules.core.frozen_map import freeze
from talaia_rules.core.game import Game, State, View
from talaia_rules.core.moves import Move
from talaia_rules.kit.bots import Bot, BotKind, Bots
from talaia_rules.plan_de_secours.events import LostDeclared, RoundBegan, TileMirrored, TilePlayed
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.moves import LOST, PASS, PlayTile
from talaia_rules.plan_de_secours.pieces import NORTH, Laid, Path, Tile
from talaia_rules.plan_de_secours.rules.reveal import START, conditions_met, first_loss, next_step, true_path
from talaia_rules.plan_de_secours.view import PlanDeSecoursView


class MemoryBot(Bot):
    """Declares as soon as the path it remembers is lost, and otherwise keeps that path as safe as it can.

    When a tile is covered, the bot forgets it with probability `forget`, and believes a guess instead.
    """

    observes = True

    def __init__(self, game: PlanDeSecours, rng: Random, forget: float) -> None:
        self._game, self._rng, self._forget = game, rng, forget
        self._arrows = Counter(Tile(tile.direction.value) for tile in game.components.tiles)
        self._pile: list[Laid] = []
        self._declarations: list[int] = []

    def begin(self, view: View) -> None:
        """A match may start from a position, whose covered tiles the seat never saw."""
        assert isinstance(view, PlanDeSecoursView)
        self._pile = [self._guess() for _ in range(view.pile_size - 1)]
        self._pile += [Laid(view.top, NORTH, False)] if view.top else []

    def observe(self, events: Sequence[SeenEvent]) -> None:
        for seen in events:
            match seen.event:
                case TilePlayed(tile=tile):
                    if self._pile and self._rng.random() < self._forget:
                        self._pile[-1] = self._guess()
                    self._pile.append(Laid(tile, NORTH, False))
                case TileMirrored(tile=tile):
                    self._pile[-1] = Laid(tile, NORTH, True)
                case LostDeclared(after=after):
                    self._declarations.append(after)
                case RoundBegan():
                    self._pile, self._declarations = [], []

    def choose(self, view: View) -> Move:
        assert isinstance(view, PlanDeSecoursView)
        path = true_path(tuple(self._pile))
        lost_at, _ = first_loss(self._game.options, view.floors, path)
        earlier = self._declarations[:-1] if view.phase == "follow" else self._declarations
        # Behind a group that was in time a Lost earns nothing, whereas staying in pays if memory is wrong.
        if lost_at is not None and all(after < lost_at for after in earlier):
            return LOST
        if PASS in view.legal_moves:
            return PASS
        plays = [move for move in view.legal_moves if move != LOST]
        risks = {tile: self._risk(view, path, tile) for tile in set(view.hand)}
        least = min(risks.values())
        return self._rng.choice(
            [play for play in plays if not isinstance(play, PlayTile) or risks[play.tile] == least]
        )

    def _risk(self, view: PlanDeSecoursView, path: Path, tile: Tile) -> tuple[bool, int]:
        """Whether a tile loses the path, then how many would lose it next (followers share that point)."""
        options = self._game.options
        path = (*path, next_step(path[-1] if path else START, tile, view.mirror))
        if conditions_met(options, view.floors, path):
            return True, 0
        return False, sum(
            count
            for arrow, count in self._arrows.items()
            if conditions_met(options, view.floors, (*path, next_step(path[-1], arrow, False)))
        )

    def _guess(self) -> Laid:
        return Laid(self._rng.choice(self._game.components.tiles), NORTH, False)


def _make(game: Game[State], rng: Random, settings: Mapping[str, float]) -> Bot:
    assert isinstance(game, PlanDeSecours)
    return MemoryBot(game, rng, settings["forget"])


class PlanDeSecoursBots(Bots):
    """Perfect memories all declare together, so the forgetful bot is the one that tells readings apart."""

    default = "forgetful"
    for_comparing = "forgetful"

    def kinds(self) -> Mapping[str, BotKind]:
        return {
            "memory": BotKind(
                "remembers the path; forget is its chance of losing each covered tile",
                _make,
                freeze({"forget": (0.0, 0.0, 1.0)}),
            ),
            "forgetful": BotKind(
                "the memory bot, forgetting one tile in five", _make, freeze({"forget": (0.2, 0.0, 1.0)})
            ),
        }
