"""The table that a question sets: its facts, its seats, and the cards that nobody has named."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TypeVar

from attrs import Factory, define

from talaia_rules.core.actors import label
from talaia_rules.core.errors import InputError, PositionError, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import Key, Typed
from talaia_rules.core.reading import Plain
from talaia_rules.kit.asking.questions import Question, Seats
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.questions.reading import Named, Seen
from talaia_rules.talaia.pieces import CORSAIR, Card, Island, IslandCard, written
from talaia_rules.talaia.position import keys
from talaia_rules.talaia.rules.deal import hand_size
from talaia_rules.talaia.rules.llotja import may_keep_goods
from talaia_rules.talaia.rules.scoring import tricks_left
from talaia_rules.talaia.rules.setup import deck

T = TypeVar("T")


@define
class Setting:
    """One question at one table. `facts` has what was set, and what the text says of the position."""

    game: Talaia
    seen: Seen
    seats: Seats
    facts: dict[str, Plain]
    spare: list[Card] = Factory(list)
    """The cards that the question puts nowhere."""

    @classmethod
    def of(cls, game: Talaia, seen: Seen, question: Question) -> "Setting":
        """Seat the players of the first trick, and gather the facts."""
        seats = Seats.of(game.players, (who for who in seen.everyone if who[1:].isdigit()))
        facts = {**seen.facts, **({"prices": seen.prices} if seen.prices else {}), **question.facts}
        seen.tallies = {key: counts for key, counts in seen.tallies.items() if key not in question.facts}
        setting = cls(game, seen, seats, facts)
        setting._seat_players()
        setting._count_spare_cards()
        return setting

    def _seat_players(self) -> None:
        seen, seats, facts = self.seen, self.seats, self.facts
        first_trick = seen.plays[: seats.players]
        known = [
            seats.by_name[p.who] - place for place, p in enumerate(first_trick) if p.who in seats.by_name
        ]
        leader = known[0] % seats.players if known else 0
        if str(facts.get("leader", ""))[1:].isdigit():
            leader = self.get(keys.LEADER, 0)
        for place, play in enumerate(first_trick):
            if play.who:
                seats.seat(play.who, leader + place)
        later = {play.who for play in seen.plays} | (seen.held.keys() if seen.plays else set())
        others = (*seen.everyone, *seen.sold, *seen.kept, *seen.letters, *seen.held)
        for who in (
            *(who for who in others if who not in later),
            *(w for t in seen.tallies.values() for w in t),
        ):
            if who:
                seats.seat(who, leader + len(first_trick))
        facts.setdefault("leader", label(leader))
        for key in self.game.seat_keys:
            if facts.get(key):
                with located(key, PositionError):
                    facts[key] = label(seats.named(facts[key]))
        for key, counts in seen.tallies.items():
            by_seat = {seats.seat(who): count for who, count in counts.items()}
            rest = self.game.options.smoke_cards if key == "smoke" else 0
            facts.setdefault(key, [by_seat.get(seat, rest) for seat in range(seats.players)])

    def _count_spare_cards(self) -> None:
        seen, whole = self.seen, deck(self.game.players)
        lists = (*seen.held.values(), *seen.kept.values(), *seen.sold.values(), seen.letters.values())
        played = [play.play.card for play in seen.plays]
        in_play = {*whole, *self.game.start().table.prices}
        for piece in (*played, *(each for cards in lists for each in cards)):
            if piece not in in_play:
                raise InputError(
                    Phrase(
                        "{piece} is not in play with {players} players",
                        piece=piece,
                        players=self.game.players,
                    )
                )
        named = Counter(play.play.card for play in seen.plays if not play.vague or play.play.card is CORSAIR)
        named |= Counter(card for cards in lists for card in cards if not isinstance(card, Island))
        named |= Counter(card for hand in self.get(keys.HANDS, ()) for card in hand)
        named += Counter([*self.get(keys.GONE, ()), *self.get(keys.PLAYED, ())])
        named += Counter(card for cards in self.get(keys.WAREHOUSES, ()) for card in cards)
        named += Counter(card for card in self.get(keys.STORED, ()) if card)
        named[CORSAIR] += sum(self.get(keys.REPELLED, ())) + len(seen.letters)
        self.spare = sorted((Counter(whole) - named).elements())

    def get(self, key: Key[T], default: T) -> T:
        """A fact, read as in a position."""
        with located("", PositionError):
            return Typed(self.facts, self.game.players).get(key, default)

    def cards(self, named: Sequence[Named]) -> list[Card]:
        """Cards for what was named. An island stands for any spare card of it."""
        return [self.spare_of(each) if isinstance(each, Island) else each for each in named]

    def spare_of(self, island: Island) -> IslandCard:
        """Take any spare card of an island."""
        for card in self.spare:
            if card is not CORSAIR and card.island is island:
                self.spare.remove(card)
                return card
        raise InputError(Phrase("the question names more cards of {island} than there are", island=island))

    def tricks_in(self, round: int) -> int:
        """How many tricks a round has."""
        return tricks_left((CORSAIR,) * hand_size(self.game.players, round))

    def owned(self) -> list[list[Card]]:
        """What each seat is seen to sell or keep. The cards of `seen.sold` get ranks if they had none."""
        owned: list[list[Card]] = [[] for _ in range(self.game.players)]
        for lists in (self.seen.sold, self.seen.kept):
            for who, named in lists.items():
                lists[who] = [*(cards := self.cards(named))]
                owned[self.seats.seat(who)] += cards
        return owned

    def shelve(
        self, owned: Sequence[Sequence[Card]], round: int, unlikely: Sequence[Collection[Card]]
    ) -> list[Card | None]:
        """Put what was sold or kept in the warehouses, and return each seat's newly stored card, if known.

        An `unlikely` card would prove a fault, so it counts as newly stored only if nothing else is possible.
        """
        stored = list(self.get(keys.STORED, (None,) * len(owned)))
        for who in self.seen.letters:
            stored[self.seats.seat(who)] = CORSAIR
        warehouses = [list(cards) for cards in self.get(keys.WAREHOUSES, ((),) * len(owned))]
        room = 0 if "warehouses" in self.facts or not self.seen.has_sale else round - 1
        for seat, cards in enumerate(owned):
            loose = [card for card in dict.fromkeys(cards) if card not in (*warehouses[seat], stored[seat])]
            loose.sort(key=lambda card: card in unlikely[seat])
            must = len(loose) > room or not may_keep_goods(round)
            if loose and stored[seat] is None and (must or loose[0] not in unlikely[seat]):
                stored[seat] = loose.pop(0)
            if "warehouses" not in self.facts:
                warehouses[seat] += loose
        if any(warehouses):
            self.facts["warehouses"] = [written(cards) for cards in warehouses]
        return stored


def wrong_sum(tricks: int, round: int, due: int) -> InputError:
    """The error for tricks that cannot be those of one round."""
    return InputError(
        Phrase("the tricks add up to {sum}, but round {round} has {due}", sum=tricks, round=round, due=due)
    )
