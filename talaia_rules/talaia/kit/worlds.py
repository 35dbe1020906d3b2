"""Talaia's possible worlds.

A resolved sale shows every stored card, so each finished round is known in full. Only the current round has
secrets: the unplayed cards, the leftovers, and the choices of sale that are waiting.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from talaia_rules.core.actors import CHANCE, Actor, clockwise
from talaia_rules.core.errors import InputError
from talaia_rules.core.events import SeenEvent
from talaia_rules.core.game import State
from talaia_rules.core.moves import Move
from talaia_rules.core.values.evolve import evolve
from talaia_rules.kit.worlds import Histories, Worlds
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.holdings import placed_cards
from talaia_rules.talaia.kit.notes import Notes, RoundNotes
from talaia_rules.talaia.moves import Deal, Sell
from talaia_rules.talaia.pieces import CORSAIR, Card
from talaia_rules.talaia.rules.llotja import may_keep_goods
from talaia_rules.talaia.rules.setup import deck
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Dealing, Fire, Letters, Over, Phase, Sale, Table, Tally, Tricks
from talaia_rules.talaia.view import TalaiaView


class TalaiaHistories(Histories):
    """The histories that fit a seat's notes."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._sampler = notes.rounds[-1].deal_sampler() if notes.rounds else None
        if self._sampler is not None and not self._sampler.is_possible:
            raise InputError("no deal fits them")

    @property
    def certain(self) -> int:
        finished = [round for round in self._notes.rounds if round.is_over]
        deals = max(0, len(finished) - self._notes.starts_within_round)
        return deals + sum(len(round.moves) for round in finished)

    def draw(self, rng: Random) -> tuple[State, Sequence[tuple[Actor, Move]]]:
        notes = self._notes
        players = notes.game.players
        held: list[list[Card]] = [[] for _ in range(players)]
        choices: list[Sell | None] = [None] * players
        moves: list[tuple[Actor, Move]] = []
        for round in notes.rounds:
            unseen = self._sampler.draw(rng) if self._sampler and not round.is_over else [[]] * players
            hands = [known + hidden for known, hidden in zip(round.known, unseen, strict=False)]
            sales = [_sale(round, seat, unseen[seat], rng) for seat in range(players)]
            if round is notes.rounds[0] and notes.starts_within_round:
                held = _less_the_trick(notes.start, hands)
                choices = _choices(notes.start, sales)
            else:
                moves.append((CHANCE, Deal(hands)))
            moves += [(seat, sales[seat] if move is None else move) for seat, move in round.moves]
        return state_behind(notes.game, notes.start, held, choices), moves


def _sale(round: RoundNotes, seat: int, unseen: list[Card], rng: Random) -> Sell:
    """What another seat chose to sell: what it sold, or while that is secret, any legal choice."""
    if round.is_over:
        return Sell(round.sold[seat])
    stock = [*round.warehouses[seat], *unseen]
    return Sell([card for card in stock if rng.getrandbits(1)] if may_keep_goods(round.number) else stock)


def _less_the_trick(view: TalaiaView, hands: list[list[Card]]) -> list[list[Card]]:
    for seat, play in zip(clockwise(view.leader, len(hands)), view.trick, strict=False):
        hands[seat].remove(play.card)
    return hands


def _choices(view: TalaiaView, sales: Sequence[Sell]) -> list[Sell | None]:
    return [
        view.choice if seat == view.seat else sale if view.has_chosen[seat] else None
        for seat, sale in enumerate(sales)
    ]


def state_behind(
    game: Talaia, view: TalaiaView, held: Sequence[Sequence[Card]], choices: Sequence[Sell | None]
) -> TalaiaState:
    """The state that shows `view` and has these secrets. `held` is each seat's hand or stored card.

    A view does not tell finished tricks from leftovers, nor does anything later, so both count as undealt.
    """
    fire = None if view.trump is None or view.lighter is None else Fire(view.trump, view.lighter)
    tally = Tally(view.leader, fire, view.tricks, view.repelled, ())
    stored = tuple(cards[0] if cards else None for cards in held)
    phase: Phase
    match view.phase:
        case "deal":
            phase = Dealing()
        case "tricks":
            phase = Tricks(tally, tuple(tuple(sorted(cards)) for cards in held), view.trick)
        case "letters":
            phase = Letters(tally, stored)
        case "sale":
            phase = Sale(tally, tuple(card for card in stored if card is not CORSAIR), tuple(choices))
        case "over":
            phase = Over()
    table = Table(
        view.round, view.opener, view.prices, view.smoke, view.scores, view.warehouses, view.gone, ()
    )
    undealt = Counter(deck(game.players)) - Counter(placed_cards(table, phase))
    return TalaiaState(game, evolve(table, undealt=tuple(undealt.elements())), phase)


class TalaiaWorlds(Worlds[Talaia, TalaiaState, TalaiaView]):
    """Possible worlds under every option, for a seat or a spectator."""

    available = True

    def histories(self, game: Talaia, start: TalaiaView, events: Sequence[SeenEvent]) -> Histories:
        notes = Notes(game, start)
        notes.observe(events)
        return TalaiaHistories(notes)
