"""The questions that a house may answer in its own way, with `talaia_rules.house.replace`.

Each decision is an ordinary function, so calling it gives the usual answer. It takes the game first, and
nothing secret: a `PublicTable` holds no hand and no deck. It must give the same answer for the same facts.
"""

from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cell_set import CellSet
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.rules.clues import clue_sites
from talaia_rules.tobago.rules.end import score, winners
from talaia_rules.tobago.rules.hunters import (
    Habitat,
    Penalty,
    Pursuit,
    cell_after_attack,
    habitat,
    is_caught,
    is_wounded,
    penalty,
    pursuit,
)
from talaia_rules.tobago.rules.moving import Die, Transfer, legs_in_move, transfers
from talaia_rules.tobago.rules.treasure import CurseCost, amulet_target, curse_cost, cursed_seats, offer_order
from talaia_rules.tobago.rules.volcano import volcano_wakes
from talaia_rules.tobago.table import Hunter, Player, PublicTable, Trail

__all__ = [
    "Board",
    "CellSet",
    "CurseCost",
    "Die",
    "Habitat",
    "Hunter",
    "Island",
    "Penalty",
    "Player",
    "PublicTable",
    "Pursuit",
    "Trail",
    "Transfer",
    "amulet_target",
    "cell_after_attack",
    "clue_sites",
    "curse_cost",
    "cursed_seats",
    "habitat",
    "is_caught",
    "is_wounded",
    "legs_in_move",
    "offer_order",
    "penalty",
    "pursuit",
    "score",
    "transfers",
    "volcano_wakes",
    "winners",
]
