"""What lies on the table all game, and the phases of a round."""

from typing import Final, Literal, TypeAlias

from attrs import frozen

from talaia_rules.talaia.moves import Play, Sell
from talaia_rules.talaia.pieces import Card, Cards, Goods, Island, IslandCard, Prices


@frozen
class Table:
    """What carries over from round to round. Tuples go by seat."""

    round: int
    opener: int
    prices: Prices
    smoke: tuple[int, ...]
    scores: tuple[int, ...]
    warehouses: tuple[Goods, ...]
    gone: Cards
    undealt: Cards

    # `attrs.evolve` would cost as much as the rest of a move, so the frequent changes are spelt out.
    def with_prices(self, prices: Prices) -> "Table":
        """The table with other prices."""
        if prices is self.prices:
            return self
        return Table(
            self.round, self.opener, prices, self.smoke, self.scores, self.warehouses, self.gone, self.undealt
        )

    def with_smoke(self, smoke: tuple[int, ...]) -> "Table":
        """The table with other smoke supplies."""
        return Table(
            self.round, self.opener, self.prices, smoke, self.scores, self.warehouses, self.gone, self.undealt
        )

    def with_scores(self, scores: tuple[int, ...]) -> "Table":
        """The table with other scores."""
        return Table(
            self.round, self.opener, self.prices, self.smoke, scores, self.warehouses, self.gone, self.undealt
        )

    def with_undealt(self, undealt: Cards) -> "Table":
        """The table with other cards undealt."""
        return Table(
            self.round, self.opener, self.prices, self.smoke, self.scores, self.warehouses, self.gone, undealt
        )


@frozen
class Fire:
    """The fire, once lit."""

    trump: Island
    lighter: int


@frozen
class Tally:
    """What the round's tricks have come to so far."""

    leader: int
    """Who leads the current trick, or would lead the next."""
    fire: Fire | None
    tricks: tuple[int, ...]
    repelled: tuple[int, ...]
    played: Cards
    """The cards of finished tricks, less repelled corsairs."""


@frozen
class Dealing:
    """Chance is to deal."""


@frozen
class Tricks:
    """The hands are being played. `trick` holds the plays on the table, from the leader on."""

    tally: Tally
    hands: tuple[Cards, ...]
    trick: tuple[Play, ...]


@frozen
class Letters:
    """The Llotja opens, and at least one stored corsair is still to be placed."""

    tally: Tally
    stored: tuple[Card | None, ...]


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
    return blank_tally(table.opener, len(table.scores)) if isinstance(phase, Dealing | Over) else phase.tally


def held_by_seat(
    table: Table, phase: Phase
) -> tuple[tuple[Cards, ...], tuple[Card | None, ...], tuple[Sell | None, ...]]:
    """Each seat's secrets in any phase: its hand, its stored card and its choice of sale."""
    players = len(table.scores)
    return (
        phase.hands if isinstance(phase, Tricks) else ((),) * players,
        phase.stored if isinstance(phase, Letters | Sale) else (None,) * players,
        phase.choices if isinstance(phase, Sale) else (None,) * players,
    )
