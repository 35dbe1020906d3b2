"""Hands that fit the plays. The rules are asked about each card that a player might have held."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from attrs import evolve, frozen

from talaia_rules.core.actors import replaced
from talaia_rules.core.refusals import Refusal
from talaia_rules.talaia.moves import Play
from talaia_rules.talaia.pieces import Card, together
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Tricks


@frozen
class Turn:
    """A play, and the table just before it. The hands on that table mean nothing but for their size."""

    before: TalaiaState
    seat: int
    play: Play
    trick: int
    """The number of its trick in the question, from 1."""

    def refusal(self, *others: Card) -> Refusal | None:
        """Why the play is refused if the hand holds these cards besides, and no other kind of card."""
        return holding(self.before, self.seat, self.play.card, *others).refusal(self.seat, self.play)

    def step(self) -> TalaiaState:
        """The table after the play."""
        return holding(self.before, self.seat, self.play.card).step(self.seat, self.play)[0]


def holding(state: TalaiaState, seat: int, *cards: Card) -> TalaiaState:
    """The state in which a seat holds these cards. Copies of the first keep its hand at its size."""
    phase = state.phase
    assert isinstance(phase, Tricks)
    hand = together(cards, cards[:1] * (len(phase.hands[seat]) - len(cards)))
    hands = replaced(phase.hands, seat, hand)
    return TalaiaState(state.game, state.table, Tricks(phase.tally, hands, phase.trick))


def with_spare_smoke(turn: Turn) -> Turn:
    """The same play by a player who has a smoke card, as the table must have believed."""
    before = turn.before
    table = evolve(before.table, smoke=replaced(before.table.smoke, turn.seat, 1))
    return evolve(turn, before=TalaiaState(before.game, table, before.phase))


def ruled_out(turns: Sequence[Turn], seat: int, cards: Collection[Card]) -> set[Card]:
    """Those of `cards` with which one of the seat's plays would have been illegal."""
    own = [turn for turn in turns if turn.seat == seat and turn.refusal() is None]
    return {card for card in set(cards) if any(turn.refusal(card) for turn in own)}


def filled(
    hands: Sequence[Sequence[Card]], size: int, spare: Sequence[Card], barred: Sequence[Collection[Card]]
) -> list[list[Card]] | None:
    """The hands made up to `size` with spare cards that are not barred, or `None` if that is impossible.

    This is a matching of cards to places in hands, by augmenting paths, so its time is polynomial.
    """
    owner: dict[int, int] = {}

    def finds_a_card(seat: int, tried: set[int]) -> bool:
        allowed = [index for index, card in enumerate(spare) if card not in barred[seat]]
        for index in sorted(allowed, key=owner.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in owner or finds_a_card(owner[index], tried):
                    owner[index] = seat
                    return True
        return False

    if not all(finds_a_card(seat, set()) for seat, hand in enumerate(hands) for _ in range(size - len(hand))):
        return None
    return [[*hand, *(spare[i] for i in owner if owner[i] == seat)] for seat, hand in enumerate(hands)]


def surplus(turns: Sequence[Turn], deck: Sequence[Card]) -> Iterator[Turn]:
    """The plays of a card of which the deck has no copy left."""
    left = Counter(deck)
    for turn in turns:
        left[turn.play.card] -= 1
        if left[turn.play.card] < 0:
            yield turn
