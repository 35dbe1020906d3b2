"""What each game's rules let a seat learn, written from `table.secrets` and not from the code under test."""

from collections import Counter

from talaia_rules import CHANCE


def swapped(piles, kept, rng):
    """The piles with one pair of cards swapped, which twins survive for long, or with many pairs."""
    piles = [list(pile) for pile in piles]
    places = [
        (pile, index) for number, pile in enumerate(piles) if number != kept for index in range(len(pile))
    ]
    for _ in range(rng.choice([1, 1, 20]) if len(places) > 1 else 0):
        (one, here), (other, there) = rng.sample(places, 2)
        one[here], other[there] = other[there], one[here]
    return piles


class Talaia:
    bot = "random"

    def counterpart(self, twin, actor, move, seat, rng):
        """A move in `twin` that `seat` cannot tell from `move`."""
        if actor is CHANCE:
            leftovers = Counter(twin.table.undealt) - Counter(card for hand in move.hands for card in hand)
            return type(move)(swapped([*move.hands, leftovers.elements()], seat, rng)[:-1])
        is_secret = actor != seat and type(move).__name__ == "Sell"
        return rng.choice(twin.legal_moves(actor)) if is_secret else move

    def turns_up_a_secret(self, event, seat):
        """Whether the rules show `seat`, by this event, something that it could not know before."""
        return type(event).__name__ in ("LetterShown", "CardSold", "CardsKept")


class PlanDeSecours:
    bot = "random"

    def counterpart(self, twin, actor, move, seat, rng):
        if type(move).__name__ != "Deal":
            return move
        *hands, deck = swapped([*move.hands, move.deck], seat, rng)
        return type(move)(hands, deck)

    def turns_up_a_secret(self, event, seat):
        match type(event).__name__:
            case "TileDrawn" | "HandPassed":
                return event.seat == seat
            case "TilePlayed":
                return event.from_deck
            case kind:
                return kind == "PathRevealed"


class Tobago:
    bot = "purposeful"

    def counterpart(self, twin, actor, move, seat, rng):
        is_shuffle = type(move).__name__ in ("ShuffleClues", "ShuffleGold")
        return twin.random_outcome(rng) if is_shuffle else move

    def turns_up_a_secret(self, event, seat):
        match type(event).__name__:
            case "CluesDrawn" | "GoldDrawn":
                return event.seat == seat
            case "ClueLaid" | "ClueRejected":
                return event.clause == "setup.players"  # An opening clue comes straight from the deck.
            case "LeftoversDiscarded":
                return event.curses > 0  # share.curse: drawn curses leave the game, turned up or not.
            case "RenewalDue":
                return not event.able  # hunt.renew is compulsory for one who holds a playable clue.
            case kind:
                return kind in ("GoldTurnedUp", "CurseTurnedUp", "GameEnded")


RULES = {"talaia": Talaia(), "plan-de-secours": PlanDeSecours(), "tobago": Tobago()}
