"""Bots, matches between them, and simulations of many games."""

from typing import TYPE_CHECKING

from talaia_rules.core.first_use import on_first_use

# These load on first use, so that a table with a bot never pays for simulations.
_ON_FIRST_USE = {
    "Bot": "kit.bots",
    "make_bot": "play.bots.line_up",
    "play_match": "play.bots.matches",
    "PossibleWorlds": "play.bots.worlds",
    "Interrupted": "play.simulation.batches",
    "WorkersLost": "play.simulation.batches",
    "dask_cluster": "play.simulation.cluster",
    "Estimate": "play.simulation.intervals",
    "BrokenGame": "play.simulation.outcomes",
    "Outcome": "play.simulation.outcomes",
    "balance_report": "play.simulation.report",
    "simulate": "play.simulation.simulate",
    "Simulation": "play.simulation.totals",
    "Standing": "play.simulation.totals",
}

if TYPE_CHECKING:
    from talaia_rules.kit.bots import Bot
    from talaia_rules.play.bots.line_up import make_bot
    from talaia_rules.play.bots.matches import play_match
    from talaia_rules.play.bots.worlds import PossibleWorlds
    from talaia_rules.play.simulation.batches import Interrupted, WorkersLost
    from talaia_rules.play.simulation.cluster import dask_cluster
    from talaia_rules.play.simulation.intervals import Estimate
    from talaia_rules.play.simulation.outcomes import BrokenGame, Outcome
    from talaia_rules.play.simulation.report import balance_report
    from talaia_rules.play.simulation.simulate import simulate
    from talaia_rules.play.simulation.totals import Simulation, Standing
else:
    __getattr__, __dir__ = on_first_use(globals(), _ON_FIRST_USE)

__all__ = [
    "Bot",
    "BrokenGame",
    "Estimate",
    "Interrupted",
    "Outcome",
    "PossibleWorlds",
    "Simulation",
    "Standing",
    "WorkersLost",
    "balance_report",
    "dask_cluster",
    "make_bot",
    "play_match",
    "simulate",
]
