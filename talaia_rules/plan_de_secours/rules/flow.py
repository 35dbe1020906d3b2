"""The order in which the chapters' rules follow each other, once a move is known to be legal."""

from typing import TYPE_CHECKING

from talaia_rules.core.game import in_force
from talaia_rules.core.moves import Move
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.plan_de_secours.events import (
    GameWon,
    LastHolderBarred,
    LastTurnsGiven,
    Log,
    OpenerNamed,
    Passed,
    PlayResumed,
    RoundEnded,
)
from talaia_rules.plan_de_secours.moves import (
    Deal,
    DrawDanger,
    DrawFloor,
    Play,
    PlayLost,
    PlayTile,
    PlayUnseen,
)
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


def prepare_round(game: "PlanDeSecours", table: Table, move: Move, log: Log) -> Outcome[Table, Phase]:
    """Chance turns up a Floor, then a Danger, and then deals."""
    match move:
        case DrawFloor():
            table = rounds.turn_up_floor(game.components, table, move.name, log)
            return Outcome(table, rounds.danger_or_deal(game, table))
        case DrawDanger():
            return Outcome(rounds.turn_up_danger(game.components, table, move.name, log), Dealing())
        case Deal():
            layout = setup.deal_hands(game, table.round, move, log)
            opener = in_force(game, turns.opener)(game, table)
            log.append(OpenerNamed("turn.order", opener))
            return Outcome(table, Turn(layout, opener))
    raise AssertionError("any other move is refused between rounds")


def apply_move(
    game: "PlanDeSecours", table: Table, phase: Playing, move: Move, log: Log
) -> Playing | RoundOver:
    """A player plays a Direction, answers a Lost, declares, or passes."""
    layout, seat = phase.layout, phase.seat
    if isinstance(move, (PlayTile, PlayUnseen)):
        return _play_direction(game, table, layout, seat, move, log)
    if isinstance(phase, Following):
        layout = lost.apply_answer(layout, seat, isinstance(move, PlayLost), log)
        return _ask_next(layout, seat, phase.last_turns, log)
    if isinstance(move, PlayLost):
        return _ask_next(lost.declare(layout, seat, log), seat, phase.last_turns, log)
    log.append(Passed("turn.choice", seat))
    return lost.next_turn(layout, turns.order_after(layout, seat)[0], phase.last_turns)


def _play_direction(
    game: "PlanDeSecours", table: Table, layout: Layout, seat: int, play: Play, log: Log
) -> Turn | RoundOver:
    """The tile is laid, the hand is refilled, Dangers fire, and the turn moves on."""
    layout = turns.lay_and_draw(layout, seat, play, game.options.hand_size, log)
    fired = rounds.dangers_fired(table.dangers, layout.pile[-1].tile) if table.dangers else []
    for card in fired:
        layout = rounds.apply_danger(layout, card, log)
    was_last_tile = not lost.directions_remain(layout)
    if was_last_tile and game.options.last_tile == "unchallenged":
        return RoundOver(layout)
    order = rounds.skip_players(turns.order_after(layout, seat), fired, log)
    if was_last_tile:
        log.append(LastTurnsGiven("round.end", order))
        return Turn(layout, order[0], last_turns=order[1:])
    return Turn(layout, order[0])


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


def finish_round(game: "PlanDeSecours", table: Table, layout: Layout, log: Log) -> Outcome[Table, Phase]:
    """The path is revealed and scored. Then the game is won, or the next round is prepared."""
    log.append(RoundEnded("round.end", len(layout.holders) == 1))
    revealed = reveal.find_loss(game, table, reveal.true_path(layout.pile), layout.groups, layout.holders)
    reveal.announce(revealed, log)
    table = evolve(table, scores=scoring.add_points(revealed, scoring.round_points(game, revealed), log))
    if winners := tuple(in_force(game, end.winners)(game, table)):
        log.append(GameWon("game.winner", winners, max(table.scores[seat] for seat in winners)))
        return Outcome(table, Over(winners))
    return rounds.next_round(game, table, log)
