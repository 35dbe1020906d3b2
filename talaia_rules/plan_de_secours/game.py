"""Plan de Secours for one table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Self, final, get_args

from attrs import field, frozen

from talaia_rules.core.errors import ComponentsError, PositionError, located
from talaia_rules.core.game import Game, GameTypes, House
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import read_value
from talaia_rules.core.reading import Plain
from talaia_rules.plan_de_secours.answer_checks import DECISIONS
from talaia_rules.plan_de_secours.components import PARTS, Components, as_components
from talaia_rules.plan_de_secours.events import PlanDeSecoursEvent
from talaia_rules.plan_de_secours.moves import PlanDeSecoursMove, SeatMove
from talaia_rules.plan_de_secours.notation import parse_move
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.pieces import ANGLES, Direction
from talaia_rules.plan_de_secours.position.keys import Keys
from talaia_rules.plan_de_secours.position.read import read_position
from talaia_rules.plan_de_secours.rules import end, rounds, scoring, setup
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

if TYPE_CHECKING:
    from talaia_rules.core.claims import Claim


@frozen
class PictogramTotal:
    """How many tiles bear one pictogram, for the list of components."""

    pictogram: str
    count: int


@final
@frozen
class PlanDeSecours(Game[PlanDeSecoursState]):
    """The memory game of a path that nobody can see, for 2 to 5 players.

    `components` is a `Components` or the data of a components file. Whatever it leaves out is our stand-in.
    """

    name: ClassVar[str] = "plan-de-secours"
    player_counts: ClassVar[range] = range(2, 6)
    default_players: ClassVar[int] = 4
    options_type: ClassVar[type[Options]] = Options
    types: ClassVar[GameTypes] = GameTypes(
        PlanDeSecoursView,
        get_args(SeatMove),
        get_args(PlanDeSecoursEvent),
        decisions=DECISIONS,
        kit="talaia_rules.plan_de_secours.kit:PlanDeSecoursKit",
    )
    seat_keys: ClassVar[tuple[str, ...]] = ("turn", "last_turns")
    memory_game: ClassVar[bool] = True

    players: int = default_players
    options: Options = field(factory=Options)
    components: Components = field(default=None, converter=as_components)
    house: House | None = field(default=None, kw_only=True, repr=False)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        needed, tiles = self.players * self.options.hand_size, len(self.components.tiles)
        if tiles < needed:
            raise ComponentsError(
                Phrase(
                    "components: tiles: {players} players need {needed} tiles or more, not {tiles}",
                    players=self.players,
                    needed=needed,
                    tiles=tiles,
                )
            )

    @classmethod
    def create(cls, players: int, options: Mapping[str, object], components: object = None) -> Self:
        return cls(players, Options.read(options), components)

    def own_components(self) -> Mapping[str, Plain] | None:
        return self.components.own() or None

    def start(self, position: Mapping[str, object] | None = None) -> PlanDeSecoursState:
        if position is None:
            table = setup.opening_table(self.players)
            return PlanDeSecoursState(self, table, rounds.danger_or_deal(self, table))
        with located("position", PositionError):
            return PlanDeSecoursState(self, *read_position(self, position))

    def parse_move(self, text: str) -> PlanDeSecoursMove:
        box = self.components
        return parse_move(text, box.pictograms, [card.name for card in (*box.floors, *box.dangers)])

    def read_position_value(self, key: str, value: object) -> object:
        return read_value(Keys(self).all, key, value, self.players)

    def _typed_names(self) -> Mapping[tuple[str, str], str]:
        return self.components._typed_names

    def figures(self) -> Mapping[str, object]:
        box = self.components
        arrows = Counter(tile.direction for tile in box.tiles)
        pictograms = Counter(tile.pictogram for tile in box.tiles)
        return {
            **super().figures(),
            "points": scoring.POINTS,
            "target": end.target(self),
            "facings": len(ANGLES),
            "u_turn_length": setup.U_TURN_LENGTH[self.options.u_turn],
            "tiles": len(box.tiles),
            **{direction.name.lower(): arrows[direction] for direction in Direction},
            "pictograms": tuple(PictogramTotal(name, pictograms[name]) for name in box.pictograms),
            "floors": box.floors,
            "floor_count": len(box.floors),
            "dangers": box.dangers,
            "danger_count": len(box.dangers),
            "stand_in": {part: part in box.stand_ins for part in PARTS},
        }

    def invariants(self) -> "Sequence[Claim]":
        from talaia_rules.plan_de_secours.invariants import INVARIANTS

        return INVARIANTS
