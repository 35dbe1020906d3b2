"""What tools need of Talaia beyond its rules: bots, drawings and probes."""

from typing import TYPE_CHECKING

from talaia_rules.kit import Kit
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView

if TYPE_CHECKING:
    from talaia_rules.talaia.kit.bots import TalaiaBots
    from talaia_rules.talaia.kit.encoding import TalaiaEncoding
    from talaia_rules.talaia.kit.handbook import TalaiaHandbook
    from talaia_rules.talaia.kit.pictures import TalaiaPictures
    from talaia_rules.talaia.kit.probes import TalaiaProbes
    from talaia_rules.talaia.kit.prompts import TalaiaPrompts
    from talaia_rules.talaia.kit.questions import TalaiaQuestions
    from talaia_rules.talaia.kit.scopes import TalaiaScopes
    from talaia_rules.talaia.kit.sketch import TalaiaSketch
    from talaia_rules.talaia.kit.statistics import TalaiaStatistics
    from talaia_rules.talaia.kit.trials import TalaiaTrials
    from talaia_rules.talaia.kit.worlds import TalaiaWorlds


class TalaiaKit(Kit[Talaia, TalaiaState, TalaiaView]):
    """Each part is imported when a tool asks for it."""

    def bots(self) -> "TalaiaBots":
        from talaia_rules.talaia.kit.bots import TalaiaBots

        return TalaiaBots()

    def encoding(self) -> "TalaiaEncoding":
        from talaia_rules.talaia.kit.encoding import TalaiaEncoding

        return TalaiaEncoding()

    def handbook(self) -> "TalaiaHandbook":
        from talaia_rules.talaia.kit.handbook import TalaiaHandbook

        return TalaiaHandbook()

    def pictures(self) -> "TalaiaPictures":
        from talaia_rules.talaia.kit.pictures import TalaiaPictures

        return TalaiaPictures()

    def probes(self) -> "TalaiaProbes":
        from talaia_rules.talaia.kit.probes import TalaiaProbes

        return TalaiaProbes()

    def scopes(self) -> "TalaiaScopes":
        from talaia_rules.talaia.kit.scopes import TalaiaScopes

        return TalaiaScopes()

    def prompts(self) -> "TalaiaPrompts":
        from talaia_rules.talaia.kit.prompts import TalaiaPrompts

        return TalaiaPrompts()

    def questions(self) -> "TalaiaQuestions":
        from talaia_rules.talaia.kit.questions import TalaiaQuestions

        return TalaiaQuestions()

    def sketch(self) -> "TalaiaSketch":
        from talaia_rules.talaia.kit.sketch import TalaiaSketch

        return TalaiaSketch()

    def statistics(self) -> "TalaiaStatistics":
        from talaia_rules.talaia.kit.statistics import TalaiaStatistics

        return TalaiaStatistics()

    def trials(self) -> "TalaiaTrials":
        from talaia_rules.talaia.kit.trials import TalaiaTrials

        return TalaiaTrials()

    def worlds(self) -> "TalaiaWorlds":
        from talaia_rules.talaia.kit.worlds import TalaiaWorlds

        return TalaiaWorlds()
