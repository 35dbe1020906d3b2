"""Ten claims about four-player Talaia, each false only in a rare corner. The witnesses are in talaia/."""

from talaia_rules import Match
from talaia_rules.talaia import Declaration, IslandCard, PlayCard, PlayCorsair, TalaiaState
from talaia_rules.talaia.events import (
    CardSold,
    FireScored,
    GameWon,
    HandDealt,
    LetterPlaced,
    PriceMoved,
    TrickWon,
)
from talaia_rules.verify import Transition, always

Step = Transition[TalaiaState]


def ends_a_trick(step: Step) -> bool:
    return bool(step.events_of(TrickWon))


@always()
def a_hand_has_three_islands(step: Step) -> bool:
    """Every hand that is dealt holds cards of at least three islands."""
    return all(
        len({card.island for card in dealt.hand if isinstance(card, IslandCard)}) >= 3
        for dealt in step.events_of(HandDealt)
    )


@always(given=ends_a_trick)
def at_most_two_board(step: Step) -> bool:
    """At most two corsairs board in one trick."""
    return (*step.before.view(None).trick, step.move).count(PlayCorsair(Declaration.BOARD)) <= 2


@always(given=ends_a_trick)
def a_one_never_beats_the_top_trump(step: Step) -> bool:
    """A 1 never wins a trick that holds the 12 of trumps."""
    (won,) = step.events_of(TrickWon)
    if not isinstance(won.card, IslandCard) or won.card.rank != 1:
        return True
    trump, trick = step.after.view(None).trump, (*step.before.view(None).trick, step.move)
    cards = [play.card for play in trick if isinstance(play, PlayCard)]
    return not any(card.island == trump and card.rank == 12 for card in cards)


@always(given=ends_a_trick)
def a_trick_lowers_a_price_by_two_at_most(step: Step) -> bool:
    """No trick takes more than 2 off a price."""
    return all(moved.before - moved.after <= 2 for moved in step.events_of(PriceMoved))


@always(given=ends_a_trick)
def nobody_takes_every_trick(step: Step) -> bool:
    """By the end of a round's tricks, at least two players have won one."""
    view = step.after.view(None)
    return view.phase == "tricks" or view.tricks.count(0) <= 2


@always()
def the_fire_bonus_takes_three_tricks(step: Step) -> bool:
    """A lighter needs at least three tricks to earn the bonus."""
    return all(
        fire.false_alarm or step.after.view(None).tricks[fire.seat] >= 3
        for fire in step.events_of(FireScored)
    )


@always(given=lambda match: bool(match.state.winners))
def nobody_places_three_letters(match: Match[TalaiaState]) -> bool:
    """Nobody places three letters of marque in one game."""
    seats = [placed.seat for step in match.transitions() for placed in step.events_of(LetterPlaced)]
    return all(seats.count(seat) < 3 for seat in seats)


@always()
def a_full_warehouse_earns_something(step: Step) -> bool:
    """Whoever sells four cards at once earns at least a point."""
    sales = step.events_of(CardSold)
    return all([sold.points for sold in sales if sold.seat == seat] != [0, 0, 0, 0] for seat in range(4))


@always()
def nobody_ends_below_zero(step: Step) -> bool:
    """No final score is below zero."""
    return not step.events_of(GameWon) or min(step.after.scores) >= 0


@always()
def at_most_two_share_the_win(step: Step) -> bool:
    """At most two players share the win."""
    return all(len(won.winners) <= 2 for won in step.events_of(GameWon))
