"""Plan de Secours, published in French by IELLO. This specification is unofficial.

The rules are in `rules`, with one module for each chapter of the rulebook, and `decisions` holds those that a
house may replace. The tile list and the Floor and Danger cards are our stand-ins until `Components` replaces
them. The event classes are in `talaia_rules.plan_de_secours.events`.
"""

from talaia_rules.plan_de_secours import decisions
from talaia_rules.plan_de_secours.cards import (
    Danger,
    DirectionCount,
    Distance,
    Effect,
    Floor,
    Pattern,
    PictogramCount,
    Region,
    Run,
    Side,
)
from talaia_rules.plan_de_secours.components import Components
from talaia_rules.plan_de_secours.events import PlanDeSecoursEvent
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.moves import (
    Deal,
    DrawDanger,
    DrawFloor,
    Pass,
    PlanDeSecoursMove,
    PlayLost,
    PlayTile,
    PlayUnseen,
)
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.pieces import Direction, Facing, Step, Tile
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

__all__ = [
    "Components",
    "Danger",
    "Deal",
    "Direction",
    "DirectionCount",
    "Distance",
    "DrawDanger",
    "DrawFloor",
    "Effect",
    "Facing",
    "Floor",
    "Options",
    "Pass",
    "Pattern",
    "PictogramCount",
    "PlanDeSecours",
    "PlanDeSecoursEvent",
    "PlanDeSecoursMove",
    "PlanDeSecoursState",
    "PlanDeSecoursView",
    "PlayLost",
    "PlayTile",
    "PlayUnseen",
    "Region",
    "Run",
    "Side",
    "Step",
    "Tile",
    "decisions",
]
