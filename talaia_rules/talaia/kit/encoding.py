"""Talaia as numbers. The actions are the same for any number of players and any options."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final

from talaia_rules.core.actors import clockwise
from talaia_rules.core.moves import Move
from talaia_rules.kit.encoding import Codec, Dealer, Encoding, Features, flags, joined
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.moves import BOARD, PILLAGE, Deal, PlaceLetter, Play, PlayCard, Sell
from talaia_rules.talaia.pieces import CORSAIR, ISLANDS, Card, IslandCard
from talaia_rules.talaia.rules.deal import ROUNDS, hand_size
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import PHASE_NAMES
from talaia_rules.talaia.view import TalaiaView

CARDS: Final[tuple[Card, ...]] = (*IslandCard, CORSAIR)

_FIXED: Final[tuple[Move, ...]] = (
    *(
        PlayCard(card, fire, smoke)
        for card in IslandCard
        for smoke in (False, True)
        for fire in (False, True)
    ),
    BOARD,
    PILLAGE,
    *map(PlaceLetter, ISLANDS),
)
_NUMBERS: Final = {move: number for number, move in enumerate(_FIXED)}
FIRST_SALE: Final = len(_FIXED)
"""A sale adds 1, 2, 4 and 8 for the first to fourth card of the seller's warehouse, in written order."""


class TalaiaCodec(Codec[TalaiaView]):
    """Plays, then letters, then sales."""

    private = ("hand", "stored", "choice")

    def __init__(self, game: Talaia) -> None:
        super().__init__(game)
        self.action_count = FIRST_SALE + 2**ROUNDS

    def actions(self, view: TalaiaView) -> Mapping[int, Move]:
        if view.phase != "sale":
            return {_NUMBERS[move]: move for move in view.legal_moves}
        stock = _stock(view)
        return {
            FIRST_SALE + sum(1 << stock.index(card) for card in sale.cards): sale
            for sale in view.legal_moves
            if isinstance(sale, Sell)
        }

    def action_name(self, action: int) -> str:
        if action < FIRST_SALE:
            return str(_FIXED[action])
        places = [f"#{place + 1}" for place in range(ROUNDS) if (action - FIRST_SALE) >> place & 1]
        return f"sell {' '.join(places) or 'none'}"

    def features(self, view: TalaiaView) -> Features:
        seats = self.seats(view)
        plays = dict(zip(clockwise(view.leader, self.players), view.trick, strict=False))
        goods = [card.island for card in _stock(view) if card is not CORSAIR]
        counts = {
            "hand_sizes": view.hand_sizes,
            "tricks": view.tricks,
            "repelled": view.repelled,
            "smoke": view.smoke,
            "has_stored": view.has_stored,
            "has_chosen": view.has_chosen,
        }
        return {
            **super().features(view),
            "round": flags(range(1, ROUNDS + 1), view.round),
            "phase": flags(PHASE_NAMES.values(), view.phase),
            "opener": flags(seats, view.opener),
            "leader": flags(seats, view.leader),
            "lighter": flags(seats, view.lighter),
            "letters": flags(seats, *view.letters),
            "led": flags(ISLANDS, view.led),
            "trump": flags(ISLANDS, view.trump),
            "prices": [view.prices.get(island, 0) for island in ISLANDS],
            **{name: [int(by_seat[seat]) for seat in seats] for name, by_seat in counts.items()},
            "trick": joined(_play(plays.get(seat)) for seat in seats),
            "warehouses": joined(flags(IslandCard, *view.warehouses[seat]) for seat in seats),
            "gone": flags(CARDS, *view.gone),
            "hand": flags(CARDS, *view.hand),
            "stored": flags(CARDS, view.stored),
            "choice": flags(CARDS, *(view.choice.cards if view.choice else ())),
            "stock": joined(flags(ISLANDS, *goods[slot : slot + 1]) for slot in range(ROUNDS)),
        }


def _stock(view: TalaiaView) -> list[Card]:
    """The viewer's whole warehouse, in written order."""
    face_up = () if view.seat is None else view.warehouses[view.seat]
    return sorted(face_up if view.stored is None else [*face_up, view.stored])


def _play(play: Play | None) -> list[int]:
    """The card, then whether it boards, lights the fire and calls smoke."""
    calls = (play.fire, play.smoke) if isinstance(play, PlayCard) else (False, False)
    return [*flags(CARDS, play.card if play else None), int(play == BOARD), *map(int, calls)]


class TalaiaDealer(Dealer[TalaiaState]):
    """The cards go round the table, from seat 0."""

    cards = CARDS

    def __init__(self, players: int) -> None:
        self._players = players
        self.most_cards = players * sum(hand_size(players, round + 1) for round in range(ROUNDS))
        # Every card dealt is played or stored, and a stored one brings a sale and perhaps a letter.
        self.most_moves = self.most_cards + players * ROUNDS

    def deck(self, state: TalaiaState) -> Sequence[int]:
        return [CARDS.index(card) for card in state.table.undealt]

    def deal(self, state: TalaiaState, drawn: Sequence[int]) -> Deal | None:
        players = self._players
        if len(drawn) < players * hand_size(players, state.table.round):
            return None
        return Deal([CARDS[number] for number in drawn[seat::players]] for seat in range(players))

    def draws(self, deal: Move, rng: Random) -> Sequence[int]:
        assert isinstance(deal, Deal)
        hands = [rng.sample(hand, len(hand)) for hand in deal.hands]
        return [CARDS.index(card) for cards in zip(*hands, strict=True) for card in cards]


class TalaiaEncoding(Encoding[Talaia, TalaiaState, TalaiaView]):
    """See `docs/agents.md` for the numbers."""

    version = 1

    def codec(self, game: Talaia, version: int = 1) -> TalaiaCodec:
        return TalaiaCodec(game)

    def dealer(self, game: Talaia) -> Dealer[Any]:
        return TalaiaDealer(game.players)
