"""What tools need of Plan de Secours beyond its rules. Each module is loaded on demand."""

from typing import TYPE_CHECKING

from talaia_rules.kit import Kit
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.kit.bots import PlanDeSecoursBots
    from talaia_rules.plan_de_secours.kit.encoding import PlanDeSecoursEncoding
    from talaia_rules.plan_de_secours.kit.handbook import PlanDeSecoursHandbook
    from talaia_rules.plan_de_secours.kit.pictures import PlanDeSecoursPictures
    from talaia_rules.plan_de_secours.kit.probes import PlanDeSecoursProbes
    from talaia_rules.plan_de_secours.kit.prompts import PlanDeSecoursPrompts
    from talaia_rules.plan_de_secours.kit.questions import PlanDeSecoursQuestions
    from talaia_rules.plan_de_secours.kit.scopes import PlanDeSecoursScopes
    from talaia_rules.plan_de_secours.kit.sketch import PlanDeSecoursSketch
    from talaia_rules.plan_de_secours.kit.statistics import PlanDeSecoursStatistics
    from talaia_rules.plan_de_secours.kit.trials import PlanDeSecoursTrials


class PlanDeSecoursKit(Kit[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """Each part is imported when a tool asks for it."""

    def bots(self) -> "PlanDeSecoursBots":
        from talaia_rules.plan_de_secours.kit.bots import PlanDeSecoursBots

        return PlanDeSecoursBots()

    def encoding(self) -> "PlanDeSecoursEncoding":
        from talaia_rules.plan_de_secours.kit.encoding import PlanDeSecoursEncoding

        return PlanDeSecoursEncoding()

    def handbook(self) -> "PlanDeSecoursHandbook":
        from talaia_rules.plan_de_secours.kit.handbook import PlanDeSecoursHandbook

        return PlanDeSecoursHandbook()

    def pictures(self) -> "PlanDeSecoursPictures":
        from talaia_rules.plan_de_secours.kit.pictures import PlanDeSecoursPictures

        return PlanDeSecoursPictures()

    def probes(self) -> "PlanDeSecoursProbes":
        from talaia_rules.plan_de_secours.kit.probes import PlanDeSecoursProbes

        return PlanDeSecoursProbes()

    def scopes(self) -> "PlanDeSecoursScopes":
        from talaia_rules.plan_de_secours.kit.scopes import PlanDeSecoursScopes

        return PlanDeSecoursScopes()

    def prompts(self) -> "PlanDeSecoursPrompts":
        from talaia_rules.plan_de_secours.kit.prompts import PlanDeSecoursPrompts

        return PlanDeSecoursPrompts()

    def questions(self) -> "PlanDeSecoursQuestions":
        from talaia_rules.plan_de_secours.kit.questions import PlanDeSecoursQuestions

        return PlanDeSecoursQuestions()

    def sketch(self) -> "PlanDeSecoursSketch":
        from talaia_rules.plan_de_secours.kit.sketch import PlanDeSecoursSketch

        return PlanDeSecoursSketch()

    def statistics(self) -> "PlanDeSecoursStatistics":
        from talaia_rules.plan_de_secours.kit.statistics import PlanDeSecoursStatistics

        return PlanDeSecoursStatistics()

    def trials(self) -> "PlanDeSecoursTrials":
        from talaia_rules.plan_de_secours.kit.trials import PlanDeSecoursTrials

        return PlanDeSecoursTrials()
