"""Many games of bots, summed up."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from attrs import evolve

from talaia_rules.core import reading
from talaia_rules.core.errors import OptionError, located
from talaia_rules.core.game import Game, State, check_game
from talaia_rules.core.phrases import Phrase
from talaia_rules.play.bots.line_up import BotChoice, line_up
from talaia_rules.play.bots.matches import move_cap
from talaia_rules.play.simulation.batches import Interrupted, WorkersLost, run_games
from talaia_rules.play.simulation.measures import skill_games, skill_line_up
from talaia_rules.play.simulation.outcomes import Outcome, Plan
from talaia_rules.play.simulation.totals import Simulation, Totals
from talaia_rules.records.contents import MOST_MOVES
from talaia_rules.records.labels import checked_names


def simulate(
    game: Game[State],
    games: int = 1000,
    *,
    bots: BotChoice | Sequence[BotChoice] = (),
    seed: int = 0,
    rotate: bool = False,
    cap: int | None = None,
    check: bool = False,
    names: Sequence[str] | None = None,
    records: bool = False,
    skill: bool = False,
    executor: Executor | None = None,
    each: Callable[[Outcome], object] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Let bots play `games` games. A seed gives the same result on any executor, or none.

    `bots` go by seat, and the last fills the seats left; `rotate` moves them on a seat each game. A game
    still going after `cap` moves is counted as unfinished. `check` tests the game's invariants on every move
    and raises `BrokenGame`. `each` gets every `Outcome` in order, with its record if `records` is set.
    `skill` plays a fifth as many games again, of the game's good bot against random ones.
    Ctrl-C raises `Interrupted`, a `KeyboardInterrupt`. It and `WorkersLost` hold a result in `partial`.
    """
    check_game(game)
    with located("games", OptionError):
        games = reading.integer(games, 1)
    seed = reading.any_integer(seed, "seed")
    with located("cap", OptionError):
        cap = move_cap(game) if cap is None else reading.integer(cap, 1, MOST_MOVES)
    labels = checked_names(names, game.players)
    plan = Plan(game, line_up(game, bots), seed, cap, rotate, check, records, labels)
    totals = Totals(plan)

    def fold(outcome: Outcome) -> None:
        totals.add(outcome)
        if each is not None:
            each(outcome)

    runs: list[tuple[Plan, int, Callable[[Outcome], None]]] = [(plan, games, fold)]
    if skill:
        if not (unequal := skill_line_up(game)):
            raise OptionError(Phrase("skill: {game} has no bot but the random one", game=game.name))
        trial = evolve(plan, bots=unequal, rotate=True, check=False, records=False)
        runs.append((trial, skill_games(games, game.players), totals.add_skill))
    try:
        for run, count, add in runs:
            if run_games(run.play, count, add, executor=executor, progress=progress) < count:
                raise Interrupted(totals.result(games))
    except WorkersLost as lost:
        lost.partial = totals.result(games)
        raise
    return totals.result(games)
