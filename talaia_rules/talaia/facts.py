"""What the decisions are told, and what they answer. `talaia_rules.talaia.decisions` exports these.

A seat counts from 0, and a tuple of numbers goes by seat. A place in a trick counts from 0 at the lead.
All of it is public at the table when the decision is made.
"""

from attrs import frozen

from talaia_rules.core.values.evolve import quick_init
from talaia_rules.talaia.moves import Play
from talaia_rules.talaia.pieces import Card, Goods, Island, Prices


@quick_init
@frozen
class PlayedTrick:
    """A trick to which everyone has played."""

    plays: tuple[Play, ...]
    """The plays, from the leader on."""
    trump: Island | None
    """The island that counts as trump in this trick."""
    leader: int
    prices: Prices
    """The prices before this trick moves them."""
    round: int
    tricks_left: int
    """How many tricks follow this one in the round."""


@quick_init
@frozen
class Win:
    """The place of the card that wins a trick. A house rule leaves `clause` out."""

    place: int
    clause: str = "trick.winner"


@quick_init
@frozen
class PriceChange:
    """A rise in one price, or a fall if `change` is negative. A house rule leaves `clause` out."""

    island: Island
    change: int
    clause: str = "market.effect"


@quick_init
@frozen
class RoundResult:
    """What a round's tricks came to."""

    round: int
    opener: int
    leader: int
    """Who won the last trick, or led it if nobody won."""
    tricks: tuple[int, ...]
    repelled: tuple[int, ...]
    trump: Island | None
    lighter: int | None
    prices: Prices
    scores: tuple[int, ...]
    """The scores so far: before the round's points when those are asked for, and after the sale otherwise."""
    smoke: tuple[int, ...]
    """The smoke cards that are not yet spent."""
    warehouses: tuple[Goods, ...]
    """The face-up cards."""


@quick_init
@frozen
class RoundEnd(RoundResult):
    """What a round's tricks came to, as the last one ends."""

    last_winner: int | None
    """Who won the last trick, or `None` if nobody did."""
    last_card: Card | None
    """The card that won it."""


@quick_init
@frozen
class Sales:
    """What each seat sells and keeps at one Llotja."""

    round: int
    prices: Prices
    """The prices after the letters of marque, and before supply moves them."""
    sold: tuple[Goods, ...]
    kept: tuple[Goods, ...]
    scores: tuple[int, ...]
    """The scores before this sale."""
    tricks: tuple[int, ...]
    """The tricks won in this round."""
    trump: Island | None
    """The island on which this round's fire was lit."""


@frozen
class Standings:
    """The table after the last Llotja."""

    scores: tuple[int, ...]
    smoke: tuple[int, ...]
    """The smoke cards that were never spent."""
    opener: int
    """Who opened the last round."""
