"""What should follow from the clauses. These are claims to check, not rules: no transition uses them.

Each is cheap enough for every move of a long simulation, and holds from any well-formed position. Where
another reading of a clause breaks one, its precondition leaves out just the tricks that the reading changes.
"""

from functools import cache
from typing import Final, TypeAlias

import attrs

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.claims import Claim, Transition, always
from talaia_rules.talaia.events import (
    CardSold,
    CardStored,
    FireScored,
    HandDealt,
    PriceMoved,
    SaleChosen,
    Scored,
    TrickWon,
)
from talaia_rules.talaia.holdings import holdings_of, placed_cards
from talaia_rules.talaia.moves import BOARD, PILLAGE, Deal, PlaceLetter, Play, PlayCard, PlayCorsair, Sell
from talaia_rules.talaia.pieces import CARDS_OF, CORSAIR, Card, Island, IslandCard
from talaia_rules.talaia.rules.setup import deck
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Dealing, Letters, Over, Sale, Tricks, tally_of

Step: TypeAlias = Transition[TalaiaState]

# The tricks of each round, written out so that the count does not lean on the rule that it checks.
_TRICKS: Final = {3: (12, 11, 10, 9), 4: (12, 11, 10, 9), 5: (9, 8, 7, 6)}


def _is_play(step: Step) -> bool:
    return type(step.before.phase) is Tricks


def _ends_trick(step: Step) -> bool:
    phase = step.before.phase
    return type(phase) is Tricks and len(phase.trick) + 1 == len(phase.hands)


def _changes_more_than_the_trick(step: Step) -> bool:
    return type(step.before.phase) is not Tricks or type(step.after.phase) is not Tricks


def _trick(step: Step) -> tuple[Play, ...]:
    """The trick with the card just played."""
    phase, move = step.before.phase, step.move
    return (*phase.trick, move) if type(phase) is Tricks and isinstance(move, Play) else ()


def _smoked(step: Step) -> bool:
    return any(type(play) is PlayCard and play.smoke for play in _trick(step))


def _market_is_ordinary(step: Step) -> bool:
    return step.before.game.options.smoke_market == "ordinary" or not _smoked(step)


def _trump(step: Step) -> Island | None:
    """The trump of a trick that has just ended."""
    fire = tally_of(step.after.table, step.after.phase).fire
    waits = step.before.game.options.fire_starts == "next_trick"
    if fire is None or (waits and any(type(play) is PlayCard and play.fire for play in _trick(step))):
        return None
    return fire.trump


@cache
def _whole_deck(players: int) -> list[Card]:
    return sorted(deck(players))


@always(clauses=["setup.deck", "deal.cards"])
def cards_are_conserved(state: TalaiaState) -> bool:
    """Every card is in exactly one place."""
    everywhere = [*placed_cards(state.table, state.phase), *state.table.undealt]
    return sorted(everywhere) == _whole_deck(state.game.players)


def _is_deal(step: Step) -> bool:
    return type(step.move) is Deal


@always(given=_is_deal, clauses=["setup.deck", "setup.prices", "setup.smoke"])
def the_game_opens_as_set_up(step: Step) -> bool:
    """The game opens with 40 or 52 cards, a price for each island in play, and full smoke."""
    game = step.before.game
    table, islands = game.start().table, 3 if game.players == 3 else 4
    return (
        len(table.undealt) == 12 * islands + 4
        and list(table.prices.values()) == [game.options.start_price] * islands
        and table.smoke == (game.options.smoke_cards,) * game.players
    )


def _out_of_the_deck(state: TalaiaState) -> int:
    _, stored, _ = holdings_of(state.table, state.phase)
    return len(state.table.gone) + sum(map(len, state.table.warehouses)) + len(stored) - stored.count(None)


@always(given=_changes_more_than_the_trick, clauses=["round.store", "letter.spent"])
def each_round_removes_one_card_a_player(step: Step) -> bool:
    """The deck loses one card a player when the tricks end, and regains only letters that return."""
    game = step.before.game
    returned = type(step.move) is PlaceLetter and game.options.spent_letters == "return"
    removed = game.players if _is_play(step) else -returned
    return _out_of_the_deck(step.after) == _out_of_the_deck(step.before) + removed


@always(clauses=["market.bounds"])
def prices_stay_within_bounds(state: TalaiaState) -> bool:
    """Every price is from 0 to 6."""
    return all(0 <= price <= 6 for _, price in state.table.prices.items())


@always(clauses=["market.bounds"])
def prices_follow_their_events(step: Step) -> bool:
    """Each price is where its last event left it, so prices carry over between rounds."""
    prices = dict(step.before.table.prices.items())
    for event in step.events:
        if type(event) is PriceMoved:
            if prices[event.island] != event.before:
                return False
            prices[event.island] = event.after
    return prices.items() == step.after.table.prices.items()


@always()
def scores_are_the_sum_of_their_events(step: Step) -> bool:
    """A score changes by the points of its events, and by nothing else."""
    scores = list(step.before.table.scores)
    for event in step.events:
        if isinstance(event, (Scored, FireScored, CardSold)):
            scores[event.seat] += event.points
    return tuple(scores) == step.after.table.scores


@always(clauses=["setup.smoke", "smoke.call", "smoke.supply", "smoke.spent"])
def smoke_is_conserved(step: Step) -> bool:
    """A seat's smoke falls by one when it calls smoke, never below zero, and is never replenished."""
    before, after = step.before.table.smoke, step.after.table.smoke
    if not (type(step.move) is PlayCard and step.move.smoke):
        return after == before
    return min(after) >= 0 and after == tuple(left - (seat == step.actor) for seat, left in enumerate(before))


@always(
    given=_is_play,
    clauses=[
        "play.own-card",
        "play.follow",
        "play.corsair-lead",
        "corsair.board",
        "fire.light",
        "smoke.once",
    ],
)
def every_play_is_legal(step: Step) -> bool:
    """A play is of the seat's own card, follows if it can, and boards, lights or smokes only when it may."""
    phase, play, seat = step.before.phase, step.move, step.actor
    if type(phase) is not Tricks or seat is CHANCE or not isinstance(play, (PlayCard, PlayCorsair)):
        return False
    hand, earlier = phase.hands[seat], [other for other in phase.trick if type(other) is PlayCard]
    if play.card not in hand:
        return False
    free = step.before.game.options.corsair_lead == "free" and any(
        other.card is CORSAIR for other in phase.trick[:1]
    )
    owed = CARDS_OF[earlier[0].card.island] if earlier and not free else None
    unable = free or (owed is not None and owed.isdisjoint(hand))
    if isinstance(play, PlayCorsair):
        return play != BOARD or unable or not phase.trick
    return (
        (unable or owed is None or play.card in owed)
        and (unable or not play.fire)
        and not (play.smoke and any(other.smoke for other in earlier))
    )


@always(clauses=["fire.light", "fire.once"])
def the_fire_is_lit_at_most_once_a_round(step: Step) -> bool:
    """A round starts with no trump; only lighting sets one, and it then stays until the round ends."""
    before, after, move = step.before.phase, step.after.phase, step.move
    if isinstance(after, (Dealing, Over)):
        return True
    was, fire = None if isinstance(before, (Dealing, Over)) else before.tally.fire, after.tally.fire
    if type(move) is PlayCard and move.fire:
        return (
            was is None and fire is not None and (fire.trump, fire.lighter) == (move.card.island, step.actor)
        )
    return fire is was or fire == was


def plays_left(state: TalaiaState) -> int:
    """The card plays from here to the end of the game."""
    players, round, phase = state.game.players, state.table.round, state.phase
    if type(phase) is Dealing:
        return players * sum(_TRICKS[players][round - 1 :])
    in_hand = sum(map(len, phase.hands)) - players if type(phase) is Tricks else 0
    return in_hand + players * sum(_TRICKS[players][round:])


def _left_to_do_at_the_llotja(state: TalaiaState) -> int:
    _, stored, choices = holdings_of(state.table, state.phase)
    return stored.count(CORSAIR) + choices.count(None) if isinstance(state.phase, Letters | Sale) else 0


@always(clauses=["game.rounds", "deal.size", "turn.order"])
def every_move_brings_the_end_nearer(step: Step) -> bool:
    """Each play uses up one of the game's 126, 168 or 150, and each letter or sale one of its Llotja's."""
    if plays_left(step.after) != plays_left(step.before) - _is_play(step):
        return False
    if type(step.before.phase) is Dealing:
        return type(step.after.phase) is Tricks
    return _is_play(step) or (
        _left_to_do_at_the_llotja(step.after) == _left_to_do_at_the_llotja(step.before) - 1
    )


@always(clauses=["corsair.declare"])
def whoever_is_to_act_has_a_move(state: TalaiaState) -> bool:
    """Until the end somebody is to act, and a seat that is to act has a legal move."""
    to_act = state.to_act
    if not to_act:
        return type(state.phase) is Over
    return to_act[0] is CHANCE or all(map(state.legal_moves, to_act))


@always(
    given=_ends_trick,
    clauses=[
        "trick.void",
        "corsair.declare",
        "trick.winner",
        "trick.smoke",
        "trick.trump",
        "trick.boarding",
        "trick.highest",
    ],
)
def only_a_trick_of_pillagers_has_no_winner(step: Step) -> bool:
    """A trick has no winner exactly when all its cards pillage."""
    before, after = (sum(tally_of(state.table, state.phase).tricks) for state in (step.before, step.after))
    return after - before == any(play.card is not CORSAIR or play != PILLAGE for play in _trick(step))


def _ends_trick_with_a_corsair(step: Step) -> bool:
    return _ends_trick(step) and CORSAIR in [play.card for play in _trick(step)] and _market_is_ordinary(step)


@always(given=_ends_trick_with_a_corsair, clauses=["market.pillage", "market.requisition", "market.effect"])
def no_price_rises_in_a_trick_with_a_corsair(step: Step) -> bool:
    """No price rises in a trick with a corsair."""
    before = step.before.table.prices
    return all(price <= before[island] for island, price in step.after.table.prices.items())


def _ends_trick_under_trump(step: Step) -> bool:
    return _ends_trick(step) and _trump(step) is not None and _market_is_ordinary(step)


@always(given=_ends_trick_under_trump, clauses=["market.requisition", "market.effect"])
def the_price_of_trump_never_rises(step: Step) -> bool:
    """Once the fire is lit, the trump's price never rises during tricks."""
    trump = _trump(step)
    return trump is not None and step.after.table.prices[trump] <= step.before.table.prices[trump]


def _trumps_played(step: Step) -> frozenset[IslandCard]:
    trump = _trump(step)
    return CARDS_OF[trump].intersection([play.card for play in _trick(step)]) if trump else frozenset()


def _ends_unsmoked_trick_with_a_trump(step: Step) -> bool:
    return _ends_trick(step) and bool(_trumps_played(step)) and not _smoked(step)


@always(
    given=_ends_unsmoked_trick_with_a_trump,
    clauses=["trick.trump", "fire.starts", "trick.smoke", "trick.winner"],
)
def without_smoke_a_trump_wins(step: Step) -> bool:
    """Without smoke, a trick that holds a trump is won by the highest one."""
    return [won.card for won in step.events_of(TrickWon)] == [max(_trumps_played(step))]


def _places_one_of_several_letters(step: Step) -> bool:
    return type(step.move) is PlaceLetter and type(step.after.phase) is Letters


@always(given=_places_one_of_several_letters, clauses=["letter.place"])
def the_order_of_letters_does_not_matter(step: Step) -> bool:
    """Two letters leave the same prices whichever is placed first."""
    # A house might forbid the other order, and can change nothing else about a letter.
    before, after = (
        attrs.evolve(state, game=state.game.with_house(None)) for state in (step.before, step.after)
    )
    (second,) = after.to_act
    return all(
        after.step(second, other)[0].table.prices
        == before.step(step.actor, other)[0].step(second, step.move)[0].table.prices
        for other in after.legal_moves(second)
    )


def _resolves_sale(step: Step) -> bool:
    return type(step.move) is Sell and type(step.after.phase) is not Sale


@always(given=_resolves_sale, clauses=["sale.pay", "sale.supply"])
def the_supply_move_changes_no_score(step: Step) -> bool:
    """A sale pays the prices from before its supply move, so the last supply move changes no score."""
    table = step.before.table
    _, _, choices = holdings_of(table, step.before.phase)
    sales = [choice or step.move for choice in choices]
    return step.after.scores == tuple(
        score + sum(table.prices[card.island] for card in sale.cards if card is not CORSAIR)
        for score, sale in zip(table.scores, sales, strict=True)
        if isinstance(sale, Sell)
    )


def _is_over(state: TalaiaState) -> bool:
    return type(state.phase) is Over


@always(given=_is_over, clauses=["sale.final", "game.winner"])
def the_game_ends_sold_out_with_a_winner(state: TalaiaState) -> bool:
    """The game ends in round 4 with empty warehouses, and exactly the best scores win."""
    best = [seat for seat, score in enumerate(state.scores) if all(score >= other for other in state.scores)]
    return state.table.round == 4 and not any(state.table.warehouses) and list(state.winners) == best


@always(given=_changes_more_than_the_trick, clauses=["table.secrets"])
def secrets_reach_their_owner_alone(step: Step) -> bool:
    """A spectator and the next seat learn no card from another's deal, stored card or choice of sale."""
    return not any(
        isinstance(value, (tuple, IslandCard)) or value is CORSAIR
        for event in step.events
        if isinstance(event, (HandDealt, CardStored, SaleChosen))
        for viewer in (None, (event.seat + 1) % step.before.game.players)
        if (shown := event.shown_to(viewer)) is not None
        for value in attrs.astuple(shown, recurse=False)
    )


INVARIANTS: Final = tuple(value for value in globals().values() if isinstance(value, Claim))
