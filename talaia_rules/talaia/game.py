"""Talaia for one table."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Self, final, get_args

from attrs import field, frozen

from talaia_rules.core.errors import PositionError, located
from talaia_rules.core.game import Game, GameTypes, House, no_components
from talaia_rules.core.positions import Typed, read_value
from talaia_rules.talaia.answer_checks import DECISIONS
from talaia_rules.talaia.events import TalaiaEvent
from talaia_rules.talaia.moves import SeatMove, TalaiaMove
from talaia_rules.talaia.notation import parse_move
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CORSAIRS, RANKS
from talaia_rules.talaia.position.keys import KEYS
from talaia_rules.talaia.position.read import read_position
from talaia_rules.talaia.rules import deal, llotja, market, setup
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Dealing
from talaia_rules.talaia.view import TalaiaView

if TYPE_CHECKING:
    from talaia_rules.core.claims import Claim


@final
@frozen
class Talaia(Game[TalaiaState]):
    """Jordi Salord's game of tricks, corsairs and a market, for 3 to 5 players."""

    name: ClassVar[str] = "talaia"
    player_counts: ClassVar[range] = range(3, 6)
    default_players: ClassVar[int] = 4
    options_type: ClassVar[type[Options]] = Options
    types: ClassVar[GameTypes] = GameTypes(
        TalaiaView,
        get_args(SeatMove),
        get_args(TalaiaEvent),
        decisions=DECISIONS,
        kit="talaia_rules.talaia.kit:TalaiaKit",
    )
    seat_keys: ClassVar[tuple[str, ...]] = ("opener", "leader", "lighter")

    players: int = default_players
    options: Options = field(factory=Options)
    house: House | None = field(default=None, kw_only=True, repr=False)

    @classmethod
    def create(cls, players: int, options: Mapping[str, object], components: object = None) -> Self:
        no_components(cls.name, components)
        return cls(players, Options.read(options))

    def start(self, position: Mapping[str, object] | None = None) -> TalaiaState:
        if position is None:
            return TalaiaState(self, setup.opening_table(self.options, self.players), Dealing())
        with located("position", PositionError):
            return TalaiaState(self, *read_position(self, Typed.of(position, KEYS, self.players)))

    def parse_move(self, text: str) -> TalaiaMove:
        return parse_move(text)

    def read_position_value(self, key: str, value: object) -> object:
        return read_value(KEYS, key, value, self.players)

    def figures(self) -> Mapping[str, object]:
        bands = zip(("low", "middle", "high"), market.rise_bands(), strict=True)
        return {
            **super().figures(),
            "islands": setup.islands_in_play(self.players),
            "ranks": len(RANKS),
            "corsairs": CORSAIRS,
            "deck": len(setup.deck(self.players)),
            "rounds": deal.ROUNDS,
            "hand_sizes": tuple(deal.hand_size(self.players, round + 1) for round in range(deal.ROUNDS)),
            "first_hand": deal.hand_size(self.default_players, 1),
            "first_hand_of_five": deal.hand_size(self.player_counts[-1], 1),
            "leftovers": len(setup.deck(self.players)) - self.players * deal.hand_size(self.players, 1),
            "lowest_price": market.LOWEST_PRICE,
            "highest_price": market.HIGHEST_PRICE,
            "supply_step": llotja.SUPPLY_STEP,
            **{band: {"first": ranks[0], "last": ranks[-1], "rise": rise} for band, (ranks, rise) in bands},
        }

    def invariants(self) -> "Sequence[Claim]":
        from talaia_rules.talaia.invariants import INVARIANTS

        return INVARIANTS
