"""The order in which the chapters' rules follow each other, once a move is known to be legal."""

from typing import TYPE_CHECKING

from talaia_rules.core.evolve import evolve
from talaia_rules.core.game import in_force
from talaia_rules.core.moves import Move
from talaia_rules.core.transition import Outcome
from talaia_rules.plan_de_secours.events import (
    GameWon,
    LastHolderBarred,
    Log,
    OpenerNamed,
    Passed,
    PlayResumed,
    RoundEnded,
)
from talaia_rules.plan_de_secours.moves import Deal, DrawDanger, DrawFloor, Play, PlayLost
from talaia_rules.plan_de_secours.rules import end, lost, reveal, rounds, scoring, setup, turns
from talaia_rules.plan_de_secours.table import (
    Dealing,
    Following,
    Layout,
    Over,
    Phase,
    Playing,
    RoundOver,
    Table,
    Turn,
)

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


def apply_move(
    game: "PlanDeSecours", table: Table, phase: Phase, move: Move, log: Log
) -> Outcome[Table, Phase]:
    """The table and the phase after a legal move."""
    match phase:
        case Turn():
            after = _take_turn(game, table, phase, move, log)
        case Following():
            layout = lost.apply_answer(phase.layout, phase.seat, isinstance(move, PlayLost), log)
            after = _ask_next(layout, phase.seat, phase.last_turns, log)
        case _:
            return _prepare_round(game, table, move, log)
    if isinstance(after, RoundOver):
        return _finish_round(game, table, after.layout, log)
    return Outcome(table, after)


def _prepare_round(game: "PlanDeSecours", table: Table, move: Move, log: Log) -> Outcome[Table, Phase]:
    """Chance turns up a Floor, then a Danger, and then deals."""
    match move:
        case DrawFloor():
            table = rounds.turn_up_floor(game.components, table, move.name, log)
            return Outcome(table, rounds.danger_or_deal(game, table))
        case DrawDanger():
            return Outcome(rounds.turn_up_danger(game.components, table, move.name, log), Dealing())
        case Deal():
            layout = setup.deal_hands(game, table.round, move, log)
            opener = turns.opener(table.round, game.players)
            log.append(OpenerNamed("turn.order", opener))
            return Outcome(table, Turn(layout, opener, last_turns=()))
    raise AssertionError("any other move is refused between rounds")


def _take_turn(game: "PlanDeSecours", table: Table, turn: Turn, move: Move, log: Log) -> Playing | RoundOver:
    """A player plays a Direction, plays Lost, or passes."""
    layout, seat = turn.layout, turn.seat
    if isinstance(move, Play):
        return _play_direction(game, table, turn, move, log)
    if isinstance(move, PlayLost):
        return _ask_next(lost.declare(layout, seat, log), seat, turn.last_turns, log)
    log.append(Passed("turn.choice", seat))
    return lost.next_turn(layout, turns.order_after(layout, seat)[0], turn.last_turns)


def _play_direction(
    game: "PlanDeSecours", table: Table, turn: Turn, play: Play, log: Log
) -> Turn | RoundOver:
    """The tile is laid, the hand is refilled, Dangers fire, and the turn moves on."""
    layout = turns.cover_pile(turn.layout, turn.seat, play, log)
    layout = turns.refill_hand(layout, turn.seat, log)
    fired = rounds.dangers_fired(table.dangers, layout.pile[-1].tile.pictogram)
    for card in fired:
        layout = rounds.apply_danger(layout, card, log)
    if lost.ends_round_at_once(game.options, layout):
        return RoundOver(layout)
    order = rounds.skip_players(turns.order_after(layout, turn.seat), fired, log)
    return lost.next_turn(layout, order[0], lost.give_last_turns(layout, order, log))


def _ask_next(layout: Layout, last_asked: int, last_turns: tuple[int, ...], log: Log) -> Playing | RoundOver:
    """The next player is asked to follow. Once nobody is left to ask, play resumes after the declarer."""
    if last_turns:
        last_turns = tuple([seat for seat in last_turns if seat in layout.holders])
    if waiting := lost.still_to_ask(layout, last_asked):
        if lost.may_follow(layout.holders):
            return Following(layout, waiting[0], last_turns)
        log.append(LastHolderBarred("lost.last-holder", waiting[0]))
    after = lost.next_turn(layout, turns.order_after(layout, layout.declarer)[0], last_turns)
    if isinstance(after, Turn):
        log.append(PlayResumed("lost.leave", after.seat))
    return after


def _finish_round(game: "PlanDeSecours", table: Table, layout: Layout, log: Log) -> Outcome[Table, Phase]:
    """The path is revealed and scored. Then the game is won, or the next round is prepared."""
    log.append(RoundEnded("round.end", one_holder=len(layout.holders) == 1))
    revealed = reveal.find_loss(game, table, reveal.true_path(layout.pile), layout.groups, layout.holders)
    reveal.announce(revealed, log)
    table = evolve(table, scores=scoring.add_points(revealed, scoring.round_points(game, revealed), log))
    if winners := tuple(in_force(game, end.winners)(game, table)):
        log.append(GameWon("game.winner", winners, max([table.scores[seat] for seat in winners])))
        return Outcome(table, Over(winners))
    return rounds.next_round(game, table, log)
