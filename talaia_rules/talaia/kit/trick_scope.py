"""The scope `tricks`: every sequence of plays that some hands make legal, under every trump.

Setting up a position costs as much as twenty moves. So a part fixes the cards of all but the last seat, and
the last seat gets the rest of the deck a handful at a time. The calls come from `legal_moves`.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Final, TypeAlias

from attrs import frozen

from talaia_rules.core.reading import Plain
from talaia_rules.kit.scopes import Choices, Scope, Tree
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.completion import with_earlier_play
from talaia_rules.talaia.moves import Play
from talaia_rules.talaia.pieces import CORSAIR, CORSAIRS, Card, Cards, Island, IslandCard
from talaia_rules.talaia.rules.market import rise_bands
from talaia_rules.talaia.rules.setup import deck, islands_in_play
from talaia_rules.talaia.state import TalaiaState

Opening: TypeAlias = tuple[Island | None, Cards]
"""The trump before a trick, and the cards of all its seats but the last."""

_HAND: Final = 6


@frozen
class Tricks(Scope[TalaiaState]):
    """Every trick, with no reduction."""

    name = "tricks"
    smaller = "--players 3 shrinks it to about a million"

    game: Talaia

    @property
    def parts(self) -> int:
        players = self.game.players
        return len(_trumps(players)) * int(len(_different_cards(players)) ** (players - 1))

    def trees(self, part: int) -> Iterator[Tree[TalaiaState]]:
        different, earlier = _different_cards(self.game.players), []
        for _ in range(self.game.players - 1):
            part, place = divmod(part, len(different))
            earlier.append(different[place])
        if all(_is_left(card, earlier[:place]) for place, card in enumerate(earlier)):
            last = [card for card in different if _is_left(card, earlier)]
            yield from _trees(self.game, (_trumps(self.game.players)[part], tuple(earlier)), last)

    def facts(self) -> Mapping[str, int]:
        return {"hand": _HAND}

    def reduced(self) -> Scope[TalaiaState]:
        return ReducedTricks(self.game)


@frozen
class ReducedTricks(Tricks):
    """One trick for all those that the rules cannot tell from it. docs/proofs.md has the argument."""

    name = "reduced-tricks"

    @property
    def parts(self) -> int:
        return len(_reduced(self.game.players))

    def trees(self, part: int) -> Iterator[Tree[TalaiaState]]:
        return _trees(self.game, *_reduced(self.game.players)[part])


@frozen
class _Trick(Tree[TalaiaState]):
    position: Mapping[str, Plain]
    cards: tuple[Cards, ...]
    """The cards that each seat is to play."""
    can_follow: tuple[bool, ...]

    def is_case(self, state: TalaiaState, played: int) -> bool:
        return played == len(self.cards)

    def moves(self, state: TalaiaState, played: int) -> Choices:
        return self._plays(state, played, intended=True)

    def side_moves(self, state: TalaiaState, played: int) -> Choices:
        """Whatever else is legal for a seat that can follow: a corsair, and under faulty rules a revoke."""
        return self._plays(state, played, intended=False) if self.can_follow[played] else ()

    def _plays(self, state: TalaiaState, seat: int, *, intended: bool) -> Choices:
        cards = self.cards[seat]
        plays = [move for move in state.legal_moves(seat) if isinstance(move, Play)]
        return [(seat, play) for play in plays if (play.card in cards) is intended]


def _trees(game: Talaia, opening: Opening, last: Sequence[Card]) -> Iterator[Tree[TalaiaState]]:
    trump, earlier = opening
    led = next((card.island for card in earlier if isinstance(card, IslandCard)), None)
    following = [card for card in last if _is_of(card, led)]
    others = [card for card in last if card not in following]
    # A hand that can follow keeps room for a corsair and a card of another island.
    for cards, size in ((following, _HAND - 2), (others, _HAND)):
        for first in range(0, len(cards), size):
            intended = (*((card,) for card in earlier), tuple(cards[first : first + size]))
            leading = next((seat for seat, card in enumerate(earlier) if card is not CORSAIR), len(earlier))
            can_follow = tuple(seat > leading and _is_of(own[0], led) for seat, own in enumerate(intended))
            position = with_earlier_play(game, 1, hands=_hands(game, intended, can_follow, led))
            fire = {} if trump is None else {"trump": str(trump), "lighter": "P2"}
            yield _Trick(position | fire, intended, can_follow)


def _hands(
    game: Talaia, intended: Sequence[Cards], can_follow: Sequence[bool], led: Island | None
) -> list[list[Card]]:
    """More cards only ever forbid more, so the others are not of the led island, and oblige nothing."""
    hands = [list(cards) for cards in intended]
    used = [card for cards in intended for card in cards]
    corsairs = CORSAIRS - used.count(CORSAIR)
    goods = (card for card in deck(game.players) if card is not CORSAIR and card not in used)
    spare = (card for card in goods if not _is_of(card, led))
    for hand, follows in zip(reversed(hands), reversed(can_follow), strict=True):
        if follows and corsairs:
            hand.append(CORSAIR)
            corsairs -= 1
        hand += [next(spare) for _ in range(_HAND - len(hand))]
    return hands


def _is_of(card: Card, island: Island | None) -> bool:
    return isinstance(card, IslandCard) and card.island is island


def _is_left(card: Card, earlier: Sequence[Card]) -> bool:
    return earlier.count(card) < (CORSAIRS if card is CORSAIR else 1)


def _trumps(players: int) -> tuple[Island | None, ...]:
    return None, *islands_in_play(players)


@cache
def _different_cards(players: int) -> Cards:
    return tuple(dict.fromkeys(deck(players)))


@cache
def _reduced(players: int) -> list[tuple[Opening, list[Card]]]:
    """The openings and last cards of the tricks that stand for all.

    Their islands appear in the deck's order, trump first, and take the lowest ranks of each price band.
    """
    islands = islands_in_play(players)
    floor_of = {rank: ranks[0] for ranks, _ in rise_bands() for rank in ranks}

    def next_cards(trump: Island | None, earlier: Cards) -> Iterator[Card]:
        goods = [card for card in earlier if isinstance(card, IslandCard)]
        named = len({trump, *(card.island for card in goods)} - {None})
        for card in _different_cards(players):
            is_named = not isinstance(card, IslandCard) or card.island in islands[: named + 1]
            if is_named and _is_left(card, earlier):
                trick = [*goods, card] if isinstance(card, IslandCard) else goods
                due = {
                    (one.island, rank) for one in trick for rank in range(floor_of[one.rank], one.rank + 1)
                }
                # The later seats must be enough to play the lower ranks that are still missing.
                if len(due) - len(trick) < players - len(earlier):
                    yield card

    openings: list[Opening] = [(None, ()), (islands[0], ())]
    for _ in range(players - 1):
        openings = [(trump, (*cards, card)) for trump, cards in openings for card in next_cards(trump, cards)]
    return [(opening, list(next_cards(*opening))) for opening in openings]
