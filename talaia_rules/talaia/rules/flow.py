"""What follows what. A round is a deal, the tricks, the letters of marque and the sale."""

from typing import TYPE_CHECKING

from talaia_rules.core.actors import CHANCE, Actor, replaced
from talaia_rules.core.game import in_force
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.talaia.events import Log, NewTrumpWeighed, SmokeWeighed
from talaia_rules.talaia.facts import PlayedTrick, RoundEnd
from talaia_rules.talaia.moves import PlaceLetter, Play, Sell
from talaia_rules.talaia.pieces import CORSAIR, Card
from talaia_rules.talaia.rules import deal, end, llotja, market, playing, scoring, signals, tricks
from talaia_rules.talaia.table import Dealing, Letters, Over, Phase, Sale, Table, Tally, Tricks, new_tricks

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia
    from talaia_rules.talaia.state import TalaiaState


def to_act(state: "TalaiaState") -> tuple[Actor, ...]:
    """Who may move."""
    phase = state.phase
    if isinstance(phase, Tricks):
        return (playing.seat_to_play(phase),)
    if isinstance(phase, Sale):
        return llotja.still_to_choose(phase)
    if isinstance(phase, Letters):
        return llotja.letter_holders(state.table, phase)[:1]
    return (CHANCE,) if isinstance(phase, Dealing) else ()


def after_play(
    game: "Talaia", table: Table, phase: Tricks, seat: int, play: Play, log: Log
) -> Outcome[Table, Phase]:
    """A card is played with its calls. The last card resolves the trick; the last trick opens the Llotja."""
    phase = playing.play_card(game.options, phase, seat, play, log)
    if play.fire:
        phase = signals.light_fire(phase, seat, play, log)
    if play.smoke:
        table = signals.call_smoke(table, phase, seat, play, log)
    if len(phase.trick) < game.players:
        return Outcome(table, phase)
    return resolve_trick(game, table, phase, log)


def resolve_trick(game: "Talaia", table: Table, phase: Tricks, log: Log) -> Outcome[Table, Phase]:
    """The winner takes the trick, prices move, and corsairs are repelled. A void trick moves no price."""
    tally, plays = phase.tally, phase.trick
    trump = signals.trump_in_force(game.options, tally.trump, plays)
    if lit := signals.lit_island(plays):
        log.append(NewTrumpWeighed("fire.starts", lit, trump is not None))
    tricks_left = scoring.tricks_left(phase.hands[tally.leader])
    trick = PlayedTrick(plays, trump, tally.leader, table.prices, table.round, tricks_left)

    win = in_force(game, tricks.trick_winner)(game, trick)
    if win is None:
        tally, winner, winning = tricks.void_trick(tally, trick, log), None, None
    else:
        tally = tricks.take_trick(tally, trick, win, log)
        winner, winning = tally.leader, plays[win.place].card
        if signals.smoked_island(plays):
            log.append(SmokeWeighed("market.smoke", market.heeds_trump_and_corsairs(game.options, plays)))
        table = market.move_prices(table, in_force(game, market.price_changes)(game, trick, winning), log)
        if repelled := in_force(game, market.repelled_corsairs)(game, trick, winning):
            tally = market.keep_corsairs(tally, winner, repelled, log)
        if tricks_left and (leader := in_force(game, playing.next_leader)(game, trick, winner)) != winner:
            tally = playing.pass_lead(tally, leader, log)

    phase = new_tricks(tally, phase.hands, ())
    if tricks_left:
        return Outcome(table, phase)
    return _open_llotja(game, table, phase, scoring.round_end(table, tally, winner, winning), log)


def _open_llotja(
    game: "Talaia", table: Table, phase: Tricks, result: RoundEnd, log: Log
) -> Outcome[Table, Phase]:
    """The last cards are stored, the round is scored, and the letters of marque are shown."""
    stored = scoring.store_cards(phase, log)
    table = scoring.score_round(game, table, result, log)
    llotja.show_letters(stored, log)
    return Outcome(table, _letters_then_sale(phase.tally, stored))


def after_letter(
    game: "Talaia", table: Table, phase: Letters, seat: int, letter: PlaceLetter, log: Log
) -> Outcome[Table, Phase]:
    """A letter is placed and spent. The last one leads to the sale."""
    table = llotja.place_letter(game, table, seat, letter, log)
    table = llotja.spend_letter(game.options, table, log)
    return Outcome(table, _letters_then_sale(phase.tally, replaced(phase.stored, seat, None)))


def _letters_then_sale(tally: Tally, stored: tuple[Card | None, ...]) -> Letters | Sale:
    if CORSAIR in stored:
        return Letters(tally, stored)
    return Sale(tally, tuple(card for card in stored if card is not CORSAIR), (None,) * len(stored))


def after_choice(
    game: "Talaia", table: Table, phase: Sale, seat: int, sale: Sell, log: Log
) -> Outcome[Table, Phase]:
    """A seat chooses what to sell. The last choice resolves the sale and ends the round, or the game."""
    phase = llotja.choose_sale(table, phase, seat, sale, log)
    if llotja.still_to_choose(phase):
        return Outcome(table, phase)
    table = llotja.resolve_sale(game, table, phase, log)
    table = evolve(table, undealt=deal.cards_for_next_deal(table, phase.tally))
    if deal.is_last_round(table.round):
        end.end_game(game, table, log)
        return Outcome(table, Over())
    result = scoring.round_result(table, phase.tally)
    for player in range(game.players):
        if count := in_force(game, signals.smoke_regained)(game, result, player):
            table = signals.return_smoke(table, player, count, log)
    opener = in_force(game, deal.next_opener)(game, result)
    return Outcome(evolve(table, round=table.round + 1, opener=opener), Dealing())
