"""What a seat with a perfect memory knows, round by round, from its own events alone."""

from collections import Counter
from collections.abc import Iterable

from talaia_rules.core.actors import clockwise
from talaia_rules.core.errors import InputError
from talaia_rules.core.events import Event, SeenEvent
from talaia_rules.core.values.evolve import evolve
from talaia_rules.talaia import events as seen
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.deal_sampler import DealSampler, Place
from talaia_rules.talaia.moves import BOARD, PlaceLetter, Play, PlayCard, PlayCorsair, SeatMove, Sell
from talaia_rules.talaia.pieces import CORSAIR, Card, Goods, Island, IslandCard
from talaia_rules.talaia.rules.playing import duty_of
from talaia_rules.talaia.rules.setup import deck
from talaia_rules.talaia.view import TalaiaView


class RoundNotes:
    """One round as a seat saw it. Lists go by seat."""

    def __init__(self, game: Talaia, number: int, pool: Counter[Card], warehouses: list[Goods]) -> None:
        seats = range(game.players)
        self.game = game
        self.number = number
        self.pool = pool
        """The cards that the round was dealt from."""
        self.warehouses = warehouses
        """The face-up cards when the round began."""
        self.sizes = [0 for _ in seats]
        """How many cards each was dealt."""
        self.known: list[list[Card]] = [[] for _ in seats]
        """Those of them that have been seen."""
        self.voids: list[set[Island]] = [set() for _ in seats]
        self.trick: list[Play] = []
        self.letters_are_shown = False
        self.moves: list[tuple[int, SeatMove | None]] = []
        """The seats' moves, with `None` for another's choice of sale."""
        self.chosen = 0
        self.sold: list[list[IslandCard]] = [[] for _ in seats]
        self.kept: list[Goods] = [() for _ in seats]
        self.spent_letters = 0

    @property
    def is_over(self) -> bool:
        """Whether the sale is resolved, which shows every stored card and so every hand."""
        return self.chosen == self.game.players

    def note(self, event: Event) -> None:
        """Learn from one event."""
        match event:
            case seen.CardPlayed():
                self._note_move(event.seat, PlayCard(event.card))
            case seen.CorsairPlayed():
                self._note_move(event.seat, PlayCorsair(event.declaration))
            case seen.TrickWon() | seen.TrickVoided():
                self.trick.clear()
            case seen.FireLit() | seen.SmokeCalled():
                seat, play = self.moves[-1]
                if isinstance(play, PlayCard):
                    lit = isinstance(event, seen.FireLit)
                    self.moves[-1] = seat, evolve(play, fire=True) if lit else evolve(play, smoke=True)
            case seen.HandDealt():
                self.sizes[event.seat], self.known[event.seat] = len(event.hand), list(event.hand)
            case seen.HandDealtUnseen():
                self.sizes[event.seat] = event.size
            case seen.CardStoredUnseen():
                self.letters_are_shown = True
            case seen.LetterShown():
                self.show(event.seat, CORSAIR)
            case seen.LetterPlaced():
                self.moves.append((event.seat, PlaceLetter(event.island)))
            case seen.LetterSpent():
                self.spent_letters += not event.returns
            case seen.SaleChosen() | seen.SaleChosenUnseen():
                self.moves.append(
                    (event.seat, Sell(event.cards) if isinstance(event, seen.SaleChosen) else None)
                )
                self.chosen += 1
            case seen.CardSold():
                self.sold[event.seat].append(event.card)
                self._turn_up(event.seat, [event.card])
            case seen.CardsKept():
                self.kept[event.seat] = event.cards
                self._turn_up(event.seat, event.cards)

    def _note_move(self, seat: int, play: Play) -> None:
        self.moves.append((seat, play))
        self.note_play(seat, play)

    def note_play(self, seat: int, play: Play) -> None:
        """A discard or a boarding shows a void if there was an island to follow. A pillage shows nothing."""
        owed = duty_of(self.game.options, tuple(self.trick), tuple(self.pool))
        if isinstance(owed, Island) and (
            play.card.island is not owed if isinstance(play, PlayCard) else play == BOARD
        ):
            self.voids[seat].add(owed)
        self.trick.append(play)
        self.show(seat, play.card)

    def show(self, seat: int, card: Card) -> None:
        """A card of this seat comes to light, which is no news if the whole hand is known."""
        if len(self.known[seat]) < self.sizes[seat]:
            self.known[seat].append(card)

    def _turn_up(self, seat: int, cards: Iterable[IslandCard]) -> None:
        for card in cards:
            if card not in self.warehouses[seat]:
                self.show(seat, card)

    def deal_sampler(self) -> DealSampler:
        """Where the round's unseen cards may be: a place for each seat, then the leftovers."""
        unseen = self.pool - Counter(card for cards in self.known for card in cards)
        places = [
            Place(size - len(known), frozenset(voids), not self.letters_are_shown, known.count(CORSAIR))
            for size, known, voids in zip(self.sizes, self.known, self.voids, strict=True)
        ]
        leftovers = Place(unseen.total() - sum(place.room for place in places))
        return DealSampler(tuple(sorted(unseen.elements())), [*places, leftovers])


class Notes:
    """A whole match as a seat saw it. `start` is its view before the first move."""

    def __init__(self, game: Talaia, start: TalaiaView) -> None:
        self.game = game
        self.start = start
        self.rounds: list[RoundNotes] = []
        self._out = Counter([*start.gone, *(card for cards in start.warehouses for card in cards)])
        if self.starts_within_round:
            self._join_round()

    @property
    def starts_within_round(self) -> bool:
        """Whether the first round was already dealt at the start, as in many typed positions."""
        return self.start.phase not in ("deal", "over")

    def observe(self, events: Iterable[SeenEvent]) -> None:
        """Learn from the seat's next events."""
        for got in events:
            if isinstance(got.event, seen.RoundBegan):
                self._begin_round(got.event.round)
            elif self.rounds:
                self.rounds[-1].note(got.event)
            else:
                raise InputError("the events do not begin with a deal; give them all, from move 0")

    def are_up_to(self, view: TalaiaView) -> bool:
        """Whether the notes are of this view's round, and leave unseen just what the others hold."""
        if not self.rounds or self.rounds[-1].number != view.round or view.seat != self.start.seat:
            return False
        notes = self.rounds[-1]
        return all(
            size - len(known) == view.hand_sizes[seat] + (view.has_stored[seat] and seat not in view.letters)
            for seat, (size, known) in enumerate(zip(notes.sizes, notes.known, strict=True))
            if seat != view.seat
        )

    def _begin_round(self, number: int) -> RoundNotes:
        warehouses = list(self.start.warehouses)
        if self.rounds:
            last = self.rounds[-1]
            warehouses = last.kept
            self._out |= Counter(card for cards in (*last.sold, *last.kept) for card in cards)
            self._out[CORSAIR] += last.spent_letters
        self.rounds.append(
            RoundNotes(self.game, number, Counter(deck(self.game.players)) - self._out, warehouses)
        )
        return self.rounds[-1]

    def _join_round(self) -> None:
        start = self.start
        notes = self._begin_round(start.round)
        notes.pool -= Counter({CORSAIR: sum(start.repelled)})
        notes.letters_are_shown = start.phase != "tricks"
        notes.chosen = sum(start.has_chosen)
        notes.sizes = [size + stored for size, stored in zip(start.hand_sizes, start.has_stored, strict=True)]
        for seat, play in zip(clockwise(start.leader, self.game.players), start.trick, strict=False):
            notes.sizes[seat] += 1
            notes.note_play(seat, play)
        for seat in start.letters:
            notes.show(seat, CORSAIR)
        if start.seat is not None:
            for card in start.hand if start.stored is None else [start.stored]:
                notes.show(start.seat, card)
