"""Bots, matches between them, and simulations of many games."""

from talaia_rules.core.kit.bots import Bot
from talaia_rules.play.batches import Interrupted, WorkersLost
from talaia_rules.play.bots import make_bot
from talaia_rules.play.cluster import dask_cluster
from talaia_rules.play.intervals import Estimate
from talaia_rules.play.outcomes import BrokenGame, Outcome
from talaia_rules.play.report import balance_report
from talaia_rules.play.seating import play_match
from talaia_rules.play.simulation import simulate
from talaia_rules.play.totals import Simulation, Standing
from talaia_rules.play.worlds import PossibleWorlds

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
