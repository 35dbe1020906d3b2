"""What tools need of Tobago beyond its rules: bots, drawings and probes."""

from typing import TYPE_CHECKING

from talaia_rules.kit import Kit
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView

if TYPE_CHECKING:
    from talaia_rules.tobago.kit.bots import TobagoBots
    from talaia_rules.tobago.kit.encoding import TobagoEncoding
    from talaia_rules.tobago.kit.handbook import TobagoHandbook
    from talaia_rules.tobago.kit.pictures import TobagoPictures
    from talaia_rules.tobago.kit.probes import TobagoProbes
    from talaia_rules.tobago.kit.prompts import TobagoPrompts
    from talaia_rules.tobago.kit.questions import TobagoQuestions
    from talaia_rules.tobago.kit.sketch import TobagoSketch
    from talaia_rules.tobago.kit.statistics import TobagoStatistics
    from talaia_rules.tobago.kit.trials import TobagoTrials


class TobagoKit(Kit[Tobago, TobagoState, TobagoView]):
    """Each part is imported when a tool asks for it."""

    def bots(self) -> "TobagoBots":
        from talaia_rules.tobago.kit.bots import TobagoBots

        return TobagoBots()

    def encoding(self) -> "TobagoEncoding":
        from talaia_rules.tobago.kit.encoding import TobagoEncoding

        return TobagoEncoding()

    def handbook(self) -> "TobagoHandbook":
        from talaia_rules.tobago.kit.handbook import TobagoHandbook

        return TobagoHandbook()

    def pictures(self) -> "TobagoPictures":
        from talaia_rules.tobago.kit.pictures import TobagoPictures

        return TobagoPictures()

    def probes(self) -> "TobagoProbes":
        from talaia_rules.tobago.kit.probes import TobagoProbes

        return TobagoProbes()

    def prompts(self) -> "TobagoPrompts":
        from talaia_rules.tobago.kit.prompts import TobagoPrompts

        return TobagoPrompts()

    def questions(self) -> "TobagoQuestions":
        from talaia_rules.tobago.kit.questions import TobagoQuestions

        return TobagoQuestions()

    def sketch(self) -> "TobagoSketch":
        from talaia_rules.tobago.kit.sketch import TobagoSketch

        return TobagoSketch()

    def statistics(self) -> "TobagoStatistics":
        from talaia_rules.tobago.kit.statistics import TobagoStatistics

        return TobagoStatistics()

    def trials(self) -> "TobagoTrials":
        from talaia_rules.tobago.kit.trials import TobagoTrials

        return TobagoTrials()
