"""Shuffling, and drawing clues. Several chapters use these."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, TypeVar

from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.phases import Done, Reshuffling, Result, Turn
from talaia_rules.tobago.pieces import Clues
from talaia_rules.tobago.table import Table

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago

Shuffled = TypeVar("Shuffled", bound=int)


def hand_size(game: "Tobago") -> int:
    """Hands are 4 clues, or 6 with two players, unless the option sets another size."""
    return game.options.hand_size or (6 if game.players == 2 else 4)


def shuffled(cards: Sequence[Shuffled], rng: Random) -> list[Shuffled]:
    """A fair shuffle."""
    order = list(cards)
    rng.shuffle(order)
    return order


def shuffle_refusal(clause_id: str, cards: Sequence[int], order: Sequence[int]) -> Refusal | None:
    """A shuffle holds the very cards that are being shuffled."""
    due, given = Counter(cards), Counter(order)
    for card in sorted({*cards, *order}):
        if due[card] != given[card]:
            return refuse(clause_id, "wrong-cards", card=card, given=given[card], due=due[card])
    return None


def draw_clues(clause_id: str, table: Table, seat: int, count: int, turn: Turn | None, log: Log) -> Result:
    """Draw from the deck, and then go back to the turn, or to the set-up if there is no turn.

    An empty deck is rebuilt from the discards. With both empty, nothing more is drawn.
    """
    if drawn := table.deck[:count]:
        log.append(events.CluesDrawn(clause_id, seat, drawn))
        table = evolve(table, deck=table.deck[count:]).with_hand(seat, table.hands[seat] + drawn)
    if missing := count - len(drawn):
        if table.discards:
            return Outcome(table, Reshuffling(turn, seat, missing))
        log.append(events.NothingToDraw("clue.play", seat))
    return Outcome(table, turn or Done.SET_UP_DRAW)


def rebuild_deck(table: Table, phase: Reshuffling, order: Clues, log: Log) -> Result:
    """The shuffled discards become the deck, and the draw goes on."""
    log.append(events.CluesShuffled("clue.play", len(order)))
    table = evolve(table, deck=order, discards=())
    return draw_clues("clue.play", table, phase.seat, phase.draws, phase.turn, log)
