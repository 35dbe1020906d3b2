"""Shuffling, and drawing clues."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from attrs import evolve

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago.events import CluesDrawn, CluesShuffled, Log, NothingToDraw
from talaia_rules.tobago.phases import Answer, Outcome, Reshuffling, Turn
from talaia_rules.tobago.rolls import ShuffleClues
from talaia_rules.tobago.table import Table

Shuffled = TypeVar("Shuffled", bound=int)


def hand_size(players: int) -> int:
    """setup.players: hands are larger with two players."""
    return 6 if players == 2 else 4


def shuffled(cards: Sequence[Shuffled], rng: Random) -> list[Shuffled]:
    """A fair shuffle."""
    order = list(cards)
    rng.shuffle(order)
    return order


def shuffle_refusal(clause: str, cards: Sequence[int], order: Sequence[int]) -> Refusal | None:
    """A shuffle holds the very cards that are being shuffled."""
    due, given = Counter(cards), Counter(order)
    for card in sorted({*cards, *order}):
        if due[card] != given[card]:
            return refuse(clause, "wrong-cards", card=card, given=given[card], due=due[card])
    return None


def draw(clause: str, table: Table, seat: int, count: int, turn: Turn | None, log: Log) -> Outcome:
    """clue.play: draw from the deck, which is rebuilt from the discards when it is empty."""
    if drawn := table.deck[:count]:
        log.append(CluesDrawn(clause, seat, drawn))
        player = table.players[seat]
        table = table.with_player(seat, evolve(player, hand=tuple(sorted(player.hand + drawn))))
        table = evolve(table, deck=table.deck[count:])
    if missing := count - len(drawn):
        if table.discards:
            return table, Reshuffling(turn, seat, missing)
        log.append(NothingToDraw("clue.play", seat))
    return table, turn or "deal hands"


def answer(table: Table, phase: Reshuffling, move: Move, log: Log) -> Answer:
    """The discards become the deck, and the draw goes on."""
    if not isinstance(move, ShuffleClues):
        return None
    if refusal := shuffle_refusal("clue.play", table.discards, move.clues):
        return refusal
    log.append(CluesShuffled("clue.play", len(move.clues)))
    table = evolve(table, deck=move.clues, discards=())
    return draw("clue.play", table, phase.seat, phase.draws, phase.turn, log)
