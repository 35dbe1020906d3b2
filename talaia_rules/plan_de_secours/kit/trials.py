"""The sample sizes of Plan de Secours."""

from talaia_rules.kit.trials import Trials


class PlanDeSecoursTrials(Trials):
    """Its games are short, so many pairs fit in the time."""

    search_moves = 20_000
    paired_games = 1_000
