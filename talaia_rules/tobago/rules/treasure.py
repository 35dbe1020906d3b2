"""Sharing out a treasure: the draw, the offers and the curse."""

from random import Random

from attrs import evolve

from talaia_rules.core.actors import clockwise, replaced
from talaia_rules.core.moves import Move
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.moves import Accept, Decline, LoseAmulet, LoseGold
from talaia_rules.tobago.phases import Answer, Cursed, Find, Mixing, Offering, Outcome, Sharing, ToppingUp
from talaia_rules.tobago.pieces import CURSE, Cards
from talaia_rules.tobago.rolls import ShuffleGold
from talaia_rules.tobago.rules import aftermath, decks
from talaia_rules.tobago.table import Table, Trail


def cards_due(find: Find) -> int:
    """share.draw: a card for each rose, and one more."""
    return len(find.queue) + 1


def needs_top_up(table: Table, find: Find) -> bool:
    """game.end: a short deck is topped up from the discarded gold."""
    return len(table.gold_deck) < cards_due(find) and bool(table.gold_discards)


def begin(table: Table, find: Find, log: Log) -> Outcome:
    """The cards are drawn, once any top-up is shuffled."""
    return (table, ToppingUp(find)) if needs_top_up(table, find) else _draw(table, find, log)


def _top_up(table: Table, find: Find, order: Cards, log: Log) -> Outcome:
    """The top-up is for this sharing only: what is not needed stays discarded."""
    missing = cards_due(find) - len(table.gold_deck)
    log.append(events.GoldToppedUp("game.end", len(order[:missing])))
    deck, discards = table.gold_deck + order[:missing], tuple(sorted(order[missing:]))
    return _draw(evolve(table, gold_deck=deck, gold_discards=discards), find, log)


def _draw(table: Table, find: Find, log: Log) -> Outcome:
    """Players draw in seat order from the discoverer, and the extra card comes last."""
    due = cards_due(find)
    pile = undrawn = table.gold_deck[:due]
    looked: tuple[Cards, ...] = ((),) * len(table.players)
    for seat in clockwise(find.turn.seat, len(table.players)):
        count = find.queue.count(seat)
        cards, undrawn = tuple(sorted(undrawn[:count])), undrawn[count:]
        if cards:
            log.append(events.GoldDrawn("share.draw", seat, cards))
            looked = replaced(looked, seat, cards)
    log.append(
        events.ExtraCardAdded("share.draw") if undrawn else events.CardsShort("game.end", due - len(pile))
    )
    return evolve(table, gold_deck=table.gold_deck[due:]), Mixing(find, tuple(sorted(pile)), looked)


def to_shuffle(table: Table, phase: ToppingUp | Mixing) -> Cards:
    """The cards that chance is to put in order."""
    return table.gold_discards if isinstance(phase, ToppingUp) else phase.pile


def random_outcome(table: Table, phase: ToppingUp | Mixing, rng: Random) -> ShuffleGold:
    """A fair shuffle."""
    return ShuffleGold(decks.shuffled(to_shuffle(table, phase), rng))


def answer(table: Table, phase: Sharing, move: Move, log: Log) -> Answer:
    """One step of a sharing."""
    find = phase.find
    match phase, move:
        case ToppingUp(), ShuffleGold(order):
            return decks.shuffle_refusal("game.end", table.gold_discards, order) or _top_up(
                table, find, order, log
            )
        case Mixing(pile=pile, looked=looked), ShuffleGold(order):
            if refusal := decks.shuffle_refusal("share.draw", pile, order):
                return refusal
            log.append(events.TreasureShuffled("share.draw", len(order)))
            return _turn_up(table, Offering(find, order, looked, (), 0), log)
        case Offering() as offer, Accept():
            return _accept(table, offer, log)
        case Offering() as offer, Decline():
            return _decline(table, offer, log)
        case Cursed(), LoseGold() | LoseAmulet():
            return _curse(*_pay(table, find, isinstance(move, LoseAmulet), log), log)
    return None


def _turn_up(table: Table, phase: Offering, log: Log) -> Outcome:
    """share.offer: the next card, until the roses or the cards run out."""
    find, pile = phase.find, phase.pile
    if not find.queue or not pile:
        return _close(_discard(table, "share.offer", pile, log), find, log)
    if pile[0] is CURSE:
        log.append(events.CurseTurnedUp("share.curse", tuple(dict.fromkeys(find.queue))))
        table = evolve(table, curses_gone=table.curses_gone + 1)
        return _curse(_discard(table, "share.curse", pile[1:], log), find, log)
    log.append(events.GoldTurnedUp("share.offer", pile[0]))
    return table, Offering(find, pile[1:], phase.looked, (*phase.shown, pile[0]), 0)


def _accept(table: Table, phase: Offering, log: Log) -> Outcome:
    """Who accepts takes back that rose."""
    queue, value = list(phase.find.queue), phase.shown[-1]
    seat = queue.pop(phase.declined)
    player = table.players[seat]
    player = evolve(player, gold=tuple(sorted((*player.gold, value))), roses=player.roses + 1)
    log.append(events.GoldAccepted("share.offer", seat, value, sum(player.gold)))
    find = evolve(phase.find, queue=tuple(queue), taker=seat)
    return _turn_up(table.with_player(seat, player), evolve(phase, find=find), log)


def _decline(table: Table, phase: Offering, log: Log) -> Outcome:
    """Refusal by every rose discards the card."""
    queue, value = phase.find.queue, phase.shown[-1]
    log.append(events.GoldDeclined("share.offer", queue[phase.declined], value))
    if phase.declined + 1 < len(queue):
        return table, evolve(phase, declined=phase.declined + 1)
    log.append(events.GoldDiscarded("share.offer", value))
    return _turn_up(evolve(table, gold_discards=tuple(sorted((*table.gold_discards, value)))), phase, log)


def _discard(table: Table, clause: str, cards: Cards, log: Log) -> Table:
    """share.curse: drawn curses leave the game, turned up or not."""
    gold = [card for card in cards if card is not CURSE]
    if cards:
        log.append(events.LeftoversDiscarded(clause, len(cards), cards.count(CURSE)))
    discards = tuple(sorted((*table.gold_discards, *gold)))
    return evolve(table, gold_discards=discards, curses_gone=table.curses_gone + cards.count(CURSE))


def has_choice(table: Table, seat: int) -> bool:
    """share.curse: only a player with both gold and an amulet has anything to choose."""
    return bool(table.players[seat].gold and table.players[seat].amulets)


def _curse(table: Table, find: Find, log: Log) -> Outcome:
    """Each player with a rose still there pays, newest rose first."""
    while find.queue:
        if has_choice(table, find.queue[0]):
            return table, Cursed(find)
        table, find = _pay(table, find, False, log)
    return _close(table, find, log)


def _pay(table: Table, find: Find, with_amulet: bool, log: Log) -> tuple[Table, Find]:
    """A player pays once, however many roses they have there, and takes them all back."""
    seat = find.queue[0]
    gold = table.players[seat].gold
    if with_amulet:
        log.append(events.AmuletLost("share.curse", seat))
        table = table.spending_amulet(seat)
    elif gold:
        log.append(events.GoldLost("share.curse", seat, max(gold), sum(gold) - max(gold)))
        table = table.discarding_gold(seat, max(gold))
    else:
        log.append(events.NothingLost("share.curse", seat))
    others = tuple(owner for owner in find.queue if owner != seat)
    return table.with_roses(seat, find.queue.count(seat)), evolve(find, queue=others)


def _close(table: Table, find: Find, log: Log) -> Outcome:
    """The clues are discarded, and the roses return to their owners."""
    log.append(events.SharingEnded("share.offer", find.treasure, len(find.queue)))
    for seat in find.queue:
        table = table.with_roses(seat, 1)
    spent = [laid.clue for laid in table.trails[find.treasure.index].clues]
    table = evolve(table, discards=tuple(sorted((*table.discards, *spent))))
    return aftermath.begin(table.with_trail(find.treasure, Trail(table.board.island.land)), find, log)
