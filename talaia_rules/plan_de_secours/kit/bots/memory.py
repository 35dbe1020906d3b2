"""A bot that remembers the path from what its seat saw, and may forget."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from talaia_rules.core.events import SeenEvent
from talaia_rules.core.game import in_force
from talaia_rules.core.moves import Move
from talaia_rules.core.values.evolve import evolve
from talaia_rules.kit.bots import Bot
from talaia_rules.plan_de_secours.events import (
    FollowAnswered,
    LostDeclared,
    RoundBegan,
    TileMirrored,
    TilePlayed,
)
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.moves import LOST, PASS, PlayTile
from talaia_rules.plan_de_secours.pieces import NORTH, Group, Laid, Path, Tile
from talaia_rules.plan_de_secours.rules.reveal import conditions_met, find_loss, next_step, true_path
from talaia_rules.plan_de_secours.rules.scoring import round_points
from talaia_rules.plan_de_secours.table import Table
from talaia_rules.plan_de_secours.view import PlanDeSecoursView


class MemoryBot(Bot[PlanDeSecoursView]):
    """Plays Lost as soon as that pays on the path it remembers, and otherwise keeps that path safe.

    When a tile is covered, the bot forgets it with probability `forget`, and believes a guess instead.
    """

    observes = True

    def __init__(self, game: PlanDeSecours, rng: Random, forget: float) -> None:
        self._game, self._rng, self._forget = game, rng, forget
        self._arrows = Counter(Tile(tile.direction.value) for tile in game.components.tiles)
        self._pile: list[Laid] = []
        self._groups: list[Group] = []

    def begin(self, view: PlanDeSecoursView) -> None:
        """In a match from a position, the bot guesses the covered tiles, and takes past Losts as early."""
        self._pile = [self._guess() for _ in range(view.pile_size - 1)]
        self._pile += [Laid(view.top, NORTH, False)] if view.top else []
        gone = tuple(seat for seat in range(self._game.players) if seat not in (*view.holders, *view.group))
        self._groups = [group for group in (Group(0, gone), Group(view.pile_size, view.group)) if group.seats]

    def observe(self, events: Sequence[SeenEvent]) -> None:
        for seen in events:
            match seen.event:
                case TilePlayed(tile=tile):
                    if self._pile and self._rng.random() < self._forget:
                        self._pile[-1] = self._guess()
                    self._pile.append(Laid(tile, NORTH, False))
                case TileMirrored(tile=tile):
                    self._pile[-1] = Laid(tile, NORTH, True)
                case LostDeclared(seat=seat, after=after):
                    self._groups.append(Group(after, (seat,)))
                case FollowAnswered(seat=seat, follows=True):
                    self._groups[-1] = Group(self._groups[-1].after, (*self._groups[-1].seats, seat))
                case RoundBegan():
                    self._pile, self._groups = [], []

    def choose(self, view: PlanDeSecoursView) -> Move:
        table, path = Table(view.round, view.scores, view.floors, view.dangers), true_path(tuple(self._pile))
        others = [move for move in view.legal_moves if move != LOST]
        if not others or (LOST in view.legal_moves and self._lost_pays(view, table, path)):
            return LOST
        if PASS in others:
            return PASS
        tiles = {move.tile for move in others if isinstance(move, PlayTile)}
        risks = {tile: self._risk(table, (*path, next_step(path, tile, view.mirror))) for tile in tiles}
        least = min(risks.values(), default=None)
        return self._rng.choice(
            [move for move in others if not isinstance(move, PlayTile) or risks[move.tile] == least]
        )

    def _lost_pays(self, view: PlanDeSecoursView, table: Table, path: Path) -> bool:
        """Whether playing Lost would score more than staying in, were the round to end now."""
        (seat,) = (holder for holder in view.holders if holder in view.to_act)
        staying = find_loss(self._game, table, path, tuple(self._groups), view.holders)
        earlier = self._groups[:-1] if view.group else self._groups
        declaring = evolve(
            staying,
            groups=(*earlier, Group(len(path), (*view.group, seat))),
            holders=tuple(holder for holder in view.holders if holder != seat),
        )
        return round_points(self._game, declaring).of(seat) > round_points(self._game, staying).of(seat)

    def _risk(self, table: Table, path: Path) -> tuple[bool, int]:
        """Whether the last tile loses the path, and then how many tiles would lose it next."""
        loses = in_force(self._game, conditions_met)
        if loses(self._game, table, path):
            return True, 0
        return False, sum(
            count
            for arrow, count in self._arrows.items()
            if loses(self._game, table, (*path, next_step(path, arrow)))
        )

    def _guess(self) -> Laid:
        return Laid(self._rng.choice(self._game.components.tiles), NORTH, False)
