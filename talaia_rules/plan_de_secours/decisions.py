"""The decisions of Plan de Secours that a house may replace, and the values that they take and return."""

from talaia_rules.plan_de_secours.cards import Condition, HouseFloor, Shape
from talaia_rules.plan_de_secours.pieces import Group, Path, Step
from talaia_rules.plan_de_secours.rules.end import winners
from talaia_rules.plan_de_secours.rules.reveal import conditions_met
from talaia_rules.plan_de_secours.rules.scoring import declaration_points, sound_path_points
from talaia_rules.plan_de_secours.rules.setup import losing_shape
from talaia_rules.plan_de_secours.rules.turns import opener
from talaia_rules.plan_de_secours.table import Reveal, Table

__all__ = [
    "Condition",
    "Group",
    "HouseFloor",
    "Path",
    "Reveal",
    "Shape",
    "Step",
    "Table",
    "conditions_met",
    "declaration_points",
    "losing_shape",
    "opener",
    "sound_path_points",
    "winners",
]
