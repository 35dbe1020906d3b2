"""The decisions of Talaia that a house may `replace`, with the values that they take and return.

Each is the ordinary function of the rules, so a house rule can call it for the usual answer.
"""

from talaia_rules.talaia.facts import PlayedTrick, PriceChange, RoundEnd, RoundResult, Sales, Standings, Win
from talaia_rules.talaia.moves import Play
from talaia_rules.talaia.rules.deal import next_opener
from talaia_rules.talaia.rules.end import winners
from talaia_rules.talaia.rules.llotja import letter_changes, payment, supply_change
from talaia_rules.talaia.rules.market import price_changes, repelled_corsairs
from talaia_rules.talaia.rules.playing import next_leader
from talaia_rules.talaia.rules.scoring import points_for_corsairs, points_for_fire, points_for_tricks
from talaia_rules.talaia.rules.signals import smoke_regained
from talaia_rules.talaia.rules.tricks import (
    boarding_winner,
    highest_winner,
    smoke_winner,
    trick_winner,
    trump_winner,
)

__all__ = [
    "Play",
    "PlayedTrick",
    "PriceChange",
    "RoundEnd",
    "RoundResult",
    "Sales",
    "Standings",
    "Win",
    "boarding_winner",
    "highest_winner",
    "letter_changes",
    "next_leader",
    "next_opener",
    "payment",
    "points_for_corsairs",
    "points_for_fire",
    "points_for_tricks",
    "price_changes",
    "repelled_corsairs",
    "smoke_regained",
    "smoke_winner",
    "supply_change",
    "trick_winner",
    "trump_winner",
    "winners",
]
