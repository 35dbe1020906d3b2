"""Digging and sharing: from the discovery of a treasure to the renewal of the hunt."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Final

from attrs import frozen

from talaia_rules.core.actors import clockwise
from talaia_rules.core.marks import clause
from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.cell_set import only
from talaia_rules.tobago.geography.cells import Cell, Direction
from talaia_rules.tobago.moves import LayClue, LoseAmulet, LoseGold
from talaia_rules.tobago.phases import Cursed, Find, Mixing, Offering, Renewing, Result, ToppingUp, Turn
from talaia_rules.tobago.pieces import CURSE, TREASURES, Cards, Clue, Clues, Treasure
from talaia_rules.tobago.rules import clues, decks, end, losses, moving, volcano
from talaia_rules.tobago.table import LaidClue, Player, PublicTable, Table, Trail, decide, explorer_of

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago

_roses_of: Final = attrgetter("roses")


@clause("dig.discover")
def dig_refusal(game: Tobago, table: PublicTable, treasure: Treasure, cell: Cell) -> Refusal | None:
    """An explorer digs on a treasure's last marker, or on any site of a treasure that is stuck."""
    trail = table.trail(treasure)
    if not trail.clues:
        return refuse("dig.stuck", "no-clue-yet", treasure=treasure)
    if cell not in trail.sites:
        return refuse("dig.discover", "not-on-site", treasure=treasure, cell=cell)
    if not is_located(trail) and not is_stuck(game, table, trail):
        return refuse("dig.discover", "not-located", treasure=treasure, sites=len(trail.sites))
    return None


def is_located(trail: Trail) -> bool:
    """Whether one marker is left."""
    return bool(trail.clues) and len(trail.sites) == 1


def diggable(game: Tobago, table: PublicTable, cell: Cell) -> list[Treasure]:
    """Every treasure that `dig_refusal` lets through."""
    return [
        treasure
        for treasure, trail in zip(TREASURES, table.trails, strict=True)
        if cell in trail.sites and (is_located(trail) or is_stuck(game, table, trail))
    ]


def compulsory_digs(game: Tobago, table: PublicTable, turn: Turn) -> tuple[Treasure, ...]:
    """Under automatic discovery, the treasures whose last marker the explorer is on."""
    cell = table.players[turn.seat].explorer
    if game.options.discovery == "voluntary" or cell is None or volcano.must_move_first(turn):
        return ()
    return tuple(treasure for treasure in diggable(game, table, cell) if is_located(table.trail(treasure)))


def dig(game: Tobago, table: Table, turn: Turn, treasure: Treasure, log: Log) -> Result:
    """Digging ends a move. The discoverer adds a rose, all the roses line up, and the gold is drawn."""
    seat, trail = turn.seat, table.trail(treasure)
    added = discoverer_roses(game, table.players[seat])
    newest_first = (*[seat] * added, *reversed(trail.roses))
    queue = tuple(decide(offer_order, game, table, newest_first, seat))
    clause_id = "dig.discover" if is_located(trail) else "dig.stuck"
    log.append(events.TreasureDug(clause_id, seat, treasure, explorer_of(table, seat)))
    log.append(events.RosesAdded("dig.rose", seat, treasure, added))
    without_roses = evolve(trail, clues=tuple(LaidClue(laid.clue, ()) for laid in trail.clues))
    table = table.with_roses(seat, -added).with_trail(treasure, without_roses)
    find = Find(evolve(moving.with_move_ended(turn), just_laid=None), treasure, queue, taker=seat)
    return Outcome(table, ToppingUp(find)) if needs_top_up(table, find) else _draw_gold(table, find, log)


@clause("dig.stuck")
def is_stuck(game: Tobago, table: PublicTable, trail: Trail) -> bool:
    """A treasure with a clue has several sites, and no rose or no clue is left that could narrow it."""
    if not trail.clues or is_located(trail):
        return False
    if not has_rose_left(table):
        return True
    allowed = clues.meanings(game, table.board)
    for clue in reversed(game.components.clues):
        if clues.narrows(trail.sites, allowed[clue]) and _is_still_to_lay(game, table, clue):
            return False
    return True


def _is_still_to_lay(game: Tobago, table: PublicTable, clue: Clue) -> bool:
    """Whether the box has a copy of the clue that is under no treasure."""
    laid = 0
    for trail in table.trails:
        for one in trail.clues:
            laid += one.clue is clue
    return not laid or laid < game.components.clues.count(clue)


def has_rose_left(table: PublicTable) -> bool:
    """Whether any player has a rose to lay."""
    return any(map(_roses_of, table.players))


@clause("dig.rose")
def discoverer_roses(game: Tobago, discoverer: Player) -> int:
    """How many roses the discoverer adds after the last clue. One who is short adds what they have."""
    return min(game.options.discoverer_roses, discoverer.roses)


@clause("share.draw")
def _draw_gold(table: Table, find: Find, log: Log) -> Result:
    """Each player draws and looks at a card for each rose of theirs. One more is added unseen.

    Players draw in seat order from the discoverer. Chance then shuffles all the cards drawn.
    """
    due, players = _cards_due(find), len(table.players)
    pile = undrawn = table.gold_deck[:due]
    looked: list[Cards] = [()] * players
    for seat in clockwise(find.turn.seat, players):
        count = find.queue.count(seat)
        looked[seat], undrawn = tuple(sorted(undrawn[:count])), undrawn[count:]
        if looked[seat]:
            log.append(events.GoldDrawn("share.draw", seat, looked[seat]))
    if undrawn:
        log.append(events.ExtraCardAdded("share.draw"))
    else:
        log.append(events.CardsShort("game.end", due - len(pile)))
    table = evolve(table, gold_deck=table.gold_deck[due:])
    return Outcome(table, Mixing(find, tuple(sorted(pile)), tuple(looked)))


def _cards_due(find: Find) -> int:
    """One card for each rose, and one more."""
    return len(find.queue) + 1


def needs_top_up(table: Table, find: Find) -> bool:
    """A short deck is topped up from the discarded gold."""
    return len(table.gold_deck) < _cards_due(find) and bool(table.gold_discards)


def top_up(table: Table, find: Find, order: Cards, log: Log) -> Result:
    """The top-up is for this sharing only, so the cards that are not needed stay discarded."""
    missing = _cards_due(find) - len(table.gold_deck)
    used, unused = order[:missing], order[missing:]
    log.append(events.GoldToppedUp("game.end", len(used)))
    table = evolve(table, gold_deck=table.gold_deck + used, gold_discards=tuple(sorted(unused)))
    return _draw_gold(table, find, log)


@clause("share.offer")
def offer_order(
    game: Tobago, table: PublicTable, roses: tuple[int, ...], discoverer: int, /
) -> Sequence[int]:
    """The order in which the roses of a treasure are offered each card. Usually it is newest first.

    `roses` gives the owner of each rose, newest first, with the discoverer's added roses in front. The answer
    holds the same seats, each as many times. It is asked once for a sharing, as the treasure is dug up.

    Under any answer, cards are offered one by one, and who accepts takes back that rose.
    """
    return roses


def begin_offers(game: Tobago, table: Table, phase: Mixing, order: Cards, log: Log) -> Result:
    """The treasure is shuffled, and its first card is turned up."""
    log.append(events.TreasureShuffled("share.draw", len(order)))
    return _turn_up(game, table, Offering(phase.find, order, phase.looked, shown=(), declined=0), log)


def _turn_up(game: Tobago, table: Table, offer: Offering, log: Log) -> Result:
    """Cards are turned up one by one, until the roses or the cards run out."""
    find = offer.find
    if not find.queue or not offer.pile:
        return _end_sharing(game, _discard_leftovers("share.offer", table, offer.pile, log), find, log)
    card, rest = offer.pile[0], offer.pile[1:]
    if card is CURSE:
        return _curse(game, table, find, rest, log)
    log.append(events.GoldTurnedUp("share.offer", card))
    return Outcome(table, evolve(offer, pile=rest, shown=(*offer.shown, card), declined=0))


def accept(game: Tobago, table: Table, offer: Offering, log: Log) -> Result:
    """Who accepts the card takes back that rose."""
    queue, value = list(offer.find.queue), offer.shown[-1]
    seat = queue.pop(offer.declined)
    player = table.players[seat]
    player = evolve(player, gold=tuple(sorted((*player.gold, value))), roses=player.roses + 1)
    log.append(events.GoldAccepted("share.offer", seat, value, sum(player.gold)))
    find = evolve(offer.find, queue=tuple(queue), taker=seat)
    return _turn_up(game, table.with_player(seat, player), evolve(offer, find=find), log)


def decline(game: Tobago, table: Table, offer: Offering, log: Log) -> Result:
    """The card is offered to the next rose. Refusal by every rose discards it."""
    queue, value = offer.find.queue, offer.shown[-1]
    log.append(events.GoldDeclined("share.offer", queue[offer.declined], value))
    if offer.declined + 1 < len(queue):
        return Outcome(table, evolve(offer, declined=offer.declined + 1))
    log.append(events.GoldDiscarded("share.offer", value))
    return _turn_up(game, table.discarding_gold([value]), offer, log)


def _discard_leftovers(clause_id: str, table: Table, cards: Cards, log: Log) -> Table:
    """Gold that was not shared is discarded. Drawn curses leave the game, turned up or not."""
    if cards:
        log.append(events.LeftoversDiscarded(clause_id, len(cards), cards.count(CURSE)))
    table = table.discarding_gold(card for card in cards if card is not CURSE)
    return evolve(table, curses_gone=table.curses_gone + cards.count(CURSE))


def _end_sharing(game: Tobago, table: Table, find: Find, log: Log) -> Result:
    """Roses go back and the clues are discarded. Amulets rise, and the game ends or the hunt is renewed."""
    log.append(events.SharingEnded("share.offer", find.treasure, len(find.queue)))
    for seat in find.queue:
        table = table.with_roses(seat, 1)
    table = table.discarding_clues(laid.clue for laid in table.trail(find.treasure).clues)
    table = _raise_amulets(game, table.with_trail(find.treasure, Trail(table.board.island.land)), log)
    if end.gold_has_run_out(table):
        return end.end_game("game.end", game, table, log)
    return _call_for_renewal(game, table, find, log)


@clause("share.struck")
def cursed_seats(game: Tobago, table: PublicTable, roses: tuple[int, ...], /) -> Sequence[int]:
    """The seats that a curse strikes, among the owners of the `roses` still there. Usually it is all of them.

    It is asked once, as the curse is turned up and before anyone pays.
    """
    return sorted(set(roses))


def _curse(game: Tobago, table: Table, find: Find, unshared: Cards, log: Log) -> Result:
    """The sharing stops. Whoever is not struck takes back their roses, and the others pay."""
    struck = decide(cursed_seats, game, table, find.queue)
    queue = tuple(seat for seat in find.queue if seat in struck)
    log.append(events.CurseTurnedUp("share.curse", tuple(dict.fromkeys(queue))))
    if spared := [seat for seat in find.queue if seat not in struck]:
        log.append(events.CursePassedOver("share.struck", tuple(dict.fromkeys(spared))))
    for seat in spared:
        table = table.with_roses(seat, 1)
    table = _discard_leftovers("share.curse", evolve(table, curses_gone=table.curses_gone + 1), unshared, log)
    return _curse_next_player(game, table, evolve(find, queue=queue), log)


@frozen
class CurseCost:
    """What a curse takes from one player: the gold or the amulets. A player who is given both chooses."""

    gold: tuple[int, ...] = ()
    """The values of the player's own cards that are discarded."""
    amulets: int = 0
    """How many of the player's amulets go back to the reserve instead."""


@clause("share.curse")
def curse_cost(game: Tobago, table: PublicTable, seat: int, roses: int, /) -> CurseCost:
    """What a curse costs a seat that still has this many `roses` in the sharing.

    Usually it is their best gold card or, if they choose, an amulet; and nothing if they have no gold.
    Seats are asked one after the other, so `table` shows what the earlier ones have paid.

    Under any answer, a curse discards the cards not yet shared, amulets rise, and the hunt is renewed.
    """
    player = table.players[seat]
    if not player.gold:
        return CurseCost()
    return CurseCost(gold=(max(player.gold),), amulets=min(1, player.amulets))


def _cost_due(game: Tobago, table: PublicTable, find: Find) -> CurseCost:
    """What the curse costs the owner of the first rose in the queue."""
    seat = find.queue[0]
    return decide(curse_cost, game, table, seat, find.queue.count(seat))


def has_choice_of_loss(game: Tobago, table: PublicTable, find: Find) -> bool:
    """Whether the owner of the first rose in the queue may pay the curse in either of two ways."""
    cost = _cost_due(game, table, find)
    return bool(cost.gold and cost.amulets)


def _curse_next_player(game: Tobago, table: Table, find: Find, log: Log) -> Result:
    """Each player with a rose still there pays, in the order of the roses."""
    if not find.queue:
        return _end_sharing(game, table, find, log)
    if has_choice_of_loss(game, table, find):
        return Outcome(table, Cursed(find))
    return pay_curse(game, table, find, None, log)


def pay_curse(
    game: Tobago, table: Table, find: Find, choice: LoseGold | LoseAmulet | None, log: Log
) -> Result:
    """A player pays once, however many roses they have there, and takes them all back.

    `choice` is `None` if the curse left them nothing to choose.
    """
    seat, cost = find.queue[0], _cost_due(game, table, find)
    gold = () if isinstance(choice, LoseAmulet) else cost.gold
    amulets = 0 if isinstance(choice, LoseGold) else cost.amulets
    if not gold and not amulets:
        log.append(events.NothingLost("share.curse", seat))
    table = losses.lose("share.curse", table, seat, gold, amulets, log)
    table = table.with_roses(seat, find.queue.count(seat))
    others = tuple(owner for owner in find.queue if owner != seat)
    return _curse_next_player(game, table, evolve(find, queue=others), log)


@clause("amulet.rise")
def amulet_target(game: Tobago, table: PublicTable, statue: Cell, facing: Direction, /) -> Cell | None:
    """The cell where a statue raises an amulet after a sharing, or `None` if it raises none this time.

    Usually it is the farthest island cell straight ahead.

    Under any answer, a cell holds one amulet at most, the reserve must last, and each statue then turns.
    """
    return table.board.island.farthest(statue, facing)


def _raise_amulets(game: Tobago, table: Table, log: Log) -> Table:
    """Each statue's target that has no amulet gets one, while the reserve lasts. Then each statue turns."""
    statues = list(zip(table.board.statues, table.facings, strict=True))
    for statue, facing in statues:
        target = decide(amulet_target, game, table, statue, facing)
        if target is None:
            continue
        if target in table.risen or not table.reserve:
            log.append(events.NoAmuletRose("amulet.rise", statue, target, occupied=target in table.risen))
        else:
            log.append(events.AmuletRose("amulet.rise", statue, target))
            table = evolve(table, risen=table.risen | only(target), reserve=table.reserve - 1)
    log.extend(events.StatueTurned("amulet.rise", statue, facing.clockwise) for statue, facing in statues)
    return evolve(table, facings=tuple(facing.clockwise for facing in table.facings))


@clause("hunt.renew")
def _call_for_renewal(game: Tobago, table: Table, find: Find, log: Log) -> Result:
    """The latest taker of gold must reopen a free treasure, if they have a rose and a playable clue."""
    able = bool(clues.legal_openings(game, table, table.hands[find.taker], find.taker))
    log.append(events.RenewalDue("hunt.renew", find.taker, able))
    return Outcome(table, Renewing(find.turn, find.taker) if able else find.turn)


def renewal_refusal(game: Tobago, table: PublicTable, hand: Clues, seat: int, move: Move) -> Refusal | None:
    """Renewing is compulsory, so no other move will do."""
    if not isinstance(move, LayClue) or move.amulet:
        return refuse("hunt.renew", "must-renew", seat=seat)
    return clues.opening_refusal("hunt.renew", game, table, hand, seat, move)


def renew(game: Tobago, table: Table, phase: Renewing, move: LayClue, log: Log) -> Result:
    """The player lays the clue and draws a replacement. Then the discoverer's turn goes on."""
    table = clues.lay_clue("hunt.renew", game, table, phase.seat, move, log)
    return decks.draw_clues("clue.play", table, phase.seat, 1, phase.turn, log)
