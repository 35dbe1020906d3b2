"""An executable specification of board-game rules.

The games are in `talaia_rules.talaia`, `talaia_rules.plan_de_secours` and `talaia_rules.tobago`, or come by
name from `new_game`. What a package lists in `__all__` is public and stays; the rest may change.
"""

from typing import TYPE_CHECKING

from talaia_rules.core.actors import CHANCE, Actor, Chance
from talaia_rules.core.errors import (
    ComponentsError,
    InputError,
    MissingExtra,
    NotationError,
    OptionError,
    PositionError,
    RecordError,
    RulesError,
    SecretError,
    SpecError,
)
from talaia_rules.core.events import Event, SeenEvent
from talaia_rules.core.first_use import on_first_use
from talaia_rules.core.game import Game, IllegalMove, State, View
from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal
from talaia_rules.registry import game_names, new_game

# These load on first use, so that a program that only plays never pays for TOML.
_ON_FIRST_USE = {
    "Clause": "text.clauses",
    "clauses": "text.clauses",
    "describe": "text.wording",
    "lookup": "text.lookup",
    "sketch": "kit.sketching",
    "to_json": "core.json_data",
    "Match": "records.match",
}

if TYPE_CHECKING:
    from talaia_rules.core.json_data import to_json
    from talaia_rules.kit.sketching import sketch
    from talaia_rules.records.match import Match
    from talaia_rules.text.clauses import Clause, clauses
    from talaia_rules.text.lookup import lookup
    from talaia_rules.text.wording import describe
else:
    __getattr__, __dir__ = on_first_use(globals(), _ON_FIRST_USE)

__all__ = [
    "CHANCE",
    "Actor",
    "Chance",
    "Clause",
    "ComponentsError",
    "Event",
    "Game",
    "IllegalMove",
    "InputError",
    "Match",
    "MissingExtra",
    "Move",
    "NotationError",
    "OptionError",
    "PositionError",
    "RecordError",
    "Refusal",
    "RulesError",
    "SecretError",
    "SeenEvent",
    "SpecError",
    "State",
    "View",
    "clauses",
    "describe",
    "game_names",
    "lookup",
    "new_game",
    "sketch",
    "to_json",
]
