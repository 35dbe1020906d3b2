"""What lies on the table all game, and the phases of a round."""

from typing import Final, Literal, TypeAlias

from attrs import field, frozen

from talaia_rules.core.values.evolve import quick_init, quick_maker
from talaia_rules.talaia.moves import Play, Sell
from talaia_rules.talaia.pieces import Card, Cards, Goods, Island, IslandCard, Prices, together


@quick_init
@frozen
class Table:
    """What carries over from round to round. Tuples go by seat."""

    round: int
    opener: int
    prices: Prices
    smoke: tuple[int, ...]
    scores: tuple[int, ...]
    warehouses: tuple[Goods, ...]
    """The face-up cards."""
    gone: Cards
    """The cards that have left the game."""
    undealt: Cards
    """The deck before a deal, and the leftovers after it."""


@quick_init
@frozen
class Fire:
    """The fire, once lit."""

    trump: Island
    lighter: int


@quick_init
@frozen
class Tally:
    """What the round's tricks have come to so far."""

    leader: int
    """Who leads the current trick, or would lead the next."""
    fire: Fire | None
    tricks: tuple[int, ...]
    repelled: tuple[int, ...]
    played: Cards = field(eq=together)
    """The cards of finished tricks, less repelled corsairs. Their order means nothing."""

    @property
    def trump(self) -> Island | None:
        """The island on which the fire was lit, if it was."""
        return None if self.fire is None else self.fire.trump

    @property
    def lighter(self) -> int | None:
        """The seat that lit the fire, if one did."""
        return None if self.fire is None else self.fire.lighter


@frozen
class Dealing:
    """Chance is to deal."""


@frozen
class Tricks:
    """The hands are being played. `trick` holds the plays on the table, from the leader on."""

    tally: Tally
    hands: tuple[Cards, ...]
    trick: tuple[Play, ...]


new_tricks: Final = quick_maker(Tricks)


@quick_init
@frozen
class Letters:
    """The Llotja opens, and at least one stored corsair is still to be placed."""

    tally: Tally
    stored: tuple[Card | None, ...]


@quick_init
@frozen
class Sale:
    """The seats choose what to sell, and at least one has not."""

    tally: Tally
    stored: tuple[IslandCard | None, ...]
    choices: tuple[Sell | None, ...]


@frozen
class Over:
    """The last Llotja has closed."""


Phase: TypeAlias = Dealing | Tricks | Letters | Sale | Over

PhaseName: TypeAlias = Literal["deal", "tricks", "letters", "sale", "over"]
PHASE_NAMES: Final[dict[type[Phase], PhaseName]] = {
    Dealing: "deal",
    Tricks: "tricks",
    Letters: "letters",
    Sale: "sale",
    Over: "over",
}


def blank_tally(leader: int, players: int) -> Tally:
    """The tally before a round's first trick."""
    return Tally(leader, None, (0,) * players, (0,) * players, ())


def tally_of(table: Table, phase: Phase) -> Tally:
    """The round's tally, which is blank between rounds."""
    return blank_tally(table.opener, len(table.scores)) if isinstance(phase, (Dealing, Over)) else phase.tally
