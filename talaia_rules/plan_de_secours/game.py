"""Plan de Secours for one table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Self, final, get_args

from attrs import field, frozen

from talaia_rules.core.errors import ComponentsError, PositionError, located
from talaia_rules.core.game import Game, GameTypes, House
from talaia_rules.core.positions import Typed, read_value
from talaia_rules.core.reading import Plain
from talaia_rules.plan_de_secours.components import PARTS, Components, as_components
from talaia_rules.plan_de_secours.events import PlanDeSecoursEvent
from talaia_rules.plan_de_secours.moves import PlanDeSecoursMove, SeatMove
from talaia_rules.plan_de_secours.notation import parse_move
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.pieces import ANGLES, Direction
from talaia_rules.plan_de_secours.position.keys import KEYS
from talaia_rules.plan_de_secours.position.read import arrange
from talaia_rules.plan_de_secours.rules import reveal, scoring, setup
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
        needed, tiles = self.players * setup.HAND_SIZE, len(self.components.tiles)
        if tiles < needed:
            raise ComponentsError(
                f"components: tiles: {self.players} players need {needed} tiles or more, not {tiles}"
            )

    @classmethod
    def create(cls, players: int, options: Mapping[str, object], components: object = None) -> Self:
        return cls(players, Options.read(options), components)

    def own_components(self) -> Mapping[str, Plain] | None:
        return self.components.own() or None

    def start(self, position: Mapping[str, object] | None = None) -> PlanDeSecoursState:
        if position is None:
            table = setup.opening_table(self.players)
            return PlanDeSecoursState(self, table, setup.danger_or_deal(self.options, self.components, table))
        with located("position", PositionError):
            typed = Typed.of(position, KEYS, self.players)
            return PlanDeSecoursState(self, *arrange(self.options, self.components, typed))

    def parse_move(self, text: str) -> PlanDeSecoursMove:
        return parse_move(text, self.components.pictograms)

    def read_position_value(self, key: str, value: object) -> object:
        return read_value(KEYS, key, value, self.players)

    def figures(self) -> Mapping[str, object]:
        box = self.components
        arrows = Counter(tile.direction for tile in box.tiles)
        pictograms = Counter(tile.pictogram for tile in box.tiles)
        return {
            **super().figures(),
            "hand_size": setup.HAND_SIZE,
            "points": scoring.POINTS,
            "target": scoring.target(self.players),
            "facings": len(ANGLES),
            "u_turn_length": reveal.U_TURN_LENGTH[self.options.u_turn],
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
