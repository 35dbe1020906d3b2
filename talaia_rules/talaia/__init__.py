"""Talaia, by Jordi Salord. This specification is unofficial.

The rules are in `rules/`, one module for each chapter of the rulebook. `decisions` holds those that a house
may replace. The event classes are in `talaia_rules.talaia.events`.
"""

from talaia_rules.talaia import decisions
from talaia_rules.talaia.events import TalaiaEvent
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.moves import Deal, Declaration, PlaceLetter, PlayCard, PlayCorsair, Sell, TalaiaMove
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CORSAIR, Card, Corsair, Island, IslandCard
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView

__all__ = [
    "CORSAIR",
    "Card",
    "Corsair",
    "Deal",
    "Declaration",
    "Island",
    "IslandCard",
    "Options",
    "PlaceLetter",
    "PlayCard",
    "PlayCorsair",
    "Sell",
    "Talaia",
    "TalaiaEvent",
    "TalaiaMove",
    "TalaiaState",
    "TalaiaView",
    "decisions",
]
