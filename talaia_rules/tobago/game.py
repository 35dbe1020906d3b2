"""Tobago for one table."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Self, final, get_args

from attrs import field, frozen

from talaia_rules.core.errors import PositionError, located
from talaia_rules.core.game import Game, GameTypes, House
from talaia_rules.core.positions import Typed, read_value
from talaia_rules.core.reading import Plain
from talaia_rules.tobago.answer_checks import DECISIONS
from talaia_rules.tobago.components.box import Components
from talaia_rules.tobago.events import TobagoEvent
from talaia_rules.tobago.figures import figures
from talaia_rules.tobago.moves import SeatMove
from talaia_rules.tobago.notation import parse_move
from talaia_rules.tobago.options import Options
from talaia_rules.tobago.position.keys import KEYS
from talaia_rules.tobago.position.read import read_position
from talaia_rules.tobago.rolls import TobagoMove
from talaia_rules.tobago.rules import setup
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView

if TYPE_CHECKING:
    from talaia_rules.core.claims import Claim


def _components(given: Components | Mapping[str, object] | None) -> Components:
    return Components.read(given)


@final
@frozen
class Tobago(Game[TobagoState]):
    """A house variant of Bruce Allen's treasure hunt, with predators, tribes and a volcano, for 2 to 4."""

    name: ClassVar[str] = "tobago"
    player_counts: ClassVar[range] = range(2, 5)
    default_players: ClassVar[int] = 3
    options_type: ClassVar[type[Options]] = Options
    types: ClassVar[GameTypes] = GameTypes(
        TobagoView,
        get_args(SeatMove),
        get_args(TobagoEvent),
        decisions=DECISIONS,
        kit="talaia_rules.tobago.kit:TobagoKit",
    )
    seat_keys: ClassVar[tuple[str, ...]] = ("totem", "turn", "seat", "target", "queue", "taker")

    players: int = default_players
    options: Options = field(factory=Options)
    components: Components = field(default=None, converter=_components, repr=False)
    house: House | None = field(default=None, kw_only=True, repr=False)

    @classmethod
    def create(cls, players: int, options: Mapping[str, object], components: object = None) -> Self:
        return cls(players, Options.read(options), Components.read(components))

    def start(self, position: Mapping[str, object] | None = None) -> TobagoState:
        if position is None:
            return TobagoState(self, *setup.start(self))
        with located("position", PositionError):
            return TobagoState(self, *read_position(self, Typed.of(position, KEYS, self.players)))

    def parse_move(self, text: str) -> TobagoMove:
        return parse_move(text)

    def read_position_value(self, key: str, value: object) -> object:
        return read_value(KEYS, key, value, self.players)

    def own_components(self) -> Mapping[str, Plain] | None:
        return self.components.replaced() or None

    def figures(self) -> Mapping[str, object]:
        return {**super().figures(), **figures(self)}

    def invariants(self) -> "Sequence[Claim]":
        from talaia_rules.tobago.invariants import invariants

        return invariants(self.options)
