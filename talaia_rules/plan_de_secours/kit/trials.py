"""The sample sizes of Plan de Secours."""

from talaia_rules.kit.trials import Trials
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView


class PlanDeSecoursTrials(Trials[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """Its games are short, so many pairs fit in the time."""

    search_moves = 20_000
    claim_moves = 80_000
    paired_games = 1_000
    standing_clauses = ("table.secrets",)
