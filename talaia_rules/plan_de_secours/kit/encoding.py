"""Plan de Secours as numbers. An observation shows the top tile only: remembering is the agent's job."""

from collections.abc import Mapping

from talaia_rules.core.moves import Move
from talaia_rules.kit.encoding import Codec, Encoding, Features, flags
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.moves import LOST, PASS, PlayTile, PlayUnseen
from talaia_rules.plan_de_secours.pieces import ANGLES, Facing
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.table import PHASE_NAMES
from talaia_rules.plan_de_secours.view import PlanDeSecoursView


class PlanDeSecoursCodec(Codec[PlanDeSecoursView]):
    """Lost, pass, the unseen tile, then each kind of tile in alphabetical order, in four facings."""

    def __init__(self, game: PlanDeSecours) -> None:
        super().__init__(game)
        self._box = game.components
        self._tiles = sorted(set(self._box.tiles))
        moves: list[Move] = [LOST, PASS, *map(PlayUnseen, ANGLES)]
        moves += [PlayTile(tile, angle) for tile in self._tiles for angle in ANGLES]
        self._numbers = {move: number for number, move in enumerate(moves)}
        self.action_count = len(moves)

    def actions(self, view: PlanDeSecoursView) -> Mapping[int, Move]:
        return {self._numbers[move]: move for move in view.legal_moves}

    def features(self, view: PlanDeSecoursView) -> Features:
        seats = self.seats(view)
        return {
            **super().features(view),
            "round": [view.round],
            "phase": flags(PHASE_NAMES.values(), view.phase),
            "target": [view.target],
            "floors": flags(self._box.floors, *view.floors),
            "dangers": flags(self._box.dangers, *view.dangers),
            "top": flags(self._tiles, view.top),
            "facing": flags(Facing, view.facing),
            "exit": flags(Facing, view.exit),
            "pile_size": [view.pile_size],
            "deck_size": [view.deck_size],
            "hand_sizes": [view.hand_sizes[seat] for seat in seats],
            "holders": flags(seats, *view.holders),
            "declarer": flags(seats, *view.group[:1]),
            "group": flags(seats, *view.group),
            "last_turns": flags(seats, *view.last_turns),
            "effects": [int(view.reversed), int(view.mirror), int(view.unseen)],
            "hand": flags(self._tiles, *view.hand),
        }


class PlanDeSecoursEncoding(Encoding[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """The numbers depend on the box, so an agent is tied to the components that it was trained with."""

    version = 1

    def codec(self, game: PlanDeSecours, version: int = 1) -> PlanDeSecoursCodec:
        return PlanDeSecoursCodec(game)
