"""Bots, matches between them, and simulations of many games."""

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
