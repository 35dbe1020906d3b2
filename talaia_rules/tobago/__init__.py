"""A house variant of Tobago, by Bruce Allen. This specification is unofficial.

The island faces, the mix of clues and gold, and the volcano track are our stand-ins, which an owner of the
box replaces with `Components`.

The rules are in `talaia_rules.tobago.rules`, and those that a house may replace are in `decisions`. The
classes of the seats' moves, of chance's moves and of the events are in `.moves`, `.rolls` and `.events`.
"""

from talaia_rules.tobago import decisions
from talaia_rules.tobago.components.box import Components
from talaia_rules.tobago.events import TobagoEvent
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import Cell, Direction
from talaia_rules.tobago.geography.island import Tile
from talaia_rules.tobago.options import Options
from talaia_rules.tobago.phases import Hunting, Turn
from talaia_rules.tobago.pieces import Clue, Curse, Effect, Pawn, Piece, Terrain, Treasure, VolcanoTile
from talaia_rules.tobago.rolls import TobagoMove
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.table import Hunter, LaidClue, Statue
from talaia_rules.tobago.view import PlayerView, SharingView, TobagoView, TreasureView, VolcanoView

__all__ = [
    "Cell",
    "Clue",
    "Components",
    "Curse",
    "Direction",
    "Effect",
    "Hunter",
    "Hunting",
    "LaidClue",
    "Options",
    "Pawn",
    "Piece",
    "PlayerView",
    "SharingView",
    "Statue",
    "Terrain",
    "Tile",
    "Tobago",
    "TobagoEvent",
    "TobagoMove",
    "TobagoState",
    "TobagoView",
    "Treasure",
    "TreasureView",
    "Turn",
    "VolcanoTile",
    "VolcanoView",
    "decisions",
]
