"""amulet.power: what an amulet buys, and the two powers that move roses."""

from attrs import evolve

from talaia_rules.core.actors import replaced
from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago.events import Log, Power, RosesAdded, RosesSwapped
from talaia_rules.tobago.moves import BuyLegs, DoubleRose, Escape, LayClue, Lift, SwapHand, SwapRoses
from talaia_rules.tobago.phases import Turn
from talaia_rules.tobago.pieces import TREASURES, Treasure
from talaia_rules.tobago.table import LaidClue, Rules, Table


def power_of(move: Move) -> Power | None:
    """The power that a move spends an amulet on, if it does."""
    match move:
        case Lift(amulet=True):
            return "lift"
        case LayClue(amulet=True):
            return "clue"
        case SwapHand(amulet=True):
            return "swap"
        case BuyLegs():
            return "move"
        case SwapRoses():
            return "roses"
        case DoubleRose():
            return "double"
        case Escape():
            return "escape"
    return None


def power_refusal(rules: Rules, table: Table, seat: int, power: Power) -> Refusal | None:
    """Each power has its option, and costs one amulet."""
    if not getattr(rules.options, f"amulet_{power}"):
        return refuse("amulet.power", "power-off", power=power)
    if not table.players[seat].amulets:
        return refuse("amulet.power", "no-amulet", seat=seat)
    return None


def doubling_refusal(table: Table, turn: Turn) -> Refusal | None:
    """The second rose follows its clue at once."""
    if turn.just_laid is None:
        return refuse("amulet.power", "no-clue-just-laid", seat=turn.seat)
    if not table.players[turn.seat].roses:
        return refuse("amulet.power", "no-rose", seat=turn.seat)
    return None


def double_rose(table: Table, seat: int, treasure: Treasure, log: Log) -> Table:
    """A second rose goes on the treasure's newest clue."""
    trail = table.trails[treasure.index]
    *earlier, newest = trail.clues
    log.append(RosesAdded("amulet.power", seat, treasure, 1))
    trail = evolve(trail, clues=(*earlier, LaidClue(newest.clue, (*newest.roses, seat))))
    return table.with_roses(seat, -1).with_trail(treasure, trail)


def _places(table: Table) -> dict[tuple[Treasure, int], tuple[int, int, int]]:
    """For each rose by treasure and number: its owner, its clue's index, and its index on that clue."""
    places = {}
    for treasure, trail in zip(TREASURES, table.trails, strict=True):
        roses = [
            (owner, clue, slot)
            for clue, laid in enumerate(trail.clues)
            for slot, owner in enumerate(laid.roses)
        ]
        places.update({(treasure, number): rose for number, rose in enumerate(roses, 1)})
    return places


def rose_swap_refusal(table: Table, seat: int, move: SwapRoses) -> Refusal | None:
    """One's own rose, for another player's on another clue."""
    places = _places(table)
    own, other = (move.treasure, move.rose), (move.other_treasure, move.other_rose)
    for treasure, number in (own, other):
        if (treasure, number) not in places:
            return refuse("amulet.power", "no-such-rose", treasure=treasure, rose=number)
    if places[own][0] != seat or places[other][0] == seat:
        return refuse("amulet.power", "wrong-roses", seat=seat)
    if move.treasure is move.other_treasure and places[own][1] == places[other][1]:
        return refuse("amulet.power", "same-clue")
    return None


def legal_rose_swaps(table: Table, seat: int) -> list[SwapRoses]:
    """Every swap that `rose_swap_refusal` lets through."""
    places = _places(table).items()
    return [
        SwapRoses(*own, *other)
        for own, (owner, clue, _) in places
        if owner == seat
        for other, (other_owner, other_clue, _) in places
        if other_owner != seat and (own[0], clue) != (other[0], other_clue)
    ]


def swap_roses(table: Table, seat: int, move: SwapRoses, log: Log) -> Table:
    """The roses change places, and the offers will follow the places."""
    places = _places(table)
    own, other = (move.treasure, move.rose), (move.other_treasure, move.other_rose)
    rival = places[other][0]
    log.append(RosesSwapped("amulet.power", seat, *own, rival, *other))
    for place, owner in ((own, rival), (other, seat)):
        (treasure, _), (_, index, slot) = place, places[place]
        trail = table.trails[treasure.index]
        laid = evolve(trail.clues[index], roses=replaced(trail.clues[index].roses, slot, owner))
        table = table.with_trail(treasure, evolve(trail, clues=replaced(trail.clues, index, laid)))
    return table
