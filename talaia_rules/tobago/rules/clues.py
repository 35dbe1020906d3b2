"""Laying clues and lifting markers. What a clue means is in `board`."""

from functools import cache

from attrs import evolve

from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago.events import ClueLaid, Log, MarkerLifted, MarkersPlaced, SitesNarrowed
from talaia_rules.tobago.geography.cells import Mask, cells_of
from talaia_rules.tobago.moves import LayClue, Lift
from talaia_rules.tobago.pieces import TREASURES, Clue
from talaia_rules.tobago.table import LaidClue, Rules, Table, Trail


def narrows(table: Table, clue: Clue, sites: Mask) -> bool:
    """clue.play: a clue must rule out at least one site, and leave at least one."""
    return table.board.sites[clue] & sites not in (0, sites)


def clue_refusal(table: Table, seat: int, move: LayClue) -> Refusal | None:
    """clue.play: one's own clue, with one's own rose, where it narrows the treasure."""
    player, sites = table.players[seat], table.trails[move.treasure.index].sites
    if move.clue not in player.hand:
        return refuse("clue.play", "clue-not-held", seat=seat, clue=move.clue)
    if not player.roses:
        return refuse("clue.play", "no-rose", seat=seat)
    if narrows(table, move.clue, sites):
        return None
    reason = "rules-out-nothing" if table.board.sites[move.clue] & sites else "rules-out-everything"
    return refuse("clue.play", reason, clue=move.clue, treasure=move.treasure, sites=sites.bit_count())


def legal_clues(table: Table, seat: int, amulet: bool = False) -> list[LayClue]:
    """Every clue that `clue_refusal` lets through."""
    player = table.players[seat]
    hand = dict.fromkeys(player.hand) if player.roses else ()
    return [
        _lay(treasure, clue, amulet)
        for treasure, trail in zip(TREASURES, table.trails, strict=True)
        for clue in hand
        if narrows(table, clue, trail.sites)
    ]


def opening_refusal(clause: str, table: Table, seat: int, move: LayClue) -> Refusal | None:
    """setup.players, hunt.renew: the clue goes under an empty treasure."""
    if table.trails[move.treasure.index].clues:
        return refuse(clause, "treasure-not-empty", treasure=move.treasure)
    return clue_refusal(table, seat, move)


def legal_openings(table: Table, seat: int) -> tuple[LayClue, ...]:
    """Every clue that `opening_refusal` lets through."""
    return tuple(move for move in legal_clues(table, seat) if not table.trails[move.treasure.index].clues)


def lay_clue(clause: str, rules: Rules, table: Table, seat: int, move: LayClue, log: Log) -> Table:
    """The clue goes from the hand to the treasure, with a rose."""
    player, before = table.players[seat], table.trails[move.treasure.index]
    sites = before.sites & table.board.sites[move.clue]
    after = Trail(sites, (*before.clues, LaidClue(move.clue, (seat,))), before.lifted)
    log.append(ClueLaid(clause, seat, move.treasure, move.clue))
    log.append(
        SitesNarrowed("clue.meaning", move.treasure, move.clue, before.sites.bit_count(), cells_of(sites))
    )
    if is_marked(rules, after) and not is_marked(rules, before):
        log.append(MarkersPlaced("clue.markers", move.treasure, cells_of(sites)))
    hand = list(player.hand)
    hand.remove(move.clue)
    table = table.with_player(seat, evolve(player, hand=tuple(hand), roses=player.roses - 1))
    return table.with_trail(move.treasure, after)


def is_marked(rules: Rules, trail: Trail) -> bool:
    """clue.markers: an open treasure's markers go on its sites once there are enough of them."""
    return bool(trail.clues) and trail.sites.bit_count() <= rules.components.pieces.markers


def lift_refusal(clause: str, rules: Rules, table: Table, move: Lift) -> Refusal | None:
    """Only a marker on the board is lifted, and never a treasure's last."""
    trail = table.trails[move.treasure.index]
    if not is_marked(rules, trail):
        markers = rules.components.pieces.markers
        return refuse("clue.markers", "not-marked", treasure=move.treasure, markers=markers)
    if not trail.sites & move.cell.bit:
        return refuse(clause, "no-marker-there", treasure=move.treasure, cell=move.cell)
    if trail.sites == move.cell.bit:
        return refuse(clause, "last-marker", treasure=move.treasure, cell=move.cell)
    return None


def legal_lifts(rules: Rules, table: Table, amulet: bool) -> list[Lift]:
    """Every lift that `lift_refusal` lets through."""
    return [
        _lift(treasure, cell, amulet)
        for treasure, trail in zip(TREASURES, table.trails, strict=True)
        if is_marked(rules, trail) and trail.sites.bit_count() > 1
        for cell in cells_of(trail.sites)
    ]


def lift_marker(clause: str, table: Table, seat: int, move: Lift, log: Log) -> Table:
    """The marker's cell is a site no more."""
    trail = table.trails[move.treasure.index]
    sites = trail.sites & ~move.cell.bit
    log.append(MarkerLifted(clause, seat, move.treasure, move.cell, sites.bit_count()))
    return table.with_trail(move.treasure, Trail(sites, trail.clues, trail.lifted | move.cell.bit))


# There are few such moves, so each is built once.
_lay = cache(LayClue)
_lift = cache(Lift)
